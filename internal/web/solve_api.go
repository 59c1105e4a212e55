package web

import (
	"context"
	"slices"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/stones/solve"
)

func (s *Server) solveOperations() {
	const taskFile = "A task: a Russian statement or rules, as text, Word, PDF, a web page or a photo."
	number := parameter{Name: "task", Type: "integer", Description: "Take only this game task of the file, counting from 1."}
	addOperation(s, operation{Path: "/solve", Summary: "Answer the questions of every task in a file.", Body: taskFile,
		Parameters: []parameter{number, {Name: "join", Type: "boolean", Description: "Take the files of a multipart form as parts of one task."}}}, apiSolve)
	addOperation(s, operation{Path: "/check", Summary: "Mark answers to a task, and find the mistakes behind the wrong ones.", Body: taskFile,
		Parameters: []parameter{
			{Name: "answer", Type: "string", Repeated: true, Description: "One for each question, in order, such as “7 13”; _ skips one."},
			{Name: "hint", Type: "boolean", Description: "Help, and keep the right answers out of the result."},
			number}}, apiCheck)
}

// apiTask names the task in the body of a request, and queues if it is slow to read.
func (r *request) apiTask() (examapp.TaskRequest, error) {
	number, err := r.number("task", 0)
	if err == nil && number < 1 && r.form.Has("task") {
		err = badParameter("Tasks are counted from 1.", "Задачи нумеруются с 1.")
	}
	if err == nil {
		err = r.queueForFiles()
	}
	return examapp.TaskRequest{Files: r.files, Join: r.flag("join"), Number: number, Lang: r.chosenLang, SystemLang: r.lang}, err
}

func apiSolve(r *request) (result *examapp.SolveResult, err error) {
	asked, err := r.apiTask()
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

func apiCheck(r *request) (result *examapp.CheckResult, err error) {
	asked, err := r.apiTask()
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
			result, err = examapp.Check(ctx, examapp.CheckRequest{Task: task, Answers: r.form["answer"], Hint: r.flag("hint")})
		}
		return err == nil && limited(result.Errors()), err
	})
	return result, err
}
