package check

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/solve"
)

// A start is named by the values of all the game's unknowns. Usually a question
// asks for the unknowns themselves, and a value names one start. But it may ask
// for K + S, or for K alone, and then a value stands for several or for none.

// maxStarts is how many starts are gone through to find one with a given value.
const maxStarts = 1_000_000

// asksForStart reports whether a value names just one start.
func (k *Key) asksForStart() bool {
	return slices.EqualFunc(k.Question.Targets, k.Answer.Fits.Open, func(target *expr.Expr, open int) bool {
		return target.Op == expr.Name && target.Name == k.game.Setup.Unknowns[open].Name
	})
}

// valueOf returns what the question asks about a start, or nil if that overflows.
func (k *Key) valueOf(start []int64) []int64 {
	value := make([]int64, len(k.targets))
	for i, target := range k.targets {
		var err error
		value[i], err = target(start)
		if err != nil {
			return nil
		}
	}
	return value
}

func (k *Key) considers(start []int64) bool {
	_, considered, err := k.game.Start(start...)
	return considered && err == nil
}

// fittingStart returns a start that has the value and meets the condition, or nil.
func (k *Key) fittingStart(value []int64) []int64 {
	if !k.asksForStart() {
		if k.fitting == nil {
			k.fitting = map[pair][]int64{}
			for open := range k.Answer.Fits.All() {
				start := solve.Unknowns(k.game, open)
				if its := pairOf(k.valueOf(start)); k.fitting[its] == nil {
					k.fitting[its] = start
				}
			}
		}
		return k.fitting[pairOf(value)]
	}
	start := solve.Unknowns(k.game, value)
	fits := k.Answer.Fits.Contains(value...)
	if !fits && k.Answer.Fits.Partial && k.considers(start) {
		p, _ := k.game.Place(start...)
		holds, err := k.solver.Holds(k.Question.Where, p, 0, start...)
		fits = holds && err == nil
	}
	if !fits {
		return nil
	}
	return start
}

// A pair is a value as the key of a map.
type pair [2]int64

func pairOf(value []int64) (p pair) {
	copy(p[:], value)
	return p
}

// someStart returns a start that has the value, fitting or not, or nil if none
// is found. Only where a value names one start may the task not consider it.
func (k *Key) someStart(value []int64) []int64 {
	if k.asksForStart() {
		return solve.Unknowns(k.game, value)
	}
	open, unknowns := k.Answer.Fits.Open, k.game.Setup.Unknowns
	line := unknowns[open[len(open)-1]]
	all := solve.Set{Open: open, Runs: []solve.Run{{Lo: line.Lo, Hi: line.Hi}}}
	heads := expr.Point(0)
	if len(open) == 2 {
		heads = unknowns[open[0]].Range()
	}
	tried := 0
	for head := heads.Lo; head <= heads.Hi && tried < maxStarts; head++ {
		all.Runs[0].Head = head
		for values := range all.All() {
			if start := solve.Unknowns(k.game, values); slices.Equal(k.valueOf(start), value) && k.considers(start) {
				return start
			}
			tried++
			if tried%(maxStarts/100) == 0 {
				break // a long line must leave room for other heads
			}
		}
	}
	return nil
}
