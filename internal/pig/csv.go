package pig

import (
	"bufio"
	"context"
	"io"
	"strconv"
)

// MaxEveryTurnGoal is the greatest goal for WriteTurns, whose rows number half
// the cube of the goal.
const MaxEveryTurnGoal = 250

// WritePolicy writes a CSV table with a row for each pair of scores.
func (s *Solution) WritePolicy(ctx context.Context, w io.Writer) error {
	return s.writeRows(ctx, w, "mine,theirs,win_chance,hold_at,rolls_again_at\n", func(row []byte, mine, theirs int) []byte {
		first, again := s.HoldAt(mine, theirs)
		row = appendChance(appendInt(appendInt(row, mine, ','), theirs, ','), s.Chance(mine, theirs))
		if first == 0 {
			return append(row, ",\n"...)
		}
		row = appendInt(row, first, ',')
		for _, turn := range again {
			row = appendInt(row, turn, ' ')
		}
		if len(again) > 0 {
			row = row[:len(row)-1]
		}
		return append(row, '\n')
	})
}

// WriteTurns writes a CSV table with a row for each position.
func (s *Solution) WriteTurns(ctx context.Context, w io.Writer) error {
	return s.writeRows(ctx, w, "mine,theirs,turn,roll,hold,best\n", func(rows []byte, mine, theirs int) []byte {
		for turn, a := range s.AdviseTurn(mine, theirs) {
			rows = appendChance(appendInt(appendInt(appendInt(rows, mine, ','), theirs, ','), turn, ','), a.Roll)
			if turn == 0 {
				rows = append(rows, ',')
			} else {
				rows = appendChance(rows, a.Hold)
			}
			rows = append(append(rows, a.Choice()...), '\n')
		}
		return rows
	})
}

// A rowMaker appends the rows of one pair of scores. Tables have millions of
// rows, so they are built in one reused buffer.
type rowMaker func(rows []byte, mine, theirs int) []byte

// writeRows writes a header, and then the rows of every pair.
func (s *Solution) writeRows(ctx context.Context, w io.Writer, header string, add rowMaker) error {
	out, rows := bufio.NewWriterSize(w, 1<<16), []byte(header)
	for mine := range s.Rules.Goal {
		for theirs := range s.Rules.Goal {
			rows = add(rows, mine, theirs)
			if _, err := out.Write(rows); err != nil {
				return err
			}
			rows = rows[:0]
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return out.Flush()
}

func appendInt(row []byte, n int, end byte) []byte {
	return append(strconv.AppendInt(row, int64(n), 10), end)
}

func appendChance(row []byte, chance float64) []byte {
	return append(strconv.AppendFloat(row, chance, 'g', 12, 64), ',')
}
