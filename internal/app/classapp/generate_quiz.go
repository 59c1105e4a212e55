package classapp

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/stones/classroom/export"
	"github.com/strateg/strateg/internal/stones/tutor/check"
)

func (e *exporter) quizAs(format func(export.Quiz) []byte) ([]byte, error) {
	e.quiz.Category = strings.Join([]string{"Strateg", e.Family, e.Seed}, " ")
	for _, v := range e.Variants[len(e.quiz.Variants):] {
		task := v.Task(e.Lang)
		variant := export.QuizVariant{Name: v.Title(e.Lang), Game: v.Statement.GameBlocks()}
		for i, worded := range v.Statement.Questions {
			q := &task.Rules.Questions[i]
			key, err := check.NewKey(task.Solver(e.ctx, q), q)
			if err != nil {
				return nil, examapp.WordLimit(err)
			}
			text := worded.Paragraph()
			if len(v.Answers[i]) > 1 {
				text = append(text, doc.T(e.Lang, " Put a space between the numbers.", " Числа разделяйте пробелом.")...)
			}
			variant.Questions = append(variant.Questions, export.QuizQuestion{Label: e.Labels[i], Text: text, Answer: v.Answers[i], Wrong: e.wrongAnswers(key)})
		}
		e.quiz.Variants = append(e.quiz.Variants, variant)
		e.report(len(e.quiz.Variants))
	}
	return format(e.quiz), nil
}

// wrongAnswers returns the predicted wrong answers that someone might type, each
// with the feedback of its likeliest cause.
func (e *exporter) wrongAnswers(key *check.Key) (wrong []export.WrongAnswer) {
	for _, mistake := range key.Predict() {
		known := slices.ContainsFunc(wrong, func(w export.WrongAnswer) bool { return slices.Equal(w.Answer, mistake.Answer) })
		if size := len(mistake.Answer); !known && size > 0 && size <= len(key.Answer.Form)+3 {
			wrong = append(wrong, export.WrongAnswer{Answer: mistake.Answer, Feedback: mistake.Feedback.In(e.Lang)})
		}
	}
	return wrong
}
