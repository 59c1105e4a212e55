package web

import (
	"github.com/strateg/strateg/internal/app/examapp"
)

// fillTrees draws the trees behind the answers, or while those are hidden, only
// the tree of a start that the student gives.
func fillTrees(r *request, p *taskPage, task *examapp.Task) (any, error) {
	asked := examapp.TreeRequest{Task: task}
	if err := asked.Declare().Read(r.form); err != nil {
		return nil, err
	}
	if p.Try && asked.Start == "" {
		return nil, nil
	}
	trees, err := examapp.Tree(r.ctx, asked)
	if err != nil {
		return nil, err
	}
	p.Problems = trees.Errors
	return blocksHTML(r.lang, trees.Document().Blocks), nil
}

func fillMap(r *request, _ *taskPage, task *examapp.Task) (any, error) {
	asked := examapp.MapRequest{Task: task}
	if err := asked.Declare().Read(r.form); err != nil {
		return nil, err
	}
	maps, err := examapp.Map(r.ctx, asked)
	if err != nil {
		return nil, err
	}
	return blocksHTML(r.lang, maps.Document().Blocks), nil
}
