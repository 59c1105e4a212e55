package wording

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
)

// longestExample is the most positions that an example lists.
const longestExample = 12

// example shows all that one move can make of a position.
func (w *writer) example() string {
	from, to := w.tellingPosition()
	if len(to) == 0 {
		return ""
	}
	texts := make([]string, len(to))
	for i, values := range to {
		texts[i] = Tuple(values)
	}
	switch {
	case len(from) == 1 && w.board == blackboard:
		return w.T("For example, from %d one move gives %s.", "Например, из числа %d за один ход можно получить %s.", from[0], w.Either(texts))
	case len(from) == 1:
		return w.T("For example, from a heap of %s one move gives a heap of %s %s.", "Например, из кучи в %s за один ход можно получить кучу из %s %s.",
			w.item.Count(from[0], locale.Accusative), w.Either(texts), w.item.After(to[len(to)-1][0], locale.Genitive))
	case w.board != table:
		return w.T("For example, from the position %s one move gives %s.", "Например, из позиции %s за один ход можно получить %s.", Tuple(from), w.outcomes(texts))
	}
	held := make([]string, len(from))
	for i, n := range from {
		held[i] = w.holding(i, w.item.Count(n, locale.Nominative).In(w.Lang))
	}
	return w.T("For example, let %s; we write this position as %s. One move then gives %s.",
		"Например, пусть %s; такую позицию обозначим %s. Тогда за один ход можно получить %s.",
		w.T("there be ", "")+w.holdings(held), Tuple(from), w.outcomes(texts))
}

func (w *writer) outcomes(positions []string) string {
	if len(positions) == 1 {
		return w.T("", "позицию ") + positions[0]
	}
	return w.T("one of the positions ", "одну из позиций ") + strings.Join(positions, ", ")
}

// tellingPosition finds a small position that shows as many different moves as
// any, with a division that leaves a remainder and a move that does not end the
// game. It returns the position and all that one move makes of it.
func (w *writer) tellingPosition() (from []int64, to [][]int64) {
	var unknowns []int64
	for _, u := range w.Game.Setup.Unknowns {
		unknowns = append(unknowns, u.Lo)
	}
	p, err := w.Game.Place(unknowns...)
	if err != nil {
		return nil, nil
	}
	best, heaps := 0, len(w.task.Start)
	for _, base := range []int64{10, 3, max(0, unknowns[len(unknowns)-1]) + 15} {
		for size := base; size < base+12; size++ {
			copy(p[:heaps], []int64{size, size/2 + 1, size/3 + 1})
			results, score := w.results(p)
			if score > best {
				best, from, to = score, slices.Clone(p[:heaps]), results
			}
		}
	}
	return from, to
}

// results returns the different results of the moves at p, and how well they show the rules.
func (w *writer) results(p rules.Position) (results [][]int64, score int) {
	steps, err := w.Game.Steps(p)
	if err != nil {
		return nil, 0
	}
	var shown []int
	rounds, ends := 0, 0
	for _, step := range steps {
		m, values := w.task.Moves[step.Move], w.Game.Values(step.To)
		if slices.ContainsFunc(results, func(old []int64) bool { return slices.Equal(old, values) }) {
			continue
		}
		results = append(results, values)
		if len(results) > longestExample {
			return nil, 0
		}
		if !slices.Contains(shown, step.Move) {
			shown = append(shown, step.Move)
		}
		if m.Change == rules.Divide || m.Change == rules.DivideUp {
			if n, _ := m.By.Constant(); n > 0 && p[step.Heap]%n != 0 {
				rounds = 1
			}
		}
		if ending, _ := w.Game.Ended(&step.To); ending != rules.Open {
			ends = 1
		}
	}
	if results == nil {
		return nil, 0
	}
	return results, 4*len(shown) + 2*rounds - ends
}
