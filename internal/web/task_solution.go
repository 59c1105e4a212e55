package web

import (
	"github.com/strateg/strateg/internal/app/examapp"
)

func fillSolution(r *request, p *taskPage, task *examapp.Task) (any, error) {
	solution, err := examapp.Explain(r.ctx, examapp.ExplainRequest{Task: task})
	if err != nil {
		return nil, err
	}
	p.Problems = solution.Errors()
	return blocksHTML(r.lang, solution.Blocks(1)), nil
}
