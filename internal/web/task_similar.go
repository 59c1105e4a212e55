package web

import (
	"slices"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/app/examapp"
)

// fillSimilar lists the library's nearest tasks, but not the task itself.
func fillSimilar(r *request, _ *taskPage, task *examapp.Task) (any, error) {
	const listed = 6
	similar, err := classapp.Similar(r.ctx, classapp.SimilarRequest{Task: task, Count: listed + 1})
	if err != nil {
		return nil, err
	}
	others := slices.DeleteFunc(similar.Tasks, func(t classapp.SimilarTask) bool { return t.Distance == 0 })
	return others[:min(len(others), listed)], nil
}
