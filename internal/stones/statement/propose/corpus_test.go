package propose

import (
	"slices"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/need"
	"github.com/strateg/strateg/internal/stones/solve"
)

// TestCorpusWithoutTheGrammar proposes each standard task as if the grammar had
// understood none of it, and holds the first proposals to their answers.
func TestCorpusWithoutTheGrammar(t *testing.T) {
	var total, right, wrong int
	for i, task := range need.Corpus(t) {
		if task.Group != "standard" || !need.Required() && i%4 != 0 {
			continue
		}
		total += len(task.Questions)
		proposals := alone(task.Text)
		if len(proposals) == 0 || proposals[0].MayMissRule() {
			continue
		}
		read := proposals[0].Rules
		if len(read.Questions) != len(task.Questions) {
			wrong += len(task.Questions)
			continue
		}
		for j, want := range task.Questions {
			q := &read.Questions[j]
			if q.Refusal != nil {
				continue
			}
			answer, err := solve.New(meter.Default(t.Context()), read.Game(q)).Answer(q)
			isWanted := func(n int64) bool { return slices.Contains(want.Answer, n) }
			isAnyOf := want.Any > 0 && len(answer.Form) == want.Any && isWanted(answer.Form[0])
			if err == nil && (isAnyOf || slices.Equal(answer.Form, want.Answer)) {
				right++
			} else {
				wrong++
			}
		}
	}
	t.Logf("of %d questions, %d are right and %d wrong", total, right, wrong)
	if right*100 < total*90 || wrong*100 > total*2 {
		t.Error("want 90% right and at most 2% wrong")
	}
}

// TestPatternsNameRealKinds catches a slip in phrases.txt, which would match nothing.
func TestPatternsNameRealKinds(t *testing.T) {
	made := slices.Concat(punctuation, people, []kind{unknown, number, ordinal, decimal, letter, plusAfter, code, anyWord})
	for _, e := range slices.Concat(entries(wordsFile), entries(phrasesFile)) {
		made = append(made, e.kind)
	}
	for _, p := range phrases() {
		for _, e := range p.elements {
			for _, k := range e.kinds {
				if !slices.Contains(made, k) {
					t.Errorf("a pattern of %s names the kind %s, which nothing has", p.kind, k)
				}
			}
		}
	}
}

func TestTheExampleRulesReadingsOut(t *testing.T) {
	const task = "Кучка S, S > 10. Ходы: -1 или пополам. EXAMPLE Осталось 10 или меньше — победа. " +
		"Наибольшее S, когда Петя выигрывает сразу?"
	for example, want := range map[string][]string{
		"": {"move //2\n", "move //2 if x % 2 == 0\n", "move //2 up\n"},
		"Например, из 15 можно получить 14 и 8.": {"move //2 up\n"},
	} {
		proposals := alone(strings.Replace(task, "EXAMPLE", example, 1))
		isSame := slices.EqualFunc(proposals, want, func(p Proposal, move string) bool {
			return strings.Contains(p.Rules.String(), move) && !p.MayMissRule()
		})
		if !isSame {
			t.Errorf("with %q: got %v, want the moves %q", example, proposals, want)
		}
	}
}

// TestNoNumberIsLostInSilence puts a number after the first move of each sample. It must
// change the reading, or be marked.
func TestNoNumberIsLostInSilence(t *testing.T) {
	for _, s := range samples(t) {
		before := alone(s.text)
		if s.want == nil || len(before) == 0 {
			continue
		}
		at := before[0].Rules.Moves[0].Span.End
		text := s.text[:at] + " при 137 " + s.text[at:]
		after := alone(text)
		if len(after) == 0 || after[0].Rules.String() != before[0].Rules.String() {
			continue
		}
		if !strings.Contains(strings.Join(doubts(text, after[0]), " "), "137") {
			t.Errorf("%s\nis read as if it had no 137", text)
		}
	}
}
