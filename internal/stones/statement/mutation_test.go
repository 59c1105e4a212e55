package statement

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

// These tests change real statements a little. The rules must then change as they
// should, or the reader must object: it may never pass over a rule in silence.

// An original is a statement that is read in full.
type original struct {
	id, text     string
	task         Task
	lines        []string
	sentences    []fault.Span
	actsFromAfar map[fault.Span]bool // the sentence restricts the moves, or gives a question a part
	tokens       []words.Token       // of the clauses that are neither headings nor references
}

// originals returns the statements, each with those of its sentences that no earlier
// one has but for the numbers.
func originals(t *testing.T) (all []original) {
	seen := map[string]bool{}
	for _, source := range distinctTasks(t) {
		o := original{id: source.ID, text: source.Text, task: Read(source.Text)[0], actsFromAfar: map[fault.Span]bool{}}
		o.lines = linesOf([]Task{o.task})
		a := newAnalyst(o.text)
		for sentence := range a.vocabulary.Sentences(o.text) {
			items := slices.DeleteFunc(a.items(sentence), func(it item) bool {
				return isOneOf(it.Label, "heading", "number", "blank", "furniture", solutionItem) || len(it.Tokens) == 0 || it.Span().Start < o.task.Span.Start
			})
			if key := lettersOf(o.text[sentence.Span().Start:sentence.Span().End]); len(items) > 0 && !seen[key] {
				seen[key] = true
				o.add(items)
			}
		}
		all = append(all, o)
	}
	return all
}

func (o *original) add(items []item) {
	span := items[0].Span().Join(items[len(items)-1].Span())
	o.sentences = append(o.sentences, span)
	for _, it := range items {
		switch it.Label {
		case "when-level", "each-once", "only-if", "ask":
			o.actsFromAfar[span] = true
		case "reference":
			continue
		case "example": // it may stay true with other numbers, but for those that it says are got
			it.Walk(func(n *node) {
				if n.Label == "to" {
					o.tokens = append(o.tokens, n.Tokens...)
				}
			})
			continue
		}
		o.tokens = append(o.tokens, it.Tokens...)
	}
}

func linesOf(tasks []Task) []string { return strings.Split(unlabelled(printed(tasks)), "\n") }

// replace reads the statement with a span replaced, and returns the lines that appear
// and vanish. The reader objects if it refuses anything, or has a new warning.
func (o original) replace(span fault.Span, with string) (added, lost []string, objects bool) {
	tasks := Read(o.text[:span.Start] + with + o.text[span.End:])
	lines := linesOf(tasks)
	added = slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(o.lines, line) })
	lost = slices.DeleteFunc(slices.Clone(o.lines), func(line string) bool { return slices.Contains(lines, line) })
	objects = len(refusals(tasks)) > 0 || slices.ContainsFunc(tasks[0].Warnings, func(w *fault.Error) bool {
		return !slices.ContainsFunc(o.task.Warnings, func(old *fault.Error) bool { return old.Text == w.Text })
	})
	return added, lost, objects
}

func (o original) quote(span fault.Span) string { return fault.Quote(o.text[span.Start:span.End]) }

func at(offset int) fault.Span { return fault.Span{Start: offset, End: offset} }

// Without a sentence, only the rules that came from it may change.
func TestDeletedSentence(t *testing.T) {
	for _, o := range originals(t) {
		for _, s := range o.sentences {
			_, lost, objects := o.replace(s, "")
			for _, line := range o.task.Rules.Lines() {
				from := line.Span.Start < s.End && s.Start < line.Span.End
				gone := slices.Contains(lost, unlabelled(line.Text))
				if !objects && gone && !from && line.Span != (fault.Span{}) && !o.actsFromAfar[s] {
					t.Errorf("%s: without “%s”, “%s” changes", o.id, o.quote(s), line.Text)
				}
			}
		}
	}
}

// A sentence said twice adds at most a question.
func TestRepeatedSentence(t *testing.T) {
	for _, o := range originals(t) {
		for _, s := range o.sentences {
			if added, lost, objects := o.replace(at(s.End), ". "+o.text[s.Start:s.End]); !objects && (len(lost) > 0 || len(added) > 0 && kindOf(added[0]) != "ask") {
				t.Errorf("%s: “%s” twice gives %q for %q", o.id, o.quote(s), added, lost)
			}
		}
	}
}

var extraRules = []string{
	"удваивать два раза подряд нельзя",
	"после третьего хода куча уменьшается на пять камней",
	"Петя не может добавлять камни дважды",
	"если в куче окажется ровно 13 камней, игрок ходит ещё раз",
	"ходы, приводящие к простому числу, запрещены",
	"каждый третий ход пропускается",
	"партия длится не более четырёх ходов",
	"проигравшему даётся право на последний ответ",
}

// An unknown rule must stop every answer, whether it stands alone or is tacked on to
// a sentence of the rules. Tacked on to a question, it must stop that one.
func TestInsertedRule(t *testing.T) {
	n := 0
	for _, o := range originals(t) {
		questions := o.task.Rules.Questions
		for i, s := range o.sentences {
			n++
			rule := extraRules[n%len(extraRules)]
			edits := map[int]string{s.End: ". " + rule}
			if i == 0 && o.task.Rules.Moves[0].Span.Start > s.Start {
				edits[s.Start] = rule + ". "
			}
			for offset, extra := range edits {
				if tasks := Read(o.text[:offset] + extra + o.text[offset:]); answered(tasks) > 0 {
					t.Errorf("%s: “%s” next to “%s” is passed over", o.id, rule, o.quote(s))
				}
			}
			most := 0
			if len(questions) > 0 && s.End > questions[0].Span.Start {
				most = len(questions) - 1
			}
			if tasks := Read(o.text[:s.End] + ", но " + rule + o.text[s.End:]); answered(tasks) > most {
				t.Errorf("%s: “%s” within “%s” is passed over", o.id, rule, o.quote(s))
			}
		}
	}
}

func answered(tasks []Task) (n int) {
	for _, task := range tasks {
		for _, q := range task.Rules.Questions {
			if task.Refusal() == nil && q.Refusal == nil {
				n++
			}
		}
	}
	return n
}

func TestInsertedKnownRule(t *testing.T) {
	for _, o := range originals(t) {
		for _, s := range o.sentences {
			added, _, objects := o.replace(at(s.End), ". В куче не может быть больше 999 камней")
			added = slices.DeleteFunc(added, func(line string) bool { return line == "stuck draws" })
			if !objects && (len(added) != 1 || !strings.HasSuffix(added[0], " <= 999")) {
				t.Errorf("%s: a limit after “%s” gives %q", o.id, o.quote(s), added)
			}
		}
	}
}

// Every number is used: another one changes the rules or is objected to.
func TestChangedNumber(t *testing.T) {
	for _, o := range originals(t) {
		if slices.ContainsFunc(o.task.Warnings, IsConflict) || slices.Contains(o.lines, "warning assumed-range") || slices.Contains(o.lines, "warning answer-form-conflict") {
			continue // the reader objects already
		}
		for _, token := range o.tokens {
			with := " " + strconv.FormatInt(token.Value+1, 10) + " "
			if token.Has(words.Ordinal) {
				with = " " + strconv.FormatInt(token.Value+1, 10) + "-м "
			} else if !token.Has(words.Number) {
				continue
			}
			if added, lost, objects := o.replace(token.Span, with); !objects && len(added)+len(lost) == 0 {
				t.Errorf("%s: “%s” may be%s", o.id, o.quote(fault.Span{Start: token.Span.Start, End: min(token.Span.End+60, len(o.text))}), with)
			}
		}
	}
}

// A negation anywhere changes the rules or is objected to.
func TestInsertedNegation(t *testing.T) {
	seen := map[string]bool{}
	for _, o := range originals(t) {
		for i := 1; i < len(o.tokens); i++ {
			token := o.tokens[i]
			pair := o.tokens[i-1].Text + " " + token.Text
			if seen[pair] || token.Text == "два" || token.Text == "игрока" { // a title may stand before «два игрока»
				continue
			}
			seen[pair] = true
			if added, lost, objects := o.replace(at(token.Span.Start), " не "); !objects && len(added)+len(lost) == 0 {
				t.Errorf("%s: «не» within “%s” is passed over", o.id, pair)
			}
		}
	}
}

// A word that lacks a letter is mended or refused; it never makes other rules.
func TestSlips(t *testing.T) {
	seen := map[string]bool{}
	for _, o := range originals(t) {
		for i := 1; i < len(o.tokens); i++ {
			token := o.tokens[i]
			letters := []rune(token.Text)
			if seen[token.Text] || token.Has(words.Number) || token.Has(words.Ordinal) || len(letters) < 3 {
				continue
			}
			seen[token.Text] = true
			for _, cut := range []int{len(letters) / 2, (len(letters) - 1) * (i % 2)} {
				slip := string(slices.Delete(slices.Clone(letters), cut, cut+1))
				added, _, _ := o.replace(token.Span, slip)
				changed := slices.ContainsFunc(added, func(line string) bool {
					return !slices.Contains([]string{"warning", "players", "items"}, kindOf(line))
				})
				if changed && len(refusals(Read(o.text[:token.Span.Start]+slip+o.text[token.Span.End:]))) == 0 {
					t.Errorf("%s: “%s” for “%s” gives %q", o.id, slip, token.Text, added)
				}
			}
		}
	}
}
