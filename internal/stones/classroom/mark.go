package classroom

import (
	"context"
	"slices"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor"
	"github.com/strateg/strateg/internal/stones/tutor/check"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A Kind is a kind of wrong answer: a mistake that package check knows, or one of
// those below.
type Kind struct {
	Code  string
	Title locale.Text
}

func otherKind(code string) Kind {
	return Kind{code, map[string]locale.Text{
		"blank":         {En: "no answer", Ru: "нет ответа"},
		"unreadable":    {En: "the answer cannot be read", Ru: "ответ не удалось прочитать"},
		"run-together":  {En: "the numbers run together", Ru: "числа записаны слитно"},
		"wrong-count":   {En: "too many numbers or too few", Ru: "чисел больше или меньше, чем нужно"},
		"other-variant": {En: "the answers of another variant", Ru: "ответы другого варианта"},
		"other":         {En: "no known cause", Ru: "причина не определена"},
	}[code]}
}

// A MarkedAnswer is a student's answer to one question.
type MarkedAnswer struct {
	Written string
	Given   []int64 // nil if it is blank or cannot be read
	Right   []int64
	Correct bool
	Kinds   []Kind // of a wrong answer, the likeliest first; never empty for one
}

// A MarkedPaper is a paper with its marks.
type MarkedPaper struct {
	Paper
	Number   int // of the variant
	Marks    []MarkedAnswer
	Score    int
	Warnings []*fault.Error // what the teacher should look at
}

// A Marker marks papers by a key.
type Marker struct {
	key     *Key
	meter   *meter.Meter
	byName  map[string][]*KeyVariant
	checks  map[int][]*check.Key // by variant, made when first needed
	present map[string]int       // the line of each name that has been marked
	taken   map[int]bool         // the variants marked under a name that does not tell whose they are
}

// NewMarker returns a marker for a key.
func NewMarker(key *Key, work *meter.Meter) *Marker {
	m := &Marker{key, work, map[string][]*KeyVariant{}, map[int][]*check.Key{}, map[string]int{}, map[int]bool{}}
	for i, v := range key.Variants {
		if name := nameKey(v.Name); name != "" {
			m.byName[name] = append(m.byName[name], &key.Variants[i])
		}
	}
	return m
}

// Absent returns the variants of the students on the roster who have no paper so far.
func (m *Marker) Absent() []KeyVariant {
	return slices.DeleteFunc(slices.Clone(m.key.Variants), func(v KeyVariant) bool {
		name := nameKey(v.Name)
		return v.Name == "" || m.taken[v.Number] || m.present[name] > 0 && len(m.byName[name]) == 1
	})
}

// mostCompared is how many names of a roster an unknown name is compared with.
const mostCompared = 200

// named returns the variants of the students who have a name, or else one like it.
func (m *Marker) named(name string) []*KeyVariant {
	named := m.byName[nameKey(name)]
	if len(named) > 0 || len(m.key.Variants) > mostCompared {
		return named
	}
	for i, v := range m.key.Variants {
		if alike(name, v.Name) {
			named = append(named, &m.key.Variants[i])
		}
	}
	return named
}

// Match finds a paper's variant by its number, or else by the student's name.
func (m *Marker) Match(p Paper) (*KeyVariant, *fault.Error) {
	v, why := m.variantOf(p)
	if why == nil && p.shifted(v.Answers) {
		return nil, fault.New("extra-cells", "An answer of several numbers seems to take several cells, so the answers after it have shifted. Put it in one cell, with spaces.",
			"Похоже, ответ из нескольких чисел занял несколько ячеек, и следующие ответы сместились. Запишите его в одной ячейке через пробел.")
	}
	return v, why
}

func (m *Marker) variantOf(p Paper) (*KeyVariant, *fault.Error) {
	named := m.named(p.Name)
	switch number, numbered := variantIn(p.Variant); {
	case p.Flaw != nil:
		return nil, p.Flaw
	case numbered:
		if i := slices.IndexFunc(m.key.Variants, func(v KeyVariant) bool { return v.Number == number }); i >= 0 {
			return &m.key.Variants[i], nil
		}
		return nil, fault.New("unknown-variant", "The key has no variant %d.", "В ключе нет варианта %d.", number)
	case !isBlank(p.Variant):
		return nil, fault.New("unknown-variant", "“%s” is not the number of a variant.", "«%s» — не номер варианта.", fault.Quote(p.Variant))
	case len(named) == 1:
		return named[0], nil
	case len(named) > 1:
		return nil, fault.New("ambiguous-name", "Several students on the roster have this name. Add the variant's number.", "В списке несколько учеников с таким именем. Укажите номер варианта.")
	case len(m.key.Variants) == 1 && p.Name != "" && p.hasAnswers():
		return &m.key.Variants[0], nil
	case len(m.byName) == 0 || p.Name == "":
		return nil, fault.New("no-variant", "The row has no variant's number.", "В строке нет номера варианта.")
	}
	var names []string
	for _, v := range m.key.Variants[:min(len(m.key.Variants), mostCompared)] {
		names = append(names, v.Name)
	}
	return nil, fault.New("unknown-name", "The row has no variant's number, and this name is not on the roster.%s",
		"В строке нет номера варианта, а такого имени нет в списке.%s", fault.Suggest(p.Name, names))
}

// Mark marks a paper as the given variant.
func (m *Marker) Mark(ctx context.Context, p Paper, v *KeyVariant) (MarkedPaper, error) {
	checks, err := m.checksOf(ctx, v)
	if err != nil {
		return MarkedPaper{}, err
	}
	marked := MarkedPaper{Paper: p, Number: v.Number}
	name, named := nameKey(p.Name), m.named(p.Name)
	guessed := len(named) == 1 && m.byName[name] == nil
	if guessed {
		name = nameKey(named[0].Name)
	}
	if len(named) > 0 && !slices.Contains(named, v) {
		marked.warn("other-variant", "The roster gives this student variant %d. The row is marked as variant %d, which it names.",
			"По списку у этого ученика вариант %d. Строка проверена по указанному в ней варианту %d.", named[0].Number, v.Number)
	} else if line := m.present[name]; line > 0 && name != "" && len(named) <= 1 {
		marked.warn("repeated-name", "Line %d has the same name. Both rows are marked.", "В строке %d то же имя. Проверены обе строки.", line)
	} else if name != "" && v.Name != "" && !alike(v.Name, p.Name) && len(named) == 0 {
		marked.warn("unknown-name", "This name is not on the roster, where variant %d belongs to %s.", "Такого имени нет в списке; вариант %d записан за учеником «%s».", v.Number, fault.Quote(v.Name))
	}
	if m.present[name] = p.Place.Line; len(m.byName[name]) != 1 {
		m.taken[v.Number] = true
	}
	if p.Name == "" {
		marked.Name = v.Name
	}
	for i, right := range v.Answers {
		mark := marked.answer(p.written(i, len(right)), m.key.Labels[i], right, checks[i])
		if marked.Marks = append(marked.Marks, mark); mark.Correct {
			marked.Score++
		}
	}
	if guessed && isBlank(p.Variant) && marked.Score == 0 && p.hasAnswers() { // nothing bears the guess out
		marked.warn("unknown-name", "This name is taken for %s, of variant %d, and no answer is right. Check that it is the same student.",
			"Это имя принято за «%s» (вариант %d), и верных ответов нет. Проверьте, тот ли это ученик.", fault.Quote(v.Name), v.Number)
	}
	m.noteOtherVariant(&marked)
	return marked, ctx.Err()
}

func (p *MarkedPaper) warn(code, en, ru string, args ...any) {
	p.Warnings = append(p.Warnings, fault.New(code, en, ru, args...).At(p.Place))
}

// answer marks one cell. The key of package check is nil if the rules are not known.
func (p *MarkedPaper) answer(written, label string, right []int64, key *check.Key) MarkedAnswer {
	mark := MarkedAnswer{Written: written, Right: right}
	if isBlank(written) {
		mark.Kinds = []Kind{otherKind("blank")}
		return mark
	}
	var err error
	mark.Given, err = parseAnswer(written, len(right))
	switch {
	case err != nil:
		mark.Kinds = []Kind{otherKind("unreadable")}
		p.warn("unreadable-answer", "Question %s: “%s” is not whole numbers, and gets no point. If a spreadsheet made a date of the answer, type it again with a space.",
			"Задание %s: «%s» — не целые числа, балл не начислен. Если таблица превратила ответ в дату, впишите его заново через пробел.", label, fault.Quote(written))
	case slices.Equal(mark.Given, right) || key != nil && key.Accepts(mark.Given):
		mark.Correct = true
	case mangled(written, right):
		mark.Given, mark.Correct = right, true
		p.warn("mangled-answer", "Question %s: “%s” is taken as %s and gets the point, since a spreadsheet turns that pair into this number. Check the student's paper.",
			"Задание %s: «%s» понято как %s и засчитано, потому что таблица превращает эту пару именно в такое число. Сверьте с работой ученика.", label, written, wording.Numbers(right, " "))
	case isDayNumber(mark.Given, right):
		mark.Given, mark.Kinds = nil, []Kind{otherKind("unreadable")}
		p.warn("unreadable-answer", "Question %s: “%s” may be a date that a spreadsheet made of the answer, and gets no point. If so, type the answer again with a space.",
			"Задание %s: «%s» похоже на дату, в которую таблица превратила ответ; балл не начислен. Если так, впишите ответ заново через пробел.", label, fault.Quote(written))
	default:
		mark.Kinds = kindsOf(mark.Given, right, key)
	}
	return mark
}

func kindsOf(given, right []int64, key *check.Key) (kinds []Kind) {
	if key != nil {
		for _, mistake := range key.Diagnose(given) {
			kinds = append(kinds, Kind{string(mistake.Code), mistake.Code.Title()})
		}
	}
	switch sorted := func(numbers []int64) []int64 { return slices.Sorted(slices.Values(numbers)) }; {
	case kinds != nil:
		return kinds
	case slices.Equal(sorted(given), sorted(right)):
		return []Kind{{string(check.Order), check.Order.Title()}}
	case wording.Numbers(given, "") == wording.Numbers(right, ""):
		return []Kind{otherKind("run-together")}
	case len(given) != len(right):
		return []Kind{otherKind("wrong-count")}
	}
	return []Kind{otherKind("other")}
}

// noteOtherVariant tells of a paper whose answers are all those of another variant.
func (m *Marker) noteOtherVariant(p *MarkedPaper) {
	if len(p.Marks) < 2 || p.Score > len(p.Marks)-2 {
		return
	}
	for _, other := range m.key.Variants {
		if !slices.EqualFunc(p.Marks, other.Answers, func(mark MarkedAnswer, right []int64) bool { return slices.Equal(mark.Given, right) }) {
			continue
		}
		p.warn("other-variant", "These are the answers of variant %d. Check the variant's number.", "Это ответы варианта %d. Проверьте номер варианта.", other.Number)
		for i, mark := range p.Marks {
			if !mark.Correct {
				p.Marks[i].Kinds = []Kind{otherKind("other-variant")}
			}
		}
		return
	}
}

// checksOf solves a variant again, so that a key that was damaged in a spreadsheet
// marks nobody. Without rules, it returns a nil for each question.
func (m *Marker) checksOf(ctx context.Context, v *KeyVariant) ([]*check.Key, error) {
	if checks, known := m.checks[v.Number]; known {
		return checks, nil
	}
	checks := make([]*check.Key, len(v.Answers))
	if v.Rules == "" {
		return checks, nil
	}
	tasks := rules.Parse(v.Rules)
	if len(tasks) != 1 || len(tasks[0].Refusals) > 0 || len(tasks[0].Questions) != len(checks) ||
		slices.ContainsFunc(tasks[0].Questions, func(q rules.Question) bool { return q.Refusal != nil || q.AsksWhoWins() }) {
		return nil, fault.New("bad-key", "The rules of variant %d in the key are damaged.", "Правила варианта %d в ключе повреждены.", v.Number)
	}
	for i := range checks {
		q := &tasks[0].Questions[i]
		key, err := check.NewKey(solve.New(meter.For(ctx, m.meter), tasks[0].Game(q)), q)
		if err != nil {
			return nil, tutor.Fault(err)
		} else if !slices.Equal(key.Answer.Form, v.Answers[i]) {
			return nil, fault.New("bad-key", "The key has been changed: for question %s of variant %d it says %s, but its rules give %s. Use key.json as it was written.",
				"Ключ изменён: в задании %s варианта %d стоит ответ %s, а по его правилам выходит %s. Возьмите исходный файл key.json.",
				m.key.Labels[i], v.Number, wording.Numbers(v.Answers[i], " "), wording.Numbers(key.Answer.Form, " "))
		}
		checks[i] = key
	}
	m.checks[v.Number] = checks
	return checks, nil
}
