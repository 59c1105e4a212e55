package web

import (
	"slices"

	"github.com/strateg/strateg/internal/app/pigapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/match"
	"github.com/strateg/strateg/internal/pig"
	"github.com/strateg/strateg/internal/web/link"
)

const (
	pigLivePath = "/pig/live/"
	pigGamePath = "/pig/game/"
)

func pigLoop() playLoop[*pigapp.Game] {
	return playLoop[*pigapp.Game]{
		path:       pigGamePath,
		file:       "pig.json",
		open:       openPig,
		show:       showPigGame,
		typed:      pigChoice,
		again:      pigAgain,
		goBack:     branchPig,
		link:       pigLink,
		isSecret:   (*pigapp.Game).IsSecret,
		secretPath: pigLivePath,
	}
}

func startPig(r *request) error {
	var req pigapp.PlayRequest
	if err := req.Declare().Read(r.form); err != nil {
		return err
	}
	req.Players = [2]string{r.text("player", pig.Human), r.text("strategy", r.text("opponent", pig.Optimal))}
	if r.flag("second") {
		slices.Reverse(req.Players[:])
	}
	game, err := playPig(r, req)
	if err != nil {
		return err
	}
	return pigLoop().goTo(r, game)
}

func playPig(r *request, req pigapp.PlayRequest) (*pigapp.Game, error) {
	r.completePig(&req.Request)
	return pigapp.Play(r.ctx, req)
}

func pigAgain(r *request, game *pigapp.Game) (*pigapp.Game, error) { return playPig(r, game.Again()) }

func pigChoice(r *request) (string, error) {
	choice := pig.Choice(r.text("do", ""))
	if choice != pig.Roll && choice != pig.Hold {
		return "", badParameter("Choose to roll or to hold.", "Выберите бросок или стоп.")
	}
	return string(choice), nil
}

func branchPig(r *request, game *pigapp.Game, move int) (*pigapp.Game, error) {
	if r.text("from", "") == "" {
		move = 1
	}
	return game.Branch(r.ctx, move, r.text("choice", ""), r.text("strategy", ""))
}

func pigLink(game *pigapp.Game) (gameLink, error) {
	content := gameLink{Record: game.Record(), Original: game.Original()}
	return content, checkPigLength(content.Record)
}

func checkPigLength(record match.Record) error {
	if len(record.Moves) > maxPigMoves {
		return fault.Limit("record-too-large", "A game here has at most %d moves. The command line takes longer ones.",
			"Здесь в партии может быть не больше %d ходов. В командной строке можно и больше.", maxPigMoves)
	}
	return nil
}

func openPig(r *request, content gameLink) (*pigapp.Game, error) {
	game, err := loadPig(r, content.Record)
	if err != nil || content.Original == nil {
		return game, err
	}
	if content.Original.Seed != content.Seed {
		return nil, link.Damaged()
	}
	original, err := loadPig(r, *content.Original)
	if err != nil {
		return nil, err
	}
	game.Beside(original)
	return game, nil
}

func loadPig(r *request, record match.Record) (*pigapp.Game, error) {
	if err := checkPigLength(record); err != nil {
		return nil, err
	}
	return pigapp.Load(r.ctx, pigapp.LoadRequest{Record: record, Lang: r.lang, Limits: pigLimits(), Meter: r.meter})
}
