package picture

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
)

// maxStretches is the most stretches of a ribbon; further ones are left out.
const maxStretches = 24

// A piece is a run of numbers on a ribbon.
type piece struct {
	lo, hi int64
	class  doc.Class
	ringed bool
}

// ribbon draws the starts that the steps so far have found. On a closed board it
// also draws the moves from one of the new ones.
func (il *Illustrator) ribbon(step *proof.Step) doc.Ribbon {
	w, board := il.words, il.proof.Board
	var pieces []piece
	unpainted := board.Starts
	paint := func(set solve.Set, class doc.Class, ringed bool) {
		for _, run := range set.Common(unpainted).Runs {
			pieces = append(pieces, piece{run.Lo, run.Hi, class, ringed})
		}
		unpainted = unpainted.Minus(set)
	}
	for _, level := range step.Levels {
		if level.Value.Moves == rules.NoLimit {
			paint(level.Set, outcomeClass(w, level.Value.Outcome), false)
		} else {
			paint(level.Set, valueClass(w, level.Value), true)
		}
	}
	if !step.OnLadder() && step.Levels == nil {
		paint(step.Set, doc.Class{Symbol: "✓", Label: w.T("fits", "подходит"), Tone: doc.Amber, Shade: 1}, true)
	}
	for _, rung := range il.rungs {
		paint(rung.New.Set, valueClass(w, rung.Rung), rung == step)
	}
	paint(unpainted, doc.Class{Tone: doc.Blank, Shade: 1}, false)

	var start rules.Position
	var moves []rules.Step
	if board.Closed {
		start, moves = il.sample(step)
	}
	for _, move := range moves {
		if to := move.To[0]; !board.Starts.Contains(to) {
			pieces = append(pieces, piece{lo: to, hi: to, class: overClass(w)})
		}
	}
	return il.drawPieces(pieces, start, moves)
}

// drawPieces puts the pieces in order, and draws the moves from a start between them.
func (il *Illustrator) drawPieces(pieces []piece, start rules.Position, moves []rules.Step) doc.Ribbon {
	w, g := il.words, il.proof.Board.Game
	slices.SortFunc(pieces, func(a, b piece) int { return cmp.Compare(a.lo, b.lo) })
	pieces = il.trimmed(slices.Compact(pieces), start)
	name := g.Setup.Unknowns[solve.OpenUnknowns(g)[0]].Name
	ribbon := doc.Ribbon{Caption: w.T("What we know of each %s", "Что известно о каждом %s", name)}
	for _, p := range pieces {
		if !slices.Contains(ribbon.Legend, p.class) {
			ribbon.Legend = append(ribbon.Legend, p.class)
		}
		class := slices.Index(ribbon.Legend, p.class)
		ribbon.Stretches = append(ribbon.Stretches, doc.Stretch{Label: p.label(), Class: class, Ringed: p.ringed})
	}
	for _, move := range moves[:min(len(moves), maxArrows)] {
		hop := doc.Hop{From: holding(pieces, start[0]), To: holding(pieces, move.To[0])}
		hop.Label = fmt.Sprintf("%s: %d → %d", w.Move(start, move), start[0], move.To[0])
		if hop.From >= 0 && hop.To >= 0 {
			ribbon.Hops = append(ribbon.Hops, hop)
		}
	}
	return ribbon
}

// trimmed leaves out the pieces that no answer needs, and of too many, those far
// from the start of the arrows.
func (il *Illustrator) trimmed(pieces []piece, start rules.Position) []piece {
	rest := piece{class: doc.Class{Tone: doc.Blank, Shade: 1}, lo: 1, hi: 0}
	from := max(0, min(holding(pieces, start[0])-maxStretches/2, len(pieces)-maxStretches))
	to := min(len(pieces), from+maxStretches)
	for il.proof.Board.Closed && to > from+1 && pieces[to-1].lo > max(il.enough, start[0]) {
		to--
	}
	kept := slices.Clone(pieces[from:to])
	if to < len(pieces) {
		kept = append(kept, rest)
	}
	if from > 0 {
		kept = slices.Insert(kept, 0, rest)
	}
	return kept
}

// holding returns the index of the piece that holds a value, or -1.
func holding(pieces []piece, value int64) int {
	return slices.IndexFunc(pieces, func(p piece) bool { return p.lo <= value && value <= p.hi })
}

// label writes the numbers of a piece. An empty piece stands for those that are left
// out.
func (p piece) label() string {
	switch {
	case p.lo > p.hi:
		return "…"
	case p.lo == p.hi:
		return fmt.Sprint(p.lo)
	case p.hi == expr.Infinity:
		return fmt.Sprint("≥", p.lo)
	case p.lo < 0:
		return fmt.Sprint(p.lo, "…", p.hi)
	}
	return fmt.Sprint(p.lo, "–", p.hi)
}

// candidates draws what a sieve has left for its trials.
func (il *Illustrator) candidates(step *proof.Step) []doc.Block {
	if grid := il.probeOnGrid(step); grid != nil {
		return grid
	}
	left := step.Sieve.Probes[len(step.Sieve.Probes)-1].Left
	ribbon := il.ribbon(&proof.Step{Kind: proof.Join, Fact: proof.Fact{Set: left}})
	for i, class := range ribbon.Legend {
		if class.Tone == doc.Amber {
			ribbon.Legend[i].Symbol = "?"
			ribbon.Legend[i].Label = il.words.T("a candidate", "кандидат")
		}
	}
	return []doc.Block{ribbon}
}
