// Package tutor puts the results of package pig into words and pictures.
package tutor

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/pig"
)

// decimal formats a number as fmt does, with the language's decimal sign.
func decimal(lang locale.Lang, format string, x float64) string {
	return strings.Replace(fmt.Sprintf(format, x), ".", lang.T(".", ","), 1)
}

// Percent writes a chance to two places. It shows 0% and 100% only when they are exact.
func Percent(lang locale.Lang, chance float64) string {
	switch {
	case chance == 0, chance == 1:
		return fmt.Sprintf("%.0f%%", 100*chance)
	case chance < 0.00005:
		return lang.T("<0.01%", "<0,01%")
	case chance >= 0.99995:
		return lang.T(">99.99%", ">99,99%")
	}
	return decimal(lang, "%.2f%%", 100*chance)
}

// forecast writes the chance of a game still to be played, where 0 or 1 may be rounding.
func forecast(lang locale.Lang, r *pig.Rules, chance float64) string {
	table := r.Table()
	if table[len(table)-1].Effect != pig.Add {
		chance = min(max(chance, 1e-9), 1-1e-9)
	}
	return Percent(lang, chance)
}

// size writes how large a difference of chances is, keeping two digits of a tiny one.
func size(lang locale.Lang, difference float64) string {
	points := 100 * math.Abs(difference)
	if points != 0 && points < 0.1 {
		return decimal(lang, "%.2g", points)
	}
	return decimal(lang, "%.2f", points)
}

// amount writes a difference of chances for a sentence. It is in percentage
// points: 55% is greater than 50% by 5 of those, but by 10%.
func amount(lang locale.Lang, difference float64) string {
	return lang.T("%s percentage points", "%s процентного пункта", size(lang, difference))
}

// Points writes a difference of chances for a table.
func Points(lang locale.Lang, difference float64) string {
	return lang.T("%s pp", "%s п.\u00a0п.", size(lang, difference))
}

// Signed writes luck or skill, which add up with a chance and may pass 100%.
func Signed(lang locale.Lang, change float64) string {
	text := decimal(lang, "%.2f%%", 100*math.Abs(change))
	switch {
	case math.Abs(change) < 0.00005:
		return text
	case change < 0:
		return "−" + text
	}
	return "+" + text
}

func score(mine, theirs int) string { return fmt.Sprintf("%d–%d", mine, theirs) }

func joinInts(numbers []int, separator string) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return strings.Join(texts, separator)
}

func choiceWord(lang locale.Lang, choice pig.Choice) string {
	if choice == pig.Hold {
		return lang.T("hold", "стоп")
	}
	return lang.T("roll", "бросок")
}

// figures returns columns of which the first few hold words, and the rest numbers.
func figures(words int, titles ...string) []doc.Column {
	columns := doc.Columns(titles...)
	for i := words; i < len(columns); i++ {
		columns[i].Right = true
	}
	return columns
}

func code(text string) doc.Paragraph { return doc.Styled(doc.Mono, text) }

// Title names a game: its variant, its goal, and its dice if they are unusual.
func Title(lang locale.Lang, r *pig.Rules) string {
	title := lang.T("%s to %d", "%s до %d", r.Kind.Title, r.Goal)
	if r.Kind.Sides == 0 && r.Sides != pig.DefaultSides {
		title += ", " + locale.Count(r.Sides, "side|sides", "грань|грани|граней").In(lang)
	}
	if len(r.Weights) > 0 {
		title += lang.T(", weights %s", ", веса %s", joinInts(r.Weights, ":"))
	}
	return title
}

// Variants lists the games.
func Variants(lang locale.Lang) doc.Table {
	table := doc.Table{Columns: figures(2, lang.T("Variant", "Вариант"), lang.T("A throw", "Бросок"), lang.T("Goal up to", "Цель до"))}
	for _, v := range pig.Variants() {
		table.Rows = append(table.Rows, doc.Row{code(v.Name), doc.P(v.Rule.In(lang)), doc.P(strconv.Itoa(v.MaxGoal))})
	}
	return table
}
