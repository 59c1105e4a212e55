package program

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
)

// define writes a function of a position, whose body may use the fields by name.
func (w *writer) define(name, about string, body func(position string)) {
	fields, position := w.fields(), "p"
	if len(fields) == 1 {
		position = fields[0]
	}
	w.line("\n")
	w.within(fmt.Sprintf("def %s(%s)", name, position), func() {
		w.remark(about)
		if len(fields) > 1 {
			w.line("%s = p", strings.Join(fields, ", "))
		}
		body(position)
	})
}

// afterMove returns rules about the position after a move as one condition. In
// them "player" is who has moved, while a position says who is to move.
func afterMove(op expr.Op, all []rules.Rule) *expr.Expr {
	moved := map[string]*expr.Expr{rules.PlayerName: expr.Apply(expr.Sub, expr.Num(3), expr.Var(rules.PlayerName))}
	return expr.Chain(op, rules.Conditions(all)...).Substitute(moved)
}

// endings writes over and overshot, if the rules have such endings.
func (w *writer) endings() {
	if end := afterMove(expr.Or, w.task.End); end != nil {
		w.define("over", w.T("Has the game ended?", "Окончена ли игра?"), func(string) { w.line("return %s", w.code(end)) })
	}
	if lose := afterMove(expr.Or, w.task.Lose); lose != nil && !w.lastMoverLoses() {
		w.define("overshot", w.T("Does this ending lose for whoever made the last move?", "Проигрывает ли при таком окончании тот, кто сделал последний ход?"),
			func(string) { w.line("return %s", w.code(lose)) })
	}
}

// lastMoverLoses reports whether every ending loses.
func (w *writer) lastMoverLoses() bool {
	return slices.ContainsFunc(w.task.Lose, func(rule rules.Rule) bool {
		value, constant := rule.If.Constant()
		return constant && value != 0
	})
}

// An option is a move on one heap, as Python.
type option struct {
	loop  string   // such as "k in range(1, 4)"; may be empty
	tests []string // that make it legal
	to    []string // the fields of the position after it
	kept  string   // the test of the rules' "keep" on that position; may be empty
}

// options returns every move on every heap.
func (w *writer) options() []option {
	floors := heapFloors(w.answerable(), w.Game)
	var all []option
	for index, m := range w.task.Moves {
		for _, heap := range w.heapsOf(m) {
			all = append(all, w.option(index, heap, floors))
		}
	}
	return all
}

// moves writes the function that lists the positions after one move.
func (w *writer) moves() {
	var plain []string
	var rest []option
	for _, o := range w.options() {
		if o.loop == "" && o.tests == nil {
			plain = append(plain, tuple(o.to))
		} else {
			rest = append(rest, o)
		}
	}
	keep := afterMove(expr.And, w.task.Keep)
	about := w.T("The positions that one move can reach.", "Позиции, в которые можно попасть за один ход.")
	w.define("moves", about+w.aboutMemory(), func(position string) {
		if w.plan.movesAtEnd && w.Game.End != nil {
			w.line("if over(%s):\n    return []", position)
		}
		if rest == nil && keep == nil {
			w.list("return ", plain)
			return
		}
		w.list("result = ", plain)
		for _, o := range rest {
			w.appendOption(o, "result", tuple(o.to))
		}
		all := tuple(w.fields())
		if keep != nil {
			w.comprehension("return [", all+" for "+all+" in result", w.operand(keep)+"]")
		} else {
			w.line("return result")
		}
	})
}

// list writes one, with an item on each line if it is long.
func (w *writer) list(before string, items []string) {
	if line := before + "[" + strings.Join(items, ", ") + "]"; w.fits(line) {
		w.line("%s", line)
	} else {
		w.line("%s[\n    %s,\n]", before, strings.Join(items, ",\n    "))
	}
}

// comprehension writes one, with its test on a line of its own if it is long.
func (w *writer) comprehension(opening, loop, test string) {
	if line := opening + loop + " if " + test; w.fits(line) {
		w.line("%s", line)
	} else {
		w.line("%s%s\n%sif %s", opening, loop, strings.Repeat(" ", len(opening)), test)
	}
}

// appendOption writes the code that adds an item to a list, for each amount of a move that is legal.
func (w *writer) appendOption(o option, list, item string) {
	add := func() { w.line("%s.append(%s)", list, item) }
	guarded := add
	if o.tests != nil {
		guarded = func() { w.within("if "+strings.Join(o.tests, " and "), add) }
	}
	if o.loop == "" {
		guarded()
	} else {
		w.within("for "+o.loop, guarded)
	}
}

// aboutMemory says what the fields that are not the task's own variables hold.
func (w *writer) aboutMemory() string {
	var text string
	say := func(needed bool, en, ru string, args ...any) {
		if needed {
			text += " " + w.T(en, ru, args...)
		}
	}
	say(w.last != "", "%s is the opponent's last move.", "%s — последний ход соперника.", w.last)
	say(w.before != "", "%s is the mover's own previous move.", "%s — предыдущий ход того, кто ходит.", w.before)
	for _, f := range w.flags {
		sign := w.Sign(w.task.Moves[f.move])
		say(f.theirs == "", "%s says whether the move “%s” has been made.", "%s — был ли уже ход «%s».", f.mine, sign)
		say(f.theirs != "", "%s and %s say whether the mover and the opponent have made the move “%s”; they swap on every move.",
			"%s и %s — делали ли уже ход «%s» тот, кто ходит, и его соперник; после каждого хода они меняются местами.", f.mine, f.theirs, sign)
	}
	say(w.player != "", "%s is who is to move, 1 or 2.", "%s — номер того, кто ходит: 1 или 2.", w.player)
	return text
}

// heapsOf returns the heaps that a move may change, or only "" if it is its assignments.
func (w *writer) heapsOf(m rules.Move) []string {
	switch {
	case m.Change == rules.NoChange:
		return []string{""}
	case m.On == "" || m.On == rules.Larger || m.On == rules.Smaller:
		return w.task.Heaps()
	}
	return []string{m.On}
}

// aboutHeap returns what x, new and other mean in a move on a heap, and the tests
// that make it the larger or the smaller if the move needs that.
func (w *writer) aboutHeap(m rules.Move, heap string) (meaning map[string]*expr.Expr, legal []*expr.Expr) {
	meaning = map[string]*expr.Expr{}
	if heap == "" {
		return meaning, nil
	}
	var others []*expr.Expr
	for _, name := range w.task.Heaps() {
		if name == heap {
			continue
		}
		others = append(others, expr.Var(name))
		switch m.On {
		case rules.Larger:
			legal = append(legal, expr.Apply(expr.GreaterEq, expr.Var(heap), expr.Var(name)))
		case rules.Smaller:
			legal = append(legal, expr.Apply(expr.LessEq, expr.Var(heap), expr.Var(name)))
		}
	}
	meaning[rules.HeapName] = expr.Var(heap)
	meaning[rules.OtherName] = expr.Chain(expr.Add, others...)
	meaning[rules.NewName] = m.Result().Substitute(meaning)
	return meaning, legal
}

func (w *writer) option(index int, heap string, floors floors) option {
	m := w.task.Moves[index]
	meaning, legal := w.aboutHeap(m, heap)
	var sets []rules.Assignment
	if heap != "" {
		sets = append(sets, rules.Assignment{Name: heap, Value: meaning[rules.NewName]})
	}
	for _, set := range m.Sets {
		sets = append(sets, rules.Assignment{Name: set.Name, Value: set.Value.Substitute(meaning)})
	}
	var o option
	if m.For != nil {
		m.For = &rules.Loop{Name: m.For.Name, From: m.For.From.Substitute(meaning), To: m.For.To.Substitute(meaning)}
		o.loop = fmt.Sprintf("%s in range(%s, %s)", w.python[m.For.Name], w.code(m.For.From), w.code(successor(m.For.To)))
	}
	if m.If != nil {
		legal = append(legal, m.If.Substitute(meaning))
	}
	m.By = m.By.Substitute(meaning)

	var changed map[string]string
	o.tests, changed = w.memory(index)
	for _, test := range append(legal, floors.soundness(m, sets)...) {
		o.tests = append(o.tests, w.operand(test))
	}
	after := map[string]*expr.Expr{}
	for _, set := range sets {
		after[set.Name] = set.Value
		changed[w.python[set.Name].Name] = w.code(set.Value)
	}
	o.to = w.values(changed)
	if len(w.task.Keep) > 0 {
		o.kept = w.operand(expr.Chain(expr.And, rules.Conditions(w.task.Keep)...).Substitute(after))
	}
	return o
}

// successor returns e + 1.
func successor(e *expr.Expr) *expr.Expr {
	switch {
	case e.Op == expr.Number && e.Value < expr.Infinity:
		return expr.Num(e.Value + 1)
	case e.Op == expr.Sub && e.Args[1].Op == expr.Number && e.Args[1].Value == 1:
		return e.Args[0]
	}
	return expr.Apply(expr.Add, e, expr.Num(1))
}

// memory returns the tests that past moves put on a move, and the fields that remember it.
func (w *writer) memory(index int) (tests []string, changed map[string]string) {
	mark := w.mark(index)
	if w.bansRepeat(false) {
		tests = append(tests, w.last+" != "+mark)
	}
	if w.bansRepeat(true) {
		tests = append(tests, w.before+" != "+mark)
	}
	changed = map[string]string{w.last: mark, w.before: w.last, w.player: "3 - " + w.player}
	for _, f := range w.flags {
		spent := f.mine
		if f.move == index {
			tests, spent = append(tests, "not "+f.mine), "True"
		}
		changed[f.mine] = spent
		if f.theirs != "" {
			changed[f.mine], changed[f.theirs] = f.theirs, spent
		}
	}
	return tests, changed
}

// mark returns what stands for a move in a position: "+1" where that is plain
// and tells it from the others, and else the number of its line.
func (w *writer) mark(index int) string {
	m := w.task.Moves[index]
	looksAlike := func(earlier rules.Move) bool { return sign(earlier) == sign(m) }
	mark := strconv.Quote(sign(m))
	if sign(m) == "" || slices.ContainsFunc(w.task.Moves[:index], looksAlike) {
		mark = strconv.Itoa(index + 1)
	}
	if m.For != nil {
		return fmt.Sprintf("(%s, %s)", mark, w.python[m.For.Name])
	}
	return mark
}

var changeSigns = [...]string{
	rules.Add: "+", rules.Subtract: "-", rules.Multiply: "*", rules.Divide: "/", rules.DivideUp: "/", rules.Become: "=",
}

// sign returns a move by a fixed amount as "+1", and any other as "".
func sign(m rules.Move) string {
	if m.Change == rules.NoChange || m.By.Op != expr.Number {
		return ""
	}
	return changeSigns[m.Change] + m.By.String()
}
