package judge

import (
	"context"
	_ "embed"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"time"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

// A Program is a bot that is ready to run.
type Program struct {
	argv   []string
	folder string // of what was built, if anything
}

// Close removes what was built.
func (p *Program) Close() {
	if p.folder != "" {
		_ = os.RemoveAll(p.folder)
	}
}

// Prepare returns the program that a command names. If its first word is a
// source file in a known language, that is built as CodinGame would build it.
func Prepare(ctx context.Context, command []string) (*Program, error) {
	build := builderOf(strings.ToLower(filepath.Ext(command[0])))
	if build == nil {
		if _, err := exec.LookPath(command[0]); err != nil {
			return nil, cannotRun(command[0], err)
		}
		return &Program{argv: command}, nil
	}
	w := workshop{ctx: ctx, name: command[0]}
	if err := w.open(); err != nil {
		return nil, err
	}
	program := &Program{append(build(&w), command[1:]...), w.folder}
	if w.err != nil {
		program.Close()
		return nil, w.err
	}
	return program, nil
}

func cannotRun(name string, err error) error {
	why := locale.Text{En: err.Error(), Ru: err.Error()}
	_, absent := os.Stat(name)
	switch {
	case absent == nil:
		why = locale.T("it is not a program. Put its interpreter before it, or ./ if it is one, or give a source file: .py, .js, .java, .c, .cpp or .go",
			"это не программа. Укажите перед ним интерпретатор (или ./, если это всё же программа) либо дайте исходный файл: .py, .js, .java, .c, .cpp или .go")
	case errors.Is(err, exec.ErrNotFound) && strings.Contains(name, " "):
		why = locale.T("there is no such program. Write the command without quotes around it", "такой программы нет. Запишите команду без кавычек")
	case errors.Is(err, exec.ErrNotFound), errors.Is(err, fs.ErrNotExist):
		why = locale.T("there is no such program", "такой программы нет")
	}
	return fault.New("cannot-run", "Cannot run %s: %s.", "Не удалось запустить %s: %s.", fault.Quote(name), why)
}

var (
	//go:embed support/prelude.js
	jsPrelude []byte
	//go:embed support/unbuffer.c
	unbuffer []byte
)

// builderOf returns the function that builds a language and returns the command to run.
func builderOf(extension string) func(*workshop) []string {
	switch extension {
	case ".py":
		return buildPython
	case ".js":
		return buildJavaScript
	case ".java":
		return buildJava
	case ".c":
		return func(w *workshop) []string { return buildC(w, ".c", "-std=gnu17", "gcc", "cc", "clang") }
	case ".cpp", ".cc", ".cxx":
		return func(w *workshop) []string { return buildC(w, ".cpp", "-std=gnu++2a", "g++", "c++", "clang++") }
	case ".go":
		return buildGo
	}
	return nil
}

func buildPython(w *workshop) []string {
	names := []string{"python3", "python"}
	if runtime.GOOS == "windows" { // where python3 may only open a shop
		names = []string{"py", "python", "python3"}
	}
	// A version manager's wrapper costs more to start than Python itself.
	python := w.tool(names...)
	if path := strings.TrimSpace(w.run(python, "-c", "import sys; print(sys.executable)")); filepath.IsAbs(path) {
		if _, err := os.Stat(path); err == nil {
			python = path
		}
	}
	return []string{python, "-X", "utf8", "-B", w.path}
}

func buildJavaScript(w *workshop) []string {
	w.write("package.json", []byte(`{"type": "commonjs"}`))
	return []string{w.tool("node", "nodejs"), "--require", w.write("prelude.cjs", jsPrelude), w.write(filepath.Base(w.path), w.source)}
}

func buildJava(w *workshop) []string {
	class := "Player"
	if found := regexp.MustCompile(`(?m)^\s*package\s+([\w.]+)\s*;`).FindSubmatch(w.source); found != nil {
		class = string(found[1]) + "." + class
	}
	if w.err == nil && !regexp.MustCompile(`\bclass\s+Player\b`).Match(w.source) {
		w.err = fault.New("build-failed", "%s has no class Player, which is the one that CodinGame runs.",
			"В файле %s нет класса Player, а CodinGame запускает именно его.", fault.Quote(w.name))
	}
	compiler, java := w.tool("javac"), w.tool("java")
	w.run(compiler, "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", w.folder, w.write("Player.java", w.source))
	return []string{java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-cp", w.folder, class}
}

func buildC(w *workshop, extension, standard string, compilers ...string) []string {
	w.run(w.tool(compilers...), standard, "-O1", "-o", w.executable(), w.path, w.write("unbuffer"+extension, unbuffer), "-lm")
	return []string{w.executable()}
}

func buildGo(w *workshop) []string {
	w.run(w.tool("go"), "build", "-o", w.executable(), w.write("main.go", w.source))
	return []string{w.executable()}
}

// A workshop builds one source file in a folder of its own. After an error its
// methods do nothing.
type workshop struct {
	ctx        context.Context
	name, path string // of the source: as given, and absolute
	source     []byte
	folder     string
	err        error
}

const (
	largestSource = 4 << 20
	buildTime     = 3 * time.Minute
)

func (w *workshop) open() error {
	info, err := os.Stat(w.name)
	if err == nil && (info.Size() > largestSource || !info.Mode().IsRegular()) {
		return fault.New("cannot-read", "%s is not a source file of up to 4 MB.", "%s — не исходный файл размером до 4 МБ.", fault.Quote(w.name))
	}
	if w.source, err = os.ReadFile(w.name); err == nil {
		w.path, err = filepath.Abs(w.name)
	}
	if err != nil {
		return fault.Reading(fault.Quote(w.name), err)
	}
	w.source = []byte(strings.TrimPrefix(string(w.source), "\uFEFF"))
	if w.folder, err = os.MkdirTemp("", "strateg-bot-"); err != nil {
		return fault.Writing(os.TempDir(), err)
	}
	return nil
}

func (w *workshop) executable() string { return filepath.Join(w.folder, "bot.exe") }

// tool returns the first of the named programs that is installed.
func (w *workshop) tool(names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if w.err == nil {
		w.err = fault.New("missing-tool", "To run %s, install %s and put it on the PATH.",
			"Чтобы запустить %s, установите %s и добавьте его в PATH.", fault.Quote(w.name), names[0])
	}
	return ""
}

func (w *workshop) write(name string, content []byte) string {
	path := filepath.Join(w.folder, name)
	if err := os.WriteFile(path, content, 0o600); err != nil && w.err == nil {
		w.err = fault.Writing(path, err)
	}
	return path
}

// run runs a tool to its end, and returns an excerpt of its output.
func (w *workshop) run(argv ...string) string {
	if w.err != nil {
		return ""
	}
	p, err := start(argv, "GO111MODULE=off", "GOFLAGS=", "GOOS=", "GOARCH=", "GOTMPDIR="+w.folder)
	if err != nil {
		w.err = cannotRun(argv[0], err)
		return ""
	}
	p.closeInput()
	ctx, cancel := context.WithTimeout(w.ctx, buildTime)
	defer cancel()
	var printed excerpt
	for output, exited := p.output, p.exited; w.err == nil && (output != nil || exited != nil); {
		select {
		case chunk, open := <-output:
			if _, _ = printed.Write(chunk); !open {
				output = nil
			}
		case <-exited:
			exited = nil
			p.tree.kill()
		case <-ctx.Done():
			w.err = ctx.Err()
		}
	}
	if p.stop(); w.err == nil && !p.status().Success() {
		w.err = fault.New("build-failed", "%s does not build. %s says:\n%s", "Файл %s не собирается. Ответ %s:\n%s",
			fault.Quote(w.name), filepath.Base(argv[0]), w.complaint(printed.String()+p.debug.String()))
	}
	return printed.String()
}

// complaint makes a compiler's output fit to show.
func (w *workshop) complaint(output string) string {
	output = strings.ReplaceAll(output, w.folder+string(filepath.Separator), "")
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\n' && r != '\t' || r >= 0x7f && r < 0xa0 {
			return -1
		}
		return r
	}, strings.TrimSpace(output))
}
