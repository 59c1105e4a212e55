package tutor

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/wording"
)

// Numbers that people type stay well within 64 bits, so that windows around them do.
const largestTyped = 1e18

// TypedNumbers reads numbers as people type a position: "7 13", "7,13", "(7; 13)".
func TypedNumbers(text string) (values []int64, ok bool) {
	for _, field := range strings.FieldsFunc(strings.ReplaceAll(text, "−", "-"), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune("(),;", r)
	}) {
		value, err := strconv.ParseInt(field, 10, 64)
		if err != nil || value > largestTyped || value < -largestTyped {
			return nil, false
		}
		values = append(values, value)
	}
	return values, values != nil
}

func NegativeHeap() *fault.Error {
	return fault.New("bad-start", "A heap cannot be negative.", "Куча не может быть отрицательной.")
}

// PlaceAt returns the start for the named values of unknowns and variables, and
// the values of all the unknowns. An unknown that is not named takes its least.
func PlaceAt(g *rules.Game, values []Bound) (p rules.Position, unknowns []int64, err error) {
	for _, u := range g.Setup.Unknowns {
		value := u.Lo
		if b, ok := FindBound(values, u.Name); ok {
			value = b.From
		}
		unknowns = append(unknowns, value)
	}
	p, err = g.Place(unknowns...)
	for slot, v := range g.Setup.Start {
		if b, ok := FindBound(values, v.Name); ok {
			p[slot] = b.From
		}
	}
	return p, unknowns, err
}

func HasNegativeHeap(g *rules.Game, p rules.Position) bool {
	for slot, value := range g.Values(p) {
		if value < g.Domain(slot).Lo {
			return true
		}
	}
	return false
}

// ParseStart reads a start as a person gives it: the value of the unknown
// ("31"), a whole position ("(7, 31)"), or names with values ("S=31", "a=5 b=9").
// It may lie outside the task's range, but the game must not be over there.
func ParseStart(w wording.Words, text string) (rules.Position, error) {
	g := w.Game
	var open []string
	for _, i := range solve.OpenUnknowns(g) {
		open = append(open, g.Setup.Unknowns[i].Name)
	}
	values, err := startValues(g, text, open)
	if err != nil {
		return rules.Position{}, err
	}
	for _, u := range g.Setup.Unknowns {
		needed := slices.Contains(g.Names, u.Name) || slices.ContainsFunc(g.Setup.Start, func(v rules.Variable) bool {
			_, given := FindBound(values, v.Name)
			return !given && v.Value.Uses(u.Name)
		})
		if _, given := FindBound(values, u.Name); needed && !given && u.Lo < u.Hi {
			return rules.Position{}, fault.New("bad-start", "The start also needs a value of %s, as in %[1]s=%d.",
				"Для начальной позиции нужно ещё значение %s, например %[1]s=%d.", u.Name, u.Lo)
		}
	}
	p, _, err := PlaceAt(g, values)
	if err != nil {
		return p, err
	} else if HasNegativeHeap(g, p) {
		return p, NegativeHeap()
	}
	ending, err := g.Ending(p)
	if err == nil && ending != rules.Open {
		err = fault.New("bad-start", "At %s the game is already over. Choose another start.",
			"В позиции %s игра уже окончена. Выберите другое начало.", w.Position(p))
	}
	return p, err
}

// StartText writes a start so that ParseStart reads it back.
func StartText(g *rules.Game, p rules.Position) string {
	var parts []string
	for slot, name := range g.Names {
		isUnknown := slices.Contains(g.Setup.UnknownNames(), name)
		if slot < len(g.Setup.Start) || isUnknown {
			parts = append(parts, fmt.Sprintf("%s=%d", name, p[slot]))
		}
	}
	return strings.Join(parts, ",")
}

// malformedStart says what to type for a start, with an example from the game.
func malformedStart(g *rules.Game, text string, open []string) *fault.Error {
	example, unknowns, _ := PlaceAt(g, nil) // any numbers will do for an example
	position := wording.Numbers(g.Values(example), " ")
	advice := locale.T("Type a whole number for each heap, such as %s.", "Введите по целому числу для каждой кучи, например %s.", position)
	if len(g.Setup.Start) == 1 {
		advice = locale.T("Type one whole number, such as %s.", "Введите одно целое число, например %s.", position)
	} else if len(open) == 1 {
		value := unknowns[slices.Index(g.Setup.UnknownNames(), open[0])]
		advice = locale.T("Type the value of %s, such as %d, or a number for each heap, such as %s.",
			"Введите значение %s, например %d, или по числу для каждой кучи, например %s.", open[0], value, position)
	}
	return fault.New("bad-start", "Cannot read the start “%s”. %s", "Не удаётся прочитать начальную позицию «%s». %s",
		fault.Quote(text), advice)
}

func startValues(g *rules.Game, text string, open []string) ([]Bound, error) {
	names := g.Names[:len(g.Setup.Start)]
	malformed := malformedStart(g, text, open)
	if strings.Contains(text, "=") {
		bounds, err := ParseBounds(g, text)
		hasRange := slices.ContainsFunc(bounds, func(b Bound) bool { return b.Size() > 1 })
		if hasRange || err != nil && fault.From(err).Code == "bad-window" {
			err = malformed
		}
		return bounds, err
	}
	numbers, ok := TypedNumbers(text)
	if len(numbers) == len(open) && (len(open) != len(names) || !strings.Contains(text, "(")) {
		names = open
	}
	if !ok || len(numbers) != len(names) {
		return nil, malformed
	}
	bounds := make([]Bound, len(names))
	for i, name := range names {
		bounds[i] = Bound{Name: name, From: numbers[i], To: numbers[i]}
	}
	return bounds, nil
}
