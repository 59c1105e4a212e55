package proof

import (
	"cmp"
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// Where a move leads out of the starts, as with two heaps, no ladder of starts can
// be cited. Each position that a step needs is then written in terms of the
// unknown, such as (8, S), and judged by one of the two tests of this file, which
// take only inequalities. A test is kept only if its inequalities give exactly the
// set that the solver finds.

// A WinTest finds the starts for which the player to move after Path wins at once.
type WinTest struct {
	Fact
	Finishes []Finish  // the fact holds where any of them does
	Where    solve.Set // the starts for which that is claimed
}

// Solutions returns the starts for which some inequality of the test holds.
func (test *WinTest) Solutions() (set solve.Set) {
	for _, f := range test.Finishes {
		set = set.Union(f.Set)
	}
	return set
}

// A Finish is one way to win at once, and its inequality.
type Finish struct {
	Move // its Transition may be Forfeit
	Formula
}

// Forfeit as Finish.Transition is a win by the opponent's last move, which has lost.
const Forfeit = -1

// A LossTest finds the starts for which the position after Path is critical: the
// player to move cannot win at once, and after any move the opponent can.
type LossTest struct {
	Fact
	AtOnce  WinTest  // must fail
	Replies []Branch // the Win of each must hold; the other replies rule out nothing more

	AllReplies bool // there are no others

	// If the game's Shortcut has a line, Cases may find the same starts by equations.
	// Special are the starts that lead to an exception of the line.
	Cases   []Case
	Special solve.Set

	Reaches []rules.Position // the critical positions, unless they are many
}

// A Case is the equation of the line, on the guess that a given heap is the larger.
type Case struct {
	Larger int // the slot
	Formula
	Kept solve.Set // the solutions for which the guess is right and the game goes on
}

// Limits of what a cell of a table can hold.
const (
	maxTested   = 12 // moves in the game
	maxFinishes = 4
	maxReaches  = 3
)

// moverWins returns the condition that the player to move after so many plies wins at once.
func moverWins(ply int) *rules.Condition { return rules.WinsBy(rules.Side(ply%2), int64(ply/2+1)) }

// moverLoses returns the condition that the position after so many plies is critical.
func moverLoses(ply int) *rules.Condition {
	return rules.Join(rules.And, not(over()), moverWins(ply+1))
}

// winTest returns the test of the position after a path, valid for the starts in
// where. It returns nil if no few inequalities say it.
func (a *argument) winTest(path []int, where solve.Set) *WinTest {
	test := &WinTest{Fact: a.fact(path, len(path), moverWins(len(path)))}
	open := a.open(path, always())
	test.Where = where.Common(open.Union(test.Set))
	finishes, wins := a.finishes(path, open)
	wanted := test.Set.Common(test.Where)
	chosen, adds := cover(wanted, wins)
	for _, added := range adds {
		wanted = wanted.Minus(added)
	}
	if !wanted.IsEmpty() || len(chosen) > maxFinishes {
		return nil
	}
	// With no win at all, the strongest move still shows by how much it falls short. It
	// is left out if its solutions are only starts from which the path cannot be played.
	if len(chosen) == 0 && len(finishes) > 0 {
		solutions := finishes[0].Set
		if solutions.IsEmpty() || !solutions.Common(a.where(a.line(path).reached)).IsEmpty() {
			chosen = []int{0}
		}
	}
	for _, i := range chosen {
		test.Finishes = append(test.Finishes, finishes[i])
	}
	return test
}

// finishes returns the ways to win at once after a path, the strongest first, and
// the starts for which each does win.
func (a *argument) finishes(path []int, open solve.Set) (finishes []Finish, wins []solve.Set) {
	type candidate struct {
		Finish
		wins     solve.Set
		progress int64
	}
	var candidates []candidate
	add := func(move Move, l *line, outcome solve.Outcome, among solve.Set, guard *expr.Expr) {
		ends := a.endsWith(l, outcome)
		fact := Fact{Set: a.where(expr.Apply(expr.And, l.reached, ends))}
		a.explain(&fact, among, append(a.endings(l, outcome), expr.Apply(expr.And, guard, ends))...)
		if fact.Formula != nil {
			candidates = append(candidates, candidate{Finish: Finish{move, *fact.Formula}, wins: fact.Set})
		}
	}
	for t := range a.game.Transitions {
		next := then(path, t)
		if !a.where(a.line(next).reached).IsEmpty() {
			add(a.lastMove(next), a.line(next), solve.Win, open, a.guard(next))
		}
	}
	if len(path) > 0 && a.game.Lose != nil {
		add(Move{Transition: Forfeit}, a.line(path), solve.Loss, a.where(a.line(path).reached), truth(true))
	}
	// Of moves that win for the same starts, the strongest is the one that goes furthest.
	for i, c := range candidates {
		if c.Transition != Forfeit && a.gauge != nil {
			candidates[i].progress = a.atTheBorder(then(path, c.Transition), c.wins, open, a.gauge.progress)
		}
	}
	slices.SortStableFunc(candidates, func(c, d candidate) int {
		return cmp.Or(cmp.Compare(d.wins.Size(), c.wins.Size()), cmp.Compare(d.progress, c.progress))
	})
	for _, c := range candidates {
		finishes = append(finishes, c.Finish)
		wins = append(wins, c.wins)
	}
	return finishes, wins
}

// atTheBorder measures the position after a path where a win begins: at whichever
// end of the winning starts measures less. With no such starts it takes whichever
// end of the others measures more.
func (a *argument) atTheBorder(path []int, wins, others solve.Set, measure func(rules.Position) int64) int64 {
	at := func(set solve.Set) (values []int64) {
		for _, value := range ends(set) {
			p, err := a.place(path, value...)
			if err == nil {
				values = append(values, measure(p))
			}
		}
		return values
	}
	if values := at(wins); len(values) > 0 {
		return slices.Min(values)
	}
	if values := at(others); len(values) > 0 {
		return slices.Max(values)
	}
	return 0
}

// ends returns the first start of a set, and the last if there is one.
func ends(set solve.Set) (starts [][]int64) {
	if set.IsEmpty() {
		return nil
	}
	first, last := set.Runs[0], set.Runs[len(set.Runs)-1]
	starts = append(starts, []int64{first.Head, first.Lo}[2-len(set.Open):])
	if last.Hi != expr.Infinity {
		starts = append(starts, []int64{last.Head, last.Hi}[2-len(set.Open):])
	}
	return starts
}

// lossTest returns the test of the position after a path, or nil if no few
// inequalities say it.
func (a *argument) lossTest(path []int) *LossTest {
	open := a.open(path, always())
	atOnce := a.winTest(path, open)
	if atOnce == nil {
		return nil
	}
	test := &LossTest{Fact: a.fact(path, len(path), moverLoses(len(path))), AtOnce: *atOnce}
	undecided := open.Minus(atOnce.Set)
	replies, all := a.stubbornReplies(path, undecided)
	test.AllReplies = all
	for _, reply := range replies {
		reply.Win = a.winTest(reply.Lands.Path, undecided)
		if reply.Win == nil {
			return nil
		}
		test.Replies = append(test.Replies, reply)
	}
	// An inequality may also hold where a reply has left no move and nobody has won.
	byRows := undecided
	for _, reply := range test.Replies {
		byRows = byRows.Minus(reply.Legal.Set.Minus(reply.Win.Solutions()))
	}
	if len(test.Replies) > maxFinishes || !byRows.Equal(test.Set) {
		return nil
	}
	if test.Set.Size() <= maxReaches {
		for start := range test.Set.All() {
			p, _ := a.place(path, start...) // the fact has computed it
			test.Reaches = append(test.Reaches, p)
		}
	}
	a.onTheLine(test, open)
	return test
}

// stubbornReplies returns the replies after a path that decide whether it is
// critical: the weakest, and any that escapes where that one does not. Where the
// game remembers moves and they are few, it returns all, since a reader cannot tell
// the weakest at a glance.
func (a *argument) stubbornReplies(path []int, undecided solve.Set) (stubborn []Branch, all bool) {
	if undecided.IsEmpty() {
		return nil, true // the first condition never holds
	}
	var replies []Branch
	reach := map[int]int64{}
	for t := range a.game.Transitions {
		reply := a.branch(then(path, t), len(path)+1, moverWins(len(path)+1))
		if reply.Legal.Set.IsEmpty() {
			continue
		}
		replies = append(replies, reply)
		if a.gauge != nil {
			reach[t] = a.atTheBorder(reply.Lands.Path, solve.Set{}, undecided, a.gauge.reach)
		}
	}
	if remembers(a.game) && len(replies) <= maxReaches {
		return replies, true
	}
	escapes := func(reply Branch) solve.Set { return undecided.Common(reply.Legal.Set).Minus(reply.Lands.Set) }
	beaten := func(reply Branch) int64 { return undecided.Minus(escapes(reply)).Size() }
	slices.SortStableFunc(replies, func(b, c Branch) int {
		return cmp.Or(cmp.Compare(beaten(b), beaten(c)), cmp.Compare(reach[b.Transition], reach[c.Transition]))
	})
	var sets []solve.Set
	for _, reply := range replies {
		sets = append(sets, escapes(reply))
	}
	chosen, _ := cover(undecided, sets)
	if len(chosen) == 0 {
		return replies[:min(len(replies), 1)], len(replies) < 2
	}
	for _, i := range chosen {
		stubborn = append(stubborn, replies[i])
	}
	return stubborn, len(stubborn) == len(replies)
}

// remembers reports whether earlier moves can forbid a move.
func remembers(g *rules.Game) bool {
	limited := func(m rules.Move) bool { return m.Once != rules.Always }
	return len(g.Task.NoRepeat) > 0 || slices.ContainsFunc(g.Task.Moves, limited)
}

// onTheLine gives a test its equations, if the game has a line and they find the same starts.
func (a *argument) onTheLine(test *LossTest, open solve.Set) {
	s := a.shortcut()
	if s == nil || s.Line == nil {
		return
	}
	heaps := a.line(test.Path).slots(a.game.Names[:2])
	var cases []Case
	var found solve.Set
	for _, larger := range []int{1, 0} {
		equation := s.Line.Holds(withHeaps(s.Reach, heaps[1-larger], heaps[larger]))
		isLarger := open.Common(a.where(expr.Apply(expr.GreaterEq, heaps[larger], heaps[1-larger])))
		c := Case{Larger: larger, Formula: Formula{If: equation, Set: a.where(equation), Where: isLarger}}
		c.Kept = c.Set.Common(isLarger)
		// The second guess is worth writing only if it finds something new.
		if !isLarger.IsEmpty() && (len(cases) == 0 || !c.Kept.Minus(found).IsEmpty()) {
			cases = append(cases, c)
			found = found.Union(c.Kept)
		}
	}
	special := test.Set.Minus(found)
	if !found.Minus(test.Set).IsEmpty() || special.Size() > maxExceptions {
		return
	}
	for start := range special.All() {
		p, _ := a.place(test.Path, start...)
		if !slices.Contains(s.Exceptions, Sorted(p)) {
			return
		}
	}
	test.Cases, test.Special = cases, special
}
