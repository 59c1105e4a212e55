package examapp

import (
	"slices"
	"strings"
	"unicode"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/layout"
	"github.com/strateg/strateg/internal/intake/photo"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement"
	"github.com/strateg/strateg/internal/stones/statement/propose"
	"github.com/strateg/strateg/internal/stones/wording"
)

// fromPhoto is the code of the warning that every task from a picture carries.
const fromPhoto = "from-photo"

// maxRivals is how many other readings of one task are proposed.
const maxRivals = 6

// vetSource adds what the kind of file calls for. A task from a picture says so,
// and is held back where a doubtful word would change it.
func (t *Task) vetSource() {
	if t.Text.CutBottom {
		t.Text.Warnings = append(slices.Clone(t.Text.Warnings), fault.New("picture-cut",
			"The edge of the picture cuts through a line, which was not read. If the task goes on, add a screenshot of the rest.",
			"Край снимка проходит по строке, и она не прочитана. Если условие продолжается, добавьте скриншот с продолжением."))
	}
	t.Warnings = slices.Concat(t.Text.Warnings, t.Warnings)
	if !t.Text.Recognised {
		return
	}
	t.Warnings = slices.Insert(t.Warnings, 0, fault.New(fromPhoto,
		"This task was read from a photo or a scan, and a number may be misread. Compare the rules as understood with the original.",
		"Условие распознано по фото или скану, и какое-то число могло быть прочитано неверно. Сверьте понятые правила с оригиналом."))
	if t.Statement {
		t.weighDoubts()
	}
}

// weighDoubts reads the task again with each rival of each doubtful word. Where
// that changes the rules or a question, it refuses that part, and proposes the
// readings for the user to choose from.
func (t *Task) weighDoubts() {
	asRead := readAlone(t.Text.Content, t.Span)
	isUnderstood := asRead != nil && countRefusals(asRead.Rules) == 0
	var rivals []propose.Proposal
	for _, doubt := range t.Text.Doubts {
		if doubt.Span.Start < t.Span.Start || doubt.Span.End > t.Span.End {
			continue
		}
		word := t.Text.Content[doubt.Span.Start:doubt.Span.End]
		matters := word == photo.Illegible
		switch {
		case matters: // the reader refuses its sentence
		case asRead == nil || asRead.Refusal() != nil:
			matters = hasDigit(word) // nothing tells which numbers the task will need
		default:
			others, changes := t.weigh(doubt, asRead)
			rivals = append(rivals, others...)
			matters = changes
		}
		if matters {
			t.Doubts = append(t.Doubts, doubt)
			t.unsure = append(t.unsure, propose.Unread{Span: doubt.Span, MayBeRule: word == photo.Illegible})
		}
	}
	if !isUnderstood || t.IsRead() {
		return
	}
	// Only the picture holds the task back, so the likeliest reading is the one at hand.
	likeliest := readAlone(t.Text.Content, t.Span)
	propose.Detach(likeliest.Rules)
	t.Proposals = append([]propose.Proposal{{Rules: likeliest.Rules}}, rivals[:min(len(rivals), maxRivals)]...)
	for i := range t.Proposals {
		for _, unsure := range t.unsure {
			t.Proposals[i].Unread = append(t.Proposals[i].Unread, propose.Unread{Span: unsure.Span})
		}
	}
}

// readAlone returns the task in a span of a text, or nil unless there is just one.
func readAlone(text string, span fault.Span) *statement.Task {
	tasks := statement.Read(text[span.Start:span.End])
	if len(tasks) != 1 {
		return nil
	}
	return &tasks[0]
}

func countRefusals(task *rules.Task) int {
	count := len(task.Refusals)
	for _, q := range task.Questions {
		if q.Refusal != nil {
			count++
		}
	}
	return count
}

// weigh refuses the parts of the task that a doubt's rivals change, and returns
// their readings. A rival does no harm if it gives the same rules, if it makes no
// sense, or if the task's other numbers contradict it.
func (t *Task) weigh(doubt layout.Doubt, asRead *statement.Task) (readings []propose.Proposal, changes bool) {
	word := t.Text.Content[doubt.Span.Start:doubt.Span.End]
	for _, rival := range doubt.Rivals {
		refusal := doubtfulReading(rival).At(t.source.Place(doubt.Span))
		isMadeUp := rival == photo.Unconfirmed
		if isMadeUp {
			rival = strings.Map(nextDigit, word) // any other number shows whether this one matters
		}
		span := fault.Span{Start: t.Span.Start, End: t.Span.End + len(rival) - len(word)}
		other := readAlone(t.Text.Replace(doubt.Span, rival).Content, span)
		isSenseless := other == nil || countRefusals(other.Rules) > countRefusals(asRead.Rules)
		isRuledOut := other != nil && countConflicts(other) > countConflicts(asRead)
		if isRuledOut || isSenseless && !isMadeUp {
			continue
		}
		if !t.refuseDifferences(asRead, other, refusal) {
			continue
		}
		changes = true
		if !isMadeUp {
			propose.Detach(other.Rules)
			readings = append(readings, propose.Proposal{Rules: other.Rules})
		}
	}
	return readings, changes
}

func countConflicts(task *statement.Task) int {
	count := 0
	for _, warning := range task.Warnings {
		if statement.IsConflict(warning) {
			count++
		}
	}
	return count
}

// refuseDifferences refuses the task, or those of its questions, on which two
// readings differ, and reports whether they do. The other reading may be nil.
func (t *Task) refuseDifferences(ours, other *statement.Task, refusal *fault.Error) bool {
	count := len(t.Rules.Questions)
	isComparable := other != nil && other.Refusal() == nil && len(other.Rules.Questions) == count
	if !isComparable || len(ours.Rules.Questions) != count || meaning(ours.Rules) != meaning(other.Rules) {
		if t.Refusal() == nil || t.Rules.Refusals[len(t.Rules.Refusals)-1].Place != refusal.Place {
			t.Rules.Refusals = append(t.Rules.Refusals, refusal)
		}
		return true
	}
	differs := false
	for i, q := range ours.Rules.Questions {
		if q.Refusal == nil && meaning(ours.Rules, q) != meaning(other.Rules, other.Rules.Questions[i]) {
			t.Rules.Questions[i].Refusal = refusal
			differs = true
		}
	}
	return differs
}

func doubtfulReading(rival string) *fault.Error {
	if rival == photo.Unconfirmed {
		return fault.New("doubtful-reading",
			"This number is hard to make out in the picture. Compare it with the original.",
			"На снимке это число читается неуверенно. Сверьте его с оригиналом.")
	}
	return fault.New("doubtful-reading",
		"This is hard to make out in the picture: it may be “%s”. Compare it with the original.",
		"На снимке это место читается неуверенно: возможно, там «%s». Сверьте его с оригиналом.", fault.Quote(rival))
}

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

// nextDigit turns each digit into another, and none into zero.
func nextDigit(letter rune) rune {
	if letter >= '0' && letter <= '9' {
		return '1' + (letter-'0')%9
	}
	return letter
}

// meaning prints a game with the given questions, whatever their labels.
func meaning(task *rules.Task, questions ...rules.Question) string {
	game := *task
	game.Questions = questions
	for i := range questions {
		questions[i].Label = ""
	}
	return game.String()
}

// spellOutRules adds the rules to the warning about a photo, for the commands
// that do not show them anyway.
func (t *Task) spellOutRules() {
	if !t.Text.Recognised {
		return
	}
	in := func(lang locale.Lang) string {
		text := t.Warnings[0].Text.In(lang)
		words := wording.Words{Lang: lang, Game: t.Rules.Game(nil)}
		for _, sentence := range words.Rules() {
			text += " " + sentence.Text
		}
		return text
	}
	t.Warnings[0].Text = locale.Text{En: in(locale.EN), Ru: in(locale.RU)}
}
