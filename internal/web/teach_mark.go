package web

import (
	"encoding/base64"
	"html/template"
	"slices"
	"strconv"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/app/examapp"
)

// carriedSuffix ends the name of a hidden field that holds a file which was sent
// before. The server keeps nothing, so a page that may send it again must hold it.
const carriedSuffix = "-carried"

// given returns the file of a field, or else what was typed in the field of the same
// name, or else the file that the page carries for it, or else nil.
func (r *request) given(field string) *examapp.File {
	if i := slices.Index(r.fileFields, field); i >= 0 {
		return &r.files[i]
	}
	if r.text(field, "") != "" {
		return &examapp.File{Data: []byte(r.form.Get(field))}
	}
	data, err := base64.StdEncoding.DecodeString(r.text(field+carriedSuffix, ""))
	if err != nil || len(data) == 0 {
		return nil
	}
	return &examapp.File{Data: data}
}

// An answersForm is the fields for a class's answers.
type answersForm struct {
	Labels  []string // of the questions, for the example; may be empty
	Text    string
	Carried string // a file in place of the text
}

// A marksPage shows the marks, and holds all that is needed to mark again.
type marksPage struct {
	Marks   *classapp.MarkResult // nil shows the form for a key
	Files   []savedMarks
	Reviews []studentLink
	IsLocal bool // the reviews open on this computer only

	Path       string // where its form goes
	CarriedKey string
	Same       []string // the names accepted so far
	Answers    answersForm
}

// savedMarks are a file of marks inside the page, since the server keeps no answers.
type savedMarks struct {
	Name string
	Data template.URL
}

func showMarkForm(r *request) error { return r.showMarks(marksPage{Path: "/mark"}) }

func (r *request) showMarks(shown marksPage) error {
	return r.render(classPage("mark", r.lang.T("Mark a class", "Проверка работ"), shown))
}

func markByLink(r *request) error {
	made, err := r.linkedVariants()
	if err != nil {
		return err
	}
	key, err := r.export(made, classapp.KeyFile)
	if err != nil {
		return err
	}
	key.Name = "" // the teacher gave no such file
	return r.mark(key, marksPage{Path: "/teach/" + r.http.PathValue("link")})
}

func markByKey(r *request) error {
	key := r.given("key")
	if key == nil {
		return badParameter("Choose the key: key.json or key.csv.", "Выберите ключ: key.json или key.csv.")
	}
	return r.mark(*key, marksPage{Path: "/mark", CarriedKey: base64.StdEncoding.EncodeToString(key.Data)})
}

func (r *request) mark(key examapp.File, shown marksPage) error {
	var asked classapp.MarkRequest
	if err := asked.Declare().Read(r.form); err != nil {
		return err
	}
	answers := r.given("answers")
	if answers == nil {
		return badParameter("Paste the chat or the table of answers, or choose its file.",
			"Вставьте чат или таблицу с ответами либо выберите файл.")
	}
	if err := r.heavy(); err != nil {
		return err
	}
	asked.Key, asked.Answers = key, *answers
	asked.DefaultSite = r.address()
	asked.Linker = HomeworkPath
	asked.Lang = r.lang
	asked.Meter = r.meter
	marks, err := classapp.Mark(r.ctx, asked)
	if err != nil {
		return err
	}
	shown.Same = asked.Same
	shown.Answers = answersForm{Labels: marks.Labels, Text: r.form.Get("answers")}
	if shown.Answers.Text != string(answers.Data) {
		shown.Answers.Text = ""
		shown.Answers.Carried = base64.StdEncoding.EncodeToString(answers.Data)
	}
	if err := shown.add(r, marks); err != nil {
		return err
	}
	return r.showMarks(shown)
}

func (p *marksPage) add(r *request, marks *classapp.MarkResult) error {
	p.Marks = marks
	for _, format := range classapp.MarkFormats() {
		file, err := marks.Sheet(format)
		if err != nil {
			return err
		}
		data := "data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString(file.Data)
		p.Files = append(p.Files, savedMarks{file.Name, template.URL(data)})
	}
	for _, student := range marks.Students {
		if student.Review == "" {
			continue
		}
		review := r.studentLink(marks.Who(student.SheetRow), student.Review)
		review.Note = strconv.Itoa(student.Score) + "/" + strconv.Itoa(len(marks.Labels))
		p.Reviews = append(p.Reviews, review)
		p.IsLocal = isLocal(student.Review)
	}
	return nil
}
