package propose

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A sample is a statement of testdata and the reading that it should get.
//
// Samples stand between lines of "==". After the statement, a line "> rules" gives the
// rules of the likeliest reading, parted by " | "; the usual players, the items and the
// labels may be left out. A line "! words" says instead that the reading must not be
// accepted, because these words may be a rule.
type sample struct {
	text    string
	want    []string
	doubted string
}

func samples(t *testing.T) []sample {
	t.Helper()
	names, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(names) == 0 {
		t.Fatal("no samples", err)
	}
	var all []sample
	for _, name := range names {
		content, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range strings.Split(strings.ReplaceAll(string(content), "\r\n", "\n"), "\n==\n")[1:] {
			text, want, hasRules := strings.Cut(strings.TrimSpace(block), "\n> ")
			if hasRules {
				all = append(all, sample{text: text, want: strings.Split(strings.ReplaceAll(want, "\n> ", " | "), " | ")})
				continue
			}
			text, doubted, _ := strings.Cut(text, "\n! ")
			all = append(all, sample{text: text, doubted: doubted})
		}
	}
	return all
}

// canonical puts rules in a form that does not depend on the order of moves or conditions.
func canonical(lines []string, withPlayers bool) string {
	var game, questions []string
	for _, line := range lines {
		head, condition, isQuestion := strings.Cut(line, " where ")
		_, unlabelled, hasLabel := strings.Cut(head, ": ")
		if hasLabel {
			head = "ask " + unlabelled
		}
		switch {
		case isQuestion:
			condition, extras, _ := strings.Cut(condition, ";")
			parts := strings.Split(condition, " and ")
			slices.Sort(parts)
			questions = append(questions, head+" where "+strings.Join(parts, " and ")+";"+extras)
		case strings.HasPrefix(line, "ask"):
			questions = append(questions, head)
		case line == "" || line == "stuck draws" || strings.HasPrefix(line, "items"):
		case withPlayers || !strings.HasPrefix(line, "players"):
			game = append(game, line)
		}
	}
	slices.Sort(game)
	return strings.Join(append(game, questions...), " | ")
}

func TestSamples(t *testing.T) {
	for _, s := range samples(t) {
		proposals := alone(s.text)
		if s.want == nil {
			checkDoubted(t, s, proposals)
			continue
		}
		if len(proposals) == 0 {
			t.Errorf("%s\nhas no reading", s.text)
			continue
		}
		withPlayers := strings.HasPrefix(s.want[0], "players")
		got := canonical(strings.Split(proposals[0].Rules.String(), "\n"), withPlayers)
		if want := canonical(s.want, withPlayers); got != want {
			t.Errorf("%s\n got %s\nwant %s", s.text, got, want)
		} else if proposals[0].MayMissRule() {
			t.Errorf("%s\nis doubted for %q", s.text, doubts(s.text, proposals[0]))
		}
	}
}

// checkDoubted makes sure that no reading that could be accepted passes over the words.
func checkDoubted(t *testing.T, s sample, proposals []Proposal) {
	t.Helper()
	start := strings.Index(s.text, s.doubted)
	if s.doubted == "" || start < 0 {
		t.Fatalf("%s\ndoes not have the words %q", s.text, s.doubted)
	}
	if len(proposals) == 0 || proposals[0].MayMissRule() {
		return
	}
	for _, q := range proposals[0].Rules.Questions {
		if q.Refusal != nil && q.Span.Start <= start && start < q.Span.End {
			return
		}
	}
	t.Errorf("%s\nis read without %q:\n%s", s.text, s.doubted, proposals[0].Rules)
}

func doubts(text string, p Proposal) []string {
	var words []string
	for _, u := range p.Unread {
		if u.MayBeRule {
			words = append(words, text[u.Span.Start:u.Span.End])
		}
	}
	return words
}
