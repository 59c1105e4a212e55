package examapp

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor"
	"github.com/strateg/strateg/internal/stones/wording"
)

// questionLabelled returns the question with a label, or nil for the empty label.
func (t *Task) questionLabelled(label string) (*rules.Question, error) {
	if label == "" {
		return nil, nil
	}
	var labels []string
	for i := range t.Rules.Questions {
		if q := &t.Rules.Questions[i]; t.Label(i) != label {
			labels = append(labels, t.Label(i))
		} else if q.Refusal != nil {
			return nil, q.Refusal
		} else {
			return q, nil
		}
	}
	return nil, fault.New("no-such-question", "The task has no question “%s”. Its questions: %s.", "В задаче нет вопроса «%s». Её вопросы: %s.",
		fault.Quote(label), cmp.Or(strings.Join(labels, ", "), "—"))
}

// answerStarts returns a few starts that stand behind a question's answer, each
// as the values of all the unknowns.
func answerStarts(solver *solve.Solver, q *rules.Question) ([][]int64, error) {
	const most = 2
	if q.AsksWhoWins() { // its game is set up at its first start
		fixed := []int64{}
		for _, unknown := range solver.Game().Setup.Unknowns {
			fixed = append(fixed, unknown.Lo)
		}
		return [][]int64{fixed}, nil
	}
	answer, err := solver.Answer(q)
	if err != nil {
		return nil, err
	}
	game := solver.Game()
	var starts [][]int64
	isComputed := slices.Contains([]rules.Pick{rules.Count, rules.Sum, rules.Product}, q.Pick) || hasSeveralPicks(q)
	if !isComputed && len(q.Targets) == 1 && solve.AsksForStart(game, q) {
		for _, value := range slices.Compact(answer.Form[:min(len(answer.Form), most)]) {
			starts = append(starts, solve.Unknowns(game, []int64{value}))
		}
		return starts, nil
	}
	for values := range answer.Fits.All() {
		return [][]int64{solve.Unknowns(game, values)}, nil
	}
	return nil, nil
}

// tellingStart returns the unknowns of a start that is worth looking at when
// nobody has chosen one: where a side wins, but needs some moves for it.
func tellingStart(ctx context.Context, solver *solve.Solver, side rules.Side) ([]int64, error) {
	game := solver.Game()
	if len(game.Setup.Unknowns) == 0 {
		return nil, nil
	}
	var wishes []*rules.Condition
	for n := int64(3); n > 0; n-- {
		noSooner := rules.Join(rules.Not, rules.WinsBy(side, n-1))
		wishes = append(wishes, rules.Join(rules.And, rules.WinsBy(side, n), noSooner))
	}
	// A wish is not worth a long search: the next one will do.
	quick := solve.New(solver.Meter().Part(meter.Limits{Search: 3_000_000, Memory: 32 << 20}), game)
	for _, wish := range append(wishes, &rules.Condition{Kind: rules.Holds, If: expr.Num(1)}) {
		fits, _ := quick.Fits(wish)
		for values := range fits.All() {
			return solve.Unknowns(game, values), nil
		}
	}
	var least []int64
	for _, u := range game.Setup.Unknowns {
		least = append(least, u.Lo)
	}
	return least, ctx.Err()
}

// chooseStart returns the start that was typed, or else one behind the answer to
// the question, if there is one, or else a telling one for a side.
func (t *Task) chooseStart(ctx context.Context, q *rules.Question, typed string, side rules.Side) (rules.Position, error) {
	solver := t.Solver(ctx, q)
	game := solver.Game()
	if typed != "" {
		return tutor.ParseStart(t.Words(game), typed)
	}
	var (
		starts [][]int64
		err    error
	)
	if q != nil {
		starts, err = answerStarts(solver, q)
	}
	if starts == nil && err == nil {
		starts = make([][]int64, 1)
		starts[0], err = tellingStart(ctx, solver, side)
	}
	if err != nil {
		return rules.Position{}, err
	}
	p, considered, err := game.Start(starts[0]...)
	if !considered && err == nil {
		err = fault.New("bad-start", "No start was found at which the game is not yet over. Give a start of your own.",
			"Не нашлось начальной позиции, в которой игра ещё не окончена. Задайте её сами.")
	}
	return p, err
}

// An Outlook says who wins from a position with best play.
type Outlook struct {
	Winner string `json:"winner"` // "first", "second", "draw", or "unknown" past the horizon
	Moves  int64  `json:"moves"`  // that the winner still needs
}

func outlookOf(v solve.Value, mover rules.Side) Outlook {
	if winner, decided := v.Winner(mover); decided {
		return Outlook{winner.String(), v.Moves}
	} else if v.Outcome == solve.Draw {
		return Outlook{Winner: "draw"}
	}
	return Outlook{Winner: "unknown"}
}

// horizonNote says that a game was not solved to the end.
func horizonNote(w wording.Words, horizon int64) []doc.Block {
	if horizon == 0 {
		return nil
	}
	return []doc.Block{doc.Note{Text: doc.T(w.Lang,
		"The game is endless or too large to solve to the end, so only wins within %s are seen. Those are exact.",
		"Игра бесконечна или слишком велика, чтобы решить её до конца, поэтому видны только выигрыши не дольше чем за %s. Они точны.", w.Moves(horizon))}}
}

// WordLimit puts an error of the solver in a user's words; nil stays nil.
func WordLimit(err error) error {
	if err == nil || errors.Is(err, context.Canceled) {
		return err
	}
	return tutor.Fault(err)
}
