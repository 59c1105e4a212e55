package expr

import (
	"strconv"
	"strings"
)

// A Level says how tightly an expression binds. Each is read by the Parser
// method of the same name.
type Level int

// The levels, loosest first.
const (
	Whole Level = iota
	Disjunction
	conjunction
	negation
	Comparison
	Sum
	Product
	Factor
	power
	atom
)

// spelling gives each operation its sign, and says how tightly it binds.
var spelling = [...]struct {
	sign  string
	level Level
}{
	Number: {"", atom}, Name: {"", atom}, Neg: {"-", Factor},
	Add: {"+", Sum}, Sub: {"-", Sum}, Mul: {"*", Product}, Div: {"//", Product}, Mod: {"%", Product}, Pow: {"**", power},
	Less: {"<", Comparison}, LessEq: {"<=", Comparison}, Greater: {">", Comparison}, GreaterEq: {">=", Comparison},
	Equal: {"==", Comparison}, NotEqual: {"!=", Comparison},
	Not: {"not", negation}, And: {"and", conjunction}, Or: {"or", Disjunction}, If: {"if", Whole},
	Abs: {"abs", atom}, Min: {"min", atom}, Max: {"max", atom}, Prime: {"prime", atom},
}

// String returns e as Python, with no needless parentheses.
func (e *Expr) String() string { return e.At(Whole) }

// At returns e as Python, in parentheses if it binds more loosely than level.
func (e *Expr) At(level Level) string {
	sign, own := spelling[e.Op].sign, spelling[e.Op].level
	var text string
	switch {
	case e.Op == Number:
		text = strconv.FormatInt(e.Value, 10)
		if e.Value < 0 {
			own = Factor
		}
	case e.Op == Name:
		text = e.Name
	case e.Op == Neg:
		text = "-" + e.Args[0].At(Factor)
	case e.Op == Not:
		text = "not " + e.Args[0].At(negation)
	case e.Op == If:
		text = e.Args[0].At(Disjunction) + " if " + e.Args[1].At(Disjunction) + " else " + e.Args[2].At(Whole)
	case e.Op == Pow:
		text = e.Args[0].At(atom) + " ** " + e.Args[1].At(Factor)
	case own == atom:
		args := make([]string, len(e.Args))
		for i, arg := range e.Args {
			args[i] = arg.String()
		}
		text = sign + "(" + strings.Join(args, ", ") + ")"
	case own == Comparison:
		text = e.Args[0].At(Sum) + " " + sign + " " + e.Args[1].At(Sum)
	default:
		text = e.Args[0].At(own) + " " + sign + " " + e.Args[1].At(own+1)
	}
	if own < level {
		return "(" + text + ")"
	}
	return text
}
