package workbook

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
)

// Formulas are written as a file stores them: with English names, and commas.

func call(function string, args ...string) string {
	return function + "(" + strings.Join(args, ",") + ")"
}

// joined is call, or the one argument itself.
func joined(function string, args []string) string {
	if len(args) == 1 {
		return args[0]
	}
	return call(function, args...)
}

func number(n int64) string { return strconv.FormatInt(n, 10) }

var russianFunctions = []string{
	"IFERROR(", "ЕСЛИОШИБКА(", "IF(", "ЕСЛИ(", "INDEX(", "ИНДЕКС(", "AND(", "И(", "OR(", "ИЛИ(", "NOT(", "НЕ(",
	"MAX(", "МАКС(", "MIN(", "МИН(", "INT(", "ЦЕЛОЕ(", "MOD(", "ОСТАТ(", "SMALL(", "НАИМЕНЬШИЙ(", "LARGE(", "НАИБОЛЬШИЙ(",
	"COUNT(", "СЧЁТ(", "SUM(", "СУММ(", "PRODUCT(", "ПРОИЗВЕД(", "TRIM(", "СЖПРОБЕЛЫ(", ",", ";",
}

// typed returns a formula as it is typed in a spreadsheet of some language.
func typed(formula string, lang locale.Lang) string {
	if lang == locale.RU {
		formula = strings.NewReplacer(russianFunctions...).Replace(formula)
	}
	return "=" + formula
}

var signs = map[expr.Op]string{
	expr.Add: "+", expr.Sub: "-", expr.Mul: "*", expr.Pow: "^",
	expr.Less: "<", expr.LessEq: "<=", expr.Greater: ">", expr.GreaterEq: ">=", expr.Equal: "=", expr.NotEqual: "<>",
}

var functions = map[expr.Op]string{
	expr.Mod: "MOD", expr.Not: "NOT", expr.And: "AND", expr.Or: "OR", expr.Abs: "ABS", expr.Min: "MIN", expr.Max: "MAX",
}

// tightness says how tightly an expression binds in a formula.
func tightness(e *expr.Expr) int {
	switch {
	case e.Op.IsComparison():
		return 1
	case e.Op == expr.Add, e.Op == expr.Sub, e.Op == expr.Neg, e.Op == expr.Number && e.Value < 0:
		return 2
	case e.Op == expr.Mul:
		return 3
	case e.Op == expr.Pow:
		return 4
	}
	return 5
}

// formulaOf writes an expression whose names are references to cells.
func formulaOf(e *expr.Expr) string {
	operand := func(i, least int) string {
		if tightness(e.Args[i]) < least {
			return "(" + formulaOf(e.Args[i]) + ")"
		}
		return formulaOf(e.Args[i])
	}
	switch {
	case e.Op == expr.Number:
		return number(e.Value)
	case e.Op == expr.Name:
		return e.Name
	case e.Op == expr.Neg:
		return "-" + operand(0, 5)
	case e.Op == expr.Div:
		return call("INT", operand(0, 3)+"/"+operand(1, 4))
	case e.Op == expr.If:
		return call("IF", formulaOf(e.Args[1]), formulaOf(e.Args[0]), formulaOf(e.Args[2]))
	case signs[e.Op] != "":
		return operand(0, max(tightness(e), 2)) + signs[e.Op] + operand(1, tightness(e)+1)
	}
	var args []string
	for _, arg := range e.Args {
		args = append(args, formulaOf(arg))
	}
	return call(functions[e.Op], args...)
}

// A place is a position in a formula: an expression over cells for each heap.
type place []*expr.Expr

func placeAt(references ...string) place {
	var at place
	for _, reference := range references {
		at = append(at, expr.Var(reference))
	}
	return at
}

// over returns an expression of the heaps at a place.
func (b *builder) over(e *expr.Expr, at place) *expr.Expr {
	sizes := map[string]*expr.Expr{}
	for slot, heap := range b.heaps {
		sizes[heap] = at[slot]
	}
	return e.Substitute(sizes)
}

func (b *builder) measureFormula(at place) string { return formulaOf(b.over(b.end.measure, at)) }

func (b *builder) isOverFormula(at place) string {
	return b.measureFormula(at) + signs[b.end.op] + b.goalName()
}

func (b *builder) isOvershotFormula(at place) string {
	return b.measureFormula(at) + signs[b.lose.op] + b.capName()
}

// eachMove returns a term for the position after each move. An illegal move gives a
// neutral term, which changes no maximum or minimum.
func (b *builder) eachMove(at place, neutral string, term func(to place) string) []string {
	var terms []string
	for _, move := range b.moves {
		var to place
		for _, size := range move.to {
			to = append(to, b.over(size, at))
		}
		var guards []string
		for _, guard := range move.guards {
			guards = append(guards, formulaOf(b.over(guard, at)))
		}
		text := term(to)
		if guards != nil {
			text = call("IF", joined("AND", guards), text, neutral)
		}
		terms = append(terms, text)
	}
	return terms
}

// cellOf finds a position that lies within the table for so many plies.
func (b *builder) cellOf(plies int, at place) string {
	args := []string{b.tableName(plies)}
	for _, size := range at {
		if b.grid.first == 0 {
			size = expr.Apply(expr.Add, size, expr.Num(1))
		}
		args = append(args, formulaOf(size))
	}
	return call("INDEX", args...)
}

// lookUp is cellOf for a position that may lie outside; see grid.isWon.
func (b *builder) lookUp(plies int, at place) string {
	if !b.end.isUpper() {
		return b.cellOf(plies, at)
	}
	outside := "0"
	if b.lose != nil && plies%2 == 1 {
		outside = "1"
	}
	return call("IFERROR", b.cellOf(plies, at), outside)
}

// bestFormula gives the measure nearest to the goal that one move reaches.
func (b *builder) bestFormula(at place) string {
	terms := b.eachMove(at, b.measureFormula(at), b.measureFormula)
	if b.end.isUpper() {
		return joined("MAX", terms)
	}
	return joined("MIN", terms)
}

// ladderFormula gives 1 where the game is won within so many plies, and else 0. Of
// ones and zeros, MAX says "some move" and MIN "every move". best and first are the
// same position's cells in the table of best moves and in that of wins in one.
func (b *builder) ladderFormula(plies int, at place, best, first string) string {
	previous := func(to place) string { return b.lookUp(plies-1, to) }
	var open string
	switch {
	case plies == 1 && b.lose == nil:
		open = call("IF", best+signs[b.end.op]+b.goalName(), "1", "0")
	case plies == 1:
		open = joined("MAX", b.eachMove(at, "0", func(to place) string {
			return call("IF", call("AND", b.isOverFormula(to), call("NOT", b.isOvershotFormula(to))), "1", "0")
		}))
	case plies%2 == 0:
		open = joined("MIN", b.eachMove(at, "1", previous))
	default:
		open = call("MAX", append([]string{first}, b.eachMove(at, "0", previous)...)...)
	}
	ended := "0"
	if b.lose != nil && plies%2 == 1 {
		ended = call("IF", b.isOvershotFormula(at), "1", "0")
	}
	return call("IF", b.isOverFormula(at), ended, open)
}

// conditionFormula tests a question's condition at a start.
func (b *builder) conditionFormula(c *rules.Condition, at place) string {
	switch {
	case c.Kind == rules.Not && c.Parts[0].Kind == rules.Wins && !c.Parts[0].Blunder:
		return b.cellOf(pliesOf(c.Parts[0]), at) + "=0"
	case c.Kind == rules.Wins && !c.Blunder:
		return b.cellOf(pliesOf(c), at) + "=1"
	case c.Kind == rules.Wins:
		return joined("MAX", b.eachMove(at, "0", func(to place) string {
			if b.lose == nil {
				return b.lookUp(pliesOf(c)-1, to)
			}
			return call("IF", b.isOverFormula(to), "0", b.lookUp(pliesOf(c)-1, to))
		})) + "=1"
	}
	var parts []string
	for _, part := range c.Parts {
		parts = append(parts, b.conditionFormula(part, at))
	}
	return call(map[rules.Kind]string{rules.Not: "NOT", rules.And: "AND", rules.Or: "OR"}[c.Kind], parts...)
}

// fitFormula gives the size in a cell if it fits a question, and else nothing. An end
// of the range is tested only if it leaves out a game that has not ended, since the
// other kind of end moves with the goal.
func (b *builder) fitFormula(q question, size string) string {
	at := placeAt(size)
	if len(b.heaps) == 2 {
		at = placeAt(b.heapName(q), b.heapName(q))
		at[q.slot] = expr.Var(size)
	}
	isOpen := func(size int64) bool { return !b.grid.isOver(b.grid.start(q, size)) }
	var tests []string
	if q.unknown.Lo > b.grid.first && isOpen(q.unknown.Lo-1) {
		tests = append(tests, size+">="+number(q.unknown.Lo))
	}
	if q.unknown.Hi < b.grid.last[q.slot] && isOpen(q.unknown.Hi+1) {
		tests = append(tests, size+"<="+number(q.unknown.Hi))
	}
	for _, given := range q.setup.Given {
		tests = append(tests, formulaOf(given.If.Substitute(map[string]*expr.Expr{q.unknown.Name: expr.Var(size)})))
	}
	tests = append(tests, b.conditionFormula(q.Where, at))
	return call("IF", b.isOverFormula(at), `""`, call("IF", joined("AND", tests), size, `""`))
}

// pickFormula takes a question's answer from the range of the sizes that fit.
func pickFormula(q question, fits string) string {
	const spare = 8 // more values than there are now, for another goal
	count := int(min(q.N, maxShown))
	var parts []string
	switch q.Pick {
	case rules.Count:
		return call("COUNT", fits)
	case rules.Sum:
		return call("SUM", fits)
	case rules.Product:
		return call("PRODUCT", fits)
	case rules.Extremes:
		parts = []string{call("MIN", fits), call("MAX", fits)}
	case rules.Greatest:
		parts = nth("LARGE", "MAX", fits, count)
		slices.Reverse(parts)
	case rules.All:
		parts = nth("SMALL", "MIN", fits, len(q.Answer.Form)+spare)
		parts = append(parts, call("IF", fmt.Sprint(call("COUNT", fits), ">", len(parts)), `"…"`, `""`))
	default:
		parts = nth("SMALL", "MIN", fits, count)
	}
	if q.Descending {
		slices.Reverse(parts)
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return call("TRIM", strings.Join(parts, `&" "&`))
}

// nth returns the formulas of the first so many values in some order.
func nth(function, first, fits string, count int) []string {
	parts := []string{call(first, fits)}
	for i := 2; i <= count; i++ {
		parts = append(parts, call("IFERROR", call(function, fits, strconv.Itoa(i)), `""`))
	}
	return parts
}
