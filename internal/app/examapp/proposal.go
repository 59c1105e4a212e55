package examapp

import (
	"context"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/statement"
	"github.com/strateg/strateg/internal/stones/statement/propose"
)

// AcceptedProposal is the code of the warning that a task's reading was confirmed by
// the user, not read outright.
const AcceptedProposal = "accepted-proposal"

const (
	// maxProposed is how many refused tasks of one request get proposals.
	maxProposed = 100

	// rankingSteps is the work that one question may take to rank a reading.
	rankingSteps = 300_000
)

// offerProposals finds the readings of the tasks that were not read in full, and takes
// one if the request says so.
func (r TaskRequest) offerProposals(ctx context.Context, tasks []*Task) {
	left := maxProposed
	for _, t := range tasks {
		needsProposal := t.Statement && !t.IsRead()
		if !needsProposal || left == 0 || ctx.Err() != nil {
			continue
		}
		left--
		if t.Proposals == nil {
			t.Proposals = t.readings(ctx, t.Text.Content)
		}
		switch {
		case len(t.Proposals) == 0 || t.Proposals[0].MayMissRule():
		case r.Accept:
			t.Accept(t.Proposals[0])
		case r.Confirm != nil:
			r.Confirm(t)
		}
	}
}

// IsRead reports whether the rules and all the questions were understood.
func (t *Task) IsRead() bool { return len(t.Refusals()) == 0 }

// Refusals returns all that was not understood, in the rules and in the questions.
func (t *Task) Refusals() []*fault.Error {
	all := slices.Clone(t.Rules.Refusals)
	for _, q := range t.Rules.Questions {
		if q.Refusal != nil && !slices.Contains(all, q.Refusal) {
			all = append(all, q.Refusal)
		}
	}
	return all
}

// readings returns the proposals for the task, whose file says the given text.
func (t *Task) readings(ctx context.Context, text string) []propose.Proposal {
	request := propose.Request{Text: text, Span: t.Extent(), Fitting: t.fitting(ctx)}
	if len(t.Sentences) > 0 {
		request.Strict = &statement.Task{Rules: t.Rules, Sentences: t.Sentences}
	}
	proposals := propose.Readings(request)
	for i := range proposals {
		proposals[i].Unread = append(proposals[i].Unread, t.unsure...)
		slices.SortStableFunc(proposals[i].Unread, func(a, b propose.Unread) int { return a.Span.Start - b.Span.Start })
	}
	return proposals
}

// Extent returns the stretch of the text that may belong to the task. A short text with
// one task is taken whole, since the grammar may not have known its first or last words.
func (t *Task) Extent() fault.Span {
	if t.alone && len(t.Text.Content) <= propose.MaxLength/2 {
		return fault.Span{End: len(t.Text.Content)}
	}
	span := t.Span
	for _, s := range t.Sentences {
		if s.Fate == statement.Unread {
			span = span.Join(s.Span)
		}
	}
	return span
}

// fitting returns a function that counts the values that fit a question, with little work.
func (t *Task) fitting(ctx context.Context) func(*rules.Task, *rules.Question) (int64, bool) {
	return func(task *rules.Task, q *rules.Question) (int64, bool) {
		work := t.work(ctx).Part(meter.Limits{Steps: rankingSteps})
		answer, err := solve.New(work, task.Game(q)).Answer(q)
		return answer.Count, err == nil
	}
}

// Doubt refuses the task for what was doubted when its text was taken from a picture. A
// doubt that is not about the wording is about a number, which no reading can vouch for.
func (t *Task) Doubt(doubts []*fault.Error) {
	for _, doubt := range doubts {
		isOfWording := slices.ContainsFunc(t.Refusals(), func(own *fault.Error) bool { return own.Code == doubt.Code })
		if !isOfWording {
			t.Proposals = nil
		}
	}
	t.Rules.Refusals = doubts
}

// Accept makes a reading the task's rules, on the word of the user.
func (t *Task) Accept(reading propose.Proposal) {
	// The grammar's warnings are about its own reading, and hold only where that stands.
	sameGame := t.Refusal() == nil && meaning(t.Rules) == meaning(reading.Rules)
	t.Warnings = slices.DeleteFunc(t.Warnings, func(warning *fault.Error) bool {
		isOfFile := warning.Code == fromPhoto || slices.Contains(t.Text.Warnings, warning)
		return !isOfFile && !sameGame
	})
	t.Warnings = append(t.Warnings, acceptedWarning(t.unreadWords(reading)))
	t.Warnings = append(t.Warnings, reading.Assumed...)
	t.Rules, t.Confirmed, t.solver = reading.Rules, &reading, nil
	for i, q := range t.Rules.Questions {
		if q.Refusal != nil && q.Refusal.Place.Line == 0 && t.source != nil {
			t.Rules.Questions[i].Refusal = q.Refusal.At(t.source.Place(q.Span))
		}
	}
}

// AcceptRules is Accept for a reading that is given in the rules language: one of the
// proposals, or rules that the user has put in their place.
func (t *Task) AcceptRules(text string) error {
	at := slices.IndexFunc(t.Proposals, func(p propose.Proposal) bool { return p.Rules.String() == text })
	if at >= 0 {
		t.Accept(t.Proposals[at])
		return nil
	}
	parsed := rules.Parse(text)
	if len(parsed) != 1 {
		return severalTasks(len(parsed))
	}
	if len(parsed[0].Refusals) > 0 {
		return parsed[0].Refusals[0]
	}
	propose.Detach(parsed[0])
	t.Accept(propose.Proposal{Rules: parsed[0]})
	return nil
}

// unreadWords quotes each run of words that a reading has not used.
func (t *Task) unreadWords(reading propose.Proposal) []string {
	words := []string{}
	for _, unread := range reading.Unread {
		words = append(words, fault.Quote(t.Text.Content[unread.Span.Start:unread.Span.End]))
	}
	return words
}

func acceptedWarning(unread []string) *fault.Error {
	const maxQuoted = 5
	if len(unread) == 0 {
		return fault.New(AcceptedProposal,
			"This reading of the statement was confirmed by the user.", "Это прочтение условия подтверждено пользователем.")
	}
	if len(unread) > maxQuoted {
		unread = append(unread[:maxQuoted:maxQuoted], "…")
	}
	quoted := locale.Text{En: "“" + strings.Join(unread, "”, “") + "”", Ru: "«" + strings.Join(unread, "», «") + "»"}
	return fault.New(AcceptedProposal,
		"This reading of the statement was confirmed by the user. It does not use the words %s.",
		"Это прочтение условия подтверждено пользователем. В нём не учтены слова %s.", quoted)
}

// An Account says what became of a statement's text, beyond its rules.
type Account struct {
	Skipped   []Skipped  `json:"skipped"`
	Proposals []Proposed `json:"proposals"` // likeliest first
}

// Skipped is a sentence that was neither used nor refused.
type Skipped struct {
	Quote  string `json:"quote"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	Reason string `json:"reason"` // unread, furniture, solution, other-task or distant
}

// Proposed is a reading that waits for the user's word.
type Proposed struct {
	Rules       string         `json:"rules"`
	Unread      []string       `json:"unread"`
	MayMissRule bool           `json:"may_miss_rule"` // some unread words may be a rule
	Assumed     []fault.Report `json:"assumed"`
}

// account lists the task's skipped sentences and its proposals.
func (t *Task) account() Account {
	account := Account{Skipped: []Skipped{}, Proposals: []Proposed{}}
	for _, s := range t.Sentences {
		if s.Fate.IsSkipped() {
			place := t.source.Place(s.Span)
			account.Skipped = append(account.Skipped, Skipped{place.Quote, place.Line, place.Column, s.Fate.String()})
		}
	}
	for _, p := range t.Proposals {
		account.Proposals = append(account.Proposals, Proposed{p.Rules.String(), t.unreadWords(p), p.MayMissRule(), t.reports(p.Assumed)})
	}
	return account
}
