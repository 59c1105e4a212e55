package picture

import (
	"slices"

	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor"
	"github.com/strateg/strateg/internal/stones/wording"
)

// TreeOptions choose what a tree shows. The zero value is the winner's strategy.
type TreeOptions struct {
	Full  bool // all moves of both players
	Depth int  // in moves of either player; 0 draws as deep as reads well

	// Opening, if set, is the only first move shown: a blunder, for instance.
	// The strategy is that of whoever wins after it.
	Opening *rules.Step
}

// MaxTreeDepth is the greatest TreeOptions.Depth.
const MaxTreeDepth = 60

// Limits on the positions of a tree: for a depth that was asked for, and by default.
const (
	maxTreeNodes      = 2000
	readableTreeNodes = 120
	readableTreeDepth = 12
	maxTreeBranches   = 60 // from one position
)

// A GameTree is the games that can be played from a start.
type GameTree struct {
	Root     *TreeNode
	Value    solve.Value // of the start, or with an Opening of that move
	Strategy bool        // the winner has one move in each position
	Depth    int
	Cut      bool // some games go on beyond what is shown

	words     wording.Words
	appraiser *tutor.Appraiser
	opening   bool
	crowded   bool // the depth that was asked for has too many positions
}

// A TreeNode is a position, and the moves that lead to it from its parent.
type TreeNode struct {
	Position rules.Position
	Steps    []rules.Step // more than one if they lead to the same position
	Ending   rules.Ending
	Value    solve.Value // set where play goes on, but the tree does not or is full
	Repeated bool        // its moves are shown at an earlier node
	Children []*TreeNode
	Omitted  int // further children that had no room
}

// Tree returns the tree of a start where the first player is to move. If nobody
// has a winning strategy, it shows all moves.
func Tree(w wording.Words, a *tutor.Appraiser, start rules.Position, o TreeOptions) (*GameTree, error) {
	t := &GameTree{words: w, appraiser: a, opening: o.Opening != nil}
	var err error
	if o.Opening == nil {
		t.Value, err = a.Value(start)
	} else {
		t.Value, err = a.Value(o.Opening.To)
		t.Value = t.Value.Before()
	}
	if err != nil {
		return nil, err
	}
	winner, decided := t.Value.Winner(rules.First)
	t.Strategy = decided && !o.Full
	g := &treeGrower{GameTree: t, winner: winner, first: o.Opening, room: maxTreeNodes}
	g.branches = map[treePlace]branching{}
	deepest := min(o.Depth, MaxTreeDepth)
	if o.Depth <= 0 {
		g.room, deepest = readableTreeNodes, readableTreeDepth
		if !t.Strategy {
			deepest = 3
		}
	}
	// Deepen while there is room. A strategy that has none left goes on with each
	// position drawn only once.
	for depth := 1; depth <= deepest && (depth == 1 || g.unfinished); depth++ {
		fits := g.try(start, depth)
		if !fits && t.Strategy && !g.merge {
			g.merge = true
			fits = g.try(start, depth)
		}
		if g.err != nil {
			return nil, g.err
		} else if !fits {
			t.crowded = o.Depth > 0
			break
		}
	}
	return t, t.appraise(t.Root)
}

// A treePlace is a position with the side to move.
type treePlace struct {
	rules.Position
	mover rules.Side
}

// A branching is the moves to draw at a place, grouped by where they lead.
type branching struct {
	groups  [][]rules.Step
	omitted int // groups
}

// A treeGrower grows a tree again and again, each time one move deeper, and keeps the
// deepest one that fits its room.
type treeGrower struct {
	*GameTree
	winner   rules.Side
	first    *rules.Step
	room     int  // in nodes
	merge    bool // a position that comes again is drawn only once
	branches map[treePlace]branching
	err      error

	// Of the attempt in hand.
	nodes               int
	unfinished, omitted bool
	drawn               map[treePlace]int // to what depth
}

// try grows the tree to a depth, and keeps it if it fits.
func (g *treeGrower) try(start rules.Position, depth int) bool {
	g.nodes = 0
	g.unfinished, g.omitted = false, false
	g.drawn = map[treePlace]int{}
	root := &TreeNode{Position: start}
	g.grow(root, 0, depth)
	if g.nodes > g.room {
		return false
	}
	g.Root, g.Depth = root, depth
	g.Cut = g.unfinished || g.omitted
	return true
}

// grow gives a node, reached after so many plies, its children to the depth that is left.
func (g *treeGrower) grow(n *TreeNode, ply, left int) {
	g.nodes++
	if g.nodes > g.room || g.err != nil {
		return
	}
	place := treePlace{n.Position, rules.Side(ply % 2)}
	n.Ending, g.err = g.appraiser.Solver().Ending(n.Position)
	switch {
	case n.Ending != rules.Open || g.err != nil:
		return
	case left == 0:
		g.unfinished = true
		return
	case g.merge && g.drawn[place] >= left:
		n.Repeated = true
		return
	}
	var branches branching
	if ply == 0 && g.first != nil {
		branches.groups = [][]rules.Step{{*g.first}}
	} else {
		branches = g.branchesAt(place)
		g.drawn[place] = left
	}
	n.Omitted = branches.omitted
	g.omitted = g.omitted || n.Omitted > 0
	for _, steps := range branches.groups {
		child := &TreeNode{Position: steps[0].To, Steps: steps}
		n.Children = append(n.Children, child)
		g.grow(child, ply+1, left-1)
	}
}

// branchesAt returns the one move of the winner at a place, or else all the moves.
func (g *treeGrower) branchesAt(place treePlace) branching {
	if known, ok := g.branches[place]; ok {
		return known
	}
	var steps []rules.Step
	if g.Strategy && place.mover == g.winner {
		steps = make([]rules.Step, 1)
		var v solve.Value
		v, g.err = g.appraiser.Value(place.Position)
		if g.err == nil {
			steps[0], g.err = g.appraiser.WinningStep(place.Position, v)
		}
	} else {
		steps, g.err = g.appraiser.Solver().Steps(place.Position)
	}
	groups := tutor.GroupByTarget(steps)
	drawn := min(len(groups), maxTreeBranches)
	g.branches[place] = branching{slices.Clone(groups[:drawn]), len(groups) - drawn} // the rest may be a million
	return g.branches[place]
}

// appraise gives values to the nodes that do not speak for themselves.
func (t *GameTree) appraise(n *TreeNode) (err error) {
	if n.Ending == rules.Open && (len(n.Children) == 0 || !t.Strategy) {
		n.Value, err = t.appraiser.Value(n.Position)
	}
	for _, child := range n.Children {
		if err == nil {
			err = t.appraise(child)
		}
	}
	return err
}

// Blunder returns the first player's bad move by which a start meets a condition
// with "second wins after blunder", as the Opening of its tree. For any other
// condition it returns nil.
func Blunder(s *solve.Solver, c *rules.Condition, start rules.Position) (*rules.Step, error) {
	parts := []*rules.Condition{c}
	if c.Kind == rules.And {
		parts = c.Parts
	}
	i := slices.IndexFunc(parts, func(part *rules.Condition) bool { return part.Blunder && part.Side == rules.Second })
	if i < 0 {
		return nil, nil
	}
	afterIt := parts[i].WithoutBlunders().Parts[0]
	steps, err := s.Steps(start)
	for _, step := range steps {
		if holds, err := s.Holds(afterIt, step.To, 1); holds || err != nil {
			return &step, err
		}
	}
	return nil, err
}
