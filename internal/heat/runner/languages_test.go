package runner

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/heat/judge"
	"github.com/strateg/strateg/internal/need"
)

// verdict judges a file, and returns its mistake or "".
func verdict(t *testing.T, file string, limits judge.Limits, rounds []judge.Round) judge.Mistake {
	t.Helper()
	program, err := Launch(t.Context(), []string{file}, limits)
	if err != nil {
		t.Fatal(err)
	}
	defer program.Close()
	j := judge.New(program)
	j.Parallel = 2
	failure := run(t, j, rounds).Failure
	if failure == nil {
		return ""
	}
	return failure.Mistake
}

func writeFile(t *testing.T, folder, name, source string, mode os.FileMode) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.WriteFile(path, []byte(source), mode); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestExampleBots(t *testing.T) {
	if testing.Short() {
		t.Skip("builds and runs programs in many languages")
	}
	t.Setenv("PYTHONUNBUFFERED", "1") // must not save no-output.py
	tools := map[string]string{
		".py": "python3", ".js": "node", ".java": "javac", ".c": "gcc", ".cpp": "g++", ".go": "go",
		".php": "php", ".rb": "ruby", ".pl": "perl", ".sh": "bash", ".rs": "rustc",
	}
	folder := filepath.Join(need.Root(t), "examples", "bots")
	files, _ := filepath.Glob(filepath.Join(folder, "*.*"))
	faulty, _ := filepath.Glob(filepath.Join(folder, "faulty", "*"))
	if len(files) < len(tools) || len(faulty) != 15 {
		t.Fatalf("found %v and %v", files, faulty)
	}
	for _, file := range append(files, faulty...) {
		t.Run(filepath.Base(file), func(t *testing.T) {
			need.Program(t, tools[filepath.Ext(file)])
			want := judge.Mistake(strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)))
			limits, rounds := unhurried, oneBomb(round(1, 16, 16, 0, 0, 4), 8, 5)
			switch want {
			case "correct", "Correct":
				want = ""
			case "warmer":
				want, rounds = "", round(2, 3, 2, 1, 0, 6)
			case judge.WastedJump:
				rounds = oneBomb(round(2, 9, 7, 4, 0, 14), 1, 1)
			case judge.IgnoresSame, judge.SearchesRuledOut:
				rounds = oneBomb(round(2, 9, 7, 0, 0, 14), 4, 1)
			case judge.UnpinnedAxis:
				rounds = oneBomb(round(1, 6, 3, 3, 0, 2), 3, 2)
			case judge.Outside:
				rounds = oneBomb(round(1, 4, 8, 2, 3, 40), 3, 7)
			case judge.UnevenCut, judge.TooManyJumps, judge.Linear:
				rounds = oneGame()
			case judge.NoOutput:
				limits.Patience = 200 * time.Millisecond
			case judge.Timeout:
				limits.Turn = judge.Strict().Turn
			}
			if got := verdict(t, file, limits, rounds); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func TestScriptsRunAsUsersSaveThem(t *testing.T) {
	need.Program(t, "bash")
	if runtime.GOOS == "windows" {
		t.Skip("has no #! lines")
	}
	folder := t.TempDir()
	for _, file := range []string{
		writeFile(t, folder, "windows.sh", "\uFEFFread size\r\necho 7 7\r\n", 0o600),
		writeFile(t, folder, "named.rb", "#!/bin/sh\necho 7 7\n", 0o700),
	} {
		if got := verdict(t, file, unhurried, oneGame()); got != "" {
			t.Errorf("%s: got %s", file, got)
		}
	}
}

// The real compilers of these languages are large, so scripts stand in for them:
// each copies the source to where the real one would put the program.
func TestBuildsHandTheirProductToTheRightTool(t *testing.T) {
	copier := need.Program(t, "cp")
	if runtime.GOOS == "windows" {
		t.Skip("has no #! lines")
	}
	const runLast = `for last; do :; done; . "$last"`
	for _, c := range []struct {
		file  string
		tools map[string]string
	}{
		{"bot.kt", map[string]string{"kotlinc": `for last; do :; done; $cp "$1" "$last"`, "java": runLast}},
		{"bot.cs", map[string]string{"mcs": `$cp "$3" "${2#-out:}"`, "mono": runLast}},
		{"bot.ts", map[string]string{"tsc": `$cp "$5" "${5%.ts}.js"; echo error TS2304; exit 2`, "node": runLast}},
	} {
		t.Run(c.file, func(t *testing.T) {
			folder := t.TempDir()
			t.Setenv("PATH", folder)
			for name, script := range c.tools {
				writeFile(t, folder, name, "#!/bin/sh\ncp="+copier+"\n"+script+"\n", 0o700)
			}
			if got := verdict(t, writeFile(t, folder, c.file, "echo 7 7\n", 0o600), unhurried, oneGame()); got != "" {
				t.Errorf("got %s", got)
			}
		})
	}
}

func TestLaunchNamesWhatIsWrong(t *testing.T) {
	folder := t.TempDir()
	write := func(name, source string) string { return writeFile(t, folder, name, source, 0o600) }
	check := func(file, code, says string) {
		t.Helper()
		_, err := Launch(t.Context(), []string{file}, unhurried)
		if err == nil || fault.From(err).Code != code || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v, want %s with %q", file, err, code, says)
		}
	}
	need.Program(t, "go")
	check(write("broken.go", "package main\nfunc main() { oops }"), "build-failed", "undefined: oops")
	check(write("Main.java", "class Main {}"), "build-failed", "no class Player")
	check(write("bot.lua", ""), "cannot-run", "interpreter")
	check(filepath.Join(folder, "absent.py"), "cannot-read", "no such file")
	t.Setenv("PATH", folder)
	check("ruby", "cannot-run", "no such program")
	for extension, tool := range map[string]string{
		".java": "javac", ".cpp": "g++", ".php": "php", ".rs": "rustc", ".rb": "ruby",
		".pl": "perl", ".sh": "bash", ".ts": "tsc", ".kt": "kotlinc", ".cs": "dotnet",
	} {
		check(write("bot"+extension, "class Player {}"), "missing-tool", "install "+tool)
	}
}
