package tutor

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// A Bound gives a variable or an unknown a range of values, or one value.
type Bound struct {
	Name string `json:"name"`
	From int64  `json:"from"`
	To   int64  `json:"to"`
}

func (b Bound) Size() int64 { return expr.Between(b.From, b.To).Size() }

func FindBound(bounds []Bound, name string) (Bound, bool) {
	if i := slices.IndexFunc(bounds, func(b Bound) bool { return b.Name == name }); i >= 0 {
		return bounds[i], true
	}
	return Bound{}, false
}

// ParseBounds reads "a=1..20, b=30..60, c=5". The names are a game's variables
// and unknowns. One range with no name is for the unknown, and two are for the heaps.
func ParseBounds(g *rules.Game, text string) ([]Bound, error) {
	words := named(g, strings.Fields(boundSigns.Replace(text)))
	malformed := fault.New("bad-window", "Cannot read “%s”. Write names with values or ranges, as in %s=1..20.",
		"Не удаётся прочитать «%s». Укажите имена со значениями или диапазонами, например %s=1..20.", fault.Quote(text), g.Names[0])
	var bounds []Bound
	for len(words) > 0 || bounds == nil {
		if len(words) < 3 || words[1] != "=" {
			return nil, malformed
		}
		name, ends := words[0], []string{words[2], words[2]}
		words = words[3:]
		if len(words) > 1 && words[0] == ".." {
			ends[1], words = words[1], words[2:]
		}
		values, ok := TypedNumbers(strings.Join(ends, " "))
		if !ok || len(values) != 2 || values[0] > values[1] {
			return nil, malformed
		}
		b, err := checkedBound(g, Bound{Name: name, From: values[0], To: values[1]})
		if _, twice := FindBound(bounds, b.Name); twice {
			err = fault.New("bad-window", "%s is given twice.", "Величина %s указана дважды.", b.Name)
		}
		if err != nil {
			return nil, err
		}
		bounds = append(bounds, b)
	}
	return bounds, nil
}

// boundSigns brings the ways to type bounds down to words that spaces part.
var boundSigns = strings.NewReplacer(
	",", " ", ";", " ", "=", " = ", "−", "-",
	"...", " .. ", "..", " .. ", "…", " .. ", "–", " .. ",
)

// named puts names before one or two ranges that have none.
func named(g *rules.Game, words []string) []string {
	isRange := func(words []string) bool { return len(words) == 3 && words[1] == ".." }
	switch {
	case isRange(words):
		name := g.Names[0]
		if open := solve.OpenUnknowns(g); open != nil {
			name = g.Setup.Unknowns[open[len(open)-1]].Name
		}
		return append([]string{name, "="}, words...)
	case len(g.Setup.Start) > 1 && len(words) == 6 && isRange(words[:3]):
		return slices.Concat([]string{g.Names[0], "="}, words[:3], []string{g.Names[1], "="}, words[3:])
	}
	return words
}

// checkedBound returns b with its name as the rules spell it.
func checkedBound(g *rules.Game, b Bound) (Bound, error) {
	names := slices.Concat(g.Names[:len(g.Setup.Start)], g.Setup.UnknownNames())
	i := slices.Index(names, b.Name)
	if i < 0 {
		i = slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, b.Name) })
	}
	switch {
	case i < 0:
		return Bound{}, fault.New("unknown-name", "The game has no “%s”. It has: %s.", "В игре нет величины «%s». Есть: %s.", fault.Quote(b.Name), strings.Join(names, ", "))
	case i < len(g.Setup.Start) && b.From < g.Domain(i).Lo:
		return Bound{}, NegativeHeap()
	}
	return Bound{Name: names[i], From: b.From, To: b.To}, nil
}
