package runner

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/heat/judge"
)

// The test binary is also a bot, with the bad habit that its arguments name.
func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == "bot" {
		misbehave(os.Args[2])
		os.Exit(0)
	}
	os.Setenv("GORACE", "atexit_sleep_ms=0")
	os.Exit(m.Run())
}

func misbehave(habit string) {
	hang := func() { time.Sleep(5 * time.Minute) }
	switch habit {
	case "quits":
		return
	case "hangs":
		hang()
	case "floods-lines", "floods-one-line":
		for text := map[string]string{"floods-lines": "0 1\n0 1\n", "floods-one-line": "1"}[habit]; ; {
			fmt.Print(strings.Repeat(text, 100))
		}
	case "leaves-a-child":
		child := exec.Command(os.Args[0], "bot", "hangs")
		if child.Stdout, child.Stderr = os.Stdout, os.Stderr; child.Start() != nil {
			return
		}
		defer hang()
	}
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()
	var s heat.Setup
	fmt.Fscan(in, &s.Size.W, &s.Size.H, new(int), &s.Start.X, &s.Start.Y)
	s.Episode = heat.Directions
	bot := heat.NewBot(s)
	for turn := 1; ; turn++ {
		var hint heat.Hint
		if _, err := fmt.Fscan(in, &hint); err != nil {
			return
		}
		bot, _ = bot.Hear(hint)
		bot = bot.Jump()
		line := bot.Search.At.Line()
		switch habit {
		case "crashes":
			if turn == 2 {
				panic("the second turn")
			}
		case "chatters":
			fmt.Fprint(os.Stderr, "first\n", strings.Repeat("noise noise noise\n", 100_000), "last\n")
		case "pads":
			line = " " + strings.Replace(line, "\n", " \r\n", 1)
		case "repeats":
			line += line
		case "dawdles":
			time.Sleep(20 * time.Millisecond)
		}
		if out.WriteString(line); habit != "buffers" {
			out.Flush()
		}
	}
}

// unhurried are limits that no load on the machine reaches.
var unhurried = judge.Limits{First: time.Minute, Turn: time.Minute, Patience: time.Minute}

func judgeOf(limits judge.Limits, argv ...string) *judge.Judge {
	return judge.New(&program{argv: argv, limits: limits})
}

func round(episode heat.Episode, w, h, x, y, jumps int) []judge.Round {
	setup := heat.Setup{Episode: episode, Size: heat.Size{W: w, H: h}, Start: heat.Point{X: x, Y: y}}
	return []judge.Round{{Test: heat.Test{Setup: setup, Jumps: jumps}}}
}

func run(t *testing.T, j *judge.Judge, rounds []judge.Round) *judge.Report {
	t.Helper()
	report, err := j.Run(t.Context(), rounds)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func oneBomb(rounds []judge.Round, x, y int) []judge.Round {
	rounds[0].Only, rounds[0].Bomb = true, &heat.Point{X: x, Y: y}
	return rounds
}

func oneGame() []judge.Round { return oneBomb(round(1, 8, 8, 0, 0, 3), 7, 7) }

func TestHabits(t *testing.T) {
	// A wait that must run out is short; what the bot has done by then is not relied on.
	impatient := judge.Limits{Patience: 50 * time.Millisecond}
	for _, c := range []struct {
		habit  string
		limits judge.Limits
		want   judge.Mistake
		debug  string
	}{
		{"none", unhurried, "", ""},
		{"pads", unhurried, "", ""},
		{"leaves-a-child", unhurried, "", ""},
		{"chatters", unhurried, "", "first\n"},
		{"quits", unhurried, judge.NoOutput, ""},
		{"crashes", unhurried, judge.Crash, "the second turn"},
		{"repeats", unhurried, judge.BadOutput, ""},
		{"floods-lines", unhurried, judge.BadOutput, ""},
		{"floods-one-line", unhurried, judge.BadOutput, ""},
		{"hangs", impatient, judge.NoOutput, ""},
		{"buffers", impatient, judge.NoOutput, ""},
		{"dawdles", judge.Limits{First: time.Millisecond, Turn: time.Millisecond, Patience: time.Minute}, judge.Timeout, ""},
	} {
		t.Run(c.habit, func(t *testing.T) {
			t.Parallel()
			report := run(t, judgeOf(c.limits, os.Args[0], "bot", c.habit), oneGame())
			game, got := report.Only, judge.Mistake("")
			if report.Failure != nil {
				game, got = &report.Failure.Game, report.Failure.Mistake
			}
			if got != c.want || !strings.Contains(game.Debug, c.debug) || len(game.Debug) > 3*excerptHalf {
				t.Errorf("got %q in %+v", got, game)
			}
		})
	}
}

func TestCancellingStopsAMuteBot(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Millisecond)
	defer cancel()
	limits := judge.Limits{First: time.Hour, Turn: time.Hour, Patience: time.Hour}
	if _, err := judgeOf(limits, os.Args[0], "bot", "hangs").Run(ctx, oneGame()); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

// FuzzReplies gives the referee any bytes as a bot's output, a few at a time.
func FuzzReplies(f *testing.F) {
	for _, output := range []string{"4 4\n6 6\n7 7\n", "4 4\r\n+6  06 \n7 7", "3.0 5.0\n", "\n", "-1 99999999999\n", "1 1\n1 1\n1 1\n1 1\n", "9 9\n"} {
		f.Add([]byte(output), uint8(0), true)
	}
	f.Fuzz(func(t *testing.T, output []byte, step uint8, second bool) {
		p := &process{input: make(chan string, 9), output: make(chan []byte, len(output)+9)}
		for chunk := range strings.Lines(string(output)) {
			for size := int(step) + 1; chunk != ""; chunk = chunk[min(size, len(chunk)):] {
				p.output <- []byte(chunk[:min(size, len(chunk))])
			}
		}
		for range 9 { // so that every turn has a line
			p.output <- []byte("\n")
		}
		test := oneGame()[0].Test
		if second {
			test.Episode, test.Bomb = heat.Distances, nil
		}
		game := judge.Trial{Test: test}.Referee(&conversation{process: p, limits: unhurried})
		if len(game.Turns) > test.Jumps || game.Won() != (game.Ending == judge.Won) || game.LeftBuilding() != (game.Ending == judge.JumpedOut) {
			t.Fatalf("got %+v", game)
		}
		search := game.Begin()
		for _, turn := range game.Turns {
			if turn.Hint != search.HintFor(game.Bomb) {
				t.Fatalf("a hint of %+v is false", game)
			}
			search = search.Jump(turn.Jump)
		}
	})
}
