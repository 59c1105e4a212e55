package web

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"github.com/strateg/strateg/internal/app/heatapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/locale"
)

// The judge has no route, since it runs a command.
func (s *Server) heatRoutes() {
	s.handle("GET /heat", showHeatSetup)
	s.handle("POST /heat", startHeat)
	heatLoop().addRoutes(s)
	s.handle("GET /heat/explain", showHeatSearch)
	s.handle("GET /heat/solve", showHeatSolution)

	solve := operation{Path: "/heat/solve", Summary: "How many jumps a building takes"}
	addUseCase(s, solve, (*heatapp.SolveRequest).Declare, heatSolve)
	explain := operation{Path: "/heat/explain", Summary: "One search of our bot, step by step"}
	addUseCase(s, explain, (*heatapp.ExplainRequest).Declare, heatExplain)
}

func heatPage[T any](template, title string, status int, data T) page {
	return page{
		Template: template,
		Title:    title,
		Section:  otherGames,
		Styles:   []string{"games.css", "heat.css"},
		Scripts:  []string{"taps.js", "games.js", "heat.js"},
		Status:   status,
		Data:     data,
	}
}

// slowHeat reports whether single games may take long: in episode 2, what is
// known of a building grows with its side. Our bot's own thinking is not on the
// request's meter, so it cannot join the queue by itself.
func slowHeat(s heat.Setup) bool {
	const quickSide = 200
	return s.Episode == heat.Distances && max(s.Size.W, s.Size.H) > quickSide
}

func heatSolve(r *request, req heatapp.SolveRequest) (*heatapp.SolveResult, error) {
	if err := r.heavyIf(slowHeat(req.Setup)); err != nil {
		return nil, err
	}
	req.Lang, req.Meter = r.lang, r.meter
	return heatapp.Solve(r.ctx, req)
}

func heatExplain(r *request, req heatapp.ExplainRequest) (*heatapp.ExplainResult, error) {
	if err := r.heavyIf(slowHeat(req.Setup)); err != nil {
		return nil, err
	}
	req.Lang = r.lang
	return heatapp.Explain(r.ctx, req)
}

// heatQuery returns the fields that name a setup.
func heatQuery(s heat.Setup) url.Values {
	return url.Values{
		"episode": {strconv.Itoa(int(s.Episode))},
		"size":    {fmt.Sprintf("%dx%d", s.Size.W, s.Size.H)},
		"start":   {heatField(s.Start)},
	}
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

// A heatSolution is the page of how many jumps a building takes.
type heatSolution struct {
	calculation[*heatapp.SolveResult]
	Presets []heatPreset
	Hardest string // the link to the search that takes our bot longest
}

func showHeatSolution(r *request) error {
	defaults := url.Values(new(heatapp.SolveRequest).Declare().Defaults())
	defaults.Set("size", "25x33")
	solved := heatSolution{
		calculation: calculate(r, defaults, fromQuery((*heatapp.SolveRequest).Declare, heatSolve)),
		Presets:     heatPresets("/heat/solve"),
	}
	if solved.Result != nil {
		solved.Hardest = heatSearchLink(solved.Result.Setup, &solved.Result.WorstBomb)
	}
	return r.render(heatPage("heat_solve", r.lang.T("How many jumps?", "Сколько нужно прыжков?"), solved.status, solved))
}

// heatSearchLink returns the link to our bot's search. With no bomb, the page chooses a hard one.
func heatSearchLink(setup heat.Setup, bomb *heat.Point) string {
	query := heatQuery(setup)
	if bomb != nil {
		query.Set("bomb", heatField(*bomb))
	}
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
	declare := (*heatapp.ExplainRequest).Declare
	defaults := declare(new(heatapp.ExplainRequest)).Defaults()
	walk := heatWalk{
		calculation: calculate(r, defaults, fromQuery(declare, heatExplain)),
		Presets:     heatPresets("/heat/explain"),
	}
	if walk.Result != nil {
		walk.goTo(step, r.lang)
		// A bomb that we chose stays out of the links, and so out of the form: it
		// would be refused in a smaller building.
		var typedBomb *heat.Point
		if r.text("bomb", "") != "" {
			typedBomb = &walk.Result.Bomb
		}
		walk.Link = heatSearchLink(walk.Result.Setup, typedBomb)
	}
	return r.render(heatPage("heat_explain", r.lang.T("The bot's search", "Как ищет бот"), walk.status, walk))
}

// goTo fills the page with a step of its search, or the nearest that there is.
func (walk *heatWalk) goTo(step int, lang locale.Lang) {
	result := walk.Result
	game := heat.Transcript{Setup: result.Setup, Bomb: result.Bomb}
	for _, step := range result.Steps {
		game.Turns = append(game.Turns, step.Turn)
	}
	walk.Step = min(max(step, 1), len(result.Steps))
	shown := result.Steps[walk.Step-1]
	walk.Hint = signalOf(lang, shown.Hint)
	walk.Words = wordsOnly(shown.Blocks)
	walk.Facade = newFacade(game.Searches()[walk.Step-1], shown.Hint, false, shown.Jump)
	walk.Facade.Next = walk.Facade.place(shown.Jump)
	walk.Facade.Bomb = walk.Facade.place(result.Bomb)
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
