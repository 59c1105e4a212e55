package classroom

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// A Variant is a task with its answers, as they go on the exam form.
type Variant struct {
	Task    *rules.Task
	Answers [][]int64
}

// ErrExhausted says that a model gives no more proper variants.
var ErrExhausted = errors.New("no more variants")

// A stage of the search ends after so many draws in a row give nothing new. The
// search starts close to the model, with no answer used twice, and yields ground
// only as it must. Since no stage depends on how many variants are wanted, more
// variants from a seed begin with the same ones.
type stage struct {
	reach    reach
	apart    int // how many of the latest variants may share no answer with a new one
	patience int
}

const everyVariant = 1 << 30

// Users keep seeds, so a new stage may only go last, where the search used to give up.
var stages = [...]stage{
	{reach{goal: 3, step: 2}, everyVariant, 100},
	{reach{goal: 4, step: 2, factors: true}, everyVariant, 100},
	{reach{goal: 4, step: 2, factors: true}, 3, 25},
	{reach{goal: 6, step: 4, factors: true}, 1, 25},
	{reach{goal: 10, step: 4, factors: true}, 1, 100},
	{reach{goal: 10, step: 4, factors: true}, 0, 2000},
	{reach{goal: 10, step: 2, factors: true, heapsFollow: true}, 1, 300},
	{reach{goal: 30, step: 4, factors: true, heapsFollow: true}, 0, 1000},
}

// A Generator makes the variants of a model, one after another. It draws new numbers
// for the model, solves the result, and keeps it only if its answers are proper and new.
// So a variant is right because it was solved, not because of how it was drawn.
type Generator struct {
	model  *rules.Task
	edges  []edge
	wanted []profile // of each question
	random *dice.Stream
	meter  *meter.Meter

	stage    int
	spent    map[string]bool // the rules that have been used or found improper
	answered map[string]bool // the answers of the variants, all together
	made     [][][]int64     // the answers of each variant so far
}

// NewGenerator solves a model that has questions and no refusals.
func NewGenerator(m *meter.Meter, model *rules.Task, seed string) (*Generator, error) {
	g := &Generator{
		model:    model,
		edges:    edgesOf(model),
		random:   dice.New(seed).Sub("variants"),
		meter:    m,
		spent:    map[string]bool{},
		answered: map[string]bool{},
	}
	for i := range model.Questions {
		q := &model.Questions[i]
		solver := solve.New(m, model.Game(q))
		answer, err := solver.Answer(q)
		if err != nil {
			return nil, err
		}
		g.wanted = append(g.wanted, profileOf(solver, q, answer))
	}
	return g, nil
}

// Next returns another variant, or ErrExhausted. Each of its questions has the
// answer that its wording promises, under every accepted reading, and no earlier
// variant has the same answers.
func (g *Generator) Next() (Variant, error) {
	for g.stage < len(stages) {
		for range stages[g.stage].patience {
			if err := g.meter.Stopped(); err != nil {
				return Variant{}, err
			}
			task := vary(g.model, g.random, stages[g.stage].reach)
			if task == nil {
				continue
			}
			answers, err := g.try(task)
			if err != nil {
				return Variant{}, err
			}
			if answers != nil {
				g.made = append(g.made, answers)
				return Variant{task, answers}, nil
			}
		}
		g.stage++
	}
	return Variant{}, ErrExhausted
}

// try finishes a drawn task, and returns its answers if it makes a new variant.
func (g *Generator) try(task *rules.Task) ([][]int64, error) {
	text := task.String()
	if g.spent[text] {
		return nil, nil
	}
	for _, edge := range g.edges {
		edge.fit(task)
	}
	var (
		answers [][]int64
		solver  *solve.Solver
	)
	g.spent[text] = true
	for i := range task.Questions {
		q := &task.Questions[i]
		setup := task.SetupOf(q)
		if slices.ContainsFunc(setup.Unknowns, func(u rules.Unknown) bool { return u.Lo > u.Hi }) {
			return nil, nil
		}
		if solver == nil || !reflect.DeepEqual(solver.Game().Setup, setup) {
			solver = solve.New(g.meter, task.Game(q))
		}
		answer, err := g.wanted[i].check(solver, q)
		if answer == nil {
			return nil, err
		}
		if g.repeats(i, answer) {
			delete(g.spent, text) // it may serve later
			return nil, nil
		}
		answers = append(answers, answer)
	}
	key := fmt.Sprint(answers)
	if g.answered[key] {
		return nil, nil
	}
	g.answered[key] = true
	return answers, nil
}

// repeats reports whether a recent variant gives a question this answer. Counts
// are exempt, since they are often the same in every variant.
func (g *Generator) repeats(question int, answer []int64) bool {
	recent := g.made[max(0, len(g.made)-stages[g.stage].apart):]
	return g.model.Questions[question].Pick != rules.Count &&
		slices.ContainsFunc(recent, func(earlier [][]int64) bool { return slices.Equal(earlier[question], answer) })
}
