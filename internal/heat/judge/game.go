package judge

import (
	"time"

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
	Unanswered heat.Hint `json:"unanswered,omitempty"` // the hint that got no proper reply
	Breach
	Debug string `json:"debug"` // an excerpt of standard error

	slowTurns int // that CodinGame would not have waited for
}

// A Breach holds the details of a reply that broke the protocol.
type Breach struct {
	Output     string `json:"output,omitempty"`      // what came in place of a jump
	ExitStatus *int   `json:"exit_status,omitempty"` // of a bot that Exited; −1 if a signal ended it
	WaitedMS   int64  `json:"waited_ms,omitempty"`   // for a reply that was late or never came
	LimitMS    int64  `json:"limit_ms,omitempty"`    // for a reply that was late
}

// outplayed reports whether the bot kept to the protocol and lost.
func (g Game) outplayed() bool { return g.Ending == OutOfJumps || g.Ending == JumpedOut }

// Silent reports whether the bot kept us waiting in vain.
func (g Game) Silent() bool { return g.Ending == Mute || g.Ending == Unflushed }

// lostPromptly reports a loss that took no long wait.
func (g Game) lostPromptly() bool { return g.outplayed() || g.Ending == Exited }

// quit reports whether the bot ended by itself with no error.
func (g Game) quit() bool { return g.Ending == Exited && *g.ExitStatus == 0 }

// Limits are the times that a bot has for a reply.
type Limits struct {
	First, Turn time.Duration // First includes starting the program
	Patience    time.Duration // after which a bot is mute, and not merely late
}

// Lenient returns limits that a busy machine does not push a sound bot past.
func Lenient() Limits {
	return Limits{First: 5 * time.Second, Turn: 2 * time.Second, Patience: 8 * time.Second}
}

// Strict returns CodinGame's limits.
func Strict() Limits {
	return Limits{First: time.Second, Turn: 150 * time.Millisecond, Patience: 8 * time.Second}
}

// Of returns the limit for a turn, counted from 0.
func (l Limits) Of(turn int) time.Duration {
	if turn == 0 {
		return l.First
	}
	return l.Turn
}
