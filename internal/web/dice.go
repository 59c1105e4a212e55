package web

import (
	"context"
	"net/url"
	"strconv"

	"github.com/strateg/strateg/internal/app/diceapp"
	"github.com/strateg/strateg/internal/dice"
)

// The limits of the laboratory on a server.
const (
	mostDiceSteps  = 1_000_000_000 // in the search for periods
	mostDiceTested = 10_000_000
	mostDiceShown  = 1000    // numbers listed on a page
	quickDiceWork  = 100_000 // numbers drawn, or steps
)

// A diceExperiment is one use of the laboratory, with the defaults of its command.
type diceExperiment[R documented] struct {
	path, summary string
	defaults      diceapp.Request
	allStarts     bool
	run           func(context.Context, diceapp.Request) (R, error)
}

func (s *Server) diceRoutes() {
	diceExperiment[*diceapp.SequenceResult]{path: "/dice", summary: "A random sequence that can be repeated",
		defaults: diceapp.Request{Below: 6, Count: 10}, run: diceapp.Sequence}.add(s)
	diceExperiment[*diceapp.TestResult]{path: "/dice/test", summary: "Chi-squared tests of a sequence",
		defaults: diceapp.Request{Below: 6, Count: 60_000, Limit: mostDiceTested}, run: diceapp.Test}.add(s)
	diceExperiment[*diceapp.PeriodResult]{path: "/dice/period", summary: "The tail and period of both methods",
		defaults: diceapp.Request{Below: 100, Steps: 1_000_000_000, Limit: mostDiceSteps}, run: diceapp.Period}.add(s)
	diceExperiment[*diceapp.CompareResult]{path: "/dice/compare", summary: "Tails and periods from every three-digit start", allStarts: true,
		defaults: diceapp.Request{Below: 100, Steps: 100_000, Limit: mostDiceSteps}, run: diceapp.Compare}.add(s)
	addOperation(s, operation{Path: "/dice/generators", Summary: "The generators and their formulas"},
		func(r *request) (*diceapp.GeneratorsResult, error) { return diceapp.Generators(r.lang), nil })
}

func (e diceExperiment[R]) add(s *Server) {
	o := operation{Path: e.path, Summary: e.summary}
	if !e.allStarts {
		o.Parameters = append(o.Parameters, parameter{Name: "start", Type: "string", Description: "A number from 000 to 999, or three cards such as QS 10H AD.", Required: true})
	}
	o.Parameters = append(o.Parameters, parameter{Name: "generator", Type: "string", Description: "A name from /dice/generators; ale by default."})
	defaults := url.Values{"start": {"123"}, "generator": {dice.Default}}
	number := func(name, words string, value int) {
		o.Parameters = append(o.Parameters, parameter{Name: name, Type: "integer", Description: words + "; " + strconv.Itoa(value) + " by default."})
		defaults.Set(name, strconv.Itoa(value))
	}
	number("below", "Make integers below this", e.defaults.Below)
	if e.defaults.Count > 0 {
		number("count", "How many numbers to draw", e.defaults.Count)
		number("method", "The method, 1 or 2", int(dice.KeepReal))
	} else {
		number("steps", "How long to look for a repeat in one sequence", int(e.defaults.Steps))
	}
	addOperation(s, o, e.answer)
	s.handle("GET "+e.path, func(r *request) error { return e.show(r, defaults) })
}

func (e diceExperiment[R]) answer(r *request) (none R, err error) {
	req := e.defaults
	req.Generator, req.Start, req.Lang = r.text("generator", ""), r.text("start", ""), r.lang
	method, steps := int(dice.KeepReal), int(req.Steps)
	if err := r.numbers(numberField{"below", &req.Below}, numberField{"count", &req.Count}, numberField{"method", &method}, numberField{"steps", &steps}); err != nil {
		return none, err
	}
	req.Method, req.Steps = dice.Method(method), int64(steps)
	if req.Limit == 0 && !r.isAPI() {
		req.Limit = mostDiceShown
	}
	if err := r.heavyIf(e.allStarts || max(req.Count, steps) >= quickDiceWork); err != nil {
		return none, err
	}
	return e.run(r.ctx, req)
}

func (e diceExperiment[R]) show(r *request, defaults url.Values) error {
	lab := struct {
		calculation[R]
		Generators []diceapp.Generator
		Dice       []die
	}{calculation: calculate(r, defaults, e.answer), Generators: diceapp.Generators(r.lang).Generators}
	if sequence, ok := any(lab.Result).(*diceapp.SequenceResult); ok && sequence != nil && sequence.Below == 6 {
		for _, p := range sequence.Integers {
			lab.Dice = append(lab.Dice, die{Face: p + 1})
		}
	}
	return r.render(pigPage("dice", r.lang.T("The dice laboratory", "Лаборатория случайных чисел"), lab.status, lab))
}
