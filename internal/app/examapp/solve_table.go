package examapp

import (
	"context"
	"slices"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor"
	"github.com/strateg/strateg/internal/stones/wording"
)

// The most that the table of a task with no question covers.
const (
	tableRows     = 1000
	tableStarts   = 1_000_000
	endlessStarts = 200 // of a range with no upper end
)

// A StartRow says who wins from consecutive values of the last open unknown.
type StartRow struct {
	From   Value  `json:"from"`
	To     Value  `json:"to"`
	Winner string `json:"winner"`          // "first", "second" or "draw"
	Moves  int64  `json:"moves,omitempty"` // of the winner

	value solve.Value
}

// tabulate finds who wins from each start.
func (s *SolvedTask) tabulate(ctx context.Context) {
	solver := s.Task.Solver(ctx, nil)
	game := solver.Game()
	cut := false
	for open := range startsOf(game, &cut) {
		start, considered, err := solver.Start(solve.Unknowns(game, open)...)
		var value solve.Value
		if considered {
			value, err = solver.Value(start)
		}
		if err != nil {
			s.Starts, s.Error = nil, tutor.Fault(err).Report(s.Task.Lang)
			return
		}
		if considered && !s.addStart(open, value) {
			cut = true
			break
		}
	}
	const numbersPerRow = 4
	_ = solver.Meter().Spend(numbersPerRow * solve.StepsPerNumber * int64(len(s.Starts))) // the next search finds out
	var warning *fault.Error
	switch {
	case cut:
		warning = fault.New("table-cut", "The table shows only the first starts of the range.", "В таблице только первые значения из диапазона.")
	case len(s.Starts) == 0:
		warning = fault.New("no-answer", "The game is already over at every start.", "При всех начальных значениях игра уже окончена.")
	default:
		return
	}
	s.Warnings = append(s.Warnings, *warning.Report(s.Task.Lang))
}

// startsOf yields the values of a game's open unknowns, and notes if it leaves some out.
func startsOf(game *rules.Game, cut *bool) func(yield func([]int64) bool) {
	return func(yield func([]int64) bool) {
		var ranges []expr.Range
		for _, open := range solve.OpenUnknowns(game) {
			values := game.Setup.Unknowns[open].Range()
			if values.Endless() {
				values.Hi, *cut = values.Lo+min(endlessStarts, expr.Infinity-max(values.Lo, 0))-1, true
			}
			ranges = append(ranges, values)
		}
		left := tableStarts
		var extend func(values []int64) bool
		extend = func(values []int64) bool {
			if len(values) == len(ranges) {
				left--
				*cut = *cut || left < 0
				return left >= 0 && yield(values)
			}
			for value := ranges[len(values)].Lo; value <= ranges[len(values)].Hi; value++ {
				if !extend(append(slices.Clip(values), value)) {
					return false
				}
			}
			return true
		}
		extend([]int64{})
	}
}

// goesOnTo reports whether a start comes right after the row's last.
func (row *StartRow) goesOnTo(open []int64) bool {
	last := len(open) - 1
	return row.To[last] == open[last]-1 && slices.Equal(row.To[:last], open[:last])
}

// addStart lengthens the last row or adds one, and reports whether the table had room.
func (s *SolvedTask) addStart(open []int64, value solve.Value) bool {
	if len(s.Starts) > 0 {
		row := &s.Starts[len(s.Starts)-1]
		if row.value == value && row.goesOnTo(open) {
			row.To = open
			return true
		}
	}
	if len(s.Starts) == tableRows {
		return false
	}
	row := StartRow{From: open, To: open, Winner: "draw", Moves: value.Moves, value: value}
	if winner, decided := value.Winner(rules.First); decided {
		row.Winner = winner.String()
	}
	s.Starts = append(s.Starts, row)
	return true
}

func (s *SolvedTask) startTable(w wording.Words) doc.Table {
	table := doc.Table{Caption: w.T("Who wins from each start", "Кто выигрывает при каждом начале")}
	for _, open := range solve.OpenUnknowns(w.Game) {
		table.Columns = append(table.Columns, doc.Column{Title: w.Game.Setup.Unknowns[open].Name})
	}
	table.Columns = append(table.Columns, doc.Column{Title: w.T("With best play", "При правильной игре")})
	for _, row := range s.Starts {
		var cells []string
		for i := range row.From {
			cells = append(cells, w.Interval(row.From[i], row.To[i]))
		}
		table.Rows = append(table.Rows, doc.Cells(append(cells, w.Verdict(row.value, rules.First))...))
	}
	return table
}

// StartBlocks shows who wins from each start of a task that has no question.
func (s *SolvedTask) StartBlocks() []doc.Block {
	if s.Starts == nil {
		return nil
	}
	return []doc.Block{s.startTable(s.Task.Words(s.Task.Rules.Game(nil)))}
}
