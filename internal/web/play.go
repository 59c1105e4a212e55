package web

import (
	"cmp"
	"context"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/match"
	"github.com/strateg/strateg/internal/web/link"
)

func (s *Server) playRoutes() {
	s.handle("GET /play", showPlaySetup)
	s.handle("POST /play", startGame)
	s.handle("GET /play/{link}", showGame)
	s.handle("POST /play/{link}", changeGame)
	s.handle("GET /play/{link}/record", downloadRecord)
}

// showPlaySetup offers the library's games, or the game of the field task.
func showPlaySetup(r *request) error {
	setup := struct {
		Task  string
		Rules []doc.Block
		Games []classapp.LibraryTask
	}{Task: r.text("task", "")}
	if setup.Task == "" {
		library, err := classapp.Library(r.ctx, classapp.LibraryRequest{Lang: r.lang})
		if err != nil {
			return err
		}
		setup.Games = library.Tasks
	} else {
		task, err := r.chosenTask()
		if err != nil {
			return err
		}
		setup.Rules = []doc.Block{examapp.RulesInWords(task.Words(task.Rules.Game(nil)))}
	}
	return r.render(examPage("play", r.lang.T("Play", "Играть"), "/play", setup))
}

// chosenTask reads the task of a form: the link in the field task, or else what
// is typed in text, or else the built-in task named by game.
func (r *request) chosenTask() (*examapp.Task, error) {
	text := r.text("text", "")
	if token := r.text("task", ""); token != "" {
		_, tasks, err := r.linkedTasks(token)
		if err != nil {
			return nil, err
		}
		return examapp.OnlyTask(tasks)
	}
	if text == "" {
		file, ok := classapp.LibraryFile(r.text("game", ""))
		if !ok {
			return nil, badParameter("Choose a game, or paste a task.", "Выберите игру или вставьте условие.")
		}
		text = string(file.Data)
	}
	return examapp.ReadTask(r.ctx, textRequest(text, r.lang, r.meter))
}

func startGame(r *request) error {
	task, err := r.chosenTask()
	if err != nil {
		return err
	}
	game, err := examapp.Play(r.ctx, examapp.PlayRequest{Task: task, Start: r.text("start", ""), Side: r.text("side", "")})
	if err != nil {
		return err
	}
	return r.goToGame(game.Record())
}

// changeGame makes the move in the field move, goes back to before the move in
// the field from, or does what the field do says.
func changeGame(r *request) error {
	record, err := r.linkedRecord()
	if err != nil {
		return err
	}
	from, err := r.number("from", 0)
	switch {
	case err != nil:
		return err
	case from < 0 || from > len(record.Moves):
		return badParameter("The game has no move %d.", "В партии нет хода № %d.", from)
	case from > 0:
		record.Moves, record.Practice = record.Moves[:from-1], true
	case r.text("do", "") == "restart":
		record.Moves, record.Practice = []string{}, false
	}
	game, err := r.resumeGame(record)
	if err != nil {
		return err
	}
	switch do := r.text("do", ""); {
	case do == "undo":
		err = game.Undo(r.ctx)
	case do != "restart" && from == 0:
		err = game.Play(r.ctx, r.text("move", r.text("typed", "")))
	}
	if err != nil {
		return err
	}
	return r.goToGame(game.Record())
}

func (r *request) resumeGame(record match.Record) (*examapp.StonesGame, error) {
	r.lang = cmp.Or(r.chosenLang, examapp.RecordLang(record), r.lang)
	return examapp.ResumeStones(r.ctx, examapp.StonesRecordRequest{Record: record, Lang: r.lang, Meter: r.meter})
}

// goToGame redirects to the link of a game.
func (r *request) goToGame(record match.Record) error {
	token, err := link.Pack(record)
	if err != nil {
		return err
	}
	path := "/play/" + token
	if r.flag("hints") {
		path += "?hints=1"
	}
	return r.redirect(path)
}

func reviewOf(ctx context.Context, game *examapp.StonesGame) (*examapp.StonesReview, error) {
	review, err := game.Review(ctx)
	if err != nil {
		return nil, err
	}
	return review.(*examapp.StonesReview), nil
}

// linkedRecord reads the record in the path, with all the checks of a saved one.
func (r *request) linkedRecord() (match.Record, error) {
	record, err := link.Unpack[match.Record](r.http.PathValue("link"))
	if err != nil {
		return record, err
	}
	file, err := record.Encode()
	if err != nil {
		return record, err
	}
	return match.Decode(file)
}

func downloadRecord(r *request) error {
	record, err := r.linkedRecord()
	if err != nil {
		return err
	}
	return r.saveRecord("game.json", record)
}

func (r *request) saveRecord(name string, record match.Record) error {
	file, err := record.Encode()
	if err != nil {
		return err
	}
	return r.download(name, jsonType, file)
}

func showGame(r *request) error {
	record, err := r.linkedRecord()
	if err != nil {
		return err
	}
	game, err := r.resumeGame(record)
	if err != nil {
		return err
	}
	b, err := boardOf(r.ctx, game, r.flag("hints"))
	if err != nil {
		return err
	}
	b.Path = "/play/" + r.http.PathValue("link")
	return r.render(examPage("game", r.lang.T("A game", "Партия"), "/play", b))
}
