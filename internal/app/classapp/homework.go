package classapp

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/param"
	"github.com/strateg/strateg/internal/stones/classroom/handin"
	"github.com/strateg/strateg/internal/stones/classroom/marking"
	"github.com/strateg/strateg/internal/stones/classroom/roster"
	"github.com/strateg/strateg/internal/stones/tutor/check"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A Homework is all that a student's link holds. It has no seed, no other name and no
// right answer. Links are kept, so its fields must keep their names and meanings.
type Homework struct {
	Name    string      `json:"name,omitempty"`
	Variant int         `json:"variant"`
	Rules   string      `json:"rules"`
	Stamp   string      `json:"stamp,omitempty"` // see package handin
	Lang    locale.Lang `json:"lang"`
	Wording Wording     `json:"wording,omitempty"`

	// Answers are the student's own, in the link of a review. A blank one is empty.
	Answers []string `json:"answers,omitempty"`
}

// A Linker returns the path of the page that shows a homework, or its review if it
// has answers. The front supplies it.
type Linker func(Homework) (string, error)

// Title returns the variant with the student's name.
func (h Homework) Title(lang locale.Lang) string { return sheetTitle(h.Variant, h.Name, lang) }

// open words a homework's tasks in the user's language, or else in its own. Anyone can
// make a link, so nothing in it is trusted.
func (h Homework) open(chosen locale.Lang) ([]SheetTask, locale.Lang, error) {
	lang := cmp.Or(chosen, h.Lang, locale.EN)
	tasks, isWhole := marking.ParseRules(h.Rules)
	if !isWhole || len(tasks) > MaxTasks || h.Variant < 1 {
		return nil, lang, notHomework()
	}
	worded, err := wordTasks(tasks, h.Wording, lang)
	return worded, lang, err
}

func notHomework() error {
	return fault.New("damaged-link", "This link holds no homework. Check that it was copied whole.",
		"В этой ссылке нет домашнего задания. Проверьте, что она скопирована целиком.")
}

// A HandInRequest asks for a student's sheet and, with answers, for the line that hands them in.
type HandInRequest struct {
	Homework Homework
	Answers  []string    // one for each question, as typed; none to see the sheet only
	Name     string      // for a sheet that has none
	Lang     locale.Lang // the sheet's own if empty
}

// A HandInResult is a student's sheet.
type HandInResult struct {
	Name    string   `json:"name,omitempty"`
	Variant int      `json:"variant"`
	Labels  []string `json:"labels"`
	Text    string   `json:"text"`
	Line    string   `json:"line,omitempty"`  // to send to the teacher
	Blank   []string `json:"blank,omitempty"` // the labels of the questions that the line leaves unanswered

	Tasks []SheetTask `json:"-"`
	Lang  locale.Lang `json:"-"`
}

// HandIn shows a sheet, and makes the line of its answers. It solves nothing, so it
// cannot give an answer away. If only the answers are refused, it still returns the sheet.
func HandIn(r HandInRequest) (*HandInResult, error) {
	h := r.Homework
	tasks, lang, err := h.open(r.Lang)
	if err != nil {
		return nil, err
	}
	if !handin.IsStamp(h.Stamp) || h.Variant > MaxVariants {
		return nil, notHomework()
	}
	var texts []string
	for _, task := range tasks {
		texts = append(texts, task.text())
	}
	result := &HandInResult{
		Name:    cmp.Or(h.Name, strings.Join(strings.Fields(r.Name), " ")),
		Variant: h.Variant,
		Labels:  labelsOf(tasks),
		Text:    strings.Join(texts, "\n"),
		Tasks:   tasks,
		Lang:    lang,
	}
	if len(r.Answers) == 0 {
		return result, nil
	}
	return result, result.writeLine(r.Answers, h.Stamp)
}

func (r *HandInResult) writeLine(typed []string, stamp string) error {
	if len(typed) != len(r.Labels) {
		return fault.New("answer-count",
			`The sheet has %s, and you gave %s. Give one for each: several numbers in quotes, as in "7 13", or _ to skip it.`,
			`На листе %s, а у вас %s. Нужен один ответ на каждое: несколько чисел — в кавычках, например "7 13"; `+
				`чтобы пропустить задание, поставьте _.`,
			locale.Count(len(r.Labels), "question|questions", "задание|задания|заданий"),
			locale.Count(len(typed), "answer|answers", "ответ|ответа|ответов"))
	}
	line := handin.Line{Variant: r.Variant, Name: r.Name, Stamp: stamp}
	for i, text := range typed {
		answer, err := answerInLine(text)
		if err != nil {
			bad := fault.From(err)
			return fault.New(bad.Code, "Question %s. %s", "Задание %s. %s", r.Labels[i], bad.Text)
		}
		if answer == handin.Blank {
			r.Blank = append(r.Blank, r.Labels[i])
		}
		line.Answers = append(line.Answers, answer)
	}
	switch {
	case len(r.Blank) == len(r.Labels):
		return param.Usage("Answer at least one question.", "Ответьте хотя бы на одно задание.")
	case roster.Key(r.Name) == "" || utf8.RuneCountInString(r.Name) > roster.MaxNameLength:
		return param.Usage("This sheet has no name on it. Give yours, as in --name \"Anna Belova\".",
			"На этом листе нет имени. Укажите своё, например --name \"Анна Белова\".").
			OnPage(locale.T("Type your name, so that the teacher knows whose answers these are.",
				"Впишите фамилию и имя, чтобы учитель знал, чьи это ответы."))
	case len(line.String()) > handin.MaxLineSize:
		return fault.Limit("bad-answer", "These answers are too long to fit in a line.",
			"Эти ответы слишком длинные и не помещаются в строку.")
	}
	r.Line = line.String()
	return nil
}

func answerInLine(typed string) (string, error) {
	if check.Skipped(typed) || strings.Trim(typed, " ?-–—") == "" {
		return handin.Blank, nil
	}
	numbers, err := check.Parse(typed)
	if err != nil {
		return "", err
	}
	return cmp.Or(wording.Numbers(numbers, " "), handin.None), nil
}

// Title returns the variant with the student's name.
func (r *HandInResult) Title() string { return sheetTitle(r.Variant, r.Name, r.Lang) }

// Document shows the line if there is one, and else the sheet.
func (r *HandInResult) Document() doc.Document {
	lang := r.Lang
	d := doc.Document{Lang: lang}
	if r.Line == "" {
		d.Title = r.Title()
		d.Add(statementBlocks(r.Tasks)...)
		d.Add(doc.Note{Text: doc.T(lang,
			"To hand it in, repeat this command with your answers after the link, one for each question.",
			"Чтобы сдать работу, повторите команду, дописав после ссылки ответы: по одному на задание.")})
		return d
	}
	d.Add(doc.T(lang, "Send this line to your teacher, whole and unchanged:",
		"Отправьте эту строку учителю целиком, ничего в ней не меняя:"))
	d.Add(doc.Code{Text: r.Line})
	if r.Blank != nil {
		d.Add(doc.T(lang, "Left without an answer: %s.", "Без ответа: %s.", strings.Join(r.Blank, ", ")))
	}
	return d
}
