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

// Rules returns the task's rules in words, for a learner to compare with the statement.
func (w Words) Rules() []Sentence {
	t := w.Game.Task
	var all []Sentence
	say := func(span fault.Span, en, ru string, args ...any) {
		all = append(all, Sentence{w.T(en, ru, args...), span})
	}

	say(fault.Span{}, "%s and %s take turns; %[1]s starts.", "%s и %s ходят по очереди, начинает %[1]s.", w.Who(rules.First), w.Who(rules.Second))
	board := w.board() + "."
	if setup := w.Setup(t.Setup); setup != "" {
		board += " " + locale.Capital(setup) + "."
	}
	all = append(all, Sentence{board, setupSpan(t.Setup)})

	var (
		moves []string
		span  fault.Span
	)
	for _, m := range t.Moves {
		moves, span = append(moves, w.MoveRule(m)), span.Join(m.Span)
	}
	list, where := w.Either(moves), ""
	if strings.Contains(strings.Join(moves, ""), ",") {
		list = strings.Join(moves, "; ")
	}
	if len(t.Heaps()) > 1 && slices.ContainsFunc(t.Moves, func(m rules.Move) bool { return m.Change != rules.NoChange && m.On == "" }) {
		where = w.T(" on any one heap", " в одной из куч")
		if t.Items == rules.Numbers {
			where = w.T(" on any one number", " с одним из чисел")
		}
	}
	if len(t.Heaps()) > 1 && slices.ContainsFunc(t.Moves, usesHeapName) {
		if t.Items == rules.Numbers {
			where += w.T(" (x is that number)", " (x — это число)")
		} else {
			where += w.T(" (x is its size)", " (x — её размер)")
		}
	}
	say(span, "A move%s: %s.", "Ход%s: %s.", where, list)

	for _, rule := range t.NoRepeat {
		if rule.Own {
			say(rule.Span, "A player may not repeat their own previous move.", "Нельзя повторять свой предыдущий ход.")
		} else {
			say(rule.Span, "The opponent's last move may not be repeated.", "Нельзя повторять ход, который только что сделал соперник.")
		}
	}
	for _, rule := range t.Keep {
		say(rule.Span, "After every move this must hold: %s.", "После каждого хода должно выполняться: %s.", w.Formula(rule.If))
	}
	if t.AllowNegative {
		say(fault.Span{}, "Values may go below zero.", "Значения могут становиться отрицательными.")
	}
	all = append(all, w.endings()...)
	if t.StuckDraws {
		say(fault.Span{}, "If a player has no move, nobody has won.", "Если игроку нечем ходить, никто не выиграл.")
	}
	return all
}

func usesHeapName(m rules.Move) bool {
	return m.Change != rules.NoChange && (m.If.Uses(rules.HeapName) || m.By.Uses(rules.HeapName) || m.For != nil && m.For.To.Uses(rules.HeapName))
}

func setupSpan(s rules.Setup) (span fault.Span) {
	for _, v := range s.Start {
		span = span.Join(v.Span)
	}
	for _, u := range s.Unknowns {
		span = span.Join(u.Span)
	}
	return span
}

// board says what a position is made of.
func (w Words) board() string {
	t := w.Game.Task
	heaps, noun := t.Heaps(), t.Items.Noun()
	var parts, free []string
	switch {
	case len(heaps) == 0:
	case t.Items == rules.Numbers && len(heaps) == 1:
		parts = append(parts, w.T("One number, %s", "Одно число, %s", heaps[0]))
	case t.Items == rules.Numbers:
		parts = append(parts, w.T("The numbers %s", "Числа %s", w.And(heaps)))
	case len(heaps) == 1:
		parts = append(parts, w.T("One heap of %[2]s, whose size is %[1]s", "Одна куча, в ней %s %s", heaps[0], w.T(noun.Many, noun.Plural[locale.Genitive])))
	default:
		parts = append(parts, w.T("Heaps of %[2]s, whose sizes are %[1]s", "В кучах %s %s", w.And(heaps), w.T(noun.Many, noun.Plural[locale.Genitive])))
	}
	for _, v := range t.Start {
		if v.Free {
			free = append(free, v.Name)
		}
	}
	if free != nil && parts != nil {
		parts = append(parts, w.T("the position also holds %s", "в позицию входит также %s", w.And(free)))
	} else if free != nil {
		parts = append(parts, w.T("The position is %s", "Позицию задают %s", w.And(free)))
	}
	return strings.Join(parts, "; ")
}

// Limits words the ranges of the unknowns and the conditions on them.
func (w Words) Limits(s rules.Setup) (limits []string) {
	for _, u := range s.Unknowns {
		switch u.Hi {
		case u.Lo:
			limits = append(limits, fmt.Sprintf("%s = %d", u.Name, u.Lo))
		case expr.Infinity:
			limits = append(limits, fmt.Sprintf("%s ≥ %d", u.Name, u.Lo))
		default:
			limits = append(limits, fmt.Sprintf("%d ≤ %s ≤ %d", u.Lo, u.Name, u.Hi))
		}
	}
	for _, given := range s.Given {
		limits = append(limits, w.Formula(given.If))
	}
	return limits
}

// Setup words a start, its ranges and conditions: "вначале a = 7, b = S; 1 ≤ S ≤ 69".
func (w Words) Setup(s rules.Setup) string {
	var starts []string
	for _, v := range s.Start {
		if v.Value != nil {
			starts = append(starts, v.Name+" = "+w.Formula(v.Value))
		}
	}
	limits := w.Limits(s)
	var parts []string
	switch {
	case starts != nil && limits != nil:
		parts = append(parts, w.T("at the start %s, where %s", "вначале %s, где %s", strings.Join(starts, ", "), strings.Join(limits, ", ")))
	case starts != nil:
		parts = append(parts, w.T("at the start %s", "вначале %s", strings.Join(starts, ", ")))
	case limits != nil:
		parts = append(parts, w.T("here %s", "здесь %s", strings.Join(limits, ", ")))
	}
	switch s.Counting {
	case rules.Own:
		parts = append(parts, w.T("only the moves really made are counted", "считаются только действительно сделанные ходы"))
	case rules.Deemed:
		parts = append(parts, w.T("a win by the opponent's losing move counts as a move", "выигрыш из-за проигрывающего хода соперника считается за ход"))
	}
	return strings.Join(parts, "; ")
}

// MoveRule words a line of moves as an infinitive: "добавить 2 камня, если a чётно".
func (w Words) MoveRule(m rules.Move) string {
	if heaps := w.Game.Task.Heaps(); len(heaps) == 1 && m.Change != rules.NoChange {
		heap := map[string]*expr.Expr{rules.HeapName: expr.Var(heaps[0])}
		m.By, m.If = m.By.Substitute(heap), m.If.Substitute(heap)
		if m.For != nil {
			m.For = &rules.Loop{Name: m.For.Name, From: m.For.From.Substitute(heap), To: m.For.To.Substitute(heap)}
		}
	}
	var effects []string
	if m.Pass {
		effects = append(effects, w.T("pass", "пропустить ход"))
	}
	if m.Change != rules.NoChange {
		effects = append(effects, w.change(m))
	}
	if len(m.Sets) > 0 {
		effects = append(effects, w.T("change %s", "заменить %s", w.assignments(m.Sets)))
	}
	text := w.And(effects)
	switch {
	case m.On == rules.Larger:
		text += w.T(" on the larger heap", " в большей куче")
	case m.On == rules.Smaller:
		text += w.T(" on the smaller heap", " в меньшей куче")
	case m.On != "":
		text += " " + w.InHeap(m.On)
	}
	if m.For != nil && !m.IsRange() {
		text += w.T(", for any %s from %s to %s", ", где %s — любое от %s до %s", m.For.Name, w.Formula(m.For.From), w.Formula(m.For.To))
	}
	if m.If != nil {
		text += w.T(", if %s", ", если %s", w.Formula(m.If))
	}
	return text + [...]string{
		rules.OnceInGame: w.T(" (once in a game, for both players together)", " (один раз за игру на двоих)"),
		rules.OnceEach:   w.T(" (once in a game for each player)", " (каждому один раз за игру)"),
	}[m.Once]
}

func (w Words) change(m rules.Move) string {
	amount, counted := w.formula(m.By, multiplied), m.By
	if m.IsRange() {
		amount, counted = w.T("%s to %s", "от %s до %s", w.Formula(m.For.From), w.Formula(m.For.To)), m.For.To
	}
	things := amount
	if items := w.Game.Task.Items; items != rules.Numbers && counted.Op == expr.Number {
		form := locale.Accusative
		if m.IsRange() {
			form = locale.Genitive
		}
		things += " " + items.Noun().After(counted.Value, form).In(w.Lang)
	} else if m.By.Op == expr.Name && m.By.Name == rules.OtherName {
		things = w.T("as much as the others hold", "столько, сколько в остальных")
		if len(w.Game.Task.Heaps()) == 2 {
			things = w.T("as much as the other holds", "столько, сколько в другой")
		}
	}
	switch m.Change {
	case rules.Add:
		return w.T("add %s", "добавить %s", things)
	case rules.Subtract:
		return w.T("take %s", "убрать %s", things)
	case rules.Multiply:
		return w.T("multiply by %s", "умножить на %s", amount)
	case rules.Divide:
		return w.T("divide by %s (rounding down)", "разделить на %s (с округлением вниз)", amount)
	case rules.DivideUp:
		return w.T("divide by %s (rounding up)", "разделить на %s (с округлением вверх)", amount)
	}
	return w.T("make it %s", "сделать равным %s", amount)
}

func (w Words) endings() []Sentence {
	t := w.Game.Task
	if len(t.End) == 0 && t.StuckDraws {
		return nil
	}
	if len(t.End) == 0 {
		return []Sentence{{Text: w.T("A player with no move loses.", "Проигрывает тот, кто не может сделать ход.")}}
	}
	either := func(all []rules.Rule) (condition *expr.Expr, span fault.Span) {
		for _, rule := range all {
			span = span.Join(rule.Span)
		}
		return expr.Chain(expr.Or, rules.Conditions(all)...), span
	}
	end, endSpan := either(t.End)
	ends := w.T("The game ends when %s", "Игра заканчивается, когда %s", w.Formula(end))
	lose, loseSpan := either(t.Lose)
	if lose == nil {
		return []Sentence{{ends + w.T("; whoever made that move wins.", "; кто сделал этот ход, выигрывает."), endSpan}}
	}
	loses := w.T("Whoever made that move loses if %s, and else wins.", "Сделавший этот ход проигрывает, если %s, а иначе выигрывает.", w.Formula(lose))
	if always, _ := lose.Constant(); always != 0 {
		loses = w.T("Whoever made that move loses.", "Сделавший этот ход проигрывает.")
	}
	if t.Counting == rules.Unsaid {
		loses += w.T(" The opponent is then deemed to win with the next move.", " Тогда считается, что соперник выиграл своим следующим ходом.")
	}
	return []Sentence{{ends + ".", endSpan}, {loses, loseSpan}}
}
