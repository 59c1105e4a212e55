package web

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/param"
	"github.com/strateg/strateg/internal/stones/classroom/roster"
	"github.com/strateg/strateg/internal/web/link"
)

const (
	maxVariants   = 500
	lightVariants = 40 // a class
)

func (s *Server) teachRoutes() {
	s.handle("GET /teach", showTeach)
	s.handleUpload("POST /teach", makeVariants)
	s.handle("GET /teach/{link}", showVariants)
	s.handle("GET /teach/{link}/{file}", downloadVariants)
	s.handleUpload("POST /teach/{link}", markByLink)
	s.handle("GET /mark", showMarkForm)
	s.handleUpload("POST /mark", markByKey)
	s.homeworkRoutes()

	declare := (*classapp.GenerateRequest).Declare
	addUseCase(s, operation{Path: "/generate", Summary: "Make checked variants of families."}, declare, apiGenerate)
	addUseCase(s, operation{
		Path:    "/generate",
		Summary: "Make checked variants of model tasks.",
		Body:    "The model tasks, in files of any kind.",
	}, declare, apiGenerate)
}

func classPage[T any](template, title string, data T) page {
	p := examPage(template, title, "/teach", data)
	p.Styles = append(p.Styles, "class.css")
	return p
}

func apiGenerate(r *request, asked classapp.GenerateRequest) (result *classapp.GenerateResult, err error) {
	asked.Seed = r.form.Get("seed") // spaces around it count
	asked.Lang = r.chosenLang
	hasBody := slices.ContainsFunc(r.files, func(file examapp.File) bool { return len(file.Data) > 0 })
	if hasBody {
		asked.Like, err = r.readModels(asked, r.files...)
		if err != nil {
			return nil, err
		}
		asked.Lang = asked.Like[0].Lang
	}
	return r.generate(asked)
}

// readModels reads the tasks whose numbers are to be varied. All of them go on the sheet.
func (r *request) readModels(asked classapp.GenerateRequest, files ...examapp.File) ([]*examapp.Task, error) {
	if err := r.heavy(); err != nil {
		return nil, err
	}
	return examapp.ReadTasks(r.ctx, examapp.TaskRequest{
		Files:      files,
		Tools:      r.server.options.Tools,
		Lang:       asked.Lang,
		SystemLang: r.lang,
	})
}

// generate makes variants within the web app's limits.
func (r *request) generate(asked classapp.GenerateRequest) (*classapp.GenerateResult, error) {
	count := max(asked.Count, len(asked.Names))
	if count > maxVariants {
		return nil, fault.Limit("too-many-variants",
			"The web app makes at most %d variants at once; the command line makes more.",
			"В веб-приложении можно составить не больше %d вариантов за раз; в командной строке — больше.", maxVariants)
	}
	if count > lightVariants {
		if err := r.heavy(); err != nil {
			return nil, err
		}
	}
	asked.Lang = asked.Lang.Or(r.lang)
	asked.Linker = HomeworkPath
	asked.Meter = r.meter
	return classapp.Generate(r.ctx, asked)
}

func showTeach(r *request) error {
	form := struct {
		Topics                []classapp.Topic // from easy to hard, as they will stand on a sheet
		Model                 string
		MaxVariants, MaxTasks int
	}{Topics: classapp.Topics(r.lang), MaxVariants: maxVariants, MaxTasks: classapp.MaxTasks}
	slices.SortStableFunc(form.Topics, func(a, b classapp.Topic) int { return a.Level - b.Level })
	if token := r.text("task", ""); token != "" {
		model, err := r.linkedModel(token)
		if err != nil {
			return err
		}
		form.Model = model
	}
	return r.render(classPage("teach", r.lang.T("For teachers", "Учителю"), form))
}

// linkedModel returns the text of a task's link, or its rules if a person had to confirm them.
func (r *request) linkedModel(token string) (string, error) {
	content, err := link.Unpack[taskLink](token)
	if err != nil {
		return "", err
	}
	tasks, err := content.read(r)
	if err == nil && tasks[0].Confirmed != nil {
		return tasks[0].Rules.String(), nil
	}
	return content.Text, nil
}

// makeVariants answers the teacher's form. What had to be understood, a class list or
// a model, is first shown for a look; the form on that page then says "make".
func makeVariants(r *request) error {
	asked, err := r.askedVariants()
	if err != nil {
		return err
	}
	look := variantsLook{Fields: r.form}
	if file := r.given("roster"); file != nil {
		if err := r.heavyIfLarge(file); err != nil {
			return err
		}
		look.Roster, err = classapp.ReadRoster(r.lang, *file)
		if err != nil {
			return err
		}
		asked.Names = look.Roster.Names
	}
	if asked.Count == 0 && asked.Names == nil {
		return badParameter("Give the number of variants, or the list of the class.",
			"Укажите число вариантов или список класса.")
	}
	if err := look.addModels(r, asked.Like); err != nil {
		return err
	}
	if look.isNeeded(r.text("do", "")) {
		look.carry(asked)
		return r.render(classPage("teach_look", r.lang.T("Check before making", "Проверьте перед составлением"), look))
	}
	made, err := r.generate(asked)
	if err != nil {
		return err
	}
	return r.goToVariants(linkTo(made))
}

func (r *request) heavyIfLarge(file *examapp.File) error {
	const smallList = 16 << 10
	if len(file.Data) <= smallList {
		return nil
	}
	return r.heavy()
}

// askedVariants reads the form. Of the three ways to name the tasks, a model comes
// before a level, and a level before the topics, which always have a box ticked.
func (r *request) askedVariants() (asked classapp.GenerateRequest, err error) {
	if r.text("level", "") == "" {
		r.form.Del("tasks")
	}
	if err := asked.Declare().Read(r.form); err != nil {
		return asked, err
	}
	asked.Lang = r.lang
	for line := range strings.Lines(r.form.Get("names")) {
		name := strings.Join(strings.Fields(line), " ")
		if utf8.RuneCountInString(name) > roster.MaxNameLength {
			return asked, badParameter("“%s” is too long for a name.", "«%s» — слишком длинно для имени.", fault.Quote(name))
		}
		if name != "" {
			asked.Names = append(asked.Names, name)
		}
	}
	model := r.given("model")
	if model != nil || asked.Level != 0 {
		asked.Families = nil
	}
	if model != nil {
		asked.Level, asked.Tasks = 0, 0
		asked.Like, err = r.readModels(asked, *model)
	}
	return asked, err
}

// A variantsLook is what the teacher checks before any variant is made.
type variantsLook struct {
	Roster *classapp.RosterResult // nil if there is none
	Models []modelLook
	Fields param.Query // the rest of the form, to be sent again
}

// A modelLook is a model task as it was understood.
type modelLook struct {
	Warnings []fault.Report
	Blocks   []doc.Block
}

func (l *variantsLook) addModels(r *request, tasks []*examapp.Task) error {
	for _, task := range tasks {
		if err := classapp.CheckModel(task); err != nil {
			return withWayForward(task, err)
		}
		look := modelLook{Blocks: classapp.ModelBlocks(task)}
		for _, warning := range task.Warnings {
			look.Warnings = append(look.Warnings, *r.report(warning))
		}
		l.Models = append(l.Models, look)
	}
	return nil
}

// withWayForward tells a teacher where a model that was not understood can be put right.
func withWayForward(task *examapp.Task, err error) error {
	if task.IsRead() {
		return err
	}
	refusal := *fault.From(err)
	refusal.Text = locale.T(
		"%s Open the task under “Solve” and confirm how it is read; its tab “Similar” then offers variants.",
		"%s Откройте задачу в разделе «Решить» и подтвердите прочтение; затем на вкладке «Похожие» можно составить варианты.",
		refusal.Text)
	return &refusal
}

// isNeeded reports whether to show the look. A script that posts the form with no
// button gets its variants at once, unless there is a warning.
func (l *variantsLook) isNeeded(button string) bool {
	if button == "look" {
		return l.Roster != nil || l.Models != nil
	}
	rosterWarns := l.Roster != nil && len(l.Roster.Warnings) > 0
	modelWarns := slices.ContainsFunc(l.Models, func(m modelLook) bool { return m.Warnings != nil })
	return button != "make" && (rosterWarns || modelWarns)
}

// carry keeps the declared fields, and puts the models' rules in place of their text or file.
func (l *variantsLook) carry(asked classapp.GenerateRequest) {
	sent := l.Fields
	l.Fields = param.Query{}
	for _, p := range new(classapp.GenerateRequest).Declare() {
		l.Fields[p.Name] = sent[p.Name]
	}
	if asked.Like != nil {
		l.Fields["model"] = []string{classapp.ModelRules(asked.Like)}
	}
}

// Names returns the names as the page lets the teacher correct them.
func (l variantsLook) Names() string { return strings.Join(l.Roster.Names, "\n") }
