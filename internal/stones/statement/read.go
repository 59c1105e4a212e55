// Package statement reads exam tasks written in Russian prose, and says them as
// rules or refuses them with the words that it does not understand.
//
// The text goes through four stages. Package words cuts it into sentences of
// normalised words. Package grammar matches each sentence, whole, against the
// grammar in the folder wording. A splitter sorts the clauses into tasks and
// leaves out what stands around them. A reader then gives the clauses of one task
// their meaning, and checks them against each other. docs/reading.md is the manual.
package statement

import (
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
)

// A Task is one game found in a text, with its questions.
type Task struct {
	// Rules hold as much as was understood, and have passed Check. The task is
	// refused whole if they have Refusals, and one question if it has a Refusal.
	Rules    *rules.Task
	Warnings []*fault.Error
	Span     fault.Span // from the first to the last sentence that is used or refused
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
	source := fault.NewSource(text)
	var tasks []Task
	split := splitter{previous: item{node: new(node)}, emit: func(items []item) { tasks = append(tasks, readTask(items, source)) }}
	newAnalyst(text).analyse(split.add)
	split.finish()
	return tasks
}

// Lemma returns the dictionary form of a lower-case Russian word, if the reader
// knows the word.
func Lemma(word string) (lemma string, known bool) { return russian().vocabulary.Lemma(word) }

// IsConflict reports whether a warning has one of the three codes of conflict.
func IsConflict(warning *fault.Error) bool {
	return warning.Code == ThresholdConflict || warning.Code == RangeConflict || warning.Code == ExampleConflict
}
