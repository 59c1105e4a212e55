package main

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// screenshotFile shows examples/two-heaps.txt as a site would, 1,280 pixels wide.
const screenshotFile = baselines + "/screenshot.png"

// screenshot compares the processor time of solving a screenshot with that of one
// plain run of Tesseract on it.
func (b *bench) screenshot() error {
	const rounds, target = 7, 2.5
	commands := [][]string{
		{b.strateg, "solve", "--json", screenshotFile},
		{"tesseract", screenshotFile, "stdout", "-l", "rus"},
	}
	var seconds [2][]float64
	for range rounds {
		for i, command := range commands {
			used, err := processorTime(command)
			if err != nil {
				return err
			}
			seconds[i] = append(seconds[i], used)
		}
	}
	ours := slices.Sorted(slices.Values(seconds[0]))[rounds/2]
	plain := slices.Sorted(slices.Values(seconds[1]))[rounds/2]
	inWords := func(seconds float64) string { return fmt.Sprintf("%.2f s of CPU", seconds) }
	b.row(ours/plain <= target, "A screenshot", inWords(ours), inWords(plain), ratio(ours/plain),
		"at most 2.5 runs of `tesseract -l rus`")
	return nil
}

// processorTime returns the seconds that a command and its children take. It fails
// if the command does, as solve does when it leaves a question unanswered.
func processorTime(command []string) (float64, error) {
	process := exec.Command(command[0], command[1:]...)
	process.Env = append(os.Environ(), "OMP_THREAD_LIMIT=1") // threads would only add to the baseline
	output, err := process.CombinedOutput()
	if err != nil {
		return 0, fmt.Errorf("%s: %w\n%s", strings.Join(command, " "), err, output)
	}
	return (process.ProcessState.UserTime() + process.ProcessState.SystemTime()).Seconds(), nil
}
