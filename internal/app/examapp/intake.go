package examapp

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake"
	"github.com/strateg/strateg/internal/intake/layout"
	"github.com/strateg/strateg/internal/intake/photo"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement"
	"github.com/strateg/strateg/internal/stones/wording"
)

// fromPhoto is the code of the warning that every task from a picture carries.
const fromPhoto = "from-photo"

func isFiveForS(word, rival string) bool {
	return strings.ReplaceAll(rival, "5", "S") == strings.ReplaceAll(word, "5", "S")
}

// settleFives reads a doubtful S as 5 within a sentence that makes no sense with S.
func settleFives(text intake.Text) intake.Text {
	if len(text.Doubts) == 0 {
		return text
	}
	content := []byte(text.Content)
	for _, task := range statement.Read(text.Content) {
		for _, refusal := range task.Rules.Refusals {
			for _, doubt := range text.Doubts {
				word := content[doubt.Span.Start:doubt.Span.End]
				if refusal.Place.Span.Join(doubt.Span) == refusal.Place.Span && isFiveForS(string(word), doubt.Rivals[0]) {
					copy(word, doubt.Rivals[0])
				}
			}
		}
	}
	text.Content = string(content)
	return text
}

// vetSource adds what the kind of file calls for. A task from a picture says so,
// and is refused where a doubtful word would change it.
func (t *Task) vetSource() {
	t.Warnings = slices.Concat(t.Text.Warnings, t.Warnings)
	if !t.Text.Recognised {
		return
	}
	t.Warnings = slices.Insert(t.Warnings, 0, fault.New(fromPhoto,
		"This task was read from a photo or a scan, and a number may be misread. Compare the rules as understood with the original.",
		"Условие распознано по фото или скану, и какое-то число могло быть прочитано неверно. Сверьте понятые правила с оригиналом."))
	for _, doubt := range t.Text.Doubts {
		if t.Refusal() == nil && doubt.Span.Start >= t.Span.Start && doubt.Span.Start < t.Span.End {
			t.weigh(doubt)
		}
	}
}

// spellOutRules adds the rules to the warning about a photo, for the commands
// that do not show them anyway.
func (t *Task) spellOutRules() {
	if !t.Text.Recognised {
		return
	}
	in := func(lang locale.Lang) string {
		text := t.Warnings[0].Text.In(lang)
		for _, sentence := range (wording.Words{Lang: lang, Game: t.Rules.Game(nil)}).Rules() {
			text += " " + sentence.Text
		}
		return text
	}
	t.Warnings[0].Text = locale.Text{En: in(locale.EN), Ru: in(locale.RU)}
}

// weigh reads the task again with each rival of a word. A rival does no harm if
// it gives the same rules, or if the task's other numbers contradict it.
func (t *Task) weigh(doubt layout.Doubt) {
	content := t.Text.Content
	before, after := content[t.Span.Start:doubt.Span.Start], content[doubt.Span.End:max(t.Span.End, doubt.Span.End)]
	word := content[doubt.Span.Start:doubt.Span.End]
	for _, rival := range doubt.Rivals {
		refusal := fault.New("doubtful-reading", "This is hard to make out in the picture: it may be “%s”. Take a sharper one, or give the task as text.",
			"На снимке это место читается неуверенно: возможно, там «%s». Сделайте снимок чётче или введите условие текстом.", fault.Quote(rival))
		if rival == photo.Unconfirmed {
			refusal.Text = locale.T("This number is hard to make out in the picture. Take a sharper one, or give the task as text.",
				"На снимке это число читается неуверенно. Сделайте снимок чётче или введите условие текстом.")
			rival = strings.Map(nextDigit, word) // any other number shows whether this one matters
		}
		refusal = refusal.At(t.source.Place(doubt.Span))
		other := statement.Read(before + rival + after)
		// Where 5 makes no sense, that settles it for S.
		fiveForS := isFiveForS(word, rival)
		if t.Statement && len(other) == 1 && (slices.ContainsFunc(other[0].Warnings, statement.IsConflict) || fiveForS && other[0].Refusal() != nil) {
			continue
		}
		if len(other) != 1 || other[0].Refusal() != nil || len(other[0].Rules.Questions) != len(t.Rules.Questions) || meaning(t.Rules) != meaning(other[0].Rules) {
			t.Rules.Refusals = append(t.Rules.Refusals, refusal)
			return
		}
		for i, q := range t.Rules.Questions {
			theirs := other[0].Rules.Questions[i]
			if q.Refusal == nil && !(fiveForS && theirs.Refusal != nil) && meaning(t.Rules, q) != meaning(other[0].Rules, theirs) {
				t.Rules.Questions[i].Refusal = refusal
			}
		}
	}
}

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
