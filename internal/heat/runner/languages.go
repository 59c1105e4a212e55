package runner

import (
	_ "embed"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
)

// A language says how its source files become a command.
type language struct {
	extensions []string // the usual one first
	build      func(*workshop) (command []string)
	// keepsShebang lets an executable file with a #! line run by that line. Such
	// a file is often a script that starts the real bot.
	keepsShebang bool
}

// languages is the table of tools; docs/heat.md repeats it for users.
func languages() []language {
	return []language{
		{extensions: []string{".py"}, build: buildPython},
		{extensions: []string{".js"}, build: buildJavaScript},
		{extensions: []string{".ts"}, build: buildTypeScript, keepsShebang: true},
		{extensions: []string{".java"}, build: buildJava},
		{extensions: []string{".kt"}, build: buildKotlin},
		{extensions: []string{".c"}, build: buildC},
		{extensions: []string{".cpp", ".cc", ".cxx"}, build: buildCPlusPlus},
		{extensions: []string{".cs"}, build: buildCSharp, keepsShebang: true},
		{extensions: []string{".go"}, build: buildGo},
		{extensions: []string{".rs"}, build: buildRust, keepsShebang: true},
		{extensions: []string{".php"}, build: interpreter("php", "-d", "display_errors=stderr"), keepsShebang: true},
		{extensions: []string{".rb"}, build: interpreter("ruby"), keepsShebang: true},
		{extensions: []string{".pl"}, build: interpreter("perl"), keepsShebang: true},
		{extensions: []string{".sh"}, build: interpreter("bash"), keepsShebang: true},
	}
}

// Extensions returns the usual extension of each language.
func Extensions() []string {
	var extensions []string
	for _, lang := range languages() {
		extensions = append(extensions, lang.extensions[0])
	}
	return extensions
}

func languageOf(file string) (language, bool) {
	extension := strings.ToLower(filepath.Ext(file))
	for _, lang := range languages() {
		if slices.Contains(lang.extensions, extension) {
			return lang, true
		}
	}
	return language{}, false
}

var (
	//go:embed support/prelude.js
	jsPrelude []byte
	//go:embed support/unbuffer.c
	unbuffer []byte
	//go:embed support/bot.csproj
	dotnetProject []byte
)

// interpreter returns the build of a language whose files run as they are. A file
// saved on Windows runs from a copy, since a byte order mark or a carriage return
// stops some interpreters.
func interpreter(tool string, options ...string) func(*workshop) []string {
	return func(w *workshop) []string {
		return slices.Concat([]string{w.tool(tool)}, options, []string{w.plainFile()})
	}
}

func buildPython(w *workshop) []string {
	names := []string{"python3", "python"}
	if runtime.GOOS == "windows" { // where python3 may only open a shop
		names = []string{"py", "python", "python3"}
	}
	// A version manager's wrapper costs more to start than Python itself.
	python := w.tool(names...)
	wrapped := strings.TrimSpace(w.run(python, "-c", "import sys; print(sys.executable)"))
	_, err := os.Stat(wrapped)
	if err == nil && filepath.IsAbs(wrapped) {
		python = wrapped
	}
	return []string{python, "-X", "utf8", "-B", w.path}
}

func buildJavaScript(w *workshop) []string {
	return node(w, w.write(filepath.Base(w.path), w.source))
}

// node returns the command that runs a script with CodinGame's globals.
func node(w *workshop, script string) []string {
	w.write("package.json", []byte(`{"type": "commonjs"}`))
	return []string{w.tool("node", "nodejs"), "--require", w.write("prelude.cjs", jsPrelude), script}
}

// buildTypeScript does not stop at errors of types: tsc does not know CodinGame's
// globals, and writes the script all the same. Errors of syntax are TS1000 to TS1999.
func buildTypeScript(w *workshop) []string {
	script := filepath.Join(w.folder, "bot.js")
	argv := []string{w.tool("tsc"), "--target", "es2020", "--module", "commonjs", w.write("bot.ts", w.source)}
	printed, succeeded := w.try(argv...)
	_, unwritten := os.Stat(script)
	badSyntax := regexp.MustCompile(`\bTS1\d{3}\b`).MatchString(printed)
	if !succeeded && (badSyntax || unwritten != nil) {
		w.failBuild(argv[0], printed)
	}
	return node(w, script)
}

// java returns a command with the options that start the virtual machine soonest.
func java(w *workshop, arguments ...string) []string {
	return append([]string{w.tool("java"), "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"}, arguments...)
}

func buildJava(w *workshop) []string {
	class := "Player"
	declared := regexp.MustCompile(`(?m)^\s*package\s+([\w.]+)\s*;`).FindSubmatch(w.source)
	if declared != nil {
		class = string(declared[1]) + "." + class
	}
	if !regexp.MustCompile(`\bclass\s+Player\b`).Match(w.source) {
		w.fail(fault.New("build-failed", "%s has no class Player, which is the one that CodinGame runs.",
			"В файле %s нет класса Player, а CodinGame запускает именно его.", fault.Quote(w.name)))
	}
	source := w.write("Player.java", w.source)
	w.run(w.tool("javac"), "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", w.folder, source)
	return java(w, "-cp", w.folder, class)
}

func buildKotlin(w *workshop) []string {
	jar := filepath.Join(w.folder, "bot.jar")
	w.run(w.tool("kotlinc"), w.write("Player.kt", w.source), "-include-runtime", "-nowarn", "-d", jar)
	return java(w, "-jar", jar)
}

func buildC(w *workshop) []string {
	return compileUnbuffered(w, w.tool("gcc", "cc", "clang"), "-std=gnu17", "unbuffer.c")
}

func buildCPlusPlus(w *workshop) []string {
	return compileUnbuffered(w, w.tool("g++", "c++", "clang++"), "-std=gnu++2a", "unbuffer.cpp")
}

// compileUnbuffered links a bot in C or C++ with the file that spares it flushing.
func compileUnbuffered(w *workshop, compiler, standard, supportName string) []string {
	w.run(compiler, standard, "-O1", "-o", w.executable(), w.path, w.write(supportName, unbuffer), "-lm")
	return []string{w.executable()}
}

// buildCSharp takes the .NET SDK, or else Mono.
func buildCSharp(w *workshop) []string {
	source := w.write("Player.cs", w.source)
	if !installed("dotnet") && installed("mcs") {
		w.run(w.tool("mcs"), "-unsafe", "-out:"+w.executable(), source)
		return []string{w.tool("mono"), w.executable()}
	}
	dotnet := w.tool("dotnet")
	built := filepath.Join(w.folder, "out")
	w.run(dotnet, "build", w.write("bot.csproj", dotnetProject), "--nologo", "--configuration", "Release", "--output", built)
	return []string{dotnet, filepath.Join(built, "bot.dll")}
}

func buildGo(w *workshop) []string {
	w.run(w.tool("go"), "build", "-o", w.executable(), w.write("main.go", w.source))
	return []string{w.executable()}
}

func buildRust(w *workshop) []string {
	w.run(w.tool("rustc"), "--edition", "2021", "-C", "opt-level=1", "-A", "warnings", "-o", w.executable(), w.write("bot.rs", w.source))
	return []string{w.executable()}
}
