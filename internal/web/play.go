package web

import (
	"context"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/match"
	"github.com/strateg/strateg/internal/stones/solve"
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
	err := r.attempt(func(ctx context.Context, budget solve.Budget) (short bool, err error) {
		if setup.Task == "" {
			library, err := classapp.Library(ctx, classapp.LibraryRequest{Lang: r.lang})
			if err == nil {
				setup.Games = library.Tasks
			}
			return false, err
		}
		task, err := r.chosenTask(ctx, budget)
		if err == nil {
			setup.Rules = []doc.Block{examapp.RulesInWords(task.Words(task.Rules.Game(nil)))}
		}
		return false, err
	})
	if err != nil {
		return err
	}
	return r.render(examPage("play", r.lang.T("Play", "Играть"), "/play", setup))
}

// chosenTask reads the task of a form: the link in the field task, or else what
// is typed in text, or else the built-in task named by game.
func (r *request) chosenTask(ctx context.Context, budget solve.Budget) (*examapp.Task, error) {
	text := r.text("text", "")
	if token := r.text("task", ""); token != "" {
		content, err := link.Unpack[taskLink](token)
		if err != nil {
			return nil, err
		} else if len(content.Doubts) > 0 {
			return nil, content.Doubts[0].fault()
		}
		text = content.Text
	} else if text == "" {
		file, ok := classapp.LibraryFile(r.text("game", ""))
		if !ok {
			return nil, badParameter("Choose a game, or paste a task.", "Выберите игру или вставьте условие.")
		}
		text = string(file.Data)
	}
	return examapp.ReadTask(ctx, textRequest(text, r.lang, budget))
}

func startGame(r *request) error {
	return r.goToGame(func(ctx context.Context, budget solve.Budget) (*examapp.StonesGame, error) {
		task, err := r.chosenTask(ctx, budget)
		if err != nil {
			return nil, err
		}
		return examapp.Play(ctx, examapp.PlayRequest{Task: task, Start: r.text("start", ""), Side: r.text("side", "")})
	})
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
	return r.goToGame(func(ctx context.Context, budget solve.Budget) (*examapp.StonesGame, error) {
		game, err := examapp.ResumeStones(ctx, examapp.StonesRecordRequest{Record: record, Lang: r.lang, Budget: budget})
		switch do := r.text("do", ""); {
		case err != nil:
			return nil, err
		case do == "undo":
			err = game.Undo(ctx)
		case do != "restart" && from == 0:
			err = game.Play(ctx, r.text("move", r.text("typed", "")))
		}
		return game, err
	})
}

// goToGame redirects to the link of a game. The program's move must be the best
// one, so a game that was not seen to its end is played again on the full budget.
func (r *request) goToGame(play func(context.Context, solve.Budget) (*examapp.StonesGame, error)) error {
	var record match.Record
	err := r.attempt(func(ctx context.Context, budget solve.Budget) (short bool, err error) {
		game, err := play(ctx, budget)
		if err != nil {
			return false, err
		}
		record = game.Record()
		review, err := reviewOf(ctx, game)
		return err == nil && review.Horizon > 0, err
	})
	if err != nil {
		return err
	}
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
	var b *board
	err = r.attempt(func(ctx context.Context, budget solve.Budget) (short bool, err error) {
		game, err := examapp.ResumeStones(ctx, examapp.StonesRecordRequest{Record: record, Lang: r.lang, Budget: budget})
		if err == nil {
			b, err = boardOf(ctx, game, r.flag("hints"))
		}
		return err == nil && b.Horizon > 0, err
	})
	if err != nil {
		return err
	}
	b.Path = "/play/" + r.http.PathValue("link")
	return r.render(examPage("game", r.lang.T("A game", "Партия"), "/play", b))
}
