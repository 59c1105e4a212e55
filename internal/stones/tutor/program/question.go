package program

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/wording"
)

// question writes the search for the values that fit, and prints the answer.
func (w *writer) question(s *search) {
	w.line("")
	if s.Answer == nil {
		w.comment("Question %s was not understood, or is too large.", "Вопрос %s не понят или слишком велик.", s.Label)
		w.line(`print("?")`)
		return
	}
	w.comment("Question %s. %s", "Вопрос %s. %s", s.Label, wording.Words{Lang: w.Lang, Game: s.game}.Question(s.Question.Question))
	var loops []string
	for place := range s.open {
		loops = append(loops, w.loop(s.game.Setup.Unknowns[s.open[place]], s.tried[place]))
	}
	loop, start, tests := strings.Join(loops, " "), w.start(s), w.considered(s)
	w.prepare(s, strings.TrimSuffix(start+" "+loop+" if "+strings.Join(tests, " and "), " if "))

	where := w.condition(s, s.Where.WithoutBlunders(), start, 0)
	if tests == nil {
		tests = []string{where.text}
	} else {
		tests = append(tests, where.at(conjunction))
	}
	opening, closing := "fit = [", "]"
	if !s.asksForStart() {
		opening, closing = "fit = sorted({", "})"
	}
	w.comprehension(opening, w.target(s)+" "+loop, strings.Join(tests, " and ")+closing)
	w.line("print(%s)", pick(s))
}

// loop returns the clause that goes through an unknown, and says so if it leaves values out.
func (w *writer) loop(u rules.Unknown, parts []expr.Range) string {
	var ranges []string
	for _, part := range parts {
		ranges = append(ranges, fmt.Sprintf("range(%d, %d)", part.Lo, part.Hi+1))
	}
	if parts[0] != u.Range() {
		w.comment("There are too many values of %s to try them all; those left out do not change the answer.",
			"Значений %s слишком много, чтобы перебрать все; пропущенные ответа не меняют.", u.Name)
	}
	if len(ranges) > 1 {
		return fmt.Sprintf("for %s in [*%s]", w.python[u.Name], strings.Join(ranges, ", *"))
	}
	return fmt.Sprintf("for %s in %s", w.python[u.Name], ranges[0])
}

// prepare writes what must be set before a question is searched.
func (w *writer) prepare(s *search, starts string) {
	if extra := extraOf(s.game); w.plan.mixedCounting && extra != w.counted {
		w.line("EXTRA = %s  # %s", extra, w.T("moves counted for a win by the opponent's losing move", "за сколько ходов считается выигрыш из-за хода соперника"))
		if w.plan.cached && w.counted != "" {
			w.line("win.cache_clear()\nlose.cache_clear()")
		}
		w.counted = extra
	}
	needsTable := false
	s.Where.Walk(func(c *rules.Condition) {
		needsTable = needsTable || c.Kind == rules.Draw || c.Kind == rules.Wins && w.isWhole(c)
	})
	if call := starts + extraOf(s.game); w.plan.whole == byTable && needsTable && call != w.tabled {
		w.line("length = solve(%s)", starts)
		w.tabled = call
	}
}

// isWhole reports whether a win is settled by solving the whole game.
func (w *writer) isWhole(c *rules.Condition) bool {
	return c.By == rules.NoLimit || c.By > deepestLook && w.plan.deep
}

// considered returns the tests that leave out the starts that the task does.
func (w *writer) considered(s *search) []string {
	var tests []string
	setup := s.game.Setup
	for _, given := range setup.Given {
		tests = append(tests, w.operand(given.If.Substitute(s.atStart)))
	}
	for _, v := range setup.Start {
		if !v.Free && v.Value.CompileBounds(setup.UnknownNames())(s.box).Lo < 0 {
			tests = append(tests, w.code(expr.Apply(expr.GreaterEq, s.atStart[v.Name], expr.Num(0))))
		}
	}
	ended, stuck := s.leftOut()
	if ended {
		tests = append(tests, "not over("+w.start(s)+")")
	}
	if stuck {
		tests = append(tests, "moves("+w.start(s)+")")
	}
	return tests
}

func (w *writer) target(s *search) string {
	var parts []string
	for _, target := range s.Targets {
		code, logical := w.code(target.Substitute(s.fixed)), false
		target.Walk(func(part *expr.Expr) { logical = logical || part.Op.IsComparison() || part.Op == expr.Not })
		if logical {
			code = "int(" + code + ")" // or Python would print True
		}
		parts = append(parts, code)
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return "(" + strings.Join(parts, ", ") + ")"
}

// pick returns the arguments of print, given the sorted list fit.
func pick(s *search) string {
	empty := s.Answer.Count == 0
	switch {
	case s.Else != nil && empty:
		return fmt.Sprintf("*fit or [%d]", s.Else[0])
	case s.Pick == rules.Count:
		return "len(fit)"
	case empty:
		return "*fit"
	case s.Pick == rules.Sum:
		return "sum(fit)"
	case s.Pick == rules.Product:
		return "prod(fit)"
	case s.Pick == rules.Extremes && s.Descending:
		return "max(fit), min(fit)"
	case s.Pick == rules.Extremes:
		return "min(fit), max(fit)"
	case s.Pick == rules.Least && s.N == 1:
		return "min(fit)"
	case s.Pick == rules.Greatest && s.N == 1:
		return "max(fit)"
	}
	chosen := "fit"
	if s.Pick == rules.Greatest {
		chosen = fmt.Sprintf("fit[-%d:]", s.N)
	} else if s.Pick == rules.Least || s.Pick == rules.Any && s.Answer.Count > s.N || s.Answer.Fits.Partial {
		chosen = fmt.Sprintf("fit[:%d]", s.N)
	}
	if s.Descending {
		chosen += "[::-1]"
	}
	if len(s.Targets) == 2 {
		return "*(number for pair in " + chosen + " for number in pair)"
	}
	return "*" + chosen
}

// A test is a Python condition, and how tightly it binds.
type test struct {
	text  string
	level int
}

const (
	disjunction = iota
	conjunction
	negation
)

func (t test) at(level int) string {
	if t.level < level {
		return "(" + t.text + ")"
	}
	return t.text
}

// condition returns c, which has no blunders, for the position p after some plies.
func (w *writer) condition(s *search, c *rules.Condition, p string, ply int) test {
	switch c.Kind {
	case rules.Wins:
		return test{w.wins(c, p, ply), negation}
	case rules.Draw:
		return test{p + " not in length", negation}
	case rules.Over:
		return test{"not moves(" + p + ")", negation}
	case rules.Holds:
		return test{w.operand(c.If.Substitute(w.valuesAt(s, p, ply))), conjunction}
	case rules.Not:
		return test{"not " + w.condition(s, c.Parts[0], p, ply).at(negation), negation}
	case rules.SomeMove, rules.EveryMove:
		next, quantifier := w.step(ply), map[rules.Kind]string{rules.SomeMove: "any", rules.EveryMove: "all"}[c.Kind]
		return test{fmt.Sprintf("%s(%s for %s in moves(%s))", quantifier, w.condition(s, c.Parts[0], next, ply+1).text, next, p), negation}
	}
	if win := winInPlay(c, ply); win != nil && w.Game.Lose == nil {
		return w.condition(s, win, p, ply) // nobody wins a finished game by moving
	} else if win != nil {
		return test{"not over(" + p + ") and " + w.wins(win, p, ply), conjunction}
	}
	level, word := conjunction, " and "
	if c.Kind == rules.Or {
		level, word = disjunction, " or "
	}
	var parts []string
	for _, part := range c.Parts {
		parts = append(parts, w.condition(s, part, p, ply).at(level))
	}
	return test{strings.Join(parts, word), level}
}

// winInPlay returns the win of a condition that says "the game goes on, and the
// player to move wins", as a blunder does, and else nil.
func winInPlay(c *rules.Condition, ply int) *rules.Condition {
	if c.Kind != rules.And || len(c.Parts) != 2 || c.Parts[0].Kind != rules.Not || c.Parts[0].Parts[0].Kind != rules.Over {
		return nil
	}
	if win := c.Parts[1]; win.Kind == rules.Wins && win.Side == rules.Side(ply%2) {
		return win
	}
	return nil
}

func (w *writer) wins(c *rules.Condition, p string, ply int) string {
	outcome, n, possible := solve.Demand(c, ply)
	name := map[solve.Outcome]string{solve.Win: "win", solve.Loss: "lose"}[outcome]
	if w.isWhole(c) {
		name = map[solve.Outcome]string{solve.Win: "winning", solve.Loss: "losing"}[outcome]
	}
	switch {
	case !possible:
		return "False"
	case n != rules.NoLimit:
		return fmt.Sprintf("%s(%s, %d)", name, p, n)
	case w.plan.whole == byRecursion && outcome == solve.Loss:
		name = "not winning"
	}
	return name + "(" + p + ")"
}

// step returns the name of the position after one more ply.
func (w *writer) step(ply int) string {
	for len(w.steps) <= ply {
		w.steps = append(w.steps, w.fresh("q"))
	}
	return w.steps[ply]
}

// valuesAt returns the variables of the position p, and the fixed unknowns.
func (w *writer) valuesAt(s *search, p string, ply int) map[string]*expr.Expr {
	if ply == 0 {
		return s.atStart
	}
	values := maps.Clone(s.fixed)
	for _, v := range s.game.Setup.Start {
		code := fmt.Sprintf("%s[%d]", p, slices.Index(w.carried, v.Name))
		if len(w.fields()) == 1 {
			code = p
		}
		// The code passes through the renaming under a name that no rule can have.
		values[v.Name], w.python["'"+code] = expr.Var("'"+code), expr.Var(code)
	}
	return values
}
