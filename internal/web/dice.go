package web

import (
	"context"
	"net/url"

	"github.com/strateg/strateg/internal/app/diceapp"
	"github.com/strateg/strateg/internal/param"
)

// The limits of the laboratory on a server.
const (
	mostDiceSteps  = 1_000_000_000 // in the search for periods
	mostDiceTested = 10_000_000
	mostDiceShown  = 1000    // numbers listed on a page
	quickDiceWork  = 100_000 // numbers drawn, or steps
)

// A diceExperiment is one use of the laboratory.
type diceExperiment[R documented] struct {
	path, summary string
	declare       func(*diceapp.Request) param.List
	run           func(context.Context, diceapp.Request) (R, error)
	limit         int64 // on the steps of the whole request; 0 leaves the use case's own
	allStarts     bool
}

func (s *Server) diceRoutes() {
	diceExperiment[*diceapp.SequenceResult]{
		path:    "/dice",
		summary: "A random sequence that can be repeated",
		declare: (*diceapp.Request).DeclareSequence,
		run:     diceapp.Sequence,
	}.add(s)
	diceExperiment[*diceapp.TestResult]{
		path:    "/dice/test",
		summary: "Chi-squared tests of a sequence",
		declare: (*diceapp.Request).DeclareTest,
		run:     diceapp.Test,
		limit:   mostDiceTested,
	}.add(s)
	diceExperiment[*diceapp.PeriodResult]{
		path:    "/dice/period",
		summary: "The tail and period of both methods",
		declare: (*diceapp.Request).DeclarePeriod,
		run:     diceapp.Period,
		limit:   mostDiceSteps,
	}.add(s)
	diceExperiment[*diceapp.CompareResult]{
		path:      "/dice/compare",
		summary:   "Tails and periods from every three-digit start",
		declare:   (*diceapp.Request).DeclareCompare,
		run:       diceapp.Compare,
		limit:     mostDiceSteps,
		allStarts: true,
	}.add(s)
	generators := operation{Path: "/dice/generators", Summary: "The generators and their formulas"}
	addUseCase(s, generators, noParams, func(r *request, _ struct{}) (*diceapp.GeneratorsResult, error) {
		return diceapp.Generators(r.lang), nil
	})
}

func (e diceExperiment[R]) add(s *Server) {
	addUseCase(s, operation{Path: e.path, Summary: e.summary}, e.declare, e.answer)
	defaults := url.Values(e.declare(new(diceapp.Request)).Defaults())
	defaults.Set("start", "123")
	s.handle("GET "+e.path, func(r *request) error { return e.show(r, defaults) })
}

func (e diceExperiment[R]) answer(r *request, req diceapp.Request) (none R, err error) {
	req.Lang = r.lang
	req.Limit = e.limit
	if req.Limit == 0 && !r.isAPI() {
		req.Limit = mostDiceShown
	}
	if err := r.heavyIf(e.allStarts || max(int64(req.Count), req.Steps) >= quickDiceWork); err != nil {
		return none, err
	}
	return e.run(r.ctx, req)
}

func (e diceExperiment[R]) show(r *request, defaults url.Values) error {
	lab := struct {
		calculation[R]
		Generators []diceapp.Generator
		Dice       []die
	}{calculation: calculate(r, defaults, fromQuery(e.declare, e.answer)), Generators: diceapp.Generators(r.lang).Generators}
	if sequence, ok := any(lab.Result).(*diceapp.SequenceResult); ok && sequence != nil && sequence.Below == 6 {
		for _, p := range sequence.Integers {
			lab.Dice = append(lab.Dice, die{Face: p + 1})
		}
	}
	return r.render(pigPage("dice", r.lang.T("The dice laboratory", "Лаборатория случайных чисел"), lab.status, lab))
}
