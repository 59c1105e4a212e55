package main

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/strateg/strateg/internal/need"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"strateg": main}) }

// TestScripts runs testdata/script. A script finds the checkout in $ROOT, and
// has two commands of its own:
//
//	status N PROGRAM ARG...   runs a program that must exit with status N
//	need PROGRAM...           skips the script where a program is missing
func TestScripts(t *testing.T) {
	root := need.Root(t)
	testscript.Run(t, testscript.Params{
		Dir:           "testdata/script",
		UpdateScripts: os.Getenv("STRATEG_TEST_UPDATE") != "",
		Setup: func(env *testscript.Env) error {
			env.Values["test"] = env.T()
			env.Setenv("ROOT", root)
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "need": needPrograms},
	})
}

func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	var exit *exec.ExitError
	if err := ts.Exec(args[1], args[2:]...); errors.As(err, &exit) {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

func needPrograms(ts *testscript.TestScript, _ bool, names []string) {
	for _, name := range names {
		if _, err := exec.LookPath(name); err == nil {
			continue
		} else if need.Required() {
			ts.Fatalf("needs the program %s", name)
		}
		ts.Value("test").(testscript.T).Skip("needs the program " + name)
	}
}
