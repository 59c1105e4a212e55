// Package pythontest runs programs in CPython, for tests that compare with it.
package pythontest

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"testing"

	"github.com/strateg/strateg/internal/need"
)

// An Outcome is what a program did.
type Outcome struct {
	Output    string
	Exception string // the class of the one that stopped it, if any
}

// runner reads a JSON list of programs, and prints a list of their outcomes. Its
// own two frames are added to the recursion limit.
const runner = `
import contextlib, io, json, sys, warnings
warnings.simplefilter("ignore")
outcomes = []
for source in json.load(sys.stdin.buffer):
    sys.setrecursionlimit(1002)
    exception = ""
    with contextlib.redirect_stdout(io.StringIO()) as out:
        try:
            exec(compile(source.encode(), "task.py", "exec"), {"__name__": "__main__"})
        except SystemExit:
            pass
        except SyntaxError:
            exception = "SyntaxError"
        except BaseException as error:
            exception = type(error).__name__
    outcomes.append({"Output": out.getvalue(), "Exception": exception})
json.dump(outcomes, sys.stdout)
`

// Run runs programs, all in one process. It skips the test if there is no Python.
func Run(t testing.TB, programs []string) []Outcome {
	t.Helper()
	python := exec.CommandContext(t.Context(), need.Program(t, "python3", "python"), "-c", runner)
	input, err := json.Marshal(programs)
	if err != nil {
		t.Fatal(err)
	}
	python.Stdin, python.Stderr = bytes.NewReader(input), os.Stderr
	output, err := python.Output()
	if err != nil {
		t.Fatal(err)
	}
	var outcomes []Outcome
	err = json.Unmarshal(output, &outcomes)
	if err != nil || len(outcomes) != len(programs) || len(programs) == 0 {
		t.Fatalf("%d programs gave %d outcomes: %v", len(programs), len(outcomes), err)
	}
	return outcomes
}
