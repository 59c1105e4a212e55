package web

import (
	"html/template"
	"slices"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

// An answersView is the first tab of a task: its answers, or the student's trial.
type answersView struct {
	Answers []shownAnswer
	Starts  template.HTML // who wins from each start, if the task asks nothing
	Trial   *trial

	// Glance is set if the answers are few and need no word of caution, so that a
	// small screen may show them ahead of the rules.
	Glance bool
}

type shownAnswer struct {
	understood
	Label, Answer string
	Remark        string
	Details       template.HTML
	Problem       *fault.Report
	Warnings      []fault.Report
}

func (a shownAnswer) needsCare() bool {
	const longestAtAGlance = 9
	return a.Answer == "" || len(a.Answer) > longestAtAGlance || a.Warnings != nil
}

func fillAnswers(r *request, p *taskPage, task *examapp.Task) (any, error) {
	var (
		view answersView
		err  error
	)
	if p.Try {
		view.Trial, err = r.tryAnswers(task, p.Path)
		return view, err
	}
	solved := examapp.SolveTask(r.ctx, task)
	if solved.Error != nil {
		p.Problems = append(p.Problems, *solved.Error)
	} else if len(solved.Questions) == 0 {
		p.Warnings = solved.Warnings
		view.Starts = blocksHTML(r.lang, solved.StartBlocks())
	}
	for i, q := range solved.Questions {
		shown := shownAnswer{Label: q.Label, Problem: placed(q.Error, task), Warnings: q.Warnings}
		shown.ID = questionID(i)
		if q.Game != nil {
			shown.Text = task.Words(q.Game).Question(q.Question)
			shown.Answer = q.Written()
			shown.Remark = locale.Capital(q.Remark(task))
			shown.Details = blocksHTML(r.lang, q.VerdictBlocks(task))
		}
		view.Answers = append(view.Answers, shown)
	}
	isFew := len(view.Answers) > 0 && len(view.Answers) <= 3
	view.Glance = isFew && p.Warnings == nil && !slices.ContainsFunc(view.Answers, shownAnswer.needsCare)
	return view, nil
}

// placed returns a report about a task, ready for its page; nil stays nil.
func placed(report *fault.Report, task *examapp.Task) *fault.Report {
	if report != nil {
		report.InProse = task.Statement
	}
	return report
}

func blocksHTML(lang locale.Lang, blocks []doc.Block) template.HTML {
	if len(blocks) == 0 {
		return ""
	}
	return doc.Fragment(doc.Document{Lang: lang, Blocks: blocks})
}
