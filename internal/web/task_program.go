package web

import (
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/stones/tutor/program"
)

// A programView is the task's program, and the link to its other style if it has one.
type programView struct {
	Text      string
	IsShort   bool
	OtherPath string
}

func fillProgram(r *request, p *taskPage, task *examapp.Task) (any, error) {
	asked := examapp.ProgramRequest{Task: task}
	err := asked.Declare().Read(r.form)
	if err != nil {
		return nil, err
	}
	written, err := examapp.Program(r.ctx, asked)
	if err != nil {
		return nil, err
	}
	p.Problems = written.Errors
	p.Warnings = written.Warnings

	view := programView{Text: written.Program, IsShort: written.Style == program.Short}
	if written.Style == asked.Style {
		query := p.Carried()
		if view.IsShort {
			query.Set("style", string(program.Full))
		}
		view.OtherPath = withQuery(p.Path+"/program", query)
	}
	return view, nil
}
