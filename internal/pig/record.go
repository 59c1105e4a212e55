package pig

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/match"
)

// Name is the game's name in records.
const Name = "pig"

// Human stands for a person where a strategy could be named.
const Human = "human"

// A Setup is the params of a record: all that names a game but its seed and moves.
type Setup struct {
	Params
	Players   [2]string `json:"players"`             // the first moves first
	Generator string    `json:"generator,omitempty"` // of a single sequence; else each turn has its own stream
	SeedHash  string    `json:"seed_hash,omitempty"` // if the program drew the seed
	Changes   []Change  `json:"changes,omitempty"`   // by rising move
	Checksum  string    `json:"checksum"`
}

// A Change is a point where a replay left the original game.
type Change struct {
	Move    int       `json:"move"`             // counted from 1
	Players [2]string `json:"players"`          // from that move on
	Chosen  bool      `json:"chosen,omitempty"` // a person chose that move, whoever's turn it was
}

// maxChanges bounds the changes in a record, each of which names strategies to be read.
const maxChanges = 1000

// checksum shows up an edit that leaves a record consistent, such as moves cut
// from its end. Anyone can recompute it, so it proves nothing against a forger.
// Stored records rely on every byte of what is summed.
func (s Setup) checksum(r match.Record) string {
	parts := []string{s.Variant, fmt.Sprint(s.Goal, s.Sides, s.Weights)}
	parts = append(parts, s.Players[0], s.Players[1], s.Generator, s.SeedHash)
	for _, c := range s.Changes {
		parts = append(parts, fmt.Sprint(c.Move, c.Chosen), c.Players[0], c.Players[1])
	}
	parts = append(parts, r.Seed, strconv.FormatBool(r.Practice))
	return dice.Hash(strings.Join(append(parts, r.Moves...), "\n"))[:16]
}

// check looks for what no record written by the program has.
func (s Setup) check(r match.Record) error {
	if s.SeedHash != "" && s.SeedHash != dice.Hash(r.Seed) {
		return match.Damaged(locale.T("It was altered: its seed does not have the hash that was shown before the game.",
			"Её изменили: хеш зерна не совпадает с тем, что был показан перед партией."))
	}
	sorted := slices.IsSortedFunc(s.Changes, func(a, b Change) int { return a.Move - b.Move })
	outside := slices.ContainsFunc(s.Changes, func(c Change) bool { return c.Move < 1 || c.Move > len(r.Moves)+1 })
	if len(s.Changes) > maxChanges || !sorted || outside {
		return match.Damaged(locale.T("Its list of changes does not fit its moves.", "Список изменений в ней не соответствует ходам."))
	}
	return nil
}

// A Choice is what a player does.
type Choice string

// The choices.
const (
	Roll Choice = "roll"
	Hold Choice = "hold"
)

// A Move is a choice and what came of it.
type Move struct {
	Number        int // counted from 1
	Choice        Choice
	Faces         []int   // of a Roll
	Outcome       Outcome // of a Roll
	Before, After State
}

// Forced reports whether the move is the throw that starts a turn.
func (m Move) Forced() bool { return m.Before.Turn == 0 }

// String returns the move as records have it: "hold", "roll 5" or "roll 3 4".
func (m Move) String() string {
	text := string(m.Choice)
	for _, face := range m.Faces {
		text += " " + strconv.Itoa(face)
	}
	return text
}

// A cup holds the dice to come. Its sources are copied before they are drawn
// from, so an earlier cup still gives the same throw.
type cup struct {
	sequence *dice.Sequence // for the whole game, or else
	stream   *dice.Stream   // for this turn
}

// err returns why the generator failed, if it did.
func (c cup) err() error {
	if c.sequence == nil {
		return nil
	}
	return c.sequence.Err()
}

// cast returns a throw, and the cup as it is afterwards.
func (c cup) cast(r *Rules, streams *dice.Stream, s State) ([]int, cup) {
	faces := make([]int, r.Kind.Dice)
	if c.sequence != nil {
		sequence := *c.sequence
		r.cast(&sequence, faces)
		return faces, cup{sequence: &sequence}
	}
	if s.Rolls == 0 {
		c.stream = streams.Sub(fmt.Sprintf("pig %d %d", s.Mover+1, s.Turns[s.Mover]+1))
	}
	stream := *c.stream
	r.cast(&stream, faces)
	return faces, cup{stream: &stream}
}
