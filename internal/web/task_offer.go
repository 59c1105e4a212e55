package web

import (
	"net/url"
	"slices"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement/propose"
)

// An offer is the likeliest reading of a task, for the user to confirm.
type offer struct {
	Rules     []understood // none if the game is read already
	Questions []understood // those that are not answered already
	Unused    []string     // words that the reading does not use
	Doubted   []string     // those of them that may be a rule
	Assumed   []string

	Yes    string // the link of the confirmed task; empty if a rule may be missing
	Points []offeredPoint
}

// An offeredPoint is a question about one point, with the links of the answers that mean no.
type offeredPoint struct {
	Question string
	Others   []offeredAnswer
}

type offeredAnswer struct{ Text, Path string }

// makeOffer shows the task's likeliest reading, and returns its ties to the text.
func (p *taskPage) makeOffer(task *examapp.Task, content taskLink) []tie {
	best := task.Proposals[0]
	p.Offer = &offer{Doubted: task.DoubtedPhrases(best)}
	confirm := func(reading *rules.Task) string {
		content.Confirmed = reading.String()
		path, err := content.path()
		if err != nil {
			return "" // too long for a link; the form will say so
		}
		if p.Form.Get("try") != "" {
			path += "?try=1"
		}
		return path
	}
	if !best.MayMissRule() {
		p.Offer.Yes = confirm(best.Rules)
		for _, point := range task.Points() {
			offered := offeredPoint{Question: point.Question}
			for _, option := range point.Others {
				offered.Others = append(offered.Others, offeredAnswer{option.Text, confirm(task.Proposals[option.Proposal].Rules)})
			}
			p.Offer.Points = append(p.Offer.Points, offered)
		}
	}
	for _, assumed := range best.Assumed {
		p.Offer.Assumed = append(p.Offer.Assumed, assumed.Text.In(task.Lang))
	}
	for _, unread := range best.Unread {
		words := fault.Quote(quoted(p.Text, unread.Span))
		if !unread.MayBeRule && !slices.Contains(p.Offer.Unused, words) {
			p.Offer.Unused = append(p.Offer.Unused, words)
		}
	}
	return append(p.listOffered(task, best.Rules), unreadTies(best)...)
}

// listOffered lists what a reading adds to what the page answers already.
func (p *taskPage) listOffered(task *examapp.Task, reading *rules.Task) []tie {
	var ties []tie
	isNew := func(text string, old []understood) bool {
		return !slices.ContainsFunc(old, func(o understood) bool { return o.Text == text })
	}
	add := func(list *[]understood, text string, span fault.Span) {
		id := ruleID("offered", len(ties))
		*list = append(*list, understood{ID: id, Text: text, Quote: quoted(p.Text, span)})
		ties = append(ties, tie{ID: id, Span: span})
	}
	sentences := task.Words(reading.Game(nil)).Rules()
	gameIsNew := false
	for _, sentence := range sentences {
		gameIsNew = gameIsNew || isNew(sentence.Text, p.Rules)
	}
	var answered []string
	if !gameIsNew {
		sentences = nil
		answered = examapp.QuestionsInWords(task.Rules, task.Lang)
	}
	for _, sentence := range sentences {
		add(&p.Offer.Rules, sentence.Text, sentence.Span)
	}
	for i, text := range examapp.QuestionsInWords(reading, task.Lang) {
		if !slices.Contains(answered, text) {
			add(&p.Offer.Questions, text, reading.Questions[i].Span)
		}
	}
	return ties
}

func unreadTies(reading propose.Proposal) []tie {
	var ties []tie
	for _, unread := range reading.Unread {
		t := tie{Mark: unusedMark, Span: unread.Span}
		if unread.MayBeRule {
			t.Mark = refusedMark
		}
		ties = append(ties, t)
	}
	return ties
}

// FormPath returns the link of the form, filled in from this task.
func (p *taskPage) FormPath() string {
	query := url.Values{"task": {p.Token}}
	if p.Form.Get("try") != "" {
		query.Set("try", "1")
	}
	return withQuery("/form", query)
}

// RefusedTitle returns the title of the page of a task that has no game yet.
func (p *taskPage) RefusedTitle() string {
	switch {
	case p.Offer != nil && p.Offer.Yes != "":
		return p.lang.T("This is how I read it. Is that right?", "Я понял так. Верно?")
	case p.Offer != nil:
		return p.lang.T("I read only a part of it", "Я понял не всё")
	case p.Doubted:
		return p.lang.T("Check the text", "Проверьте текст")
	case p.Statement:
		return p.lang.T("I could not read this", "Не получилось прочитать")
	}
	return p.lang.T("The task needs a correction", "Условие нужно поправить")
}
