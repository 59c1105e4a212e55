package statement

import (
	"slices"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement/page"
	"github.com/strateg/strateg/internal/stones/statement/words"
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
	written bool     // the variables are numbers that are written somewhere, not heaps
	only    string   // the one heap that may be changed, if that is said
	moves   []move
	end     *ending
	stuck   bool // the text says that a player with no move loses
	perfect bool // the text says that the players make no mistakes
	start   opening
	asked   []question // those that have been read
}

const (
	maxClauses  = 600 // in one task
	maxRefusals = 20
)

// readTask reads one task of a document.
func (d *document) readTask(layout page.Task) Task {
	task := d.draft(layout)
	d.compareRivals(layout, &task)
	if len(task.Rules.Refusals) > 0 {
		// The other warnings may only echo what is missing.
		task.Warnings = slices.DeleteFunc(task.Warnings, func(w *fault.Error) bool { return w.Code != TextSkipped })
	}
	slices.SortStableFunc(task.Warnings, func(a, b *fault.Error) int { return a.Place.Span.Start - b.Place.Span.Start })
	task.Span = d.spanOf(layout)
	task.Sentences = d.account(layout, task.Rules)
	return task
}

// draft returns the rules of a task and the warnings about them, by the first parse of each sentence.
func (d *document) draft(layout page.Task) Task {
	r := reader{source: d.source, task: new(rules.Task)}
	places := usedPlaces(layout)
	if len(places) > maxClauses {
		r.refuse(d.items[places[maxClauses]].sentence, tooLong(maxClauses))
		r.task.Refusals = r.refusals
		return Task{Rules: r.task}
	}
	var questions []question
	for _, q := range layout.Questions {
		questions = append(questions, question{q.Label, d.at(q.Pieces), d.at(q.Shared), d.at(q.Doubts)})
	}
	game := d.at(layout.Game)
	r.refuseHolds(d.at(layout.Holds), game)
	r.readGame(game, d.at(places), questions)
	r.weighUnread(d.unread(layout))
	r.task.Refusals = r.refusals
	for _, q := range questions {
		r.task.Questions = append(r.task.Questions, r.readQuestion(q))
		r.asked = append(r.asked, q)
	}
	r.allowNegativeStarts()
	r.task.Check(d.source)
	r.task.StuckDraws = r.mayEndInStalemate()
	if r.task.StuckDraws && r.neverEnds() {
		r.task.Refusals = append(r.task.Refusals, r.place(r.end.span, endUnreachable()))
	}
	return Task{Rules: r.task, Warnings: r.warnings}
}

// usedPlaces returns the places of all the pieces that a task does not skip, in order.
func usedPlaces(layout page.Task) []int {
	places := slices.Concat(layout.Game, layout.Holds)
	for _, q := range layout.Questions {
		places = append(places, slices.Concat(q.Pieces, q.Shared, q.Doubts)...)
	}
	slices.Sort(places)
	return slices.Compact(places)
}

// unread returns the items that are skipped with a warning.
func (d *document) unread(layout page.Task) (items []item) {
	for _, skip := range layout.Skipped {
		if skip.Reason == page.Unread {
			items = append(items, d.items[skip.Piece])
		}
	}
	return items
}

// readGame reads all that the questions share. Names, things and examples are taken from
// all the items of the task, the rest only from those that set the game.
func (r *reader) readGame(game, all []item, questions []question) {
	r.readHeaps(all)
	r.readThings(all)
	r.readCast(all)
	r.perfect = len(within(all, "flawless")) > 0
	r.readMoves(game)
	r.readEnding(game)
	r.readStart(game, questions)
	r.allowNegative(game)
	r.readExamples(all)
	r.task.Counting = r.counting(game)
	r.noteSlips(all)
	for _, it := range within(all, "essay") {
		r.warn(it.Span(), explanationAsked())
	}
	r.checkStoryWords(all)
	for _, story := range within(all, "story") {
		if countStrange(story.Tokens) > 0 {
			r.warn(story.Span(), storySkipped())
		}
	}
}

// checkStoryWords looks at the unknown words that the opening takes for names or for a story.
// It refuses one that may turn the game round, and warns of those that are dropped from a name.
func (r *reader) checkStoryWords(items []item) {
	for _, it := range clauses(items, "players", "table") {
		for i, t := range it.Tokens {
			word := it.Tokens[i : i+1]
			if t.Has(words.Unknown) && (hasStem(word, banStems) || hasStem(word, reversalStems)) {
				r.refuse(it.sentence, unknownWord(r.quote(t.Span)))
			}
		}
		for _, name := range it.All("name") {
			if dropped := name.Tokens[:len(name.Tokens)-len(shortName(name.Tokens))]; len(dropped) > 0 {
				r.warn(dropped.Span(), textSkipped())
			}
		}
	}
}

// refuseHolds refuses the task for each item that holds it back.
func (r *reader) refuseHolds(holds, game []item) {
	opening := firstSpan(game).Start
	for _, it := range holds {
		above := it.span().Start < opening
		switch {
		case it.unread != nil && (!above || it.unread.Telling):
			r.refuse(it.span(), r.notUnderstood(it))
		case above || it.Label == "form":
			r.refuse(it.span(), heldBack())
		default:
			r.refuse(it.sentence, ruleAmongQuestions())
		}
	}
}

// maxSkippedWarnings is the most sentences that one task warns of one by one.
const maxSkippedWarnings = 20

// weighUnread warns of each sentence that is skipped. One about the players or their stones
// refuses the task if the reader has had to assume something, since it may have said that.
func (r *reader) weighUnread(unread []item) {
	assumes := slices.ContainsFunc(r.warnings, func(w *fault.Error) bool {
		return isOneOf(w.Code, "assumed-winner", "assumed-first-player", "assumed-start", "assumed-sum")
	})
	for i, it := range unread {
		tellsOfGame := it.unread != nil && it.unread.Pieces && it.unread.Verb
		switch {
		case assumes && tellsOfGame:
			r.refuse(it.span(), r.notUnderstood(it))
		case i < maxSkippedWarnings:
			r.warnings = append(r.warnings, r.place(it.span(), textSkipped()))
		}
	}
}

func (r *reader) notUnderstood(it item) *fault.Error {
	switch {
	case it.unread.Essay:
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

// firstSpan returns the first sentence that is more than a heading or a remark.
func firstSpan(items []item) fault.Span {
	for _, it := range items {
		if !isOneOf(it.Label, "heading", "number", "blank", "remark") {
			return it.span()
		}
	}
	return fault.Span{}
}

func (r *reader) quote(span fault.Span) string { return r.source.Place(span).Quote }

func (r *reader) place(span fault.Span, err *fault.Error) *fault.Error {
	if span == (fault.Span{}) {
		return err
	}
	return err.At(r.source.Place(span))
}

// refuse records a reason to refuse, unless the same words are refused already.
func (r *reader) refuse(span fault.Span, err *fault.Error) {
	known := slices.ContainsFunc(r.refusals, func(old *fault.Error) bool { return old.Place.Span == span })
	if !known && len(r.refusals) < maxRefusals {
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

// warn records a warning, unless the task has one in the same words.
func (r *reader) warn(span fault.Span, warning *fault.Error) {
	if !slices.ContainsFunc(r.warnings, func(old *fault.Error) bool { return old.Text == warning.Text }) {
		r.warnings = append(r.warnings, r.place(span, warning))
	}
}
