package web

import (
	"html/template"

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

// A mapTab is the maps of a task.
type mapTab struct {
	Maps    template.HTML
	Focused bool   // they show only the cells around the answers
	Example string // of a window that can be typed
}

func fillMap(r *request, _ *taskPage, task *examapp.Task) (any, error) {
	tab := &mapTab{Example: "1..50"}
	if len(task.Rules.Start) > 1 {
		tab.Example = "5..15, 20..40"
	}
	asked := examapp.MapRequest{Task: task, Focused: !r.form.Has("wide")}
	if err := asked.Declare().Read(r.form); err != nil {
		return tab, err
	}
	maps, err := examapp.Map(r.ctx, asked)
	if err != nil {
		return tab, err
	}
	tab.Maps = blocksHTML(r.lang, maps.Document().Blocks)
	tab.Focused = asked.Focused && asked.Window == "" && maps.IsPartial()
	return tab, nil
}
