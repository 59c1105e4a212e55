package statement

import (
	"slices"
	"strings"
	"unicode"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement/page"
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

// fates are the fates of the pieces that a task skips.
var fates = map[page.Reason]Fate{
	page.Unread: Unread, page.Furniture: Furniture, page.Solution: Solution,
	page.OtherTask: OtherTask, page.Distant: Distant,
}

// account tells what became of each sentence in and around a task.
func (d *document) account(layout page.Task, task *rules.Task) []Sentence {
	fateAt := map[int]Fate{}
	for _, skip := range layout.Skipped {
		fateAt[skip.Piece] = fates[skip.Reason]
	}
	for _, at := range usedPlaces(layout) {
		if d.items[at].unread != nil || isQuoted(task, d.items[at].span()) {
			fateAt[at] = Refused
		}
	}
	questionAt := map[int]int{}
	for i, q := range layout.Questions {
		for _, at := range q.Pieces {
			questionAt[at] = i
		}
	}
	var sentences []Sentence
	for at := layout.From; at < layout.To; at++ {
		next := Sentence{Span: d.items[at].span(), Fate: fateAt[at], Question: NoQuestion}
		if i, found := questionAt[at]; found {
			next.Question = i
		}
		if next.Fate == Unread && isQuoted(task, next.Span) {
			next.Fate = Refused
		}
		sentences = d.extend(sentences, next, at)
	}
	return sentences
}

// extend adds the item at a place to the account. It makes one stretch of the clauses of a
// sentence that share their fate, and of a run that is passed in silence.
func (d *document) extend(sentences []Sentence, next Sentence, at int) []Sentence {
	if len(sentences) == 0 {
		return append(sentences, next)
	}
	last := &sentences[len(sentences)-1]
	sameSentence := d.items[at-1].sentence == d.items[at].sentence
	alike := last.Fate == next.Fate && last.Question == next.Question
	if alike && (sameSentence || next.Fate > Furniture) {
		last.Span = last.Span.Join(next.Span)
		return sentences
	}
	if sameSentence {
		next.Span.Start = d.firstWord(last.Span.End, next.Span.Start) // a word such as «причём» joins the clauses
	} else if gap := d.wordsBetween(last.Span.End, d.items[at].sentence.Start); gap != (fault.Span{}) {
		// Package words has passed a page's footer here.
		sentences = append(sentences, Sentence{Span: gap, Fate: Furniture, Question: NoQuestion})
	}
	if !sameSentence && d.items[at].sentence.Start >= last.Span.End {
		next.Span.Start = min(next.Span.Start, d.items[at].sentence.Start)
	}
	return append(sentences, next)
}

// firstWord returns where the first letter between two offsets stands, or else the second.
func (d *document) firstWord(from, to int) int {
	if from < to {
		if i := strings.IndexFunc(d.text[from:to], isRussianLetter); i >= 0 {
			return from + i
		}
	}
	return to
}

// shortestFooter is the fewest bytes in a footer; an item's letter is shorter.
const shortestFooter = 12

// wordsBetween returns the span of the Russian words between two offsets, if there are any.
func (d *document) wordsBetween(from, to int) fault.Span {
	start := d.firstWord(from, to)
	if start == to {
		return fault.Span{}
	}
	end := start + len(strings.TrimRightFunc(d.text[start:to], func(r rune) bool { return !isRussianLetter(r) }))
	if end-start < shortestFooter {
		return fault.Span{}
	}
	return fault.Span{Start: start, End: end}
}

func isRussianLetter(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }

// isQuoted reports whether a refusal of a task or of a question points into a span.
func isQuoted(task *rules.Task, span fault.Span) bool {
	quotes := func(refusal *fault.Error) bool { return refusal != nil && overlap(refusal.Place.Span, span) }
	return slices.ContainsFunc(task.Refusals, quotes) ||
		slices.ContainsFunc(task.Questions, func(q rules.Question) bool { return quotes(q.Refusal) })
}

// spanOf returns the span of all that bears on a task, with the heading right above it.
func (d *document) spanOf(layout page.Task) (span fault.Span) {
	isDivider := func(at int) bool { return isOneOf(d.items[at].Label, "heading", "number", "blank") }
	places := slices.DeleteFunc(usedPlaces(layout), isDivider)
	for _, skip := range layout.Skipped {
		inSolution := d.items[skip.Piece].unread == nil && len(places) > 0 && skip.Piece > places[0]
		if skip.Reason == page.Unread && !inSolution {
			places = append(places, skip.Piece)
		}
	}
	for _, at := range places {
		span = span.Join(d.items[at].span())
	}
	if len(places) == 0 {
		return d.items[layout.From].span()
	}
	for at := slices.Min(places) - 1; at >= layout.From; at-- {
		it := d.items[at]
		if it.Label == "heading" || it.Label == "number" {
			span = span.Join(it.span())
		}
		if it.Label != "furniture" {
			break
		}
	}
	if span.Start <= d.items[0].span().Start {
		span.Start = 0 // the marks that open a text tell how to read it, as those of a comment do
	}
	return span
}
