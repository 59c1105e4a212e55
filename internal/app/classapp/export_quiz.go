package classapp

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/stones/classroom/export"
	"github.com/strateg/strateg/internal/stones/tutor/check"
)

// quizAs writes the set as a quiz, which is put together once for all its formats.
func (e *exporter) quizAs(format func(export.Quiz) []byte) ([]byte, error) {
	e.quiz.Category = strings.Join([]string{"Strateg", e.Family, e.Seed}, " ")
	for _, v := range e.Variants[len(e.quiz.Variants):] {
		variant := export.QuizVariant{Name: v.Title(e.Lang), Opening: sheetTitle(v.Number, "", e.Lang)}
		for _, task := range v.Tasks {
			quizTask, err := e.quizTask(task)
			if err != nil {
				return nil, err
			}
			variant.Tasks = append(variant.Tasks, quizTask)
		}
		e.quiz.Variants = append(e.quiz.Variants, variant)
		e.report(len(e.quiz.Variants))
	}
	return format(e.quiz), nil
}

func (e *exporter) quizTask(worded SheetTask) (export.QuizTask, error) {
	task := worded.Task(e.Lang)
	quizTask := export.QuizTask{Game: append(worded.heading(), worded.Statement.GameBlocks()...)}
	for i, label := range worded.Labels() {
		q := &task.Rules.Questions[i]
		key, err := check.NewKey(task.Solver(e.ctx, q), q)
		if err != nil {
			return quizTask, examapp.WordLimit(err)
		}
		text := worded.Statement.Questions[i].Paragraph()
		if len(key.Answer.Form) > 1 && !q.Joined {
			text = append(text, doc.T(e.Lang, "\nPut a space between the numbers.", "\nЧисла разделяйте пробелом.")...)
		}
		quizTask.Questions = append(quizTask.Questions, export.QuizQuestion{
			Label:    label,
			Text:     text,
			Answer:   key.Answer.Form,
			IsJoined: q.Joined,
			Wrong:    e.wrongAnswers(key),
		})
	}
	return quizTask, nil
}

// wrongAnswers returns the predicted wrong answers that someone might type, each
// with the feedback of its likeliest cause.
func (e *exporter) wrongAnswers(key *check.Key) []export.WrongAnswer {
	const maxExtraNumbers = 3
	var wrong []export.WrongAnswer
	for _, mistake := range key.Predict() {
		isKnown := slices.ContainsFunc(wrong, func(w export.WrongAnswer) bool {
			return slices.Equal(w.Answer, mistake.Answer)
		})
		size := len(mistake.Answer)
		if !isKnown && size > 0 && size <= len(key.Answer.Form)+maxExtraNumbers {
			wrong = append(wrong, export.WrongAnswer{Answer: mistake.Answer, Feedback: mistake.Feedback.In(e.Lang)})
		}
	}
	return wrong
}
