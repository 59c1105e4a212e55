package classapp

import (
	"context"
	"fmt"
	"slices"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/classroom"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/tutor"
	"github.com/strateg/strateg/internal/stones/tutor/check"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A ReviewRequest asks what was right and wrong in a student's homework.
type ReviewRequest struct {
	Homework Homework    // with its Answers
	Lang     locale.Lang // the sheet's own if empty
	Meter    *meter.Meter
}

// A ReviewResult is a student's marked sheet.
type ReviewResult struct {
	Name      string                    `json:"name,omitempty"`
	Variant   int                       `json:"variant"`
	Score     int                       `json:"score"`
	Questions []examapp.CheckedQuestion `json:"questions"` // of all the tasks

	Tasks []ReviewedTask `json:"-"`
	Lang  locale.Lang    `json:"-"`
}

// A ReviewedTask is a task with the marks of its questions.
type ReviewedTask struct {
	SheetTask
	Questions []examapp.CheckedQuestion
}

// Review marks a student's answers, with the right ones and the reasons.
func Review(ctx context.Context, r ReviewRequest) (*ReviewResult, error) {
	h := r.Homework
	tasks, lang, err := h.open(r.Lang)
	if err != nil {
		return nil, err
	}
	if len(h.Answers) == 0 {
		return nil, fault.New("not-marked", "This is the link to a sheet. The link to its review comes from the teacher.",
			"Это ссылка на задание. Ссылку на разбор присылает учитель после проверки.")
	}
	if len(h.Answers) != len(labelsOf(tasks)) {
		return nil, notHomework()
	}
	result := &ReviewResult{Name: h.Name, Variant: h.Variant, Lang: lang}
	for _, worded := range tasks {
		var attempts []examapp.Attempt
		for _, answer := range h.Answers[len(result.Questions):][:len(worded.rules.Questions)] {
			attempts = append(attempts, examapp.Attempt{Answer: answer, Reveal: true})
		}
		task := worded.Task(lang)
		task.Meter = r.Meter
		checked, err := examapp.Try(ctx, task, attempts)
		if err != nil {
			return nil, err
		}
		result.Score += checked.Score
		result.Questions = append(result.Questions, checked.Questions...)
		result.Tasks = append(result.Tasks, ReviewedTask{worded, checked.Questions})
	}
	return result, nil
}

// isRight reports whether a question got its point.
func isRight(q examapp.CheckedQuestion) bool { return q.Correct != nil && *q.Correct }

// Title returns the variant with the student's name.
func (r *ReviewResult) Title() string { return sheetTitle(r.Variant, r.Name, r.Lang) }

// Document shows each game, and the mark of each answer.
func (r *ReviewResult) Document() doc.Document {
	lang := r.Lang
	d := doc.Document{Title: r.Title(), Lang: lang}
	d.Add(doc.T(lang, "**Right answers: %d of %d.**", "**Верных ответов: %d из %d.**", r.Score, len(r.Questions)))
	for _, task := range r.Tasks {
		d.Add(task.heading()...)
		d.Add(task.Statement.GameBlocks()...)
		for _, q := range task.Questions {
			d.Add(doc.Heading{Level: 2, Text: lang.T("Question %s", "Задание %s", q.Label)})
			d.Add(q.Blocks(lang)...)
			if !isRight(q) {
				d.Add(doc.T(lang, "For a new task on this, add `--practise %s`.",
					"Чтобы получить новую задачу на это, добавьте `--practise %s`.", q.Label))
			}
		}
	}
	return d
}

// A PractiseRequest asks for a new task on the mistake that a student made in one question.
type PractiseRequest struct {
	ReviewRequest
	Question string // its label
	Round    int    // each gives another task
}

// A PractiseResult is a task of one question.
type PractiseResult struct {
	Mistake check.Code `json:"mistake,omitempty"` // empty if its cause is not known
	Advice  string     `json:"advice,omitempty"`
	Text    string     `json:"text"`
	Rules   string     `json:"rules"`

	Task SheetTask   `json:"-"`
	Lang locale.Lang `json:"-"`
}

// Practise makes a task like the one that a student got wrong, in which the same
// mistake would again give a wrong answer. The same request gives the same task.
func Practise(ctx context.Context, r PractiseRequest) (*PractiseResult, error) {
	review, err := Review(ctx, r.ReviewRequest)
	if err != nil {
		return nil, err
	}
	model, checked, found := review.question(r.Question)
	if !found {
		return nil, fault.New("no-such-question", "The sheet has no question %s.",
			"На листе нет задания %s.", fault.Quote(r.Question))
	}
	result := &PractiseResult{Lang: review.Lang}
	if !isRight(checked) && len(checked.Mistakes) > 0 {
		result.Mistake = checked.Mistakes[0]
	}
	seed := fmt.Sprint("practice ", r.Homework.Variant, " ", r.Question, " ", r.Round)
	task, advice, err := classroom.Trap(meter.For(ctx, r.Meter), model, result.Mistake, seed)
	if err != nil {
		return nil, tutor.Fault(err)
	}
	worded, err := wordTasks([]*rules.Task{task}, r.Homework.Wording, review.Lang)
	if err != nil {
		return nil, err
	}
	result.Advice = advice.In(review.Lang)
	result.Task = worded[0]
	result.Text = worded[0].text()
	result.Rules = task.String()
	return result, nil
}

// question returns the task of a label, with that question alone, and its mark.
func (r *ReviewResult) question(label string) (model *rules.Task, mark examapp.CheckedQuestion, found bool) {
	for _, task := range r.Tasks {
		i := slices.Index(task.Labels(), label)
		if i < 0 {
			continue
		}
		alone := *task.rules
		alone.Questions = []rules.Question{alone.Questions[i]}
		alone.Questions[0].Label = wording.Label(task.rules, i)
		return &alone, task.Questions[i], true
	}
	return nil, mark, false
}

// ReminderBlocks say which mistake to avoid. There are none if it is not known.
func (r *PractiseResult) ReminderBlocks() []doc.Block {
	if r.Mistake == "" {
		return nil
	}
	return []doc.Block{doc.T(r.Lang, "**Last time: %s.** %s", "**В прошлый раз: %s.** %s", r.Mistake.Title(), r.Advice)}
}

// Document shows the reminder and the task.
func (r *PractiseResult) Document() doc.Document {
	d := doc.Document{Lang: r.Lang, Blocks: r.ReminderBlocks()}
	d.Add(r.Task.Statement.Blocks()...)
	d.Add(doc.Note{Text: doc.T(r.Lang,
		"To check your answer, repeat this command with it at the end. `--round 2` gives another task.",
		"Чтобы проверить ответ, повторите команду, дописав его в конце. С `--round 2` будет другая задача.")})
	return d
}
