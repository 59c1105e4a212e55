package statement

import (
	"slices"

	"github.com/strateg/strateg/internal/fault"
)

// A Sentence is a stretch of the text, with what became of it. It is a whole sentence,
// a heading, or a run of sentences that were all passed for one reason.
type Sentence struct {
	Span fault.Span
	Fate Fate
	// Question is the index in Rules.Questions of the question that the sentence
	// stands in, or NoQuestion.
	Question int
}

// NoQuestion is the Question of a sentence that stands in the rules or outside the task.
const NoQuestion = -1

// A Fate is what the reader did with a sentence.
type Fate int

// The fates. All from Unread on are ways to be skipped.
const (
	Used      Fate = iota // it is understood, and the rules say what it says
	Refused               // it holds back the task or some questions, and a refusal quotes it
	Unread                // it is not understood but seems harmless; the warning text-skipped quotes it
	Furniture             // a credit, a page's header, a site's button
	Solution              // a worked solution, or a printed answer
	OtherTask             // a task that is not about a game
	Distant               // other text, far from the task
)

// IsSkipped reports whether a sentence with this fate was neither used nor refused.
func (f Fate) IsSkipped() bool { return f >= Unread }

// String returns the name of the fate, as JSON gives it.
func (f Fate) String() string {
	return [...]string{"used", "refused", "unread", "furniture", "solution", "other-task", "distant"}[f]
}

// Skipped returns the sentences that were neither used nor refused.
func (t Task) Skipped() []Sentence {
	return slices.DeleteFunc(slices.Clone(t.Sentences), func(s Sentence) bool { return !s.Fate.IsSkipped() })
}

// account lists the sentences of a task.
func account(items []item, task Task) (sentences []Sentence) {
	for _, it := range items {
		if len(sentences) > 0 && sentences[len(sentences)-1].Span == it.sentence {
			continue
		}
		s := Sentence{Span: it.sentence, Question: NoQuestion}
		refusals := slices.Clone(task.Rules.Refusals)
		for i, q := range task.Rules.Questions {
			if overlap(q.Span, s.Span) {
				s.Question = i
			}
			if q.Refusal != nil {
				refusals = append(refusals, q.Refusal)
			}
		}
		quoted := slices.ContainsFunc(refusals, func(e *fault.Error) bool { return overlap(e.Place.Span, s.Span) })
		if quoted || it.Label == unknownItem {
			s.Fate = Refused
		}
		sentences = append(sentences, s)
	}
	return sentences
}

func overlap(a, b fault.Span) bool { return a.Start < b.End && b.Start < a.End }
