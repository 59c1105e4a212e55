package web

import (
	"encoding/base64"
	"html/template"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/app/examapp"
)

func markByLink(r *request) error {
	made, err := r.linkedVariants()
	if err != nil {
		return err
	}
	key, err := r.export(made, keyFile)
	if err != nil {
		return err
	}
	return mark(r, key)
}

func markByKey(r *request) error {
	key := r.given("key")
	if key == nil {
		return badParameter("Choose the key: key.json or key.csv.", "Выберите ключ: key.json или key.csv.")
	}
	return mark(r, *key)
}

func mark(r *request, key examapp.File) error {
	answers := r.given("answers")
	if answers == nil {
		return badParameter("Choose the table of answers, or paste it.", "Выберите таблицу с ответами или вставьте её.")
	}
	if err := r.heavy(); err != nil {
		return err
	}
	marks, err := classapp.Mark(r.ctx, classapp.MarkRequest{Key: key, Answers: *answers, Lang: r.lang})
	if err != nil {
		return err
	}
	return showMarks(r, marks)
}

// showMarks shows the marks, or with none the form. The server keeps no
// answers, so the files of marks are in the page itself.
func showMarks(r *request, marks *classapp.MarkResult) error {
	type sheet struct {
		Name string
		Data template.URL
	}
	var sheets []sheet
	for _, format := range classapp.MarkFormats() {
		if marks == nil {
			break
		}
		file, err := marks.Sheet(format)
		if err != nil {
			return err
		}
		sheets = append(sheets, sheet{file.Name, template.URL("data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString(file.Data))})
	}
	return r.render(examPage("mark", r.lang.T("Mark a class", "Проверка работ"), "/teach", struct {
		Marks  *classapp.MarkResult
		Sheets []sheet
	}{marks, sheets}))
}
