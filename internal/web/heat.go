package web

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"github.com/strateg/strateg/internal/app/heatapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/heat"
)

// The judge has no route, since it runs a command.
func (s *Server) heatRoutes() {
	s.handle("GET /heat", showHeatSetup)
	s.handle("POST /heat", startHeat)
	s.handle("GET "+heatGamePath+"{link}", showHeatGame)
	s.handle("POST "+heatGamePath+"{link}", changeHeatGame)
	s.handle("GET "+heatGamePath+"{link}/record", downloadHeatRecord)
	s.handle("GET /heat/explain", showHeatSearch)
	s.handle("GET /heat/solve", showHeatSolution)

	episode := parameter{Name: "episode", Type: "integer", Description: "1 for directions (the default), or 2 for warmer and colder."}
	start := parameter{Name: "start", Type: "string", Description: "The starting window, X,Y; 0,0 by default."}
	addOperation(s, operation{Path: "/heat/solve", Summary: "How many jumps a building takes", Parameters: []parameter{
		{Name: "size", Type: "string", Description: "The building, such as 25x33.", Required: true}, episode, start,
		{Name: "jumps", Type: "integer", Description: "Say whether so many jumps can be enough."},
	}}, heatSolve)
	addOperation(s, operation{Path: "/heat/explain", Summary: "One search of our bot, step by step", Parameters: []parameter{
		{Name: "size", Type: "string", Description: "The building, WxH; 12x8 by default."}, episode, start,
		{Name: "bomb", Type: "string", Description: "The bomb's window, X,Y; by default a hard one."},
	}}, heatExplain)
}

func heatPage[T any](template, title string, status int, data T) page {
	return page{Template: template, Title: title, Section: "/heat", Styles: []string{"games.css", "heat.css"}, Scripts: []string{"games.js", "heat.js"}, Status: status, Data: data}
}

// heatParams reads the fields that the pages and operations share.
func (r *request) heatParams() (p heatapp.Params, err error) {
	episode := int(heat.Directions)
	if err := r.numbers(numberField{"episode", &episode}, numberField{"jumps", &p.Jumps}); err != nil {
		return p, err
	}
	if p.Jumps == 0 && r.text("jumps", "") != "" {
		return p, badParameter("The number of jumps cannot be 0.", "Число прыжков не может быть нулём.")
	}
	p.Episode = heat.Episode(episode)
	if p.Size, err = heatapp.ParseSize(r.text("size", "12x8")); err != nil {
		return p, err
	}
	if p.Start, err = heatapp.ParseWindow(r.text("start", "0,0")); err != nil {
		return p, err
	}
	if bomb := r.text("bomb", ""); bomb != "" {
		p.Bomb = new(heat.Point)
		*p.Bomb, err = heatapp.ParseWindow(bomb)
	}
	return p, err
}

// slowHeat reports whether single games may take long: in episode 2, what is
// known of a building grows with its side.
func slowHeat(s heat.Setup) bool {
	const quickSide = 200
	return s.Episode == heat.Distances && max(s.Size.W, s.Size.H) > quickSide
}

func heatSolve(r *request) (*heatapp.SolveResult, error) {
	p, err := r.heatParams()
	if err == nil {
		err = r.heavyIf(p.Episode == heat.Distances)
	}
	if err != nil {
		return nil, err
	}
	return heatapp.Solve(r.ctx, heatapp.SolveRequest{Setup: p.Setup, Jumps: p.Jumps, Lang: r.lang})
}

func heatExplain(r *request) (*heatapp.ExplainResult, error) {
	p, err := r.heatParams()
	if err == nil {
		err = r.heavyIf(slowHeat(p.Setup))
	}
	if err != nil {
		return nil, err
	}
	return heatapp.Explain(r.ctx, heatapp.ExplainRequest{Setup: p.Setup, Bomb: p.Bomb, Lang: r.lang})
}

// heatQuery returns the fields that name a setup.
func heatQuery(s heat.Setup) url.Values {
	return url.Values{"episode": {strconv.Itoa(int(s.Episode))}, "size": {fmt.Sprintf("%dx%d", s.Size.W, s.Size.H)}, "start": {heatField(s.Start)}}
}

func heatField(window heat.Point) string { return fmt.Sprintf("%d,%d", window.X, window.Y) }

// A heatPreset is one of CodinGame's public tests, as a link to a page.
type heatPreset struct {
	heat.Test
	Link string
}

func heatPresets(path string) (presets []heatPreset) {
	for _, test := range slices.Concat(heat.PublicTests(heat.Directions), heat.PublicTests(heat.Distances)) {
		query := heatQuery(test.Setup)
		if path == "/heat/solve" {
			query.Set("jumps", strconv.Itoa(test.Jumps))
		} else if test.Bomb != nil {
			query.Set("bomb", heatField(*test.Bomb))
		}
		presets = append(presets, heatPreset{test, path + "?" + query.Encode()})
	}
	return presets
}

func showHeatSetup(r *request) error {
	sample := heat.Setup{Episode: heat.Directions, Size: heat.Size{W: 7, H: 6}, Start: heat.Point{X: 2, Y: 3}}.Begin()
	hint := sample.HintFor(heat.Point{X: 6})
	return r.render(heatPage("heat", r.lang.T("Heat Detector", "Тепловой детектор"), 0, struct {
		Path   string
		Facade *facade
	}{"/heat", newFacade(sample.Hear(hint), hint, false)}))
}

func showHeatSolution(r *request) error {
	solved := struct {
		calculation[*heatapp.SolveResult]
		Presets []heatPreset
		Hardest string
	}{calculation: calculate(r, url.Values{"episode": {"1"}, "size": {"25x33"}, "start": {"0,0"}}, heatSolve), Presets: heatPresets("/heat/solve")}
	if result := solved.Result; result != nil {
		solved.Hardest = heatSearchLink(result.Setup, result.WorstBomb)
	}
	return r.render(heatPage("heat_solve", r.lang.T("How many jumps?", "Сколько нужно прыжков?"), solved.status, solved))
}

func heatSearchLink(setup heat.Setup, bomb heat.Point) string {
	query := heatQuery(setup)
	query.Set("bomb", heatField(bomb))
	return "/heat/explain?" + query.Encode()
}

// A heatWalk is the page of one step of our bot's search.
type heatWalk struct {
	calculation[*heatapp.ExplainResult]
	Presets []heatPreset
	Link    string // of the search, without a step
	Step    int    // counted from 1
	Hint    heatSignal
	Facade  *facade
	Words   []doc.Block
}

func showHeatSearch(r *request) error {
	step, err := r.number("step", 1)
	if err != nil {
		return err
	}
	walk := heatWalk{calculation: calculate(r, url.Values{"episode": {"1"}, "size": {"12x8"}, "start": {"0,0"}}, heatExplain), Presets: heatPresets("/heat/explain")}
	if result := walk.Result; result != nil {
		walk.Step, walk.Link = min(max(step, 1), len(result.Steps)), heatSearchLink(result.Setup, result.Bomb)
		game := heat.Transcript{Setup: result.Setup, Bomb: result.Bomb}
		for _, step := range result.Steps {
			game.Turns = append(game.Turns, step.Turn)
		}
		shown := result.Steps[walk.Step-1]
		walk.Hint, walk.Facade = signalOf(r.lang, shown.Hint), newFacade(game.Searches()[walk.Step-1], shown.Hint, false, shown.Jump)
		walk.Facade.Next, walk.Facade.Bomb = walk.Facade.place(shown.Jump), walk.Facade.place(result.Bomb)
		walk.Words = wordsOnly(shown.Blocks)
	}
	return r.render(heatPage("heat_explain", r.lang.T("The bot's search", "Как ищет бот"), walk.status, walk))
}

// wordsOnly leaves out the headings and pictures, for a page that has its own.
func wordsOnly(blocks []doc.Block) []doc.Block {
	return slices.DeleteFunc(slices.Clone(blocks), func(block doc.Block) bool {
		switch block.(type) {
		case doc.Heading, doc.Building, doc.Map:
			return true
		}
		return false
	})
}
