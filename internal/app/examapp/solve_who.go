package examapp

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/wording"
)

// This file reports the answer to "who wins?" from given starts.

// How many winning moves, and how many replies, are listed for a start.
const (
	maxMovesInJSON = 100
	maxMovesShown  = 8
)

// A WinningMove is a move that wins against any play.
type WinningMove struct {
	Move   string  `json:"move"`   // such as "×2", or "b+1" with several heaps
	Amount int64   `json:"amount"` // the items that it takes or adds
	To     []int64 `json:"to"`
}

// A SolvedStart says who wins from one of a question's starts.
type SolvedStart struct {
	Position []int64 `json:"position"`
	Outlook
	Replies []SolvedReply `json:"replies,omitempty"` // if the second player wins
}

// A SolvedReply holds the second player's winning answers to one first move.
type SolvedReply struct {
	After []int64       `json:"after"`
	Moves []WinningMove `json:"moves"`
}

// addVerdicts fills in who wins from each start, and by which first moves.
func (q *SolvedQuestion) addVerdicts(w wording.Words, verdicts []solve.Verdict) {
	q.Verdicts = verdicts
	for _, verdict := range verdicts {
		start := SolvedStart{Position: w.Game.Values(verdict.Start), Outlook: outlookOf(verdict.Value, rules.First)}
		for _, reply := range firstOf(verdict.Replies, maxMovesInJSON) {
			moves := q.listMoves(w, reply.After.To, reply.Winning)
			start.Replies = append(start.Replies, SolvedReply{After: w.Game.Values(reply.After.To), Moves: moves})
		}
		q.Starts = append(q.Starts, start)
		q.Moves = append(q.Moves, q.listMoves(w, verdict.Start, verdict.Winning))
		if verdict.Partial || len(verdict.Replies) > maxMovesInJSON {
			q.Truncated = true
		}
	}
}

func (q *SolvedQuestion) listMoves(w wording.Words, from rules.Position, options []solve.Option) []WinningMove {
	if len(options) > maxMovesInJSON {
		q.Truncated = true
	}
	moves := []WinningMove{}
	for _, option := range firstOf(options, maxMovesInJSON) {
		moves = append(moves, WinningMove{
			Move:   w.ShortMove(from, option.Step),
			Amount: solve.Amount(w.Game, from, option.Step),
			To:     w.Game.Values(option.To),
		})
	}
	return moves
}

func firstOf[T any](list []T, n int) []T { return list[:min(len(list), n)] }

// verdictDoubts returns the warnings about the answer to a question on given starts.
func verdictDoubts(w wording.Words, q *rules.Question, answer solve.Answer) []*fault.Error {
	if q.Pick != rules.Amount {
		return nil
	}
	verdict := answer.Starts[0]
	if len(answer.Form) == 0 {
		return []*fault.Error{fault.New("no-answer",
			"no first move wins: %s. Check the task for a slip.",
			"выигрывающего первого хода нет: %s. Проверьте, нет ли в условии опечатки.",
			w.Verdict(verdict.Value, rules.First))}
	}
	var amounts []int64
	for _, option := range verdict.Winning {
		amounts = append(amounts, solve.Amount(w.Game, verdict.Start, option.Step))
	}
	slices.Sort(amounts)
	amounts = slices.Compact(amounts)
	if len(amounts) < 2 {
		return nil
	}
	return []*fault.Error{fault.New("more-answers",
		"several amounts win: %s. The answer takes one that wins soonest.",
		"выигрывают несколько вариантов: %s. В ответ взят тот, что выигрывает быстрее.",
		listed(strings.Fields(wording.Numbers(amounts, " ")), ", "))}
}

// listed joins the first few of some texts, and marks that there are more.
func listed(texts []string, separator string) string {
	if len(texts) > maxMovesShown {
		texts = append(slices.Clip(texts[:maxMovesShown]), "…")
	}
	return strings.Join(texts, separator)
}

// VerdictBlocks say who wins from each of the question's starts, in how many
// moves, and how the winner begins. Any other question has none.
func (q SolvedQuestion) VerdictBlocks(t *Task) []doc.Block {
	var blocks []doc.Block
	for _, verdict := range q.Verdicts {
		w := t.Words(q.Game)
		sentence := w.T("From %s: %s.", "Из позиции %s: %s.",
			wording.Unbroken(w.Position(verdict.Start)), w.Verdict(verdict.Value, rules.First))
		switch {
		case len(verdict.Winning) == 1:
			sentence += w.T(" The winning first move: %s.", " Выигрывающий первый ход: %s.",
				movesInWords(w, verdict.Start, verdict.Winning))
		case len(verdict.Winning) > 1:
			sentence += w.T(" The winning first moves, quickest first: %s.",
				" Выигрывающие первые ходы, начиная с самого быстрого: %s.",
				movesInWords(w, verdict.Start, verdict.Winning))
		case len(verdict.Replies) > 0:
			sentence += w.T(" %s's first move depends on %s's:", " Первый ход %s зависит от хода %s:",
				w.Name(rules.Second, locale.Genitive), w.Name(rules.First, locale.Genitive))
		}
		blocks = append(blocks, doc.P(sentence))
		if len(verdict.Replies) > 0 {
			blocks = append(blocks, repliesInWords(w, verdict))
		}
		if verdict.Partial {
			blocks = append(blocks, horizonNote(w, verdict.Value.Moves)...)
		}
	}
	return blocks
}

func movesInWords(w wording.Words, from rules.Position, options []solve.Option) string {
	var texts []string
	for _, option := range firstOf(options, maxMovesShown+1) {
		texts = append(texts, w.MoveTo(from, option.Step))
	}
	return listed(texts, "; ")
}

// repliesInWords gives the second player's best answer to each first move.
func repliesInWords(w wording.Words, verdict solve.Verdict) doc.List {
	var list doc.List
	for _, reply := range firstOf(verdict.Replies, maxMovesShown) {
		answer := w.T("that loses at once", "это сразу проигрыш")
		if len(reply.Winning) > 0 {
			answer = w.MoveTo(reply.After.To, reply.Winning[0].Step)
		}
		after := wording.Unbroken(w.Position(reply.After.To))
		list.Items = append(list.Items, doc.P(w.T("after %s: %s", "после %s: %s", after, answer)))
	}
	more := len(verdict.Replies) - len(list.Items)
	if more > 0 {
		list.Items = append(list.Items, doc.P(w.T("and %d more", "и ещё %d", more)))
	}
	return list
}
