package statement

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement/words"
)

// This file finds who plays, and which of the two each later name stands for.

// A person is a player, with the forms of each word of the name.
type person struct {
	rules.Player
	forms [][]string // by word; the nominative is first
}

// newPerson returns the player whom tokens name. Only a usual name may stand in
// another case than the nominative.
func newPerson(name words.Sentence) person {
	var p person
	name = shortName(name)
	for i := range name {
		word := rules.Player{Name: locale.Capital(name[i].Text)}
		if known, ok := russian().knownName(&name[i]); ok {
			word = known
		} else if strings.HasSuffix(word.Name, "а") || strings.HasSuffix(word.Name, "я") {
			word.Gender = locale.Feminine
		}
		if i == 0 {
			p.Player = word
		} else if name[i].Before&^words.Line == words.Dash {
			p.Name += "-" + word.Name
		} else {
			p.Name += " " + word.Name
		}
		forms := []string{folded(word.Name)}
		for c := locale.Genitive; c <= locale.Prepositional; c++ {
			forms = append(forms, folded(locale.Decline(strings.Replace(word.Name, "Петр", "Пётр", 1), word.Gender, c)))
		}
		p.forms = append(p.forms, forms)
	}
	return p
}

// titles begin a name of two words.
var titles = []string{"дед", "баба", "винни", "санта"}

// shortName returns the word by which a task calls «Добрая Фея Полина» later on.
func shortName(name words.Sentence) words.Sentence {
	last := name[len(name)-1:]
	_, usual := russian().knownName(&last[0])
	switch {
	case len(name) > 1 && slices.Contains(titles, name[len(name)-2].Text):
		return name[len(name)-2:]
	case usual || len(name) > 2:
		return last
	}
	return name
}

// isCalled reports whether a word is a form of a person's name.
func (p person) isCalled(t *words.Token) bool {
	known, ok := russian().knownName(t)
	if ok && folded(known.Name) == p.forms[0][0] {
		return true
	}
	return slices.ContainsFunc(p.forms, func(forms []string) bool { return slices.Contains(forms, t.Text) })
}

// A noun is a task's own word for its things, its players or where the things lie.
type noun struct {
	word  string
	class words.Term
}

func (l *language) classOf(label string) words.Term {
	switch label {
	case "piece":
		return l.thing
	case "person":
		return l.person
	case "site":
		return l.site
	case "container":
		return l.container
	}
	return 0
}

// learn remembers the names and the things that a clause introduces.
func (a *analyst) learn(clause *node) {
	if clause.Label == "players" && clause.Has("name") {
		a.cast = nil
	}
	if a.asked && isOneOf(clause.Label, "players", "table") { // another task begins
		a.nouns = nil
		a.asked = false
	}
	a.asked = a.asked || isOneOf(clause.Label, "ask", "who-wins")
	clause.Walk(func(n *node) {
		switch class := a.classOf(n.Label); {
		case n.Label == "name" && len(a.cast) < 4:
			a.cast = append(a.cast, newPerson(n.Tokens))
		case class != 0 && !n.Tokens[0].Has(class) && len(a.nouns) < 4:
			a.nouns = append(a.nouns, noun{n.Tokens[0].Text, class})
		}
	})
}

// surnameEndings tell the surname or the town in a credit from other unknown words.
var surnameEndings = []string{"ов", "ев", "ин", "ын", "ова", "ева", "ина", "ский", "ская", "цкий", "енко", "ук", "ян",
	"ск", "град", "бург"}

// tagNumber adds to a number the classes that tell a heading or a date.
func (a *analyst) tagNumber(t *words.Token) {
	switch {
	case t.Has(words.Decimal):
		if strings.Count(t.Text, ".") == 2 {
			t.Add(a.date)
		}
	case t.Value >= 19 && t.Value <= 21:
		t.Add(a.examNumber)
	case t.Value >= 2009 && t.Value < 2040:
		t.Add(a.year)
	case t.Text == "6":
		t.Add(a.six)
	}
}

// tag adds to a token the classes that tell a player or a thing.
func (a *analyst) tag(t *words.Token) {
	if t.Has(words.Digits) || t.Has(words.Decimal) {
		a.tagNumber(t)
		return
	}
	if terms := t.All(); len(terms) > 0 && slices.Min(terms) > a.aroundTask && !inFormula(*t) {
		t.Add(words.Unknown)
	}
	if t.Has(words.Letter) && strings.HasPrefix(a.text[t.Span.End:], ".") {
		t.Add(a.initial)
	}
	if known, ok := a.knownName(t); ok {
		isNominative := t.Text == folded(known.Name)
		a.tagName(t, isNominative, !isNominative)
	} else if _, ok := a.knownThing(t); ok {
		t.Add(a.thing)
	}
	if t.Has(words.Unknown) && words.LooksLikeVerb(t.Text) {
		t.Add(a.verb)
	}
	if t.Has(words.Unknown) && endsInAny(t.Text, surnameEndings...) {
		t.Add(a.family)
	}
	for _, n := range a.nouns {
		if t.Has(words.Unknown) && sameWord(n.word, t.Text) {
			t.Add(n.class)
		}
	}
	for _, p := range a.cast {
		for i, forms := range p.forms {
			if !slices.Contains(forms, t.Text) {
				continue
			}
			if i > 0 {
				t.Add(a.surname)
			}
			// The first word of «Винни-Пух» stays as it is.
			neverDeclines := i == 0 && strings.Contains(p.Name, "-")
			a.tagName(t, t.Text == forms[0], neverDeclines || slices.Contains(forms[1:], t.Text))
		}
	}
}

func (a *analyst) tagName(t *words.Token, nominative, oblique bool) {
	t.Add(a.player)
	if nominative {
		t.Add(a.nominative)
	}
	if oblique {
		t.Add(a.oblique)
	}
}

// sameWord reports whether two nouns differ only in their last few letters.
func sameWord(a, b string) bool {
	first, second := []rune(a), []rune(b)
	shared := 0
	for shared < min(len(first), len(second)) && first[shared] == second[shared] {
		shared++
	}
	return shared >= 3 && max(len(first), len(second))-shared <= 3
}

// readCast finds who plays and who of them moves first.
func (r *reader) readCast(items []item) {
	for _, it := range clauses(items, "players") {
		for _, name := range it.All("name") {
			r.introduce(name)
		}
	}
	var starter *person
	for _, it := range clauses(items, "players") {
		if it.Has("starts") && it.Has("name") {
			first := r.cast[r.introduce(it.Part("name"))]
			starter = &first
		}
	}
	for _, it := range clauses(items, "turn") {
		name := it.Part("name")
		if second := it.Part("second").Part("name"); second != nil {
			if i := r.introduce(second); len(r.cast) == 2 {
				name = &node{Tokens: words.Sentence{{Text: r.cast[1-i].forms[0][0], Span: second.Span()}}}
			}
		}
		if name == nil {
			continue
		}
		p := r.cast[r.introduce(name)]
		if starter != nil && starter.Name != p.Name {
			r.refuse(it.span(), contradiction())
		}
		starter = &p
	}
	r.meetStrangers(items)
	if starter == nil && len(r.cast) == 2 {
		starter = &r.cast[0]
		if r.cast[1].Name == "Петя" { // the exam's first player
			starter = &r.cast[1]
		}
		r.warn(firstSpan(items), starterUnsaid(starter.Name))
	}
	if starter != nil && len(r.cast) == 2 && starter.Name != r.cast[0].Name {
		slices.Reverse(r.cast)
	}
	for side, p := range r.cast {
		r.task.Players[side] = p.Player
	}
	for _, it := range items {
		it.Walk(func(n *node) {
			if n.Label == "about-to-start" && r.sideOf(n) != rules.First { // «перед ходом Вани» is not the start
				r.refuse(it.span(), unclear())
			}
		})
	}
	if len(r.cast) == 1 && r.cast[0].Name == "Ваня" {
		r.task.Players[rules.Second].Name = "Петя"
	}
}

// introduce returns the place of a name in the cast, and adds it if there is room.
func (r *reader) introduce(name *node) int {
	name = &node{Tokens: shortName(name.Tokens)}
	if len(r.cast) == 2 {
		side := r.sideOf(name)
		if len(name.Tokens) > len(r.cast[side].forms) {
			r.refuse(name.Span(), unknownPlayer())
		}
		return int(side)
	}
	_, usual := russian().knownName(&name.Tokens[0])
	if usual && len(name.Tokens) > 1 && !slices.Contains(epithets, name.Tokens[1].Text) {
		r.refuse(name.Span(), unknownPlayer())
	}
	if i := slices.IndexFunc(r.cast, func(p person) bool { return p.isCalled(&name.Tokens[0]) }); i >= 0 {
		return i
	}
	r.cast = append(r.cast, newPerson(name.Tokens))
	return len(r.cast) - 1
}

// epithets may follow a usual name. Any other word there might be a rule.
var epithets = []string{"царевич", "муромец", "попович", "карло"}

// meetStrangers completes the cast from the usual names that the task mentions. A word that
// only looks like a name is told by its place in the sentence.
func (r *reader) meetStrangers(items []item) {
	for _, n := range within(items, "name", "who", "rival", "winner", "mover-named", "about-to-start", "mover") {
		if len(n.Tokens) == 0 || len(r.cast) == 2 {
			continue
		}
		if _, usual := russian().knownName(&n.Tokens[0]); usual {
			r.introduce(&node{Tokens: n.Tokens[:1]})
		}
	}
}

// sideOf returns the side that a name, or «второй игрок», stands for. Authors who
// rename the players often leave a Петя behind, and keep the initials П and В.
func (r *reader) sideOf(who *node) rules.Side {
	t := &who.Tokens[0]
	if who.Has("starter") {
		return rules.First
	}
	if t.Has(words.Ordinal) && t.Value <= 2 {
		return rules.Side(t.Value - 1)
	}
	if i := slices.IndexFunc(r.cast, func(p person) bool { return p.isCalled(t) }); i >= 0 {
		if i == 0 && len(r.cast) == 2 && r.cast[1].isCalled(t) {
			r.refuse(who.Span(), unknownPlayer())
		}
		return rules.Side(i)
	}
	known, _ := russian().knownName(t)
	examSide := slices.Index([]string{"Петя", "Ваня"}, known.Name)
	castIsSettled := len(r.cast) == 2 && r.task.Players[rules.First].Name != ""
	if examSide >= 0 && castIsSettled && !r.keepsInitials() {
		r.warn(who.Span(), misnamed(r.cast[examSide].Name))
		return rules.Side(examSide)
	}
	initial, _ := utf8.DecodeRuneInString(t.Text)
	alike := func(side rules.Side) bool {
		return strings.HasPrefix(folded(r.cast[side].Name), string(initial))
	}
	if len(r.cast) == 2 && alike(rules.First) != alike(rules.Second) {
		side := rules.First
		if alike(rules.Second) {
			side = rules.Second
		}
		r.warn(who.Span(), misnamed(r.cast[side].Name))
		return side
	}
	r.refuse(who.Span(), unknownPlayer())
	return rules.First
}

// keepsInitials reports whether a player's name begins as that of Петя or Ваня does.
func (r *reader) keepsInitials() bool {
	return slices.ContainsFunc(r.cast, func(p person) bool {
		return strings.HasPrefix(p.Name, "П") || strings.HasPrefix(p.Name, "В")
	})
}

// noteGender takes «Саша выиграла» to say that Саша is a woman.
func (r *reader) noteGender(side rules.Side, claim *node) {
	for _, t := range claim.Tokens {
		switch t.Text {
		case "выиграла", "победила", "могла", "смогла", "ей":
			r.task.Players[side].Gender = locale.Feminine
		case "выиграл", "победил", "мог", "смог", "ему":
			if _, usual := russian().knownName(&claim.Part("who").Tokens[0]); !usual {
				r.task.Players[side].Gender = locale.Masculine
			}
		}
	}
}
