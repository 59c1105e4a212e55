package picture

import (
	"fmt"
	"slices"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
	"github.com/strateg/strateg/internal/stones/wording"
)

// How much a step's picture shows.
const (
	maxArrows = 4
	maxSide   = 11 // rows or columns of a grid, gaps included; it must fit a phone
)

// An arrow is a move between two positions.
type arrow struct{ from, to rules.Position }

// hasGrid reports whether a position is two numbers and nothing else.
func (il *Illustrator) hasGrid() bool {
	const variablesAndLoopSlot = 3
	g := il.words.Game
	return len(g.Setup.Start) == 2 && len(g.Names) == variablesAndLoopSlot
}

// strongest draws the border of the wins at once, and the move that wins just past it.
func (il *Illustrator) strongest(s *proof.Shortcut) []doc.Block {
	move, _ := s.Gauge.Strongest(s.Won)
	caption := il.words.T("The strongest move from %s", "Сильнейший ход из %s", il.position(s.Won))
	return il.grid(caption, []rules.Position{s.Won}, []arrow{{s.Won, move.To}})
}

// weakest draws the critical positions, and the weakest move from one of them.
func (il *Illustrator) weakest(s *proof.Shortcut) []doc.Block {
	move, _ := s.Gauge.Weakest(s.Samples[0])
	caption := il.words.T("Even the weakest move from %s gives the win away", "Даже самый слабый ход из %s отдаёт выигрыш",
		il.position(s.Samples[0]))
	return il.grid(caption, s.Samples, []arrow{{s.Samples[0], move.To}})
}

// sampleOnGrid draws the moves that show why a step's first starts fit.
func (il *Illustrator) sampleOnGrid(step *proof.Step) []doc.Block {
	if !il.hasGrid() {
		return nil
	}
	start, moves := il.sample(step)
	if moves == nil {
		return nil
	}
	w := il.words
	var arrows []arrow
	for _, move := range moves {
		arrows = append(arrows, arrow{start, move.To})
	}
	if step.Kind == proof.Every {
		return il.grid(w.T("All the moves from %s", "Все ходы из %s", il.position(start)), []rules.Position{start}, arrows)
	}
	caption := w.T("The move from %s to %s", "Ход из %s в %s", il.position(start), il.position(moves[0].To))
	return il.grid(caption, []rules.Position{start}, arrows)
}

// probeOnGrid draws the way from a candidate, by the probed move, to a critical position.
func (il *Illustrator) probeOnGrid(step *proof.Step) []doc.Block {
	probe, g := step.Sieve.Probes[0], il.proof.Board.Game
	for _, trial := range step.Sieve.Trials {
		for _, reply := range probe.Replies {
			if !il.hasGrid() || !reply.Loss.Set.Contains(trial.Value) {
				continue
			}
			first := stepsOf(g, trial.Start, probe.Transition)[0].To
			second := stepsOf(g, first, reply.Transition)[0].To
			caption := il.words.T("A candidate: %s → %s → %s", "Кандидат: %s → %s → %s",
				il.position(trial.Start), il.position(first), il.position(second))
			return il.grid(caption, []rules.Position{trial.Start}, []arrow{{trial.Start, first}, {first, second}})
		}
	}
	return nil
}

// grid draws the positions around some ringed ones and the ends of some arrows. Rows
// and columns that are far from all of them are left out.
func (il *Illustrator) grid(caption string, ringed []rules.Position, arrows []arrow) []doc.Block {
	w := il.words
	arrows = arrows[:min(len(arrows), maxArrows)]
	near := slices.Clone(ringed)
	for _, a := range arrows {
		near = append(near, a.from, a.to)
	}
	rows, columns := il.axisAround(near, 0), il.axisAround(near, 1)
	drawn := doc.Map{
		Caption: caption,
		X:       doc.Axis{Title: axisTitle(w, w.Game.Names[1]), Labels: labels(columns)},
		Y:       doc.Axis{Title: axisTitle(w, w.Game.Names[0]), Labels: labels(rows)},
		Roomy:   true,
	}
	for _, row := range rows {
		var cells []uint8
		for _, column := range columns {
			class, err := il.classAt(row, column)
			if err != nil {
				return nil
			}
			if !slices.Contains(drawn.Legend, class) {
				drawn.Legend = append(drawn.Legend, class)
			}
			cells = append(cells, uint8(slices.Index(drawn.Legend, class)))
		}
		drawn.Cells = append(drawn.Cells, cells)
	}
	spot := func(p rules.Position) doc.Spot {
		return doc.Spot{X: slices.Index(columns, tick{value: p[1]}), Y: slices.Index(rows, tick{value: p[0]})}
	}
	for _, p := range ringed {
		drawn.Rings = append(drawn.Rings, spot(p))
	}
	for _, a := range arrows {
		drawn.Arrows = append(drawn.Arrows, doc.Arrow{From: spot(a.from), To: spot(a.to)})
	}
	return []doc.Block{drawn}
}

// A tick is a row or a column: a value, or a gap that stands for those left out.
type tick struct {
	value int64
	gap   bool
}

// axisAround returns the values of one variable near the positions, with as wide a
// margin as there is room for.
func (il *Illustrator) axisAround(positions []rules.Position, slot int) (ticks []tick) {
	least := il.words.Game.Domain(slot).Lo
	for margin := int64(3); margin >= 0; margin-- {
		var values []int64
		for _, p := range positions {
			for value := p[slot] - margin; value <= p[slot]+margin; value++ {
				if value > least || value == p[slot] {
					values = append(values, value)
				}
			}
		}
		slices.Sort(values)
		ticks = withGaps(slices.Compact(values))
		if len(ticks) <= maxSide {
			break
		}
	}
	return ticks
}

// withGaps returns ascending values as ticks, with a gap where several are missing.
func withGaps(values []int64) (ticks []tick) {
	for i, value := range values {
		if i > 0 && value > values[i-1]+1 {
			ticks = append(ticks, tick{value: value - 1, gap: value > values[i-1]+2})
		}
		ticks = append(ticks, tick{value: value})
	}
	return ticks
}

// labels writes the ticks of an axis.
func labels(ticks []tick) (texts []string) {
	for _, t := range ticks {
		if t.gap {
			texts = append(texts, "…")
		} else {
			texts = append(texts, fmt.Sprint(t.value))
		}
	}
	return texts
}

// classAt returns what the steps so far tell of a position.
func (il *Illustrator) classAt(row, column tick) (doc.Class, error) {
	if row.gap || column.gap {
		return doc.Class{Tone: doc.Blank, Shade: 3}, nil
	}
	w, p := il.words, rules.Position{row.value, column.value}
	ending, err := il.solver.Ending(p)
	if ending != rules.Open || err != nil {
		return overClass(w), err
	}
	value, err := il.solver.Within(p, 1)
	switch {
	case value.Outcome == solve.Win, value.Outcome == solve.Loss && il.critical:
		return valueClass(w, value), err
	case err != nil:
		return doc.Class{}, err
	}
	if rung := il.rungOf(p); rung != nil {
		return valueClass(w, rung.Rung), nil
	}
	return doc.Class{Tone: doc.Blank, Shade: 1}, nil
}

// rungOf returns the drawn step that has found a position as a start, or nil.
func (il *Illustrator) rungOf(p rules.Position) *proof.Step {
	for _, rung := range il.rungs {
		for _, value := range p[:2] {
			if len(rung.New.Set.Open) != 1 || !rung.New.Set.Contains(value) {
				continue
			}
			g := rung.New.Game
			if start, err := g.Place(solve.Unknowns(g, []int64{value})...); err == nil && start == p {
				return rung
			}
		}
	}
	return nil
}

func (il *Illustrator) position(p rules.Position) string {
	return wording.Unbroken(il.words.Position(p))
}
