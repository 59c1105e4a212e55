package picture

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/wording"
)

// Summary says in a sentence who wins from the start of the tree.
func (t *GameTree) Summary() string {
	w := t.words
	outlook := t.appraiser.Outlook(w, t.Value, rules.First)
	if t.opening {
		return w.T("From %s, after the bad move %s, %s.", "Из позиции %s после неудачного хода %s %s.",
			w.StartName(t.Root.Position), w.MoveOn(t.Root.Position, t.Root.Children[0].Steps[0]), outlook)
	}
	return w.T("From %s: %s.", "Из позиции %s: %s.", w.StartName(t.Root.Position), outlook)
}

// caption says whose strategy the tree shows, or that it shows all moves.
func (t *GameTree) caption() string {
	w := t.words
	winner, _ := t.Value.Winner(rules.First)
	loser := w.Name(winner.Other(), locale.Genitive)
	switch {
	case !t.Strategy:
		return w.T("All moves from %s, %s deep", "Все ходы из позиции %s на глубину %s", w.Position(t.Root.Position), w.Moves(int64(t.Depth)))
	case t.opening:
		return w.T("How %s wins after a bad move of %s", "Как %s выигрывает после неудачного хода %s", w.Who(winner), loser)
	}
	return w.T("%s's strategy: one move for %[1]s, every move for %s", "Стратегия %s: у "+w.Gendered(winner, "него", "неё")+" один ход, у %s — все",
		w.Name(winner, locale.Genitive), loser)
}

// Remarks returns what a reader must know about a tree that is not shown whole.
func (t *GameTree) Remarks() []doc.Block {
	if t.crowded {
		return []doc.Block{doc.Styled(doc.Muted, t.words.T("A deeper tree would have over %d positions, so it stops at depth %d.",
			"В более глубоком дереве было бы больше %d позиций, поэтому оно обрывается на глубине %d.", maxTreeNodes, t.Depth))}
	} else if !t.Cut || !t.Strategy {
		return nil
	}
	return []doc.Block{doc.Styled(doc.Muted, t.words.T(
		"The strategy is too large to show whole. Where a branch stops early, it says who wins from there.",
		"Стратегия слишком велика, чтобы показать её целиком. Там, где ветвь обрывается, написано, кто выигрывает дальше."))}
}

// Moves returns the label of the edge from a node to its child.
func (t *GameTree) Moves(parent, child *TreeNode) string {
	var labels []string
	for _, step := range child.Steps {
		if label := t.words.Move(parent.Position, step); !slices.Contains(labels, label) {
			labels = append(labels, label)
		}
	}
	if len(labels) > 3 {
		labels = append(labels[:3], "…")
	}
	return strings.Join(labels, ", ")
}

// Note returns what stands beside a node that was reached after so many moves.
func (t *GameTree) Note(n *TreeNode, ply int) string {
	w, mover := t.words, rules.Side(ply%2)
	memory, outlook := w.Memory(n.Position), ""
	if memory != "" {
		memory = w.T("next: %s", "теперь %s", memory)
	}
	switch {
	case n.Ending != rules.Open:
		return w.Result(n.Ending, mover)
	case n.Repeated:
		outlook = w.T("as above", "далее как выше")
	case len(n.Children) == 0:
		outlook = t.appraiser.Outlook(w, n.Value, mover)
	}
	if memory != "" && outlook != "" {
		return memory + "; " + outlook
	}
	return memory + outlook
}

// omitted counts the moves from a node that had no room.
func (t *GameTree) omitted(n *TreeNode) string {
	return t.words.T("and %s more", "и ещё %s", t.words.Moves(int64(n.Omitted)))
}

// levels names the start, and each move by its player and number.
func (t *GameTree) levels(separator string) []string {
	levels := []string{t.words.T("Start", "Начало")}
	for ply := range t.Depth {
		levels = append(levels, t.words.T("%s%smove\u00a0%d", "%s%sход\u00a0%d", t.words.Who(rules.Side(ply%2)), separator, ply/2+1))
	}
	return levels
}

// Picture draws the tree as the exam's papers do: the first player's moves are
// dashed, and final positions are boxed.
func (t *GameTree) Picture() doc.Tree {
	w := t.words
	moveOf := func(side rules.Side) string { return w.T("%s's move", "ход %s", w.Name(side, locale.Genitive)) }
	return doc.Tree{
		Caption: t.caption(), Root: t.draw(t.Root, 0), Levels: t.levels("\n"),
		Legend: doc.TreeLegend{Dashed: moveOf(rules.First), Solid: moveOf(rules.Second), Boxed: w.T("the game is over", "игра окончена")},
	}
}

// draw turns a node, reached after so many plies, and all below it into a picture's
// nodes.
func (t *GameTree) draw(n *TreeNode, ply int) doc.Node {
	drawn := doc.Node{
		Label:  t.words.Position(n.Position),
		Note:   t.Note(n, ply),
		Dashed: ply%2 == 1,
		Boxed:  n.Ending != rules.Open,
	}
	if drawn.Boxed {
		drawn.Tone = doc.Green
	}
	for _, child := range n.Children {
		branch := t.draw(child, ply+1)
		branch.Edge = t.Moves(n, child)
		drawn.Children = append(drawn.Children, branch)
	}
	if n.Omitted > 0 {
		drawn.Children = append(drawn.Children, doc.Node{Label: "…", Note: t.omitted(n), Dashed: ply%2 == 0})
	}
	return drawn
}

// Table lists the same games, one to a row. A row leaves out the moves that it
// shares with the row above.
func (t *GameTree) Table() doc.Table {
	table := doc.Table{Caption: t.caption(), Columns: doc.Columns(append(t.levels(", "), t.words.T("Result", "Итог"))...)}
	row := make(doc.Row, len(table.Columns))
	winner, _ := t.Value.Winner(rules.First)
	expected := t.words.Result(rules.Lost, winner.Other())
	telling := !t.Strategy // the column of results says something new
	endRow := func(note string) {
		row[len(row)-1] = doc.P(note)
		telling = telling || note != expected
		table.Rows = append(table.Rows, row)
		row = make(doc.Row, len(row))
	}
	var list func(n *TreeNode, ply int, move string)
	list = func(n *TreeNode, ply int, move string) {
		position := doc.P(wording.Unbroken(t.words.Position(n.Position)))
		if n.Ending != rules.Open {
			position = doc.Styled(doc.Strong, "["+position.String()+"]")
		}
		row[ply] = doc.Join("", doc.P(move), position)
		if len(n.Children) == 0 {
			endRow(t.Note(n, ply))
		}
		for _, child := range n.Children {
			list(child, ply+1, t.Moves(n, child)+"\u00a0→\u00a0")
		}
		if n.Omitted > 0 {
			row[ply+1] = doc.P("…")
			endRow(t.omitted(n))
		}
	}
	list(t.Root, 0, "")
	if !telling { // every game ends in the winner's move
		table.Columns = table.Columns[:t.Depth+1]
		for i := range table.Rows {
			table.Rows[i] = table.Rows[i][:t.Depth+1]
		}
	}
	return table
}
