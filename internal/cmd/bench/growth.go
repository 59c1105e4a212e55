package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/strateg/strateg/internal/cmd/figures"
)

// copiesOfStatement returns a text of so many ordinary tasks.
func copiesOfStatement(count int) (string, error) {
	statement, err := os.ReadFile("examples/two-heaps.txt")
	return strings.Repeat(string(statement)+"\n\n", count), err
}

// growth compares each of some jobs with one a tenth as large.
func (b *bench) growth() error {
	const maxRatio = 12 // ten, and a margin for noise
	tasks, err := copiesOfStatement(100)
	if err != nil {
		return err
	}
	for _, sizes := range []struct {
		work, tenth  string
		large, small job
	}{
		{"200 million positions", "20 million", b.solve(wholeTwoHeaps(20000)), b.solve(wholeTwoHeaps(6325))},
		{"1,000 tasks in a file", "100", b.solve(strings.Repeat(tasks, 10)), b.solve(tasks)},
		{"1,000 variants", "100", b.generate(1000), b.generate(100)},
	} {
		runs, err := byTurns(3, sizes.large, sizes.small)
		if err != nil {
			return err
		}
		large, small := runs[0], runs[1]
		time := large.seconds / small.seconds
		memory := float64(large.bytes) / float64(max(small.bytes, 1))
		b.table.Add(figures.Row{
			Work:     "Growth: " + sizes.work,
			Ours:     large.String(),
			Baseline: fmt.Sprintf("%s: %v", sizes.tenth, small),
			Ratio:    fmt.Sprintf("%s the time, %s the memory", figures.Times(time), figures.Times(memory)),
			Target:   fmt.Sprintf("%d× at most", maxRatio),
			Met:      time <= maxRatio && memory <= maxRatio,
		})
	}
	return nil
}
