package web

import (
	"cmp"
	"context"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/match"
)

func (s *Server) playRoutes() {
	s.handle("GET /play", showPlaySetup)
	s.handle("POST /play", startGame)
	stonesLoop().addRoutes(s)
}

func stonesLoop() playLoop[*examapp.StonesGame] {
	return playLoop[*examapp.StonesGame]{
		path:   "/play/",
		file:   "game.json",
		open:   openStones,
		show:   showGame,
		typed:  stonesMove,
		again:  restartStones,
		goBack: retryStones,
	}
}

// stonesPage is a page of the exam on which a tap makes a move.
func stonesPage[T any](template, title string, data T) page {
	p := examPage(template, title, "/play", data)
	p.Scripts = append(p.Scripts, "taps.js")
	return p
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
	return r.render(stonesPage("play", r.lang.T("Play", "Играть"), setup))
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
	return stonesLoop().goTo(r, game)
}

func stonesMove(r *request) (string, error) { return r.text("move", r.text("typed", "")), nil }

func openStones(r *request, content gameLink) (*examapp.StonesGame, error) {
	return r.resumeGame(content.Record)
}

func restartStones(r *request, game *examapp.StonesGame) (*examapp.StonesGame, error) {
	record := game.Record()
	record.Moves, record.Practice = []string{}, false
	return r.resumeGame(record)
}

// retryStones goes back to before a move, counted from 1.
func retryStones(r *request, game *examapp.StonesGame, move int) (*examapp.StonesGame, error) {
	record := game.Record()
	if move < 1 || move > len(record.Moves) {
		return nil, badParameter("The game has no move %d.", "В партии нет хода № %d.", move)
	}
	record.Moves, record.Practice = record.Moves[:move-1], true
	return r.resumeGame(record)
}

func (r *request) resumeGame(record match.Record) (*examapp.StonesGame, error) {
	r.lang = cmp.Or(r.chosenLang, examapp.RecordLang(record), r.lang)
	return examapp.ResumeStones(r.ctx, examapp.StonesRecordRequest{Record: record, Lang: r.lang, Meter: r.meter})
}

func reviewOf(ctx context.Context, game *examapp.StonesGame) (*examapp.StonesReview, error) {
	review, err := game.Review(ctx)
	if err != nil {
		return nil, err
	}
	return review.(*examapp.StonesReview), nil
}

func showGame(r *request, s sitting[*examapp.StonesGame]) error {
	b, err := boardOf(r.ctx, s.game, r.flag("hints"))
	if err != nil {
		return err
	}
	b.Path = s.path
	return r.render(stonesPage("game", r.lang.T("A game", "Партия"), b))
}
