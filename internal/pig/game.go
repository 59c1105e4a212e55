package pig

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/match"
	"github.com/strateg/strateg/internal/meter"
)

// A Game is a match of Pig. Its record fixes it wholly: Load gives the same game
// back. It is not safe for concurrent use.
type Game struct {
	Rules      *Rules
	Setup      Setup
	streams    *dice.Stream
	strategies map[string]*Strategy // by name; nil for Human
	match      *match.Match[moment]
}

// A moment is the last move, whose After is the state, and the dice to come.
type moment struct {
	Move
	cup cup
}

// NewGame starts a game and plays up to a person's first choice. With no seed it
// draws a secret one; with a generator, the seed is the start of its sequence.
func NewGame(ctx context.Context, r *Rules, players [2]string, generator, seed string) (*Game, error) {
	setup := Setup{Params: r.Params, Players: players, Generator: generator}
	switch {
	case generator != "" && seed == "":
		return nil, fault.New("bad-start", "A generator needs a start: a number from 000 to 999, or three cards.", "Генератору нужно начало: число от 000 до 999 или три карты.")
	case seed == "":
		seed = dice.NewSeed()
		setup.SeedHash = dice.Hash(seed)
	}
	g, err := open(ctx, r, setup, match.Record{Seed: strings.ToValidUTF8(seed, "\uFFFD")})
	if err != nil {
		return nil, err
	}
	return g, g.playOn(ctx, nil)
}

// ReadSetup returns the setup of a record, unchecked.
func ReadSetup(record match.Record) (Setup, error) { return match.Params[Setup](record, Name) }

// Load rebuilds a game from its record. It checks the seed against its hash,
// every throw against the seed, and every choice of a strategy against that strategy.
func Load(m *meter.Meter, record match.Record) (*Game, error) {
	setup, err := ReadSetup(record)
	if err != nil {
		return nil, err
	}
	if err := setup.check(record); err != nil {
		return nil, err
	}
	r, err := NewRules(setup.Params)
	if err != nil {
		return nil, match.Damaged(fault.From(err).Text)
	}
	r.Meter = m
	g, err := open(m.Context(), r, setup, record)
	if err != nil {
		cause := fault.From(err)
		if cause.Status == fault.Refused && cause.Code != "damaged-record" {
			return nil, match.Damaged(cause.Text)
		}
		return nil, err
	}
	if setup.Checksum != setup.checksum(record) {
		return nil, match.Damaged(locale.T("It was altered after it was saved: its checksum does not match.", "Её изменили после сохранения: не совпадает контрольная сумма."))
	}
	return g, nil
}

// open replays the seed, moves and practice mark of a record under a setup.
func open(ctx context.Context, r *Rules, setup Setup, record match.Record) (*Game, error) {
	setup.Changes = slices.Clone(setup.Changes)
	g := &Game{Rules: r, Setup: setup, streams: dice.New(record.Seed), strategies: map[string]*Strategy{}}
	var first moment
	if setup.Generator != "" {
		generator, err := dice.FindGenerator(setup.Generator)
		if err != nil {
			return nil, err
		}
		start, err := dice.ParseStart(record.Seed)
		if err != nil {
			return nil, err
		}
		g.Setup.Generator, record.Seed = generator.Name, start.Text
		first.cup.sequence = dice.NewSequence(generator, start, dice.KeepReal)
	}
	err := g.seat(ctx, &g.Setup.Players)
	for i := 0; i < len(setup.Changes) && err == nil; i++ {
		err = g.seat(ctx, &g.Setup.Changes[i].Players)
	}
	if err == nil {
		g.match, err = match.Replay(ctx, record, first, g.verify)
	}
	return g, err
}

// The work of reading a strategy and of making a move, in steps of the meter.
const (
	strategySteps = 5000
	moveSteps     = 100
)

// seat reads the names of two players, and leaves them in their usual spelling.
func (g *Game) seat(ctx context.Context, players *[2]string) error {
	for i, name := range players {
		if slices.Contains([]string{Human, "person", "me", "you", "человек", "я"}, strings.ToLower(name)) {
			players[i] = Human
			continue
		}
		s, err := ParseStrategy(ctx, g.Rules, name)
		if err == nil {
			err = g.Rules.work(ctx).Spend(strategySteps)
		}
		if err != nil {
			return err
		}
		players[i] = s.Name
		g.strategies[s.Name] = s
	}
	return nil
}

// lastChange returns the change in force at a move.
func (g *Game) lastChange(move int) Change {
	last := Change{Move: 1, Players: g.Setup.Players}
	for _, c := range g.Setup.Changes {
		if c.Move <= move {
			last = c
		}
	}
	return last
}

// Players returns who plays now.
func (g *Game) Players() [2]string { return g.lastChange(g.match.Len() + 1).Players }

// due returns the choice that the rules or a strategy make after a moment, or
// none if it is a person's to make.
func (g *Game) due(m moment) (Choice, error) {
	change := g.lastChange(m.Number + 1)
	s := g.strategies[change.Players[m.After.Mover]]
	switch {
	case m.After.Turn == 0:
		return Roll, nil
	case s == nil, change.Chosen && change.Move == m.Number+1:
		return "", nil
	}
	holds, err := s.Holds(m.After.View())
	if holds {
		return Hold, err
	}
	return Roll, err
}

// after returns the moment that a choice leads to.
func (g *Game) after(m moment, choice Choice) moment {
	next := moment{Move{Number: m.Number + 1, Choice: choice, Before: m.After, After: m.After}, m.cup}
	if choice == Hold {
		next.After.hold()
		return next
	}
	next.Faces, next.cup = m.cup.cast(g.Rules, g.streams, m.After)
	next.Outcome = g.Rules.Kind.Outcome(next.Faces)
	next.After.throw(next.Outcome, g.Rules.Goal)
	return next
}

func gameOver() error {
	return fault.New("game-over", "The game is already over.", "Партия уже окончена.")
}

func forcedThrow() error {
	return fault.New("illegal-move", "A turn starts with a throw; there is nothing to hold yet.", "Ход начинается с броска: забирать пока нечего.")
}

// verify is the rules for package match.
func (g *Game) verify(m moment, written string) (moment, error) {
	word, _, _ := strings.Cut(written, " ")
	choice := Choice(word)
	switch {
	case m.After.Over:
		return m, gameOver()
	case choice != Roll && choice != Hold:
		return m, fault.New("illegal-move", "Pig has no such move.", "В «Свинье» нет такого хода.")
	case choice == Hold && m.After.Turn == 0:
		return m, forcedThrow()
	}
	due, err := g.due(m)
	if err != nil {
		return m, err
	}
	// A later release may break a tie of the optimal policy the other way.
	name := g.lastChange(m.Number + 1).Players[m.After.Mover]
	differs := due != "" && due != choice
	if differs && (name != Optimal || !g.Rules.solution.Advise(m.After.View().Position).Tie) {
		return m, fault.New("altered", "It was altered: the strategy %s chooses otherwise here.", "Её изменили: стратегия %s здесь выбирает иначе.", name)
	}
	next := g.after(m, choice)
	if next.String() != written {
		return m, fault.New("altered", "It was altered: the seed gives “%s”.", "Её изменили: из зерна получается «%s».", next.String())
	}
	return next, next.cup.err()
}

// Play makes a person's choice, and then every move up to a person's next one.
// After an error the game is as it was.
func (g *Game) Play(ctx context.Context, choice Choice) error {
	if g.State().Over {
		return gameOver()
	}
	return g.playOn(ctx, []moment{g.after(g.match.State(), choice)})
}

// playOn adds the moves that are due to the given ones, and makes them all.
func (g *Game) playOn(ctx context.Context, coming []moment) error {
	now := g.match.State()
	if len(coming) > 0 {
		now = coming[len(coming)-1]
	}
	work := g.Rules.work(ctx)
	seen := map[situation]int{} // the move after which each came up
	for !now.After.Over && now.cup.err() == nil {
		choice, err := g.due(now)
		if err := cmp.Or(err, work.Spend(moveSteps)); err != nil {
			return err
		}
		if now.Number >= match.MaxMoves {
			return fault.New("endless-game", "With these players and dice the game does not end within %d moves.",
				"С такими игроками и кубиками партия не заканчивается за %d ходов.", match.MaxMoves)
		}
		if choice == "" {
			break
		}
		if now.cup.sequence != nil {
			earlier, repeats := seen[now.situation()]
			if repeats {
				return stuckGenerator(coming[len(coming)-(now.Number-earlier):])
			}
			seen[now.situation()] = now.Number
		}
		now = g.after(now, choice)
		coming = append(coming, now)
	}
	if err := now.cup.err(); err != nil {
		return err
	}
	for _, m := range coming {
		if err := g.match.Play(m.String()); err != nil {
			return err
		}
	}
	return nil
}

// A situation is all that decides how a game on one sequence goes on, until a
// person chooses. If one comes up twice, the game goes round for ever.
type situation struct {
	State
	x float64 // of the sequence
}

func (m moment) situation() situation {
	s := situation{State: m.After, x: m.cup.sequence.Real()}
	s.Turns = [2]int{} // these count on, but decide nothing
	return s
}

// stuckGenerator returns the error of a game that repeats some moves for ever.
func stuckGenerator(loop []moment) error {
	const shown = 6
	var throws []string
	for _, m := range slices.Concat(loop, loop, loop) {
		if m.Choice == Roll && len(throws) < shown {
			throws = append(throws, fmt.Sprint(m.Faces))
		}
	}
	return fault.New("endless-game", "The generator is stuck: from move %d it repeats the same throws, %s…, and the game can never end. Choose another start or another generator.",
		"Генератор застрял: с хода %d он повторяет одни и те же броски, %s…, и партия никогда не закончится. Выберите другое начало или другой генератор.",
		loop[0].Number, strings.Join(throws, " "))
}

// Undo takes back a person's last choice, and marks the game as practice. It
// does not go back past a change.
func (g *Game) Undo() error {
	since := g.lastChange(g.match.Len() + 1).Move
	return g.match.Undo(func(m moment) bool {
		due, _ := g.due(m)
		return due == "" && m.Number+1 >= since
	})
}

// Branch returns the game that has g's moves before the given one, and goes on
// from there. A strategy, if one is named, takes over from the player of that
// move, and a choice replaces the move itself. With neither, the first choice
// from there on is made anew: by the person, or against the strategy that made it.
func (g *Game) Branch(ctx context.Context, from int, choice Choice, strategy string) (*Game, error) {
	record, err := g.match.Record().Before(from)
	if err != nil {
		return nil, err
	}
	from = len(record.Moves) + 1
	asked := choice != "" || strategy != ""
	for !asked && from <= g.match.Len() && g.match.After(from).Forced() {
		record.Moves = append(record.Moves, g.match.After(from).String())
		from++
	}
	at := g.match.After(from - 1)
	change := Change{Move: from, Players: g.lastChange(from).Players}
	switch {
	case asked && at.After.Over:
		return nil, gameOver()
	case choice == Hold && at.After.Turn == 0:
		return nil, forcedThrow()
	case strategy != "":
		change.Players[at.After.Mover] = strategy
	case !asked && from <= g.match.Len() && change.Players[at.After.Mover] != Human:
		choice = Hold
		if g.match.After(from).Choice == Hold {
			choice = Roll
		}
	}
	setup := g.Setup
	change.Chosen = choice != ""
	if asked || from <= g.match.Len() {
		setup.Changes = slices.DeleteFunc(slices.Clone(setup.Changes), func(c Change) bool { return c.Move >= from })
		setup.Changes = append(setup.Changes, change)
		record.Practice = true
	}
	if len(setup.Changes) > maxChanges {
		return nil, fault.Limit("record-too-large", "A record may have at most %d changes.", "В записи может быть не больше %d изменений.", maxChanges)
	}
	branch, err := open(ctx, g.Rules, setup, record)
	switch {
	case err != nil:
		return nil, err
	case choice != "":
		return branch, branch.Play(ctx, choice)
	}
	return branch, branch.playOn(ctx, nil)
}

// State returns how the game stands.
func (g *Game) State() State { return g.match.State().After }

// Moves returns the moves so far.
func (g *Game) Moves() []Move {
	moves := make([]Move, g.match.Len())
	for i := range moves {
		moves[i] = g.match.After(i + 1).Move
	}
	return moves
}

// Record returns the record so far. It holds the seed, which tells the dice to come.
func (g *Game) Record() match.Record {
	played, setup := g.match.Record(), g.Setup
	setup.Checksum = setup.checksum(played)
	record, _ := match.NewRecord(Name, setup, played.Seed) // a Setup always encodes
	record.Moves, record.Practice = played.Moves, played.Practice
	return record
}
