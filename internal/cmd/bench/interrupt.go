package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/strateg/strateg/internal/cmd/figures"
	"github.com/strateg/strateg/internal/fault"
)

// moments are how long after its start each job is interrupted, in runs of its own.
var moments = []time.Duration{100 * time.Millisecond, 500 * time.Millisecond}

// interrupt finds the longest that a command takes to end after Ctrl-C.
func (b *bench) interrupt() error {
	const target = 0.2 // seconds
	tasks, err := copiesOfStatement(3000)
	if err != nil {
		return err
	}
	oversized := b.file(heapsWithCycles)
	page := "<html><body>" + strings.Repeat("<p>слово <b>да</b></p>", 300_000)
	jobs := []struct {
		name string
		job
	}{
		{"an oversized game", b.solve(heapsWithCycles)},
		{"a game solved by rows", b.solve(wholeTwoHeaps(24000))},
		{"a file of tasks", b.solve(tasks)},
		{"spaced numbers", b.solve(numbersText())},
		{"a large web page", b.solve(page)},
		{"a screenshot", b.run("solve", screenshotFile)},
		{"`explain`", b.run("explain", oversized)},
		{"`map`", b.run("map", oversized)},
		{"`debug`", b.run("debug", "examples/two-heaps.txt", b.file("i = 0\nwhile True:\n    i += 1\n"))},
		{"`generate`", b.export(100)},
		{"`pig`", b.run("pig", "rank", "--goal", "300")},
		{"`dice`", b.run("dice", "compare")},
	}
	var slowest string
	var longest float64
	interrupted := 0
	for _, j := range jobs {
		for _, moment := range moments {
			seconds, wasCutShort, err := j.interruptAt(moment)
			if err != nil {
				return err
			}
			if wasCutShort {
				interrupted++
			}
			if seconds > longest {
				slowest, longest = j.name, seconds
			}
		}
	}
	b.table.Add(figures.Row{
		Work:   fmt.Sprintf("From Ctrl-C to the exit: the slowest of %d runs", interrupted),
		Ours:   fmt.Sprintf("%s (%s)", figures.Seconds(longest), slowest),
		Target: figures.Seconds(target),
		Met:    interrupted > 0 && longest <= target,
	})
	return nil
}

// interruptAt starts the job, sends it Ctrl-C after a time, and returns how long it
// then takes to end, and whether it ended as interrupted rather than done.
func (j job) interruptAt(moment time.Duration) (seconds float64, wasCutShort bool, err error) {
	process := exec.Command(j.command[0], j.command[1:]...)
	err = process.Start()
	if err != nil {
		return 0, false, err
	}
	ended := make(chan struct{})
	go func() {
		_ = process.Wait() // its status is looked at below
		close(ended)
	}()
	select {
	case <-ended:
		return 0, false, nil
	case <-time.After(moment):
	}
	sent := time.Now()
	_ = process.Process.Signal(os.Interrupt) // it may have ended just now
	<-ended
	seconds = time.Since(sent).Seconds()
	return seconds, process.ProcessState.ExitCode() == int(fault.Interrupted), nil
}
