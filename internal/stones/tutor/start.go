package tutor

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// Numbers that people type stay well within 64 bits, so that windows around them do.
const largestTyped = 1e18

// typedNumbers reads numbers as people type a position: "7 13", "7,13", "(7; 13)".
func typedNumbers(text string) (values []int64, ok bool) {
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

func negativeHeap() *fault.Error {
	return fault.New("bad-start", "A heap cannot be negative.", "Куча не может быть отрицательной.")
}

// placeAt returns the start for the named values of unknowns and variables, and
// the values of all the unknowns. An unknown that is not named takes its least.
func placeAt(g *rules.Game, values []Bound) (p rules.Position, unknowns []int64, err error) {
	for _, u := range g.Setup.Unknowns {
		value := u.Lo
		if b, ok := findBound(values, u.Name); ok {
			value = b.From
		}
		unknowns = append(unknowns, value)
	}
	p, err = g.Place(unknowns...)
	for slot, v := range g.Setup.Start {
		if b, ok := findBound(values, v.Name); ok {
			p[slot] = b.From
		}
	}
	return p, unknowns, err
}

func hasNegativeHeap(g *rules.Game, p rules.Position) bool {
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
func (w Words) ParseStart(text string) (rules.Position, error) {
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
			_, given := findBound(values, v.Name)
			return !given && v.Value.Uses(u.Name)
		})
		if _, given := findBound(values, u.Name); needed && !given && u.Lo < u.Hi {
			return rules.Position{}, fault.New("bad-start", "The start also needs a value of %s, as in %[1]s=%d.",
				"Для начальной позиции нужно ещё значение %s, например %[1]s=%d.", u.Name, u.Lo)
		}
	}
	p, _, err := placeAt(g, values)
	if err != nil {
		return p, err
	} else if hasNegativeHeap(g, p) {
		return p, negativeHeap()
	}
	ending, err := g.Ending(p)
	if err == nil && ending != rules.Open {
		err = fault.New("bad-start", "At %s the game is already over. Choose another start.",
			"В позиции %s игра уже окончена. Выберите другое начало.", w.Position(p))
	}
	return p, err
}

func startValues(g *rules.Game, text string, open []string) ([]Bound, error) {
	names := g.Names[:len(g.Setup.Start)]
	wanted := "(" + strings.Join(names, ", ") + ")"
	if open != nil {
		wanted = strings.Join(open, ", ") + "; " + wanted
	}
	malformed := fault.New("bad-start", "Cannot read the start “%s”. Give whole numbers for one of these: %s.",
		"Не удаётся прочитать начальную позицию «%s». Задайте целыми числами одно из: %s.", fault.Quote(text), wanted)
	if strings.Contains(text, "=") {
		bounds, err := ParseBounds(g, text)
		if err != nil && fault.From(err).Code == "bad-window" || slices.ContainsFunc(bounds, func(b Bound) bool { return b.size() > 1 }) {
			err = malformed
		}
		return bounds, err
	}
	numbers, ok := typedNumbers(text)
	if len(numbers) == len(open) && (len(open) != len(names) || !strings.Contains(text, "(")) {
		names = open
	}
	if !ok || len(numbers) != len(names) {
		return nil, malformed
	}
	bounds := make([]Bound, len(names))
	for i, name := range names {
		bounds[i] = Bound{name, numbers[i], numbers[i]}
	}
	return bounds, nil
}

// startName returns a position, with any unknown that the moves or endings use.
func (w Words) startName(p rules.Position) string {
	name := w.Position(p)
	for _, u := range w.Game.Setup.Unknowns {
		if slot := slices.Index(w.Game.Names, u.Name); slot >= 0 {
			name += w.T(" with %s = %d", " при %s = %d", u.Name, p[slot])
		}
	}
	return name
}
