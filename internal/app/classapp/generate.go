// Package classapp holds the use cases of a teacher: the library, variants and
// their exports, and marking.
package classapp

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/classroom"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/tutor"
	"github.com/strateg/strateg/internal/stones/wording"
)

// The limits of Generate.
const (
	MaxVariants     = classroom.MaxVariants
	longestSeed     = 200 // bytes
	longestGenerate = 2 * time.Minute
)

// A GenerateRequest asks for variants of a family, or of a task.
type GenerateRequest struct {
	Family string        // a topic's name; the default family if empty
	Like   *examapp.Task // the model, instead of a family

	Count  int           // 0 means one for each name of the roster, or else one
	Roster *examapp.File // the students' names: a list, a CSV file or a workbook
	Seed   string        // a new one is drawn if empty

	Lang  locale.Lang
	Meter *meter.Meter // may be nil; it is told of the variants made
}

// A GenerateResult is a set of variants. As JSON it is also the key that Mark reads.
type GenerateResult struct {
	Version  int         `json:"version"` // of the key's format
	Seed     string      `json:"seed"`
	Family   string      `json:"family,omitempty"`
	Like     string      `json:"like,omitempty"` // the model's rules
	Lang     locale.Lang `json:"lang"`
	Labels   []string    `json:"labels"` // of the questions
	Variants []Variant   `json:"variants"`
}

// A Variant is one student's task.
type Variant struct {
	Number  int       `json:"number"`
	Name    string    `json:"name,omitempty"`
	Text    string    `json:"text"`
	Rules   string    `json:"rules"`
	Answers [][]int64 `json:"answers"`

	Statement wording.Statement `json:"-"`
	task      *rules.Task
}

// Generate makes checked variants. The same model and seed always give the same
// ones, and a greater count adds to them.
func Generate(ctx context.Context, r GenerateRequest) (*GenerateResult, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, longestGenerate, errTooSlow)
	defer cancel()
	result := &GenerateResult{Version: classroom.KeyVersion, Seed: cmp.Or(r.Seed, dice.NewSeed()[:8]), Lang: r.Lang.Or(locale.EN)}
	names, err := r.names()
	if err != nil {
		return nil, err
	}
	model, err := result.chooseModel(r)
	if err != nil {
		return nil, err
	}
	for i := range model.Questions {
		result.Labels = append(result.Labels, wording.Label(model, i))
	}
	work := meter.For(ctx, r.Meter)
	generator, err := classroom.NewGenerator(work, model, result.Seed)
	for i := 0; i < len(names) && err == nil; i++ {
		var made classroom.Variant
		if made, err = generator.Next(); err == nil {
			err = result.add(made, names[i])
		}
		work.Progress(len(result.Variants), len(names))
	}
	switch made := len(result.Variants); {
	case err == nil:
		return result, nil
	case errors.Is(err, classroom.ErrExhausted) && made == 0:
		return nil, fault.Limit("too-few-variants", "No numbers were found that give every question of this task the answer that its wording promises. Solve the task itself, to check its answers.",
			"Не нашлось чисел, при которых каждый вопрос этой задачи имеет обещанный формулировкой ответ. Решите саму задачу и проверьте её ответы.")
	case errors.Is(err, classroom.ErrExhausted):
		return nil, fault.Limit("too-few-variants", "Of the %d variants asked for, this model gives only %d with proper and different answers. Ask for fewer, or choose another family.",
			"Нужно вариантов: %d, а с правильными и разными ответами по этому образцу получается только %d. Уменьшите их число или выберите другое семейство.", len(names), made)
	case errors.Is(context.Cause(ctx), errTooSlow):
		return nil, fault.Limit("too-slow", "This game is slow to solve: %d variants of %d were made in %.0f minutes. Ask for fewer, or make its numbers smaller.",
			"Эта игра решается долго: готово вариантов %d из %d за %.0f мин. Уменьшите их количество или числа в задаче.", made, len(names), longestGenerate.Minutes())
	}
	return nil, tutor.Fault(err)
}

var errTooSlow = errors.New("generating takes too long")

// names returns a name for each variant; spare variants have none.
func (r GenerateRequest) names() (names []string, err error) {
	if r.Roster != nil {
		if names, err = readRoster(*r.Roster); err != nil {
			return nil, err
		}
	}
	switch count := cmp.Or(r.Count, len(names), 1); {
	case len(r.Seed) > longestSeed:
		return nil, fault.Limit("usage", "A seed has at most %d characters.", "Зерно не может быть длиннее %d знаков.", longestSeed)
	case count < 1 || count > MaxVariants:
		return nil, fault.New("usage", "The number of variants must be from 1 to %d.", "Число вариантов должно быть от 1 до %d.", MaxVariants).LimitIf(count > MaxVariants)
	case count < len(names):
		return nil, fault.New("usage", "The roster has %d names, but only %d variants are asked for.", "Имён в списке: %d, а вариантов запрошено только %d.", len(names), count)
	default:
		return append(names, make([]string, count-len(names))...), nil
	}
}

// chooseModel returns the task whose numbers are varied, and notes it in the result.
func (g *GenerateResult) chooseModel(r GenerateRequest) (*rules.Task, error) {
	if r.Like == nil {
		g.Family = cmp.Or(r.Family, classroom.DefaultFamily)
		if _, err := classroom.FindTopic(g.Family); err != nil {
			return nil, err
		}
		entry, err := classroom.Find(g.Family)
		return entry.Task(), err
	}
	model := r.Like.Rules
	if r.Family != "" {
		return nil, fault.New("usage", "Choose a family or a model task, not both.", "Выберите либо семейство, либо задачу-образец.")
	} else if len(model.Questions) == 0 {
		return nil, fault.New("no-question", "The model task has no question, so its variants would have no answers.", "В задаче-образце нет вопросов, и у вариантов не было бы ответов.")
	}
	for _, q := range model.Questions {
		if q.Refusal != nil {
			return nil, q.Refusal
		}
		if refusal := r.Like.GenerateRefuses(&q); refusal != nil {
			return nil, refusal
		}
	}
	if r.Like.Statement { // its other readings came from words that the variants do not have
		plain := *model
		plain.Questions = slices.Clone(model.Questions)
		for i := range plain.Questions {
			plain.Questions[i].Maybe = nil
		}
		model = &plain
	}
	g.Like = model.String()
	_, err := wording.Write(model, g.Lang)
	return model, err
}

func (g *GenerateResult) add(made classroom.Variant, name string) error {
	statement, err := wording.Write(made.Task, g.Lang)
	g.Variants = append(g.Variants, Variant{len(g.Variants) + 1, name, statement.String(), made.Task.String(), made.Answers, statement, made.Task})
	return err
}

// Task returns a variant as a task for any other use case.
func (v Variant) Task(lang locale.Lang) *examapp.Task {
	return &examapp.Task{Rules: v.task, Lang: lang}
}

// Title returns "Variant 3", with the student's name if there is one.
func (v Variant) Title(lang locale.Lang) string {
	title := lang.T("Variant %d", "Вариант %d", v.Number)
	if v.Name != "" {
		title += ". " + v.Name
	}
	return title
}

// Document shows the variants and then their key.
func (g *GenerateResult) Document() doc.Document {
	d := g.worksheets()
	d.Add(doc.Heading{Text: g.Lang.T("Key", "Ключ")})
	d.Add(g.key().Blocks...)
	return d
}

func (g *GenerateResult) worksheets() doc.Document {
	d := doc.Document{Lang: g.Lang}
	for _, v := range g.Variants {
		d.Add(doc.Heading{Text: v.Title(g.Lang)})
		d.Add(v.Statement.Blocks()...)
	}
	return d
}

func (g *GenerateResult) key() doc.Document {
	named := g.Variants[0].Name != ""
	table := doc.Table{Columns: []doc.Column{{Title: g.Lang.T("Variant", "Вариант"), Right: true}}}
	if named {
		table.Columns = append(table.Columns, doc.Column{Title: g.Lang.T("Name", "Ученик")})
	}
	table.Columns = append(table.Columns, doc.Columns(g.Labels...)...)
	for _, v := range g.Variants {
		cells := []string{wording.Numbers([]int64{int64(v.Number)}, "")}
		if named {
			cells = append(cells, v.Name)
		}
		for _, answer := range v.Answers {
			cells = append(cells, wording.Numbers(answer, ", "))
		}
		table.Rows = append(table.Rows, doc.Cells(cells...))
	}
	return doc.Document{Title: g.Lang.T("Key", "Ключ"), Lang: g.Lang, Blocks: []doc.Block{table, doc.P(g.origin())}}
}

// origin says how to make the same variants again.
func (g *GenerateResult) origin() string {
	if g.Family == "" {
		return g.Lang.T("Made like a model task. Seed: %s.", "Составлено по задаче-образцу. Зерно: %s.", g.Seed)
	}
	topic, _ := classroom.FindTopic(g.Family) // the variants were made of it
	return g.Lang.T("Topic: %s (%s). Seed: %s.", "Тема: %s (%s). Зерно: %s.", topic.Title, g.Family, g.Seed)
}
