// Package classapp holds the use cases of a class. The teacher has the library, the
// class list, variants with their exports, and marking. A student has their own
// sheet, the line that hands it in, and a review with practice.
package classapp

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/classroom"
	"github.com/strateg/strateg/internal/stones/classroom/handin"
	"github.com/strateg/strateg/internal/stones/classroom/marking"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/tutor"
	"github.com/strateg/strateg/internal/stones/wording"
)

// The limits of Generate.
const (
	MaxVariants     = marking.MaxVariants
	MaxTasks        = 10  // on one sheet
	maxSeedSize     = 200 // bytes
	maxGenerateTime = 2 * time.Minute
)

// A GenerateRequest asks for a sheet for each student. The tasks of a sheet are named
// in one of three ways: by Families, by Like, or by a Level with a number of Tasks.
type GenerateRequest struct {
	Families []string        // names in the library; one may list several, with commas
	Like     []*examapp.Task // models of the teacher's own
	Level    int             // of the last and hardest task
	Tasks    int             // DefaultTasks if 0
	Wording  Wording

	Names []string // of the students; see ReadRoster
	Count int      // 0 means one variant for each name, or else one
	Seed  string   // a new one is drawn if empty

	Site   string // what the students' links begin with; if empty, they get none
	Linker Linker // needed with a Site

	Lang  locale.Lang
	Meter *meter.Meter // may be nil; it is told of the variants made
}

// A GenerateResult is a set of variants. As JSON it is also the key that Mark reads.
type GenerateResult struct {
	Version  int         `json:"version"` // of the key's format
	Seed     string      `json:"seed"`
	Family   string      `json:"family,omitempty"` // with commas, if there are several
	Like     string      `json:"like,omitempty"`   // the models' rules
	Lang     locale.Lang `json:"lang"`
	Wording  Wording     `json:"wording,omitempty"`
	Site     string      `json:"site,omitempty"`
	Labels   []string    `json:"labels"` // of the questions of all the tasks
	Variants []Variant   `json:"variants"`
}

// A Variant is one student's sheet.
type Variant struct {
	Number  int       `json:"number"`
	Name    string    `json:"name,omitempty"`
	Text    string    `json:"text"`
	Rules   string    `json:"rules"`
	Answers [][]int64 `json:"answers"`
	Link    string    `json:"link,omitempty"` // to the student's own page

	Tasks []SheetTask `json:"-"`
}

// Generate makes checked variants. The same models and seed always give the same
// ones, and a greater count adds to them.
func Generate(ctx context.Context, r GenerateRequest) (*GenerateResult, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, maxGenerateTime, errTooSlow)
	defer cancel()
	count, err := r.count()
	if err != nil {
		return nil, err
	}
	result := &GenerateResult{
		Version: marking.OneTaskVersion,
		Seed:    cmp.Or(r.Seed, dice.NewSeed()[:8]),
		Lang:    r.Lang.Or(locale.EN),
		Site:    r.Site,
	}
	if r.Wording == ExamWording { // the usual one goes unsaid, as in keys that had no choice
		result.Wording = r.Wording
	}
	models, err := result.chooseModels(r)
	if err != nil {
		return nil, err
	}
	if len(models) > 1 {
		result.Version = marking.SeveralTasksVersion
	}
	work := meter.For(ctx, r.Meter)
	failed, err := result.makeVariants(work, models, count)
	if err != nil {
		return nil, whyStopped(ctx, err, len(result.Variants), count, failed.describe(len(models)))
	}
	for i, name := range r.Names {
		result.Variants[i].Name = name
	}
	return result, result.addLinks(r.Linker)
}

var errTooSlow = errors.New("generating takes too long")

// count returns how many variants to make. Those beyond the names are spares.
func (r GenerateRequest) count() (int, error) {
	count := cmp.Or(r.Count, len(r.Names), 1)
	switch {
	case len(r.Seed) > maxSeedSize:
		return 0, fault.Limit("usage", "A seed has at most %d characters.",
			"Зерно не может быть длиннее %d знаков.", maxSeedSize)
	case count < 1 || count > MaxVariants:
		return 0, badCount().LimitIf(count > MaxVariants)
	case count < len(r.Names):
		return 0, fault.New("usage", "The roster has %d names, but only %d variants are asked for.",
			"Имён в списке: %d, а вариантов запрошено только %d.", len(r.Names), count)
	}
	return count, nil
}

func badCount() *fault.Error {
	return fault.New("usage", "The number of variants must be from 1 to %d.",
		"Число вариантов должно быть от 1 до %d.", MaxVariants)
}

// makeVariants fills the result. With an error it returns the model that failed.
//
// Each model has a generator with the set's seed, so a task has the same games alone
// as beside others. A model that stands twice shares one, so its games differ.
func (g *GenerateResult) makeVariants(work *meter.Meter, models []model, count int) (model, error) {
	generators := make([]*classroom.Generator, len(models))
	for i, m := range models {
		first := slices.IndexFunc(models, func(other model) bool { return other.rules.String() == m.rules.String() })
		generators[i] = generators[first]
		if first < i {
			continue
		}
		generator, err := classroom.NewGenerator(work, m.rules, g.Seed)
		if err != nil {
			return m, err
		}
		generators[i] = generator
	}
	for len(g.Variants) < count {
		v := Variant{Number: len(g.Variants) + 1}
		var tasks []*rules.Task
		for i, generator := range generators {
			made, err := generator.Next()
			if err != nil {
				return models[i], err
			}
			tasks = append(tasks, made.Task)
			v.Answers = append(v.Answers, made.Answers...)
		}
		if err := g.add(v, tasks); err != nil {
			return model{}, err
		}
		work.Progress(len(g.Variants), count)
	}
	return model{}, nil
}

// add words a variant's tasks and puts it in the set.
func (g *GenerateResult) add(v Variant, tasks []*rules.Task) (err error) {
	if len(tasks) > 1 {
		numberThrough(tasks)
	}
	v.Tasks, err = wordTasks(tasks, g.Wording, g.Lang)
	if err != nil {
		return err
	}
	var texts, printed []string
	for _, task := range v.Tasks {
		texts = append(texts, task.text())
		printed = append(printed, task.rules.String())
	}
	v.Text = strings.Join(texts, "\n")
	v.Rules = joinRules(printed)
	g.Labels = labelsOf(v.Tasks)
	g.Variants = append(g.Variants, v)
	return nil
}

// numberThrough numbers the questions of a sheet 1, 2, 3 and so on. Several tasks
// would each have a question 19, and a table or a chat could not tell them apart.
func numberThrough(tasks []*rules.Task) {
	number := int64(0)
	for _, task := range tasks {
		for i := range task.Questions {
			number++
			task.Questions[i].Label = wording.Numbers([]int64{number}, "")
		}
	}
}

func joinRules(printed []string) string { return strings.Join(printed, rules.Separator+"\n") }

func (g *GenerateResult) addLinks(link Linker) error {
	if g.Site == "" {
		return nil
	}
	for i, v := range g.Variants {
		path, err := link(g.Homework(v))
		if err != nil {
			return err
		}
		g.Variants[i].Link = g.Site + path
	}
	return nil
}

// Homework returns a variant as its student gets it.
func (g *GenerateResult) Homework(v Variant) Homework {
	return Homework{
		Name:    v.Name,
		Variant: v.Number,
		Rules:   v.Rules,
		Stamp:   handin.Stamp(v.Number, v.Answers),
		Lang:    g.Lang,
		Wording: g.Wording,
	}
}

// whyStopped words the error that ended the making of variants. The model is named
// if a sheet has several.
func whyStopped(ctx context.Context, err error, made, wanted int, model locale.Text) error {
	isExhausted := errors.Is(err, classroom.ErrExhausted)
	switch {
	case isExhausted && made == 0:
		return fault.Limit("too-few-variants",
			"%sNo numbers were found that give every question of this task the answer that its wording promises. "+
				"Solve the task itself, to check its answers.",
			"%sНе нашлось чисел, при которых каждый вопрос этой задачи имеет обещанный формулировкой ответ. "+
				"Решите саму задачу и проверьте её ответы.", model)
	case isExhausted:
		return fault.Limit("too-few-variants",
			"%sOf the %d variants asked for, this model gives only %d with proper and different answers. "+
				"Ask for fewer, or choose another family.",
			"%sНужно вариантов: %d, а с правильными и разными ответами по этому образцу получается только %d. "+
				"Уменьшите их число или выберите другое семейство.", model, wanted, made)
	case errors.Is(context.Cause(ctx), errTooSlow):
		return fault.Limit("too-slow",
			"%sThis game is slow to solve: %d variants of %d were made in %.0f minutes. "+
				"Ask for fewer, or make its numbers smaller.",
			"%sЭта игра решается долго: готово вариантов %d из %d за %.0f мин. "+
				"Уменьшите их количество или числа в задаче.", model, made, wanted, maxGenerateTime.Minutes())
	}
	return tutor.Fault(err)
}
