package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/strateg/strateg/internal/cmd/figures"
	"github.com/strateg/strateg/internal/fault"
)

// A job is a process to measure.
type job struct {
	command []string
	env     []string // besides the benchmark's own
	refused bool     // it must exit as for input that is refused or past a limit
}

func command(words ...string) job { return job{command: words} }

func (j job) String() string { return strings.Join(j.command, " ") }

// A timing is one run of a process, from its start to its exit.
type timing struct {
	seconds float64
	cpu     float64 // seconds of all its threads and children
	bytes   int64   // at the peak; 0 if the system does not tell
	output  string
}

func (t timing) String() string {
	return fmt.Sprintf("%s, %d MB", figures.Seconds(t.seconds), t.bytes/1e6)
}

// once runs the job.
func (j job) once() (timing, error) {
	var output, complaints strings.Builder
	process := exec.Command(j.command[0], j.command[1:]...)
	process.Env = append(os.Environ(), j.env...)
	process.Stdout = &output
	process.Stderr = &complaints
	start := time.Now()
	err := process.Run()
	seconds := time.Since(start).Seconds()
	state := process.ProcessState
	if state == nil {
		return timing{}, fmt.Errorf("%v: %w", j, err)
	}
	if !j.mayExitWith(fault.Status(state.ExitCode())) {
		return timing{}, fmt.Errorf("%v: unexpected %v\n%.2000s", j, state, &complaints)
	}
	cpu := state.UserTime() + state.SystemTime()
	return timing{seconds: seconds, cpu: cpu.Seconds(), bytes: peakBytes(state), output: output.String()}, nil
}

func (j job) mayExitWith(status fault.Status) bool {
	if j.refused {
		return status == fault.Refused || status == fault.Limited
	}
	return status == fault.Done
}

// byTurns runs jobs by turns, so that all meet the same load, and returns the
// median of each figure for each job.
func byTurns(rounds int, jobs ...job) ([]timing, error) {
	runs := make([][]timing, len(jobs))
	for round := range rounds {
		for i, j := range jobs {
			run, err := j.once()
			if err != nil {
				return nil, err
			}
			if round > 0 && run.output != runs[i][0].output {
				return nil, fmt.Errorf("%v: the output changes from run to run", j)
			}
			runs[i] = append(runs[i], run)
		}
	}
	medians := make([]timing, len(jobs))
	for i := range jobs {
		medians[i] = timing{
			seconds: median(runs[i], func(t timing) float64 { return t.seconds }),
			cpu:     median(runs[i], func(t timing) float64 { return t.cpu }),
			bytes:   median(runs[i], func(t timing) int64 { return t.bytes }),
			output:  runs[i][0].output,
		}
	}
	return medians, nil
}

func median[T cmp.Ordered](runs []timing, figure func(timing) T) T {
	var values []T
	for _, run := range runs {
		values = append(values, figure(run))
	}
	slices.Sort(values)
	return values[len(values)/2]
}
