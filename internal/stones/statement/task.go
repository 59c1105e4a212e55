package statement

import (
	"slices"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
)

// A reader gives the clauses of one task their meaning. Where it cannot, it records
// a refusal and goes on with something harmless, so that the user gets all the
// rules that are understood.
type reader struct {
	source   *fault.Source
	task     *rules.Task
	warnings []*fault.Error
	refusals []*fault.Error // of the task, or of the question being read

	cast    []person
	heaps   []string // the names of the variables
	counted bool     // the words tell how many heaps there are
	colours []string // of the stones, if each colour counts as a heap
	board   bool     // the variables are the coordinates of a token
	only    string   // the one heap that may be changed, if that is said
	moves   []move
	end     *ending
	start   opening
}

const (
	mostClauses  = 600 // in one task
	mostRefusals = 20
)

func readTask(items []item, source *fault.Source) Task {
	r := reader{source: source, task: new(rules.Task)}
	span := items[0].span().Join(items[len(items)-1].span())
	if len(items) > mostClauses {
		r.refuse(items[mostClauses].sentence, tooLong(mostClauses))
		items = items[:mostClauses]
	}
	game, questions := divide(items)
	r.refuseUnknown(game, questions)
	r.readHeaps(items)
	r.readThings(items)
	r.readCast(items)
	r.readMoves(game)
	r.readEnding(game)
	r.readStart(game, len(questions) > 0)
	r.readExamples(items)
	r.task.Counting = r.counting(game)
	r.noteSlips(items)
	for _, it := range clauses(items, "essay") {
		r.warn(it.span(), explanationAsked())
	}
	for _, it := range clauses(items, "players") {
		if story := it.Part("story"); story != nil && countStrange(story.Tokens) > 0 {
			r.warn(story.Span(), storySkipped())
		}
	}
	r.task.Refusals = r.refusals
	for _, q := range questions {
		r.task.Questions = append(r.task.Questions, r.readQuestion(q))
	}
	r.task.Check(source)
	if len(r.task.Refusals) > 0 {
		r.warnings = nil // they may only echo what is missing
	}
	slices.SortStableFunc(r.warnings, func(a, b *fault.Error) int { return a.Place.Span.Start - b.Place.Span.Start })
	task := Task{Rules: r.task, Warnings: r.warnings, Span: span}
	task.Sentences = account(items, task)
	return task
}

// refuseUnknown refuses the task for what is not understood in its rules, and for
// what stands among the questions but may be a rule for them all.
func (r *reader) refuseUnknown(game []item, questions []question) {
	for _, it := range clauses(game, unknownItem) {
		r.refuse(it.sentence, r.notUnderstood(it))
	}
	for _, it := range clauses(game, "form") {
		if len(it.Parts) > 0 {
			r.refuse(it.span(), danglingRule())
		}
	}
	for _, q := range questions {
		for _, it := range q.items {
			switch {
			case it.Label == unknownItem && it.about.concernsAll():
				r.refuse(it.sentence, r.notUnderstood(it))
			case it.isRule():
				r.refuse(it.sentence, ruleAmongQuestions())
			}
		}
	}
}

func (r *reader) notUnderstood(it item) *fault.Error {
	switch {
	case it.about.essay:
		return essay()
	case it.stuck == fault.Span{}:
		return unfinishedSentence()
	}
	return unknownWord(r.quote(it.stuck))
}

// noteSlips warns of each misspelt word that was taken for another.
func (r *reader) noteSlips(items []item) {
	for _, it := range items {
		for _, t := range it.Tokens {
			if t.Meant != "" {
				r.warn(t.Span, misspelt(t.Meant))
			}
		}
	}
}

// clauses returns the items that have one of the labels.
func clauses(items []item, labels ...string) []item {
	var found []item
	for _, it := range items {
		if slices.Contains(labels, it.Label) {
			found = append(found, it)
		}
	}
	return found
}

func (r *reader) quote(span fault.Span) string { return r.source.Place(span).Quote }

func (r *reader) place(span fault.Span, err *fault.Error) *fault.Error {
	if span == (fault.Span{}) {
		return err
	}
	return err.At(r.source.Place(span))
}

func (r *reader) refuse(span fault.Span, err *fault.Error) {
	known := slices.ContainsFunc(r.refusals, func(old *fault.Error) bool { return old.Place.Span == span })
	if !known && len(r.refusals) < mostRefusals {
		r.refusals = append(r.refusals, r.place(span, err))
	}
}

// refuseLack refuses for something that the task does not say, unless it may be
// said in a sentence that is refused already.
func (r *reader) refuseLack(span fault.Span, err *fault.Error) {
	if len(r.refusals) == 0 {
		r.refuse(span, err)
	}
}

func (r *reader) warn(span fault.Span, warning *fault.Error) {
	if !slices.ContainsFunc(r.warnings, func(old *fault.Error) bool { return old.Text == warning.Text }) {
		r.warnings = append(r.warnings, r.place(span, warning))
	}
}
