package web

import (
	"cmp"
	"fmt"
	"net/url"
	"path"
	"slices"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/wording"
	"github.com/strateg/strateg/internal/web/link"
)

// A taskView is a tab of a task's page. Its template, templates/task/NAME.html,
// defines "view", and finds what fill returned in the page's Data.
type taskView struct {
	Name        string // in the path; empty for the first tab
	Icon, Title string
	styles      []string // files under static, besides those of every exam page
	scripts     []string

	// givesAnswers keeps the tab behind one more tap while the answers are hidden.
	givesAnswers bool

	// fill returns the tab's data. Its error is shown on the page, and the template
	// then gets whatever came with it.
	fill func(r *request, p *taskPage, task *examapp.Task) (any, error)
}

func taskViews(lang locale.Lang) []taskView {
	return []taskView{
		{Icon: "check", Title: lang.T("Answers", "Ответы"), fill: fillAnswers},
		{
			Name: "solution", Icon: "book", Title: lang.T("Solution", "Решение"), fill: fillSolution, givesAnswers: true,
			styles: []string{"lesson.css"}, scripts: []string{"lesson.js"},
		},
		{Name: "tree", Icon: "tree", Title: lang.T("Trees", "Деревья"), fill: fillTrees},
		{
			Name: "map", Icon: "grid", Title: lang.T("Map", "Карта"), fill: fillMap, givesAnswers: true,
			scripts: []string{"map.js"},
		},
		{Name: "program", Icon: "code", Title: "Python", fill: fillProgram},
		{Name: "debug", Icon: "edit", Title: lang.T("My code", "Мой код"), fill: fillDebug, styles: []string{"debug.css"}},
		{Name: "sheet", Icon: "file", Title: "Excel", fill: fillSheet, styles: []string{"debug.css"}},
		{Name: "similar", Icon: "copy", Title: lang.T("Similar", "Похожие"), fill: fillSimilar},
	}
}

// A taskPage is what all the tabs of a task share.
type taskPage struct {
	Token, Path string
	View        taskView
	Views       []taskView // none if the task is refused
	Data        any        // of the tab
	Form        url.Values
	query       url.Values // the part of Form that is in the address
	Try         bool       // the answers are hidden
	Gated       bool       // the tab would give them away, and waits for a tap

	Text, RulesText string
	Statement       bool // the text is prose
	Editable        bool // the reader can take the text again
	TextLang        locale.Lang
	Photo, Doubted  bool // it was read from a picture, and with doubts
	Passages        []passage
	Rules           []understood
	Labels          []string // of the questions
	Warnings        []fault.Report
	Problems        []fault.Report

	Offer     *offer         // of a reading, if the statement was not read in full
	Reasons   []fault.Report // why it was not, if there is an offer
	Confirmed string         // says that the rules are a reading that the user has confirmed
	lang      locale.Lang
}

// An understood rule or question stands beside the words that it came from.
type understood struct{ ID, Text, Quote string }

// PathOf returns the link of a tab. It carries the student's trial along.
func (p *taskPage) PathOf(view taskView) string {
	return withQuery(path.Join(p.Path, view.Name), p.Carried())
}

// Carried returns the fields that every link and form of the page passes on.
func (p *taskPage) Carried() url.Values {
	carried := url.Values{}
	if !p.Try {
		return carried
	}
	carried.Set("try", "1")
	for _, name := range trialFields {
		if p.Form.Has(name) {
			carried[name] = p.Form[name]
		}
	}
	return carried
}

// PeekPath returns the link that opens a gated tab.
func (p *taskPage) PeekPath() string {
	query := p.Carried()
	query.Set("peek", "1")
	return withQuery(path.Join(p.Path, p.View.Name), query)
}

// SharedPath returns the link to give to others, which holds no answers of the student's.
func (p *taskPage) SharedPath() string {
	query := url.Values{}
	for name, values := range p.query {
		isPrivate := slices.Contains([]string{"lang", "do", "peek"}, name) || slices.Contains(trialFields, name)
		if !isPrivate {
			query[name] = values
		}
	}
	return withQuery(path.Join(p.Path, p.View.Name), query)
}

func withQuery(path string, query url.Values) string {
	if len(query) == 0 {
		return path
	}
	return path + "?" + query.Encode()
}

// HasQuotes reports whether the rules can show the words that they came from.
func (p *taskPage) HasQuotes() bool {
	return slices.ContainsFunc(p.Rules, func(rule understood) bool { return rule.Quote != "" })
}

// linkedTasks reads the tasks of a link, and answers the request in their language.
func (r *request) linkedTasks(token string) (taskLink, []*examapp.Task, error) {
	content, err := link.Unpack[taskLink](token)
	if err != nil {
		return content, nil, err
	}
	tasks, err := content.read(r)
	if err != nil {
		return content, nil, err
	}
	r.lang = tasks[0].Lang
	return content, tasks, nil
}

func showTask(r *request) error {
	token := r.http.PathValue("link")
	content, tasks, err := r.linkedTasks(token)
	if err != nil {
		return err
	}
	views := taskViews(r.lang)
	chosen := slices.IndexFunc(views, func(v taskView) bool { return v.Name == r.http.PathValue("view") })
	if chosen < 0 {
		return notFound()
	}
	if len(tasks) > 1 {
		return showChoice(r, tasks)
	}
	task := tasks[0]
	p := &taskPage{Token: token, Path: "/task/" + token, Form: r.form, query: r.http.URL.Query()}
	p.Try = r.flag("try") && len(task.Rules.Questions) > 0
	p.describe(task, content)
	if !task.IsPlayable() {
		return p.render(r, "refused", p.RefusedTitle())
	}
	p.Views = views
	p.View = views[chosen]
	return p.show(r, task)
}

// show fills the chosen tab, and answers with it.
func (p *taskPage) show(r *request, task *examapp.Task) error {
	p.Gated = p.Try && p.View.givesAnswers && !r.flag("peek")
	if !p.Gated {
		var err error
		p.Data, err = p.View.fill(r, p, task)
		if err != nil {
			p.Problems = append(p.Problems, *r.report(err))
		}
	}
	return p.render(r, cmp.Or(p.View.Name, "answers"), p.View.Title)
}

func (p *taskPage) render(r *request, view, title string) error {
	for _, reports := range [][]fault.Report{p.Problems, p.Warnings, p.Reasons} {
		for i := range reports {
			reports[i].InProse = p.Statement
		}
	}
	shown := examPage("task/"+view, title, "/", p)
	shown.Styles = append(shown.Styles, p.View.styles...)
	shown.Scripts = append(shown.Scripts, p.View.scripts...)
	return r.render(shown)
}

func ruleID(kind string, index int) string { return fmt.Sprint(kind, "-", index+1) }

func questionID(index int) string { return ruleID("question", index) }

// describe notes what was read, and from which words.
func (p *taskPage) describe(task *examapp.Task, content taskLink) {
	p.Text = cmp.Or(task.Text.Content, content.Text)
	p.Statement = task.Statement
	p.Editable = true
	p.TextLang = locale.RU
	p.Doubted = content.Doubts != nil
	p.lang = task.Lang
	isOffered := task.Confirmed == nil && len(task.Proposals) > 0
	if task.Statement && task.IsRead() {
		p.RulesText = task.Rules.String()
	}
	for _, warning := range task.Warnings {
		p.Photo = p.Photo || warning.Code == fromPhoto
		switch {
		case warning.Code == examapp.AcceptedProposal:
			p.Confirmed = warning.Text.In(task.Lang)
		case warning.Code == "text-skipped" && isOffered && !task.IsPlayable(): // the offer lists those words
		default:
			p.Warnings = append(p.Warnings, *warning.Report(task.Lang))
		}
	}
	ties := fateTies(task, isOffered || task.Confirmed != nil)
	for _, refusal := range task.Refusals() {
		if isOffered {
			p.Reasons = append(p.Reasons, *refusal.Report(task.Lang))
			continue
		}
		ties = append(ties, tie{Mark: refusedMark, Span: refusal.Place.Span})
		if !task.IsPlayable() {
			p.Problems = append(p.Problems, *refusal.Report(task.Lang))
		}
	}
	if task.IsPlayable() {
		ties = append(ties, p.listRules(task)...)
	}
	if isOffered {
		ties = append(ties, p.makeOffer(task, content)...)
	} else if task.Confirmed != nil {
		ties = append(ties, unreadTies(*task.Confirmed)...)
	}
	p.Passages = passages(p.Text, ties)
	if content.Written {
		p.showAsStatement(task)
	}
}

// listRules lists the rules and questions as understood, and returns their ties to the text.
func (p *taskPage) listRules(task *examapp.Task) []tie {
	var ties []tie
	for i, sentence := range task.Words(task.Rules.Game(nil)).Rules() {
		id := ruleID("rule", i)
		p.Rules = append(p.Rules, understood{ID: id, Text: sentence.Text, Quote: quoted(p.Text, sentence.Span)})
		ties = append(ties, tie{ID: id, Span: sentence.Span})
	}
	for i, q := range task.Rules.Questions {
		if q.Refusal == nil {
			p.Labels = append(p.Labels, task.Label(i))
			ties = append(ties, tie{ID: questionID(i), Span: q.Span})
		}
	}
	return ties
}

// showAsStatement puts a statement in the page's language in place of the rules
// of a task that the program wrote. Nothing was read, so no rule has words to quote.
func (p *taskPage) showAsStatement(task *examapp.Task) {
	statement, err := wording.Write(task.Rules, task.Lang)
	if err != nil {
		return
	}
	p.RulesText = p.Text
	p.Text = statement.String()
	p.Statement = true
	p.TextLang = task.Lang
	p.Editable = task.Lang == locale.RU
	p.Passages = []passage{{Text: p.Text}}
	for i := range p.Rules {
		p.Rules[i].Quote = ""
	}
}
