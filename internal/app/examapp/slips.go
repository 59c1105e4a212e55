package examapp

import (
	"regexp"
	"slices"
	"sync"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake"
	"github.com/strateg/strateg/internal/intake/layout"
	"github.com/strateg/strateg/internal/intake/photo"
	"github.com/strateg/strateg/internal/stones/statement"
)

// A picture alone cannot always tell S from 5, a stop from a comma, or which of
// two readings of a word is right. The reader can, where only one makes sense. So
// if a recognised text is not understood, each slip of one character in the
// troubled places is undone in turn, and is kept if the trouble grows less. No
// number is ever made up: only a reading that the picture gave takes its place.

// The limits on the search, each try of which reads the whole text.
const (
	maxTries      = 200
	maxMendedText = 20_000 // bytes
)

// A slip is a place in a text, and what may have stood there.
type slip struct {
	span fault.Span
	text string
}

// mendSlips returns a recognised text without the slips that keep it from being read.
func mendSlips(text intake.Text) intake.Text {
	if !text.Recognised || len(text.Content) > maxMendedText {
		return text
	}
	search := slipSearch{text: text, troubles: troublesIn(text.Content), triesLeft: maxTries}
	for len(search.troubles) > 0 && search.improve() {
	}
	return search.text
}

// A slipSearch holds the best text so far.
type slipSearch struct {
	text      intake.Text
	troubles  []trouble
	triesLeft int
}

// improve undoes one slip or, failing that, two in one troubled place. It
// reports whether that has lessened the trouble.
func (s *slipSearch) improve() bool {
	rivals := rivalSlips(s.text)
	all := slices.Concat(rivals, commonSlipsNear(s.text, s.troubles))
	for _, one := range all {
		if s.try(one) {
			return true
		}
	}
	for i, one := range rivals {
		for _, other := range all[i+1:] {
			together := one.span.Join(other.span)
			isApart := one.span.End < other.span.Start || other.span.End < one.span.Start
			holdsBoth := func(t trouble) bool { return t.span.Join(together) == t.span }
			if isApart && slices.ContainsFunc(s.troubles, holdsBoth) && s.try(one, other) {
				return true
			}
		}
	}
	return false
}

// try undoes some slips, and keeps the result if it has less trouble.
func (s *slipSearch) try(slips ...slip) bool {
	if s.triesLeft == 0 {
		return false
	}
	s.triesLeft--
	text := s.text
	slices.SortFunc(slips, func(a, b slip) int { return b.span.Start - a.span.Start }) // the later one moves nothing
	for _, one := range slips {
		text = withRivalsKept(text.Replace(one.span, one.text), text, one)
	}
	troubles := troublesIn(text.Content)
	if weightOf(troubles) >= weightOf(s.troubles) {
		return false
	}
	s.text, s.troubles = text, troubles
	return true
}

// withRivalsKept keeps a word in doubt after one of its rivals has replaced it,
// if it has others: they may make sense too.
func withRivalsKept(changed, original intake.Text, s slip) intake.Text {
	for _, doubt := range original.Doubts {
		if doubt.Span != s.span {
			continue
		}
		doubt.Span.End = s.span.Start + len(s.text)
		doubt.Rivals = slices.DeleteFunc(slices.Clone(doubt.Rivals), func(rival string) bool { return rival == s.text })
		if len(doubt.Rivals) > 0 {
			changed.Doubts = append(changed.Doubts, doubt)
			slices.SortFunc(changed.Doubts, func(a, b layout.Doubt) int { return a.Span.Start - b.Span.Start })
		}
	}
	return changed
}

// A trouble is a reason why a text is not answered.
type trouble struct {
	span   fault.Span // where the cause may lie
	weight int
}

// troublesIn returns what the reader refuses in a text, and the numbers that disagree.
func troublesIn(text string) []trouble {
	// Losing a task, a question or a sentence must not pass for understanding it.
	const ofConflict, ofQuestion, ofRules, ofSkipped, ofNothing = 1, 2, 8, 8, 1000
	tasks := statement.Read(text)
	if len(tasks) == 0 {
		return []trouble{{weight: ofNothing}}
	}
	var troubles []trouble
	for _, task := range tasks {
		for _, refusal := range task.Rules.Refusals {
			troubles = append(troubles, trouble{refusal.Place.Span, ofRules})
		}
		for _, q := range task.Rules.Questions {
			if q.Refusal != nil {
				troubles = append(troubles, trouble{q.Span.Join(q.Refusal.Place.Span), ofQuestion})
			}
		}
		for _, warning := range task.Warnings {
			if statement.IsConflict(warning) {
				troubles = append(troubles, trouble{warning.Place.Span, ofConflict})
			}
		}
		for _, sentence := range task.Skipped() {
			troubles = append(troubles, trouble{sentence.Span, ofSkipped})
		}
		if len(task.Rules.Questions) == 0 {
			troubles = append(troubles, trouble{weight: ofQuestion})
		}
	}
	return troubles
}

func weightOf(troubles []trouble) int {
	sum := 0
	for _, t := range troubles {
		sum += t.weight
	}
	return sum
}

// commonSlips are the slips that need no second reading to suggest them. The
// first group of each pattern is what to replace.
var commonSlips = sync.OnceValue(func() []commonSlip {
	return []commonSlip{
		{regexp.MustCompile(`(?:было|значени\pL+|[–—-])( ?[58])(?: кам|,)`), " S"},
		{regexp.MustCompile(`(,)\s+\p{Lu}`), "."},
		{regexp.MustCompile(`[\p{Ll}0-9)]()\s+\p{Lu}`), "."},
		{regexp.MustCompile(`(\.)\s+[\p{Ll}0-9]`), ","},
		{regexp.MustCompile(`(?:^|\s)([^\pL\pN\s<>≤≥=+*×/−–—-]{1,2})\s`), ""},
		{regexp.MustCompile(`\pL([,:;!'"])\s+\p{Ll}`), ""},
		{regexp.MustCompile(`[0-9](\.)\s*[0-9S]+\)`), ","},
		{regexp.MustCompile(`([\[{|])[0-9]+[,;]`), "("},
		{regexp.MustCompile(`[,;] ?[0-9]+([\]}|])`), ")"},
	}
})

type commonSlip struct {
	pattern *regexp.Regexp
	text    string
}

// rivalSlips returns the rivals of all doubtful words, wherever they stand, since
// a contradiction is reported at only one of its sides.
func rivalSlips(text intake.Text) []slip {
	var slips []slip
	for _, doubt := range text.Doubts {
		for _, rival := range doubt.Rivals {
			if rival != photo.Unconfirmed {
				slips = append(slips, slip{doubt.Span, rival})
			}
		}
	}
	return slips
}

// commonSlipsNear returns the common slips in and near each trouble.
func commonSlipsNear(text intake.Text, troubles []trouble) []slip {
	const reach = 60 // bytes; a slip may have cut the sentence short
	var slips []slip
	for _, common := range commonSlips() {
		for _, match := range common.pattern.FindAllStringSubmatchIndex(text.Content, -1) {
			span := fault.Span{Start: match[2], End: match[3]}
			isNear := func(t trouble) bool { return span.Start >= t.span.Start-reach && span.End <= t.span.End+reach }
			if slices.ContainsFunc(troubles, isNear) {
				slips = append(slips, slip{span, common.text})
			}
		}
	}
	return slips
}
