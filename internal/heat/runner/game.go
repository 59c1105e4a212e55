package runner

import (
	"bytes"
	"context"
	"time"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/heat/judge"
)

const longestLine = 1024 // bytes

// Play starts the program, plays one game, and stops it.
func (p *program) Play(ctx context.Context, trial judge.Trial) (judge.Game, error) {
	if ctx.Err() != nil {
		return judge.Game{}, ctx.Err()
	}
	running, err := start(p.argv)
	if err != nil {
		return judge.Game{}, cannotRun(p.argv[0], err)
	}
	bot := &conversation{process: running, limits: p.limits, cancelled: ctx.Done()}
	bot.input <- trial.Header()
	game := trial.Referee(bot)

	game.Debug = bot.debug.String()
	if game.Ending == judge.Mute && bot.flushesAtEnd() {
		game.Ending = judge.Unflushed
	}
	bot.stop()
	if !game.Silent() { // a silent bot's later complaints are about the input that we closed
		game.Debug = bot.debug.String()
	}
	return game, ctx.Err()
}

// A conversation is a process that speaks the protocol: a judge.Bot.
type conversation struct {
	*process
	limits    judge.Limits
	cancelled <-chan struct{}
	pending   []byte // read and not yet used
}

// Answer gives a hint and waits for a jump.
func (c *conversation) Answer(turn int, hint heat.Hint) judge.Reply {
	c.input <- string(hint) + "\n"
	asked := time.Now()
	line, ending := c.line()
	waited := time.Since(asked)

	jump, isJump := heat.ParseJump(line)
	reply := judge.Reply{Jump: jump, Ending: ending, Slow: turn > 0 && waited > judge.Strict().Turn}
	switch {
	case ending == judge.Mute:
		reply.WaitedMS = c.limits.Patience.Milliseconds()
	case ending == judge.Exited:
		reply.ExitStatus = new(c.status().ExitCode())
	case ending == judge.Unfinished:
		reply.Output = line
	case !isJump || len(line) > longestLine:
		reply.Ending = judge.Malformed
		reply.Output = firstLine([]byte(line))
	case waited > c.limits.Of(turn):
		reply.Ending = judge.Late
		reply.WaitedMS = waited.Milliseconds()
		reply.LimitMS = c.limits.Of(turn).Milliseconds()
	}
	return reply
}

// line waits for the next line of output, and returns an ending if none comes.
func (c *conversation) line() (string, judge.Ending) {
	patience := time.NewTimer(c.limits.Patience)
	defer patience.Stop()
	output, exited := c.output, c.exited // each becomes nil once it has ended
	for {
		line, rest, whole := bytes.Cut(c.pending, []byte("\n"))
		lastWords := output == nil && len(line) > 0
		if whole || lastWords || len(line) > longestLine {
			c.pending = rest
			return string(line), ""
		}
		if output == nil && exited == nil {
			return "", judge.Exited
		}
		select {
		case chunk, open := <-output:
			c.pending = append(c.pending, chunk...)
			if !open {
				output = nil
			}
		case <-exited:
			exited = nil
			// A launcher may end well and leave the bot running. After a
			// failure, children would only hold the output open.
			if !c.status().Success() {
				c.tree.kill()
			}
		case <-c.cancelled:
			return "", judge.Mute
		case <-patience.C:
			switch {
			case len(line) > 0:
				return string(line), judge.Unfinished
			case exited == nil:
				return "", judge.Exited
			}
			return "", judge.Mute
		}
	}
}

// More returns the first line of any output past the reply.
func (c *conversation) More(wait time.Duration) (string, bool) {
	if len(c.pending) == 0 && wait > 0 {
		select {
		case c.pending = <-c.output:
		case <-time.After(wait):
		}
	}
	return firstLine(c.pending), len(c.pending) > 0
}

// flushesAtEnd reports whether a mute bot gives up a jump once its input ends,
// as one does that keeps its output in a buffer.
func (c *conversation) flushesAtEnd() bool {
	c.closeInput()
	c.limits.Patience = time.Second
	line, _ := c.line()
	_, isJump := heat.ParseJump(line)
	return isJump
}

func firstLine(output []byte) string {
	line, _, _ := bytes.Cut(output, []byte("\n"))
	return fault.Quote(string(line))
}
