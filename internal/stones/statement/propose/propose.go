package propose

import (
	"slices"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement"
)

// A Request is a statement to propose readings of.
type Request struct {
	Text string
	Span fault.Span // of the task in the text

	// Strict is what the strict grammar made of the task; it may be nil.
	Strict *statement.Task

	// Fitting returns how many values fit a question, and whether it could tell. It is
	// used only to rank the readings, and may be nil.
	Fitting func(*rules.Task, *rules.Question) (n int64, known bool)
}

const (
	// MaxLength is the longest statement, in bytes, that gets proposals.
	MaxLength = 20_000

	// The work on a sentence grows faster than its length, so a text with more pieces than
	// any task has, in all or between two full stops, gets no proposals.
	maxPieces         = 2500
	maxSentencePieces = 300

	// maxReadings is how many ways through the forks are tried.
	maxReadings = 12
)

// Readings returns the readings of a statement, the likeliest first, and none if it
// does not seem to have a game.
func Readings(request Request) []Proposal {
	if request.Span.End-request.Span.Start > MaxLength {
		return nil
	}
	proposals := request.readingsWithout(statement.Solution, statement.OtherTask)
	if len(proposals) == 0 && request.Strict != nil && slices.ContainsFunc(request.Strict.Sentences, isOtherTask) {
		// A game in strange words can be taken for a task of another kind.
		return request.readingsWithout(statement.Solution)
	}
	return proposals
}

func isOtherTask(s statement.Sentence) bool { return s.Fate == statement.OtherTask }

// readingsWithout returns the readings of all but the sentences that have one of the fates.
func (request Request) readingsWithout(fates ...statement.Fate) []Proposal {
	text := request.without(fates, scan(request.Text, request.Span))
	isTooLong := func(s *sentence) bool { return len(s.run) > maxSentencePieces }
	if len(text) > maxPieces || slices.ContainsFunc(sentencesOf(text), isTooLong) {
		return nil
	}
	text, cast := findCast(text)
	first := reading{outline: outlineOf(combine(text)), cast: cast}
	if request.Strict != nil {
		first.strict = strictReading{request.Strict.Rules, request.Strict.Sentences}
	}

	likeliest := first.with(nil)
	if likeliest.losesStrictQuestion() {
		first.questions = first.strict.regroup(first.questions)
		likeliest = first.with(nil)
	}
	found := likeliest.addTo(nil)
	tried := 1
	for _, f := range likeliest.forks {
		for way := 1; way < likeliest.width[f] && tried < maxReadings; way++ {
			tried++
			found = first.with(map[fork]int{f: way}).addTo(found)
		}
	}
	return first.strict.onlyNew(withSureQuestions(request.rank(found)))
}

// without drops the words of the sentences that have one of the fates.
func (request Request) without(fates []statement.Fate, text run) run {
	if request.Strict == nil {
		return text
	}
	return slices.DeleteFunc(text, func(p *piece) bool {
		return slices.ContainsFunc(request.Strict.Sentences, func(s statement.Sentence) bool {
			return slices.Contains(fates, s.Fate) && overlap(s.Span, p.span)
		})
	})
}

// with returns the reading that takes the given ways at forks.
func (r reading) with(ways map[fork]int) *reading {
	r.ways, r.width, r.used = ways, map[fork]int{}, map[*piece]slot{}
	r.fill()
	return &r
}

// A ranked proposal has what speaks against it.
type ranked struct {
	Proposal
	conflicts []fault.Span // examples that do not follow from its moves
	fit       fit
	unpicked  []fault.Span // questions that name no choice of values
	guessed   fault.Span   // the moves, if the grammar did not read the game
	unlikely  []fault.Span // what has led to an unlikely answer
	oddities  int          // questions that too few or too many values fit
}

// addTo adds the reading to those found, if it is a whole game and a new one.
func (r *reading) addTo(found []ranked) []ranked {
	task := r.task()
	hasEnd := len(task.End) > 0 || r.ending.byStuck || r.direction() < 0
	if len(task.Refusals) > 0 || !hasEnd || task.Game(nil) == nil {
		return found
	}
	if len(task.End) > 0 && !r.ending.byStuck && r.strict.lines(endSlot) == nil {
		task.StuckDraws = task.CanGetStuck()
	}
	if slices.ContainsFunc(found, func(old ranked) bool { return old.Rules.String() == task.String() }) {
		return found
	}
	for _, q := range task.Questions {
		if q.Refusal != nil {
			r.doubt(q.Span)
		}
	}
	r.fit = rangeFit(task)
	unknowns := task.Game(nil).Setup.Unknowns
	if r.fit == overruns && !r.strict.understood(r.ending.span.Join(unknowns[0].Span)) {
		r.doubt(unknowns[0].Span)
	}
	candidate := ranked{Proposal: Proposal{Rules: task, Unread: r.unread()}, fit: r.fit, unpicked: r.unpicked}
	if r.strict.task == nil || len(r.strict.task.Refusals) > 0 {
		candidate.guessed = task.Moves[0].Span
	}
	for _, a := range r.assumed {
		candidate.Assumed = append(candidate.Assumed, a.warning)
	}
	for _, shown := range r.shownMoves(len(task.Start)) {
		if !shown.followsFrom(task.Game(nil)) && !r.strict.understood(shown.span) {
			candidate.conflicts = append(candidate.conflicts, shown.span)
		}
	}
	return append(found, candidate)
}

// rank drops the readings that the statement's example rules out, and puts first those
// whose questions have as many answers as they ask for.
func (request Request) rank(found []ranked) []Proposal {
	if slices.ContainsFunc(found, func(c ranked) bool { return len(c.conflicts) == 0 }) {
		found = slices.DeleteFunc(found, func(c ranked) bool { return len(c.conflicts) > 0 })
	}
	best := overruns
	for _, c := range found {
		best = max(best, c.fit)
	}
	found = slices.DeleteFunc(found, func(c ranked) bool { return c.fit < best })
	if request.Fitting != nil {
		for i := range found {
			found[i].weigh(request.Fitting)
		}
		slices.SortStableFunc(found, func(a, b ranked) int { return a.oddities - b.oddities })
	}
	var proposals []Proposal
	for _, c := range found {
		for _, span := range slices.Concat(c.conflicts, c.unlikely) {
			c.Unread = append(c.Unread, Unread{span, true})
		}
		if len(c.unlikely) > 0 {
			c.Assumed = append(c.Assumed, answerUnlikely())
		}
		c.Unread = mergeUnread(c.Unread)
		proposals = append(proposals, c.Proposal)
	}
	return proposals
}

// weigh counts the questions that do not have as many answers as they ask for. That rules
// no reading out, since authors slip too. But a question with no answer at all, or with a
// long list where it names no choice, is too unlikely to be confirmed without a look.
func (c *ranked) weigh(fitting func(*rules.Task, *rules.Question) (int64, bool)) {
	const longestList = 5
	for i := range c.Rules.Questions {
		q := &c.Rules.Questions[i]
		if q.Refusal != nil || q.AsksWhoWins() || len(q.Else) > 0 {
			continue
		}
		n, known := fitting(c.Rules, q)
		if !known || n == 0 && q.Pick == rules.Count {
			continue
		}
		if n < max(q.N, 1) || q.Pick == rules.Any && n != q.N {
			c.oddities++
		}
		switch {
		case n == 0 && c.guessed != (fault.Span{}):
			c.unlikely = append(c.unlikely, c.guessed, q.Span)
		case n == 0, n > longestList && slices.Contains(c.unpicked, q.Span):
			c.unlikely = append(c.unlikely, q.Span)
		}
	}
}

// withSureQuestions puts first, if only some questions of the best reading are in doubt,
// the same reading without them. The user can then confirm the rest with one "yes".
func withSureQuestions(proposals []Proposal) []Proposal {
	if len(proposals) == 0 || !proposals[0].MayMissRule() {
		return proposals
	}
	best := proposals[0]
	task := *best.Rules
	task.Questions = slices.Clone(task.Questions)
	sure := Proposal{Rules: &task, Assumed: best.Assumed, Unread: slices.Clone(best.Unread)}
	left := len(task.Questions)
	for i, q := range task.Questions {
		doubts := func(u Unread) bool { return u.MayBeRule && overlap(u.Span, q.Span) }
		if !slices.ContainsFunc(sure.Unread, doubts) {
			continue
		}
		sure.Unread = slices.DeleteFunc(sure.Unread, func(u Unread) bool { return overlap(u.Span, q.Span) })
		sure.Unread = append(sure.Unread, Unread{Span: q.Span})
		task.Questions[i] = rules.Question{Label: q.Label, Span: q.Span, Refusal: questionNotRead()}
		left--
	}
	if sure.MayMissRule() || left == 0 || task.Game(nil) == nil {
		return proposals
	}
	sure.Unread = mergeUnread(sure.Unread)
	return append([]Proposal{sure}, proposals...)
}

func questionNotRead() *fault.Error {
	return fault.New("unknown-wording", "This question was not understood. It can be chosen from a list in the form.",
		"Этот вопрос не понят. Его можно выбрать из списка, если ввести задачу по полям.")
}
