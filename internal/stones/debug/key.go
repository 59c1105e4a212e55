package debug

import (
	"slices"

	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A key knows which values fit a question, and grades what a program prints for it.
// Where a question asks for pairs, each pair is packed into one value.
type key struct {
	Question
	game   *rules.Game // with an endless or very long range cut short
	solver *solve.Solver
	width  int   // the numbers in a value: 1 or 2
	window int64 // the greatest value that is judged

	fits     values
	readings []values // fits, and what fits under other accepted readings
	starts   values   // all those considered, if the question asks for the start itself
	isOpen   bool     // the task gives the range no end, so a program must choose one

	// plies says how soon the game from each start is won: 1 if the first player
	// wins at once, 2 if the second wins by the first move, and so on. Starts that
	// take longer than the questions look are absent.
	plies map[int64]int
}

// values is a set, in ascending order.
type values []int64

func setOf(numbers []int64) values { return slices.Compact(slices.Sorted(slices.Values(numbers))) }

func (v values) has(n int64) bool {
	_, found := slices.BinarySearch(v, n)
	return found
}

func (v values) where(keep func(n int64) bool) values {
	return slices.DeleteFunc(slices.Clone(v), func(n int64) bool { return !keep(n) })
}

func (v values) minus(other values) values {
	return v.where(func(n int64) bool { return !other.has(n) })
}

func (v values) upTo(limit int64) values { return v.where(func(n int64) bool { return n <= limit }) }

const (
	pairBase      = 1 << 32
	maxListed     = 100_000 // values of one set
	maxPliesKnown = 8
)

// pack returns the set of the values that some numbers spell.
func (k *key) pack(numbers []int64) values {
	if k.width == 1 {
		return setOf(numbers)
	}
	var packed []int64
	for pair := range slices.Chunk(numbers, 2) {
		packed = append(packed, pair[0]*pairBase+pair[len(pair)-1])
	}
	return setOf(packed)
}

func (k *key) unpack(value int64) []int64 {
	if k.width == 1 {
		return []int64{value}
	}
	return []int64{value / pairBase, value % pairBase}
}

// newKey lists what fits a question under each reading, and how soon each start is won.
func newKey(m *meter.Meter, task *rules.Task, q Question) (*key, error) {
	k := &key{Question: q, width: len(q.Targets), window: 1 << 62, plies: map[int64]int{}}
	k.game = task.Game(k.narrowed(task))
	k.solver = solve.New(m, k.game)
	var err error
	k.fits, err = k.list(q.Where)
	if err != nil {
		return nil, err
	}
	k.readings = []values{k.fits}
	others := slices.Clone(q.Maybe)
	if k.isBlunder() && k.game.Lose != nil {
		others = append(others, rules.Reading{Where: q.Where.AfterAnyMove()})
	}
	for _, reading := range others {
		fits, err := k.list(reading.Where)
		if err != nil {
			return nil, err
		}
		k.readings = append(k.readings, fits)
	}
	if !solve.AsksForStart(k.game, q.Question) {
		return k, nil
	}
	err = k.rankStarts()
	if k.isBlunder() {
		// A program that labels positions leaves out those where the first player had a win.
		k.readings = append(k.readings, k.fits.where(func(n int64) bool { return k.plies[n] != 1 }))
	}
	return k, err
}

// narrowed returns the question with its one long range cut off well past the answer.
func (k *key) narrowed(task *rules.Task) *rules.Question {
	const room = 3000
	q := *k.Question.Question
	game := task.Game(&q)
	open := solve.OpenUnknowns(game)
	if len(open) != 1 {
		return &q
	}
	unknown := game.Setup.Unknowns[open[0]]
	end := unknown.Lo + room
	for _, run := range k.Answer.Fits.Runs {
		end = max(end, min(run.Lo, 1<<60)+room)
	}
	if unknown.Hi > end {
		unknown.Hi, k.isOpen = end, true
		q.Unknowns = append(slices.Clone(q.Unknowns), unknown)
	}
	if k.isOpen && solve.AsksForStart(game, &q) {
		k.window = end
	}
	return &q
}

// list returns the values of the question's targets where a condition holds.
func (k *key) list(c *rules.Condition) (values, error) {
	fits, err := k.solver.Fits(c)
	if err != nil {
		return nil, err
	}
	first := &rules.Question{Pick: rules.Least, N: maxListed, Targets: k.Targets}
	answer, err := solve.Pick(k.game, first, fits)
	return k.pack(answer.Form), err
}

// rankStarts fills starts and plies. It goes from the deepest win up, so the soonest is kept.
func (k *key) rankStarts() (err error) {
	k.starts, err = k.list(rules.Join(rules.Not, &rules.Condition{Kind: rules.Over}))
	if err != nil {
		return err
	}
	deepest := 4
	k.Where.Walk(func(c *rules.Condition) { deepest = max(deepest, int(min(2*c.By, maxPliesKnown))) })
	for plies := deepest; plies > 0; plies-- {
		won, err := k.list(rules.WinsBy(rules.Side(1-plies%2), int64(plies+1)/2))
		if err != nil {
			return err
		}
		for _, start := range won {
			k.plies[start] = plies
		}
	}
	return nil
}

func (k *key) isBlunder() bool {
	found := false
	k.Where.Walk(func(c *rules.Condition) { found = found || c.Blunder })
	return found
}

// fitPlies returns how soon the starts that fit are won, if that is the same for all, and else 0.
func (k *key) fitPlies() int {
	if len(k.fits) == 0 {
		return 0
	}
	plies := k.plies[k.fits[0]]
	if slices.ContainsFunc(k.fits, func(n int64) bool { return k.plies[n] != plies }) {
		return 0
	}
	return plies
}

// A grade says how well some printed values answer a question.
type grade int

const (
	wrong grade = iota

	// lucky values give the right answer, but some fit for no good reason, or are missed.
	lucky

	// loose values give the right answer, and differ from those that fit only at
	// an end of the range, or by starts that the same player wins sooner.
	loose

	// exact values are all that fit, or just the answer.
	exact
)

// grade grades some numbers as they are printed: as the answer itself, or as a list.
func (k *key) grade(numbers []int64) grade {
	printed := k.pack(numbers)
	isAnswer := slices.Equal(numbers, k.Answer.Form) || k.width == 1 && slices.Equal(printed, setOf(k.Answer.Form))
	isRunTogether := len(numbers) == 1 && number(numbers[0]) == wording.Numbers(k.Answer.Form, "")
	if isAnswer || isRunTogether {
		return exact
	}
	return k.gradeList(printed)
}

// gradeList grades values that are meant to be all that fit.
func (k *key) gradeList(printed values) grade {
	printed = printed.upTo(k.window)
	best := wrong
	for _, fits := range k.readings {
		switch {
		case !k.picksAlike(printed, k.fits):
		case slices.Equal(printed, fits):
			return exact
		case k.isOpen && len(printed) > 0 && slices.Equal(printed, fits.upTo(printed[len(printed)-1])):
			return exact
		case k.differsLoosely(printed, fits):
			best = loose
		default:
			best = max(best, lucky)
		}
	}
	return best
}

// picksAlike reports whether a learner who picks the answer by eye from one list gets that of another.
func (k *key) picksAlike(printed, fits values) bool {
	count := min(int(min(k.N, maxListed)), len(fits))
	switch {
	case len(printed) == 0 || len(fits) == 0 || len(k.Then) > 0:
	case k.Pick == rules.Any:
		return len(printed) >= count && len(printed.minus(fits)) == 0
	case k.Pick == rules.Least && int64(count) == k.N:
		return len(printed) >= count && slices.Equal(printed[:count], fits[:count])
	case k.Pick == rules.Greatest && int64(count) == k.N:
		return len(printed) >= count && slices.Equal(printed[len(printed)-count:], fits[len(fits)-count:])
	case k.Pick == rules.Extremes:
		return printed[0] == fits[0] && printed[len(printed)-1] == fits[len(fits)-1]
	}
	return slices.Equal(printed, fits)
}

// differsLoosely reports whether a list misses values only at its ends, and adds only starts that are
// out of range or won sooner.
func (k *key) differsLoosely(printed, fits values) bool {
	first, last := printed[0], printed[len(printed)-1]
	for _, missed := range fits.minus(printed) {
		if first < missed && missed < last {
			return false
		}
	}
	for _, extra := range printed.minus(fits) {
		if k.starts.has(extra) && !k.isWonSooner(extra) {
			return false
		}
	}
	return true
}

// isWonSooner reports whether the winner of the starts that fit wins this one in fewer moves.
func (k *key) isWonSooner(start int64) bool {
	plies, wanted := k.plies[start], k.fitPlies()
	return plies > 0 && plies < wanted && plies%2 == wanted%2
}

// isClass reports whether some starts are those that a true label would mark: of
// the starts tried that are won equally soon, they are all or none.
func (k *key) isClass(class, tried values) bool {
	marked := map[int]bool{}
	for _, start := range tried {
		plies := k.plies[start]
		was, seen := marked[plies]
		if plies > 0 && seen && was != class.has(start) {
			return false
		}
		marked[plies] = class.has(start)
	}
	return k.starts != nil
}

// deemed returns the key that the question would have with the usual counting of moves.
func (k *key) deemed(m *meter.Meter, task *rules.Task) (*key, error) {
	q := *k.Question.Question
	q.Counting = rules.Deemed
	answer, err := solve.New(m, task.Game(&q)).Answer(&q)
	if err != nil {
		return nil, err
	}
	return newKey(m, task, Question{&q, k.Label, answer})
}
