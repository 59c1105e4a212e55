package classapp

import (
	"cmp"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/param"
	"github.com/strateg/strateg/internal/stones/classroom"
	"github.com/strateg/strateg/internal/stones/rules"
)

// DefaultTasks is how many tasks a sheet of some level has, unless the teacher says.
const DefaultTasks = 3

// A model is a task whose numbers are varied.
type model struct {
	rules  *rules.Task
	number int // its place on the sheet, from 1
}

// describe opens a message about a model, if it is one of several.
func (m model) describe(models int) locale.Text {
	if models < 2 || m.number == 0 {
		return locale.Text{}
	}
	return locale.T("Game %d. ", "Игра %d. ", m.number)
}

// chooseModels returns the tasks of a sheet, and notes them in the result.
func (g *GenerateResult) chooseModels(r GenerateRequest) ([]model, error) {
	families := splitList(r.Families)
	hasLevel := r.Level != 0 || r.Tasks != 0
	switch {
	case families != nil && r.Like != nil:
		return nil, param.Usage("Choose a family or a model task, not both.",
			"Выберите либо семейство, либо задачу-образец.")
	case hasLevel && (families != nil || r.Like != nil):
		return nil, param.Usage("A level chooses the tasks itself. Give a level, or families, or model tasks.",
			"По уровню задачи подбираются сами. Укажите что-то одно: уровень, семейства или задачи-образцы.")
	case r.Tasks < 0 || max(r.Tasks, len(families), len(r.Like)) > MaxTasks:
		return nil, badTaskCount().LimitIf(r.Tasks >= 0)
	case r.Like != nil:
		return g.ownModels(r.Like)
	case hasLevel && r.Level == 0:
		return nil, param.Usage("Give the level of the hardest task too, as in --level 3.",
			"Укажите и уровень самой трудной задачи, например --level 3.")
	case hasLevel && (r.Level < 1 || r.Level > classroom.HardestLevel):
		return nil, noSuchLevel()
	case hasLevel:
		families = classroom.Ladder(r.Level, cmp.Or(r.Tasks, DefaultTasks), g.Seed)
	case families == nil:
		families = []string{classroom.DefaultFamily}
	}
	g.Family = strings.Join(families, ",")
	var models []model
	for i, family := range families {
		entry, err := classroom.FindFamily(family)
		if err != nil {
			return nil, err
		}
		models = append(models, model{entry.Task(), i + 1})
	}
	return models, nil
}

func badTaskCount() *fault.Error {
	return param.Usage("A sheet holds from 1 to %d tasks.", "На листе может быть от 1 до %d задач.", MaxTasks)
}

// splitList returns the items of lists with commas, or nil if there are none.
func splitList(lists []string) []string {
	var items []string
	for item := range strings.SplitSeq(strings.Join(lists, ","), ",") {
		item = strings.TrimSpace(item)
		if item != "" {
			items = append(items, item)
		}
	}
	return items
}

func (g *GenerateResult) ownModels(tasks []*examapp.Task) ([]model, error) {
	var models []model
	for i, task := range tasks {
		m := model{withoutOtherReadings(task), i + 1}
		if err := CheckModel(task); err != nil {
			named := *fault.From(err)
			named.Text = locale.T("%s%s", "%s%s", m.describe(len(tasks)), named.Text)
			return nil, &named
		}
		models = append(models, m)
	}
	g.Like = ModelRules(tasks)
	return models, nil
}

// ModelRules returns rules that give the same variants as the tasks do.
func ModelRules(tasks []*examapp.Task) string {
	var printed []string
	for _, task := range tasks {
		printed = append(printed, withoutOtherReadings(task).String())
	}
	return joinRules(printed)
}

// ModelBlocks shows the rules and questions of a model as they were understood.
func ModelBlocks(task *examapp.Task) []doc.Block {
	blocks := []doc.Block{examapp.RulesInWords(task.Words(task.Rules.Game(nil)))}
	for i := range task.Rules.Questions {
		q := &task.Rules.Questions[i]
		asked := task.Words(task.Rules.Game(q)).Question(q)
		blocks = append(blocks, doc.T(task.Lang, "**%s.** %s", "**%s.** %s", task.Label(i), asked))
	}
	return blocks
}

// withoutOtherReadings returns a model's rules. Those of a statement lose their other
// accepted readings, which came from words that the variants do not have.
func withoutOtherReadings(task *examapp.Task) *rules.Task {
	if !task.Statement {
		return task.Rules
	}
	plain := *task.Rules
	plain.Questions = slices.Clone(plain.Questions)
	for i := range plain.Questions {
		plain.Questions[i].Maybe = nil
	}
	return &plain
}

// CheckModel returns why no variants can be made of a task, or nil.
func CheckModel(task *examapp.Task) error {
	if refusal := task.Refusal(); refusal != nil {
		return refusal
	}
	if len(task.Rules.Questions) == 0 {
		return fault.New("no-question", "The model task has no question, so its variants would have no answers.",
			"В задаче-образце нет вопросов, и у вариантов не было бы ответов.")
	}
	for _, q := range task.Rules.Questions {
		if q.Refusal != nil {
			return q.Refusal
		}
		if q.AsksWhoWins() {
			return task.Fault(fault.New("not-supported",
				"Variants are not made of a question about given starts, such as “who wins?”: "+
					"it has too few possible answers for each student to get their own. Ask for values of S instead.",
				"По вопросу о заданных позициях, например «кто выиграет?», варианты не составляются: "+
					"возможных ответов слишком мало, чтобы у каждого был свой. Спросите о значениях S."), q.Span)
		}
	}
	_, err := ExamWording.style().Write(withoutOtherReadings(task), task.Lang)
	return err
}
