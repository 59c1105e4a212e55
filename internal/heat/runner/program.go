// Package runner builds other people's bots and runs them as processes, for the
// judge. A bot runs with the user's own rights. Only the command line imports
// this package, so the rest of Strateg builds where there are no processes.
package runner

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/heat/judge"
	"github.com/strateg/strateg/internal/locale"
)

// A program is a bot that is ready to run.
type program struct {
	argv   []string
	limits judge.Limits
	folder string // of what was built, if anything
}

// Close removes what was built.
func (p *program) Close() {
	if p.folder != "" {
		_ = os.RemoveAll(p.folder)
	}
}

// Launch returns the program that a command names; it is a judge.Launcher. If
// the first word is a source file in a known language, that is built as
// CodinGame would build it.
func Launch(ctx context.Context, command []string, limits judge.Limits) (judge.Program, error) {
	name := command[0]
	path, notRunnable := exec.LookPath(name)
	lang, isSource := languageOf(name)
	runsItself := notRunnable == nil && lang.keepsShebang && hasShebang(path)
	if !isSource || runsItself {
		if notRunnable != nil {
			return nil, cannotRun(name, notRunnable)
		}
		return &program{argv: command, limits: limits}, nil
	}

	w := workshop{ctx: ctx, name: name}
	err := w.open()
	if err != nil {
		return nil, err
	}
	built := &program{argv: append(lang.build(&w), command[1:]...), limits: limits, folder: w.folder}
	if w.err != nil {
		built.Close()
		return nil, w.err
	}
	return built, nil
}

// hasShebang reports whether a file names its own interpreter.
func hasShebang(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	head, _ := io.ReadAll(io.LimitReader(file, 2))
	return string(head) == "#!"
}

// cannotRun explains why a command did not start.
func cannotRun(name string, err error) error {
	why := locale.Text{En: err.Error(), Ru: err.Error()}
	_, absent := os.Stat(name)
	switch {
	case absent == nil:
		why = locale.T("it is not a program. Put its interpreter before it, or ./ if it is one, or give a source file: %s",
			"это не программа. Укажите перед ним интерпретатор (или ./, если это всё же программа) либо дайте исходный файл: %s",
			strings.Join(Extensions(), " "))
	case errors.Is(err, exec.ErrNotFound) && strings.Contains(name, " "):
		why = locale.T("there is no such program. Write the command without quotes around it",
			"такой программы нет. Запишите команду без кавычек")
	case errors.Is(err, exec.ErrNotFound), errors.Is(err, fs.ErrNotExist):
		why = locale.T("there is no such program", "такой программы нет")
	}
	return fault.New("cannot-run", "Cannot run %s: %s.", "Не удалось запустить %s: %s.", fault.Quote(name), why)
}
