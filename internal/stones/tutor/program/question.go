package program

import (
	"fmt"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/wording"
)

// question writes the search for the values that fit, and prints the answer. The
// style gives the tests that a start must pass, once it knows the loop over them.
func (w *writer) question(s *search, testsOf func(s *search, loop string) []test) {
	w.line("")
	if s.Answer == nil {
		w.comment("Question %s was not understood, or is too large.", "Вопрос %s не понят или слишком велик.", s.Label)
		w.line(`print("?")`)
		return
	}
	words := wording.Words{Lang: w.Lang, Game: s.game}
	w.comment("Question %s. %s", "Вопрос %s. %s", s.Label, words.Question(s.Question.Question))
	var loops []string
	for place := range s.open {
		loops = append(loops, w.loop(s.game.Setup.Unknowns[s.open[place]], s.tried[place]))
	}
	loop := strings.Join(loops, " ")
	where := joinTests(testsOf(s, loop), rules.And)
	opening, closing := "fit = [", "]"
	if !s.asksForStart() {
		opening, closing = "fit = sorted({", "})"
	}
	w.comprehension(opening, w.target(s)+" "+loop, where.text+closing)
	w.line("print(%s)", printed(s))
}

// fullTests returns the tests on a start in the full style, and writes what they need first.
func (w *writer) fullTests(s *search, loop string) []test {
	start := tuple(w.start(s))
	tests := w.admitted(s)
	ended, stuck := s.leftOut()
	if ended {
		tests = append(tests, test{"not over(" + start + ")", negation})
	}
	if stuck {
		tests = append(tests, test{"moves(" + start + ")", negation})
	}
	starts := start + " " + loop
	if tests != nil {
		starts += " if " + joinTests(tests, rules.And).text
	}
	w.prepare(s, starts)
	return append(tests, w.condition(s, s.Where.WithoutBlunders(), start, 0))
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
		isWholeWin := c.Kind == rules.Wins && w.isWhole(c)
		needsTable = needsTable || c.Kind == rules.Draw || isWholeWin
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

// admitted returns the tests that a start is given, and has no negative heap.
func (w *writer) admitted(s *search) []test {
	var tests []test
	setup := s.game.Setup
	for _, given := range setup.Given {
		tests = append(tests, test{w.operand(given.If.Substitute(s.atStart)), conjunction})
	}
	for _, v := range setup.Start {
		hasFloor := !v.Free && !w.task.AllowNegative
		if hasFloor && v.Value.CompileBounds(setup.UnknownNames())(s.box).Lo < 0 {
			tests = append(tests, test{w.code(expr.Apply(expr.GreaterEq, s.atStart[v.Name], expr.Num(0))), conjunction})
		}
	}
	return tests
}

// target returns what the question asks for, over the unknowns.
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
	return tuple(parts)
}

// printed returns the arguments of print, given the sorted list fit.
func printed(s *search) string {
	if s.Else != nil && s.Answer.Count == 0 {
		return fmt.Sprintf("*fit or [%d]", s.Else[0])
	}
	var parts []string
	for _, choice := range s.Choices() {
		parts = append(parts, picked(s, choice))
	}
	if s.HasTotal() && s.Answer.Count > 0 {
		total := map[rules.Pick]string{rules.Sum: "sum", rules.Product: "prod"}[s.Total]
		parts[0] = total + "({" + parts[0] + "})"
	}
	return strings.Join(parts, ", ")
}

// picked returns the arguments of print for one pick.
func picked(s *search, choice rules.Choice) string {
	switch {
	case choice.Pick == rules.Count:
		return "len(fit)"
	case s.Answer.Count == 0:
		return "*fit"
	case choice.Pick == rules.Sum:
		return "sum(fit)"
	case choice.Pick == rules.Product:
		return "prod(fit)"
	case choice.Pick == rules.Extremes && s.Descending:
		return "max(fit), min(fit)"
	case choice.Pick == rules.Extremes:
		return "min(fit), max(fit)"
	case choice.Pick == rules.Least && choice.N == 1:
		return "min(fit)"
	case choice.Pick == rules.Greatest && choice.N == 1:
		return "max(fit)"
	}
	chosen := "fit"
	hasSpare := choice.Pick == rules.Any && s.Answer.Count > choice.N || s.Answer.Fits.Partial
	if choice.Pick == rules.Greatest {
		chosen = fmt.Sprintf("fit[-%d:]", choice.N)
	} else if choice.Pick == rules.Least || hasSpare {
		chosen = fmt.Sprintf("fit[:%d]", choice.N)
	}
	if s.Descending {
		chosen += "[::-1]"
	}
	if len(s.Targets) == 2 {
		return "*(number for pair in " + chosen + " for number in pair)"
	}
	return "*" + chosen
}
