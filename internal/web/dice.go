package web

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/app/diceapp"
	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/param"
)

// The limits of the laboratory on a server.
const (
	maxDiceSteps  = 1_000_000_000 // in the search for periods
	maxDiceTested = 10_000_000
	maxDiceShown  = 1000 // numbers listed on a page
)

// A diceExperiment is one use of the laboratory.
type diceExperiment[R documented] struct {
	path, summary string
	declare       func(*diceapp.Request) param.List
	run           func(context.Context, diceapp.Request) (R, error)
	limit         int64 // on the steps of the whole request; 0 leaves the use case's own
}

// diceTabs holds the defaults of each experiment, by its path.
type diceTabs map[string]url.Values

func (s *Server) diceRoutes() {
	tabs := diceTabs{}
	diceExperiment[*diceapp.SequenceResult]{
		path:    "/dice",
		summary: "A random sequence that can be repeated",
		declare: (*diceapp.Request).DeclareSequence,
		run:     diceapp.Sequence,
	}.add(s, tabs)
	diceExperiment[*diceapp.TestResult]{
		path:    "/dice/test",
		summary: "Chi-squared tests of a sequence",
		declare: (*diceapp.Request).DeclareTest,
		run:     diceapp.Test,
		limit:   maxDiceTested,
	}.add(s, tabs)
	diceExperiment[*diceapp.PeriodResult]{
		path:    "/dice/period",
		summary: "The tail and period of both methods",
		declare: (*diceapp.Request).DeclarePeriod,
		run:     diceapp.Period,
		limit:   maxDiceSteps,
	}.add(s, tabs)
	diceExperiment[*diceapp.CompareResult]{
		path:    "/dice/compare",
		summary: "Tails and periods from every three-digit start",
		declare: (*diceapp.Request).DeclareCompare,
		run:     diceapp.Compare,
		limit:   maxDiceSteps,
	}.add(s, tabs)
	generators := operation{Path: "/dice/generators", Summary: "The generators and their formulas"}
	addUseCase(s, generators, noParams, func(r *request, _ struct{}) (*diceapp.GeneratorsResult, error) {
		return diceapp.Generators(r.lang), nil
	})
}

func (e diceExperiment[R]) add(s *Server, tabs diceTabs) {
	addUseCase(s, operation{Path: e.path, Summary: e.summary}, e.declare, e.answer)
	defaults := url.Values(e.declare(new(diceapp.Request)).Defaults())
	tabs[e.path] = defaults
	defaults.Set("start", "123")
	s.handle("GET "+e.path, func(r *request) error { return e.show(r, tabs) })
}

func (e diceExperiment[R]) answer(r *request, req diceapp.Request) (R, error) {
	req.Lang = r.lang
	req.Meter = r.meter
	req.Limit = e.limit
	if req.Limit == 0 && !r.isAPI() {
		req.Limit = maxDiceShown
	}
	return e.run(r.ctx, req)
}

// A diceLab is the page of an experiment.
type diceLab[R any] struct {
	calculation[R]
	Generators []diceapp.Generator
	Formula    string // the generator, if it is not one of those
	Dice       []die
}

func (e diceExperiment[R]) show(r *request, tabs diceTabs) error {
	// How much to draw suits only its own tab: ten numbers to list, but thousands
	// to test. So it is carried over only if the user has changed it.
	for _, amount := range []string{"count", "steps"} {
		if r.text(amount, "") == tabs[r.cameFromTab()].Get(amount) {
			r.form.Del(amount)
		}
	}
	// A formula of the user's own stands in a field beside the list of names.
	if r.text("formula", "") != "" {
		r.form.Set("generator", r.text("formula", ""))
	}
	r.form.Del("formula")

	lab := diceLab[R]{
		calculation: calculate(r, tabs[e.path], fromQuery(e.declare, e.answer)),
		Generators:  diceapp.Generators(r.lang).Generators,
	}
	if !slices.Contains(dice.GeneratorNames(), strings.ToLower(r.text("generator", ""))) {
		lab.Formula = r.text("generator", "")
	}
	sequence, _ := any(lab.Result).(*diceapp.SequenceResult)
	if sequence != nil && sequence.Below == 6 {
		for _, p := range sequence.Integers {
			lab.Dice = append(lab.Dice, die{Face: p + 1})
		}
	}
	return r.render(pigPage("dice", r.lang.T("The dice laboratory", "Лаборатория случайных чисел"), lab.status, lab))
}
