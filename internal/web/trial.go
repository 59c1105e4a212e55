package web

import (
	"html/template"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
)

// trialFields are the fields of a query that hold a student's trial, each with
// one value for each question: what was typed, how many hints were taken, and
// whether the answer was asked for.
var trialFields = []string{"answer", "hints", "shown"}

// A trial is a student's own go at the questions of a task.
type trial struct {
	Questions     []trialQuestion
	Problem       *fault.Report
	Score, Marked int
	Revealed      bool // some answer was shown before the student had found it
	Finished      bool // every answer is right or shown
}

type trialQuestion struct {
	ID, Label, Text string
	Number          int
	Given           string
	Hints           int
	Shown           bool
	Mark            string // "right", "wrong", or empty
	Feedback        template.HTML
	Problem         *fault.Report
	HasMoreHints    bool
	PlayPath        string // plays the student's own value out; may be empty
}

// IsOpen reports whether the student is still looking for the answer.
func (q trialQuestion) IsOpen() bool { return q.Text != "" && q.Mark != "right" && !q.Shown }

// Solved reports whether every answer is right.
func (t *trial) Solved() bool { return t.Score == len(t.Questions) }

// attempts reads a trial from the form, and applies the button in the field do:
// "hint" or "reveal" for all the questions, or "hint-2" or "reveal-2" for one.
func (r *request) attempts(questions int) []examapp.Attempt {
	field := func(name string, i int) string {
		if values := r.form[name]; i < len(values) {
			return strings.TrimSpace(values[i])
		}
		return ""
	}
	action, chosen, isForOne := strings.Cut(r.text("do", ""), "-")
	attempts := make([]examapp.Attempt, questions)
	for i := range attempts {
		attempt := examapp.Attempt{Answer: field("answer", i), Reveal: field("shown", i) == "1"}
		attempt.Hints, _ = strconv.Atoi(field("hints", i)) // anything but a number is none
		isMeant := !isForOne || chosen == strconv.Itoa(i+1)
		if isMeant && action == "hint" {
			attempt.Hints++
		}
		if isMeant && action == "reveal" {
			attempt.Reveal = true
		}
		attempts[i] = attempt
	}
	return attempts
}

// keepAttempts writes a trial back into the form, so that the page's links carry it.
func (r *request) keepAttempts(questions []trialQuestion) {
	for _, name := range trialFields {
		r.form.Del(name)
	}
	for _, q := range questions {
		shown := "0"
		if q.Shown {
			shown = "1"
		}
		r.form.Add("answer", q.Given)
		r.form.Add("hints", strconv.Itoa(q.Hints))
		r.form.Add("shown", shown)
	}
}

// tryAnswers marks the form's trial. A right answer stays out of the page until
// the student asks for it. The task's own page is at taskPath.
func (r *request) tryAnswers(task *examapp.Task, taskPath string) (*trial, error) {
	attempts := r.attempts(len(task.Rules.Questions))
	checked, err := examapp.Try(r.ctx, task, attempts)
	if err != nil {
		return nil, err
	}
	t := &trial{Score: checked.Score, Marked: checked.Marked}
	for i, q := range checked.Questions {
		shown := trialQuestion{
			ID:           questionID(i),
			Number:       i + 1,
			Label:        q.Label,
			Text:         q.Asked,
			Given:        attempts[i].Answer,
			Hints:        q.HintsTaken,
			HasMoreHints: q.HasMoreHints,
			Mark:         markOf(q.Correct),
			Problem:      placed(q.Error, task),
			Feedback:     blocksHTML(r.lang, q.Comments(r.lang)),
			PlayPath:     challengePath(taskPath, q),
		}
		if refusal := task.Rules.Questions[i].Refusal; refusal != nil {
			shown.Problem = placed(refusal.Report(r.lang), task)
		}
		shown.Shown = attempts[i].Reveal && shown.Mark != "right"
		t.Revealed = t.Revealed || shown.Shown && q.Answer != nil
		t.Questions = append(t.Questions, shown)
	}
	t.Finished = !slices.ContainsFunc(t.Questions, trialQuestion.IsOpen)
	isUntouched := !slices.ContainsFunc(attempts, func(a examapp.Attempt) bool { return a != examapp.Attempt{} })
	if isUntouched && r.form.Has("do") {
		t.Problem = r.report(badParameter("Type an answer first, or ask for a hint.", "Сначала впишите ответ или попросите подсказку."))
	}
	if !isUntouched {
		r.keepAttempts(t.Questions)
	}
	return t, nil
}

func markOf(correct *bool) string {
	switch {
	case correct == nil:
		return ""
	case *correct:
		return "right"
	}
	return "wrong"
}

func challengePath(taskPath string, q examapp.CheckedQuestion) string {
	if q.Challenge == nil {
		return ""
	}
	query := url.Values{"question": {q.Label}, "start": {q.Challenge.Start}, "side": {q.Challenge.Side}}
	return withQuery(taskPath+"/play", query)
}
