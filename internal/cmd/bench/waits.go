package main

// This file has the rows whose target is a time. Their baseline is the earlier
// build, if one is given.

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/strateg/strateg/internal/cmd/figures"
	"github.com/strateg/strateg/internal/cmd/load/crowd"
)

// Games that are past the limits, and too tangled to be solved by rows.
const (
	heapsWithMemory = `start a = 5, b = S, c = 3
S in 1..1000
move +1
move +2
move *2
never repeat opponent
end a + b + c >= 2000
ask count S where first wins
`
	heapsWithCycles = `start a = 5, b = S
S in 1..19000
move +2
move -1
move *2
end a + b >= 20000
ask count S where first wins
`
)

// endlessGame can pass its end, and no one move of it may be repeated.
const endlessGame = `start a = 5, b = S
S in 1..30
move +1
move +3
never repeat opponent
end a + b == 500
`

// A wait is a job that must end within a time.
type wait struct {
	work    string
	job     job
	seconds float64
	inCPU   bool // the time is the processor's, not the clock's
}

func (w wait) of(t timing) float64 {
	if w.inCPU {
		return t.cpu
	}
	return t.seconds
}

func (w wait) words(seconds float64) string {
	if w.inCPU {
		return figures.Seconds(seconds) + " of CPU"
	}
	return figures.Seconds(seconds)
}

// timeWaits runs each job once, and once with the earlier build.
func (b *bench) timeWaits(waits ...wait) error {
	for _, w := range waits {
		ours, err := w.job.once()
		if err != nil {
			return err
		}
		row := figures.Row{
			Work:   w.work,
			Ours:   fmt.Sprintf("%s, %d MB", w.words(w.of(ours)), ours.bytes/1e6),
			Target: w.words(w.seconds),
			Met:    w.of(ours) <= w.seconds,
		}
		if b.earlier != "" {
			w.job.command = slices.Concat([]string{b.earlier}, w.job.command[1:])
			earlier, err := w.job.once()
			if err != nil {
				return err
			}
			row.Baseline = "earlier: " + w.words(w.of(earlier))
			row.Ratio = figures.Times(w.of(earlier) / w.of(ours))
		}
		b.table.Add(row)
	}
	return nil
}

// refuse returns the job of solving a text that must be refused.
func (b *bench) refuse(text string) job {
	refusal := b.solve(text)
	refusal.refused = true
	return refusal
}

func (b *bench) oversized() error {
	file := strings.Join(slices.Repeat([]string{heapsWithMemory, heapsWithCycles}, 10), "---\n")
	return b.timeWaits(
		wait{work: "Refusing three heaps with move memory", job: b.refuse(heapsWithMemory), seconds: 5},
		wait{work: "Refusing two heaps, +2 −1 ×2, up to 20000", job: b.refuse(heapsWithCycles), seconds: 5},
		wait{work: "Refusing a file of 20 such games", job: b.refuse(file), seconds: 10},
	)
}

func (b *bench) endless() error {
	return b.timeWaits(wait{work: "The map of an endless game", job: b.run("map", b.file(endlessGame)), seconds: 0.5})
}

// numbersText returns 10 MB of numbers.
func numbersText() string { return strings.Repeat("1 23 ", 2_000_000) }

func (b *bench) spacedNumbers() error {
	refusal := b.refuse(numbersText())
	return b.timeWaits(wait{work: "Refusing 10 MB of spaced numbers", job: refusal, seconds: 2})
}

// generate returns the job of making variants.
func (b *bench) generate(count int, flags ...string) job {
	args := []string{"generate", "--json", "--seed", "1", "--count", fmt.Sprint(count)}
	return b.run(append(args, flags...)...)
}

// export is generate that also writes files of every format.
func (b *bench) export(count int) job {
	return b.generate(count, "--export", "all", "--force", "--out", filepath.Join(b.folder, "variants"))
}

func (b *bench) variants() error {
	return b.timeWaits(
		wait{work: "1,000 checked variants", job: b.generate(1000), seconds: 2},
		wait{work: "300 variants with all exports", job: b.export(300), seconds: 5, inCPU: true},
	)
}

// web is the first round of the load command, but shorter.
func (b *bench) web() error {
	measure := func(program string) (*crowd.Tally, error) {
		server, err := crowd.Start(program)
		if err != nil {
			return nil, err
		}
		defer server.Stop()
		return server.Round(4*time.Second, 0), nil
	}
	ours, err := measure(b.strateg)
	if err != nil {
		return err
	}
	row := ours.Row()
	if b.earlier != "" {
		earlier, err := measure(b.earlier)
		if err != nil {
			return err
		}
		row.Baseline = fmt.Sprintf("earlier: %.0f a second", earlier.Rate())
		row.Ratio = figures.Times(ours.Rate() / earlier.Rate())
	}
	b.table.Add(row)
	return nil
}
