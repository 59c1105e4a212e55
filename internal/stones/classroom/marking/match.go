package marking

import (
	"slices"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/classroom/roster"
)

// maxCompared is the longest roster in which a name is looked for by likeness.
// In a longer one, several students would be like it.
const maxCompared = 200

// A matcher finds whose each paper is, and keeps track of who has handed one in.
type matcher struct {
	key    *Key
	byName map[string][]*KeyVariant // by roster.Key
	words  [][]string               // of each variant's name, if the roster is short

	lineOf  map[string]int // of the latest paper under each name
	present map[int]bool   // the variants whose students are accounted for
}

func newMatcher(key *Key) *matcher {
	m := &matcher{key: key, byName: map[string][]*KeyVariant{}, lineOf: map[string]int{}, present: map[int]bool{}}
	for i, v := range key.Variants {
		if name := roster.Key(v.Name); name != "" {
			m.byName[name] = append(m.byName[name], &key.Variants[i])
		}
		if len(key.Variants) <= maxCompared {
			m.words = append(m.words, roster.Words(v.Name))
		}
	}
	return m
}

// named returns the variants of the students who have a name, or else one like it.
func (m *matcher) named(name string) []*KeyVariant {
	if exact := m.byName[roster.Key(name)]; exact != nil {
		return exact
	}
	return m.similar(name, roster.Alike)
}

func (m *matcher) similar(name string, isSimilar func(name, other []string) bool) []*KeyVariant {
	var found []*KeyVariant
	words := roster.Words(name)
	for i, other := range m.words {
		if isSimilar(words, other) {
			found = append(found, &m.key.Variants[i])
		}
	}
	return found
}

// match finds a paper's variant by its number, or else by the student's name.
func (m *matcher) match(p Paper) (*MarkedPaper, *fault.Error) {
	if p.Flaw != nil {
		return nil, p.Flaw
	}
	named := m.named(p.Name)
	v, why := m.variantOf(p, named)
	if why != nil {
		return nil, why
	}
	if p.isShifted(v.Answers) {
		return nil, fault.New("extra-cells",
			"An answer of several numbers seems to take several cells, so the answers after it have shifted. "+
				"Put it in one cell, with spaces.",
			"Похоже, ответ из нескольких чисел занял несколько ячеек, и следующие ответы сместились. "+
				"Запишите его в одной ячейке через пробел.")
	}
	marked := &MarkedPaper{Paper: p, Key: v}
	m.register(marked, named)
	return marked, nil
}

func (m *matcher) variantOf(p Paper, named []*KeyVariant) (*KeyVariant, *fault.Error) {
	number, isNumbered := variantIn(p.Variant)
	switch {
	case isNumbered && m.key.variant(number) != nil:
		return m.key.variant(number), nil
	case isNumbered:
		return nil, fault.New("unknown-variant", "The key has no variant %d.", "В ключе нет варианта %d.", number)
	case !isBlank(p.Variant):
		return nil, fault.New("unknown-variant", "“%s” is not the number of a variant.",
			"«%s» — не номер варианта.", fault.Quote(p.Variant))
	case len(named) == 1:
		return named[0], nil
	case len(named) > 1:
		return nil, fault.New("ambiguous-name", "Several students on the roster have this name. Add the variant's number.",
			"В списке несколько учеников с таким именем. Укажите номер варианта.")
	case len(m.key.Variants) == 1 && p.Name != "" && p.hasAnswers():
		return &m.key.Variants[0], nil
	case len(m.byName) == 0 || p.Name == "":
		return nil, fault.New("no-variant", "The row has no variant's number.", "В строке нет номера варианта.")
	}
	return nil, fault.New(unknownName, "The row has no variant's number, and this name is not on the roster.",
		"В строке нет номера варианта, а такого имени нет в списке.")
}

const unknownName = "unknown-name"

// register notes that a paper's student is present, and warns if the name and the variant disagree.
func (m *matcher) register(p *MarkedPaper, named []*KeyVariant) {
	v := p.Key
	name := roster.Key(p.Name)
	isGuessed := len(named) == 1 && m.byName[name] == nil
	if isGuessed {
		name = roster.Key(named[0].Name)
	}
	p.isGuessed = isGuessed && isBlank(p.Variant)
	isStranger := len(named) == 0 && name != "" && v.Name != ""
	switch {
	case len(named) > 0 && !slices.Contains(named, v):
		p.warn("other-variant", "The roster gives this student variant %d. The row is marked as variant %d, which it names.",
			"По списку у этого ученика вариант %d. Строка проверена по указанному в ней варианту %d.",
			named[0].Number, v.Number)
	case m.lineOf[name] > 0 && name != "" && len(named) <= 1:
		p.warn("repeated-name", "Line %d has the same name. Both rows are marked.",
			"В строке %d то же имя. Проверены обе строки.", m.lineOf[name])
	case isStranger && !roster.Alike(roster.Words(v.Name), roster.Words(p.Name)):
		p.warn(unknownName, "This name is not on the roster, where variant %d belongs to %s.",
			"Такого имени нет в списке; вариант %d записан за учеником «%s».", v.Number, fault.Quote(v.Name))
		if roster.Misspelt(roster.Words(v.Name), roster.Words(p.Name)) {
			p.Suggestion = v.Name
		}
	}
	m.lineOf[name] = p.Place.Line
	if students := m.byName[name]; len(students) == 1 {
		m.present[students[0].Number] = true
	} else {
		m.present[v.Number] = true
	}
	if p.Name == "" {
		p.Name = v.Name
	}
}

// claim finds the student that a row which was not marked belongs to, so that nobody
// is listed both there and as absent. If only its name is at fault, it suggests one.
func (m *matcher) claim(row *UnmatchedPaper) {
	named := m.named(row.Name)
	if row.Why.Code == unknownName {
		named = m.misspeltAbsent(row.Name)
	}
	if len(named) != 1 {
		return
	}
	m.present[named[0].Number] = true
	if row.Why.Code == unknownName {
		row.Suggestion = named[0].Name
		row.Why.Text = locale.T("%s Did you mean “%s”?", "%s Может быть, это «%s»?",
			row.Why.Text, fault.Quote(row.Suggestion))
	}
}

// misspeltAbsent returns the students with no paper so far whose names a name may misspell.
func (m *matcher) misspeltAbsent(name string) []*KeyVariant {
	isPresent := func(v *KeyVariant) bool { return m.present[v.Number] }
	return slices.DeleteFunc(m.similar(name, roster.Misspelt), isPresent)
}

// absent returns the students of the roster who are not accounted for, and then
// those of the given rows who are not on it.
func (m *matcher) absent(emptyRows []Paper) []string {
	var names []string
	for _, v := range m.key.Variants {
		if v.Name != "" && !m.present[v.Number] {
			names = append(names, v.Name)
		}
	}
	for _, p := range emptyRows {
		name := roster.Key(p.Name)
		isOnRoster := len(m.named(p.Name)) > 0 || len(m.misspeltAbsent(p.Name)) == 1
		if !isOnRoster && m.lineOf[name] == 0 {
			names = append(names, p.Name)
			m.lineOf[name] = p.Place.Line
		}
	}
	return names
}
