package web

import (
	"github.com/strateg/strateg/internal/app/examapp"
)

func fillProgram(r *request, p *taskPage, task *examapp.Task) (any, error) {
	program, err := examapp.Program(r.ctx, examapp.ProgramRequest{Task: task})
	if err != nil {
		return nil, err
	}
	p.Problems = program.Errors
	p.Warnings = program.Warnings
	return program.Program, nil
}
