// Package propose offers readings of a statement that the strict grammar could not
// read. A reading is only ever a question to the user, never the source of an answer
// until the user has confirmed it.
//
// Small rules turn words into typed fragments, such as an amount, a bound or "by the
// second move" (phrases.txt). The fragments then fill the slots of a game and of its
// questions. A fragment that finds no slot is reported, and if it is a number, a
// negation, a comparison or the like, the reading says that a rule may be missing.
package propose

import (
	"slices"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
)

// A Proposal is one reading of a task.
type Proposal struct {
	// Rules have passed Check and have no Refusals, though a question may have one.
	Rules *rules.Task

	// Unread are the words that the reading does not use, in the order of the text.
	Unread []Unread

	// Assumed tells what the reading takes for granted where the text is silent.
	Assumed []*fault.Error
}

// Unread is a run of words that a reading does not use, or is not sure of.
type Unread struct {
	Span fault.Span

	// MayBeRule says that the words may change the game or a question.
	MayBeRule bool
}

// MayMissRule reports whether some unread words may be a rule. Such a reading can be
// corrected by hand, but must not be accepted with a plain "yes".
func (p Proposal) MayMissRule() bool {
	return slices.ContainsFunc(p.Unread, func(u Unread) bool { return u.MayBeRule })
}
