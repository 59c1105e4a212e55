package statement

import (
	"cmp"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/stones/statement/words"
)

// This file finds the lists of moves in which it is unclear how far a word reaches.

// checkFurtherList refuses a later sentence of moves that may not simply add to the last.
func (r *reader) checkFurtherList(it item, more []move, last *node, adjacent bool) {
	first := it.Part("move")
	continues := adjacent && (it.Label == "more-moves" || first.Has("guard") || it.Has("mover-named"))
	switch {
	case last.Has("mover-named") != it.Has("mover-named") && len(r.moves) > 0, it.Has("mover-named") && it.Has("also"):
		r.refuse(it.span(), unknownPlayer())
	case isHeaded(last) && first != nil && first.Kind() != "guard" && !first.Has("place") && placeOf(actionOf(first)).Kind() != "same":
		r.refuse(it.span(), whoseGuard())
	case len(r.moves) == 0 || r.hasAll(more):
	case !continues && !it.Has("also"):
		r.refuse(it.span(), secondMoveList())
	case isDuty(it) && slices.ContainsFunc(r.moves, func(m move) bool { return m.If == nil }):
		r.refuse(it.span(), unclear()) // a duty may bar the other moves, or come on top of them
	}
}

// checkOwners refuses moves that are given to one player by name, unless the other has
// a list too: they might share the moves. What repeats a move is unclear in such a game.
func (r *reader) checkOwners(game []item) {
	var owners [2]*node
	for _, it := range clauses(game, "moves") {
		if who := it.Part("mover-named"); who != nil {
			owners[r.sideOf(who)] = who
		}
	}
	if who := cmp.Or(owners[:]...); who != nil && (slices.Contains(owners[:], nil) || len(clauses(game, "no-repeat", "each-once")) > 0) {
		r.refuse(who.Span(), unclear())
	}
}

// checkGuards refuses a guard that may belong to either of two moves, as in «добавить
// камень, если чётно, удвоить», and a move with guards on both sides.
func (r *reader) checkGuards(list *node) {
	moves := list.All("move")
	for i, n := range moves {
		guards := n.All("guard")
		if i > 0 && runsInto(moves[i-1], n, list) {
			r.refuse(moves[i-1].Span().Join(n.Span()), unclear())
		}
		if len(guards) > 1 && n.Kind() == "guard" {
			r.refuse(n.Span(), whoseGuard())
		}
		if len(guards) == 0 || n.Kind() == "guard" || i+1 == len(moves) || moves[i+1].Has("guard") || moves[i+1].Has("else") {
			continue
		}
		end := guards[len(guards)-1].Span().End
		next := list.Tokens[slices.IndexFunc(list.Tokens, func(t words.Token) bool { return t.Span.Start >= end })]
		if next.Span == moves[i+1].Tokens[0].Span && next.Before&(words.Break|words.Close|words.Dash) == 0 {
			r.refuse(guards[0].Span(), whoseGuard())
		}
	}
}

// checkScopes refuses a list in which «иначе», a heap or a gerund may belong to one
// move or to several.
func (r *reader) checkScopes(list *node) {
	moves := list.All("move")
	for i := 1; i < len(moves); i++ {
		before, n := moves[i-1], moves[i]
		joined := !slices.ContainsFunc(list.Tokens, func(t words.Token) bool {
			return t.Span.Start >= before.Span().End && t.Span.Start <= n.Span().Start && t.Before&words.Break != 0
		})
		switch kind := placeOf(actionOf(n)).Kind(); {
		case before.Kind() == "guard" && before.Has("may") && !contains(list, "over-list") && !n.Has("guard") && !n.Has("else"),
			n.Has("else") && i > 1 && before.Kind() == "guard" && moves[i-2].Kind() == "guard",
			before.Has("else") && joined && !n.Has("guard"):
			r.refuse(before.Span().Join(n.Span()), whoseGuard())
		case (kind == "nth" || kind == "smaller" || kind == "larger") && r.only == "" &&
			placeOf(actionOf(before)) == nil && !before.Has("place") && !list.Has("place") && slices.Contains([]string{"add", "take", "grow", "shrink"}, actionOf(before).Label):
			r.refuse(before.Span(), whichHeap())
		case (inFormula(n.Tokens[0]) || n.Tokens[0].Text == "плюс") && followsAtOnce(before, n, list) && (n.Tokens[0].Before == 0 || !isBareList(list)), // «×2+1», «на 1/3»
			isGerund(actionOf(n)) && !isGerund(actionOf(before)):
			r.refuse(before.Span().Join(n.Span()), unclear())
		}
	}
}

// isDuty reports whether a clause says what a player does or must do, not what he may.
func isDuty(it item) bool {
	return !contains(it.node, "may") && (it.Label == "moves" || slices.ContainsFunc(it.Tokens, func(t words.Token) bool { return t.Text == "игрок" || t.Text == "он" }))
}

// isHeaded reports whether a list of moves ends under a condition or a heap that was
// put before it, and so may hold for the sentences that follow.
func isHeaded(list *node) bool {
	moves := list.All("move")
	return len(moves) > 0 && (moves[len(moves)-1].Kind() == "guard" && moves[0].Kind() == "guard" && !list.Has("may") || contains(list, "over-list") ||
		slices.Contains([]string{"nth", "smaller", "larger"}, list.Part("place").Kind()))
}

// isBareList reports whether a list is like «+1 +4 ×2», with only spaces between its moves.
func isBareList(list *node) bool {
	moves := list.All("move")
	for i, n := range moves {
		if !inFormula(n.Tokens[0]) || len(n.Tokens) > 1 && n.Tokens[1].Before != 0 || i > 0 && !followsAtOnce(moves[i-1], n, list) {
			return false
		}
	}
	return true
}

func isGerund(action *node) bool {
	return action.Label != "again" && slices.ContainsFunc([]string{"ив", "ав", "яв", "яя", "ая"}, func(ending string) bool {
		return strings.HasSuffix(action.Tokens[0].Text, ending)
	})
}

// runsInto reports whether a bare number ends one move and nothing parts it from the
// next, as when a page's number falls into «один камень или увеличить».
func runsInto(first, second, list *node) bool {
	return followsAtOnce(first, second, list) && first.Tokens[len(first.Tokens)-1].Has(words.Digits) &&
		slices.ContainsFunc(first.Tokens, func(t words.Token) bool { return t.Has(russian().thing) })
}

// followsAtOnce reports whether no word or mark parts two moves.
func followsAtOnce(first, second, list *node) bool {
	at := slices.IndexFunc(list.Tokens, func(t words.Token) bool { return t.Span == second.Tokens[0].Span })
	return list.Tokens[at-1].Span == first.Tokens[len(first.Tokens)-1].Span && list.Tokens[at].Before&^(words.Space|words.Line) == 0
}
