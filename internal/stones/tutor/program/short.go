package program

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// The short style is one function, f(position, m): does the player who would make
// the m-th move from here win by then? That player is to move exactly when m is odd.
// So a finished game is that player's win when m is even, one good move is enough
// when m is odd, and every move must be checked when it is even.

// canBeShort reports whether that function can answer every question.
func (w *writer) canBeShort(m *meter.Meter) bool {
	isPlain := w.plan.whole == notNeeded && w.plan.recursionLimit == 0 && !w.plan.mixedCounting
	if !isPlain || len(w.answerable()) == 0 {
		return false
	}
	// One move past the limit, a losing move would count as a win that is not deemed to have happened.
	if w.losesWhenStuck() && w.Game.Lose != nil && !w.countsOwnMoves() {
		return false
	}
	return !slices.ContainsFunc(w.answerable(), func(s *search) bool {
		needsMoves := s.mayStartStuck() && (!w.losesWhenStuck() || w.Game.Lose != nil)
		return needsMoves || !isAboutStart(s.Where) || !w.canBlunder(m, s)
	})
}

// isAboutStart reports whether a condition only joins wins, and arithmetic, at the start.
func isAboutStart(where *rules.Condition) bool {
	isPlain := true
	where.Walk(func(c *rules.Condition) {
		switch c.Kind {
		case rules.Not, rules.And, rules.Or, rules.Holds:
		case rules.Wins:
			isLateBlunder := c.Blunder && c.Side == rules.First
			isPlain = isPlain && c.By > 0 && !isLateBlunder
		default:
			isPlain = false
		}
	})
	return isPlain
}

// canBlunder reports whether f answers a question about a bad move. It takes a move
// that loses at once for a bad move too, which must make no difference to the answer.
func (w *writer) canBlunder(m *meter.Meter, s *search) bool {
	if s.game.Lose == nil || !hasBlunder(s.Where) {
		return true
	}
	q := *s.Question.Question
	q.Where = q.Where.AfterAnyMove()
	answer, err := solve.New(m, s.game).Answer(&q)
	// The line that prints the answer depends on whether more values fit than are asked for.
	isAsMany := min(answer.Count, q.N+1) == min(s.Answer.Count, q.N+1)
	return err == nil && isAsMany && slices.Equal(answer.Form, s.Answer.Form)
}

func (s *search) mayStartStuck() bool {
	_, stuck := s.leftOut()
	return stuck && s.game.Task.CanGetStuck()
}

func hasBlunder(where *rules.Condition) (found bool) {
	where.Walk(func(c *rules.Condition) { found = found || c.Blunder })
	return found
}

func (w *writer) losesWhenStuck() bool { return !w.task.StuckDraws && w.task.CanGetStuck() }

func (w *writer) countsOwnMoves() bool {
	return w.Game.Lose != nil && w.answerable()[0].game.Setup.Counting == rules.Own
}

func (w *writer) asksAboutBlunder() bool {
	return slices.ContainsFunc(w.answerable(), func(s *search) bool { return hasBlunder(s.Where) })
}

func (w *writer) short() {
	first := w.Name(rules.First, locale.Genitive)
	second := w.Name(rules.Second, locale.Genitive)
	w.comment("m counts the moves of both players. f asks for a win by move m:",
		"m считает ходы обоих игроков. f проверяет выигрыш не позже хода m:")
	w.comment("m = 1 is %s's first move, and m = 2 is %s's;", "m = 1 — первый ход %s, m = 2 — первый ход %s;", first, second)
	w.comment("m = 3 is %s's second move, and m = 4 is %s's.", "m = 3 — второй ход %s, m = 4 — второй ход %s.", first, second)
	if w.asksAboutBlunder() {
		w.comment("bad=True lets the first move be a bad one, so all need not be changed to any.",
			"bad=True разрешает неудачный первый ход, так что менять all на any не нужно.")
	}
	if memory := w.aboutMemory(); memory != "" {
		w.remark(memory)
	}
	w.imports()
	w.prime()
	w.line("")
	if w.plan.cached {
		w.line("@lru_cache(None)")
	}
	w.within("def f("+w.parameters()+")", func() {
		w.shortEndings()
		w.shortMoves()
		w.shortChoice()
	})
	for _, s := range w.searches {
		w.question(s, w.shortTests)
	}
}

// parameters returns the position's numbers, m, and then its memory, which starts empty.
func (w *writer) parameters() string {
	fields := w.fields()
	for i := len(w.carried); i < len(fields); i++ {
		fields[i] += "=" + w.noMemory()[fields[i]]
	}
	fields = slices.Insert(fields, len(w.carried), "m")
	if w.asksAboutBlunder() {
		fields = append(fields, "bad=False")
	}
	return strings.Join(fields, ", ")
}

// call returns the call of f on the fields of a position.
func (w *writer) call(fields []string, plies string) string {
	return "f(" + strings.Join(slices.Insert(slices.Clone(fields), len(w.carried), plies), ", ") + ")"
}

// exit writes a return under a test, on one line if it fits.
func (w *writer) exit(test, result, comment string) {
	line := "if " + test + ": return " + result
	if w.fits(line + "  # " + comment) {
		w.line("%s  # %s", line, comment)
		return
	}
	w.remark(locale.Capital(comment) + ".")
	w.within("if "+test, func() { w.line("return %s", result) })
}

func (w *writer) shortEndings() {
	end := afterMove(expr.Or, w.task.End)
	lose := afterMove(expr.Or, w.task.Lose)
	lastMoverWins := w.T("whoever moved last has won", "выиграл тот, кто ходил последним")
	lastMoverLoses := w.T("whoever moved last has lost", "проиграл тот, кто ходил последним")
	switch {
	case end == nil:
	case w.lastMoverLoses():
		w.exit(w.code(end), "m % 2 == 1", lastMoverLoses)
	case lose != nil:
		w.exit(w.code(w.overshoot(end, lose)), "m % 2 == 1", lastMoverLoses)
		fallthrough
	default:
		w.exit(w.code(end), "m % 2 == 0", lastMoverWins)
	}
	if w.losesWhenStuck() || w.countsOwnMoves() {
		w.exit("m < 0", "False", w.T("at m = 0 the opponent may still lose", "при m = 0 соперник ещё может проиграть"))
	} else {
		w.exit("m == 0", "False", w.T("the moves are used up", "ходы кончились"))
	}
}

// overshoot returns the test for an ending that loses. A cap above the goal implies the goal.
func (w *writer) overshoot(end, lose *expr.Expr) *expr.Expr {
	isFloor := func(e *expr.Expr) bool {
		return (e.Op == expr.Greater || e.Op == expr.GreaterEq) && e.Args[1].Op == expr.Number
	}
	areFloors := isFloor(end) && isFloor(lose) && end.Args[0].String() == lose.Args[0].String()
	if areFloors && lose.Args[1].Value > end.Args[1].Value {
		return lose
	}
	return expr.Apply(expr.And, end, lose)
}

// shortMoves writes the list h of the results after each move.
func (w *writer) shortMoves() {
	var plain []string
	var rest []option
	for _, o := range w.options() {
		if o.kept != "" {
			o.tests = append(o.tests, o.kept)
		}
		if o.loop == "" && o.tests == nil {
			plain = append(plain, w.call(o.to, "m - 1"))
		} else {
			rest = append(rest, o)
		}
	}
	w.list("h = ", plain)
	for _, o := range rest {
		call := w.call(o.to, "m - 1")
		line := "if " + strings.Join(o.tests, " and ") + ": h.append(" + call + ")"
		if o.loop == "" && w.fits(line) {
			w.line("%s", line)
		} else {
			w.appendOption(o, "h", call)
		}
	}
}

func (w *writer) shortChoice() {
	if w.task.StuckDraws {
		w.exit("not h", "False", w.T("with no move, nobody has won", "ходов нет: никто не выиграл"))
	}
	isChoosing := "m % 2 == 1"
	if w.asksAboutBlunder() {
		isChoosing += " or bad"
	}
	w.comment("The winner needs one good move (any), against every move of the opponent (all).",
		"Победителю хватит одного хода (any), а ходы соперника проверяем все (all).")
	w.line("return any(h) if %s else all(h)", isChoosing)
}

// shortTests returns the tests on a start in the short style.
func (w *writer) shortTests(s *search, _ string) []test {
	tests := w.admitted(s)
	ended, _ := s.leftOut()
	if ended {
		atStart := maps.Clone(s.atStart)
		atStart[rules.PlayerName] = expr.Num(1)
		over := afterMove(expr.Or, w.task.End).Substitute(atStart)
		tests = append(tests, test{w.code(expr.Apply(expr.Not, over)), negation})
	}
	if s.mayStartStuck() {
		// With no moves left to make, f is true only where the opponent has lost already.
		tests = append(tests, test{"not " + w.startCall(s, 0, false), negation})
	}
	return append(tests, w.shortCondition(s, s.Where))
}

// startCall returns the call of f at the start of a game.
func (w *writer) startCall(s *search, plies int64, isBlunder bool) string {
	m := strconv.FormatInt(plies, 10)
	if isBlunder {
		m += ", bad=True"
	}
	return w.call(w.start(s)[:len(w.carried)], m)
}

func (w *writer) shortCondition(s *search, c *rules.Condition) test {
	switch c.Kind {
	case rules.Wins:
		return test{w.startCall(s, 2*c.By-1+int64(c.Side), c.Blunder), negation}
	case rules.Holds:
		return test{w.operand(c.If.Substitute(s.atStart)), conjunction}
	case rules.Not:
		return test{"not " + w.shortCondition(s, c.Parts[0]).at(negation), negation}
	}
	var parts []test
	for _, part := range c.Parts {
		parts = append(parts, w.shortCondition(s, part))
	}
	return joinTests(parts, c.Kind)
}

// ShortText returns the short program of a small task that the product itself has
// written, such as the primer's. Its questions must have labels.
func ShortText(task *rules.Task, lang locale.Lang) (string, error) {
	m := meter.Default(context.Background())
	var questions []Question
	for i := range task.Questions {
		q := &task.Questions[i]
		answer, err := solve.New(m, task.Game(q)).Answer(q)
		if err != nil {
			return "", err
		}
		questions = append(questions, Question{q, q.Label, &answer})
	}
	written, err := Write(m, task, questions, Short, lang)
	return written.Text, err
}
