package proof

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// The names of the two heaps in the formulas of a Shortcut.
const (
	Smaller = "smaller"
	Larger  = "larger"
)

// A Shortcut is the pair of rules of thumb by which a game of two like heaps is
// solved on paper: which move is the strongest, and which the weakest.
//
// The strongest move decides whether a position is won at once. A position is
// critical, that is lost in one move, if the strongest move does not win, and yet
// wins for the opponent after the weakest. Neither rule is guessed: each move on
// each heap is tried against every position near the end, and a rule is kept only
// if it agrees with the game in all of them.
type Shortcut struct {
	Gauge *Gauge
	Least int64 // the rules hold where both heaps have at least so many

	Strongest  SidedMove
	EitherHeap bool       // it does as much on the other heap
	Reach      *expr.Expr // the gauge after it, over Smaller and Larger

	Weakest *SidedMove // nil if no one move is the weakest everywhere
	Next    *expr.Expr // Reach after the weakest move
	Line    *Line      // set if Next exceeds Reach by a constant

	// Critical holds the critical positions, the smaller heap first. Exceptions are
	// where the two rules misjudge that. In each of them some move makes the heaps
	// swap their roles.
	Critical, Exceptions []rules.Position

	// Won and Short are neighbours: the strongest move just wins, and just fails to.
	Won, Short rules.Position
	Samples    []rules.Position // a few critical positions that follow the rules
}

// A SidedMove is a line of the rules, made on the larger heap or on the smaller.
type SidedMove struct {
	Move     int
	Amount   int64
	OnLarger bool
}

// A Line is the critical positions where they are those with Reach from Lo to Hi,
// and the Exceptions besides.
type Line struct {
	Lo, Hi int64
	Gain   int64 // what the weakest move adds to Reach
}

// Holds returns the condition that a value of Reach lies on the line.
func (l *Line) Holds(reach *expr.Expr) *expr.Expr {
	if l.Lo == l.Hi {
		return expr.Apply(expr.Equal, reach, expr.Num(l.Lo))
	}
	from := expr.Apply(expr.GreaterEq, reach, expr.Num(l.Lo))
	return expr.Apply(expr.And, from, expr.Apply(expr.LessEq, reach, expr.Num(l.Hi)))
}

// Limits of the search for a shortcut.
const (
	maxSurveyed   = 60_000 // positions
	maxLeastHeap  = 6      // Shortcut.Least
	maxExceptions = 40
)

// A pair is a position of two heaps, the smaller first, and how it stands.
type pair struct {
	at            rules.Position
	won, critical bool
}

// findShortcut returns the shortcut of a game, or nil if it has none. Its examples
// lie near the given start.
func findShortcut(g *rules.Game, start []*expr.Expr) *Shortcut {
	gauge := GaugeOf(g)
	if gauge == nil || !hasLikeHeaps(g, gauge) {
		return nil
	}
	pairs := surveyPairs(g, gauge)
	var best *Shortcut
	for least := int64(1); least <= maxLeastHeap; least++ {
		pairs = slices.DeleteFunc(pairs, func(p pair) bool { return p.at[0] < least })
		s := &Shortcut{Gauge: gauge, Least: least}
		if !s.findStrongest(pairs) {
			continue
		}
		hasWeakest := s.findWeakest(pairs)
		s.findExamples(pairs, start)
		if hasWeakest {
			return s
		}
		if best == nil {
			best = s
		}
	}
	return best
}

// hasLikeHeaps reports whether the position is two heaps and nothing else, and the
// rules treat them alike.
func hasLikeHeaps(g *rules.Game, gauge *Gauge) bool {
	const heapsAndLoopSlot = 3
	if len(g.Setup.Heaps()) != 2 || len(g.Names) != heapsAndLoopSlot {
		return false
	}
	restricted := len(g.Task.Keep) > 0 || g.Task.AllowNegative
	if restricted || g.HasLoops || len(g.Transitions) > maxBranches {
		return false
	}
	for _, m := range g.Task.Moves {
		onAnyHeap := m.Change != rules.NoChange && m.On == "" && len(m.Sets) == 0
		if !onAnyHeap || m.If != nil || slices.ContainsFunc(g.Names, m.By.Uses) {
			return false
		}
	}
	of := gauge.Of
	symmetric := slices.Contains([]expr.Op{expr.Add, expr.Mul, expr.Max, expr.Min}, of.Op)
	if !symmetric || len(of.Args) != 2 || len(of.Names()) != 2 {
		return false
	}
	_, fixed := gauge.Bound.Constant()
	return fixed && of.Args[0].Op == expr.Name && of.Args[1].Op == expr.Name
}

// surveyPairs returns the open positions that may be won or lost in one move, or
// nil if they are too many. Where the gauge rises those are all the open ones. Where
// it falls, a row ends after a run of positions too far from the end to be either.
func surveyPairs(g *rules.Game, gauge *Gauge) (pairs []pair) {
	const farRun = 8
	ahead := &scout{game: g}
	for smaller := int64(1); ; smaller++ {
		near, far := false, 0
		for larger := smaller; far < farRun; larger++ {
			p := pair{at: rules.Position{smaller, larger}}
			ahead.plies[0] = p.at
			ending, err := g.Ended(&ahead.plies[0])
			if err != nil || len(pairs) > maxSurveyed || larger > maxSurveyed {
				return nil
			}
			if ending != rules.Open && gauge.Rises() {
				break
			}
			if ending != rules.Open {
				near = true
				continue
			}
			if !ahead.hasMove(0) {
				return nil
			}
			p.won = ahead.winsAtOnce(0)
			p.critical = !p.won && ahead.allMovesLetWin()
			pairs = append(pairs, p)
			if p.won || p.critical || gauge.Rises() {
				near, far = true, 0
			} else {
				far++
			}
		}
		if !near {
			return pairs
		}
	}
}

// A scout looks a few moves ahead. It is asked about thousands of positions, so it
// keeps one for each ply and allocates nothing.
type scout struct {
	game  *rules.Game
	plies [4]rules.Position // the position in question, and those after it
}

// anyMove reports whether some move from the position at a ply leads to one that passes a test.
func (s *scout) anyMove(ply int, test func() bool) bool {
	var cursor rules.Cursor
	for {
		more, _ := s.game.Next(&cursor, &s.plies[ply], &s.plies[ply+1]) // the solver reports any error
		if !more {
			return false
		}
		if test() {
			return true
		}
	}
}

// winsAtOnce reports whether some move from the position of a ply ends the game, or
// leaves the opponent to lose for want of a move.
func (s *scout) winsAtOnce(ply int) bool {
	return s.anyMove(ply, func() bool {
		ending, _ := s.game.Ended(&s.plies[ply+1])
		return ending == rules.Lost || s.game.NoMove() == rules.Stuck && !s.hasMove(ply+1)
	})
}

func (s *scout) hasMove(ply int) bool { return s.anyMove(ply, func() bool { return true }) }

// allMovesLetWin reports whether the opponent wins at once after every first move.
func (s *scout) allMovesLetWin() bool {
	return !s.anyMove(0, func() bool { return !s.winsAtOnce(1) })
}

// A sidedResult is a move, and the smaller and the larger heap after it.
type sidedResult struct {
	SidedMove
	smaller, larger *expr.Expr
}

// sidedResults returns every move on either heap.
func sidedResults(g *rules.Game) (results []sidedResult) {
	roles := map[string]*expr.Expr{g.Names[0]: expr.Var(Smaller), g.Names[1]: expr.Var(Larger)}
	for _, tr := range g.Transitions {
		after := [2]*expr.Expr{expr.Var(Smaller), expr.Var(Larger)}
		for _, set := range tr.Sets {
			after[slices.Index(g.Names, set.Name)] = set.Value.Substitute(roles)
		}
		move := SidedMove{Move: tr.Move, Amount: tr.Amount, OnLarger: tr.Heap == 1}
		results = append(results, sidedResult{move, after[0], after[1]})
	}
	return results
}

// withHeaps writes a formula of a Shortcut for the given smaller and larger heap.
func withHeaps(formula, smaller, larger *expr.Expr) *expr.Expr {
	return tidy(formula.Substitute(map[string]*expr.Expr{Smaller: smaller, Larger: larger}))
}

// ends returns a test of whether a formula for the gauge ends the game at a pair.
func (s *Shortcut) ends(formula *expr.Expr) func(pair) bool {
	compute := expr.Apply(s.Gauge.Op, formula, s.Gauge.Bound).Compile([]string{Smaller, Larger})
	heaps := make([]int64, 2)
	return func(p pair) bool {
		copy(heaps, p.at[:])
		holds, _ := compute(heaps)
		return holds != 0
	}
}

// findStrongest looks for one move that wins at once wherever any move does.
func (s *Shortcut) findStrongest(pairs []pair) bool {
	g := s.Gauge.game
	if len(borders(pairs)) == 0 {
		return false // no move stands out where it never matters
	}
	for _, result := range sidedResults(g) {
		reach := s.Gauge.Of.Substitute(map[string]*expr.Expr{g.Names[0]: result.smaller, g.Names[1]: result.larger})
		if reach.Op == expr.Max || reach.Op == expr.Min { // only the changed heap can end the game
			reach = result.smaller
			if result.OnLarger {
				reach = result.larger
			}
		}
		wins := s.ends(reach)
		if slices.ContainsFunc(pairs, func(p pair) bool { return wins(p) != p.won }) {
			continue
		}
		if s.Reach == nil {
			s.Strongest, s.Reach = result.SidedMove, tidy(reach)
		} else if result.Move == s.Strongest.Move && result.Amount == s.Strongest.Amount {
			s.EitherHeap = true
		}
	}
	return s.Reach != nil
}

// findWeakest looks for the move that tells critical positions with the fewest exceptions.
func (s *Shortcut) findWeakest(pairs []pair) bool {
	for _, p := range pairs {
		if p.critical {
			s.Critical = append(s.Critical, p.at)
		}
	}
	for _, result := range sidedResults(s.Gauge.game) {
		next := withHeaps(s.Reach, result.smaller, result.larger)
		exceptions, explained := s.misjudged(pairs, next)
		useful := explained && len(exceptions) < len(s.Critical)
		if useful && (s.Weakest == nil || len(exceptions) < len(s.Exceptions)) {
			s.Weakest, s.Next, s.Exceptions = &result.SidedMove, next, exceptions
		}
	}
	if s.Weakest == nil {
		return false
	}
	s.findLine()
	return true
}

// misjudged returns the positions that a formula for Next gets wrong, and whether
// they are few and all due to heaps that swap their roles.
func (s *Shortcut) misjudged(pairs []pair, next *expr.Expr) (exceptions []rules.Position, explained bool) {
	letsWin := s.ends(next)
	swaps := func(to *rules.Position) bool { return to[0] > to[1] }
	for _, p := range pairs {
		if p.won || letsWin(p) == p.critical {
			continue
		}
		weakest, _ := s.Gauge.Weakest(p.at)
		level := p.at[0] == p.at[1]
		if len(exceptions) == maxExceptions || !level && !swaps(&weakest.To) {
			return nil, false
		}
		exceptions = append(exceptions, p.at)
	}
	return exceptions, true
}

// findLine turns the two inequalities into a line, if the weakest move always adds
// the same to Reach and the exceptions only add to the line.
func (s *Shortcut) findLine() {
	gain, constant := tidy(expr.Apply(expr.Sub, s.Next, s.Reach)).Constant()
	if !constant || gain <= 0 || !s.Gauge.Rises() {
		return
	}
	for _, p := range s.Exceptions {
		if !slices.Contains(s.Critical, p) {
			return
		}
	}
	lastOpen, _ := s.Gauge.Bound.Constant()
	if s.Gauge.Op == expr.GreaterEq {
		lastOpen--
	}
	s.Line = &Line{Lo: lastOpen - gain + 1, Hi: lastOpen, Gain: gain}
}

// borders returns the indexes of the pairs whose next neighbour in the row differs
// from them in being won at once.
func borders(pairs []pair) (indexes []int) {
	for i := 0; i+1 < len(pairs); i++ {
		if pairs[i].at[0] == pairs[i+1].at[0] && pairs[i].won != pairs[i+1].won {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// findExamples chooses positions whose smaller heap is like the start's given heap.
func (s *Shortcut) findExamples(pairs []pair, start []*expr.Expr) {
	const samples = 3
	var sizes []int64
	for _, heap := range start {
		if size, constant := heap.Constant(); constant {
			sizes = append(sizes, size)
		}
	}
	given := s.Least + samples
	if sizes != nil {
		given = slices.Min(sizes)
	}
	for _, i := range borders(pairs) {
		s.Short, s.Won = pairs[i].at, pairs[i+1].at
		if pairs[i].won {
			s.Short, s.Won = s.Won, s.Short
		}
		if s.Won[0] >= given {
			break
		}
	}
	for _, p := range s.Critical {
		if slices.Contains(s.Exceptions, p) {
			continue
		}
		if len(s.Samples) == samples && s.Samples[0][0] >= given {
			break
		}
		s.Samples = append(s.Samples, p)
		s.Samples = s.Samples[max(0, len(s.Samples)-samples):]
	}
}

// Sorted returns a position of two heaps with the smaller first.
func Sorted(p rules.Position) rules.Position {
	return rules.Position{min(p[0], p[1]), max(p[0], p[1])}
}

// Covers reports whether the shortcut's rules speak of a position.
func (s *Shortcut) Covers(p rules.Position) bool { return Sorted(p)[0] >= s.Least }
