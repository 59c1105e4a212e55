// Package heatapp holds the use cases of Heat Detector: the bot, the judge,
// explanations and play.
package heatapp

import (
	"context"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/heat/tutor"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
)

// ParseSize reads a size such as 25x33.
func ParseSize(text string) (heat.Size, error) {
	pair, ok := parsePair(text, "xX×хХ*,")
	if !ok {
		return heat.Size{}, fault.New("usage", "Write the width and the height, such as 25x33.", "Укажите ширину и высоту, например 25x33.")
	}
	return heat.Size{W: pair.X, H: pair.Y}, nil
}

// ParseWindow reads a window such as 2,29.
func ParseWindow(text string) (heat.Point, error) {
	window, ok := parsePair(text, ",;")
	if !ok {
		return heat.Point{}, fault.New("usage", "Write the column and the row, such as 2,29.", "Укажите столбец и строку, например 2,29.")
	}
	return window, nil
}

// parsePair reads two numbers with one of the separators, or only spaces, between them.
func parsePair(text, separators string) (heat.Point, bool) {
	at := strings.IndexAny(text, separators)
	if at >= 0 {
		text = text[:at] + " " + string([]rune(text[at:])[1:])
	}
	return heat.ParseJump(text)
}

func checkSize(size heat.Size) *fault.Error {
	switch {
	case min(size.W, size.H) < 1 || max(size.W, size.H) > heat.MaxSide:
		return fault.New("bad-size", "A building is from 1 to %d windows wide and high, not %s.", "Ширина и высота здания — от 1 до %d окон, а не %s.", heat.MaxSide, size).
			LimitIf(max(size.W, size.H) > heat.MaxSide)
	case size.Windows() == 1:
		return fault.New("bad-size", "A building needs two windows at least: the start is never the bomb.", "В здании нужны хотя бы два окна: на старте бомбы не бывает.")
	}
	return nil
}

func checkWindow(code string, size heat.Size, window heat.Point) *fault.Error {
	if size.Has(window) {
		return nil
	}
	return fault.New(code, "The window %s is outside the building: x goes from 0 to %d, and y from 0 to %d.",
		"Окно %s — вне здания: x бывает от 0 до %d, а y — от 0 до %d.", window, size.W-1, size.H-1)
}

func checkEpisode(episode heat.Episode) error {
	if episode != heat.Directions && episode != heat.Distances {
		return fault.New("bad-episode", "The episode is 1 or 2, not %d.", "Эпизод — 1 или 2, а не %d.", episode)
	}
	return nil
}

// checkGame checks a request. No jumps and no bomb stand for the defaults.
func checkGame(setup heat.Setup, jumps int, bomb *heat.Point) error {
	if err := checkEpisode(setup.Episode); err != nil {
		return err
	}
	problem := checkSize(setup.Size)
	if problem == nil {
		problem = checkWindow("bad-start", setup.Size, setup.Start)
	}
	if problem == nil && bomb != nil {
		problem = checkWindow("bad-bomb", setup.Size, *bomb)
	}
	switch {
	case problem != nil:
		return problem
	case bomb != nil && *bomb == setup.Start:
		return fault.New("bad-bomb", "The bomb cannot be at the start, %s.", "Бомба не может быть на старте, в окне %s.", setup.Start)
	case jumps < 0 || jumps > heat.MaxJumps:
		return fault.New("bad-jumps", "The number of jumps is from 1 to %d, not %d.", "Число прыжков — от 1 до %d, а не %d.", heat.MaxJumps, jumps).LimitIf(jumps > 0)
	}
	return nil
}

// A SolveRequest asks how many jumps a building takes. Episode 2 takes up to
// a few seconds on the largest.
type SolveRequest struct {
	heat.Setup
	Jumps int          // to say whether so many can be enough; 0 does not ask
	Meter *meter.Meter // may be nil
	Lang  locale.Lang
}

// A SolveResult counts jumps in the worst case.
type SolveResult struct {
	heat.Setup
	Worst      int        `json:"worst"` // of our bot
	WorstBomb  heat.Point `json:"worst_bomb"`
	LowerBound int        `json:"lower_bound"`
	UpperBound int        `json:"upper_bound"`
	Optimum    *int       `json:"optimum"`        // nil unless proved
	Mean       float64    `json:"mean,omitempty"` // in episode 1
	Bombs      int        `json:"bombs"`
	Jumps      int        `json:"jumps,omitempty"`
	Enough     *bool      `json:"enough"`             // nil if not asked or not known
	Winnable   *int       `json:"winnable,omitempty"` // bombs within Jumps, in episode 1

	solution heat.Solution
	tutor    tutor.Tutor
}

// Solve measures our bot on a building and bounds the optimum.
func Solve(ctx context.Context, req SolveRequest) (*SolveResult, error) {
	if err := checkGame(req.Setup, req.Jumps, nil); err != nil {
		return nil, err
	}
	s, err := heat.Solve(meter.For(ctx, req.Meter), req.Setup)
	if err != nil {
		return nil, err
	}
	r := &SolveResult{
		Setup:      req.Setup,
		Worst:      s.Worst,
		WorstBomb:  s.WorstBomb,
		LowerBound: s.LowerBound,
		UpperBound: s.UpperBound,
		Bombs:      req.Bombs(),
		Jumps:      req.Jumps,
		solution:   s,
		tutor:      tutor.Tutor{Lang: req.Lang},
	}
	if s.Proved() {
		r.Optimum = &s.LowerBound
	}
	decided := req.Jumps >= s.UpperBound || req.Jumps < s.LowerBound
	if req.Jumps > 0 && decided {
		r.Enough = new(req.Jumps >= s.UpperBound)
	}
	if req.Episode == heat.Directions {
		r.Mean = heat.MeanJumps(req.Setup)
		if req.Jumps > 0 {
			r.Winnable = new(heat.Winnable(req.Setup, req.Jumps))
		}
	}
	return r, nil
}

// Document returns the figures with their reasons.
func (r *SolveResult) Document() doc.Document {
	d := doc.Document{Title: r.tutor.Setting(r.Setup), Lang: r.tutor.Lang}
	d.Add(r.tutor.Solution(r.Setup, r.solution)...)
	if r.Jumps > 0 {
		d.Add(r.tutor.Enough(r.Setup, r.solution, r.Jumps))
	}
	return d
}

// An ExplainRequest asks for one search of our bot, step by step.
type ExplainRequest struct {
	heat.Setup
	Bomb *heat.Point // nil leaves it to an adversary
	Lang locale.Lang
}

// An ExplainResult is a search of our bot.
type ExplainResult struct {
	heat.Setup
	Bomb  heat.Point `json:"bomb"`
	Steps []Step     `json:"steps"`

	Idea  []doc.Block `json:"-"` // the rules and the method, before the steps
	Route doc.Block   `json:"-"` // the picture of the whole search
	tutor tutor.Tutor
}

// A Step is a hint, what it leaves, and the jump that follows.
type Step struct {
	heat.Turn
	Bounds  heat.Box    `json:"bounds"`
	Windows int         `json:"windows"`
	Blocks  []doc.Block `json:"-"` // its heading, words and picture
}

// Explain plays our bot against a bomb and explains each step.
func Explain(ctx context.Context, req ExplainRequest) (*ExplainResult, error) {
	if err := checkGame(req.Setup, 0, req.Bomb); err != nil {
		return nil, err
	}
	bot := heat.NewBot(req.Setup)
	t := tutor.Tutor{Lang: req.Lang}
	if req.Bomb == nil {
		req.Bomb = new(bot.Evade())
	}
	game := heat.Transcript{Setup: req.Setup, Bomb: *req.Bomb, Turns: bot.Find(*req.Bomb)}
	r := &ExplainResult{
		Setup: req.Setup,
		Bomb:  game.Bomb,
		Idea:  t.Idea(req.Setup),
		Route: t.Route(game, true),
		tutor: t,
	}
	before := req.Begin()
	for _, turn := range game.Turns {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		after := before.Hear(turn.Hint)
		r.Steps = append(r.Steps, Step{
			Turn:    turn,
			Bounds:  after.Region.Box(),
			Windows: after.Region.Count(),
			Blocks:  t.Step(before, turn, turn.Jump == game.Bomb),
		})
		before = after.Jump(turn.Jump)
	}
	return r, nil
}

// Document returns the whole walk-through.
func (r *ExplainResult) Document() doc.Document {
	d := doc.Document{Title: r.tutor.Setting(r.Setup), Lang: r.tutor.Lang}
	d.Add(r.Idea...)
	for _, step := range r.Steps {
		d.Add(step.Blocks...)
	}
	d.Add(doc.Heading{Text: r.tutor.T("The whole search", "Весь поиск")}, r.Route)
	return d
}
