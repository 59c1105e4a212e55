// Package replay reviews a record of any game, by handing it to that game's use cases.
package replay

import (
	"context"

	"github.com/strateg/strateg/internal/app"
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/app/heatapp"
	"github.com/strateg/strateg/internal/app/pigapp"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/match"
	"github.com/strateg/strateg/internal/pig"
)

// A Request asks for the review of a recorded game.
type Request struct {
	Record match.Record
	Lang   locale.Lang
}

// Review checks every move of a record, and reviews the game.
func Review(ctx context.Context, req Request) (app.Review, error) {
	switch req.Record.Game {
	case examapp.StonesRecord:
		return examapp.ReviewStones(ctx, examapp.StonesRecordRequest{Record: req.Record, Lang: req.Lang})
	case pig.Name:
		return pigapp.Replay(ctx, req.Record, req.Lang)
	case heatapp.RecordName:
		return heatapp.Replay(ctx, req.Record, req.Lang)
	}
	return nil, app.UnknownGame(req.Record)
}
