package words

import "strings"

// A numeral is a number in words.
type numeral struct {
	class Term // Number or Ordinal
	value int64
}

// The forms of each number. Those that end in a soft sign decline like «пять».
var (
	cardinals = []struct {
		value int64
		forms string
	}{
		{0, "ноль нуль нуля нулю ноля нолю нулем"},
		{1, "один одна одно одну одного одной одному одним одном"},
		{2, "два две двух двум двумя двое"}, {3, "три трех трем тремя"},
		{4, "четыре четырех четырем четырьмя"}, {5, "пять"}, {6, "шесть"}, {7, "семь"},
		{8, "восемь восьми"}, {9, "девять"}, {10, "десять"}, {11, "одиннадцать"}, {12, "двенадцать"},
		{13, "тринадцать"}, {14, "четырнадцать"}, {15, "пятнадцать"}, {16, "шестнадцать"},
		{17, "семнадцать"}, {18, "восемнадцать"}, {19, "девятнадцать"}, {20, "двадцать"},
		{30, "тридцать"}, {40, "сорок сорока"}, {50, "пятьдесят пятидесяти"},
		{60, "шестьдесят шестидесяти"}, {70, "семьдесят семидесяти"}, {80, "восемьдесят восьмидесяти"},
		{90, "девяносто девяноста"}, {100, "сто ста"}, {200, "двести двухсот"}, {300, "триста трехсот"},
		{400, "четыреста четырехсот"}, {500, "пятьсот пятисот"}, {600, "шестьсот шестисот"},
		{700, "семьсот семисот"}, {800, "восемьсот восьмисот"}, {900, "девятьсот девятисот"},
		{50, "полсотни полусотни"}, {150, "полтораста"}, {100, "сотня сотни сотню"}, {12, "дюжина дюжины дюжину"},
		{1000, "тысяча тысячи тысячу тысяч"},
	}
	ordinals = []string{"первый~", "второй~", "третий третья третье третью третьего третьему третьим третьем третьей",
		"четвертый~", "пятый~", "шестой~", "седьмой~", "восьмой~", "девятый~", "десятый~"}
)

func (v *Vocabulary) addNumerals() {
	add := func(form string, n numeral) {
		v.Add(form)
		v.numerals = append(v.numerals, n)
	}
	for _, c := range cardinals {
		for form := range strings.FieldsSeq(c.forms) {
			add(form, numeral{Number, c.value})
			if root, soft := strings.CutSuffix(form, "ь"); soft && c.value > 0 {
				add(root+"и", numeral{Number, c.value})
				add(root+"ью", numeral{Number, c.value})
			}
		}
	}
	for i, forms := range ordinals {
		for form := range strings.FieldsSeq(forms) {
			add(form, numeral{Ordinal, int64(i + 1)})
		}
	}
}

func (v *Vocabulary) numeral(term Term) (numeral, bool) {
	if i := int(term) - int(firstFreeTerm); i >= 0 && i < len(v.numerals) {
		return v.numerals[i], true
	}
	return numeral{}, false
}

// compound returns the value of two numerals in a row, as in «двадцать пять» and
// «две тысячи», if they make one number.
func compound(first, second int64) (int64, bool) {
	if second == 1000 && first > 0 && first < 1000 {
		return first * second, true
	}
	room := int64(1)
	for first >= 20 && first%(room*10) == 0 {
		room *= 10
	}
	return first + second, second > 0 && second < room
}

// withSuffix reads digits with an ending, «2-м» or «3-х», and returns the word to
// look up for them: an ordinal, or "" for a plain number.
func withSuffix(value int64, suffix string) (word string, ok bool) {
	switch suffix {
	case "х", "ух", "ех", "ти", "ми", "и":
		return "", true
	case "й", "ый", "ой", "ий", "м", "ым", "им", "ом", "ем", "го", "ого", "его", "ю", "ую", "я", "ая", "ей", "е", "ое":
		if value >= 1 && value <= int64(len(ordinals)) {
			word, _, _ = strings.Cut(ordinals[value-1], " ")
			return inCase(strings.TrimSuffix(word, "~"), suffix), true
		}
	}
	return "", false
}

// inCase returns an ordinal in the case that a suffix tells. That matters, since «1-й» may be
// a player, and «1-м» is his move.
func inCase(ordinal, suffix string) string {
	root := ordinal[:len(ordinal)-len("ый")]
	instrumental, genitive := root+"ым", root+"ого"
	if ordinal == "третий" {
		instrumental, genitive = "третьим", "третьего"
	}
	switch {
	case strings.HasSuffix(suffix, "м"):
		return instrumental
	case strings.HasSuffix(suffix, "го"):
		return genitive
	}
	return ordinal
}
