package web

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/form"
	"github.com/strateg/strateg/internal/stones/rules"
)

// A formPage is the form of a task. Its address holds all that has been entered, and
// the link of the task that it was filled in from, if any.
type formPage struct {
	form.Form
	Token    string
	Try      bool
	Source   *taskPage // the statement, if there is one
	Unfilled bool      // the task is of a kind that the form cannot say
	Examples examapp.FormExamples
	Kept     []keptRule
	Added    string // the field of the row that has just been added

	lang     locale.Lang
	values   url.Values
	problems []form.Problem
}

type keptRule struct{ Line, Text string }

// A formField is a field, ready for a template. It is a list if it has Options.
type formField struct {
	Name, Value string
	Label, Hint string
	Options     []formOption
	Numeric     bool
	Problem     string
	Focus       bool
}

type formOption struct {
	Value, Text string
	Chosen      bool
}

func showForm(r *request) error {
	p := &formPage{Form: form.Blank(), Token: r.form.Get("task"), Try: r.flag("try")}
	var source taskLink
	if p.Token != "" {
		content, tasks, err := r.linkedTasks(p.Token)
		if err != nil {
			return err
		}
		source = content
		p.fillFrom(tasks[0], content)
	}
	if r.form.Has("heaps") {
		p.Form = form.Parse(r.form)
	}
	switch r.form.Get("do") {
	case "add-move":
		p.AddMove()
		p.Added = fmt.Sprint("move", len(p.Moves))
	case "add-question":
		p.AddQuestion()
		p.Added = fmt.Sprint("ask", len(p.Questions))
	case "solve":
		var task *rules.Task
		task, p.problems = p.Form.Rules()
		if task != nil {
			return p.goToAnswers(r, source, task)
		}
	}
	return p.show(r)
}

func (p *formPage) fillFrom(task *examapp.Task, content taskLink) {
	var isFilled bool
	p.Form, isFilled = task.Form()
	p.Unfilled = !isFilled
	if task.Statement {
		p.Source = &taskPage{}
		p.Source.describe(task, content)
	}
}

// goToAnswers goes to the task that the form has made. It stands beside its statement
// if it has one, as a reading that the user has confirmed.
func (p *formPage) goToAnswers(r *request, source taskLink, task *rules.Task) error {
	made := writtenLink(task.String())
	if p.Source != nil {
		made = source
		made.Confirmed = task.String()
	}
	path, err := made.path()
	if err != nil {
		return err
	}
	return r.redirect(path + r.tryQuery())
}

func (p *formPage) show(r *request) error {
	p.lang = r.lang
	p.values = p.Query()
	p.Examples = examapp.ExamplesOf(p.Form, r.lang)
	for i, text := range examapp.KeptInWords(p.Form, r.lang) {
		p.Kept = append(p.Kept, keptRule{p.Form.Kept[i], text})
	}
	shown := examPage("form", r.lang.T("The task as a form", "Задача по полям"), "/", p)
	shown.Styles = append(shown.Styles, "form.css")
	shown.Scripts = append(shown.Scripts, "form.js")
	return r.render(shown)
}

// Text returns a field to type in.
func (p *formPage) Text(name, label, hint string) formField {
	field := formField{Name: name, Value: p.values.Get(name), Label: label, Hint: hint, Focus: name == p.Added}
	at := slices.IndexFunc(p.problems, func(problem form.Problem) bool { return problem.Field == name })
	if at >= 0 {
		field.Problem = p.problems[at].Report(p.lang).DescribeOnPage(p.lang)
		field.Focus = at == 0
	}
	return field
}

// Number returns a field for digits.
func (p *formPage) Number(name, label, hint string) formField {
	field := p.Text(name, label, hint)
	field.Numeric = true
	return field
}

// List returns a field that has the menu of a name.
func (p *formPage) List(name, label, menu string) formField {
	field := p.Text(name, label, "")
	options := p.menu(menu)
	if field.Value == form.Unchosen {
		options = slices.Insert(options, 0, form.Option{Value: form.Unchosen, Text: locale.T("— choose —", "— выберите —")})
	}
	for _, option := range options {
		field.Options = append(field.Options, formOption{option.Value, option.Text.In(p.lang), option.Value == field.Value})
	}
	return field
}

func (p *formPage) menu(name string) form.Menu {
	usual := form.Blank().Players
	player := func(i int) locale.Text {
		name := locale.Capital(cmp.Or(p.Players[i], usual[i]))
		return locale.Text{En: locale.Latin(name), Ru: name}
	}
	var counts form.Menu
	for n := range form.MaxHeaps {
		counts = append(counts, form.Option{Value: fmt.Sprint(n + 1), Text: locale.Count(n+1, "heap|heaps", "куча|кучи|куч")})
	}
	return map[string]form.Menu{
		"counts": counts, "moves": form.MoveKinds(), "heaps": form.HeapChoices(len(p.Heaps)), "guards": form.Guards(),
		"repeats": form.Repeats(), "passes": form.Passes(), "keeps": form.Keeps(),
		"measures": form.Measures(), "ends": form.Ends(), "winners": form.Winners(),
		"picks": form.Picks(), "claims": form.Claims(player(0), player(1)),
	}[name]
}

// Takes reports whether the chosen option of a list needs a number.
func (p *formPage) Takes(name string) bool { return form.TakesNumber(p.values.Get(name)) }

// Stray returns the problems that belong to no field in sight.
func (p *formPage) Stray() []string {
	var messages []string
	for _, problem := range p.problems {
		if problem.Field == "" || problem.Field == "kept" {
			messages = append(messages, problem.Report(p.lang).DescribeOnPage(p.lang))
		}
	}
	return messages
}

// HasRoom reports whether another move, or another question, may be added.
func (p *formPage) HasRoom(rows string) bool {
	if rows == "moves" {
		return len(p.Moves) < form.MaxMoves
	}
	return len(p.Questions) < form.MaxQuestions
}
