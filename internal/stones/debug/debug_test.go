package debug

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/python/syntax"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// A sample is a program for a task, and the lines of notes that follow it in a file.
type sample struct {
	name    string
	request Request
	notes   []string
}

// readSamples reads a file of tasks ("== task NAME") and their programs ("-- program NAME").
// Lines that start with "#>" or "#~" are notes.
func readSamples(t testing.TB, name string) []sample {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	var samples []sample
	for _, task := range strings.Split(strings.ReplaceAll(string(data), "\r", ""), "\n== task ")[1:] {
		parts := strings.Split(task, "\n-- program ")
		_, text, _ := strings.Cut(parts[0], "\n")
		request := requestFor(t, text)
		for _, part := range parts[1:] {
			s := sample{request: request}
			s.name, text, _ = strings.Cut(part, "\n")
			for line := range strings.Lines(strings.TrimRight(text, "\n") + "\n") {
				if strings.HasPrefix(line, "#>") || strings.HasPrefix(line, "#~") {
					s.notes = append(s.notes, strings.TrimSuffix(line, "\n"))
				} else {
					s.request.Program += line
				}
			}
			samples = append(samples, s)
		}
	}
	return samples
}

func requestFor(t testing.TB, text string) Request {
	task := rules.Parse(text)[0]
	if len(task.Refusals) > 0 {
		t.Fatal(task.Refusals[0])
	}
	r := Request{Task: task, Lang: locale.EN}
	for i := range task.Questions {
		q := &task.Questions[i]
		answer, err := solve.New(meter.Default(t.Context()), task.Game(q)).Answer(q)
		if err != nil {
			t.Fatal(err)
		}
		r.Questions = append(r.Questions, Question{q, q.Label, answer})
	}
	return r
}

func mustDebug(t testing.TB, r Request) *Report {
	t.Helper()
	report, err := Debug(meter.Default(t.Context()), r)
	if err != nil {
		t.Fatalf("%v on:\n%s", err, r.Program)
	}
	return report
}

// summary gives the verdict, the questions answered, and the line and the mistake of each finding.
func summary(r *Report) string {
	text := string(r.Verdict)
	for _, a := range r.Answers {
		text += " " + a.Label
	}
	for _, f := range r.Findings {
		text += fmt.Sprintf("; %d %s", f.Line, f.Mistake)
	}
	return text
}

// withFixes returns a program with each finding's fix in place of its line.
func withFixes(program string, findings []Finding) string {
	lines := strings.Split(program, "\n")
	for _, f := range findings {
		if f.Fix != nil {
			lines[f.Line-1] = *f.Fix
		}
	}
	return strings.Join(lines, "\n")
}

// A note "#> SUMMARY" is about the program as it stands, and "#~ OLD => NEW #> SUMMARY"
// about a copy with a slip. Two slips are joined by " && ".
func TestExamples(t *testing.T) {
	for _, s := range readSamples(t, "testdata/examples.txt") {
		for i, note := range s.notes {
			slips, want, _ := strings.Cut(note, "#> ")
			r := s.request
			for slip := range strings.SplitSeq(strings.TrimPrefix(slips, "#~"), " && ") {
				old, planted, found := strings.Cut(slip, " =>")
				if found {
					r.Program = strings.ReplaceAll(r.Program, strings.TrimSpace(old), strings.TrimSpace(planted))
				}
			}
			report := mustDebug(t, r)
			if summary(report) != want {
				t.Errorf("%s %s\ngot %s\n%s", s.name, note, summary(report), describe(report))
			}
			checkFix(t, r, report)
			if i%5 == 1 {
				checkHint(t, r, report)
			}
		}
	}
}

func describe(r *Report) (text string) {
	for _, f := range r.Findings {
		text += fmt.Sprintf("  line %d, %s: %s\n", f.Line, f.Mistake, f.Message)
		if f.Fix != nil {
			text += "    " + *f.Fix + "\n"
		}
	}
	return text
}

// checkFix checks that the fixes, put in line by line, give a program that passes.
func checkFix(t *testing.T, r Request, report *Report) {
	t.Helper()
	if report.Fixed == "" {
		return
	}
	r.Program = withFixes(r.Program, report.Findings)
	again := mustDebug(t, r)
	if again.Verdict != Pass || again.Fixed != "" {
		t.Errorf("the mended program gets %s:\n%s", summary(again), r.Program)
	}
}

// checkHint checks that a hint has the same lines, and neither a fix nor a value of the answer.
func checkHint(t *testing.T, r Request, full *Report) {
	t.Helper()
	r.Hint = true
	hint := mustDebug(t, r)
	if summary(hint) != summary(full) || hint.Fixed != "" {
		t.Errorf("a hint gives %s, not %s", summary(hint), summary(full))
	}
	for _, f := range hint.Findings {
		for _, q := range r.Questions {
			for _, n := range q.Answer.Form {
				if f.Fix != nil || strings.Contains(f.Message, fmt.Sprintf("%s: your program misses S = %d,", q.Label, n)) {
					t.Errorf("a hint gives too much away: %+v", f)
				}
			}
		}
	}
	for _, a := range hint.Answers {
		if a.Expected != nil {
			t.Errorf("a hint gives the answer: %+v", a)
		}
	}
}

// Any text gets a report whose findings point at its lines.
func FuzzDebug(f *testing.F) {
	samples := readSamples(f, "testdata/examples.txt")
	r := requestFor(f, "start a = 2, b = S\nS in 1..6\nmove +1\nmove *2\nend a + b >= 9\n"+
		"ask 19: min S where second wins by 1 after blunder\nask 20: all S where first wins by 2 and not first wins by 1")
	for _, s := range spread(samples, 4) {
		f.Add(s.request.Program)
	}
	f.Fuzz(func(t *testing.T, program string) {
		r.Program = program
		report, err := Debug(meter.New(t.Context(), meter.Limits{Steps: 3_000_000}), r)
		if err != nil {
			return
		}
		for _, finding := range report.Findings {
			if finding.Line < 1 || finding.Line > strings.Count(syntax.Tidy(program), "\n")+1 {
				t.Errorf("a finding outside the program: %+v", finding)
			}
		}
	})
}

func BenchmarkTwoSlips(b *testing.B) {
	r := readSamples(b, "testdata/examples.txt")[0].request
	r.Program = strings.NewReplacer(">= 77", ">= 70", "else all", "else any").Replace(r.Program)
	for b.Loop() {
		if mustDebug(b, r).Fixed == "" {
			b.Fatal("no fix")
		}
	}
}
