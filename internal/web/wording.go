package web

import (
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

const explanationAsked = "explanation-asked"

// onPage words a fault for a page. Where the command line and the API advise a
// flag or a command, it says what to do in a browser.
func onPage(report fault.Report, lang locale.Lang) string {
	switch report.Code {
	case "several-tasks":
		report.Message = lang.T("There are several tasks here. Leave only the one that you need.", "Здесь несколько задач. Оставьте только нужную.")
	case explanationAsked:
		report.Message = lang.T("The task also asks for an explanation: see the tab “Solution”.", "В задаче просят ещё и обоснование: оно на вкладке «Решение».")
	case "no-questions":
		report.Message = lang.T("The task has no question with a number for its answer. The tab “Answers” shows who wins from each start.",
			"В задаче нет вопросов с числовым ответом. Кто выигрывает из каждой позиции, показано на вкладке «Ответы».")
	case "not-a-record":
		report.Message = lang.T("This is not a record of a game. Check that the link was copied whole.", "Это не запись партии. Проверьте, что ссылка скопирована целиком.")
	}
	return report.Describe(lang)
}

// placeByWords makes the faults of a statement name their words alone. Prose is
// folded to the screen, so its lines and columns would tell nothing.
func (p *taskPage) placeByWords(lang locale.Lang) {
	place := func(report *fault.Report) {
		if report != nil && report.Line > 0 && report.Quote != "" {
			report.Line, report.Column, report.Message = 0, 0, lang.T("“%s”. %s", "«%s». %s", report.Quote, report.Message)
		}
	}
	for _, reports := range [][]fault.Report{p.Problems, p.Warnings} {
		for i := range reports {
			place(&reports[i])
		}
	}
	for _, answer := range p.Answers {
		place(answer.Problem)
	}
	if p.Trial != nil {
		for _, q := range p.Trial.Questions {
			place(q.Problem)
		}
	}
}
