package statement

import (
	"cmp"
	"slices"

	"github.com/strateg/strateg/internal/stones/statement/words"
)

// This file finds the lists of moves in which it is unclear how far a word reaches.

// checkFurtherList refuses a later sentence of moves that may not simply add to the last.
// It is adjacent if no other rule stands between the two.
func (r *reader) checkFurtherList(it item, more []move, last *node, adjacent bool) {
	first := it.Part("move")
	named := it.Has("mover-named")
	goesOn := it.Label == "more-moves" || first.Has("guard") || named
	changesOwner := last.Has("mover-named") != named && len(r.moves) > 0
	switch {
	case changesOwner, named && it.Has("also"):
		r.refuse(it.span(), unknownPlayer())
	case isHeaded(last) && first != nil && !hasOwnHead(first):
		r.refuse(it.span(), whoseGuard())
	case len(r.moves) == 0 || r.hasAll(more):
	case !(adjacent && goesOn) && !it.Has("also"):
		r.refuse(it.span(), secondMoveList())
	case isDuty(it) && slices.ContainsFunc(r.moves, func(m move) bool { return m.If == nil }):
		r.refuse(it.span(), unclear()) // a duty may bar the other moves, or come on top of them
	}
}

// hasOwnHead reports whether a move begins with a condition of its own, or tells its heap.
func hasOwnHead(m *node) bool {
	return m.Kind() == "guard" || m.Has("place") || placeOf(actionOf(m)).Kind() == "same"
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
	who := cmp.Or(owners[:]...)
	bansRepeats := len(clauses(game, "no-repeat", "each-once")) > 0
	if who != nil && (slices.Contains(owners[:], nil) || bansRepeats) {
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
		endsInGuard := len(guards) > 0 && n.Kind() != "guard"
		if !endsInGuard || i+1 == len(moves) || hasAny(moves[i+1], "guard", "else") {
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
		both := before.Span().Join(n.Span())
		switch {
		case guardMayReach(moves[:i], n, list):
			r.refuse(both, whoseGuard())
		case r.only == "" && heapMayReachBack(before, n, list):
			r.refuse(before.Span(), whichHeap())
		case mayBeOneFormula(before, n, list), isGerund(actionOf(n)) && !isGerund(actionOf(before)):
			r.refuse(both, unclear())
		}
	}
}

// guardMayReach reports whether a move may or may not come under the conditions of the earlier ones.
func guardMayReach(earlier []*node, n, list *node) bool {
	before := earlier[len(earlier)-1]
	guarded := before.Kind() == "guard"
	switch {
	case n.Has("else"): // to the last condition, or to all
		return guarded && len(earlier) > 1 && earlier[len(earlier)-2].Kind() == "guard"
	case n.Has("guard"):
		return false
	case before.Has("else"):
		return !slices.ContainsFunc(list.Tokens, func(t words.Token) bool {
			between := t.Span.Start >= before.Span().End && t.Span.Start <= n.Span().Start
			return between && t.Before&words.Break != 0
		})
	}
	return guarded && before.Has("may") && !contains(list, "over-list")
}

// heapMayReachBack reports whether the certain heap of a move may be that of the move before
// too, as in «увеличить на 1 или удвоить меньшую кучу».
func heapMayReachBack(before, n, list *node) bool {
	if !isCertain(placeOf(actionOf(n))) || list.Has("place") {
		return false
	}
	action := actionOf(before)
	return placeOf(action) == nil && !before.Has("place") && isOneOf(action.Label, "add", "take", "grow", "shrink")
}

// isCertain reports whether a place is one heap that the player does not choose.
func isCertain(place *node) bool { return isOneOf(place.Kind(), "nth", "smaller", "larger") }

// mayBeOneFormula reports whether two moves may be one, as in «×2+1» and «на 1/3».
func mayBeOneFormula(before, n, list *node) bool {
	first := n.Tokens[0]
	isSign := inFormula(first) || isOneOf(first.Text, "плюс", "минус")
	if !isSign || !followsAtOnce(before, n, list) {
		return false
	}
	return first.Before == 0 || !isBareList(list)
}

// isDuty reports whether a clause says what a player does or must do, not what he may.
func isDuty(it item) bool {
	return !contains(it.node, "may") && (it.Label == "moves" || says(it.node, "игрок", "он"))
}

// isHeaded reports whether a list of moves ends under a condition or a heap that was
// put before it, and so may hold for the sentences that follow.
func isHeaded(list *node) bool {
	moves := list.All("move")
	if len(moves) == 0 {
		return false
	}
	allGuarded := moves[0].Kind() == "guard" && moves[len(moves)-1].Kind() == "guard" && !list.Has("may")
	return allGuarded || contains(list, "over-list") || isCertain(list.Part("place"))
}

// isBareList reports whether a list is like «+1 +4 ×2», with only spaces between its moves.
func isBareList(list *node) bool {
	moves := list.All("move")
	for i, n := range moves {
		signStandsApart := len(n.Tokens) > 1 && n.Tokens[1].Before != 0
		parted := i > 0 && !followsAtOnce(moves[i-1], n, list)
		if !inFormula(n.Tokens[0]) || signStandsApart || parted {
			return false
		}
	}
	return true
}

func isGerund(action *node) bool {
	return action.Label != "again" && endsInAny(action.Tokens[0].Text, "ив", "ав", "яв", "яя", "ая")
}

// runsInto reports whether a bare number ends one move and nothing parts it from the
// next, as when a page's number falls into «один камень или увеличить».
func runsInto(first, second, list *node) bool {
	namesThing := slices.ContainsFunc(first.Tokens, func(t words.Token) bool { return t.Has(russian().thing) })
	return namesThing && lastToken(first).Has(words.Digits) && followsAtOnce(first, second, list)
}

// followsAtOnce reports whether no word or mark parts two moves.
func followsAtOnce(first, second, list *node) bool {
	at := slices.IndexFunc(list.Tokens, func(t words.Token) bool { return t.Span == second.Tokens[0].Span })
	return list.Tokens[at-1].Span == lastToken(first).Span && list.Tokens[at].Before&^(words.Space|words.Line) == 0
}
