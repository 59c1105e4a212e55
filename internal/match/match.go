package match

import (
	"context"
	"slices"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

// Rules return the state after a move, and leave the given state as it was. They
// refuse, with a *fault.Error, a move that is illegal or follows the end.
type Rules[S any] func(state S, move string) (S, error)

// A Match is a game in progress whose states have type S. It is not safe for
// concurrent use.
type Match[S any] struct {
	record Record
	rules  Rules[S]
	states []S // one more than the moves
}

// Replay plays the moves of a record from the start. For a new game, the record
// is a NewRecord.
func Replay[S any](ctx context.Context, r Record, start S, rules Rules[S]) (*Match[S], error) {
	m := &Match[S]{record: r, rules: rules, states: []S{start}}
	m.record.Moves = make([]string, 0, len(r.Moves))
	for i, move := range r.Moves {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if err := m.Play(move); err != nil {
			if cause := fault.From(err); cause.Status == fault.Refused {
				return nil, Damaged(locale.T("Move %d, “%s”: %s", "Ход %d, «%s»: %s", i+1, fault.Quote(move), cause.Text))
			}
			return nil, err
		}
	}
	return m, nil
}

// Play makes a move. After an error the match is as it was.
func (m *Match[S]) Play(move string) error {
	if m.Len() == MaxMoves {
		return tooLarge()
	}
	next, err := m.rules(m.State(), move)
	if err != nil {
		return err
	}
	m.record.Moves = append(m.record.Moves, move)
	m.states = append(m.states, next)
	return nil
}

// Undo goes back to the last earlier state in which a person chose, taking back
// the program's replies on the way, and marks the game as practice.
func (m *Match[S]) Undo(personChooses func(S) bool) error {
	for n := m.Len() - 1; n >= 0; n-- {
		if personChooses(m.states[n]) {
			m.record.Moves = m.record.Moves[:n]
			m.record.Practice = true
			m.states = m.states[:n+1]
			return nil
		}
	}
	return fault.New("nothing-to-undo", "There is no move of yours to take back.", "Отменять нечего: вы ещё не ходили.")
}

// Len returns the number of moves made.
func (m *Match[S]) Len() int { return len(m.record.Moves) }

// State returns the present state.
func (m *Match[S]) State() S { return m.After(m.Len()) }

// After returns the state after n moves, from 0 to Len.
func (m *Match[S]) After(n int) S { return m.states[n] }

// Record returns the record so far. Later moves do not change it.
func (m *Match[S]) Record() Record {
	r := m.record
	r.Moves = slices.Clone(r.Moves)
	return r
}
