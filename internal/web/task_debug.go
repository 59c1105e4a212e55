package web

import (
	"net/http"
	"slices"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/param"
)

// A debugView is the result of checking a pasted program.
type debugView struct {
	Report doc.Document
	Fixed  string // the whole mended program, or empty
}

// fillDebug checks the program of the form, once there is one. While the answers
// are hidden, it gives only a hint.
func fillDebug(r *request, p *taskPage, task *examapp.Task) (any, error) {
	if r.http.Method != http.MethodPost {
		return nil, nil
	}
	asked := examapp.DebugRequest{Task: task}
	err := asked.Declare().Read(r.form)
	if err != nil {
		return nil, err
	}
	asked.Program = r.form.Get("program") // with the indentation of its first line
	asked.Hint = asked.Hint || p.Try
	result, err := examapp.Debug(r.ctx, asked)
	if err != nil {
		return nil, err
	}
	p.Problems = result.Errors
	return &debugView{Report: result.Document(), Fixed: result.Fixed}, nil
}

func (s *Server) debugOperations() {
	addUseCase(s, operation{
		Path:    "/debug",
		Summary: "Run a learner's Python program for a task, and find the cause of a wrong answer.",
		Body:    "A task, as for /solve. In a multipart body, the part named program is the program.",
	}, (*debugQuery).declare, apiDebug)
}

// A debugQuery names a task, and a program for it.
type debugQuery struct {
	task  examapp.TaskRequest
	debug examapp.DebugRequest
}

func (q *debugQuery) declare() param.List { return append(q.debug.Declare(), q.task.DeclareOne()...) }

func apiDebug(r *request, q debugQuery) (*examapp.DebugResult, error) {
	q.debug.Program = r.form.Get("program")
	at := slices.Index(r.fileFields, "program")
	if at >= 0 {
		q.debug.Program = string(r.files[at].Data)
		r.files = slices.Delete(r.files, at, at+1)
	}
	asked, err := r.withFiles(q.task)
	if err != nil {
		return nil, err
	}
	task, err := examapp.ReadTask(r.ctx, asked)
	if task != nil {
		r.lang = task.Lang
	}
	if err != nil {
		return nil, err
	}
	q.debug.Task = task
	return examapp.Debug(r.ctx, q.debug)
}
