package web

import (
	"context"
	"slices"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/param"
	"github.com/strateg/strateg/internal/stones/solve"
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
	return asked, r.queueForFiles()
}

// apiTask reads the parameters of one task, and completes the request with the body.
func (r *request) apiTask() (examapp.TaskRequest, error) {
	var asked examapp.TaskRequest
	if err := asked.DeclareOne().Read(r.form); err != nil {
		return asked, err
	}
	return r.withFiles(asked)
}

func apiSolve(r *request, asked examapp.TaskRequest) (result *examapp.SolveResult, err error) {
	asked, err = r.withFiles(asked)
	if err != nil {
		return nil, err
	}
	err = r.attempt(func(ctx context.Context, budget solve.Budget) (short bool, err error) {
		asked.Budget = budget
		result, err = examapp.Solve(ctx, asked)
		if err == nil && !limited(result.Errors()) && budget != roomy(budget) && slices.ContainsFunc(result.Tasks, hasSecondReading) {
			asked.Budget = roomy(budget)
			result, err = examapp.Solve(ctx, asked)
		}
		if err != nil {
			return false, err
		}
		r.lang = result.Lang()
		return limited(result.Errors()), nil
	})
	return result, err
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
	err = r.attempt(func(ctx context.Context, budget solve.Budget) (short bool, err error) {
		asked.Budget = budget
		task, err := examapp.ReadTask(ctx, asked)
		if task != nil {
			r.lang = task.Lang
		}
		if err == nil {
			q.check.Task = task
			result, err = examapp.Check(ctx, q.check)
		}
		return err == nil && limited(result.Errors()), err
	})
	return result, err
}
