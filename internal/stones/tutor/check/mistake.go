package check

import (
	"cmp"
	"slices"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A mistake is found by solving the task again as a student might misread it, and
// comparing answers. A match can be chance, so causes are ranked twice. Misreadings
// are listed with the rules peculiar to the task first, since those are what students
// trip on. Then the student's other answers weigh in: whoever misreads the game
// misreads it in every question.

// A Mistake is a way to misread a task, and the wrong answer that it leads to.
type Mistake struct {
	Code     Code
	Answer   []int64     // empty if nothing would fit
	Feedback locale.Text // what to do otherwise; it does not give the right answer away
	Faint    bool        // it is a rare slip that no other answer bears out

	misread *Key // nil if the task was read rightly, as for Order
	support int  // see Key.support
}

// A misreading is the task as a student might take it.
type misreading struct {
	code     Code
	change   func(*rules.Task, *rules.Question) // is given copies
	ofGame   bool                               // the rules are misread, not only the question
	feedback func(wording.Words) string

	tried bool
	key   *Key // once tried; nil if the misread task is senseless or too large
}

// An Answered is a question with what the student wrote for it.
type Answered struct {
	Key   *Key
	Given []int64
}

// A misreading may make a game endless, so each gets only a little work.
const (
	maxMisreadings     = 40
	misreadingSteps    = 6_000_000
	allMisreadingSteps = 5 * misreadingSteps
	misreadingBytes    = 96 << 20
)

// Predict returns the wrong answers that the usual misreadings give, the
// likeliest first. Several codes may have one answer. A misreading that takes too
// long to solve is left out.
func (k *Key) Predict() []Mistake {
	var wrong []Mistake
	if k.Question.AsksWhoWins() {
		return nil
	}
	if backwards := k.backwards(); !k.Accepts(backwards) && k.listsValues() {
		wrong = append(wrong, k.orderMistake(backwards))
	}
	for _, m := range k.usualMisreadings() {
		misread := k.try(m)
		if misread == nil || len(misread.Answer.Form) == 0 || k.Accepts(misread.Answer.Form) {
			continue
		}
		isKnown := slices.ContainsFunc(wrong, func(old Mistake) bool {
			return old.Code == m.code && slices.Equal(old.Answer, misread.Answer.Form)
		})
		if !isKnown {
			wrong = append(wrong, k.mistakeOf(m, misread.Answer.Form))
		}
	}
	return wrong
}

// Diagnose returns the mistakes that lead to an answer, one for each code and
// the likeliest first. A right answer has none, and so may a wrong one. Who wins
// is one guess in two, so nothing is made of a wrong one.
func (k *Key) Diagnose(given []int64) []Mistake {
	if k.Accepts(given) || k.Question.AsksWhoWins() {
		return nil
	}
	if k.acceptsReordered(given) {
		return []Mistake{k.orderMistake(given)}
	}
	found := k.matching(k.usualMisreadings(), given)
	isBorneOut := slices.ContainsFunc(found, func(m Mistake) bool { return m.support > 0 })
	if !isBorneOut {
		found = append(found, k.rareMistakes(given, found)...)
	}
	found = k.ranked(found)
	isInOrder := slices.ContainsFunc(found, func(m Mistake) bool {
		return m.misread == nil || m.misread.Accepts(given)
	})
	if found != nil && !isInOrder {
		found = append(found, k.orderMistake(given))
	}
	return found
}

// matching returns a mistake for each misreading that gives an answer, in some order.
func (k *Key) matching(misreadings []*misreading, given []int64) []Mistake {
	var found []Mistake
	for _, m := range misreadings {
		misread := k.try(m)
		if misread == nil || !misread.Accepts(given) && !misread.acceptsReordered(given) {
			continue
		}
		mistake := k.mistakeOf(m, given)
		mistake.support = k.support(m)
		found = append(found, mistake)
	}
	return found
}

// rareMistakes returns the rare slips that are worth naming beside the usual
// mistakes that were found. There are many, so one often matches by chance: it
// needs another answer to bear it out, or else no rival and nothing against it.
func (k *Key) rareMistakes(given []int64, usual []Mistake) []Mistake {
	const maxFaint = 2
	hasRival := slices.ContainsFunc(usual, func(m Mistake) bool { return m.support == 0 })
	saysLittle := len(given) == 0 || digits(given) == digits(k.Answer.Form)
	if saysLittle || hasRival && !k.othersAreWrong() {
		return nil
	}
	var borneOut, faint []Mistake
	for _, m := range k.matching(k.rareMisreadings(), given) {
		m.Faint = m.support == 0
		if m.support > 0 {
			borneOut = append(borneOut, m)
		} else if m.Faint && !hasRival && len(faint) < maxFaint {
			faint = append(faint, m)
		}
	}
	if borneOut == nil && k.othersAreWrong() {
		borneOut = k.matching(k.otherNumbers(), given)
		borneOut = slices.DeleteFunc(borneOut, func(m Mistake) bool { return m.support <= 0 })
	}
	if borneOut != nil {
		return borneOut
	}
	if outside, found := k.outsideMistake(given); found && !hasRival {
		return []Mistake{outside}
	}
	return faint
}

func (k *Key) othersAreWrong() bool {
	return slices.ContainsFunc(k.Others, func(other Answered) bool { return !other.Key.Accepts(other.Given) })
}

// support returns how many of the student's other wrong answers a misreading
// explains, less how many right ones it would have spoiled.
func (k *Key) support(m *misreading) int {
	if !m.ofGame {
		return 0
	}
	support := 0
	for _, other := range k.Others {
		misread := other.Key.try(&misreading{change: m.change, ofGame: true})
		if misread == nil || other.Key.Question.AsksWhoWins() {
			continue
		}
		isRight := other.Key.Accepts(other.Given)
		follows := misread.Accepts(other.Given)
		if follows && !isRight {
			support++
		} else if isRight && !follows {
			support--
		}
	}
	return support
}

// ranked puts the likeliest mistakes first, and keeps one for each code.
func (k *Key) ranked(found []Mistake) []Mistake {
	// Where any values will do, the fewer a misreading lets in, the less likely is a match by chance.
	looseness := func(m Mistake) int64 {
		if k.Question.Pick != rules.Any || m.misread == nil {
			return 0
		}
		return m.misread.Answer.Count
	}
	slices.SortStableFunc(found, func(a, b Mistake) int {
		return cmp.Or(cmp.Compare(b.support, a.support), cmp.Compare(looseness(a), looseness(b)))
	})
	var kept []Mistake
	for _, m := range found {
		if !slices.ContainsFunc(kept, func(old Mistake) bool { return old.Code == m.Code }) {
			kept = append(kept, m)
		}
	}
	return kept
}

func (k *Key) mistakeOf(m *misreading, answer []int64) Mistake {
	return Mistake{Code: m.code, Answer: answer, Feedback: k.both(m.feedback), misread: m.key}
}

func (k *Key) usualMisreadings() []*misreading {
	if k.usual == nil {
		k.usual = slices.Concat(k.misreadQuestion(), k.misreadRules(), k.misreadReplies())
	}
	return k.usual
}

// try returns the key of a misread task, or nil if it has none.
func (k *Key) try(m *misreading) *Key {
	if m.tried {
		return m.key
	}
	task, question := copyOf(k.game.Task), *k.Question
	m.change(task, &question)
	game := k.game
	if m.ofGame {
		task.Questions = []rules.Question{question}
		task.Check(nil)
		if len(task.Refusals) > 0 || task.Questions[0].Refusal != nil {
			m.tried = true
			return nil
		}
		game = task.Game(&question)
	}
	solver := k.smallSolver(game)
	if m.code == WrongEnd {
		solver = k.solver // it needs no position that the answer did not
	}
	misread, err := quickKey(solver, &question)
	if err == nil {
		misread.solver = k.smallSolver(game) // so that the tables are not kept
		m.key = misread
	}
	m.tried = k.solver.Meter().Stopped() == nil
	return m.key
}

// smallSolver returns a solver for a side search. Those of a key share one
// allowance, so that a hard game's many misreadings do not keep the user waiting.
func (k *Key) smallSolver(game *rules.Game) *solve.Solver {
	if k.spare == nil {
		limits := meter.Limits{Steps: allMisreadingSteps, Search: misreadingSteps, Memory: misreadingBytes}
		k.spare = k.solver.Meter().Part(limits)
	}
	return solve.New(k.spare, game)
}

// copyOf returns a task whose rules can be changed without touching the original's.
func copyOf(original *rules.Task) *rules.Task {
	task := *original
	task.Start = slices.Clone(task.Start)
	task.Unknowns = slices.Clone(task.Unknowns)
	task.Moves = slices.Clone(task.Moves)
	task.NoRepeat = slices.Clone(task.NoRepeat)
	task.Keep = slices.Clone(task.Keep)
	task.End = slices.Clone(task.End)
	task.Lose = slices.Clone(task.Lose)
	return &task
}

// both words something in both languages.
func (k *Key) both(say func(wording.Words) string) locale.Text {
	return locale.Text{
		En: say(wording.Words{Lang: locale.EN, Game: k.game}),
		Ru: say(wording.Words{Lang: locale.RU, Game: k.game}),
	}
}
