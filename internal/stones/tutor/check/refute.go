package check

import (
	"slices"

	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A Flaw is what is wrong with an answer.
type Flaw int

// The flaws. The first three are about one value.
const (
	Unfit        Flaw = iota // it does not meet the condition
	Outside                  // the task does not consider its start
	Missed                   // it fits and is left out; of a total, it may have been
	Repeated                 // a value stands twice
	Disordered               // the values are right, and their order is not
	Miscounted               // there are too many numbers or too few
	RunTogether              // the digits are right, with no spaces between the numbers
	WrongTotal               // a count, sum or product, with no value to show for it
	WrongVerdict             // about a given start
)

// A Refutation shows that an answer is wrong.
type Refutation struct {
	Flaw    Flaw
	Value   []int64  // the value or pair that it is about, if any
	Start   []int64  // the values of the game's unknowns for it; nil if no start has it
	Reasons []Reason // why the start fits, or does not

	key    *Key // of the question, or of the part of it that is answered wrongly
	given  []int64
	origin rules.Position // where the lines of play start
}

// Origin returns the position from which the lines of play start.
func (r *Refutation) Origin() rules.Position { return r.origin }

func (k *Key) refute(given []int64, mistakes []Mistake) *Refutation {
	if k.Question.AsksWhoWins() {
		return k.refuteVerdict(given)
	}
	if len(k.Question.Then) > 0 && k.Answer.Count > 0 {
		return k.refuteParts(given)
	}
	isFittingValue := len(given) == len(k.targets) && k.fittingStart(given) != nil
	if slices.Equal(given, k.Question.Else) && !k.isTotal() && !isFittingValue {
		given = nil // it says that nothing fits
	}
	r := k.findFlaw(given, mistakes)
	r.key = k
	r.given = given
	if r.Start != nil && r.Flaw != Outside {
		r.origin, _ = k.game.Place(r.Start...) // without it there are no reasons
		r.Reasons = k.reasons(r.Start)
	}
	return r
}

// refuteParts refutes the first wrong part of an answer with several picks. The
// later parts take as many numbers as they should, and the first takes the rest.
func (k *Key) refuteParts(given []int64) *Refutation {
	parts := k.parts()
	rest := given
	length := len(given) - (len(k.Answer.Form) - len(parts[0].Answer.Form))
	for i, part := range parts {
		if i > 0 {
			length = len(part.Answer.Form)
		}
		if length <= 0 {
			break
		}
		if !part.Accepts(rest[:length]) {
			return part.refute(rest[:length], nil)
		}
		rest = rest[length:]
	}
	return &Refutation{Flaw: Miscounted, key: k, given: given}
}

func (k *Key) findFlaw(given []int64, mistakes []Mistake) *Refutation {
	form := k.Answer.Form
	switch {
	case len(given) == 1 && len(form) > 1 && digits(given) == digits(form):
		return &Refutation{Flaw: RunTogether}
	case k.isTotal() && len(given) > 1, !k.isTotal() && len(given)%len(k.targets) != 0:
		return &Refutation{Flaw: Miscounted}
	case k.isTotal():
		return k.refuteTotal(given, mistakes)
	case k.acceptsReordered(given):
		return &Refutation{Flaw: Disordered}
	}
	values := k.values(given)
	present := map[pair]bool{}
	for _, value := range values {
		present[pairOf(value)] = true
		if k.fittingStart(value) == nil {
			return k.about(value)
		}
	}
	for _, value := range k.values(k.Answer.Form) {
		hasEnough := k.Question.Pick == rules.Any && len(present)*len(value) >= len(form)
		if !present[pairOf(value)] && !hasEnough {
			return k.about(value)
		}
	}
	if value, found := repeated(values); found {
		return &Refutation{Flaw: Repeated, Value: value}
	}
	return &Refutation{Flaw: Miscounted}
}

// about returns the refutation that shows a value to fit, or not to.
func (k *Key) about(value []int64) *Refutation {
	if start := k.fittingStart(value); start != nil {
		return &Refutation{Flaw: Missed, Value: value, Start: start}
	}
	r := &Refutation{Flaw: Unfit, Value: value, Start: k.someStart(value)}
	if r.Start != nil && !k.considers(r.Start) {
		r.Flaw = Outside
	}
	return r
}

// refuteTotal looks for the value that a wrong total lacks or has too many: one
// that the likeliest misreading takes otherwise, or that makes up the difference,
// or else one at the edge of those that fit.
func (k *Key) refuteTotal(given []int64, mistakes []Mistake) *Refutation {
	if len(mistakes) > 0 && mistakes[0].misread != nil {
		misread := mistakes[0].misread
		for _, keys := range [][2]*Key{{misread, k}, {k, misread}} {
			some, _ := keys[0].Answer.Values()
			for _, open := range some {
				value := keys[0].valueOf(solve.Unknowns(keys[0].game, open))
				if keys[1].fittingStart(value) == nil {
					return k.about(value)
				}
			}
		}
	}
	runs := k.Answer.Fits.Runs
	if len(runs) == 0 {
		return &Refutation{Flaw: WrongTotal}
	}
	short := len(given) == 0 || given[0] < k.Answer.Form[0]
	if k.Question.Pick == rules.Sum && len(given) == 1 {
		difference := k.Answer.Form[0] - given[0]
		r := k.about([]int64{max(difference, -difference)})
		if r.Flaw != Outside && r.Start != nil && short == (r.Flaw == Missed) {
			return r
		}
	}
	edges := []int64{runs[0].Lo}
	if !short {
		edges = []int64{runs[0].Lo - 1, runs[0].Hi + 1}
	}
	for _, edge := range edges {
		open := []int64{runs[0].Head, edge}[2-len(k.Answer.Fits.Open):]
		if start := solve.Unknowns(k.game, open); k.considers(start) && k.valueOf(start) != nil {
			return k.about(k.valueOf(start))
		}
	}
	return &Refutation{Flaw: WrongTotal}
}

func digits(numbers []int64) string { return wording.Numbers(numbers, "") }
