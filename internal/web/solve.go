package web

import (
	"strings"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/tutor/explain"
)

func (s *Server) solveRoutes() {
	s.handle("GET /{$}", func(r *request) error { return showFirstPage(r, nil) })
	s.handleUpload("POST /{$}", takeTask)
	s.handle("GET /task/{link}", showTask)
	s.handle("GET /task/{link}/{view}", showTask)
	s.handle("POST /task/{link}/{view}", showTask)
	s.handle("GET /task/{link}/play", playFromTask)
	s.handle("GET /library", showLibrary)
	s.handle("GET /library/{name}", openLibraryTask)
	s.handle("GET /method", func(r *request) error {
		primer := explain.Primer(r.lang)
		return r.render(page{Template: "method", Title: primer.Title, Section: "/", Data: primer})
	})
	s.solveOperations()
}

// examPage returns a page about exam games, with their style and script.
func examPage[T any](template, title, section string, data T) page {
	return page{Template: template, Title: title, Section: section, Styles: []string{"exam.css"}, Scripts: []string{"exam.js"}, Data: data}
}

// showFirstPage shows the form, with what was typed if that was refused.
func showFirstPage(r *request, problem error) error {
	type example struct{ Name, Title string }
	p := examPage("solve", r.lang.T("Solve tasks 19–21", "Решение заданий 19–21"), "/", struct {
		Text     string
		Try      bool
		Problem  *fault.Report
		Examples []example
		MostMB   int
	}{r.form.Get("text"), r.flag("try"), r.report(problem), []example{
		{"one-heap", r.lang.T("One heap", "Одна куча")},
		{"two-heaps", r.lang.T("Two heaps", "Две кучи")},
		{"shrinking", r.lang.T("Taking away", "Куча убывает")},
		{"no-repeat", r.lang.T("No repeats", "Без повторов")},
	}, mostUpload >> 20})
	if problem != nil {
		p.Status, r.code = httpStatus(fault.From(problem).Code), fault.From(problem).Code
	}
	return r.render(p)
}

// takeTask reads what was typed or uploaded, and goes to its link.
func takeTask(r *request) error {
	text := strings.ReplaceAll(r.form.Get("text"), "\r\n", "\n")
	if len(r.files) == 0 && strings.TrimSpace(text) == "" {
		return showFirstPage(r, badParameter("Paste a task, or choose a file or an example.", "Вставьте условие либо выберите файл или пример."))
	} else if len(r.files) == 0 {
		r.files = []examapp.File{{Data: []byte(text)}}
	}
	if err := r.queueForFiles(); err != nil {
		return err
	}
	tasks, err := examapp.ReadTasks(r.ctx, examapp.TaskRequest{
		Files: r.files,
		Join:  true,
		Lang:  r.lang,
		Meter: r.meter,
		Tools: r.server.options.Tools,
	})
	if err != nil {
		return err
	}
	first := tasks[0]
	if first.Text.Content == "" {
		return showFirstPage(r, first.Refusal())
	}
	whole := taskLink{Text: first.Text.Content}
	if len(tasks) == 1 {
		whole = linkOf(r.ctx, first, true)
	}
	if r.flag("photo") { // one correction does not vouch for the other numbers
		whole.Warnings = append(whole.Warnings, note{Code: fromPhoto,
			En: "This text began as a photo. Compare all its numbers with the original.", Ru: "Этот текст получен из фотографии. Сверьте все числа с оригиналом."})
	}
	path, err := whole.path()
	switch {
	case len(tasks) > 1 && (err != nil || first.Text.Recognised || first.Text.Warnings != nil):
		return showChoice(r, tasks)
	case err != nil && first.Refusal() != nil:
		return showFirstPage(r, first.Refusal())
	case err != nil:
		return showFirstPage(r, err)
	}
	return r.redirect(path + r.tryQuery())
}

// tryQuery carries the wish to keep the answers hidden to the next page.
func (r *request) tryQuery() string {
	if r.flag("try") {
		return "?try=1"
	}
	return ""
}

// showChoice lists the tasks of a text that has several.
func showChoice(r *request, tasks []*examapp.Task) error {
	const mostListed = 100
	type choice struct {
		Path, Rules string
		Problem     *fault.Report
	}
	var choices []choice
	for _, task := range tasks[:min(len(tasks), mostListed)] {
		path, err := linkOf(r.ctx, task, false).path()
		c := choice{Path: path + r.tryQuery(), Problem: task.Refusal().Report(r.lang)}
		if err != nil || !task.Statement && task.Refusal() != nil {
			c.Path = ""
		}
		if err != nil {
			c.Problem = r.report(err)
		}
		if task.Refusal() == nil && task.Rules.Game(nil) != nil {
			for _, sentence := range task.Words(task.Rules.Game(nil)).Rules()[1:] {
				c.Rules += sentence.Text + " "
			}
		}
		choices = append(choices, c)
	}
	return r.render(examPage("choice", r.lang.T("Choose a task", "Выберите задачу"), "/", struct {
		Choices []choice
		Found   int
	}{choices, len(tasks)}))
}
