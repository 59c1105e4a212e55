// Package figures prints the results of the benchmarks as the table of
// docs/performance.md, and remembers whether a target was missed.
package figures

import (
	"fmt"
	"io"
	"runtime"
	"strings"
)

// A Row is one measurement.
type Row struct {
	Work     string
	Ours     string
	Baseline string // may be empty
	Ratio    string // may be empty
	Target   string
	Met      bool
}

// A Table writes rows as they are measured.
type Table struct {
	out    io.Writer
	missed []string // the work of those rows
}

// NewTable writes the machine's description and the table's head.
func NewTable(out io.Writer) *Table {
	fmt.Fprintf(out, "%s/%s, %d cores, %s\n\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	fmt.Fprintln(out, "| Work | Strateg | Baseline | Ratio | Target | Met |")
	fmt.Fprintln(out, "|---|---|---|---|---|---|")
	return &Table{out: out}
}

// Add writes a row.
func (t *Table) Add(row Row) {
	met := "yes"
	if !row.Met {
		met = "**no**"
		t.missed = append(t.missed, row.Work)
	}
	cells := []string{row.Work, row.Ours, row.Baseline, row.Ratio, row.Target, met}
	fmt.Fprintf(t.out, "| %s |\n", strings.Join(cells, " | "))
}

// Err returns an error that lists the missed targets, or nil.
func (t *Table) Err() error {
	if len(t.missed) == 0 {
		return nil
	}
	return fmt.Errorf("targets missed:\n  %s", strings.Join(t.missed, "\n  "))
}

// Times writes a ratio.
func Times(ratio float64) string {
	if ratio >= 100 {
		return fmt.Sprintf("%.0f×", ratio)
	}
	return fmt.Sprintf("%.2f×", ratio)
}

// Seconds writes a time, with about three digits.
func Seconds(seconds float64) string {
	if seconds < 0.9995 {
		return fmt.Sprintf("%.3g ms", 1000*seconds)
	}
	return fmt.Sprintf("%.3g s", seconds)
}
