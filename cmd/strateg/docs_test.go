package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/need"
)

var (
	consoleBlock = regexp.MustCompile("(?ms)^```console\n(.*?)^```$")
	prompt       = regexp.MustCompile(`(?m)^\$ `)
	statusNote   = regexp.MustCompile(`# (?:exit status|код выхода) (\d+)$`)
)

// TestDocs runs the console blocks of the READMEs and docs. The commands of a
// page run in order, in a folder that holds a copy of examples. Each must print
// the lines that follow it, where a line "..." stands for any lines. It must exit
// with 0, unless it ends with a comment such as "# exit status 1".
func TestDocs(t *testing.T) {
	root := need.Root(t)
	var pages []string
	for _, pattern := range []string{"README*.md", "docs/*.md", "docs/ru/*.md"} {
		found, _ := filepath.Glob(filepath.Join(root, pattern)) // the patterns are valid
		pages = append(pages, found...)
	}
	for _, page := range pages {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(page)
			if err != nil {
				t.Fatal(err)
			}
			dir := t.TempDir()
			if err := os.CopyFS(filepath.Join(dir, "examples"), os.DirFS(filepath.Join(root, "examples"))); err != nil {
				t.Fatal(err)
			}
			for _, block := range consoleBlock.FindAllStringSubmatch(string(text), -1) {
				for _, example := range prompt.Split(block[1], -1)[1:] {
					runExample(t, dir, example)
				}
			}
		})
	}
}

func runExample(t *testing.T, dir, example string) {
	command, want, _ := strings.Cut(example, "\n")
	runsPython := strings.Contains(command, "python3") || strings.Contains(command, "judge") && strings.Contains(command, ".py")
	if runsPython {
		need.Program(t, "python3")
	}
	run := exec.Command(need.Program(t, "sh"), "-c", strings.Replace(command, "go run ./cmd/strateg", "strateg", 1))
	run.Dir = dir
	run.Env = append(os.Environ(), "LC_ALL=C", "STRATEG_LANG=", "GORACE=atexit_sleep_ms=0")
	got, _ := run.CombinedOutput() // the status is compared below
	if !linesMatch(lines(string(got)), lines(want)) {
		t.Errorf("$ %s\nprints:\n%s\nbut the page says:\n%s", command, got, want)
	}
	wantStatus := "0"
	if note := statusNote.FindStringSubmatch(command); note != nil {
		wantStatus = note[1]
	}
	if status := strconv.Itoa(run.ProcessState.ExitCode()); status != wantStatus {
		t.Errorf("$ %s\nexits with %s, but the page says %s", command, status, wantStatus)
	}
}

func lines(text string) []string {
	var all []string
	for line := range strings.Lines(strings.TrimRight(text, " \n")) {
		all = append(all, strings.TrimRight(line, " \n"))
	}
	return all
}

func linesMatch(got, want []string) bool {
	switch {
	case len(want) == 0:
		return len(got) == 0
	case want[0] == "...":
		return linesMatch(got, want[1:]) || len(got) > 0 && linesMatch(got[1:], want)
	}
	return len(got) > 0 && got[0] == want[0] && linesMatch(got[1:], want[1:])
}
