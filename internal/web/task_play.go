package web

import (
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/web/link"
)

// playFromTask starts a task's game from the start in the query, and goes to it.
func playFromTask(r *request) error {
	_, tasks, err := r.linkedTasks(r.http.PathValue("link"))
	if err != nil {
		return err
	}
	if len(tasks) > 1 || !tasks[0].IsPlayable() {
		return r.redirect("/task/" + r.http.PathValue("link"))
	}
	asked := examapp.PlayRequest{Task: tasks[0]}
	if err := asked.Declare().Read(r.form); err != nil {
		return err
	}
	game, err := examapp.Play(r.ctx, asked)
	if err != nil {
		return err
	}
	token, err := link.Pack(game.Record())
	if err != nil {
		return err
	}
	return r.redirect("/play/" + token)
}
