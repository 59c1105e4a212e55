package diceapp

import (
	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/param"
)

// DeclareSequence declares the parameters of Sequence.
func (req *Request) DeclareSequence() param.List {
	return param.List{req.start(), req.generator(), req.below(6), req.count(10), req.method()}
}

// DeclareTest declares the parameters of Test.
func (req *Request) DeclareTest() param.List {
	return param.List{req.start(), req.generator(), req.below(6), req.count(60_000), req.method()}
}

// DeclarePeriod declares the parameters of Period.
func (req *Request) DeclarePeriod() param.List {
	return param.List{req.start(), req.generator(), req.below(100), req.steps(1_000_000_000)}
}

// DeclareCompare declares the parameters of Compare.
func (req *Request) DeclareCompare() param.List {
	return param.List{req.generator(), req.below(100), req.steps(100_000)}
}

func (req *Request) start() *param.Param {
	help := locale.T("a number from 000 to 999, or three cards such as QS 10H AD", "число от 000 до 999 или три карты, например QS 10H AD")
	return param.Text(&req.Start, "start", "", help).Required().NoFlag()
}

func (req *Request) generator() *param.Param {
	help := locale.T("the `GENERATOR`: a name from dice generators, or a formula such as \"(21*X + 7) % 1000\"",
		"генератор `GENERATOR`: название из dice generators или формула, например \"(21*X + 7) % 1000\"")
	return param.Text(&req.Generator, "generator", dice.Default, help).Suggest(dice.GeneratorNames()...)
}

func (req *Request) below(initial int) *param.Param {
	return param.Int(&req.Below, "below", initial, locale.T("make integers below `N`", "получать целые числа меньше `N`"))
}

func (req *Request) count(initial int) *param.Param {
	return param.Int(&req.Count, "count", initial, locale.T("draw `N` numbers", "получить `N` чисел"))
}

func (req *Request) method() *param.Param {
	return param.Int(&req.Method, "method", dice.KeepReal, locale.T("the method: `1|2`", "способ: `1|2`"))
}

func (req *Request) steps(initial int64) *param.Param {
	help := locale.T("look for a repeat for at most `N` steps", "искать повтор не дольше `N` шагов")
	return param.Int(&req.Steps, "steps", initial, help)
}
