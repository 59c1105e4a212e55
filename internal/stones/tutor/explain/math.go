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
	lower, upper, isChain := bounds(x)
	switch {
	case !isChain:
		return inOneLine(e.Formula(x))
	case lower.Op == expr.GreaterEq && upper.Op == expr.LessEq && lower.Args[1].String() == upper.Args[1].String():
		return inOneLine(e.Formula(expr.Apply(expr.Equal, upper.Args...)))
	}
	sign := wording.ComparisonSign(wording.Mirrored(lower.Op))
	return inOneLine(e.Formula(lower.Args[1]) + " " + sign + " " + e.Formula(upper))
}

// bounds takes apart a condition that is a lower and an upper bound on one value.
func bounds(x *expr.Expr) (lower, upper *expr.Expr, found bool) {
	if x.Op != expr.And {
		return nil, nil, false
	}
	for i, lower := range x.Args {
		upper := x.Args[1-i]
		isLower := lower.Op == expr.GreaterEq || lower.Op == expr.Greater
		isUpper := upper.Op == expr.LessEq || upper.Op == expr.Less
		if isLower && isUpper && lower.Args[0].String() == upper.Args[0].String() {
			return lower, upper, true
		}
	}
	return nil, nil, false
}

// plugged writes a formula with given texts for its names, and a dot in each product.
func (e *explainer) plugged(formula *expr.Expr, texts map[string]string) string {
	var plug func(x *expr.Expr) *expr.Expr
	plug = func(x *expr.Expr) *expr.Expr {
		if x.Op == expr.Name {
			return expr.Var(texts[x.Name])
		}
		if len(x.Args) == 0 {
			return x
		}
		args := make([]*expr.Expr, len(x.Args))
		for i, arg := range x.Args {
			args[i] = plug(arg)
			if x.Op == expr.Mul && arg.Op == expr.Number && arg.Value >= 0 {
				args[i] = expr.Var(arg.String()) // as a number it would be written with no dot
			}
		}
		return expr.Apply(x.Op, args...)
	}
	return e.math(plug(formula))
}

// operand writes an expression to be plugged into a formula: in parentheses if it is a sum.
func (e *explainer) operand(x *expr.Expr) string { return e.Factor(e.withCeilings(x)) }

// arithmetic computes a formula for the given values of its names: "8 + 2 · 34 = 76".
func (e *explainer) arithmetic(formula *expr.Expr, names []string, values []int64) string {
	texts := map[string]string{}
	for i, name := range names {
		texts[name] = e.operand(expr.Num(values[i]))
	}
	value, _ := formula.Compile(names)(values) // the rules have computed as much
	return inOneLine(e.plugged(formula, texts) + " = " + e.Formula(expr.Num(value)))
}

// gaugeAt returns a separator and the arithmetic of the end at a position, such as
// "15 + 62 = 77", or nothing if the end needs no arithmetic.
func (e *explainer) gaugeAt(separator string, p rules.Position) string {
	var measure *expr.Expr
	for _, end := range e.Game.Task.End {
		if end.If.Op.IsComparison() && len(e.Game.Task.End) == 1 {
			measure = end.If.Args[0]
		}
	}
	if measure == nil || measure.FirstUnknown(e.Game.Names) != nil || len(measure.Names()) < 2 {
		return ""
	}
	if measure.Op == expr.Max || measure.Op == expr.Min {
		return ""
	}
	return separator + e.arithmetic(measure, e.Game.Names, p[:])
}

// arrow writes a move by its two positions: "15 → 30".
func (e *explainer) arrow(from, to rules.Position) string {
	return inOneLine(e.position(from) + " → " + e.position(to))
}

func numberList(numbers []int64) []string { return strings.Fields(wording.Numbers(numbers, " ")) }

// withCeilings writes (x + k - 1) // k as x/k rounded up, in a game that rounds up.
func (e *explainer) withCeilings(x *expr.Expr) *expr.Expr {
	roundsUp := slices.ContainsFunc(e.Game.Task.Moves, func(m rules.Move) bool { return m.Change == rules.DivideUp })
	if len(x.Args) == 0 || !roundsUp {
		return x
	}
	args := make([]*expr.Expr, len(x.Args))
	for i, arg := range x.Args {
		args[i] = e.withCeilings(arg)
	}
	if x.Op != expr.Div || args[1].Op != expr.Number || args[1].Value < 2 {
		return expr.Apply(x.Op, args...)
	}
	divisor := args[1].Value
	dividend, lift := args[0], int64(0)
	if isShifted(dividend, expr.Add) {
		dividend, lift = dividend.Args[0], dividend.Args[1].Value
	} else if isShifted(dividend, expr.Sub) {
		dividend, lift = dividend.Args[0], -dividend.Args[1].Value
	}
	// In a game that also rounds down, only the exact form is known to round up.
	roundsDown := slices.ContainsFunc(e.Game.Task.Moves, func(m rules.Move) bool { return m.Change == rules.Divide })
	switch rest := lift - (divisor - 1); {
	case rest != 0 && roundsDown:
		return expr.Apply(x.Op, args...)
	case rest > 0:
		dividend = expr.Apply(expr.Add, dividend, expr.Num(rest))
	case rest < 0:
		dividend = expr.Apply(expr.Sub, dividend, expr.Num(-rest))
	}
	return expr.Var(fmt.Sprintf("⌈%s/%d⌉", e.Factor(dividend), divisor))
}

// isShifted reports whether x adds a number to something, or subtracts one.
func isShifted(x *expr.Expr, op expr.Op) bool { return x.Op == op && x.Args[1].Op == expr.Number }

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
	set = e.upToEnough(set)
	runs := func(runs []solve.Run) string {
		texts := make([]string, len(runs))
		for i := range runs {
			texts[i] = e.Set(solve.Set{Open: set.Open, Runs: runs[i : i+1]}, 1)
			if len(set.Open) > 1 {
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

// upToEnough cuts off the runs of a set that matter to no answer, but keeps the first.
func (e *explainer) upToEnough(set solve.Set) solve.Set {
	if e.board == nil || !e.board.Closed {
		return set
	}
	for i := 1; i < len(set.Runs); i++ {
		if set.Runs[i].Lo > e.Enough {
			return solve.Set{Open: set.Open, Runs: set.Runs[:i], Partial: true}
		}
	}
	return set
}

// pattern writes a repeating set: "4, 8, 12, …, 40", or by its remainders.
func (e *explainer) pattern(p proof.Pattern) string {
	if len(p.Remainders) == 1 {
		return fmt.Sprintf("%d, %d, %d, …, %d", p.Lo, p.Lo+p.Period, p.Lo+2*p.Period, p.Hi)
	}
	remainders := e.Either(numberList(p.Remainders))
	if p.Period == 10 {
		return e.T("%d–%d with the last digit %s", "%d–%d с последней цифрой %s", p.Lo, p.Hi, remainders)
	}
	return e.T("%d–%d with remainder %s when divided by %d", "%d–%d с остатком %s при делении на %d", p.Lo, p.Hi, remainders, p.Period)
}

// when writes a set of the board's starts as a condition: "S ≥ 15", "S = 7, 13".
func (e *explainer) when(set solve.Set) string {
	name := e.unknown()
	if set.IsEmpty() {
		return e.T("no %s", "никаком %s", name)
	}
	run, all := set.Runs[0], e.board.Starts.Runs
	if len(set.Open) > 1 || len(set.Runs) > 1 || expr.Between(run.Lo, run.Hi).Size() <= 2 {
		return name + "\u00a0=\u00a0" + e.values(set)
	}
	fromLeast, toGreatest := run.Lo == all[0].Lo, run.Hi == all[len(all)-1].Hi
	switch {
	case toGreatest && !fromLeast:
		return inOneLine(wording.Between(name, run.Lo, expr.Infinity))
	case fromLeast && !toGreatest:
		return inOneLine(fmt.Sprintf("%s ≤ %d", name, run.Hi))
	}
	return inOneLine(wording.Between(name, run.Lo, run.Hi))
}

// forWhich returns "for S ≥ 15", or "never".
func (e *explainer) forWhich(set solve.Set) string {
	if set.IsEmpty() {
		return e.T("never", "никогда")
	}
	return e.T("for %s", "при %s", e.when(set))
}

// solved writes a formula and, after a joint, its solution: "8 + 2S ≥ 77, S ≥ 35".
func (e *explainer) solved(f proof.Formula, joint string) string {
	formula := e.math(f.If)
	switch {
	case f.Set.IsEmpty():
		return e.T("%s (never)", "%s (никогда)", formula)
	case f.Set.Equal(e.board.Starts):
		return e.T("%s (always)", "%s (всегда)", formula)
	case len(f.Set.Open) > 1 || formula == e.when(f.Set):
		return formula
	}
	return formula + joint + e.when(f.Set)
}

// cite returns " (step 2)" or " (steps 1 and 3)", or nothing for no step.
func (e *explainer) cite(steps ...*proof.Step) string {
	var numbers []string
	for _, step := range steps {
		if step == nil {
			continue
		}
		if !step.New.Set.IsEmpty() || !step.OnLadder() || len(steps) == 1 {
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
func (e *explainer) transition(move proof.Move) string {
	heap := e.Game.Transitions[move.Transition].Heap
	if heap < 0 || len(e.Game.Setup.Heaps()) == 1 {
		return e.sign(move)
	}
	return e.sign(move) + " " + e.InHeap(e.Game.Names[heap])
}

// sign names a move of the rules without its heap: "×2".
func (e *explainer) sign(move proof.Move) string {
	tr := e.Game.Transitions[move.Transition]
	m := wording.WithAmount(e.Game.Task.Moves[tr.Move], tr.Amount)
	if move.By != nil {
		m.By = e.withCeilings(move.By)
	}
	return inOneLine(e.Sign(m))
}

// whose returns "Petya's", and in Russian the genitive.
func (e *explainer) whose(side rules.Side) string {
	return e.T(e.Who(side)+"'s", e.Name(side, locale.Genitive))
}
