package proof

import (
	"slices"

	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// A LedgerRow is the lost positions of a game of one number, for one state of what
// the game remembers. On paper such a game is solved with a row for each state.
type LedgerRow struct {
	State rules.Position // with the number itself set to 0
	Lost  solve.Set
}

// Limits of a ledger.
const (
	maxLedgerRows      = 6
	maxLedgerPositions = 2000
)

// ledger returns the lost positions that play can reach, the starts' own state first.
// It returns nil if the position is more than a number and a memory, or if there are
// too many positions or states.
func (a *argument) ledger() (rows []LedgerRow) {
	small := a.board.Starts.Size() <= maxLedgerPositions
	if len(a.game.Setup.Start) != 1 || !remembers(a.game) || !small {
		return nil
	}
	pl := player{solver: a.whole, unlimited: true}
	var open []rules.Position
	seen := map[rules.Position]bool{}
	reach := func(p rules.Position) {
		if !seen[p] && pl.ending(p) == rules.Open {
			open = append(open, p)
		}
		seen[p] = true
	}
	for start := range a.board.Starts.All() {
		p, err := a.place(nil, start...)
		pl.keep(err)
		reach(p)
	}
	for i := 0; i < len(open); i++ {
		p, state := open[i], open[i]
		state[0] = 0
		row := slices.IndexFunc(rows, func(row LedgerRow) bool { return row.State == state })
		if row < 0 {
			row = len(rows)
			rows = append(rows, LedgerRow{State: state})
		}
		if pl.value(p, rules.NoLimit).Outcome == solve.Loss {
			rows[row].Lost = rows[row].Lost.Union(solve.Set{Open: []int{0}, Runs: []solve.Run{{Lo: p[0], Hi: p[0]}}})
		}
		for _, step := range pl.steps(p) {
			reach(step.To)
		}
		if pl.err != nil || len(rows) > maxLedgerRows || len(open) > maxLedgerPositions {
			return nil
		}
	}
	return rows
}
