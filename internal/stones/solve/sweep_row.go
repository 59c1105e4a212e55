package solve

import (
	"runtime/debug"
	"slices"
	"sort"
	"unsafe"

	"github.com/strateg/strateg/internal/expr"
)

// A link is a move from the row in hand: the inner heap goes by a formula into a row.
type link[S score] struct {
	formula
	move  int
	to    *row[S]
	legal bool // throughout the stretch in hand
}

// A formula is (factor × heap + offset) // divisor.
type formula struct{ factor, offset, divisor int64 }

// of returns the inner heap's size after the move.
func (f formula) of(heap int64) int64 {
	if f.divisor == 1 {
		return f.factor*heap + f.offset
	}
	size, _ := expr.FloorDiv(f.factor*heap+f.offset, f.divisor)
	return size
}

// isShift reports whether the formula only adds a constant.
func (f formula) isShift() bool { return f.factor == 1 && f.divisor == 1 }

// shortStretch is how many cells are quicker to solve one by one than to reason about.
const shortStretch = 16

func bytesOf[S score]() int64 { return int64(unsafe.Sizeof(S(0))) }

// release returns a dropped table to the system, so that two never add up.
func release() { debug.FreeOSMemory() }

// formula writes e, in the row in hand, as a formula of the inner heap.
func (t *sweep[S]) formula(e *expr.Expr) (f formula, ok bool) {
	switch e.Op {
	case expr.Number:
		f = formula{0, e.Value, 1}
	case expr.Name:
		slot := slices.Index(t.s.game.Names, e.Name)
		f = formula{0, t.p[slot], 1} // constant along a row
		if slot == t.inner {
			f = formula{1, 0, 1}
		}
	case expr.Add, expr.Sub, expr.Mul, expr.Div:
		a, okA := t.formula(e.Args[0])
		b, okB := t.formula(e.Args[1])
		if okA && okB {
			f = combine(e.Op, a, b)
		}
	}
	return f, f.isUsable()
}

// combine returns the formula of a op b, or the zero formula if there is none.
func combine(op expr.Op, a, b formula) formula {
	hasConstant := a.factor == 0 || b.factor == 0
	switch {
	case a.divisor != 1 || b.divisor != 1: // rounding can only come last
	case op == expr.Add:
		return formula{a.factor + b.factor, a.offset + b.offset, 1}
	case op == expr.Sub:
		return formula{a.factor - b.factor, a.offset - b.offset, 1}
	case op == expr.Mul && hasConstant:
		return formula{a.factor*b.offset + b.factor*a.offset, a.offset * b.offset, 1}
	case op == expr.Div && b.factor == 0:
		return formula{a.factor, a.offset, b.offset}
	}
	return formula{}
}

// isUsable reports whether the formula keeps the order of heaps, and is too small to overflow.
func (f formula) isUsable() bool {
	const limit = 1 << 30
	keepsOrder := f.divisor > 0 && f.factor >= 0
	isSmall := f.factor < limit && -limit < f.offset && f.offset < limit
	return keepsOrder && isSmall
}

// fill solves a row, once the rows that it leads to are solved.
func (t *sweep[S]) fill(r *row[S]) error {
	t.links = t.links[:0]
	for move := range t.moves {
		to, _ := t.follow(r, move) // order has done this before, without error
		if to == nil {
			continue
		}
		f, ok := t.formula(t.moves[move].inner)
		if !ok || r.hi >= 1<<32 {
			return errNoRows
		}
		t.links = append(t.links, link[S]{formula: f, move: move, to: to})
	}
	t.s.report()
	if t.s.err != nil {
		return t.s.err
	}
	return t.fillStretch(r, r.lo, r.hi)
}

// fillStretch solves part of a row, once the part that play goes towards is
// solved. It halves the stretch until the same moves are legal throughout.
func (t *sweep[S]) fillStretch(r *row[S], lo, hi int64) error {
	if hi-lo < shortStretch {
		return t.fillCells(r, lo, hi)
	}
	regions := t.s.onRegions()
	t.at[t.inner] = expr.Between(lo, hi)
	uniform := regions.end(t.at).Truth() == expr.No
	for i := 0; i < len(t.links) && uniform; i++ {
		l := &t.links[i]
		legal := regions.moves[l.move].legal(t.at).Truth()
		l.legal = legal == expr.Yes
		// Within the row, a move must go somewhere else, and a shift must stay inside.
		stays := l.to == r && (l.of(lo) == lo || l.of(hi) == hi)
		leaves := l.to == r && l.isShift() && !l.landsIn(r, lo, hi)
		isSound := l.legal && !stays
		uniform = legal == expr.No || isSound && !leaves
		if isSound && leaves {
			// Peel off the cells whose shift leaves, rather than halve.
			if t.growing && lo <= r.hi-l.offset {
				return t.fillBoth(r, lo, r.hi-l.offset, hi)
			} else if !t.growing && hi >= r.lo-l.offset {
				return t.fillBoth(r, lo, r.lo-l.offset-1, hi)
			}
			uniform = true
		}
	}
	canMove := slices.ContainsFunc(t.links, func(l link[S]) bool { return l.legal })
	if uniform && !canMove && t.s.game.Task.StuckDraws {
		return errNoRows // a row cannot hold a draw
	}
	if !uniform {
		return t.fillBoth(r, lo, lo+(hi-lo)/2, hi)
	}
	t.fillUniform(r, lo, hi)
	return t.s.err
}

// landsIn reports whether the formula takes every heap from lo to hi to a cell of the row.
func (l *link[S]) landsIn(r *row[S], lo, hi int64) bool { return r.lo <= l.of(lo) && l.of(hi) <= r.hi }

// fillBoth solves the stretches from lo to middle and from there to hi.
func (t *sweep[S]) fillBoth(r *row[S], lo, middle, hi int64) error {
	parts := [2][2]int64{{lo, middle}, {middle + 1, hi}}
	if t.growing {
		parts[0], parts[1] = parts[1], parts[0]
	}
	if err := t.fillStretch(r, parts[0][0], parts[0][1]); err != nil {
		return err
	}
	return t.fillStretch(r, parts[1][0], parts[1][1])
}

// fillCells solves a stretch one position at a time.
func (t *sweep[S]) fillCells(r *row[S], lo, hi int64) error {
	for i := range hi - lo + 1 {
		heap := lo + i
		if t.growing {
			heap = hi - i
		}
		t.p[t.inner] = heap
		if v, ended := t.s.ended(&t.p); ended {
			r.scores[heap-r.lo] = t.final(v)
			continue
		}
		least := t.top
		moved := false
		for _, l := range t.links {
			if legal := t.moves[l.move].legal; legal != nil {
				if holds, err := legal(t.p[:]); err != nil {
					return errNoRows
				} else if holds == 0 {
					continue
				}
			}
			if l.to == r && l.of(heap) == heap {
				return errNoRows
			}
			least = min(least, t.score(l.to, l.of(heap)))
			moved = true
		}
		if !moved && t.s.game.Task.StuckDraws {
			return errNoRows // a row cannot hold a draw
		}
		r.scores[heap-r.lo] = before(least)
	}
	t.s.spend((hi - lo + 1) * int64(len(t.links)) / 2)
	return t.s.err
}

// final returns the score of an ended game.
func (t *sweep[S]) final(v Value) S {
	if v.Outcome == Win {
		return t.top - S(v.Moves)
	}
	return -t.top
}

// score returns the score at a size of the inner heap. Outside the row, the game has ended.
func (t *sweep[S]) score(r *row[S], heap int64) S {
	switch {
	case r.holds(heap):
		return r.scores[heap-r.lo]
	case t.s.game.Lose == nil:
		return -t.top
	}
	t.beyond = r.key
	t.beyond[t.inner] = heap
	v, _ := t.s.ended(&t.beyond)
	return t.final(v)
}

// fillUniform solves a stretch where the game has not ended, the same moves are
// legal throughout, and each shift within the row leaves it everywhere or nowhere.
func (t *sweep[S]) fillUniform(r *row[S], lo, hi int64) {
	lo, hi = t.fillWinsAtOnce(r, lo, hi)
	var shifts []int
	isNear := func(l *link[S]) bool { return l.to == r && l.isShift() && l.landsIn(r, lo, hi) }
	for i := range t.links {
		if l := &t.links[i]; l.legal && isNear(l) {
			shifts = append(shifts, int(l.offset))
		}
	}
	// Go by blocks that every other move leaves, so that those moves read only finished cells.
	for from, to := lo, hi; from <= to; {
		first, last := from, to
		for i := range t.links {
			switch l := &t.links[i]; {
			case !l.legal || l.to != r || l.isShift():
			case t.growing:
				first = l.firstAbove(last, first, last)
			default:
				last = l.firstAbove(first-1, first, last) - 1
			}
		}
		repeat(r.scores[first-r.lo:last-r.lo+1], t.top)
		for i := range t.links {
			if l := &t.links[i]; l.legal && !isNear(l) {
				t.pull(r, l, first, last)
			}
		}
		if t.growing {
			settleDown(r.scores, int(first-r.lo), int(last-r.lo), shifts)
			to = first - 1
		} else {
			settleUp(r.scores, int(first-r.lo), int(last-r.lo), shifts)
			from = last + 1
		}
	}
}

// fillWinsAtOnce fills the cells of a uniform stretch from which some move ends the
// game and wins, since nothing beats that. Formulas keep the order of heaps, so those
// cells lie at its two ends. It returns what is left between them, which may be empty.
func (t *sweep[S]) fillWinsAtOnce(r *row[S], lo, hi int64) (first, last int64) {
	first, last = lo, hi
	if t.s.game.Lose != nil {
		return first, last // the move may lose instead
	}
	for i := range t.links {
		if l := &t.links[i]; l.legal {
			first = l.firstAbove(l.to.lo-1, first, last)
			last = l.firstAbove(l.to.hi, first, last) - 1
		}
	}
	win := before(-t.top)
	repeat(r.scores[lo-r.lo:first-r.lo], win)
	repeat(r.scores[last+1-r.lo:hi+1-r.lo], win)
	return first, last
}

// firstAbove returns the least heap from lo to hi that goes above limit, or hi + 1.
func (f formula) firstAbove(limit, lo, hi int64) int64 {
	switch { // the usual cases need no search
	case lo > hi || f.of(lo) > limit:
		return lo
	case f.of(hi) <= limit:
		return hi + 1
	}
	return lo + int64(sort.Search(int(hi-lo+1), func(i int) bool { return f.of(lo+int64(i)) > limit }))
}

// pull lowers each cell of a block to the score that a move leads to.
func (t *sweep[S]) pull(r *row[S], l *link[S], lo, hi int64) {
	first := l.firstAbove(l.to.lo-1, lo, hi)
	end := l.firstAbove(l.to.hi, first, hi)
	for _, ending := range [2][2]int64{{lo, first}, {end, hi + 1}} {
		cells := r.scores[ending[0]-r.lo : ending[1]-r.lo]
		for i := range cells {
			cells[i] = min(cells[i], t.score(l.to, l.of(ending[0]+int64(i))))
		}
	}
	if first == end {
		return
	}
	cells := r.scores[first-r.lo : end-r.lo]
	if l.divisor == 1 {
		lower(cells, l.to.scores[l.of(first)-l.to.lo:], int(l.factor))
		return
	}
	for i := range cells {
		cells[i] = min(cells[i], l.to.scores[l.of(first+int64(i))-l.to.lo])
	}
}
