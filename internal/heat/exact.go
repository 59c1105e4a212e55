package heat

import (
	"math/bits"
	"slices"

	"github.com/strateg/strateg/internal/meter"
)

// MaxExact is the most windows of a building that the exact search takes on.
const MaxExact = 256

// A set holds windows by their number, row by row.
type set struct{ a, b, c, d uint64 }

func (s set) and(t set) set { return set{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d} }

func (s set) count() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) + bits.OnesCount64(s.d)
}

func (s *set) add(i int) {
	words := [...]*uint64{&s.a, &s.b, &s.c, &s.d}
	*words[i/64] |= 1 << (i % 64)
}

func (s set) first() (i int) {
	for _, word := range [...]uint64{s.a, s.b, s.c, s.d} {
		i += bits.TrailingZeros64(word)
		if word != 0 {
			break
		}
	}
	return i
}

// A fork is the windows that answer a jump with each hint; the target is in none.
type fork struct{ warmer, colder, same set }

// of returns the parts into which the fork cuts some windows.
func (f *fork) of(left set) fork {
	return fork{left.and(f.warmer), left.and(f.colder), left.and(f.same)}
}

// A position is the windows left and the one where the searcher stands.
type position struct {
	left set
	at   int
}

// A finding is what has been proved about a position.
type finding struct {
	tooFew, enough uint8 // jumps; enough is 0 until a win is found
	jump           uint8 // wins within enough
}

// An exact is the full search of episode 2 on one small building.
//
// A position is won in k jumps if some jump, to any window at all, leaves a
// position won in k−1 after each hint. Only two things cut the search short,
// and neither loses a win: k windows can be visited in turn, and more than
// capacity(k) cannot be told apart.
type exact struct {
	size  Size
	forks [][]fork // by the window left and the window reached; rows are built on demand
	holds []int    // capacity by jumps
	known map[position]finding
	allowance
}

// newExact returns a search that gives up after so many positions.
func newExact(m *meter.Meter, size Size, positions int) *exact {
	e := &exact{
		size:      size,
		forks:     make([][]fork, size.Windows()),
		known:     map[position]finding{},
		allowance: allow(m, positions),
	}
	longest, straight := max(size.W, size.H), min(size.W, size.H) == 1
	for jumps := 0; jumps == 0 || e.holds[jumps-1] < MaxExact; jumps++ {
		e.holds = append(e.holds, capacity(jumps, longest, straight))
	}
	return e
}

func (e *exact) window(i int) Point { return Point{i % e.size.W, i / e.size.W} }
func (e *exact) number(p Point) int { return p.Y*e.size.W + p.X }

func (e *exact) capacity(jumps int) int { return e.holds[min(jumps, len(e.holds)-1)] }

func (e *exact) position(s Search) position {
	p := position{at: e.number(s.At)}
	for window := range s.Region.All() {
		p.left.add(e.number(window))
	}
	return p
}

// forksFrom returns the fork of a jump from one window to each.
func (e *exact) forksFrom(at int) []fork {
	if e.forks[at] != nil {
		return e.forks[at]
	}
	forks, from := make([]fork, len(e.forks)), e.window(at)
	for i := range forks {
		to, number := e.window(i), 0
		for y := range e.size.H {
			for x := range e.size.W {
				bomb := Point{x, y}
				now, before := to.Minus(bomb).norm(), from.Minus(bomb).norm()
				switch {
				case now == 0:
				case now < before:
					forks[i].warmer.add(number)
				case now > before:
					forks[i].colder.add(number)
				default:
					forks[i].same.add(number)
				}
				number++
			}
		}
	}
	e.forks[at] = forks
	return forks
}

// wins reports whether the bomb can be found for sure within a number of jumps.
// A false answer proves nothing once the search has given up.
func (e *exact) wins(p position, jumps int) bool {
	windows := p.left.count()
	if windows <= jumps || windows > e.capacity(jumps) {
		return windows <= jumps
	}
	found := e.known[p]
	if found.enough > 0 && int(found.enough) <= jumps {
		return true
	}
	if int(found.tooFew) >= jumps || !e.visit() {
		return false
	}
	to, won := e.winningJump(p, jumps)
	switch {
	case won:
		found.enough, found.jump = uint8(jumps), uint8(to)
	case jumps == 2 || e.gaveUp: // cheaper to redo than to keep; unproved
		return false
	default:
		found.tooFew = uint8(jumps)
	}
	e.known[p] = found
	return won
}

// winningJump tries the most even jumps first, and the largest part of each first.
func (e *exact) winningJump(p position, jumps int) (to int, won bool) {
	forks, limit := e.forksFrom(p.at), e.capacity(jumps-1)
	order := make([]uint16, 0, MaxExact) // the largest part in the high byte, the window in the low
	for to := range forks {
		parts := forks[to].of(p.left)
		largest := max(parts.warmer.count(), parts.colder.count(), parts.same.count())
		if largest <= limit {
			order = append(order, uint16(largest<<8|to))
		}
	}
	slices.Sort(order)
	for _, entry := range order {
		to := int(entry & 0xff)
		parts := forks[to].of(p.left)
		larger, smaller := parts.warmer, parts.colder
		if larger.count() < smaller.count() {
			larger, smaller = smaller, larger
		}
		wins := func(left set) bool { return e.wins(position{left, to}, jumps-1) }
		if wins(larger) && wins(smaller) && wins(parts.same) {
			return to, true
		}
	}
	return 0, false
}

// next returns the jump that wins found for a position, without searching, and
// the number of jumps within which it wins.
func (e *exact) next(p position) (to Point, jumps int) {
	found := e.known[p]
	if found.enough > 0 {
		return e.window(int(found.jump)), int(found.enough)
	}
	return e.window(p.left.first()), p.left.count()
}
