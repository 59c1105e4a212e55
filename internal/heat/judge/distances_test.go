package judge

import (
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/need"
)

// A player is a bot of episode 2 written as a plain procedure, with one flaw or none.
type player struct {
	flaw     string
	size, at [2]int
	jumps    int
	send     func(heat.Point) heat.Hint
}

// written turns a procedure into a fake, which quits when the procedure returns.
func written(t *testing.T, style func(*player), flaw string) fake {
	return func(s heat.Setup) func(heat.Hint) heat.Point {
		var heard heat.Hint
		next, stop := iter.Pull(func(yield func(heat.Point) bool) {
			defer func() {
				if cause := recover(); cause != nil && cause != gone {
					panic(cause)
				}
			}()
			p := &player{flaw: flaw, size: [2]int{s.Size.W, s.Size.H}, at: [2]int{s.Start.X, s.Start.Y}}
			p.send = func(to heat.Point) heat.Hint {
				if !yield(to) {
					panic(gone) // the game is over
				}
				return heard
			}
			style(p)
		})
		t.Cleanup(stop)
		return func(hint heat.Hint) heat.Point {
			heard = hint
			jump, playing := next()
			if !playing {
				return gone
			}
			return jump
		}
	}
}

// jump goes to a window and returns the answer. The flaws that waste jumps do so here.
func (p *player) jump(to [2]int) heat.Hint {
	p.jumps++
	here := heat.Point{X: p.at[0], Y: p.at[1]}
	if p.flaw == "rests" && p.jumps > 1 {
		p.send(here)
	}
	answer := p.send(heat.Point{X: to[0], Y: to[1]})
	if p.flaw == "asks-again" {
		p.send(here)
		p.send(heat.Point{X: to[0], Y: to[1]})
	}
	p.at = to
	return answer
}

// stay lands on the answer, and stands there if it is wrong.
func (p *player) stay(at [2]int) {
	for {
		p.jump(at)
	}
}

// aim returns twice the place where the bot wants to cut a range.
func (p *player) aim(low, high int) int {
	if p.flaw == "quarters" {
		return 2*low + 1 + (high-low)/4*2
	}
	return low + high
}

// mirror returns the place whose cut is at the aim, or else a step that makes room for it.
func (p *player) mirror(a, low, high int) int {
	old := p.at[a]
	to := p.aim(low, high) - old
	switch {
	case p.flaw == "stops-at-wall" && to != old:
		to = min(max(to, 0), p.size[a]-1)
	case p.flaw == "jumps-to-middle" && (low+high)/2 != old:
		to = (low + high) / 2
	case to == old && p.flaw != "stands-in-middle":
		to = old + 1
	case to < 0:
		to = (2*low + high) / 3
	case to >= p.size[a]:
		to = (low + 2*high + 2) / 3
	}
	return to
}

// narrow jumps along one axis, and returns the range that the answer leaves.
func (p *player) narrow(a, to, low, high int) (int, int) {
	old, window := p.at[a], p.at
	window[a] = to
	answer := p.jump(window)
	if answer == heat.Same {
		switch {
		case p.flaw == "same-is-here", p.flaw == "same-is-here-on-y" && a == 1:
			return to, to
		case p.flaw == "same-is-nothing":
			return low, high
		case p.flaw != "same-is-colder":
			return (old + to) / 2, (old + to) / 2
		}
	}
	above := (answer == heat.Warmer) == (to > old)
	if p.flaw == "wrong-side-on-y" && a == 1 {
		above = !above
	}
	switch {
	case above && p.flaw == "one-too-far":
		return min(max(low, (old+to)/2+2), high), high
	case above:
		return min(max(low, (old+to)/2+1), high), high
	}
	return low, max(min(high, (old+to-1)/2), low)
}

// mirrors finds x and then y by mirror jumps, never visits the column, and quits after its answer.
func mirrors(p *player) {
	var found [2]int
	for a := range 2 {
		low, high := 0, p.size[a]-1
		for low < high {
			low, high = p.narrow(a, p.mirror(a, low, high), low, high)
		}
		found[a] = low
	}
	p.jump(found)
}

// visits finds y first, goes to that row, and then finds x.
func visits(p *player) {
	for _, a := range []int{1, 0} {
		low, high := 0, p.size[a]-1
		for low < high {
			low, high = p.narrow(a, p.mirror(a, low, high), low, high)
		}
		if window := p.at; window[a] != low {
			window[a] = low
			p.jump(window)
		}
	}
	p.stay(p.at)
}

// alternates always cuts the longer side of a box.
func alternates(p *player) {
	low, high := [2]int{}, [2]int{p.size[0] - 1, p.size[1] - 1}
	for low != high {
		a := 0
		if high[1]-low[1] > high[0]-low[0] {
			a = 1
		}
		low[a], high[a] = p.narrow(a, p.mirror(a, low[a], high[a]), low[a], high[a])
	}
	p.stay(low)
}

// filters keeps a list of windows, and jumps in any direction, to the best of a grid of places.
func filters(p *player) {
	if p.size[0]*p.size[1] > 100 { // too slow for the probes
		alternates(p)
	}
	point := func(at [2]int) heat.Point { return heat.Point{X: at[0], Y: at[1]} }
	left := slices.Collect(heat.Setup{Size: heat.Size{W: p.size[0], H: p.size[1]}, Start: point(p.at)}.Begin().Region.All())
	for len(left) > 1 {
		from, best, bestMiss := point(p.at), p.at, len(left)*9
		for x := range p.size[0] {
			for y := range p.size[1] {
				parts := map[heat.Hint]int{}
				for _, window := range left {
					parts[heat.Warmth(from, heat.Point{X: x, Y: y}, window)]++
				}
				miss := max(parts[heat.Warmer], parts[heat.Colder], parts[heat.Same])
				if p.flaw == "quarters" && miss < len(left) {
					miss = abs(len(left)*7/8 - miss)
				}
				if miss < bestMiss {
					best, bestMiss = [2]int{x, y}, miss
				}
			}
		}
		answer := p.jump(best)
		if answer == heat.Same && p.flaw == "same-is-colder" {
			answer = heat.Colder
		}
		if answer == heat.Same && p.flaw == "same-is-nothing" {
			continue
		}
		left = slices.DeleteFunc(left, func(w heat.Point) bool { return w == point(best) || heat.Warmth(from, point(best), w) != answer })
	}
	if len(left) == 1 {
		p.stay([2]int{left[0].X, left[0].Y})
	}
}

var flawsOfEpisode2 = map[string]Mistake{
	"same-is-here": IgnoresSame, "same-is-here-on-y": IgnoresSame, "same-is-colder": IgnoresSame, "same-is-nothing": IgnoresSame,
	"rests": WastedJump, "asks-again": WastedJump, "stands-in-middle": WastedJump,
	"wrong-side-on-y": SearchesRuledOut, "one-too-far": SearchesRuledOut,
	"quarters": UnevenCut,
}

// tightest returns a round with the fewest jumps in which a bot finds every bomb that is tried.
func tightest(t *testing.T, bot fake, w, h, x, y int) []Round {
	report := run(t, bot.judge(), round(2, w, h, x, y, 100))
	if report.Failure != nil {
		t.Fatalf("the correct twin fails: %+v", report.Failure)
	}
	return round(2, w, h, x, y, report.Scores[0].Worst)
}

func TestTheCauseIsNamedInEveryStyleOfSearch(t *testing.T) {
	buildings := [][4]int{{15, 15, 7, 7}}
	if need.Required() {
		buildings = append(buildings, [][4]int{{24, 24, 22, 13}, {5, 16, 1, 5}, {18, 32, 17, 31}, {31, 9, 0, 0}}...)
	}
	for name, style := range map[string]func(*player){"mirrors": mirrors, "visits": visits, "alternates": alternates, "filters": filters} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			buildings := buildings
			if name == "filters" { // slow, and with no ranges to get wrong
				buildings = [][4]int{{9, 8, 2, 3}}
			}
			var tight [][]Round
			for _, b := range buildings {
				tight = append(tight, tightest(t, written(t, style, ""), b[0], b[1], b[2], b[3]))
			}
			for flaw, want := range flawsOfEpisode2 {
				if name == "filters" && !strings.Contains("same-is-colder same-is-nothing rests asks-again quarters", flaw) {
					continue
				}
				caught := false
				for _, rounds := range tight {
					b := rounds[0].Setup
					loss := run(t, written(t, style, flaw).judge(), rounds).Failure
					if loss == nil {
						continue // the flaw does not show on every building
					}
					caught = true
					if loss.Mistake != want {
						t.Errorf("%s %v: got %s, %+v in %v", flaw, b, loss.Mistake, loss.Finding, loss.Game.Transcript)
					}
					if shown := loss.Shown(); shown.Finding == nil || shown.Slip.Jump != shown.Finding.Jump {
						t.Errorf("%s %v: no jump is blamed in %+v", flaw, b, shown)
					}
				}
				if !caught {
					t.Errorf("%s always passes", flaw)
				}
			}
		})
	}
}

func TestTheFirstWrongJumpIsBlamed(t *testing.T) {
	for _, c := range []struct {
		flaw      string
		start     heat.Point
		bomb      heat.Point
		jump, cut int
		reason    Reason
	}{
		{"same-is-here", heat.Point{X: 6, Y: 2}, heat.Point{X: 9, Y: 20}, 2, 1, MisreadsHint},
		{"same-is-here-on-y", heat.Point{X: 6, Y: 2}, heat.Point{X: 9, Y: 15}, 3, 2, MisreadsHint},
		{"wrong-side-on-y", heat.Point{X: 6, Y: 2}, heat.Point{X: 9, Y: 20}, 3, 2, MisreadsHint},
		{"stands-in-middle", heat.Point{X: 9, Y: 2}, heat.Point{X: 3, Y: 20}, 1, 1, StandsStill},
		{"rests", heat.Point{X: 6, Y: 2}, heat.Point{X: 3, Y: 20}, 2, 2, StandsStill},
		{"one-too-far", heat.Point{X: 6, Y: 2}, heat.Point{X: 10, Y: 0}, 2, 1, DropsBomb},
		{"quarters", heat.Point{X: 6, Y: 2}, heat.Point{X: 18, Y: 30}, 1, 1, CutsUnevenly},
	} {
		jumps := 45
		if c.flaw == "rests" || c.flaw == "quarters" {
			jumps = 12
		}
		rounds := round(2, 19, 31, c.start.X, c.start.Y, jumps)
		rounds[0].Only, rounds[0].Bomb = true, &c.bomb
		loss := run(t, written(t, mirrors, c.flaw).judge(), rounds).Failure
		if loss == nil || loss.Finding == nil {
			t.Errorf("%s: got %+v", c.flaw, loss)
			continue
		}
		got := loss.Finding
		if got.Jump != c.jump || got.Cut != c.cut || got.Reason != c.reason {
			t.Errorf("%s: got %+v in %v", c.flaw, got, loss.Game.Turns)
		}
	}
}

func TestCommonSlipsFailAQuickRun(t *testing.T) {
	for flaw, want := range map[string]Mistake{"stops-at-wall": WastedJump, "jumps-to-middle": UnevenCut} {
		j := written(t, visits, flaw).judge()
		j.Quick = true
		loss := run(t, j, PublicRounds(2)[5:7]).Failure
		if loss == nil || loss.Mistake != want || want == WastedJump && !loss.Finding.Walled {
			t.Errorf("%s: got %+v", flaw, loss)
		}
	}
}
