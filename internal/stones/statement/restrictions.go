package statement

import (
	"cmp"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

// This file reads the rules that restrict the moves from another sentence.

// restrict reads the clauses that change the moves from afar.
func (r *reader) restrict(game []item) {
	for _, it := range game {
		switch it.Label {
		case "no-repeat":
			if it.Has("every-earlier") {
				r.refuse(it.span(), unclear()) // the last move, or all of them
			}
			rule := rules.NoRepeat{Own: it.Has("own"), Span: it.span()}
			if !r.forbidsRepeat(rule.Own) {
				r.task.NoRepeat = append(r.task.NoRepeat, rule)
			}
		case "supply":
			most, _ := number(it.node, "n")
			r.keep(it, expr.Apply(expr.LessEq, expr.Chain(expr.Add, r.variables()...), expr.Num(most)))
		case "kept":
			r.keep(it, r.kept(it))
		case "only-if", "not-if":
			r.guardNamed(it)
		case "each-once":
			for i := range r.moves {
				r.moves[i].Once = rules.OnceInGame
			}
		case "untouched":
			if slices.ContainsFunc(r.moves, func(m move) bool { return m.On != r.only }) {
				r.refuse(it.span(), contradiction())
			}
		case "when-level":
			r.whenLevel(it)
		}
	}
	r.readPass(clauses(game, "pass"))
	for _, it := range clauses(game, "may-repeat") {
		if own := it.Has("own"); !r.forbidsRepeat(!own) || r.forbidsRepeat(own) {
			r.refuse(it.span(), danglingRule())
		}
	}
	// On which heap a repeated move counts as the same is for the author to say.
	if said := clauses(game, "same-repeat"); len(said) > 0 && len(r.task.NoRepeat) == 0 {
		r.refuse(said[0].span(), danglingRule())
	} else if len(r.task.NoRepeat) > 0 && len(r.heaps) > 1 && len(said) == 0 {
		r.warn(r.task.NoRepeat[0].Span, repeatOnAnyHeap())
	}
}

// kept returns what must hold after every move, by «должно быть…» or «не может быть…».
func (r *reader) kept(it item) *expr.Expr {
	never := it.Has("never")
	state := cmp.Or(it.Part("never"), it.node).Part("state")
	c := r.state(state, nil)
	switch kind := state.Part("place").Kind(); {
	case len(r.heaps) == 1:
	case kind == "each" && never && !contains(it.node, "outcome"): // «в каждой не может быть»: in none
		c = r.stateOfSome(state, true)
	case kind == "any" && !never, kind == "all" && c.vague:
		r.refuse(it.span(), whichHeap())
	}
	if c.vague && !c.plural {
		r.refuse(it.span(), whichHeap())
	}
	switch {
	case never && c.kind == "at-least" && c.of != nil:
		return expr.Apply(expr.LessEq, c.of, expr.Num(c.limit-1))
	case never:
		return negated(c)
	}
	return c.holds
}

// forbidsRepeat reports whether a player may not repeat his own move, or else the opponent's.
func (r *reader) forbidsRepeat(own bool) bool {
	return slices.ContainsFunc(r.task.NoRepeat, func(rule rules.NoRepeat) bool { return rule.Own == own })
}

// keep adds a condition that must hold after every move, unless the task has it.
func (r *reader) keep(it item, holds *expr.Expr) {
	if !slices.ContainsFunc(r.task.Keep, func(old rules.Rule) bool { return old.If.String() == holds.String() }) {
		r.task.Keep = append(r.task.Keep, rules.Rule{If: holds, Span: it.span()})
	}
}

// readPass reads the clauses on a pass that may be made once in a game.
func (r *reader) readPass(said []item) {
	var pass *move
	for _, it := range said {
		once := rules.OnceInGame
		if it.Has("each") {
			once = rules.OnceEach
		}
		switch {
		case pass == nil && it.Has("shared"):
			r.refuse(it.span(), danglingRule())
		case pass == nil:
			pass = &move{Move: rules.Move{Pass: true, Once: once, Span: it.span()}}
		case pass.Once != once:
			r.refuse(it.span(), contradiction())
		}
	}
	if pass == nil {
		return
	}
	if !slices.ContainsFunc(said, func(it item) bool { return it.Has("each") || it.Has("shared") }) {
		r.warn(pass.Span, passShared())
	}
	r.moves = slices.DeleteFunc(r.moves, func(listed move) bool { return listed.Pass && listed.If == nil })
	r.moves = append(r.moves, *pass)
}

// changesNamed are the changes that a verb with no amount may stand for.
var changesNamed = map[string][]rules.Change{
	"add": {rules.Add}, "take": {rules.Subtract}, "grow": {rules.Multiply}, "shrink": {rules.Divide, rules.DivideUp},
}

// named returns the moves that words such as «удвоение» or «убирать 5 камней» refer to.
func (r *reader) named(n *node) (found []*move) {
	action := actionOf(n)
	if action.Label == "listed" {
		return r.listed(action)
	}
	var meant []move
	if action.Label != "named" {
		meant = r.action(action.Label, action)
	}
	for i := range r.moves {
		m := &r.moves[i]
		ofThatKind := meant == nil && slices.Contains(changesNamed[action.Kind()], m.Change)
		if ofThatKind || slices.ContainsFunc(meant, m.changesAlike) {
			found = append(found, m)
		}
	}
	isVague := action.Label == "named" && hasStem(action.Tokens[:1], []string{"увелич", "уменьш"})
	if isVague && len(found) < len(r.moves) {
		r.refuse(n.Span(), whoseGuard()) // to add is to increase too
	}
	if len(found) < max(1, len(meant)) || !isOneOf(placeOf(action).Kind(), "", "plain") {
		r.refuse(n.Span(), noSuchMove())
	}
	return found
}

// listed returns the moves that «ход „б“» or «второе действие» refers to.
func (r *reader) listed(n *node) (found []*move) {
	label := lastToken(n)
	if n.Tokens[0].Has(words.Ordinal) {
		label = &n.Tokens[0]
	}
	place := int(label.Value)
	if label.Has(words.Letter) {
		place = strings.Index("абвгде", label.Text)/len("а") + 1
	}
	for i := range r.moves {
		if r.moves[i].listed == place {
			found = append(found, &r.moves[i])
		}
	}
	inOneList := slices.IsSortedFunc(r.moves, func(a, b move) int { return a.listed - b.listed })
	if len(found) == 0 || !inOneList || r.moves[len(r.moves)-1].listed == 1 {
		r.refuse(n.Span(), noSuchMove())
	}
	return found
}

// guardNamed reads «удваивать можно, только если…» and «…нельзя, если…».
func (r *reader) guardNamed(it item) {
	for _, m := range r.named(it.Part("move")) {
		guard := r.guard(it.Part("guard"), m)
		if it.Label == "not-if" {
			if guard == nil {
				r.refuse(it.span(), unclear())
				continue
			}
			guard = negated(condition{holds: guard})
		}
		m.require(guard)
	}
}

// onlyHeap reads «изменять большую кучу нельзя», and returns the heap that is left.
func (r *reader) onlyHeap(game []item) (only string) {
	for _, it := range clauses(game, "untouched") {
		left := map[string]string{"larger": rules.Smaller, "smaller": rules.Larger}[it.Part("place").Kind()]
		disagrees := only != "" && only != left
		if left == "" || disagrees || len(r.heaps) != 2 {
			r.refuse(it.span(), unclear())
		}
		only = left
	}
	return only
}

// whenLevel reads what may be done when the heaps are equal. In the rules, equal
// heaps are both the larger and the smaller, so only a ban changes anything.
func (r *reader) whenLevel(it item) {
	state := it.Part("state")
	saysLevel := state == nil || state.Part("test").Has("level") && !contains(state, "not")
	if !saysLevel || it.Part("place").Kind() != "any" {
		r.refuse(it.span(), unclear())
	}
	change := rules.Subtract
	if it.Has("adding") {
		change = rules.Add
	}
	allowed := func(m move) bool { return m.Change == change || it.Has("either") }
	if amount := it.Part("amount"); amount != nil {
		listed := r.amounts(amount, change == rules.Add)
		allowed = func(m move) bool {
			m.On = ""
			return slices.ContainsFunc(listed, func(other move) bool { return other.String() == m.String() })
		}
	}
	var banned []*move
	if ban := it.Part("banned"); ban != nil {
		banned = r.named(ban.Part("move"))
	}
	for i := range r.moves {
		m := &r.moves[i]
		if slices.Contains(banned, m) {
			m.require(expr.MustParse("x != other"))
		} else if !allowed(*m) {
			r.refuse(it.span(), unclear())
		}
	}
}
