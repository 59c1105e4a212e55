package debug

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/need"
	"github.com/strateg/strateg/internal/python/pythontest"
)

// A slip is a copy of a right program with one mistake planted in it.
type slip struct {
	name    string
	lines   []string // any of them is the right line
	program string
}

func slipsOf(t testing.TB, s sample) []slip {
	var slips []slip
	for _, note := range s.notes[1:] {
		var letter, kind, lines, text string
		var from, to int
		_, err := fmt.Sscanf(strings.Replace(note, "..", " ", 1), "#~ %s %s %s %d %d %q", &letter, &kind, &lines, &from, &to, &text)
		if err != nil {
			t.Fatal(note, err)
		}
		planted := slices.Replace(slices.Collect(strings.Lines(s.request.Program)), from-1, to, text)
		slips = append(slips, slip{s.name + " " + letter + " " + kind, strings.Split(lines, ","), strings.Join(planted, "")})
	}
	return slips
}

// learners returns the programs of a file: all in CI, and else every seventh.
func learners(t testing.TB, half string) []sample {
	all := readSamples(t, "testdata/learners-"+half+".txt")
	if need.Required() {
		return all
	}
	return spread(all, len(all)/7)
}

// Right programs all pass, and the first finding has the right line for 90% of slips.
func TestLearnersPrograms(t *testing.T) {
	for _, half := range []string{"a", "b"} {
		t.Run(half, func(t *testing.T) {
			var programs, warned, slips, found, mended int
			for _, s := range learners(t, half) {
				programs++
				report := mustDebug(t, s.request)
				verdict, _, hasWarning := strings.Cut(summary(report), ";")
				if "#> "+verdict != s.notes[0] {
					t.Errorf("%s: got %s, want %s\n%s", s.name, summary(report), s.notes[0], describe(report))
				} else if hasWarning {
					warned++
					t.Logf("%s has a warning:\n%s", s.name, describe(report))
				}
				for _, planted := range slipsOf(t, s) {
					slips++
					r := s.request
					r.Program = planted.program
					report := mustDebug(t, r)
					if len(report.Findings) > 0 && slices.Contains(planted.lines, strconv.Itoa(report.Findings[0].Line)) {
						found++
					} else {
						t.Logf("%s at %v: got %s\n%s%s", planted.name, planted.lines, summary(report), planted.program, describe(report))
					}
					if report.Fixed != "" {
						mended++
					} else {
						t.Logf("%s has no fix", planted.name)
					}
					checkFix(t, r, report)
				}
			}
			t.Logf("%d programs, %d with a warning; of %d slips, %d have the right line and %d a fix", programs, warned, slips, found, mended)
			if found*10 < slips*9 || slips == 0 {
				t.Errorf("only %d of %d slips have the right line", found, slips)
			}
		})
	}
}

func TestLearnersProgramsPrintWhatCPythonPrints(t *testing.T) {
	var sources, outputs []string
	for _, s := range slices.Concat(learners(t, "a"), learners(t, "b")) {
		programs := []string{s.request.Program}
		for _, planted := range slipsOf(t, s) {
			programs = append(programs, planted.program)
		}
		for i, program := range programs {
			report := mustDebug(t, Request{Task: s.request.Task, Program: program})
			if report.Output != nil {
				sources = append(sources, program)
				outputs = append(outputs, *report.Output)
			} else if i == 0 {
				t.Errorf("%s cannot be run: %s", s.name, describe(report))
			}
		}
	}
	for i, want := range pythontest.Run(t, sources) {
		if outputs[i] != want.Output {
			t.Errorf("%s\nprints %q, but in CPython %q", sources[i], outputs[i], want.Output)
		}
	}
	t.Logf("%d programs were compared", len(sources))
}
