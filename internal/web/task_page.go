package web

import (
	"cmp"
	"context"
	"fmt"
	"html/template"
	"net/url"
	"path"
	"slices"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/web/link"
)

// A taskPage is one view of a task.
type taskPage struct {
	Token, Path string
	View        taskView
	Views       []taskView // none if the task is refused
	Form        url.Values
	Try         bool // the answers are hidden

	Text, RulesText string
	Statement       bool // the text is prose
	Photo, Doubted  bool // it was read from a picture, and with doubts
	Passages        []passage
	Rules           []understood
	Warnings        []fault.Report
	Problems        []fault.Report

	Answers []shownAnswer
	Trial   *trial
	Body    template.HTML
	Program string
	Similar []classapp.SimilarTask
	Labels  []string // of the questions
}

// A taskView is a tab of a task's page.
type taskView struct {
	Name, Icon, Title string
	fill              func(p *taskPage, ctx context.Context, r *request, task *examapp.Task) (err error)
}

func taskViews(lang locale.Lang) []taskView {
	return []taskView{
		{"", "check", lang.T("Answers", "Ответы"), (*taskPage).fillAnswers},
		{"solution", "book", lang.T("Solution", "Решение"), (*taskPage).fillSolution},
		{"tree", "tree", lang.T("Trees", "Деревья"), (*taskPage).fillTrees},
		{"map", "grid", lang.T("Map", "Карта"), (*taskPage).fillMap},
		{"program", "code", "Python", (*taskPage).fillProgram},
		{"similar", "copy", lang.T("Similar", "Похожие"), (*taskPage).fillSimilar},
	}
}

// PathOf returns the link of a view of the task.
func (p *taskPage) PathOf(view taskView) string {
	if p.Try {
		return path.Join(p.Path, view.Name) + "?try=1"
	}
	return path.Join(p.Path, view.Name)
}

// Plain reports whether the answers are few and need no word of caution, so
// that a small screen may show them ahead of the rules.
func (p *taskPage) Plain() bool {
	return len(p.Answers) > 0 && len(p.Answers) <= 3 && p.Warnings == nil &&
		!slices.ContainsFunc(p.Answers, func(a shownAnswer) bool { return a.Answer == "" || len(a.Answer) > 9 || a.Warnings != nil })
}

// Marked reports whether some words of the text are marked as refused.
func (p *taskPage) Marked() bool {
	return slices.ContainsFunc(p.Passages, func(words passage) bool { return words.Refused })
}

// An understood rule stands beside the words that it came from.
type understood struct{ ID, Text, Quote string }

type shownAnswer struct {
	understood
	Label, Answer, Fits string
	Problem             *fault.Report
	Warnings            []fault.Report
}

func showTask(r *request) error {
	token, views := r.http.PathValue("link"), taskViews(r.lang)
	chosen := slices.IndexFunc(views, func(v taskView) bool { return v.Name == r.http.PathValue("view") })
	if chosen < 0 {
		return notFound()
	}
	content, err := link.Unpack[taskLink](token)
	if err != nil {
		return err
	}
	tasks, err := content.read(r.ctx, r.lang, r.meter)
	if err != nil {
		return err
	}
	if len(tasks) > 1 {
		return showChoice(r, tasks)
	}
	p := &taskPage{Token: token, Path: "/task/" + token, View: views[0], Form: r.form, Try: r.flag("try"), Doubted: content.Doubts != nil}
	if p.describe(tasks[0], content.Text) {
		p.View, p.Views = views[chosen], views
		if err := p.View.fill(p, r.ctx, r, tasks[0]); err != nil {
			p.Problems = append(p.Problems, *r.report(err))
		}
	}
	if p.Statement {
		p.placeByWords(r.lang)
	}
	title := p.View.Title
	if p.Views == nil {
		title = r.lang.T("The task needs a correction", "Условие нужно поправить")
	}
	return r.render(examPage("task", title, "/", p))
}

func questionID(index int) string { return fmt.Sprint("question-", index+1) }

// describe notes what was read, and reports whether there is a game to solve.
func (p *taskPage) describe(task *examapp.Task, text string) (playable bool) {
	p.Text, p.Statement = cmp.Or(task.Text.Content, text), task.Statement
	if task.Statement && !p.Doubted && len(task.Rules.Start)+len(task.Rules.Moves)+len(task.Rules.End) > 0 {
		p.RulesText = task.Rules.String()
	}
	for _, warning := range task.Warnings {
		p.Warnings, p.Photo = append(p.Warnings, *warning.Report(task.Lang)), p.Photo || warning.Code == fromPhoto
	}
	var ties []tie
	playable = task.Refusal() == nil && task.Rules.Game(nil) != nil
	for _, refusal := range refusals(task) {
		if ties = append(ties, tie{Span: refusal.Place.Span}); !playable {
			p.Problems = append(p.Problems, *refusal.Report(task.Lang))
		}
	}
	if !playable { // there is no solution to point at
		p.Warnings = slices.DeleteFunc(p.Warnings, func(warning fault.Report) bool { return warning.Code == explanationAsked })
	} else {
		for i, sentence := range task.Words(task.Rules.Game(nil)).Rules() {
			rule := understood{fmt.Sprint("rule-", i+1), sentence.Text, quoted(p.Text, sentence.Span)}
			p.Rules, ties = append(p.Rules, rule), append(ties, tie{rule.ID, sentence.Span})
		}
		for i, q := range task.Rules.Questions {
			if q.Refusal == nil {
				p.Labels, ties = append(p.Labels, task.Label(i)), append(ties, tie{questionID(i), q.Span})
			}
		}
	}
	p.Passages = passages(p.Text, ties)
	return playable
}

func (p *taskPage) fillAnswers(ctx context.Context, r *request, task *examapp.Task) (err error) {
	if p.Try = p.Try && len(task.Rules.Questions) > 0; p.Try {
		p.Trial = r.tryAnswers(ctx, task)
		return nil
	}
	solved := examapp.SolveTask(ctx, task)
	if solved.Error != nil {
		p.Problems = append(p.Problems, *solved.Error)
	} else if len(solved.Questions) == 0 {
		p.Warnings = append(p.Warnings, solved.Warnings[len(task.Warnings):]...)
		table := (&examapp.SolveResult{Tasks: []*examapp.SolvedTask{solved}}).Document()
		table.Blocks = slices.DeleteFunc(table.Blocks, func(b doc.Block) bool { _, is := b.(doc.Table); return !is })
		p.Body = doc.Fragment(table)
	}
	for i, q := range solved.Questions {
		shown := shownAnswer{understood: understood{ID: questionID(i)}, Label: q.Label, Answer: q.Written(), Problem: q.Error, Warnings: q.Warnings}
		if q.Game != nil {
			words := task.Words(q.Game)
			shown.Text, shown.Quote = words.Question(q.Question), quoted(p.Text, q.Question.Span)
			if q.Verdicts != nil {
				p.Body += blocksHTML(r.lang, q.VerdictBlocks(task))
			}
			whole := slices.EqualFunc(q.Values, slices.Sorted(slices.Values(q.Answer)), func(v examapp.Value, n int64) bool { return len(v) == 1 && v[0] == n })
			if len(q.Values) > 0 && !whole {
				shown.Fits = words.Set(q.Fits, 10)
			}
		}
		p.Answers = append(p.Answers, shown)
	}
	return nil
}

func blocksHTML(lang locale.Lang, blocks []doc.Block) template.HTML {
	return doc.Fragment(doc.Document{Lang: lang, Blocks: blocks})
}

func (p *taskPage) fillSolution(ctx context.Context, r *request, task *examapp.Task) (err error) {
	solution, err := examapp.Explain(ctx, examapp.ExplainRequest{Task: task})
	if err != nil {
		return err
	}
	blocks := solution.Blocks(1)
	for i, block := range blocks {
		if answer, _ := block.(doc.Paragraph); len(answer) == 1 && answer[0].Style == doc.Strong {
			blocks[i] = doc.Note{Kind: doc.Success, Text: answer}
		}
	}
	p.Body, p.Problems = blocksHTML(r.lang, blocks), solution.Errors()
	return nil
}

func (p *taskPage) fillTrees(ctx context.Context, r *request, task *examapp.Task) (err error) {
	asked := examapp.TreeRequest{Task: task, Start: r.text("start", ""), Question: r.text("question", ""), Full: r.flag("full")}
	if r.flag("table") {
		asked.View = examapp.TreeTable
	}
	if asked.Depth, err = r.number("depth", 0); err != nil {
		return err
	}
	trees, err := examapp.Tree(ctx, asked)
	if err != nil {
		return err
	}
	p.Body, p.Problems = blocksHTML(r.lang, trees.Document().Blocks), trees.Errors
	return nil
}

func (p *taskPage) fillMap(ctx context.Context, r *request, task *examapp.Task) (err error) {
	moves, err := r.number("moves", 0)
	if err != nil {
		return err
	}
	maps, err := examapp.Map(ctx, examapp.MapRequest{Task: task, Question: r.text("question", ""), Window: r.text("window", ""), Moves: int64(moves)})
	if err != nil {
		return err
	}
	p.Body = blocksHTML(r.lang, maps.Document().Blocks)
	return nil
}

func (p *taskPage) fillProgram(ctx context.Context, _ *request, task *examapp.Task) (err error) {
	program, err := examapp.Program(ctx, examapp.ProgramRequest{Task: task})
	if err != nil {
		return err
	}
	p.Program, p.Problems = program.Program, program.Errors
	p.Warnings = program.Warnings
	return nil
}

func (p *taskPage) fillSimilar(ctx context.Context, _ *request, task *examapp.Task) (err error) {
	const listed = 6
	similar, err := classapp.Similar(ctx, classapp.SimilarRequest{Task: task, Count: listed + 1})
	if err != nil {
		return err
	}
	p.Similar = slices.DeleteFunc(similar.Tasks, func(t classapp.SimilarTask) bool { return t.Distance == 0 })
	p.Similar = p.Similar[:min(len(p.Similar), listed)]
	return nil
}
