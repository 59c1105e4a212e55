package statement

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/strateg/strateg/internal/need"
	"github.com/strateg/strateg/internal/stones/rules"
)

// TestScore holds the whole program to the targets of the corpus's own scorer.
func TestScore(t *testing.T) {
	if !need.Required() {
		t.Skip("builds the program and runs it on every task; set STRATEG_TEST_ALL=1")
	}
	python, scorer := need.Program(t, "python3", "python"), need.Shared(t, "exam/score.py")
	program := filepath.Join(t.TempDir(), "strateg.exe")
	build := exec.Command(need.Program(t, "go"), "build", "-o", program, "./cmd/strateg")
	build.Dir = need.Root(t)
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for _, list := range []string{"tasks", "wordings", "traps"} {
		cases := need.Shared(t, "exam/"+list+".jsonl")
		out, err := exec.Command(python, "-B", scorer, program, cases, "-v").CombinedOutput()
		t.Logf("%s", out)
		if err != nil {
			t.Errorf("%s: %v", list, err)
		}
	}
}

// printed returns the rules of the tasks, and the codes of all that is said about them.
func printed(tasks []Task) string {
	var out strings.Builder
	for _, task := range tasks {
		for _, line := range task.Rules.Lines() {
			text, _, _ := strings.Cut(line.Text, ` "`) // a quotation differs with the text
			out.WriteString(text + "\n")
		}
		for _, warning := range task.Warnings {
			out.WriteString("warning " + warning.Code + "\n")
		}
	}
	return out.String()
}

func TestPrintedRulesParseToTheSame(t *testing.T) {
	for _, source := range need.Corpus(t) {
		for _, task := range Read(source.Text) {
			checkRoundTrip(t, task, source.ID)
		}
	}
}

func checkRoundTrip(t *testing.T, task Task, name string) {
	t.Helper()
	if len(refusals([]Task{task})) > 0 {
		return
	}
	text := task.Rules.String()
	if again := rules.Parse(text); len(again) != 1 || again[0].String() != text {
		t.Errorf("%s: the rules\n%s\ncome back as\n%v", name, text, again)
	}
}

var russianWord = regexp.MustCompile(`[а-яё]{7,}`)

// inWords puts a mark after the fourth letter of each long word.
func inWords(mark string) func(string) string {
	return func(text string) string {
		return russianWord.ReplaceAllStringFunc(text, func(word string) string { return word[:8] + mark + word[8:] })
	}
}

func wrapped(text string) string {
	var out strings.Builder
	for i, word := range strings.Fields(text) {
		out.WriteString(word + []string{" ", " ", "\n"}[i%3])
	}
	return out.String()
}

var disguises = map[string]func(string) string{
	"CRLF":            strings.NewReplacer("\n", "\r\n").Replace,
	"CR":              strings.NewReplacer("\n", "\r").Replace,
	"one line":        strings.NewReplacer("\n", " ").Replace,
	"hard wraps":      wrapped,
	"upper case":      strings.ToUpper,
	"lower case":      strings.ToLower,
	"no-break spaces": strings.NewReplacer(" ", "\u00a0").Replace,
	"no ё":            strings.NewReplacer("ё", "е", "Ё", "Е").Replace,
	"decomposed":      strings.NewReplacer("й", "и\u0306", "ё", "е\u0308").Replace,
	"look-alikes":     strings.NewReplacer("о", "o", "е", "e", "а", "a", "р", "p", "с", "c", "у", "y", "х", "x", "В", "B", "Н", "H", "K", "К").Replace,
	"soft hyphens":    inWords("\u00ad"),
	"hyphenation":     inWords("-\n"),
	"Markdown": func(text string) string {
		return "> " + strings.NewReplacer(" S", " *S*", "\n", "\n> ", "камней", "**камней**", "раза", "_раза_").Replace(text)
	},
	"LaTeX": strings.NewReplacer(" S,", " $S$,", "≤", `$\le$`, "≥", `\(\geqslant\)`, "ходом", `\textbf{ходом}`).Replace,
}

func TestTypingDoesNotMatter(t *testing.T) {
	for _, source := range distinctTasks(t) {
		want := printed(Read(source.Text))
		if strings.Contains(want, TextSkipped) {
			continue // only a line break tells a title with unknown words
		}
		for name, disguise := range disguises {
			if got := Read(disguise(source.Text)); printed(got) != want {
				t.Errorf("%s with %s:\n%s%s\nwant\n%s", source.ID, name, printed(got), reasons(got), want)
			}
		}
	}
}

// distinct keeps what distinctTasks has found, since that reads the whole corpus.
var distinct []need.CorpusTask

// distinctTasks returns the tasks of the corpus that are read in full, without those
// that have no sentence of their own but for its numbers. It takes a sample, and CI a larger one.
func distinctTasks(t *testing.T) (tasks []need.CorpusTask) {
	if distinct != nil {
		return distinct
	}
	seen := map[string]bool{}
	for _, source := range need.Corpus(t) {
		read, fresh := Read(source.Text), false
		if len(read) != 1 || len(refusals(read)) > 0 || source.Group == "essay" {
			continue
		}
		for sentence := range strings.SplitSeq(source.Text[read[0].Span.Start:], ".") {
			letters := lettersOf(sentence)
			fresh, seen[letters] = fresh || len(letters) > 60 && !seen[letters], true
		}
		if fresh {
			tasks = append(tasks, source)
		}
	}
	stride := 16
	if need.Required() {
		stride = 3
	}
	for i := 0; i < len(tasks); i += stride {
		distinct = append(distinct, tasks[i])
	}
	return distinct
}

func lettersOf(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }), "")
}

// A collection must give what its tasks give one by one, refused ones among them.
func TestCollection(t *testing.T) {
	var text strings.Builder
	var want []string
	for _, source := range need.Corpus(t) {
		if source.Group == "essay" || !strings.Contains(source.Text, "игрока,") || !strings.Contains(source.Text, "играют") {
			continue
		}
		text.WriteString("\n\n" + source.Text + "\n")
		for _, task := range Read(source.Text) {
			want = append(want, source.ID+"\n"+unlabelled(printed([]Task{task})))
		}
	}
	got := Read(text.String())
	for i := range min(len(got), len(want)) {
		if id, rules, _ := strings.Cut(want[i], "\n"); unlabelled(printed(got[i:i+1])) != rules {
			t.Errorf("%s gives\n%s%s\nin a collection, and alone\n%s", id, printed(got[i:i+1]), reasons(got[i:i+1]), rules)
			if len(got) != len(want) {
				break
			}
		}
	}
	if len(got) != len(want) {
		t.Errorf("found %d tasks, want %d", len(got), len(want))
	}
}

var labels = regexp.MustCompile(`(?m)^ask \d+:`)

func unlabelled(rules string) string { return labels.ReplaceAllString(rules, "ask") }

func TestWholePaper(t *testing.T) {
	text, err := exec.Command(need.Program(t, "pdftotext"), need.Shared(t, "exam/fipi-demo-2025.pdf"), "-").Output()
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"move -2", "move -5", "move //3", "end a <= 19",
		"ask 19: min S where not first wins by 1 and second wins by 1",
		"ask 20: least 2 S where not first wins by 1 and first wins by 2",
		"ask 21: min S where second wins by 2 and not second wins by 1"}
	if tasks := Read(string(text)); !slices.Equal(summary(tasks, want), want) {
		t.Errorf("got\n%s%s", printed(tasks), reasons(tasks))
	}
}
