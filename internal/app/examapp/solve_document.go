package examapp

import (
	"fmt"
	"slices"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/wording"
)

// Lang returns the language of the result.
func (r *SolveResult) Lang() locale.Lang { return r.Tasks[0].Task.Lang }

// Document shows each task's rules as understood, and its answers. It says where
// an answer is missing; Errors says why.
func (r *SolveResult) Document() doc.Document {
	d := doc.Document{Lang: r.Lang()}
	for i, task := range r.Tasks {
		level := 1
		if len(r.Tasks) > 1 {
			d.Add(doc.Heading{Level: 1, Text: r.Title(i)})
			level++
		}
		if len(r.Tasks) > 1 && task.Error != nil && task.Rules == "" {
			d.Add(doc.T(d.Lang, "Not solved; see the error.", "Не решена; см. сообщение об ошибке."))
		}
		d.Add(task.blocks(level)...)
	}
	return d
}

// Title names one of several tasks.
func (r *SolveResult) Title(index int) string {
	title := r.Lang().T("Task %d", "Задача %d", index+1)
	if file := r.Tasks[index].File; file != "" {
		title += fmt.Sprintf(" (%s)", fault.Quote(file))
	}
	return title
}

func (s *SolvedTask) blocks(level int) []doc.Block {
	t := s.Task
	var blocks []doc.Block
	if t.Refusal() == nil {
		if game := t.Rules.Game(nil); game != nil {
			blocks = append(blocks, doc.Heading{Level: level, Text: t.Lang.T("The rules as understood", "Как поняты правила")}, RulesInWords(t.Words(game)))
			if s.Starts != nil {
				blocks = append(blocks, s.startTable(t.Words(game)))
			}
		}
	}
	for _, warning := range s.Warnings {
		showsIt := func(q SolvedQuestion) bool { return slices.Contains(q.Warnings, warning) }
		if !slices.ContainsFunc(s.Questions, showsIt) {
			blocks = append(blocks, doc.Note{Kind: doc.Warning, Text: doc.P(warning.Describe(t.Lang))})
		}
	}
	for _, q := range s.Questions {
		blocks = append(blocks, doc.Heading{Level: level, Text: t.Lang.T("Question %s", "Вопрос %s", q.Label)})
		blocks = append(blocks, q.Blocks(t)...)
	}
	return append(blocks, t.waysForward(level)...)
}

// RulesInWords lists a game's rules for a learner to confirm.
func RulesInWords(w wording.Words) doc.List {
	var list doc.List
	for _, sentence := range w.Rules() {
		list.Items = append(list.Items, doc.P(sentence.Text))
	}
	return list
}

// Written returns the answer as it goes on the exam form.
func (q SolvedQuestion) Written() string {
	if q.Joined {
		return wording.Numbers(q.Answer, "")
	}
	return wording.Numbers(q.Answer, " ")
}

// Remark returns what a reader needs beside the written answer: who its digits
// stand for, all the values that fit, or the numbers that are joined in it. It is
// empty if the answer speaks for itself.
func (q SolvedQuestion) Remark(t *Task) string {
	if len(q.Answer) == 0 {
		return ""
	}
	w := t.Words(q.Game)
	if q.Question.Pick == rules.Winner {
		legend := w.T("1 is %s, 2 is %s", "1 — %s, 2 — %s", w.Who(rules.First), w.Who(rules.Second))
		if slices.Contains(q.Answer, 0) {
			legend += w.T(", 0 is a draw", ", 0 — ничья")
		}
		return legend
	}
	isSame := func(value Value, number int64) bool { return len(value) == 1 && value[0] == number }
	holdsAll := slices.EqualFunc(q.Values, slices.Sorted(slices.Values(q.Answer)), isSame)
	switch {
	case len(q.Values) > 0 && !holdsAll:
		return w.T("all that fit: %s", "подходят: %s", w.Set(q.Fits, 10))
	case q.Joined && len(q.Answer) > 1:
		return w.T("that is, %s", "то есть %s", wording.Numbers(q.Answer, ", "))
	}
	return ""
}

// Blocks shows the question as understood, its answer and its warnings.
func (q SolvedQuestion) Blocks(t *Task) []doc.Block {
	unanswered := doc.T(t.Lang, "Not answered; see the error.", "Ответ не найден; см. сообщение об ошибке.")
	if q.Game == nil && q.Error != nil && q.Error.Status == fault.Limited {
		return []doc.Block{unanswered}
	} else if q.Game == nil {
		return []doc.Block{doc.T(t.Lang, "Not understood, so not answered.", "Вопрос не понят, поэтому ответа нет.")}
	}
	words := t.Words(q.Game)
	answer := doc.T(t.Lang, "**Answer: %s**", "**Ответ: %s**", q.Written())
	remark := q.Remark(t)
	switch {
	case q.Error != nil:
		answer = unanswered
	case len(q.Answer) == 0:
		answer = doc.T(t.Lang, "**No value fits.**", "**Подходящих значений нет.**")
	case remark != "":
		answer = doc.Join(" ", answer, doc.Styled(doc.Muted, "("+remark+")"))
	}
	blocks := []doc.Block{doc.Join("\n", doc.P(words.Question(q.Question)), answer)}
	blocks = append(blocks, q.VerdictBlocks(t)...)
	for _, warning := range q.Warnings {
		blocks = append(blocks, doc.Note{Kind: doc.Warning, Text: doc.P(warning.Message)})
	}
	return blocks
}
