package check

import (
	"cmp"
	"context"
	"slices"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A Code names a kind of mistake. Scripts rely on the names.
type Code string

// The kinds of mistake.
const (
	Order        Code = "order"
	WrongEnd     Code = "wrong-end"
	TooEarly     Code = "too-early"
	EveryReply   Code = "every-reply"
	Threshold    Code = "threshold"
	Rounding     Code = "rounding"
	IgnoredRule  Code = "ignored-rule"
	OpponentWins Code = "opponent-wins"
	OneReply     Code = "one-reply"
)

// Title names the kind of mistake in a few words, with a small first letter.
func (c Code) Title() locale.Text {
	return map[Code]locale.Text{
		Order:        locale.T("wrong order", "не тот порядок"),
		WrongEnd:     locale.T("least and greatest mixed up", "перепутаны наименьшее и наибольшее"),
		TooEarly:     locale.T("a quicker win is not ruled out", "не исключён более быстрый выигрыш"),
		EveryReply:   locale.T("every move checked where one is enough", "проверены все ходы там, где хватает одного"),
		Threshold:    locale.T("strict and non-strict inequality mixed up", "перепутаны строгое и нестрогое неравенства"),
		Rounding:     locale.T("rounded the wrong way", "округление не в ту сторону"),
		IgnoredRule:  locale.T("a rule is left out", "не учтено одно из условий"),
		OpponentWins: locale.T("the opponent can finish first", "соперник может закончить игру раньше"),
		OneReply:     locale.T("only one of the opponent's moves checked", "проверен только один ход соперника"),
	}[c]
}

// A Mistake is a way to misread a task, and the wrong answer that it leads to.
type Mistake struct {
	Code     Code
	Answer   []int64     // empty if nothing would fit
	Feedback locale.Text // what to do otherwise; it does not give the right answer away

	misread *Key // nil for Order
}

// A misreading is the task as a student might take it.
type misreading struct {
	code     Code
	task     *rules.Task // nil if only the question is misread
	question rules.Question
	feedback locale.Text
}

// A misreading may make a game endless, so each gets only a little work.
const (
	mostMisreadings = 40
	misreadingSteps = 6_000_000
	misreadingBytes = 96 << 20
)

// Predict returns the wrong answers that the usual misreadings give, the
// likeliest first. Several codes may have one answer. A misreading that takes too
// long to solve is left out.
func (k *Key) Predict(ctx context.Context) []Mistake {
	var wrong []Mistake
	if backwards := k.backwards(); !k.Accepts(backwards) {
		wrong = append(wrong, k.orderMistake(backwards))
	}
	for _, m := range k.misreadAnswers(ctx) {
		if len(m.Answer) > 0 && !k.Accepts(m.Answer) &&
			!slices.ContainsFunc(wrong, func(old Mistake) bool { return old.Code == m.Code && slices.Equal(old.Answer, m.Answer) }) {
			wrong = append(wrong, m)
		}
	}
	return wrong
}

// Diagnose returns the mistakes that lead to an answer, one for each code and
// the likeliest first. A right answer has none, and so may a wrong one.
func (k *Key) Diagnose(ctx context.Context, given []int64) []Mistake {
	if k.Accepts(given) {
		return nil
	} else if k.acceptsReordered(given) {
		return []Mistake{k.orderMistake(given)}
	}
	var found []Mistake
	disordered := true
	for _, m := range k.misreadAnswers(ctx) {
		exact := m.misread.Accepts(given)
		if (exact || m.misread.acceptsReordered(given)) && !slices.ContainsFunc(found, func(old Mistake) bool { return old.Code == m.Code }) {
			m.Answer, disordered = given, disordered && !exact
			found = append(found, m)
		}
	}
	if k.Question.Pick == rules.Any {
		// The fewer values a misreading lets in, the less likely is a match by chance.
		slices.SortStableFunc(found, func(a, b Mistake) int { return cmp.Compare(a.misread.Answer.Count, b.misread.Answer.Count) })
	}
	if found != nil && disordered {
		found = append(found, k.orderMistake(given))
	}
	return found
}

func (k *Key) misreadAnswers(ctx context.Context) []Mistake {
	if k.predictions != nil {
		return k.predictions
	}
	part := meter.For(ctx, k.solver.Meter()).Part(meter.Limits{Search: misreadingSteps, Memory: misreadingBytes})
	sameGame := solve.New(part, k.game)
	all := slices.Concat(k.misreadQuestion(), k.misreadRules(), k.misreadReplies())
	predictions := []Mistake{}
	for _, m := range all {
		solver := sameGame
		if m.code == WrongEnd {
			solver = k.solver // it needs no position that the answer did not
		} else if m.task != nil {
			m.task.Questions = []rules.Question{m.question}
			if m.task.Check(nil); len(m.task.Refusals) > 0 || m.task.Questions[0].Refusal != nil {
				continue
			}
			solver = solve.New(part, m.task.Game(&m.question))
		}
		if misread, err := NewKey(solver, &m.question); err == nil {
			misread.solver = solve.New(part, solver.Game()) // so that its tables are not kept
			predictions = append(predictions, Mistake{m.code, misread.Answer.Form, m.feedback, misread})
		}
	}
	if ctx.Err() == nil {
		k.predictions = predictions
	}
	return predictions
}

// backwards returns the right answer from its last value to its first, or a
// single pair with its numbers exchanged.
func (k *Key) backwards() []int64 {
	values := k.values(k.Answer.Form)
	if len(values) == 1 {
		values = slices.Collect(slices.Chunk(k.Answer.Form, 1))
	}
	slices.Reverse(values)
	return slices.Concat(values...)
}

func (k *Key) orderMistake(answer []int64) Mistake {
	return Mistake{Code: Order, Answer: answer, Feedback: k.both(func(w wording.Words) string {
		text := w.T("The numbers go on the form in ascending order.", "Числа записывают в ответ в порядке возрастания.")
		if k.Question.Descending {
			text = w.T("Here the numbers go on the form in descending order.", "Здесь числа записывают в ответ в порядке убывания.")
		}
		if targets := k.Question.Targets; len(targets) == 2 {
			text = w.T("In a pair, %s comes first and %s second.", "В паре сначала идёт %s, потом %s.", w.Formula(targets[0]), w.Formula(targets[1]))
			if len(answer) > 2 && k.Question.Descending {
				text += w.T(" The pairs descend.", " Пары идут по убыванию.")
			} else if len(answer) > 2 {
				text += w.T(" The pairs ascend.", " Пары идут по возрастанию.")
			}
		}
		return text
	})}
}

// both words something in both languages.
func (k *Key) both(say func(wording.Words) string) locale.Text {
	return locale.Text{En: say(wording.Words{Lang: locale.EN, Game: k.game}), Ru: say(wording.Words{Lang: locale.RU, Game: k.game})}
}
