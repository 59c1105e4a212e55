// Package programtest runs Python programs for tests.
package programtest

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"testing"

	"github.com/strateg/strateg/internal/need"
)

// runPrograms reads a JSON list of programs, and prints a list of what each printed.
const runPrograms = `
import contextlib, io, json, sys
outputs, limit = [], sys.getrecursionlimit()
for source in json.load(sys.stdin.buffer):
    sys.setrecursionlimit(limit)
    with contextlib.redirect_stdout(io.StringIO()) as out:
        try:
            exec(compile(source.encode(), "task.py", "exec"), {})
        except BaseException as error:
            print(repr(error))
    outputs.append(out.getvalue())
json.dump(outputs, sys.stdout)
`

// Outputs runs the programs, all in one Python, and returns what each printed.
func Outputs(t *testing.T, programs []string) []string {
	t.Helper()
	input, err := json.Marshal(programs)
	if err != nil {
		t.Fatal(err)
	}
	python := exec.CommandContext(t.Context(), need.Program(t, "python3", "python"), "-W", "error", "-c", runPrograms)
	python.Stdin = bytes.NewReader(input)
	python.Stderr = os.Stderr
	output, err := python.Output()
	var outputs []string
	if err == nil {
		err = json.Unmarshal(output, &outputs)
	}
	if err != nil || len(outputs) != len(programs) || len(programs) == 0 {
		t.Fatalf("%d programs gave %d outputs: %v", len(programs), len(outputs), err)
	}
	return outputs
}
