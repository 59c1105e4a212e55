package param

import (
	"maps"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
)

// A List is all the parameters of a use case.
type List []*Param

// A Query holds the fields of a link or a form, as url.Values does.
type Query = map[string][]string

// Find returns the parameter with a name, or nil.
func (l List) Find(name string) *Param {
	for _, p := range l {
		if p.Name == name {
			return p
		}
	}
	return nil
}

// Given reports whether the user has set the named parameter.
func (l List) Given(name string) bool {
	p := l.Find(name)
	return p != nil && p.IsGiven
}

// Check runs the checks of the parameters that were given.
func (l List) Check() error {
	for _, p := range l {
		if !p.IsGiven {
			continue
		}
		for _, check := range p.checks {
			if err := check(); err != nil {
				return err
			}
		}
	}
	return nil
}

// InQuery returns the parameters that the web app offers.
func (l List) InQuery() List {
	return slices.DeleteFunc(slices.Clone(l), func(p *Param) bool { return !p.IsQuery })
}

// Read sets the parameters from a query, and checks them. A blank field keeps
// its default, since a form sends the fields that were left empty too. Fields
// that are not in the list are passed over; see Vet.
func (l List) Read(query Query) error {
	for _, p := range l.InQuery() {
		if err := p.read(query[p.Name]); err != nil {
			return err
		}
	}
	return l.Check()
}

func (p *Param) read(values []string) error {
	if !p.IsRepeated {
		values = firstFilled(values)
	}
	if p.IsRequired && len(values) == 0 {
		return Usage("The parameter “%s” is missing.", "Не указан параметр «%s».", p.Name)
	}
	for _, value := range values {
		if err := p.Set(value); err != nil {
			return Usage("The field “%s” cannot be “%s”. %s", "В поле «%s» не может быть «%s». %s",
				p.Name, fault.Quote(value), fault.From(err).Text)
		}
	}
	return nil
}

// firstFilled returns a list of the first value that is not blank, or nil.
func firstFilled(values []string) []string {
	for _, value := range values {
		if trimmed := strings.TrimSpace(value); trimmed != "" {
			return []string{trimmed}
		}
	}
	return nil
}

// Vet refuses a query with a field that is unknown or doubled. Passing over a
// mistyped name would give a script the answer to another question.
func (l List) Vet(query Query) error {
	offered := l.InQuery()
	var names []string
	for _, p := range offered {
		names = append(names, p.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(query)) {
		p := offered.Find(name)
		if p == nil {
			return Usage("There is no parameter “%s”.%s", "Параметра «%s» нет.%s",
				fault.Quote(name), fault.Suggest(name, names))
		}
		if !p.IsRepeated && len(query[name]) > 1 {
			return Usage("The parameter “%s” is given more than once.", "Параметр «%s» указан несколько раз.", name)
		}
	}
	return nil
}

// Defaults returns the query that asks for every default, to fill in a form.
func (l List) Defaults() Query {
	defaults := Query{}
	for _, p := range l.InQuery() {
		if p.Default != "" {
			defaults[p.Name] = []string{p.Default}
		}
	}
	return defaults
}
