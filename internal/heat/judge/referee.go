package judge

import (
	"bytes"
	"context"
	"time"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/heat"
)

// An Ending is the way in which a game ended.
type Ending string

// The endings.
const (
	Won        Ending = "won"
	OutOfJumps Ending = "out-of-jumps"
	JumpedOut  Ending = "jumped-out"
	Exited     Ending = "exited"          // before it replied
	Malformed  Ending = "malformed"       // the line is not two whole numbers
	ExtraLine  Ending = "extra-line"      // more than one line in a turn
	Unfinished Ending = "unfinished-line" // no line feed came
	Mute       Ending = "mute"
	Unflushed  Ending = "unflushed" // mute until its input ended
	Late       Ending = "late"
)

// A Game is one run of a bot.
type Game struct {
	heat.Transcript
	Ending     Ending    `json:"ending"`
	Unanswered heat.Hint `json:"unanswered,omitempty"`  // the hint that got no proper reply
	Output     string    `json:"output,omitempty"`      // what came in place of one
	ExitStatus *int      `json:"exit_status,omitempty"` // of a bot that Exited; −1 if a signal ended it
	WaitedMS   int64     `json:"waited_ms,omitempty"`   // for a reply that was late or never came
	LimitMS    int64     `json:"limit_ms,omitempty"`    // for a reply that was late
	Debug      string    `json:"debug"`                 // an excerpt of standard error

	slowTurns int // that CodinGame would not have waited for
}

// outplayed reports whether the bot kept to the protocol and lost.
func (g Game) outplayed() bool { return g.Ending == OutOfJumps || g.Ending == JumpedOut }

// silent reports whether the bot kept us waiting in vain.
func (g Game) silent() bool { return g.Ending == Mute || g.Ending == Unflushed }

// lostPromptly reports a loss that took no long wait.
func (g Game) lostPromptly() bool { return g.outplayed() || g.Ending == Exited }

// Limits are the times that a bot has for a reply.
type Limits struct {
	First, Turn time.Duration // First includes starting the program
	Patience    time.Duration // after which a bot is mute, and not merely late
}

// Lenient returns limits that a busy machine does not push a sound bot past.
func Lenient() Limits { return Limits{5 * time.Second, 2 * time.Second, 8 * time.Second} }

// Strict returns CodinGame's limits.
func Strict() Limits { return Limits{time.Second, 150 * time.Millisecond, 8 * time.Second} }

func (l Limits) of(turn int) time.Duration {
	if turn == 0 {
		return l.First
	}
	return l.Turn
}

// A trial is a game to be played. With no bomb, an adversary gives the hints.
type trial struct {
	heat.Test
	// careful waits after the first few replies, so that a second line is not
	// taken for the reply to the next hint.
	careful    bool
	misreading Misreading // that the referee shares with the bot
}

const (
	carefulTurns = 8
	carefulPause = 60 * time.Millisecond
	longestLine  = 1024 // bytes
)

// A referee holds one game with a process.
type referee struct {
	*process
	limits  Limits
	pending []byte // read and not yet used
	game    Game
}

// play starts the program, plays one game, and stops it.
func play(ctx context.Context, argv []string, limits Limits, t trial) (Game, error) {
	if err := ctx.Err(); err != nil {
		return Game{}, err
	}
	p, err := start(argv)
	if err != nil {
		return Game{}, cannotRun(argv[0], err)
	}
	r := referee{process: p, limits: limits}
	r.hold(ctx, t)
	if r.game.Debug = p.debug.String(); r.game.Ending == Mute && r.flushesAtEnd(ctx) {
		r.game.Ending = Unflushed
	}
	p.stop()
	if !r.game.silent() { // their later complaints are our doing
		r.game.Debug = p.debug.String()
	}
	return r.game, ctx.Err()
}

// hold plays a game with the process.
func (r *referee) hold(ctx context.Context, t trial) Game {
	r.input <- t.Header()
	r.game.Ending = r.run(t, func(turn int, hint heat.Hint) (heat.Point, Ending) {
		r.input <- string(hint) + "\n"
		return r.reply(ctx, turn)
	}, func(turn int) bool { return r.saysMore(t.careful && turn < carefulTurns) })
	return r.game
}

// run applies the rules to a bot that is asked for each jump, and may say more than that.
func (r *referee) run(t trial, ask func(turn int, hint heat.Hint) (heat.Point, Ending), saysMore func(turn int) bool) Ending {
	r.game.Transcript = heat.Transcript{Setup: t.Setup, Jumps: t.Jumps, Turns: []heat.Turn{}}
	search := t.Begin()
	hint := r.hide(search, t.Bomb)
	for turn := range t.Jumps {
		r.game.Unanswered = hint
		jump, ending := ask(turn, t.misreading.hint(hint))
		if ending != "" {
			return ending
		}
		search, jump = search.Hear(hint), t.misreading.jump(jump)
		found := jump == r.game.Bomb && (t.Bomb != nil || search.Region.Count() == 1)
		if !found && saysMore(turn) {
			r.game.Output = jump.Line() + firstLine(r.pending)
			return ExtraLine
		}
		r.game.Turns, r.game.Unanswered = append(r.game.Turns, heat.Turn{Hint: hint, Jump: jump}), ""
		switch {
		case found:
			return Won
		case !t.Size.Has(jump):
			return JumpedOut
		}
		search = search.Jump(jump)
		hint = r.hide(search, t.Bomb)
	}
	return OutOfJumps
}

// hide returns the next hint, and keeps in the game a bomb that fits every hint.
func (r *referee) hide(search heat.Search, bomb *heat.Point) heat.Hint {
	if bomb != nil {
		r.game.Bomb = *bomb
		return search.HintFor(*bomb)
	}
	hint, _ := search.Hardest()
	r.game.Bomb = search.Hear(hint).Region.First()
	return hint
}

// reply waits for a jump, and returns an ending if none comes as it should.
func (r *referee) reply(ctx context.Context, turn int) (heat.Point, Ending) {
	asked := time.Now()
	line, ending := r.line(ctx)
	waited := time.Since(asked)
	if waited > Strict().of(turn) && turn > 0 {
		r.game.slowTurns++
	}
	jump, ok := heat.ParseJump(line)
	switch {
	case ending == Mute:
		r.game.WaitedMS = r.limits.Patience.Milliseconds()
	case ending == Exited:
		r.game.ExitStatus = new(r.status().ExitCode())
	case ending == Unfinished:
		r.game.Output = line
	case !ok || len(line) > longestLine:
		r.game.Output, ending = firstLine([]byte(line)), Malformed
	case waited > r.limits.of(turn):
		r.game.WaitedMS, r.game.LimitMS, ending = waited.Milliseconds(), r.limits.of(turn).Milliseconds(), Late
	}
	return jump, ending
}

// line waits for the next line of output.
func (r *referee) line(ctx context.Context) (string, Ending) {
	patience := time.NewTimer(r.limits.Patience)
	defer patience.Stop()
	output, exited := r.output, r.exited
	for {
		line, rest, whole := bytes.Cut(r.pending, []byte("\n"))
		if whole || len(line) > longestLine || output == nil && len(line) > 0 {
			r.pending = rest
			return string(line), ""
		}
		if output == nil && exited == nil {
			return "", Exited
		}
		select {
		case chunk, open := <-output:
			if r.pending = append(r.pending, chunk...); !open {
				output = nil
			}
		case <-exited:
			// A launcher may end well and leave the bot running. After a
			// failure, children would only hold the output open.
			if exited = nil; !r.status().Success() {
				r.tree.kill()
			}
		case <-ctx.Done():
			return "", Mute
		case <-patience.C:
			switch {
			case len(line) > 0:
				return string(line), Unfinished
			case exited == nil:
				return "", Exited
			}
			return "", Mute
		}
	}
}

// saysMore reports whether there is output past the reply.
func (r *referee) saysMore(wait bool) bool {
	if len(r.pending) == 0 && wait {
		select {
		case r.pending = <-r.output:
		case <-time.After(carefulPause):
		}
	}
	return len(r.pending) > 0
}

// flushesAtEnd reports whether a mute bot gives up a jump once its input ends,
// as one does that keeps its output in a buffer.
func (r *referee) flushesAtEnd(ctx context.Context) bool {
	r.closeInput()
	r.limits.Patience = time.Second
	line, _ := r.line(ctx)
	_, ok := heat.ParseJump(line)
	return ok
}

func firstLine(output []byte) string {
	line, _, _ := bytes.Cut(output, []byte("\n"))
	return fault.Quote(string(line))
}
