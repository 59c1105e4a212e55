package heatapp

import (
	"context"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/match"
)

// RecordName names the game in its records.
const RecordName = "heat"

// A Role is the side that the person plays.
type Role string

// The roles.
const (
	Seek Role = "seek"
	Hide Role = "hide"
)

// Params are the parameters in the record of a game. Its moves alternate: a
// hint, a jump such as "3 5", and so on; Found stands in place of a hint.
// Both sides' moves are kept, so a record does not depend on how our bot plays.
type Params struct {
	heat.Setup
	Jumps int  `json:"jumps"`
	Role  Role `json:"role"`
	// The bomb is here, or else where the record's seed puts it. With neither,
	// it may be anywhere that the hints allow.
	Bomb *heat.Point `json:"bomb,omitempty"`
}

// Found is the hider's move when a jump has landed on the bomb.
const Found = "FOUND"

func (p Params) check() error {
	switch {
	case p.Role != Seek && p.Role != Hide:
		return fault.New("bad-role", "The role is seek or hide, not “%s”.", "Роль — seek или hide, а не «%s».", fault.Quote(string(p.Role)))
	case p.Jumps == 0:
		return fault.New("bad-jumps", "The number of jumps is missing.", "Не указано число прыжков.")
	}
	return checkGame(p.Setup, p.Jumps, p.Bomb)
}

// seededBomb must never change: records rely on it.
func seededBomb(setup heat.Setup, seed string) heat.Point {
	n := dice.New(seed).Sub("heat bomb").Below(setup.Bombs())
	if n >= setup.Start.Y*setup.Size.W+setup.Start.X {
		n++
	}
	return heat.Point{X: n % setup.Size.W, Y: n / setup.Size.W}
}

// A state is a moment of a recorded game.
type state struct {
	search heat.Search
	turns  []heat.Turn
	hint   heat.Hint // heard, and not yet answered by a jump
	mayHit bool      // the last jump was to a window not ruled out
	found  bool
}

func (p Params) over(s state) bool {
	outOfJumps := s.hint != "" && len(s.turns) == p.Jumps
	return s.found || outOfJumps
}

// replay checks a record. The params returned have the seed's bomb.
func replay(ctx context.Context, record match.Record) (Params, *match.Match[state], error) {
	params, err := match.Params[Params](record, RecordName)
	if err != nil {
		return params, nil, err
	}
	if err := params.check(); err != nil {
		return params, nil, match.Damaged(fault.From(err).Text)
	}
	if params.Bomb == nil && record.Seed != "" {
		params.Bomb = new(seededBomb(params.Setup, record.Seed))
	}
	m, err := match.Replay(ctx, record, state{search: params.Begin()}, params.move)
	return params, m, err
}

// move is the rules of a recorded game: it makes a hint or a jump, whichever is due.
func (p Params) move(s state, move string) (state, error) {
	switch {
	case p.over(s):
		return s, fault.New("game-over", "The game is over.", "Партия окончена.")
	case s.hint == "":
		return p.answer(s, move)
	}
	jump, ok := heat.ParseJump(move)
	if !ok {
		return s, fault.New("bad-jump", "A jump is two whole numbers, x and y, such as “3 5”.", "Прыжок — это два целых числа, x и y, например «3 5».")
	}
	if problem := checkWindow("bad-jump", p.Size, jump); problem != nil {
		return s, problem
	}
	turns := append(slices.Clip(s.turns), heat.Turn{Hint: s.hint, Jump: jump})
	return state{search: s.search.Jump(jump), turns: turns, mayHit: s.search.Region.Has(jump)}, nil
}

// answer makes the hider's move.
func (p Params) answer(s state, move string) (state, error) {
	hint, allowed := heat.Hint(move), s.search.Hints()
	if len(s.turns) > 0 {
		allowed = append(allowed, Found)
	}
	heard := s.search.Hear(hint)
	switch {
	case !slices.Contains(allowed, hint):
		return s, unknownHint(allowed)
	case p.Bomb != nil && move != p.trueAnswer(s):
		return s, fault.New("false-hint", "The bomb is at %s, so the answer is %s.", "Бомба в окне %s, поэтому ответ — %s.", *p.Bomb, p.trueAnswer(s))
	case move == Found && !s.mayHit:
		return s, fault.New("contradictory-hint", "The bomb cannot be at %s: the earlier hints rule that window out.",
			"Бомба не может быть в окне %s: оно исключено прежними подсказками.", s.search.At)
	case move == Found:
		s.found = true
	case heard.Region.Count() == 0:
		return s, contradiction(s.search)
	default:
		s.search, s.hint = heard, hint
	}
	return s, nil
}

// trueAnswer returns the hider's move for the bomb, or an adversary's if there is none.
func (p Params) trueAnswer(s state) string {
	if p.Bomb != nil && *p.Bomb != s.search.At {
		return string(s.search.HintFor(*p.Bomb))
	}
	hint, hidden := s.search.Hardest()
	if p.Bomb == nil && hidden {
		return string(hint)
	}
	return Found
}

// recordedMove puts what a person typed into the record's notation.
func recordedMove(typed string, isJump bool) string {
	if isJump {
		typed = strings.NewReplacer(",", " ", ";", " ", "(", " ", ")", " ").Replace(typed)
		jump, ok := heat.ParseJump(typed)
		if ok {
			return strings.TrimSpace(jump.Line())
		}
		return typed
	}
	word := strings.ToUpper(strings.Join(strings.Fields(typed), ""))
	answers := [][]string{ // each with the record's spelling first
		{Found, "F", "HIT", "НАШЁЛ", "НАШЕЛ", "ПОПАЛ"},
		{"WARMER", "W", "ТЕПЛЕЕ"},
		{"COLDER", "C", "ХОЛОДНЕЕ"},
		{"SAME", "S", "ТАКЖЕ"},
		{"UL", "LU"}, {"UR", "RU"}, {"DL", "LD"}, {"DR", "RD"},
	}
	for _, spellings := range answers {
		if slices.Contains(spellings, word) {
			return spellings[0]
		}
	}
	return word
}
