package web

import (
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/param"
)

func (s *Server) solveOperations() {
	const taskFile = "A task: a Russian statement or rules, as text, Word, PDF, a web page or a photo."
	addUseCase(s, operation{
		Path:    "/solve",
		Summary: "Answer the questions of every task in a file.",
		Body:    taskFile,
	}, (*examapp.TaskRequest).Declare, apiSolve)
	addUseCase(s, operation{
		Path:    "/check",
		Summary: "Mark answers to a task, and find the mistakes behind the wrong ones.",
		Body:    taskFile,
	}, (*checkQuery).declare, apiCheck)
}

// withFiles completes a request for tasks with the files of the body, and queues
// if they are slow to read.
func (r *request) withFiles(asked examapp.TaskRequest) (examapp.TaskRequest, error) {
	asked.Files = r.files
	asked.Tools = r.server.options.Tools
	asked.Lang = r.chosenLang
	asked.SystemLang = r.lang
	asked.Meter = r.meter
	return asked, r.queueForFiles()
}

func apiSolve(r *request, asked examapp.TaskRequest) (result *examapp.SolveResult, err error) {
	asked, err = r.withFiles(asked)
	if err != nil {
		return nil, err
	}
	result, err = examapp.Solve(r.ctx, asked)
	if err != nil {
		return nil, err
	}
	r.lang = result.Lang()
	return result, nil
}

// A checkQuery names a task, and answers to it.
type checkQuery struct {
	task  examapp.TaskRequest
	check examapp.CheckRequest
}

func (q *checkQuery) declare() param.List { return append(q.check.Declare(), q.task.DeclareOne()...) }

func apiCheck(r *request, q checkQuery) (result *examapp.CheckResult, err error) {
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
	q.check.Task = task
	return examapp.Check(r.ctx, q.check)
}
