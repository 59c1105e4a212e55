package propose

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/need"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement"
)

// alone returns the readings of a text as if the grammar had understood none of it.
func alone(text string) []Proposal {
	return Readings(Request{Text: text, Span: fault.Span{End: len(text)}})
}

// checkSound holds any text's readings, with the grammar's help and without, to what
// Proposal promises.
func checkSound(t *testing.T, text string) {
	t.Helper()
	proposals := alone(text)
	for _, task := range statement.Read(text) {
		proposals = append(proposals, Readings(Request{Text: text, Span: task.Span, Strict: &task})...)
	}
	for _, p := range proposals {
		again := rules.Parse(p.Rules.String())[0]
		Detach(again)
		if len(again.Refusals) > 0 || again.String() != p.Rules.String() || p.Rules.Game(nil) == nil {
			t.Fatalf("the rules of %q are no game:\n%s", text, p.Rules)
		}
		end := 0
		for _, u := range p.Unread {
			if u.Span.Start < end || u.Span.End <= u.Span.Start || u.Span.End > len(text) {
				t.Fatalf("the unread words of %q are out of order: %v", text, p.Unread)
			}
			if utf8.ValidString(text) && !utf8.ValidString(text[u.Span.Start:u.Span.End]) {
				t.Fatalf("unread words of %q cut a letter: %v", text, u)
			}
			end = u.Span.End
		}
	}
}

// TestScrambledStatementsGiveSoundReadings drops, swaps and borrows words at random.
func TestScrambledStatementsGiveSoundReadings(t *testing.T) {
	corpus := need.Corpus(t)
	random := rand.New(rand.NewPCG(1, 2))
	rounds := 100
	if need.Required() {
		rounds = 1000
	}
	for range rounds {
		words := strings.Split(corpus[random.IntN(len(corpus))].Text, " ")
		borrowed := strings.Split(corpus[random.IntN(len(corpus))].Text, " ")
		for range 1 + random.IntN(30) {
			i, j := random.IntN(len(words)), random.IntN(len(words))
			switch random.IntN(3) {
			case 0:
				words[i] = ""
			case 1:
				words[i], words[j] = words[j], words[i]
			default:
				words = slices.Insert(words, i, borrowed[random.IntN(len(borrowed))])
			}
		}
		checkSound(t, strings.Join(words, " "))
	}
}

func FuzzReadings(f *testing.F) {
	f.Add("Две кучи (7, S), 1<=S<=69. Ходы: +1, *2. Победа при сумме >= 77. 19) П ошибся, В1, мин S. 20) П2, не П1: два S")
	f.Add("Аня и Боря берут 1-3 спички или половину, если их чётное число. Кто взял последнюю, проиграл. Кто выиграет при 20?")
	f.Add("в куче S, за ход :2 вверх или -3, повторять ход соперника нельзя, конец: меньше 10\nсколько S, где Ваня выигрывает за 2 хода")
	f.Fuzz(checkSound)
}

func TestAnEndlessSentenceGetsNoReading(t *testing.T) {
	const task = "Куча S, ходы +1 и *2, победа от 29. Наименьшее S, когда Петя выигрывает сразу? "
	if len(alone(task)) == 0 {
		t.Fatal("the task itself has no reading")
	}
	if len(alone(task+strings.Repeat("ну ", maxSentencePieces+1))) > 0 {
		t.Error("a sentence past the limit was read")
	}
}

func BenchmarkReadings(b *testing.B) {
	text := strings.Repeat(strings.Repeat("Петя и Ваня добавляют 1 или 2 камня, ", 30)+". ", 8)
	for b.Loop() {
		alone(text)
	}
}
