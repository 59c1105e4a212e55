package judge

import (
	"context"
	"time"

	"github.com/strateg/strateg/internal/heat"
)

// A Program is a bot that can be started anew for each game. The front supplies
// it, so that this package starts no processes.
type Program interface {
	// Play starts the bot, has Trial.Referee play with it, and stops it.
	Play(context.Context, Trial) (Game, error)
	// Close removes whatever was built.
	Close()
}

// A Launcher makes a program of a command or a source file.
type Launcher func(ctx context.Context, command []string, limits Limits) (Program, error)

// A Bot is a program in the middle of a game, the header already read.
type Bot interface {
	// Answer gives the bot the hint of a turn, counted from 0, and waits for its jump.
	Answer(turn int, hint heat.Hint) Reply
	// More returns what the bot has printed past its reply, having waited so long for it.
	More(wait time.Duration) (line string, printed bool)
}

// A Reply is a jump, or the ending that came in its place.
type Reply struct {
	Jump   heat.Point
	Ending Ending // empty if the jump came as it should
	Breach
	Slow bool // CodinGame would not have waited for it
}

// A Trial is a game to be played. If it has no bomb, an adversary gives the hints.
type Trial struct {
	heat.Test
	adversary  adversary
	misreading Misreading // that the referee shares with the bot
	// careful waits after the first few replies, so that a second line is not
	// taken for the reply to the next hint.
	careful bool
}

const (
	carefulTurns = 8
	carefulPause = 60 * time.Millisecond
)

// Referee plays the trial with a bot, by the rules.
func (t Trial) Referee(bot Bot) Game {
	game := Game{Transcript: heat.Transcript{Setup: t.Setup, Jumps: t.Jumps, Turns: []heat.Turn{}}}
	search := t.Begin()
	for turn := 0; ; turn++ {
		var hint heat.Hint
		hint, game.Bomb = t.hide(search)
		if turn == t.Jumps {
			game.Ending = OutOfJumps
			return game
		}
		search = search.Hear(hint)

		reply := bot.Answer(turn, t.misreading.hint(hint))
		if reply.Slow {
			game.slowTurns++
		}
		jump := t.misreading.jump(reply.Jump)
		cornered := t.Bomb != nil || search.Region.Count() == 1 // else the adversary moves the bomb
		found := cornered && jump == game.Bomb
		if reply.Ending == "" && !found {
			reply = t.checkOneLine(bot, turn, reply)
		}
		if reply.Ending != "" {
			game.Ending, game.Unanswered, game.Breach = reply.Ending, hint, reply.Breach
			return game
		}

		game.Turns = append(game.Turns, heat.Turn{Hint: hint, Jump: jump})
		switch {
		case found:
			game.Ending = Won
			return game
		case !t.Size.Has(jump):
			game.Ending = JumpedOut
			return game
		}
		search = search.Jump(jump)
	}
}

// checkOneLine turns a reply into a breach if a second line follows it.
func (t Trial) checkOneLine(bot Bot, turn int, reply Reply) Reply {
	var wait time.Duration
	if t.careful && turn < carefulTurns {
		wait = carefulPause
	}
	line, printed := bot.More(wait)
	if printed {
		reply.Ending = ExtraLine
		reply.Output = reply.Jump.Line() + line
	}
	return reply
}

// hide returns the next hint, and a bomb that fits every hint so far.
func (t Trial) hide(search heat.Search) (heat.Hint, heat.Point) {
	if t.Bomb != nil {
		return search.HintFor(*t.Bomb), *t.Bomb
	}
	hint := t.adversary.hint(search)
	return hint, search.Hear(hint).Region.First()
}

// An adversary moves the bomb, but keeps to its hints. The zero value always
// gives the hint that leaves the most to do; the fields are for episode 2.
type adversary struct {
	seeksSame  bool   // says SAME whenever that can be true
	avoidsSame bool   // says SAME only when nothing else can be true
	reckless   bool   // tosses a coin between WARMER and COLDER even if they leave unequal parts
	coins      uint64 // a bit for each turn
}

// hint chooses among the hints that leave a window for the bomb.
func (a adversary) hint(search heat.Search) heat.Hint {
	hardest, _ := search.Hardest()
	if a == (adversary{}) || search.Jumps == 0 {
		return hardest
	}
	warmer := search.Hear(heat.Warmer).Region.Count()
	colder := search.Hear(heat.Colder).Region.Count()
	same := search.Hear(heat.Same).Region.Count()
	switch {
	case a.seeksSame && same > 0, warmer+colder == 0:
		return heat.Same
	case !a.avoidsSame:
		return hardest
	}
	saysWarmer := warmer > colder
	bothPossible := warmer > 0 && colder > 0
	if bothPossible && (a.reckless || nearlyEqual(warmer, colder)) {
		saysWarmer = a.coins>>(search.Jumps%64)&1 == 1
	}
	if saysWarmer {
		return heat.Warmer
	}
	return heat.Colder
}

// nearlyEqual reports whether two counts differ by no more than a quarter.
func nearlyEqual(a, b int) bool { return 4*max(a, b) <= 5*min(a, b) }
