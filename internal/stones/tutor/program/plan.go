package program

import (
	"context"
	"slices"

	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// A plan says how the program finds who wins.
type plan struct {
	limited bool // some claim is settled by looking a few moves ahead
	cached  bool // and that is worth remembering
	whole   method
	deep    bool // claims about more than deepestLook moves are settled by the whole game too

	movesAtEnd     bool // moves() is called on finished games
	mixedCounting  bool // the questions count a forfeit differently
	recursionLimit int64
	slow           bool
	endless        bool // a search of the whole game would never finish
}

// A method is a way to solve a whole game.
type method int

const (
	notNeeded   method = iota
	byRecursion        // for a short game that cannot go round
	byTable            // backwards from the endings, for any game
)

const (
	deepestLook      = 30  // moves
	deepestRecursion = 400 // plies; more may overflow the stack of Python's interpreter
	framesPerPly     = 5
	usualFrames      = 900 // that Python allows without being asked

	// About as much as Python goes through in a few seconds.
	maxPositions = 500_000
	maxMoves     = 10_000_000
	maxAtOnce    = 5_000 // moves in one position
)

// needs is what the questions ask of the search.
type needs struct {
	deepest   int64 // the greatest limit on moves
	shallow   bool  // some limit is at most deepestLook
	unlimited bool  // some win has no limit
	draws     bool  // some claim is about a draw
}

// add notes what a condition needs, and reports whether that is the whole game.
func (n *needs) add(where *rules.Condition) (whole bool) {
	where.WithoutBlunders().Walk(func(c *rules.Condition) {
		switch {
		case c.Kind == rules.Draw:
			n.draws, whole = true, true
		case c.Kind != rules.Wins:
		case c.By == rules.NoLimit:
			n.unlimited, whole = true, true
		case c.By > deepestLook:
			n.deepest, whole = max(n.deepest, c.By), true
		default:
			n.deepest, n.shallow = max(n.deepest, c.By), true
		}
	})
	return whole
}

// choosePlan picks the simplest way that Python can finish. Where a question needs the
// whole game, it walks through that game to see whether recursion will do.
func choosePlan(ctx context.Context, task *rules.Task, searches []*search) plan {
	var p plan
	var asked needs
	walk := survey{ctx: ctx}
	hasManyMoves := false
	for _, s := range searches {
		if asked.add(s.Where) {
			walk.cover(s)
			neverEnds := walk.tooLarge && solve.OnlyDifferencesMatter(s.game)
			p.endless = p.endless || asked.unlimited && neverEnds
		}
		countsOtherwise := s.game.Lose != nil && s.game.Setup.Counting != searches[0].game.Setup.Counting
		p.mixedCounting = p.mixedCounting || countsOtherwise
		p.movesAtEnd = p.movesAtEnd || looksPastEnd(s.Where, 0)
		p.slow = p.slow || s.size() > maxPositions || isWide(s)
		hasManyMoves = hasManyMoves || s.game.HasLoops || len(s.game.Transitions) > 8
	}
	p.deep = asked.deepest > deepestLook && !walk.tooLarge
	p.limited = asked.shallow || asked.deepest > deepestLook && !p.deep
	p.cached = p.limited && (hasManyMoves || asked.deepest > 2)
	p.slow = p.slow || walk.tooLarge

	// Recursion knows only wins and losses, and needs a game that soon ends.
	isUnruly := walk.tooLarge || walk.circles || walk.longest > deepestRecursion
	defeatsRecursion := asked.unlimited && (isUnruly || task.StuckDraws)
	var plies int64
	switch {
	case p.deep || asked.draws || defeatsRecursion:
		p.whole, p.movesAtEnd = byTable, true
	case asked.unlimited:
		p.whole, plies = byRecursion, walk.longest
	}
	if !p.deep {
		plies = max(plies, 2*asked.deepest)
	}
	if plies*framesPerPly > usualFrames {
		p.recursionLimit = roundUp(plies*framesPerPly + 100)
	}
	return p
}

// isWide reports whether the first or the last start has very many moves.
func isWide(s *search) bool {
	var first, last []int64
	for _, parts := range s.tried {
		first = append(first, parts[0].Lo)
		last = append(last, parts[len(parts)-1].Hi)
	}
	return slices.ContainsFunc([][]int64{first, last}, func(open []int64) bool {
		p, _ := s.game.Place(solve.Unknowns(s.game, open)...)
		steps, _ := s.game.Steps(p)
		return len(steps) > maxAtOnce
	})
}

// looksPastEnd reports whether a condition asks for the moves of a position where
// the game may be over.
func looksPastEnd(c *rules.Condition, ply int) bool {
	switch {
	case c.Blunder:
		return c.Side == rules.First
	case c.Kind == rules.Over:
		return true
	case c.Kind == rules.SomeMove || c.Kind == rules.EveryMove:
		return ply > 0 || looksPastEnd(c.Parts[0], ply+1)
	}
	return slices.ContainsFunc(c.Parts, func(part *rules.Condition) bool { return looksPastEnd(part, ply) })
}

// A survey walks through all the games that can be played from some starts.
type survey struct {
	ctx   context.Context
	game  *rules.Game
	depth map[rules.Position]int64 // the longest game from each, or -1 while it is on the path
	moves int64                    // tried, legal or not

	longest  int64 // plies
	circles  bool
	tooLarge bool
}

// cover walks the games from all the starts of a search.
func (v *survey) cover(s *search) {
	v.game, v.depth, v.moves = s.game, map[rules.Position]int64{}, 0
	v.tooLarge = v.tooLarge || s.size() > maxPositions
	var p, scratch rules.Position
	for unknowns := range s.starts() {
		if v.tooLarge {
			return
		}
		var cursor rules.Cursor
		considered, _ := s.game.StartAt(unknowns, &cursor, &p, &scratch)
		v.count(&cursor)
		if considered {
			v.longest = max(v.longest, v.visit(p))
		}
	}
}

// count takes over the moves that a cursor has tried.
func (v *survey) count(c *rules.Cursor) {
	v.moves += c.Tried * v.game.Cost
	c.Tried = 0
	if len(v.depth) > maxPositions || v.moves > maxMoves || v.ctx.Err() != nil {
		v.tooLarge = true
	}
}

// visit returns the length of the longest game from p. It keeps its own stack,
// since a game may be as long as it has positions.
func (v *survey) visit(start rules.Position) int64 {
	type frame struct {
		at      rules.Position
		cursor  rules.Cursor
		longest int64
	}
	var (
		path []frame
		to   rules.Position
	)
	enter := func(p rules.Position) {
		if ending, _ := v.game.Ended(&p); ending == rules.Open {
			v.depth[p] = -1
			path = append(path, frame{at: p})
		}
	}
	if _, seen := v.depth[start]; !seen {
		enter(start)
	}
	for len(path) > 0 && !v.tooLarge {
		top := &path[len(path)-1]
		more, _ := v.game.Next(&top.cursor, &top.at, &to)
		v.count(&top.cursor)
		if !more {
			v.depth[top.at] = top.longest
			path = path[:len(path)-1]
			if last := len(path) - 1; last >= 0 {
				path[last].longest = max(path[last].longest, top.longest+1)
			}
			continue
		}
		depth, seen := v.depth[to]
		v.circles = v.circles || depth < 0
		top.longest = max(top.longest, depth+1)
		if !seen {
			enter(to)
		}
	}
	return v.depth[start]
}
