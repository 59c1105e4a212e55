package marking

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor"
	"github.com/strateg/strateg/internal/stones/tutor/check"
	"github.com/strateg/strateg/internal/stones/wording"
)

// diagnosisSteps bounds the search for the causes of a whole class's mistakes.
// Scores never depend on it.
const diagnosisSteps = 150_000_000

// A grader marks the answers of papers whose variants are known.
type grader struct {
	key       *Key
	meter     *meter.Meter
	byAnswers map[string]int // the number of each variant, by all its answers

	stepsLeft  int64 // for finding causes
	unexplored int   // wrong answers whose causes were not looked for
}

func newGrader(work *meter.Meter, key *Key) *grader {
	g := &grader{key: key, meter: work, byAnswers: map[string]int{}, stepsLeft: diagnosisSteps}
	for _, v := range slices.Backward(key.Variants) {
		g.byAnswers[fmt.Sprint(v.Answers)] = v.Number
	}
	return g
}

// A question is one question of a variant.
type question struct {
	label string
	right []int64
	check *check.Key // nil if the key has no rules
	task  int        // which of the variant's tasks it belongs to
}

// grade marks the papers of one variant.
func (g *grader) grade(v KeyVariant, papers []*MarkedPaper) error {
	if len(papers) == 0 {
		return nil
	}
	questions, err := g.questionsOf(v)
	if err != nil {
		return err
	}
	diagnosed := map[string][]MarkedAnswer{} // by all the answers of a paper
	for _, p := range papers {
		var given [][]int64
		for i, q := range questions {
			mark := p.mark(p.written(i, len(q.right)), q)
			p.Marks = append(p.Marks, mark)
			given = append(given, mark.Given)
			if mark.Correct {
				p.Score++
			}
		}
		answers := fmt.Sprint(given)
		g.noteOtherVariant(p, answers)
		for i, mark := range p.Marks {
			if mark.Correct || mark.Kinds != nil {
				continue
			}
			if twin := diagnosed[answers]; twin != nil && twin[i].Given != nil {
				p.Marks[i].Kinds = twin[i].Kinds
			} else {
				p.Marks[i].Kinds = g.diagnose(questions, given, i)
			}
		}
		diagnosed[answers] = p.Marks
		if p.isGuessed && p.Score == 0 && p.hasAnswers() {
			p.warn(unknownName,
				"This name is taken for %s, of variant %d, and no answer is right. Check that it is the same student.",
				"Это имя принято за «%s» (вариант %d), и верных ответов нет. Проверьте, тот ли это ученик.",
				fault.Quote(v.Name), v.Number)
		}
		if err := g.meter.Stopped(); err != nil {
			return err
		}
	}
	return nil
}

// mark marks one answer. A wrong one gets its kind here only if it has no numbers.
func (p *MarkedPaper) mark(written string, q question) MarkedAnswer {
	mark := MarkedAnswer{Written: written, Right: q.right}
	if isBlank(written) {
		mark.Written = ""
		mark.Kinds = []Kind{blank}
		return mark
	}
	read := check.Parse
	if q.check != nil {
		read = q.check.Read
	}
	given, err := read(asTyped(written, len(q.right)))
	switch {
	case err != nil:
		mark.Kinds = []Kind{unreadable}
		p.warn("unreadable-answer",
			"Question %s: “%s” is not whole numbers, and gets no point. "+
				"If a spreadsheet made a date of the answer, type it again with a space.",
			"Задание %s: «%s» — не целые числа, балл не начислен. "+
				"Если таблица превратила ответ в дату, впишите его заново через пробел.", q.label, fault.Quote(written))
	case slices.Equal(given, q.right) || q.check != nil && q.check.Accepts(given):
		mark.Given = given
		mark.Correct = true
	case !p.isTyped && isMangled(written, q.right):
		mark.Given = q.right
		mark.Correct = true
		p.warn("mangled-answer",
			"Question %s: “%s” is taken as %s and gets the point, since a spreadsheet turns that pair into this number. "+
				"Check the student's paper.",
			"Задание %s: «%s» понято как %s и засчитано, потому что таблица превращает эту пару именно в такое число. "+
				"Сверьте с работой ученика.", q.label, written, wording.Numbers(q.right, " "))
	case !p.isTyped && isDayNumber(given, q.right):
		mark.Kinds = []Kind{unreadable}
		p.warn("unreadable-answer",
			"Question %s: “%s” may be a date that a spreadsheet made of the answer, and gets no point. "+
				"If so, type the answer again with a space.",
			"Задание %s: «%s» похоже на дату, в которую таблица превратила ответ; балл не начислен. "+
				"Если так, впишите ответ заново через пробел.", q.label, fault.Quote(written))
	default:
		mark.Given = given
	}
	return mark
}

// diagnose returns the likely causes of one wrong answer, in the light of the
// student's other answers about the same game.
func (g *grader) diagnose(questions []question, given [][]int64, wrong int) []Kind {
	const maxOthers = 4
	q := questions[wrong]
	if q.check != nil && g.stepsLeft <= 0 {
		g.unexplored++
	}
	var kinds []Kind
	if q.check != nil && g.stepsLeft > 0 {
		q.check.Others = nil
		for i, other := range questions {
			isRelated := i != wrong && other.task == q.task && given[i] != nil
			if isRelated && len(q.check.Others) < maxOthers {
				q.check.Others = append(q.check.Others, check.Answered{Key: other.check, Given: given[i]})
			}
		}
		before := g.meter.Spent()
		for _, mistake := range q.check.Diagnose(given[wrong]) {
			kinds = append(kinds, kindOf(mistake))
		}
		g.stepsLeft -= g.meter.Spent() - before
	}
	plain := plainKind(given[wrong], q.right)
	if kinds == nil || plain == runTogether && !kinds[0].isTelling {
		return []Kind{plain}
	}
	return kinds
}

// noteOtherVariant tells of a paper whose answers are all those of another variant.
func (g *grader) noteOtherVariant(p *MarkedPaper, answers string) {
	other, found := g.byAnswers[answers]
	if !found || len(p.Marks)-p.Score < 2 {
		return
	}
	p.warn("other-variant", "These are the answers of variant %d. Check the variant's number.",
		"Это ответы варианта %d. Проверьте номер варианта.", other)
	for i, mark := range p.Marks {
		if !mark.Correct {
			p.Marks[i].Kinds = []Kind{otherVariant}
		}
	}
}

// questionsOf solves a variant again, so that a key that was damaged in a spreadsheet marks nobody.
func (g *grader) questionsOf(v KeyVariant) ([]question, error) {
	questions := make([]question, len(v.Answers))
	for i := range questions {
		questions[i] = question{label: g.key.Labels[i], right: v.Answers[i]}
	}
	if v.Rules == "" {
		return questions, nil
	}
	tasks, isWhole := ParseRules(v.Rules)
	asked := 0
	for _, task := range tasks {
		asked += len(task.Questions)
	}
	if !isWhole || asked != len(questions) {
		return nil, fault.New("bad-key", "The rules of variant %d in the key are damaged.",
			"Правила варианта %d в ключе повреждены.", v.Number)
	}
	rest := questions
	for number, task := range tasks {
		var solver *solve.Solver
		for i := range task.Questions {
			asked := &task.Questions[i]
			if solver == nil || !reflect.DeepEqual(solver.Game().Setup, task.SetupOf(asked)) {
				solver = solve.New(g.meter, task.Game(asked))
			}
			key, err := check.NewKey(solver, asked)
			if err != nil {
				return nil, tutor.Fault(err)
			}
			if !slices.Equal(key.Answer.Form, rest[i].right) {
				return nil, changedKey(v, rest[i], key.Answer.Form)
			}
			rest[i].check = key
			rest[i].task = number
		}
		rest = rest[len(task.Questions):]
	}
	return questions, nil
}

// ParseRules reads the rules of a variant's tasks, and reports whether each is
// understood and has questions.
func ParseRules(text string) (tasks []*rules.Task, isWhole bool) {
	tasks = rules.Parse(text)
	for _, task := range tasks {
		isRefused := slices.ContainsFunc(task.Questions, func(q rules.Question) bool { return q.Refusal != nil })
		if isRefused || len(task.Refusals) > 0 || len(task.Questions) == 0 {
			return nil, false
		}
	}
	return tasks, len(tasks) > 0
}

func changedKey(v KeyVariant, q question, solved []int64) error {
	return fault.New("bad-key",
		"The key has been changed: for question %s of variant %d it says %s, but its rules give %s. "+
			"Use key.json as it was written.",
		"Ключ изменён: в задании %s варианта %d стоит ответ %s, а по его правилам выходит %s. "+
			"Возьмите исходный файл key.json.",
		q.label, v.Number, wording.Numbers(q.right, " "), wording.Numbers(solved, " "))
}
