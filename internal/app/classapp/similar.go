package classapp

import (
	"context"
	"strings"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/classroom"
)

// A SimilarRequest asks for the built-in tasks that are nearest to one.
type SimilarRequest struct {
	Task  *examapp.Task
	Count int // DefaultSimilar if 0
}

// DefaultSimilar is how many similar tasks are listed unless the user says.
const DefaultSimilar = 3

// A SimilarResult lists built-in tasks, the nearest first.
type SimilarResult struct {
	Tasks []SimilarTask `json:"tasks"`

	lang locale.Lang
}

// A SimilarTask is a built-in task and how it differs from the user's.
type SimilarTask struct {
	Name        string       `json:"name"`
	Title       string       `json:"title"`
	Level       int          `json:"level"`
	Distance    int          `json:"distance"`
	Differences []Difference `json:"differences"`
}

// A Difference is a part of the rules in which a built-in task differs.
type Difference struct {
	Aspect  string `json:"aspect"`
	Message string `json:"message"`
}

// Similar lists the built-in tasks whose rules are closest to a task's. A
// built-in task is not listed as similar to itself.
func Similar(_ context.Context, r SimilarRequest) (*SimilarResult, error) {
	lang := r.Task.Lang
	result := &SimilarResult{lang: lang}
	if r.Count <= 0 {
		r.Count = DefaultSimilar
	}
	for _, n := range classroom.Similar(r.Task.Rules, lang) {
		isItself := n.Name == r.Task.File && n.Distance == 0
		if isItself || len(result.Tasks) == r.Count {
			continue
		}
		task := SimilarTask{n.Name, n.Title.In(lang), n.Level, n.Distance, []Difference{}}
		for _, d := range n.Differences {
			task.Differences = append(task.Differences, Difference{d.Aspect, d.Title + ": " + contrast(lang, d) + "."})
		}
		result.Tasks = append(result.Tasks, task)
	}
	return result, nil
}

func contrast(lang locale.Lang, d classroom.Difference) string {
	has, lacks := strings.Join(d.Has, "; "), strings.Join(d.Lacks, "; ")
	switch {
	case d.Aspect == classroom.QuestionsAspect:
		return lang.T("something else is asked in %s", "о другом спрашивается в № %s", lang.And(d.Has))
	case has == "":
		return lang.T("only yours has “%s”", "только в вашей задаче — «%s»", lacks)
	case lacks == "":
		return lang.T("only this one has “%s”", "только в этой задаче — «%s»", has)
	}
	return lang.T("“%s” instead of “%s”", "«%s» вместо «%s»", has, lacks)
}

// Document lists the tasks with their differences.
func (r *SimilarResult) Document() doc.Document {
	d := doc.Document{Lang: r.lang}
	for _, task := range r.Tasks {
		d.Add(doc.Heading{Text: r.lang.T("%s: %s (level %d)", "%s: %s (уровень %d)", task.Name, task.Title, task.Level)})
		var list doc.List
		for _, difference := range task.Differences {
			list.Items = append(list.Items, doc.P(difference.Message))
		}
		if list.Items == nil {
			list.Items = append(list.Items, doc.T(r.lang, "The same rules, and no new question.", "Те же правила, новых вопросов нет."))
		}
		d.Add(list)
	}
	d.Add(doc.T(r.lang, "To compare the solutions: `strateg explain %s`", "Сравнить решения: `strateg explain %s`", r.Tasks[0].Name))
	return d
}
