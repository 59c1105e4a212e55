package examapp

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/statement/propose"
)

// ProposalBlocks shows the likeliest reading in words, with what it leaves out. The
// task must have a proposal.
func (t *Task) ProposalBlocks(level int) []doc.Block {
	best := t.Proposals[0]
	title := t.Lang.T("This is how I read it. Is that right?", "Я понял так. Верно?")
	if best.MayMissRule() {
		title = t.Lang.T("I read only a part of it", "Я понял не всё")
	}
	var list doc.List
	for _, sentence := range readingInWords(t.Words(best.Rules.Game(nil))) {
		list.Items = append(list.Items, doc.P(sentence))
	}
	blocks := []doc.Block{doc.Heading{Level: level, Text: title}, list}

	var mild, grave []string
	for _, phrase := range t.DoubtedPhrases(best) {
		grave = append(grave, t.Lang.T("“%s”", "«%s»", phrase))
	}
	for i, words := range t.unreadWords(best) {
		if !best.Unread[i].MayBeRule {
			mild = append(mild, t.Lang.T("“%s”", "«%s»", words))
		}
	}
	if len(grave) > 0 {
		text := doc.T(t.Lang, "These words may be a rule that this reading lacks: %s.",
			"Эти слова могут быть правилом, которого здесь нет: %s.", strings.Join(grave, ", "))
		blocks = append(blocks, doc.Note{Kind: doc.Warning, Text: text})
	}
	if len(mild) > 0 {
		blocks = append(blocks, doc.T(t.Lang, "Words not used: %s.", "Не учтены слова: %s.", strings.Join(mild, ", ")))
	}
	for _, assumed := range best.Assumed {
		blocks = append(blocks, doc.P(assumed.Text.In(t.Lang)))
	}
	return blocks
}

// DoubtedPhrases quotes the words of a reading that may be a rule, each with its neighbours
// up to the nearest punctuation: a lone «нельзя» tells the user little.
func (t *Task) DoubtedPhrases(reading propose.Proposal) []string {
	const borders, reach = ".;!?\n", 120 // bytes on either side
	text := t.Text.Content
	var phrases []string
	for _, unread := range reading.Unread {
		start, end := unread.Span.Start, unread.Span.End
		if before := strings.LastIndexAny(text[:start], borders) + 1; start-before <= reach {
			start = before
		}
		if after := strings.IndexAny(text[end:]+".", borders); after <= reach {
			end += after
		}
		phrase := fault.Quote(strings.TrimSpace(text[start:end]))
		if unread.MayBeRule && !slices.Contains(phrases, phrase) {
			phrases = append(phrases, phrase)
		}
	}
	return phrases
}

// withAdvice adds to a task's refusal that there is a reading to look at, for the commands
// that print nothing else.
func (t *Task) withAdvice(refusal *fault.Error) *fault.Error {
	if len(t.Proposals) == 0 || t.Proposals[0].MayMissRule() || t.Declined {
		return refusal
	}
	advised := *refusal
	advised.Text = locale.T("%s There is a likely reading: `strateg solve` shows it, and --accept takes it.",
		"%s Есть вероятное прочтение: `strateg solve` покажет его, а флаг --accept примет.", refusal.Text)
	return advised.OnPage(refusal.Text)
}

// waysForward tells what to do about a statement that was not read in full.
func (t *Task) waysForward(level int) []doc.Block {
	if !t.Statement || t.IsRead() {
		return nil
	}
	form := doc.T(t.Lang,
		"To enter or correct the task in a form, run `strateg serve` and paste the statement on its first page.",
		"Чтобы ввести или поправить задачу по полям, запустите `strateg serve` и вставьте условие на первой странице.")
	if len(t.Proposals) == 0 || t.Confirmed != nil || t.Declined {
		return []doc.Block{form}
	}
	blocks := t.ProposalBlocks(level)
	if !t.Proposals[0].MayMissRule() {
		blocks = append(blocks, doc.T(t.Lang,
			"If it is right, run the same command with `--accept`.", "Если всё верно, повторите команду с флагом `--accept`."))
	}
	return append(blocks, form)
}
