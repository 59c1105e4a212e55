package dice

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

// The limits of a formula.
const (
	MaxFormula = 200 // characters
	MaxModulus = 1 << 32
)

// ParseFormula reads a generator's formula, such as "(21*X + 7) % 1000". It is a
// Python expression in X whose last number is the modulus. The generator is not
// safe for concurrent use.
func ParseFormula(text string) (Generator, error) {
	if utf8.RuneCountInString(text) > MaxFormula {
		return Generator{}, fault.Limit("bad-generator", "A generator's formula has at most %d characters.",
			"В формуле генератора может быть не больше %d знаков.", MaxFormula)
	}
	e, err := expr.Parse(plainFormula(text), "X")
	if err != nil {
		return Generator{}, err
	}
	modulus, err := modulusOf(e)
	if err != nil {
		return Generator{}, err
	}
	name := e.String()
	if utf8.RuneCountInString(name) > MaxFormula { // and so could not be read back from a record
		name = strings.TrimSpace(text)
	}

	evaluate := e.Compile([]string{"X"})
	argument := make([]int64, 1)
	next := func(x uint64) (uint64, error) {
		argument[0] = int64(x)
		value, err := evaluate(argument)
		if err != nil {
			cause := expr.Explain(err)
			return 0, fault.New(cause.Code, "The formula “%s” fails at X = %d. %s",
				"Формула «%s» не вычисляется при X = %d. %s", name, x, cause.Text)
		}
		return uint64(value), nil
	}
	return Generator{
		Name:    name,
		Formula: name,
		About:   locale.T("your own, with x = X / %d", "ваш собственный, в нём x = X / %d", modulus),
		Modulus: uint64(modulus),
		Next:    next,
		linear:  e.Op == expr.Mod && isLinear(e.Args[0]),
		cost:    int64(len(name)),
	}, nil
}

// plainFormula takes x and the Russian letter for X, and blanks out an opening
// "X :=". Every other character keeps its column.
func plainFormula(text string) string {
	text = regexp.MustCompile(`\bx\b|[хХ]`).ReplaceAllString(text, "X")
	opening := regexp.MustCompile(`^\s*X\s*:?=`).FindString(text)
	return strings.Repeat(" ", len(opening)) + text[len(opening):]
}

// modulusOf returns the last number of a formula, having checked that every value is below it.
func modulusOf(e *expr.Expr) (int64, error) {
	if !e.Uses("X") {
		return 0, fault.New("bad-generator", "“%s” has no X. A formula gets the next number from the last, as in \"(21*X + 7) %% 1000\".",
			"В «%s» нет X. Формула получает следующее число из предыдущего, например \"(21*X + 7) %% 1000\".", e.String())
	}
	var modulus int64
	hasModulus := e.Op == expr.Mod || e.Op == expr.Div
	if hasModulus {
		modulus, hasModulus = e.Args[1].Constant()
	}
	if hasModulus && (modulus < 2 || modulus > MaxModulus) {
		return 0, fault.New("bad-generator", "The last number of the formula is its modulus, from 2 to 2**32, and cannot be %d.",
			"Последнее число формулы — её модуль, от 2 до 2**32; он не может быть равен %d.", modulus).LimitIf(modulus > MaxModulus)
	}
	if hasModulus && e.Op == expr.Div { // as in the middle of a square
		values := e.CompileBounds([]string{"X"})([]expr.Range{expr.Between(0, modulus-1)})
		hasModulus = values.Lo >= 0 && values.Hi < modulus
	}
	if !hasModulus {
		return 0, fault.New("bad-generator", "“%s” does not end by taking the remainder of all the rest. Put the rest in brackets and the modulus last, as in \"(21*X + 7) %% 1000\".",
			"«%s» не заканчивается остатком от деления всего выражения. Возьмите выражение в скобки, а модуль поставьте последним, например \"(21*X + 7) %% 1000\".", e.String())
	}
	return modulus, nil
}

// isLinear reports whether an expression has the form a·X + c.
func isLinear(e *expr.Expr) bool {
	if e.Op == expr.Name || !e.Uses("X") {
		return true
	}
	switch e.Op {
	case expr.Add, expr.Sub:
		return isLinear(e.Args[0]) && isLinear(e.Args[1])
	case expr.Mul:
		square := e.Args[0].Uses("X") && e.Args[1].Uses("X")
		return !square && isLinear(e.Args[0]) && isLinear(e.Args[1])
	}
	return false
}
