package statement

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// TestWordings runs the files of testdata/wordings. In them
//
//	frame TEXT    is a statement with a gap, {}
//	want A | B    are lines of the rules, "warning CODE", or "refused"
//
// and every other line is a wording that fills the gap and must give those lines.
// "↵" stands for a line break. Other lines of the kinds that are wanted must not
// appear, nor any other restriction, warning or refusal.
func TestWordings(t *testing.T) {
	for _, c := range wordingCases(t) {
		tasks := Read(c.text)
		if got := summary(tasks, c.want); !slices.Equal(got, c.want) {
			t.Errorf("%s:%d: %s\n got %s%s", c.file, c.line, c.wording, strings.Join(got, " | "), reasons(tasks))
		}
	}
}

type wordingCase struct {
	file, wording, text string
	line                int
	want                []string
}

func wordingCases(t testing.TB) (cases []wordingCase) {
	files, _ := filepath.Glob("testdata/wordings/*.txt")
	if len(files) == 0 {
		t.Fatal("no wordings")
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var frame string
		var want []string
		for i, line := range strings.Split(strings.ReplaceAll(string(data), "\r", ""), "\n") {
			switch word, rest, _ := strings.Cut(line, " "); word {
			case "", "#":
			case "frame":
				frame = rest
			case "want":
				want = strings.Split(rest, " | ")
			default:
				text := strings.ReplaceAll(strings.Replace(frame, "{}", line, 1), "↵", "\n")
				cases = append(cases, wordingCase{filepath.Base(file), line, text, i + 1, want})
			}
		}
	}
	return cases
}

func kindOf(line string) string {
	word, _, _ := strings.Cut(line, " ")
	return word
}

// summary returns the lines of the rules that a test looks at. Other readings, labels
// and "unordered" are shown only to a test that wants one.
func summary(tasks []Task, want []string) (lines []string) {
	kinds := []string{"never", "keep", "lose", "given", "pass", "counting", "allow"}
	for _, line := range want {
		kinds = append(kinds, kindOf(line))
	}
	wanted := strings.Join(want, "\n")
	if len(refusals(tasks)) > 0 {
		if !slices.Contains(kinds, "todo") {
			return []string{"refused"}
		}
	}
	for _, task := range tasks {
		for _, line := range task.Rules.Lines() {
			text := line.Text
			if label, rest, _ := strings.Cut(text, ": "); kindOf(text) == "ask" && !strings.Contains(wanted, label+":") {
				text = "ask " + rest
			}
			if !strings.Contains(wanted, " unordered") {
				text = strings.Replace(text, " unordered", "", 1)
			}
			if !strings.Contains(wanted, "; joined") {
				text = strings.Replace(text, "; joined", "", 1)
			}
			if !strings.Contains(wanted, "; maybe") {
				text, _, _ = strings.Cut(text, "; maybe")
			}
			if strings.Contains(text, `todo "`) {
				text = "todo"
			}
			if slices.Contains(kinds, kindOf(text)) {
				lines = append(lines, text)
			}
		}
		for _, warning := range task.Warnings {
			lines = append(lines, "warning "+warning.Code)
		}
	}
	return lines
}

func refusals(tasks []Task) (all []error) {
	for _, task := range tasks {
		for _, refusal := range task.Rules.Refusals {
			all = append(all, refusal)
		}
		for _, q := range task.Rules.Questions {
			if q.Refusal != nil {
				all = append(all, q.Refusal)
			}
		}
	}
	return all
}

func reasons(tasks []Task) string {
	if all := refusals(tasks); len(all) > 0 {
		return ": " + all[0].Error()
	}
	return ""
}
