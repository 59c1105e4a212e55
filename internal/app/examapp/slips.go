package examapp

import (
	"regexp"
	"slices"
	"strings"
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
	maxTries      = 300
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
	troubles := troublesIn(text.Content)
	for tries := 0; len(troubles) > 0; {
		mended := false
		for _, s := range slipsWithin(text, troubles) {
			tries++
			if tries > maxTries {
				return text
			}
			changed := text.Replace(s.span, s.text)
			left := troublesIn(changed.Content)
			if weightOf(left) < weightOf(troubles) {
				text, troubles = withRivalsKept(changed, text, s), left
				mended = true
				break
			}
		}
		if !mended {
			break
		}
	}
	return text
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
		{regexp.MustCompile(`(?:было|значени\pL+|[–—-]) ([58])(?: кам|,)`), "S"},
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

// slipsWithin returns the rivals of all doubtful words, since a contradiction is
// reported at only one of its sides, and then the common slips near each trouble.
func slipsWithin(text intake.Text, troubles []trouble) []slip {
	const reach = 60 // bytes; a slip may have cut the sentence short
	var slips []slip
	for _, doubt := range text.Doubts {
		for _, rival := range doubt.Rivals {
			if rival != photo.Unconfirmed {
				slips = append(slips, slip{doubt.Span, rival})
			}
		}
	}
	for _, common := range commonSlips() {
		for _, match := range common.pattern.FindAllStringSubmatchIndex(text.Content, -1) {
			span := fault.Span{Start: match[2], End: match[3]}
			isNear := func(t trouble) bool { return span.Start >= t.span.Start-reach && span.End <= t.span.End+reach }
			if slices.ContainsFunc(troubles, isNear) && !strings.Contains(text.Content[match[0]:match[1]], photo.Illegible) {
				slips = append(slips, slip{span, common.text})
			}
		}
	}
	return slips
}
