package propose

import (
	"slices"

	"github.com/strateg/strateg/internal/fault"
)

// A piece is a word, a mark of punctuation, or a fragment made of smaller pieces.
type piece struct {
	kind    kind
	word    string  // of a single word or mark, in lower case
	numbers []int64 // all that stand in it, in order
	letter  byte    // the Latin capital of an unknown such as S, or 0
	person  int     // 1 or 2 for the names of the cast, in the order of their first mention; else 0
	capital bool    // the word begins with a capital letter
	span    fault.Span
	parts   run
}

// is reports whether the piece has one of the kinds. A nil piece has none.
func (p *piece) is(kinds ...kind) bool { return p != nil && slices.Contains(kinds, p.kind) }

// number returns the piece's first number, or 0.
func (p *piece) number() int64 {
	if p == nil || len(p.numbers) == 0 {
		return 0
	}
	return p.numbers[0]
}

// lastNumber returns the piece's last number, or 0.
func (p *piece) lastNumber() int64 {
	if p == nil || len(p.numbers) == 0 {
		return 0
	}
	return p.numbers[len(p.numbers)-1]
}

// isNeutral reports whether the piece is a word that can stand anywhere in a phrase
// without changing what the phrase says.
func (p *piece) isNeutral() bool { return p.is(plain, unknown, thing, heap) }

// A run is consecutive pieces, such as a sentence or a clause.
type run []*piece

// at returns the piece with an index, or nil if there is none.
func (r run) at(i int) *piece {
	if i < 0 || i >= len(r) {
		return nil
	}
	return r[i]
}

// index returns the index of the first piece of one of the kinds, or -1.
func (r run) index(kinds ...kind) int {
	return slices.IndexFunc(r, func(p *piece) bool { return p.is(kinds...) })
}

func (r run) has(kinds ...kind) bool { return r.index(kinds...) >= 0 }

// first returns the first piece of one of the kinds, or nil.
func (r run) first(kinds ...kind) *piece { return r.at(r.index(kinds...)) }

// last returns the last piece of one of the kinds, or nil.
func (r run) last(kinds ...kind) *piece {
	found := r.all(kinds...)
	return found.at(len(found) - 1)
}

// all returns the pieces of the kinds.
func (r run) all(kinds ...kind) run {
	var found run
	for _, p := range r {
		if p.is(kinds...) {
			found = append(found, p)
		}
	}
	return found
}

// deep returns the pieces with all their parts, and the parts of those.
func (r run) deep() run {
	var found run
	for _, p := range r {
		found = append(found, p)
		found = append(found, p.parts.deep()...)
	}
	return found
}

// says reports whether one of the words stands in the run, at any depth. A word that
// ends in a star is a stem.
func (r run) says(words ...string) bool {
	for _, p := range r.deep() {
		if slices.ContainsFunc(words, func(word string) bool { return spells(p.word, word) }) {
			return true
		}
	}
	return false
}

// around returns the longest stretch around index i that has no piece of the kinds.
func (r run) around(i int, borders ...kind) run {
	from, to := i, i+1
	for from > 0 && !r[from-1].is(borders...) {
		from--
	}
	for to < len(r) && !r[to].is(borders...) {
		to++
	}
	return r[from:to]
}

// clause returns the stretch between the commas, or stronger marks, around index i.
func (r run) clause(i int) run { return r.around(i, comma, semi, stop, line, item, open, closing) }

// before returns the nearest piece before index i that is neither neutral nor of the
// kinds to pass, or nil.
func (r run) before(i int, pass ...kind) *piece { return r.nearest(i, -1, pass) }

// after is like before, in the other direction.
func (r run) after(i int, pass ...kind) *piece { return r.nearest(i, 1, pass) }

func (r run) nearest(i, step int, pass []kind) *piece {
	for i += step; r.at(i) != nil; i += step {
		if !r[i].isNeutral() && !r[i].is(pass...) {
			return r[i]
		}
	}
	return nil
}

// span returns the text that the run covers.
func (r run) span() fault.Span {
	var span fault.Span
	for _, p := range r {
		if !p.is(punctuation...) {
			span = span.Join(p.span)
		}
	}
	return span
}

func overlap(a, b fault.Span) bool { return a.Start < b.End && b.Start < a.End }
