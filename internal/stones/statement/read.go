// Package statement reads exam tasks written in Russian prose, and says them as
// rules or refuses them with the words that it does not understand.
//
// The text goes through four stages. Package words cuts it into sentences of
// normalised words. Package grammar matches each sentence, whole, against the
// grammar in the folder wording. Package page sorts the clauses into tasks, questions
// and other text. A reader then gives the clauses of one task their meaning, and checks
// them against each other. No word is dropped on the way without an account of it, so
// an answer never rests on text that was not understood. docs/reading.md is the manual.
package statement

import (
	"context"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement/page"
)

// A Task is one game found in a text, with its questions.
type Task struct {
	// Rules hold as much as was understood, and have passed Check. The task is
	// refused whole if they have Refusals, and one question if it has a Refusal.
	Rules    *rules.Task
	Warnings []*fault.Error
	// Span covers all the text that bears on the task: read alone, it gives the same task.
	Span fault.Span
	// Sentences account for the task's text and for what stands around it, in order.
	Sentences []Sentence
}

// Refusal returns the first reason why the whole task is refused, or nil.
func (t Task) Refusal() *fault.Error {
	if len(t.Rules.Refusals) == 0 {
		return nil
	}
	return t.Rules.Refusals[0]
}

// The codes of the warnings that the numbers of a statement contradict each other.
// In print that is the author's slip; in a photo it may be a misread digit.
const (
	ThresholdConflict = "threshold-conflict"
	RangeConflict     = "range-conflict"
	ExampleConflict   = "example-conflict"
)

// Read returns the games of a text, in order, and none if it has no game. Spans
// point into the text as given. The time is linear in its length.
func Read(text string) []Task {
	tasks, _ := ReadContext(context.Background(), text) // only a context gives an error
	return tasks
}

// maxPageClauses is the most clauses in one text. It bounds the memory that reading takes.
const maxPageClauses = 250_000

// ReadContext is Read for work that may be cancelled. Its only error is the context's.
func ReadContext(ctx context.Context, text string) ([]Task, error) {
	doc := document{text: text, source: fault.NewSource(text)}
	for sentence := range newAnalyst(text).sentences() {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		doc.items = append(doc.items, sentence...)
		if len(doc.items) > maxPageClauses {
			refusal := textTooLong(maxPageClauses).At(doc.source.Place(sentence[0].sentence))
			return []Task{{Rules: &rules.Task{Refusals: []*fault.Error{refusal}}}}, nil
		}
	}
	var tasks []Task
	for _, layout := range page.Cut(piecesOf(doc.items)) {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		tasks = append(tasks, doc.readTask(layout))
	}
	return tasks, nil
}

// A document is a text, and its clauses in order.
type document struct {
	text   string
	source *fault.Source
	items  []item
}

// at returns the items at some places.
func (d *document) at(places []int) []item {
	items := make([]item, len(places))
	for i, place := range places {
		items[i] = d.items[place]
	}
	return items
}

// Lemma returns the dictionary form of a lower-case Russian word, if the reader
// knows the word.
func Lemma(word string) (lemma string, known bool) { return russian().vocabulary.Lemma(word) }

// IsConflict reports whether a warning has one of the three codes of conflict.
func IsConflict(warning *fault.Error) bool {
	return warning.Code == ThresholdConflict || warning.Code == RangeConflict || warning.Code == ExampleConflict
}
