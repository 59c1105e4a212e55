package dice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/strateg/strateg/internal/fault"
)

// A Start is the fraction in [0, 1) from which a sequence sets out.
type Start struct {
	Numerator, Denominator int
	Text                   string // as ParseStart reads it: "042" or "QS 10H AD"
}

// Numbers is how many three-digit starts there are.
const Numbers = 1000

// Number returns the start n / 1000.
func Number(n int) Start { return Start{n, Numbers, fmt.Sprintf("%03d", n)} }

func (s Start) floor(n int) uint64 { return uint64(n) * uint64(s.Numerator) / uint64(s.Denominator) }

// The words for each rank and suit, the usual sign first.
const (
	rankWords = "a 1 ace т туз|2 two deuce двойка|3 three тройка|4 four четверка|5 five пятерка|6 six шестерка|7 seven семерка|" +
		"8 eight восьмерка|9 nine девятка|10 t ten десятка|j jack knave в валет|q queen д дама|k king к король"
	suitWords = "c ♣ ♧ club clubs т тр треф трефы трефей трефовый трефовая крести крестей крестовый крестовая|" +
		"d ♦ ♢ diamond diamonds б буби бубей бубен бубны бубновый бубновая|" +
		"h ♥ ♡ heart hearts ч черв черви червы червей червовый червовая червонный червонная|" +
		"s ♠ ♤ spade spades п пик пики пикей пиковый пиковая"
	pack = 52
)

// lookUp returns the place of a word's group in a list of words, or -1.
func lookUp(list, word string) int {
	return slices.IndexFunc(strings.Split(list, "|"), func(group string) bool {
		return slices.Contains(strings.Fields(group), word)
	})
}

// ParseStart reads a number of up to three digits, or three playing cards in
// Russian or English: "QS 10H AD", "queen of spades, …", "дама пик, …", "Д♠ …".
// The cards are the digits of a fraction in base 52; a card counts 13 for each
// suit before its own (clubs, diamonds, hearts, spades), and 1 for each rank
// before its own (ace, 2, …, king).
func ParseStart(text string) (Start, error) {
	text = strings.TrimSpace(text)
	if !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.Is(unicode.So, r) }) {
		n, err := strconv.ParseUint(text, 10, 16)
		if err != nil || len(text) > 3 {
			return Start{}, fault.New("bad-start", "“%s” is not a start. Give a number from 000 to 999, or three cards such as \"QS 10H AD\".",
				"«%s» не годится как начало. Нужно число от 000 до 999 или три карты, например \"дама пик, 10 червей, туз бубен\".", fault.Quote(text))
		}
		return Number(int(n)), nil
	}
	start, words := Start{Denominator: 1}, cardWords(text)
	var names []string
	for len(words) > 0 && len(names) <= 3 {
		rank, suit, used := readCard(words)
		if used == 0 {
			return Start{}, fault.New("bad-card", "“%s” is not a card. Give a rank and a suit, such as QS, 10H or \"ace of diamonds\"; a start is three cards or a three-digit number.",
				"«%s» — не карта. Нужны достоинство и масть, например Дп, 10ч или \"туз бубен\"; начало — это три карты или трёхзначное число.", fault.Quote(strings.Join(words[:min(2, len(words))], " ")))
		}
		words = words[used:]
		start.Numerator = start.Numerator*pack + 13*suit + rank
		start.Denominator *= pack
		names = append(names, sign(rankWords, rank)+sign(suitWords, suit))
	}
	if len(names) != 3 {
		return Start{}, fault.New("bad-start", "A start takes exactly three cards, and “%s” does not have three.", "Для начала нужны ровно три карты, а в «%s» их не три.", fault.Quote(text))
	}
	start.Text = strings.Join(names, " ")
	return start, nil
}

// Warnings tells of a card that stands twice. One pack cannot deal that, so it is
// probably a slip; but the start is a fraction like any other, and keeps its sequence.
func (s Start) Warnings() []*fault.Error {
	cards := strings.Fields(s.Text)
	for i, card := range cards {
		if slices.Contains(cards[:i], card) {
			return []*fault.Error{fault.New("repeated-card", "The card %s is repeated, though a pack has only one. The start is taken as typed.",
				"Карта %s повторяется, хотя в колоде она одна. Начало взято таким, как оно набрано.", card)}
		}
	}
	return nil
}

// sign returns the usual sign of the group at a place in a list of words.
func sign(list string, place int) string {
	return strings.ToUpper(strings.Fields(strings.Split(list, "|")[place])[0])
}

// cardWords cuts a text into the words that may name ranks and suits.
func cardWords(text string) []string {
	text = strings.NewReplacer("ё", "е", "\u0308", "", "♣", " ♣ ", "♦", " ♦ ", "♥", " ♥ ", "♠", " ♠ ").Replace(strings.ToLower(text))
	words := strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsPunct(r) || unicode.Is(unicode.Variation_Selector, r)
	})
	return slices.DeleteFunc(words, func(word string) bool { return slices.Contains([]string{"of", "the", "and", "и"}, word) })
}

// readCard reads a card from two words in either order, or from one in which
// the suit follows the rank. It returns how many words it used: 0 if it failed.
func readCard(words []string) (rank, suit, used int) {
	var readings [][2]string
	if len(words) > 1 {
		readings = [][2]string{{words[0], words[1]}, {words[1], words[0]}}
	}
	twoWords := len(readings)
	for cut := range words[0][:min(len(words[0]), 24)] {
		readings = append(readings, [2]string{words[0][:cut], words[0][cut:]})
	}
	for i, reading := range readings {
		rank = lookUp(rankWords, reading[0])
		suit = lookUp(suitWords, reading[1])
		if rank >= 0 && suit >= 0 {
			if i < twoWords {
				return rank, suit, 2
			}
			return rank, suit, 1
		}
	}
	return 0, 0, 0
}
