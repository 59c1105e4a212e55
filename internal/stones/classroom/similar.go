package classroom

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A Neighbour is a task of the library, as seen from another task.
type Neighbour struct {
	Entry
	Distance    int // 0 for the same rules and no new question
	Differences []Difference
}

// A Difference is a part of the rules in which two tasks differ.
type Difference struct {
	Aspect     string // a code: start, moves, limits, end, lose or questions
	Title      string
	Has, Lacks []string // rules of the library's task alone, and of the other alone
}

// QuestionsAspect is the Aspect whose Has lists the labels of questions, not rules.
const QuestionsAspect = "questions"

// An aspect is one part of a task, as a list of rules in words. Two rules that
// differ only in their numbers are near, and cost 1; a rule with no counterpart
// costs the aspect's weight.
type aspect struct {
	code   string
	title  locale.Text
	weight int
	traits func(w wording.Words, t *rules.Task) []trait
}

// A trait is one rule in words, and what it has in common with the rules near it.
type trait struct{ words, kind string }

func (t trait) whole() string { return t.words }
func (t trait) near() string  { return t.kind }

func aspects() []aspect {
	anyKind := func(string) string { return "" }
	return []aspect{
		{"start", locale.T("Start", "Начало"), 8, byWords(startRules, withoutNumbers)},
		{"moves", locale.T("Moves", "Ходы"), 3, moveTraits},
		{"limits", locale.T("Limits", "Запреты"), 7, byWords(limitRules, withoutNumbers)},
		{"end", locale.T("End", "Конец"), 3, byWords(endRules, withoutNumbers)},
		{"lose", locale.T("The last move loses", "Последний ход проигрывает"), 9, byWords(loseRules, anyKind)},
	}
}

// byWords gives rules whose kind can be told from their words.
func byWords(
	list func(wording.Words, *rules.Task) []string,
	kindOf func(words string) string,
) func(wording.Words, *rules.Task) []trait {
	return func(w wording.Words, t *rules.Task) (traits []trait) {
		for _, words := range list(w, t) {
			traits = append(traits, trait{words, kindOf(words)})
		}
		return traits
	}
}

// moveTraits takes a move's kind from its notation, since its words may spell the
// number: "double" and "triple".
func moveTraits(w wording.Words, t *rules.Task) []trait {
	var traits []trait
	for _, m := range t.Moves {
		traits = append(traits, trait{w.MoveRule(m), withoutDigits(m.String())})
	}
	return traits
}

func wordsOf(traits []trait) []string {
	var texts []string
	for _, t := range traits {
		texts = append(texts, t.words)
	}
	return texts
}

func limitRules(w wording.Words, t *rules.Task) []string {
	texts := formulas(w, w.T("after every move ", "после каждого хода "), t.Keep)
	for _, rule := range t.NoRepeat {
		if rule.Own {
			texts = append(texts, w.T("no repeating one's own move", "нельзя повторять свой ход"))
		} else {
			texts = append(texts, w.T("no repeating the opponent's move", "нельзя повторять ход соперника"))
		}
	}
	return texts
}

func endRules(w wording.Words, t *rules.Task) []string { return formulas(w, "", t.End) }

func loseRules(w wording.Words, t *rules.Task) []string {
	if len(t.Lose) == 1 && t.Lose[0].If.Op == expr.Number {
		return []string{w.T("always", "всегда")}
	}
	return formulas(w, w.T("if ", "если "), t.Lose)
}

func startRules(w wording.Words, _ *rules.Task) []string {
	var values []string
	for _, v := range w.Game.Setup.Start {
		values = append(values, w.Formula(v.Value))
	}
	what := locale.Count(len(values), "heap|heaps", "куча|кучи|куч")
	if len(w.Game.Setup.Heaps()) == 0 {
		what = locale.Count(len(values), "coordinate|coordinates", "координата|координаты|координат")
	}
	return []string{what.In(w.Lang) + " (" + strings.Join(values, ", ") + ")"}
}

func formulas(w wording.Words, lead string, conditions []rules.Rule) (texts []string) {
	for _, rule := range conditions {
		texts = append(texts, lead+w.Formula(rule.If))
	}
	return texts
}

// Similar returns the whole library, the tasks nearest to the given one first.
// The task must have a game.
func Similar(task *rules.Task, lang locale.Lang) []Neighbour {
	own := describe(task, lang)
	var neighbours []Neighbour
	for _, entry := range entries() {
		n := Neighbour{Entry: entry}
		for i, theirs := range describe(entry.Task(), lang) {
			aspect := aspects()[i]
			has := without(theirs, own[i], trait.whole)
			lacks := without(own[i], theirs, trait.whole)
			if len(has)+len(lacks) == 0 {
				continue
			}
			unmatched := len(without(has, lacks, trait.near)) + len(without(lacks, has, trait.near))
			n.Distance += aspect.weight*unmatched + (len(has)+len(lacks)-unmatched)/2
			difference := Difference{aspect.code, aspect.title.In(lang), wordsOf(has), wordsOf(lacks)}
			n.Differences = append(n.Differences, difference)
		}
		if others := otherQuestions(entry.Task(), task); others != nil {
			n.Distance++
			questions := Difference{Aspect: QuestionsAspect, Title: lang.T("Questions", "Вопросы"), Has: others}
			n.Differences = append(n.Differences, questions)
		}
		neighbours = append(neighbours, n)
	}
	slices.SortStableFunc(neighbours, func(a, b Neighbour) int { return cmp.Compare(a.Distance, b.Distance) })
	return neighbours
}

// otherQuestions returns the labels of a task's questions that another task does not ask.
func otherQuestions(task, other *rules.Task) (labels []string) {
	gist := func(q rules.Question) string {
		if q.AsksWhoWins() {
			return fmt.Sprint(q.Pick)
		}
		parts := []string{q.Where.String()}
		if q.Where.Kind == rules.And {
			parts = strings.Split(parts[0], " and ")
		}
		if slices.Contains(parts, "second wins by 1") { // which says as much
			parts = slices.DeleteFunc(parts, func(part string) bool { return part == "not first wins by 1" })
		}
		return fmt.Sprint(q.Pick, q.N, slices.Sorted(slices.Values(parts)))
	}
	for _, q := range task.Questions {
		isSame := func(o rules.Question) bool { return o.Refusal == nil && gist(o) == gist(q) }
		if !slices.ContainsFunc(other.Questions, isSame) {
			labels = append(labels, q.Label)
		}
	}
	return labels
}

// describe words each aspect of a task. Players, items and the names of heaps
// change nothing in a solution, so the usual ones are put in.
func describe(task *rules.Task, lang locale.Lang) [][]trait {
	plain := *task
	plain.Players = [2]rules.Player{}
	plain.Items = rules.Stones
	w := wording.Words{Lang: lang, Game: plain.Game(nil)}

	names := map[string]*expr.Expr{}
	for i, heap := range task.Heaps() {
		names[heap] = expr.Var(string(rune('a' + i)))
	}
	renamed := plain
	for _, list := range []*[]rules.Rule{&renamed.End, &renamed.Lose, &renamed.Keep} {
		*list = slices.Clone(*list)
		for i, rule := range *list {
			(*list)[i].If = rule.If.Substitute(names)
		}
	}
	var all [][]trait
	for _, aspect := range aspects() {
		all = append(all, aspect.traits(w, &renamed))
	}
	return all
}

// without returns the traits that are left when each of the others takes away one
// that has the same key.
func without(traits, others []trait, key func(trait) string) []trait {
	left := slices.Clone(traits)
	for _, other := range others {
		if i := slices.IndexFunc(left, func(t trait) bool { return key(t) == key(other) }); i >= 0 {
			left = slices.Delete(left, i, i+1)
		}
	}
	return left
}

// withoutNumbers returns what is left of a rule without its numbers and the
// nouns that agree with them.
func withoutNumbers(rule string) string {
	var kept []string
	words := strings.Fields(rule)
	for i, word := range words {
		counted := i > 0 && unicode.IsDigit(rune(words[i-1][0])) && unicode.IsLetter([]rune(word)[0])
		if !counted {
			kept = append(kept, withoutDigits(word))
		}
	}
	return strings.Join(kept, " ")
}

func withoutDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return -1
		}
		return r
	}, text)
}
