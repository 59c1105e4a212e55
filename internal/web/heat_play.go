package web

import (
	"cmp"
	"slices"

	"github.com/strateg/strateg/internal/app/heatapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/heat/tutor"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/match"
	"github.com/strateg/strateg/internal/web/link"
)

const (
	heatGamePath  = "/heat/game/"
	mostHeatJumps = 100 // of a game on a server
)

func startHeat(r *request) error {
	if r.text("size", "") == "" {
		r.form.Set("size", r.text("building", ""))
	}
	var req heatapp.PlayRequest
	if err := req.Declare().Read(r.form); err != nil {
		return err
	}
	p := req.Params
	p.Role = heatapp.Role(r.text("role", string(heatapp.Seek)))
	evasive := p.Role == "chase"
	if evasive {
		p.Role = heatapp.Seek
	}
	if evasive && p.Bomb != nil {
		return badParameter("A bomb that moves has no fixed window. Clear the bomb's field.", "У бомбы, которая убегает, нет постоянного окна. Очистите поле бомбы.")
	}
	return r.startHeat(heatapp.PlayRequest{Params: p, Evasive: evasive, Lang: r.lang})
}

func (r *request) startHeat(req heatapp.PlayRequest) error {
	if err := r.admitHeat(req.Params); err != nil {
		return err
	}
	game, err := heatapp.Play(r.ctx, req)
	if err != nil {
		return err
	}
	return r.goToHeat(game)
}

func (r *request) admitHeat(p heatapp.Params) error {
	if p.Jumps > mostHeatJumps {
		return fault.Limit("jumps-limit", "A game here has at most %d jumps.", "Здесь в партии может быть не больше %d прыжков.", mostHeatJumps)
	}
	return r.heavyIf(slowHeat(p.Setup))
}

func (r *request) goToHeat(game *heatapp.Game) error {
	token, err := link.Pack(game.Record())
	if err != nil {
		return err
	}
	return r.redirect(r.keepingSwitches(heatGamePath + token))
}

func (r *request) openHeat() (game *heatapp.Game, p heatapp.Params, err error) {
	record, err := link.Unpack[match.Record](r.http.PathValue("link"))
	if err == nil {
		p, err = match.Params[heatapp.Params](record, "heat")
	}
	if err == nil {
		err = r.admitHeat(p)
	}
	// A search that our bot did not begin is carried on by the exact search.
	if err == nil && p.Role == heatapp.Hide {
		err = r.heavyIf(searchesExactly(p.Setup))
	}
	if err == nil {
		game, err = heatapp.Resume(r.ctx, record, r.lang)
	}
	return game, p, err
}

// searchesExactly reports whether advice on a building may take a second.
func searchesExactly(s heat.Setup) bool {
	return s.Episode == heat.Distances && s.Size.Windows() <= heat.MaxExact
}

func changeHeatGame(r *request) error {
	game, p, err := r.openHeat()
	if err != nil {
		return err
	}
	switch r.text("do", "") {
	case "again":
		evasive := p.Role == heatapp.Seek && p.Bomb == nil && game.Record().Seed == ""
		p.Bomb = nil
		return r.startHeat(heatapp.PlayRequest{Params: p, Evasive: evasive, Lang: r.lang})
	case "undo":
		err = game.Undo(r.ctx)
	default:
		err = game.Play(r.ctx, r.text("answer", r.text("x", "")+" "+r.text("y", "")))
	}
	if err != nil {
		return err
	}
	return r.goToHeat(game)
}

func downloadHeatRecord(r *request) error {
	game, _, err := r.openHeat()
	if err != nil {
		return err
	}
	return r.saveRecord("heat.json", game.Record())
}

// A heatSignal is a hint as it is shown.
type heatSignal struct {
	Code, Icon, Word, Meaning string
	Open                      bool // to a hider
}

func signalOf(lang locale.Lang, hint heat.Hint) heatSignal {
	s := heatSignal{Code: string(hint)}
	switch hint {
	case heatapp.Found:
		return heatSignal{Code: s.Code, Icon: "bomb", Word: lang.T("Found", "Нашёл")}
	case heat.Unknown:
		s.Icon, s.Word = "target", lang.T("Jump anywhere", "Прыгайте наугад")
	case heat.Warmer:
		s.Icon, s.Word = "flame", lang.T("Warmer", "Теплее")
	case heat.Colder:
		s.Icon, s.Word = "snow", lang.T("Colder", "Холоднее")
	case heat.Same:
		s.Icon, s.Word = "equal", lang.T("Same", "Так же")
	default:
		step := hint.Step()
		s.Icon, s.Word = "arrow", [3][3]string{
			{lang.T("Up and left", "Выше и левее"), lang.T("Straight up", "Прямо вверх"), lang.T("Up and right", "Выше и правее")},
			{lang.T("Straight left", "Прямо влево"), "", lang.T("Straight right", "Прямо вправо")},
			{lang.T("Down and left", "Ниже и левее"), lang.T("Straight down", "Прямо вниз"), lang.T("Down and right", "Ниже и правее")},
		}[step.Y+1][step.X+1]
	}
	s.Meaning = tutor.Tutor{Lang: lang}.Meaning(hint)
	return s
}

// A heatScreen is the page of a game.
type heatScreen struct {
	Path, Title                      string
	Seeks, Over, Won, Found, Evasive bool
	Hints, Whole, CanUndo            bool
	JumpsLeft, Windows               int
	Search                           heat.Search
	Signal                           heatSignal
	Answers                          []heatSignal
	Facade                           *facade
	Turns                            []heat.Turn
	BotLink                          string

	Rules, Standing, Advice, Review []doc.Block
}

func showHeatGame(r *request) error {
	game, p, err := r.openHeat()
	if err != nil {
		return err
	}
	search, words, record := game.Search(), tutor.Tutor{Lang: r.lang}, game.Record()
	screen := heatScreen{
		Path: heatGamePath + r.http.PathValue("link"), Title: words.Setting(p.Setup), Seeks: p.Role == heatapp.Seek, Over: game.Over(),
		Hints: r.flag("hints"), Whole: r.flag("whole"), JumpsLeft: p.Jumps - search.Jumps, Windows: search.Region.Count(), Search: search,
		Rules: []doc.Block{words.Rules(p.Episode)},
	}
	screen.Evasive = screen.Seeks && p.Bomb == nil && record.Seed == ""
	if err := r.heavyIf(searchesExactly(p.Setup) && (screen.Over || screen.Hints)); err != nil {
		return err
	}
	account, err := game.Review(r.ctx)
	if err != nil {
		return err
	}
	review := account.(*heatapp.Review)
	screen.Turns, screen.Found = review.Turns, review.Result == "found"
	screen.CanUndo = len(review.Turns) > 0 && (screen.Seeks || screen.Over || review.Turns[len(review.Turns)-1].Hint != heat.Unknown)
	var hint heat.Hint
	switch {
	case screen.Over:
		screen.Won, screen.Review = screen.Found == screen.Seeks, wordsOnly(review.Document().Blocks)
	case screen.Seeks:
		hint = heat.Hint(record.Moves[len(record.Moves)-1])
		screen.Signal = signalOf(r.lang, hint)
	default:
		screen.Standing, screen.Answers = []doc.Block{game.Standing()}, heatAnswers(r.lang, game)
	}
	if screen.Hints && !screen.Over {
		if screen.Advice, err = game.Hint(r.ctx); err != nil {
			return err
		}
	}
	bomb := review.Bomb
	if !screen.Seeks {
		bomb = cmp.Or(bomb, p.Bomb)
	}
	screen.Facade = newFacade(search, hint, screen.Whole)
	if screen.Found {
		screen.Facade.Lit, screen.Facade.Dark = "", screen.Facade.Dark+screen.Facade.Lit
	}
	screen.Facade.trace(review.Turns)
	screen.Facade.Aims = screen.Seeks && !screen.Over
	if bomb != nil {
		screen.Facade.Bomb, screen.BotLink = screen.Facade.place(*bomb), heatSearchLink(p.Setup, bomb)
	}
	return r.render(heatPage("heat_game", screen.Title, 0, screen))
}

// heatAnswers returns a hider's buttons; those of episode 1 as a compass.
func heatAnswers(lang locale.Lang, game *heatapp.Game) (answers []heatSignal) {
	hints := []heat.Hint{"UL", "U", "UR", "L", heatapp.Found, "R", "DL", "D", "DR"}
	if game.Setup().Episode == heat.Distances {
		hints = []heat.Hint{heat.Warmer, heat.Same, heat.Colder, heatapp.Found}
	}
	open := game.Answers()
	for _, hint := range hints {
		answer := signalOf(lang, hint)
		answer.Open = slices.Contains(open, answer.Code)
		answers = append(answers, answer)
	}
	return answers
}
