package web

import (
	"strings"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
)

func (s *Server) solveRoutes() {
	s.handle("GET /{$}", func(r *request) error { return showFirstPage(r, nil) })
	s.handleUpload("POST /{$}", takeTask)
	s.handle("GET /queue/{ticket}", showPlace)
	s.handle("GET /task/{link}", showTask)
	s.handle("GET /task/{link}/{view}", showTask)
	s.handle("POST /task/{link}/{view}", showTask)
	s.handle("GET /task/{link}/sheet.xlsx", downloadSheet)
	s.handle("GET /task/{link}/play", playFromTask)
	s.handle("GET /form", showForm)
	s.handle("GET /library", showLibrary)
	s.handle("GET /library/{name}", openLibraryTask)
	s.handle("GET /method", func(r *request) error {
		primer, err := examapp.PrimerPage(r.ctx, r.lang)
		if err != nil {
			return err
		}
		return r.render(page{Template: "method", Title: primer.Title, Section: "/", Data: primer})
	})
	s.solveOperations()
	s.debugOperations()
}

// examPage returns a page about exam games, with their style and script.
func examPage[T any](template, title, section string, data T) page {
	return page{
		Template: template,
		Title:    title,
		Section:  section,
		Styles:   []string{"exam.css", "picture.css"},
		Scripts:  []string{"exam.js", "picture.js"},
		Data:     data,
	}
}

// showFirstPage shows the form, with what was typed if that was refused.
func showFirstPage(r *request, problem error) error {
	type example struct{ Name, Title string }
	data := struct {
		Text     string
		Try      bool
		Problem  *fault.Report
		Examples []example
	}{
		Text:    r.form.Get("text"),
		Try:     r.flag("try"),
		Problem: r.report(problem),
		Examples: []example{
			{"one-heap", r.lang.T("One heap", "Одна куча")},
			{"two-heaps", r.lang.T("Two heaps", "Две кучи")},
			{"shrinking", r.lang.T("Taking away", "Куча убывает")},
			{"no-repeat", r.lang.T("No repeats", "Без повторов")},
		},
	}
	p := examPage("solve", r.lang.T("Solve tasks 19–21", "Решение заданий 19–21"), "/", data)
	if problem != nil {
		r.code = fault.From(problem).Code
		p.Status = httpStatus(r.code)
	}
	return r.render(p)
}

// takeTask reads what was typed or uploaded, and goes to its link. On the way the
// user may have to confirm doubtful words, or to choose one task of several.
func takeTask(r *request) error {
	text := strings.ReplaceAll(r.form.Get("text")+confirmedText(r), "\r\n", "\n")
	if len(r.files) == 0 {
		if path, isLink := r.server.pastedPath(text); isLink {
			return r.redirect(path)
		}
		if strings.TrimSpace(text) == "" {
			return showFirstPage(r, badParameter("Paste a task, or choose a file or an example.",
				"Вставьте условие либо выберите файл или пример."))
		}
		if path, isLink := r.server.pastedPath(text); isLink {
			return r.redirect(path)
		}
		r.files = []examapp.File{{Data: []byte(text)}}
	}
	err := r.queueForFiles()
	if err != nil {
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
	doubts := doubtsOf(tasks)
	switch {
	case first.Text.Content == "":
		return showFirstPage(r, first.Refusal())
	case len(doubts) > 0 && len(doubts) <= maxDoubts && len(first.Text.Content) < maxForm/4:
		return showDoubts(r, first, doubts)
	case len(tasks) > 1:
		return goToChoice(r, tasks)
	}
	path, err := withPhotoNote(r, linkOf(first, isMostOfItsText(first))).path()
	switch {
	case err != nil && first.Refusal() != nil:
		return showFirstPage(r, first.Refusal())
	case err != nil:
		return showFirstPage(r, err)
	}
	return r.redirect(path + r.tryQuery())
}

// isMostOfItsText reports whether a file is just this task, and not a whole paper
// of which only the task's own text should be shown.
func isMostOfItsText(task *examapp.Task) bool {
	length := task.Span.End - task.Span.Start
	if !task.Statement || length == 0 {
		return true
	}
	const maxAround = 600 // bytes: a heading, a credit, or a sentence that was not understood
	return len(task.Text.Content)-length <= maxAround
}

// goToChoice lists the tasks, at an address of its own if a link can hold all that is known of them.
func goToChoice(r *request, tasks []*examapp.Task) error {
	text := tasks[0].Text
	path, err := withPhotoNote(r, taskLink{Text: text.Content}).path()
	if err != nil || text.Recognised || text.Warnings != nil {
		return showChoice(r, tasks)
	}
	return r.redirect(path + r.tryQuery())
}

// withPhotoNote keeps the warning about a picture on a text that was corrected by
// hand: one correction does not vouch for the other numbers.
func withPhotoNote(r *request, link taskLink) taskLink {
	if r.flag("photo") {
		link.Warnings = append(link.Warnings, note{
			Code: fromPhoto,
			En:   "This text began as a photo. Compare all its numbers with the original.",
			Ru:   "Этот текст получен из фотографии. Сверьте все числа с оригиналом.",
		})
	}
	return link
}

// tryQuery carries the wish to keep the answers hidden to the next page.
func (r *request) tryQuery() string {
	if r.flag("try") {
		return "?try=1"
	}
	return ""
}
