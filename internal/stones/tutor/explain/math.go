package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
	"github.com/strateg/strateg/internal/stones/wording"
)

// inOneLine keeps a short formula on one line.
func inOneLine(text string) string {
	const longest = 26
	if len([]rune(text)) > longest {
		return text
	}
	return wording.Unbroken(text)
}

// math writes an expression on the unknowns.
func (e *explainer) math(x *expr.Expr) string {
	x = e.withCeilings(x)
	if x.Op == expr.And {
		// Two bounds on one value make a chain.
		for i, lower := range x.Args {
			upper := x.Args[1-i]
			if (lower.Op == expr.GreaterEq || lower.Op == expr.Greater) && (upper.Op == expr.LessEq || upper.Op == expr.Less) &&
				lower.Args[0].String() == upper.Args[0].String() {
				if lower.Op == expr.GreaterEq && upper.Op == expr.LessEq && lower.Args[1].String() == upper.Args[1].String() {
					return inOneLine(e.Formula(expr.Apply(expr.Equal, upper.Args...)))
				}
				sign := map[expr.Op]string{expr.GreaterEq: " ≤ ", expr.Greater: " < "}[lower.Op]
				return inOneLine(e.Formula(lower.Args[1]) + sign + e.Formula(upper))
			}
		}
	}
	return inOneLine(e.Formula(x))
}

// withCeilings writes (x + k - 1) // k as x/k rounded up, in a game that rounds up.
func (e *explainer) withCeilings(x *expr.Expr) *expr.Expr {
	if len(x.Args) == 0 || !slices.ContainsFunc(e.Game.Task.Moves, func(m rules.Move) bool { return m.Change == rules.DivideUp }) {
		return x
	}
	args := make([]*expr.Expr, len(x.Args))
	for i, arg := range x.Args {
		args[i] = e.withCeilings(arg)
	}
	if lifted := args[0]; x.Op == expr.Div && args[1].Op == expr.Number && args[1].Value > 1 && lifted.Op == expr.Add &&
		lifted.Args[1].Op == expr.Number && lifted.Args[1].Value == args[1].Value-1 {
		return expr.Var(fmt.Sprintf("⌈%s/%d⌉", e.Factor(lifted.Args[0]), args[1].Value))
	}
	return expr.Apply(x.Op, args...)
}

// place writes the variables of a position over the unknowns: "(7, 2S)".
func (e *explainer) place(values []*expr.Expr) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = e.math(value)
	}
	if len(texts) == 1 {
		return texts[0]
	}
	return inOneLine("(" + strings.Join(texts, ", ") + ")")
}

func (e *explainer) position(p rules.Position) string { return inOneLine(e.Position(p)) }

// unknown returns "S" or "(K, S)".
func (e *explainer) unknown() string {
	var names []*expr.Expr
	for _, open := range solve.OpenUnknowns(e.Game) {
		names = append(names, expr.Var(e.Game.Setup.Unknowns[open].Name))
	}
	return e.place(names)
}

// values lists a set briefly: by intervals, by its pattern, or by its two ends.
func (e *explainer) values(set solve.Set) string {
	const most, lastShown = 14, 3
	runs := func(runs []solve.Run) string {
		texts := make([]string, len(runs))
		for i := range runs {
			if texts[i] = e.Set(solve.Set{Open: set.Open, Runs: runs[i : i+1]}, 1); len(set.Open) > 1 {
				texts[i] = inOneLine(texts[i])
			}
		}
		return strings.Join(texts, ", ")
	}
	var parts []string
	switch pattern, found := proof.FindPattern(set); {
	case found:
		parts = []string{runs(pattern.Before), e.pattern(pattern), runs(pattern.After)}
		if len(pattern.Remainders) > 1 && len(pattern.After) > 0 {
			parts[2] = e.T("and also %s", "а также %s", parts[2])
		}
	case len(set.Runs) > most+lastShown:
		parts = []string{runs(set.Runs[:most-lastShown]), "…", runs(set.Runs[len(set.Runs)-lastShown:])}
		if size := set.Size(); size != expr.Infinity && !set.Partial {
			parts[2] += e.T(" (%d in all)", " (всего %d)", size)
		}
	default:
		parts = []string{runs(set.Runs)}
	}
	if set.Partial {
		parts = append(parts, "…")
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

func (e *explainer) pattern(p proof.Pattern) string {
	if len(p.Remainders) == 1 {
		return fmt.Sprintf("%d, %d, %d, …, %d", p.Lo, p.Lo+p.Period, p.Lo+2*p.Period, p.Hi)
	}
	remainders := e.Either(strings.Fields(wording.Numbers(p.Remainders, " ")))
	if p.Period == 10 {
		return e.T("%d–%d with the last digit %s", "%d–%d с последней цифрой %s", p.Lo, p.Hi, remainders)
	}
	return e.T("%d–%d with remainder %s when divided by %d", "%d–%d с остатком %s при делении на %d", p.Lo, p.Hi, remainders, p.Period)
}

func (e *explainer) between(name string, lo, hi int64) string {
	if lo == hi {
		return inOneLine(fmt.Sprintf("%s = %d", name, lo))
	} else if hi == expr.Infinity {
		return inOneLine(fmt.Sprintf("%s ≥ %d", name, lo))
	}
	return inOneLine(fmt.Sprintf("%d ≤ %s ≤ %d", lo, name, hi))
}

// when writes a set of the board's starts as a condition: "S ≥ 15", "S = 7, 13".
func (e *explainer) when(set solve.Set) string {
	name, all := e.unknown(), e.board.Starts.Runs
	if set.IsEmpty() {
		return e.T("no %s", "никаком %s", name)
	}
	run := set.Runs[0]
	switch {
	case len(set.Open) > 1 || len(set.Runs) > 1 || expr.Between(run.Lo, run.Hi).Size() <= 2:
		return name + "\u00a0=\u00a0" + e.values(set)
	case run.Hi == all[len(all)-1].Hi && run.Lo > all[0].Lo:
		return e.between(name, run.Lo, expr.Infinity)
	case run.Lo == all[0].Lo && run.Hi < all[len(all)-1].Hi:
		return inOneLine(fmt.Sprintf("%s ≤ %d", name, run.Hi))
	}
	return e.between(name, run.Lo, run.Hi)
}

// solved writes a fact as its formula and the formula's solution, or else as its set.
func (e *explainer) solved(f proof.Fact, joint string) string {
	switch {
	case f.Set.IsEmpty():
		return "—"
	case f.Formula == nil || f.Formula.Set.IsEmpty():
		return e.when(f.Set)
	}
	formula, solution := e.math(f.Formula.If), e.when(f.Formula.Set)
	if formula == solution || len(f.Set.Open) > 1 {
		return formula
	}
	return formula + joint + solution
}

// cite returns " (step 2)" or " (steps 1 and 3)", or nothing for no step.
func (e *explainer) cite(steps ...*proof.Step) string {
	var numbers []string
	for _, step := range steps {
		if !step.New.Set.IsEmpty() || step.Rung.Outcome == solve.Unknown || len(steps) == 1 {
			numbers = append(numbers, fmt.Sprint(step.Number))
		}
	}
	switch len(numbers) {
	case 0:
		return ""
	case 1:
		return e.T(" (step\u00a0%s)", " (шаг\u00a0%s)", numbers[0])
	}
	return e.T(" (steps\u00a0%s)", " (шаги\u00a0%s)", e.And(numbers))
}

// transition names a move of the rules on one heap: "×2 во второй куче".
func (e *explainer) transition(index int) string {
	tr := e.Game.Transitions[index]
	m := wording.WithAmount(e.Game.Task.Moves[tr.Move], tr.Amount)
	if tr.Heap >= 0 {
		// The operand may speak of the heaps, which a start gives in the unknowns.
		meaning := map[string]*expr.Expr{}
		var others []*expr.Expr
		for slot, v := range e.Game.Setup.Start {
			if meaning[v.Name] = v.Value; slot != tr.Heap && !v.Free {
				others = append(others, v.Value)
			}
		}
		meaning[rules.HeapName], meaning[rules.OtherName] = e.Game.Initial[tr.Heap], expr.Chain(expr.Add, others...)
		m.By = m.By.Substitute(meaning)
	}
	if tr.Heap < 0 || len(e.Game.Setup.Heaps()) == 1 {
		return inOneLine(e.Sign(m))
	}
	return inOneLine(e.Sign(m)) + " " + e.InHeap(e.Game.Names[tr.Heap])
}

// byMove returns "with the second move", "вторым ходом".
func (e *explainer) byMove(n int64) string {
	return e.T("with the %s move", "%s ходом", wording.Ordinal(n))
}

func (e *explainer) whose(side rules.Side) string {
	return e.T(e.Who(side)+"'s", e.Name(side, locale.Genitive))
}
