package picture

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor"
)

// A Window is the part of a game that a map shows. Whatever it does not name is
// as at the start.
type Window struct {
	Columns tutor.Bound   `json:"columns"`
	Rows    *tutor.Bound  `json:"rows,omitempty"` // nil for a strip
	Fixed   []tutor.Bound `json:"fixed,omitempty"`
	Partial bool          `json:"partial"` // the axes were cut short to keep the map small
}

// The largest maps that can be asked for.
const (
	MaxStrip    = 600
	MaxGridSide = 200
)

// A Frame says how large the default maps may be: a strip, and a grid's two sides.
type Frame struct{ strip, columns, rows side }

// A side is shown whole up to one size, and else cut to a part around the answers.
type side struct{ whole, part int64 }

// The frames: for a terminal or a sheet of paper, and for a phone.
var (
	Wide    = Frame{strip: side{300, 200}, columns: side{50, 30}, rows: side{40, 20}}
	Focused = Frame{strip: side{80, 60}, columns: side{24, 24}, rows: side{12, 12}}
)

// An Answer is a start that matters to a question.
type Answer struct {
	Question string // its label
	Unknowns []int64
	Start    rules.Position
	Given    bool // the question gives this start, and asks who wins there
}

// A mapPlanner chooses windows around the starts that matter most.
type mapPlanner struct {
	game    *rules.Game
	frame   Frame
	open    []int            // indexes of the unknowns that vary
	anchors [][]int64        // values of all the unknowns; at least one
	starts  []rules.Position // of the anchors
}

func newMapPlanner(g *rules.Game, answers []Answer, frame Frame) *mapPlanner {
	p := &mapPlanner{game: g, frame: frame}
	for _, i := range solve.OpenUnknowns(g) {
		if g.Setup.Unknowns[i].IsOpen() {
			p.open = append(p.open, i)
		}
	}
	for _, answer := range answers {
		p.anchors = append(p.anchors, answer.Unknowns)
		p.starts = append(p.starts, answer.Start)
	}
	return p
}

// Windows returns the maps that show a game by default: its starts, and for
// several heaps a grid of positions. Large ranges are cut to a window around the
// answers, of which there must be at least one.
func Windows(g *rules.Game, answers []Answer, frame Frame) (windows []Window) {
	p := newMapPlanner(g, answers, frame)
	variables, unknowns := p.axes()
	// Two unknowns that are just the two heaps need no map of their own.
	areTheHeaps := len(unknowns) == 2 && len(variables) > 1 && !slices.ContainsFunc(unknowns, p.inPlay)
	if len(unknowns) > 0 && !areTheHeaps {
		windows = append(windows, p.window(unknowns, nil))
	}
	if len(variables) > 1 || len(unknowns) == 0 {
		windows = append(windows, p.window(variables[:min(len(variables), 2)], nil))
	}
	return windows
}

// WindowOn completes a window from the bounds that a user gave: those with a
// range become its axes, and the others are fixed.
func WindowOn(g *rules.Game, answers []Answer, bounds []tutor.Bound) (Window, error) {
	p := newMapPlanner(g, answers, Wide)
	var axes []string // columns first
	for _, b := range bounds {
		if b.Size() > 1 {
			axes = slices.Insert(axes, 0, b.Name)
		}
	}
	variables, unknowns := p.axes()
	candidates := variables
	onVariables := slices.ContainsFunc(axes, func(name string) bool { return p.slot(name) >= 0 })
	if !onVariables && (axes != nil || len(variables) == 1) {
		candidates = unknowns
	}
	for i, name := range candidates {
		if _, given := tutor.FindBound(bounds, name); given || len(axes) >= 2 {
			continue
		} else if i == 0 {
			axes = slices.Insert(axes, 0, name)
		} else {
			axes = append(axes, name)
		}
	}
	switch {
	case len(axes) > 2:
		return Window{}, fault.New("bad-window", "A map has at most two ranges; give the rest single values.",
			"У карты не больше двух диапазонов; остальным величинам задайте по одному значению.")
	case len(axes) == 0:
		axes = []string{bounds[len(bounds)-1].Name}
	}
	w := p.window(axes, bounds)
	if w.Columns.Size() > MaxStrip || w.Rows != nil && max(w.Columns.Size(), w.Rows.Size()) > MaxGridSide {
		return Window{}, fault.Limit("window-too-large", "A strip may have at most %d cells, and a grid %d by %[2]d.",
			"В полосе может быть не больше %d клеток, в таблице — %d на %[2]d.", MaxStrip, MaxGridSide)
	}
	return w, nil
}

// slot returns the slot of a variable, or -1 for any other name.
func (p *mapPlanner) slot(name string) int {
	return slices.Index(p.game.Names[:len(p.game.Setup.Start)], name)
}

func (p *mapPlanner) inPlay(unknown string) bool { return slices.Contains(p.game.Names, unknown) }

// axes returns the names that may be axes, the best for the columns first:
// variables whose start varies come before the others.
func (p *mapPlanner) axes() (variables, unknowns []string) {
	for _, i := range slices.Backward(p.open) {
		unknowns = append(unknowns, p.game.Setup.Unknowns[i].Name)
	}
	var steady []string
	for _, v := range slices.Backward(p.game.Setup.Start) {
		if slices.ContainsFunc(unknowns, v.Value.Uses) {
			variables = append(variables, v.Name)
		} else {
			steady = append(steady, v.Name)
		}
	}
	return append(variables, steady...), unknowns
}

// window returns the window on one or two axes, the columns first.
func (p *mapPlanner) window(axes []string, given []tutor.Bound) Window {
	var w Window
	axis := func(name string, limit side) tutor.Bound {
		if b, ok := tutor.FindBound(given, name); ok {
			return b
		}
		all, marks := p.extent(name, limit.whole)
		if all.Size() <= limit.whole {
			return all
		}
		w.Partial = true
		return around(all, marks, limit.part)
	}
	if len(axes) == 1 {
		w.Columns = axis(axes[0], p.frame.strip)
	} else {
		w.Rows = new(axis(axes[1], p.frame.rows))
		w.Columns = axis(axes[0], p.frame.columns)
	}
	w.Fixed = slices.DeleteFunc(slices.Clone(given), func(b tutor.Bound) bool { return slices.Contains(axes, b.Name) })
	p.fixRest(&w, axes)
	return w
}

// fixRest fixes, as at the last anchor, whatever else a cell depends on.
func (p *mapPlanner) fixRest(w *Window, axes []string) {
	named := func(name string) bool {
		_, fixed := tutor.FindBound(w.Fixed, name)
		return fixed || slices.Contains(axes, name)
	}
	last := len(p.anchors) - 1
	onVariables := slices.ContainsFunc(axes, func(name string) bool { return p.slot(name) >= 0 })
	for _, i := range p.open {
		if name := p.game.Setup.Unknowns[i].Name; !named(name) && (!onVariables || p.inPlay(name)) {
			w.Fixed = append(w.Fixed, tutor.Bound{Name: name, From: p.anchors[last][i], To: p.anchors[last][i]})
		}
	}
	for slot, v := range p.game.Setup.Start {
		if onVariables && !named(v.Name) && !slices.ContainsFunc(v.Value.Names(), named) {
			w.Fixed = append(w.Fixed, tutor.Bound{Name: v.Name, From: p.starts[last][slot], To: p.starts[last][slot]})
		}
	}
}

// extent returns the values that a name takes, and those at the anchors. For a
// variable these are its starts, and up to reach+1 values further each way that
// moves take it, while the game goes on.
func (p *mapPlanner) extent(name string, reach int64) (all tutor.Bound, marks []int64) {
	slot, unknowns := p.slot(name), p.game.Setup.Unknowns
	if slot < 0 {
		i := slices.Index(p.game.Setup.UnknownNames(), name)
		for _, anchor := range p.anchors {
			marks = append(marks, anchor[i])
		}
		return tutor.Bound{Name: name, From: unknowns[i].Lo, To: unknowns[i].Hi}, marks
	}
	var box []expr.Range
	for _, u := range unknowns {
		box = append(box, u.Range())
	}
	starts := p.game.Initial[slot].CompileBounds(p.game.Setup.UnknownNames())(box)
	domain := p.game.Domain(slot)
	all = tutor.Bound{Name: name, From: max(starts.Lo, domain.Lo), To: max(starts.Hi, domain.Lo)}
	var falls, rises bool
	for _, start := range p.starts {
		marks = append(marks, start[slot])
		all.From = min(all.From, start[slot])
		all.To = max(all.To, start[slot])
		steps, _ := p.game.Steps(start) // the map itself reports any error
		for _, step := range steps {
			falls = falls || step.To[slot] < start[slot]
			rises = rises || step.To[slot] > start[slot]
		}
	}
	for range reach + 1 {
		if falls && all.From > domain.Lo && p.goesOn(slot, all.From-1) {
			all.From--
		}
		if rises && all.To < domain.Hi && p.goesOn(slot, all.To+1) {
			all.To++
		}
	}
	return all, marks
}

// goesOn reports whether, with one variable changed, the game is still open at
// an anchor or at the least start.
func (p *mapPlanner) goesOn(slot int, value int64) bool {
	var least []int64
	for _, u := range p.game.Setup.Unknowns {
		least = append(least, u.Lo)
	}
	first, _ := p.game.Place(least...)
	return slices.ContainsFunc(append(slices.Clip(p.starts), first), func(at rules.Position) bool {
		at[slot] = value
		ending, err := p.game.Ended(&at)
		return ending == rules.Open && err == nil
	})
}

// around returns n values of b that hold all the marks, or else the last one.
func around(b tutor.Bound, marks []int64, n int64) tutor.Bound {
	lo, hi := slices.Min(marks), slices.Max(marks)
	if expr.Between(lo, hi).Size() > n {
		lo, hi = marks[len(marks)-1], marks[len(marks)-1]
	}
	// Centre the marks, and then move the window back into b. The inner limits keep the
	// arithmetic from overflowing where b is endless.
	margin := (n - 1 - (hi - lo)) / 2
	centred := max(lo, margin-expr.Infinity) - margin
	earliest := max(b.From, 1-expr.Infinity)
	latest := max(min(b.To, expr.Infinity-1), n-expr.Infinity) - n + 1
	from := min(max(centred, earliest), latest)
	return tutor.Bound{Name: b.Name, From: from, To: from + n - 1}
}
