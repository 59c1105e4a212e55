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
)

const (
	heatGamePath = "/heat/game/"
	maxHeatJumps = 100 // of a game on a server
)

func heatLoop() playLoop[*heatapp.Game] {
	return playLoop[*heatapp.Game]{
		path:  heatGamePath,
		file:  "heat.json",
		open:  openHeat,
		show:  showHeatGame,
		typed: heatMove,
		again: heatAgain,
	}
}

func startHeat(r *request) error {
	if r.text("size", "") == "" {
		r.form.Set("size", r.text("building", ""))
	}
	var req heatapp.PlayRequest
	if err := req.Declare().Read(r.form); err != nil {
		return err
	}
	req.Role = heatapp.Role(r.text("role", string(heatapp.Seek)))
	if req.Role == "chase" {
		req.Role, req.Evasive = heatapp.Seek, true
	}
	if req.Evasive && req.Bomb != nil {
		return badParameter("A bomb that moves has no fixed window. Clear the bomb's field.",
			"У бомбы, которая убегает, нет постоянного окна. Очистите поле бомбы.")
	}
	game, err := playHeat(r, req)
	if err != nil {
		return err
	}
	return heatLoop().goTo(r, game)
}

func playHeat(r *request, req heatapp.PlayRequest) (*heatapp.Game, error) {
	if err := admitHeat(r, req.Params); err != nil {
		return nil, err
	}
	req.Lang, req.Meter = r.lang, r.meter
	return heatapp.Play(r.ctx, req)
}

func heatAgain(r *request, game *heatapp.Game) (*heatapp.Game, error) {
	return playHeat(r, game.Again())
}

func heatMove(r *request) (string, error) {
	return r.text("answer", r.text("x", "")+" "+r.text("y", "")), nil
}

// admitHeat refuses a game that is too long for a server, and queues a slow one.
func admitHeat(r *request, p heatapp.Params) error {
	if p.Jumps > maxHeatJumps {
		return fault.Limit("jumps-limit", "A game here has at most %d jumps.",
			"Здесь в партии может быть не больше %d прыжков.", maxHeatJumps)
	}
	return r.heavyIf(slowHeat(p.Setup))
}

func openHeat(r *request, content gameLink) (*heatapp.Game, error) {
	p, err := match.Params[heatapp.Params](content.Record, heatapp.RecordName)
	if err != nil {
		return nil, err
	}
	if err := admitHeat(r, p); err != nil {
		return nil, err
	}
	return heatapp.Resume(r.ctx, heatapp.ResumeRequest{Record: content.Record, Lang: r.lang, Meter: r.meter})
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
		s.Icon = "target"
		s.Word = lang.T("Jump anywhere", "Прыгайте наугад")
	case heat.Warmer:
		s.Icon = "flame"
		s.Word = lang.T("Warmer", "Теплее")
	case heat.Colder:
		s.Icon = "snow"
		s.Word = lang.T("Colder", "Холоднее")
	case heat.Same:
		s.Icon = "equal"
		s.Word = lang.T("Same", "Так же")
	default:
		step := hint.Step()
		s.Icon = "arrow"
		s.Word = [3][3]string{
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
	Log                              []heatLogLine
	BotLink                          string

	Rules, Standing, Advice, Review []doc.Block
}

// A heatLogLine is a jump with its own hint: the one that it followed in episode
// 1, and the one that answered it in episode 2.
type heatLogLine struct {
	Jump          heat.Point
	Before, After heat.Hint // either may be empty
}

// heatLog lists the turns of a game. latest is the hint after the last jump, if it has come.
func heatLog(episode heat.Episode, turns []heat.Turn, latest heat.Hint) []heatLogLine {
	log := make([]heatLogLine, len(turns))
	for i, turn := range turns {
		log[i].Jump = turn.Jump
		switch {
		case episode == heat.Directions:
			log[i].Before = turn.Hint
		case i+1 < len(turns):
			log[i].After = turns[i+1].Hint
		default:
			log[i].After = latest
		}
	}
	return log
}

func showHeatGame(r *request, s sitting[*heatapp.Game]) error {
	game := s.game
	review, err := game.Analyse(r.ctx)
	if err != nil {
		return err
	}
	search, words := game.Search(), tutor.Tutor{Lang: r.lang}
	screen := heatScreen{
		Path:      s.path,
		Title:     words.Setting(game.Setup()),
		Seeks:     game.Role() == heatapp.Seek,
		Over:      game.Over(),
		Found:     review.Result == "found",
		Evasive:   game.IsEvasive(),
		Hints:     r.flag("hints"),
		Whole:     r.flag("whole"),
		CanUndo:   game.CanUndo(),
		JumpsLeft: review.Jumps - search.Jumps,
		Windows:   search.Region.Count(),
		Search:    search,
		Log:       heatLog(search.Episode, review.Turns, game.LatestHint()),
		Rules:     []doc.Block{words.Rules(search.Episode)},
	}
	switch {
	case screen.Over:
		screen.Won = screen.Found == screen.Seeks
		screen.Review = wordsOnly(review.Document().Blocks)
	case screen.Seeks:
		screen.Signal = signalOf(r.lang, game.LatestHint())
	default:
		screen.Standing = []doc.Block{game.Standing()}
		screen.Answers = heatAnswers(r.lang, game)
	}
	if screen.Hints && !screen.Over {
		screen.Advice, err = game.Hint(r.ctx)
		if err != nil {
			return err
		}
	}
	screen.draw(review.Turns, cmp.Or(review.Bomb, game.HiddenBomb()))
	return r.render(heatPage("heat_game", screen.Title, 0, screen))
}

// draw adds the picture of the building. The bomb is nil while it is not to be seen.
func (screen *heatScreen) draw(turns []heat.Turn, bomb *heat.Point) {
	f := newFacade(screen.Search, heat.Hint(screen.Signal.Code), screen.Whole)
	if screen.Found {
		f.Lit, f.Dark = "", f.Dark+f.Lit
	}
	f.trace(turns)
	f.Aims = screen.Seeks && !screen.Over
	if bomb != nil {
		f.Bomb = f.place(*bomb)
		screen.BotLink = heatSearchLink(screen.Search.Setup, bomb)
	}
	screen.Facade = f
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
