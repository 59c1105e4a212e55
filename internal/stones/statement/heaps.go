package statement

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// This file finds how many numbers make a position, and what they count.

const maxHeaps = 4

// readHeaps names the variables of the game. Their number is told where the heaps are
// introduced, or else by the colours of the stones, or else by a start.
func (r *reader) readHeaps(items []item) {
	count, lone := r.countOnTable(items)
	for _, colour := range within(clauses(items, "moves", "more-moves"), "colour") {
		if !slices.Contains(r.colours, colourOf(colour)) {
			r.colours = append(r.colours, colourOf(colour))
		}
	}
	if len(r.colours) > 0 {
		if count > 1 || len(r.colours) != 2 {
			r.refuse(firstSpan(items), twoKindsOfThings())
		}
		count = 2
		r.colours = append(r.colours, "")[:2]
	}
	for _, nth := range within(clauses(items, "start"), "nth") {
		if n, _ := number(nth, "n"); count == 0 && n == 2 && len(within(clauses(items, "start"), "holding")) == 2 {
			count = 2 // each heap has a clause of its own
		}
	}
	for _, start := range within(items, "start", "from") {
		holdings := start.All("holding")
		hasSecond := len(holdings) == 2 && holdings[1].Part("place").Kind() == "nth"
		switch {
		case count == 0:
			count = min(max(len(holdings), len(termsOf(start))), maxHeaps)
		case count == 1 && lone != nil && hasSecond:
			count = 2
			r.warn(lone.Span(), twoHeapsAssumed())
		}
	}
	r.counted = count > 0
	r.heaps = []string{"a", "b", "c", "d"}[:max(count, 1)]
	if r.board {
		r.heaps = []string{"x", "y"}
	}
	r.checkHeapCounts(items)
}

// countOnTable returns how many heaps are introduced, or 0. If that is by «лежит куча», which
// authors leave behind when they add a heap, it returns those words too.
func (r *reader) countOnTable(items []item) (count int, lone *node) {
	for _, it := range clauses(items, "table", "players") {
		n, counted := number(it.node, "count")
		heaps := it.Part("heaps")
		switch {
		case it.Label == "players" && heaps == nil:
			continue
		case it.Has("board"):
			n = 2
			r.board = true
		case it.Has("pair-written"):
			n = 2
		case counted:
		case len(it.All("holding"))+len(termsOf(it.node)) > 1:
			n = int64(len(it.All("holding")) + len(termsOf(it.node)))
		case heaps != nil && isPlural(heaps):
			continue
		default:
			n = 1
			lone = heaps
		}
		disagrees := count != 0 && count != int(n)
		if n < 1 || n > maxHeaps || disagrees {
			r.refuse(it.span(), contradiction())
			continue
		}
		count = int(n)
	}
	return count, lone
}

// checkHeapCounts compares «в обеих кучах» and «из трёх куч» with the number of heaps.
func (r *reader) checkHeapCounts(items []item) {
	for _, it := range items {
		for _, n := range inside(it.node, "heap-count", "two-heaps") {
			said := int64(2)
			if n.Label == "heap-count" {
				said = valueIn(n)
			}
			if said != int64(len(r.heaps)) {
				r.refuse(it.span(), noSuchHeap())
			}
		}
	}
}

// colourOf returns the first three letters of a colour, which tell it in any form.
func colourOf(n *node) string { return n.Tokens[0].Text[:len("бел")] }

// isPlural reports whether a phrase ends in «кучах» or «кучи» rather than «куче».
func isPlural(n *node) bool {
	last := lastToken(n).Text
	return endsInAny(last, "х", "ми") || n.Label == "heaps" && endsInAny(last, "и", "ы")
}

func (r *reader) variables() []*expr.Expr {
	vars := make([]*expr.Expr, len(r.heaps))
	for i, name := range r.heaps {
		vars[i] = expr.Var(name)
	}
	return vars
}

// heapIndex returns which heap «вторая куча» is, from 0.
func (r *reader) heapIndex(place *node) int {
	n, _ := number(place.Part("nth"), "n")
	if n < 1 || n > int64(len(r.heaps)) {
		r.refuse(place.Span(), noSuchHeap())
		return 0
	}
	return int(n - 1)
}

// readThings finds what the heaps hold. Two kinds in one clause would be two kinds
// of heap, and an unknown word that is not the task's thing might be anything.
func (r *reader) readThings(items []item) {
	for _, it := range items {
		if it.Label == "furniture" || contains(it.node, "pair-written") {
			continue
		}
		r.noteKnownThings(it)
		for _, piece := range inside(it.node, "piece") {
			if piece.Tokens[0].Has(russian().thing) {
				continue
			}
			if r.task.Items != "" {
				r.refuse(it.sentence, unknownWord(r.quote(piece.Span())))
			}
			r.task.Items = "things"
		}
	}
	if r.task.Items == "" || r.board {
		r.task.Items = rules.Numbers
		r.written = !r.board && slices.ContainsFunc(clauses(items, "table", "start", "players"), isOfWrittenNumber)
	}
}

// isOfWrittenNumber reports whether a clause speaks of a number, or of where one is written.
func isOfWrittenNumber(it item) bool {
	return says(it.node, "число", "числа", "чисел", "числом", "доске", "экране", "табличке")
}

// noteKnownThings takes the first known thing that a task names for what its heaps hold.
func (r *reader) noteKnownThings(it item) {
	var kind rules.Items
	for i := range it.Tokens {
		things, known := russian().knownThing(&it.Tokens[i])
		writtenOn := it.Label == "start" && strings.HasPrefix(it.Tokens[i].Text, "карточке")
		if !known || writtenOn {
			continue
		}
		if kind != "" && kind != things {
			r.refuse(it.span(), twoKindsOfThings())
		}
		kind = things
		if r.task.Items == "" {
			r.task.Items = things
		}
	}
}
