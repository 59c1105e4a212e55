package examapp

import (
	"context"
	"reflect"
	"slices"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor"
	"github.com/strateg/strateg/internal/stones/tutor/picture"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A MapRequest asks who wins from each position.
type MapRequest struct {
	Task     *Task
	Question string // the label of the question whose game to draw; empty for the task's own
	Window   string // as typed: "a=1..20, b=30..60, c=5"; empty chooses
	Moves    int64  // shows only wins within so many moves; 0 solves to the end

	// Focused keeps the default maps to the cells around the answers, for a small screen.
	Focused bool
}

// The greatest MapRequest.Moves.
const maxMapMoves = 6

// A MapResult holds the map of a task's starts, or of its positions, or both.
type MapResult struct {
	Maps     []DrawnMap     `json:"maps"`
	Horizon  int64          `json:"horizon,omitempty"` // "?" hides wins in more moves than this
	Warnings []fault.Report `json:"warnings"`

	words  wording.Words
	unsure bool // some cell lies past a horizon that was not asked for
}

// A DrawnMap is one strip or grid.
type DrawnMap struct {
	picture.Window
	Cells [][]string `json:"cells"` // by row: "W2", "L1" and the other symbols of the legend

	Map *picture.GameMap `json:"-"` // its Why explains a cell
}

// Map draws who wins, and in how many moves.
func Map(ctx context.Context, r MapRequest) (*MapResult, error) {
	t := r.Task
	if r.Moves < 0 || r.Moves > maxMapMoves {
		return nil, fault.New("usage", "The number of moves must be from 1 to %d.", "Число ходов должно быть от 1 до %d.", maxMapMoves).LimitIf(r.Moves > 0)
	}
	q, err := t.questionLabelled(r.Question)
	if err != nil {
		return nil, err
	}
	solver := t.Solver(ctx, q)
	result := &MapResult{Warnings: t.reports(t.Warnings), words: t.Words(solver.Game())}
	answers := t.answersOnMap(ctx, q)
	windows, err := r.windows(ctx, solver, answers)
	if err != nil {
		return nil, WordLimit(err)
	}
	appraiser := tutor.NewAppraiser(solver)
	if r.Moves > 0 {
		appraiser = tutor.NewLookAhead(solver, r.Moves)
	}
	for _, window := range windows {
		m, err := picture.Map(result.words, appraiser, window)
		if err != nil {
			return nil, WordLimit(err)
		}
		m.Answers = answers
		drawn := DrawnMap{Window: window, Cells: make([][]string, len(m.Cells)), Map: m}
		for row, cells := range m.Cells {
			for _, cell := range cells {
				drawn.Cells[row] = append(drawn.Cells[row], cell.Symbol())
				if r.Moves == 0 && cell == (picture.MapCell{}) {
					result.unsure = true
				}
			}
		}
		result.Maps = append(result.Maps, drawn)
	}
	result.Horizon = appraiser.Horizon()
	return result, nil
}

// answersOnMap returns the starts behind the answers to the chosen question, or to all
// the questions about the task's own game.
func (t *Task) answersOnMap(ctx context.Context, chosen *rules.Question) (answers []picture.Answer) {
	solver := t.Solver(ctx, chosen)
	game := solver.Game()
	for i := range t.Rules.Questions {
		q := &t.Rules.Questions[i]
		if q.Refusal != nil || chosen != nil && q != chosen {
			continue
		}
		switch {
		case q.AsksWhoWins() && len(game.Setup.Unknowns) == 0:
			given, _ := t.Solver(ctx, q).Game().Starts(q) // solve reports what is wrong with a question
			for _, start := range given {
				answers = append(answers, picture.Answer{Question: t.Label(i), Start: start, Given: true})
			}
		case !q.AsksWhoWins() && reflect.DeepEqual(t.Rules.SetupOf(q), game.Setup):
			starts, err := answerStarts(solver, q)
			if err != nil && tutor.Fault(err).Code == "too-many-positions" {
				return answers // the map does not depend on an answer, and needs the time more
			}
			for _, unknowns := range starts {
				start, _ := game.Place(unknowns...) // the answer has computed it
				answers = append(answers, picture.Answer{Question: t.Label(i), Unknowns: unknowns, Start: start})
			}
		}
	}
	return answers
}

// windows returns the window that was typed, or else those that keep the answers in view.
func (r MapRequest) windows(ctx context.Context, solver *solve.Solver, answers []picture.Answer) ([]picture.Window, error) {
	game := solver.Game()
	if answers == nil {
		unknowns, err := tellingStart(ctx, solver, rules.First)
		if err != nil {
			return nil, err
		}
		start, err := game.Place(unknowns...)
		if err != nil {
			return nil, err
		}
		answers = []picture.Answer{{Unknowns: unknowns, Start: start}}
	}
	if r.Window == "" && r.Focused {
		return picture.Windows(game, answers, picture.Focused), nil
	}
	if r.Window == "" {
		return picture.Windows(game, answers, picture.Wide), nil
	}
	bounds, err := tutor.ParseBounds(game, r.Window)
	if err != nil {
		return nil, err
	}
	window, err := picture.WindowOn(game, answers, bounds)
	return []picture.Window{window}, err
}

// IsPartial reports whether some map shows only a part of the game.
func (result *MapResult) IsPartial() bool {
	return slices.ContainsFunc(result.Maps, func(m DrawnMap) bool { return m.Partial })
}

// Document shows the maps.
func (result *MapResult) Document() doc.Document {
	w := result.words
	d := doc.Document{Title: w.T("Map of the game", "Карта игры"), Lang: w.Lang}
	d.Add(doc.T(w.Lang,
		"**W** is a win for the player to move, and **L** a loss; the number counts the winner's moves, with best play by both. At the start it is %s's move.",
		"**▲** — выигрыш того, чей ход, **▼** — его проигрыш; число — сколько ходов нужно победителю при правильной игре обоих. В начале игры ходит %s.",
		w.Who(rules.First)))
	if result.unsure {
		d.Add(horizonNote(w, result.Horizon)...)
	}
	for _, drawn := range result.Maps {
		d.Add(drawn.Map.Picture())
		d.Add(drawn.Map.Remarks()...)
	}
	return d
}
