package judge

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/need"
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
	for answer, turn := halver("")(s), 1; ; turn++ {
		var hint heat.Hint
		if _, err := fmt.Fscan(in, &hint); err != nil {
			return
		}
		line := answer(hint).Line()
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
var unhurried = Limits{time.Minute, time.Minute, time.Minute}

func oneBomb(rounds []Round, x, y int) []Round {
	rounds[0].Only, rounds[0].Bomb = true, &heat.Point{X: x, Y: y}
	return rounds
}

func oneGame() []Round { return oneBomb(round(1, 8, 8, 0, 0, 3), 7, 7) }

func TestHabits(t *testing.T) {
	// A wait that must run out is short; what the bot has done by then is not relied on.
	impatient := Limits{Patience: 50 * time.Millisecond}
	for _, c := range []struct {
		habit  string
		limits Limits
		want   Mistake
		debug  string
	}{
		{"none", unhurried, "", ""},
		{"pads", unhurried, "", ""},
		{"leaves-a-child", unhurried, "", ""},
		{"chatters", unhurried, "", "first\n"},
		{"quits", unhurried, NoOutput, ""},
		{"crashes", unhurried, Crash, "the second turn"},
		{"repeats", unhurried, BadOutput, ""},
		{"floods-lines", unhurried, BadOutput, ""},
		{"floods-one-line", unhurried, BadOutput, ""},
		{"hangs", impatient, NoOutput, ""},
		{"buffers", impatient, NoOutput, ""},
		{"dawdles", Limits{time.Millisecond, time.Millisecond, time.Minute}, Timeout, ""},
	} {
		t.Run(c.habit, func(t *testing.T) {
			t.Parallel()
			report := run(t, New(&Program{argv: []string{os.Args[0], "bot", c.habit}}, c.limits), oneGame())
			game, got := report.Only, Mistake("")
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
	limits := Limits{time.Hour, time.Hour, time.Hour}
	if _, err := New(&Program{argv: []string{os.Args[0], "bot", "hangs"}}, limits).Run(ctx, oneGame()); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

func TestExampleBots(t *testing.T) {
	if testing.Short() {
		t.Skip("builds and runs programs in six languages")
	}
	tools := map[string]string{".py": "python3", ".js": "node", ".java": "javac", ".c": "gcc", ".cpp": "g++", ".go": "go"}
	folder := filepath.Join(need.Root(t), "examples", "bots")
	files, _ := filepath.Glob(filepath.Join(folder, "*.*"))
	faulty, _ := filepath.Glob(filepath.Join(folder, "faulty", "*"))
	if len(files) < len(tools) || len(faulty) != 12 {
		t.Fatalf("found %v and %v", files, faulty)
	}
	for _, file := range append(files, faulty...) {
		t.Run(filepath.Base(file), func(t *testing.T) {
			need.Program(t, tools[filepath.Ext(file)])
			program, err := Prepare(t.Context(), []string{file})
			if err != nil {
				t.Fatal(err)
			}
			defer program.Close()
			want, limits, rounds := Mistake(strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))), unhurried, oneBomb(round(1, 16, 16, 0, 0, 4), 8, 5)
			switch want {
			case "correct", "Correct":
				want = ""
			case "warmer":
				want, rounds = "", round(2, 3, 2, 1, 0, 6)
			case UnpinnedAxis:
				rounds = oneBomb(round(1, 6, 3, 3, 0, 2), 3, 2)
			case Outside:
				rounds = oneBomb(round(1, 4, 8, 2, 3, 40), 3, 7)
			case UnevenCut, TooManyJumps, Linear:
				rounds = oneGame()
			case NoOutput:
				limits.Patience = 200 * time.Millisecond
			case Timeout:
				limits.Turn = Strict().Turn
			}
			j := New(program, limits)
			if j.Parallel = 2; want != "" {
				checkLoss(t, file, run(t, j, rounds).Failure, want)
			} else if report := run(t, j, rounds); report.Failure != nil {
				t.Errorf("got %+v", report.Failure)
			}
		})
	}
}

func TestPrepareNamesWhatIsWrong(t *testing.T) {
	folder := t.TempDir()
	write := func(name, source string) string {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
		return filepath.Join(folder, name)
	}
	check := func(file, code, says string) {
		t.Helper()
		if _, err := Prepare(t.Context(), []string{file}); err == nil || fault.From(err).Code != code || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v, want %s with %q", file, err, code, says)
		}
	}
	need.Program(t, "go")
	check(write("broken.go", "package main\nfunc main() { oops }"), "build-failed", "undefined: oops")
	check(write("Main.java", "class Main {}"), "build-failed", "no class Player")
	check(write("bot.rb", ""), "cannot-run", "interpreter")
	check(filepath.Join(folder, "absent.py"), "cannot-read", "no such file")
	t.Setenv("PATH", folder)
	check("ruby", "cannot-run", "no such program")
	check(write("bot.java", "class Player {}"), "missing-tool", "javac")
	check(write("bot.cpp", ""), "missing-tool", "g++")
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
		r := referee{process: p, limits: unhurried}
		game := r.hold(t.Context(), trial{Test: test})
		if len(game.Turns) > test.Jumps || game.Won() != (game.Ending == Won) || game.LeftBuilding() != (game.Ending == JumpedOut) {
			t.Fatalf("got %+v", game)
		}
		if game.Ending != Won {
			checkLoss(t, "fuzz", &Loss{Game: game, Mistake: diagnose(game, nil)}, diagnose(game, nil))
		}
	})
}
