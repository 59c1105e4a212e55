package main

import (
	"cmp"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// A timing is one run of a process, from its start to its exit.
type timing struct {
	seconds float64
	bytes   int64 // at the peak; 0 if the system does not tell
	output  string
}

func (t timing) String() string {
	if t.seconds >= 1 {
		return fmt.Sprintf("%.1f s, %d MB", t.seconds, t.bytes/1e6)
	}
	return fmt.Sprintf("%.3g ms, %d MB", t.seconds*1000, t.bytes/1e6)
}

type ratio float64

func (r ratio) String() string { return fmt.Sprintf("%.1f×", float64(r)) }

// over returns how many times as long as another run t took.
func (t timing) over(other timing) ratio { return ratio(t.seconds / other.seconds) }

func once(command []string) (timing, error) {
	var output, errors strings.Builder
	process := exec.Command(command[0], command[1:]...)
	process.Stdout, process.Stderr = &output, &errors
	start := time.Now()
	if err := process.Run(); err != nil {
		return timing{}, fmt.Errorf("%s: %w\n%s", strings.Join(command, " "), err, &errors)
	}
	return timing{time.Since(start).Seconds(), peakBytes(process.ProcessState), output.String()}, nil
}

// pair runs two commands by turns, so that both meet the same load, and returns
// the median run of each.
func pair(rounds int, first, second []string) (timing, timing, error) {
	var runs [2][]timing
	for range rounds {
		for i, command := range [][]string{first, second} {
			run, err := once(command)
			if err != nil {
				return run, run, err
			}
			runs[i] = append(runs[i], run)
			slices.SortFunc(runs[i], func(a, b timing) int { return cmp.Compare(a.seconds, b.seconds) })
			for _, older := range runs[i] {
				if older.output != run.output {
					return run, run, fmt.Errorf("%s: the output changes from run to run", strings.Join(command, " "))
				}
			}
		}
	}
	return runs[0][rounds/2], runs[1][rounds/2], nil
}
