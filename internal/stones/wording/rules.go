package wording

import (
	"fmt"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
)

// A Sentence is a rule in words, and the span of the text that it came from.
type Sentence struct {
	Text string
	Span fault.Span
}

// Rules returns the task's rules in words, for a learner to compare with the
// statement. The first sentence names the players, and the second the start.
//
// Each rule is said as a generated statement would say it. One that has no such
// words is said by a formula, and then the second sentence names the variables.
func (w Words) Rules() []Sentence {
	task := w.Game.Task
	r := newWriter(w)
	r.lenient = true

	all := []Sentence{
		{Text: w.T("%s and %s take turns; %[1]s starts.", "%s и %s ходят по очереди, начинает %[1]s.",
			w.Who(rules.First), w.Who(rules.Second))},
		{Span: setupSpan(task.Setup)},
		r.moveList(),
	}
	for _, rule := range task.NoRepeat {
		all = append(all, Sentence{r.repeat(rule), rule.Span})
	}
	for _, rule := range task.Keep {
		all = append(all, Sentence{r.keep(rule), rule.Span})
	}
	if task.AllowNegative {
		all = append(all, Sentence{Text: r.belowZero()})
	}
	all = append(all, r.endings()...)
	all[1].Text = r.startAndNames() // last, when it is known whether a formula was used
	return all
}

// setupSpan returns the span of the text that the start and the ranges came from.
func setupSpan(s rules.Setup) (span fault.Span) {
	for _, v := range s.Start {
		span = span.Join(v.Span)
	}
	for _, u := range s.Unknowns {
		span = span.Join(u.Span)
	}
	return span
}

func spanOf(all []rules.Rule) (span fault.Span) {
	for _, rule := range all {
		span = span.Join(rule.Span)
	}
	return span
}

// startAndNames words what a position is made of, and how it starts.
func (w *writer) startAndNames() string {
	setup := w.task.Setup
	setup.Counting = rules.Unsaid // the ending says it
	if w.board == unworded {
		return sentences(w.variables(), sentence(w.Setup(setup)))
	}
	start := w.start()
	if hasOpenStart(w.task) {
		start = sentences(w.things(), start)
	}
	return sentences(start, choose(w.usedFormula, w.variables(), ""))
}

// sentence makes a sentence of a clause, which may be empty.
func sentence(clause string) string {
	if clause == "" {
		return ""
	}
	return locale.Capital(clause) + "."
}

// variables says which letters stand for the position in formulas.
func (w *writer) variables() string {
	var free, clauses []string
	for _, v := range w.task.Start {
		if v.Free {
			free = append(free, v.Name)
		}
	}
	names := w.And(w.heaps)
	switch {
	case len(w.heaps) == 0:
		return w.T("The position is %s.", "Позицию задают %s.", w.And(free))
	case w.task.Items == rules.Numbers && len(w.heaps) == 1:
		clauses = append(clauses, w.T("the number is called %s", "число обозначим %s", names))
	case w.task.Items == rules.Numbers:
		clauses = append(clauses, w.T("the numbers are called %s", "числа обозначим %s", names))
	case len(w.heaps) == 1:
		clauses = append(clauses, w.T("the size of the heap is called %s", "размер кучи обозначим %s", names))
	default:
		clauses = append(clauses, w.T("the sizes of the heaps are called %s", "размеры куч обозначим %s", names))
	}
	if free != nil {
		clauses = append(clauses, w.T("the position also holds %s", "в позицию входит также %s", w.And(free)))
	}
	return sentence(strings.Join(clauses, "; "))
}

// moveList words all the moves in one sentence.
func (w *writer) moveList() Sentence {
	var texts []string
	var span fault.Span
	for _, m := range w.task.Moves {
		texts = append(texts, w.anyMove(m))
		span = span.Join(m.Span)
	}
	list := w.Either(texts)
	if strings.ContainsAny(strings.Join(texts, ""), ",(") {
		list = strings.Join(texts, "; ")
	}
	return Sentence{w.T("In one move a player may %s.", "За один ход можно %s.", list), span}
}

// MoveRule words a line of moves as an infinitive: "добавить в кучу два камня".
func (w Words) MoveRule(m rules.Move) string {
	r := newWriter(w)
	r.lenient = true
	return r.anyMove(m)
}

// anyMove words a move in the exam's words if it has them, and else by formulas.
func (w *writer) anyMove(m rules.Move) string {
	if isPlainPass(m) {
		return w.T("pass", "пропустить ход") + w.once(m)
	}
	if w.board != unworded {
		w.err = nil
		text := w.move(m)
		if w.err == nil && w.board == plane {
			return w.T("take the token from (x, y) to %s", "переместить фишку из (x, y) в %s", text)
		}
		if w.err == nil {
			return text
		}
	}
	w.usedFormula = true
	return w.moveByFormula(m)
}

// moveByFormula words any move, by the names of the variables.
func (w *writer) moveByFormula(m rules.Move) string {
	m = w.withHeapNamed(m)
	var effects []string
	if m.Pass {
		effects = append(effects, w.T("pass", "пропустить ход"))
	}
	if m.Change != rules.NoChange {
		effects = append(effects, w.changeByFormula(m))
	}
	if len(m.Sets) > 0 {
		effects = append(effects, w.T("change %s", "заменить %s", w.assignments(m.Sets)))
	}
	text := w.And(effects)
	if m.For != nil && !m.IsRange() {
		text += w.T(", for any %s from %s to %s", ", где %s — любое от %s до %s",
			m.For.Name, w.Formula(m.For.From), w.Formula(m.For.To))
	}
	if m.If != nil {
		text += w.T(" (only if %s)", " (только если %s)", w.Formula(m.If))
	}
	return text + w.once(m)
}

// withHeapNamed writes the only heap's own name for x in a move.
func (w *writer) withHeapNamed(m rules.Move) rules.Move {
	if len(w.heaps) != 1 || m.Change == rules.NoChange {
		return m
	}
	heap := map[string]*expr.Expr{rules.HeapName: expr.Var(w.heaps[0])}
	m.By = m.By.Substitute(heap)
	m.If = m.If.Substitute(heap)
	if m.For != nil {
		m.For = &rules.Loop{Name: m.For.Name, From: m.For.From.Substitute(heap), To: m.For.To.Substitute(heap)}
	}
	return m
}

// changeByFormula words what a move does to its heap. Where the player chooses the heap,
// it is called x, as in the rules.
func (w *writer) changeByFormula(m rules.Move) string {
	heap := m.On
	switch {
	case len(w.heaps) == 1:
		heap = w.heaps[0]
	case m.On == "":
		heap = w.T("any one of %s (call it x)", "одно из чисел %s (назовём его x)", strings.Join(w.heaps, ", "))
	case m.On == rules.Larger:
		heap = w.T("the greatest of %s (call it x)", "наибольшее из чисел %s (назовём его x)", strings.Join(w.heaps, ", "))
	case m.On == rules.Smaller:
		heap = w.T("the least of %s (call it x)", "наименьшее из чисел %s (назовём его x)", strings.Join(w.heaps, ", "))
	default:
		heap += choose(usesHeapName(m), w.T(" (call it x)", " (назовём его x)"), "")
	}
	amount := w.Factor(m.By)
	if m.IsRange() {
		amount = w.T("any number from %s to %s", "любое число от %s до %s", w.Formula(m.For.From), w.Formula(m.For.To))
	}
	switch m.Change {
	case rules.Add:
		return w.T("increase %s by %s", "увеличить %s на %s", heap, amount)
	case rules.Subtract:
		return w.T("decrease %s by %s", "уменьшить %s на %s", heap, amount)
	case rules.Multiply:
		return w.T("multiply %s by %s", "умножить %s на %s", heap, amount)
	case rules.Divide:
		return w.T("divide %s by %s, rounding down", "разделить %s на %s с округлением вниз", heap, amount)
	case rules.DivideUp:
		return w.T("divide %s by %s, rounding up", "разделить %s на %s с округлением вверх", heap, amount)
	}
	return w.T("replace %s with %s", "заменить %s на %s", heap, w.Formula(m.Result()))
}

// usesHeapName reports whether a move's amount or guard depends on the heap that it
// changes.
func usesHeapName(m rules.Move) bool {
	inLoop := m.For != nil && m.For.To.Uses(rules.HeapName)
	return inLoop || m.If.Uses(rules.HeapName) || m.By.Uses(rules.HeapName)
}

// endings words how the game ends and who has won it.
func (w *writer) endings() []Sentence {
	if len(w.task.End) == 0 {
		return []Sentence{{Text: w.stuck()}}
	}
	all := []Sentence{{sentences(w.end(), w.verdict()), spanOf(w.task.End)}}
	if len(w.task.Lose) > 0 {
		all = []Sentence{{w.end(), spanOf(w.task.End)}, {w.verdict(), spanOf(w.task.Lose)}}
	}
	if w.task.StuckDraws {
		all = append(all, Sentence{Text: w.stuck()})
	}
	return all
}

// Limits words the ranges of the unknowns and the conditions on them.
func (w Words) Limits(s rules.Setup) (limits []string) {
	for _, u := range s.Unknowns {
		limits = append(limits, Between(u.Name, u.Lo, u.Hi))
	}
	for _, given := range s.Given {
		limits = append(limits, w.Formula(given.If))
	}
	return limits
}

// Between writes the range of a name: "S = 5", "S ≥ 5" or "1 ≤ S ≤ 69".
func Between(name string, lo, hi int64) string {
	switch hi {
	case lo:
		return fmt.Sprintf("%s = %d", name, lo)
	case expr.Infinity:
		return fmt.Sprintf("%s ≥ %d", name, lo)
	}
	return fmt.Sprintf("%d ≤ %s ≤ %d", lo, name, hi)
}

// Setup words a start, its ranges and conditions as a clause: "начальная позиция (7, S), где 1 ≤ S ≤ 69".
func (w Words) Setup(s rules.Setup) string {
	start := w.startClause(s.Start)
	limits := strings.Join(w.Limits(s), ", ")
	var parts []string
	switch {
	case start != "" && limits != "":
		parts = append(parts, w.T("%s, where %s", "%s, где %s", start, limits))
	case start != "":
		parts = append(parts, start)
	case limits != "":
		parts = append(parts, w.T("here %s", "здесь %s", limits))
	}
	switch s.Counting {
	case rules.Own:
		parts = append(parts, w.T("only the moves really made are counted", "считаются только действительно сделанные ходы"))
	case rules.Deemed:
		parts = append(parts, w.T("a win by the opponent's losing move counts as a move",
			"выигрыш из-за проигрывающего хода соперника считается за ход"))
	}
	return strings.Join(parts, "; ")
}

// startClause words the given values of a start: as a position if they are all the
// heaps in order, and else by name.
func (w Words) startClause(start []rules.Variable) string {
	var names, values, equations []string
	for _, v := range start {
		if v.Value != nil {
			names = append(names, v.Name)
			values = append(values, w.Formula(v.Value))
			equations = append(equations, v.Name+" = "+w.Formula(v.Value))
		}
	}
	allHeaps := len(names) == len(w.Game.Task.Start) && slices.Equal(names, w.Game.Task.Heaps())
	switch {
	case names == nil:
		return ""
	case allHeaps && len(names) == 1:
		return w.T("the start is %s", "начальная позиция %s", values[0])
	case allHeaps:
		return w.T("the start is (%s)", "начальная позиция (%s)", strings.Join(values, ", "))
	}
	return w.T("at the start %s", "вначале %s", strings.Join(equations, ", "))
}
