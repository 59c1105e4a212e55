package examapp

import (
	"context"

	"github.com/strateg/strateg/internal/meter"
)

const (
	// stepsPerFile covers all the tasks, questions, tables and pictures of a file.
	// A turn of a game may take as much.
	stepsPerFile = 3 * meter.DefaultSearch

	// stepsPerTask is added for each task, and is enough for an ordinary one.
	stepsPerTask = 400_000

	// Once so many tasks of a file have run out of steps, each further one adds
	// less, or thousands of them would take minutes to refuse.
	maxExhaustedTasks = 20
)

// shareMeter gives the tasks of one file a part of the request's meter, and returns them.
func shareMeter(request *meter.Meter, tasks []*Task) []*Task {
	file := request.Part(meter.Limits{Steps: stepsPerFile})
	exhausted := new(int64)
	for _, task := range tasks {
		task.Meter = file
		task.exhausted = exhausted
	}
	return tasks
}

// work returns the task's meter, set to stop when ctx ends.
func (t *Task) work(ctx context.Context) *meter.Meter {
	t.Meter = meter.For(ctx, t.Meter)
	return t.Meter
}

// addOwnSteps adds the task's share to what its file has left, so that an ordinary
// task is answered whatever came before it.
func (t *Task) addOwnSteps() {
	if t.exhausted == nil {
		return // it is not from a file
	}
	share := stepsPerTask * maxExhaustedTasks / max(*t.exhausted, maxExhaustedTasks)
	t.Meter.Allow(t.Meter.Left() + share)
}

// noteExhaustion counts the task if it has run out of steps.
func (s *SolvedTask) noteExhaustion() {
	for _, report := range s.Errors() {
		if report.Code == "too-much-work" && s.Task.exhausted != nil {
			*s.Task.exhausted++
			return
		}
	}
}
