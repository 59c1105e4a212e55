package web

import (
	"github.com/strateg/strateg/internal/app/examapp"
)

// playFromTask starts a task's game from the start in the query, and goes to it.
func playFromTask(r *request) error {
	_, tasks, err := r.linkedTasks(r.http.PathValue("link"))
	if err != nil {
		return err
	}
	task, err := examapp.OnlyTask(tasks)
	if err != nil {
		return err
	}
	asked := examapp.PlayRequest{Task: task}
	if err := asked.Declare().Read(r.form); err != nil {
		return err
	}
	game, err := examapp.Play(r.ctx, asked)
	if err != nil {
		return err
	}
	return stonesLoop().goTo(r, game)
}
