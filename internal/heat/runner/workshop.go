package runner

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"github.com/strateg/strateg/internal/fault"
)

// A workshop builds one source file in a folder of its own. It keeps the first
// error and runs no tool after it, so that a build reads as a list of steps.
type workshop struct {
	ctx        context.Context
	name, path string // of the source: as given, and absolute
	saved      []byte // the file's bytes
	source     []byte // the same, with no byte order mark and bare line feeds
	folder     string
	err        error
}

const (
	largestSource = 4 << 20
	buildTime     = 3 * time.Minute
)

// open reads the source and makes the folder.
func (w *workshop) open() error {
	info, err := os.Stat(w.name)
	if err == nil && (info.Size() > largestSource || !info.Mode().IsRegular()) {
		return fault.New("cannot-read", "%s is not a source file of up to 4 MB.",
			"%s — не исходный файл размером до 4 МБ.", fault.Quote(w.name))
	}
	w.saved, err = os.ReadFile(w.name)
	if err == nil {
		w.path, err = filepath.Abs(w.name)
	}
	if err != nil {
		return fault.Reading(fault.Quote(w.name), err)
	}
	w.source = bytes.TrimPrefix(w.saved, []byte("\uFEFF"))
	w.source = bytes.ReplaceAll(w.source, []byte("\r\n"), []byte("\n"))
	w.folder, err = os.MkdirTemp("", "strateg-bot-")
	if err != nil {
		return fault.Writing(os.TempDir(), err)
	}
	return nil
}

func (w *workshop) fail(err error) {
	if w.err == nil {
		w.err = err
	}
}

func (w *workshop) executable() string { return filepath.Join(w.folder, "bot.exe") }

// plainFile returns the source file itself, or a copy if it had to be cleaned.
func (w *workshop) plainFile() string {
	if bytes.Equal(w.saved, w.source) {
		return w.path
	}
	return w.write(filepath.Base(w.path), w.source)
}

func installed(tool string) bool {
	_, err := exec.LookPath(tool)
	return err == nil
}

// tool returns the first of the named programs that is installed.
func (w *workshop) tool(names ...string) string {
	for _, name := range names {
		path, err := exec.LookPath(name)
		if err == nil {
			return path
		}
	}
	w.fail(fault.New("missing-tool", "To run %s, install %s and put it on the PATH.",
		"Чтобы запустить %s, установите %s и добавьте его в PATH.", fault.Quote(w.name), names[0]))
	return ""
}

// write puts a file in the folder and returns its path.
func (w *workshop) write(name string, content []byte) string {
	path := filepath.Join(w.folder, name)
	err := os.WriteFile(path, content, 0o600)
	if err != nil {
		w.fail(fault.Writing(path, err))
	}
	return path
}

// run runs a tool that must succeed, and returns an excerpt of its output.
func (w *workshop) run(argv ...string) string {
	printed, succeeded := w.try(argv...)
	if !succeeded {
		w.failBuild(argv[0], printed)
	}
	return printed
}

// try runs a tool to its end. It returns an excerpt of standard output and, if
// the tool failed, of standard error.
func (w *workshop) try(argv ...string) (printed string, succeeded bool) {
	if w.err != nil {
		return "", false
	}
	p, err := start(argv, "GO111MODULE=off", "GOFLAGS=", "GOOS=", "GOARCH=", "GOTMPDIR="+w.folder)
	if err != nil {
		w.fail(cannotRun(argv[0], err))
		return "", false
	}
	p.closeInput()
	ctx, cancel := context.WithTimeout(w.ctx, buildTime)
	defer cancel()

	var stdout excerpt
	output, exited := p.output, p.exited // each becomes nil once it has ended
	for w.err == nil && (output != nil || exited != nil) {
		select {
		case chunk, open := <-output:
			_, _ = stdout.Write(chunk)
			if !open {
				output = nil
			}
		case <-exited:
			exited = nil
			p.tree.kill() // a compiler's server would hold the output open
		case <-ctx.Done():
			w.fail(ctx.Err())
		}
	}
	p.stop()
	if !p.status().Success() {
		return stdout.String() + p.debug.String(), false
	}
	return stdout.String(), true
}

// failBuild reports a compiler's complaint, less our folder's name and any control characters.
func (w *workshop) failBuild(tool, complaint string) {
	complaint = strings.ReplaceAll(complaint, w.folder+string(filepath.Separator), "")
	complaint = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, strings.TrimSpace(complaint))
	w.fail(fault.New("build-failed", "%s does not build. %s says:\n%s", "Файл %s не собирается. Ответ %s:\n%s",
		fault.Quote(w.name), filepath.Base(tool), complaint))
}
