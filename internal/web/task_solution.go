package web

import (
	"fmt"
	"html/template"
	"strings"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/tutor/explain"
)

// A lesson is a worked solution as cards, which static/lesson.js can show one at a
// time. Without the script all of them are shown.
type lesson struct {
	Method template.HTML
	Cards  []lessonCard
}

// A lessonCard is a step, a check or an answer.
type lessonCard struct {
	Heading, Asked string // of the question, on its first card
	Title          string
	Guess          *guess
	Body           template.HTML
}

// A guess is what the student is asked before a card is shown.
type guess struct {
	Question string
	Choices  []string // if there are none, the answer is a number
	Right    string   // the right numbers or indexes of choices, as "7..7 13..15"
}

func fillSolution(r *request, p *taskPage, task *examapp.Task) (any, error) {
	solution, err := examapp.Explain(r.ctx, examapp.ExplainRequest{Task: task, Lesson: true})
	if err != nil {
		return nil, err
	}
	p.Problems = solution.Errors()
	page := &lesson{Method: blocksHTML(r.lang, []doc.Block{explain.Method(r.lang)})}
	page.add(r.lang.T("Who wins", "Кто выигрывает"), "", cardsOf(r.lang, solution.Survey))
	for _, q := range solution.Questions {
		closing := q.Blocks // why it has no solution
		if q.Form != nil {
			closing = append([]doc.Block{doc.Note{Kind: doc.Success, Text: q.Form}}, q.Remarks...)
		}
		cards := append(cardsOf(r.lang, q.Steps), lessonCard{Body: blocksHTML(r.lang, closing)})
		page.add(r.lang.T("Question %s", "Вопрос %s", q.Label), q.Asked, cards)
	}
	return page, nil
}

// add adds the cards of one question.
func (l *lesson) add(heading, asked string, cards []lessonCard) {
	if len(cards) > 0 {
		cards[0].Heading, cards[0].Asked = heading, asked
	}
	l.Cards = append(l.Cards, cards...)
}

func cardsOf(lang locale.Lang, solution explain.Solution) (cards []lessonCard) {
	for _, part := range solution.Parts {
		cards = append(cards, lessonCard{Title: part.Title, Guess: guessOf(part.Prediction), Body: blocksHTML(lang, part.Blocks)})
	}
	return cards
}

func guessOf(p *explain.Prediction) *guess {
	const maxRuns = 200
	if p == nil || len(p.Right) > maxRuns {
		return nil
	}
	var runs []string
	for _, run := range p.Right {
		runs = append(runs, fmt.Sprint(run.Lo, "..", run.Hi))
	}
	return &guess{Question: p.Question, Choices: p.Choices, Right: strings.Join(runs, " ")}
}
