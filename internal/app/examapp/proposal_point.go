package examapp

import (
	"slices"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A Point is a question that tells the likeliest reading from others. A student cannot
// compare two sets of rules, but can say what a move gives from 10.
type Point struct {
	Question string   // to which the likeliest reading says yes
	Others   []Option // the answers that mean no
}

// An Option is an answer to a Point, and the reading that it stands for.
type Option struct {
	Text     string
	Proposal int // the index in Task.Proposals
}

// How far a position that tells two games apart is looked for.
const (
	exampleSize = 10
	maxExample  = 3000
)

// Points returns the points in which the task's other readings differ from the likeliest.
// Readings that may miss a rule are no answers to offer.
func (t *Task) Points() []Point {
	var points []Point
	for i := 1; i < len(t.Proposals); i++ {
		best, other := t.Proposals[0].Rules, t.Proposals[i].Rules
		if t.Proposals[i].MayMissRule() {
			continue
		}
		question, answer := difference(t.Words(best.Game(nil)), t.Words(other.Game(nil)))
		if question == "" {
			continue
		}
		at := slices.IndexFunc(points, func(p Point) bool { return p.Question == question })
		if at < 0 {
			at = len(points)
			points = append(points, Point{Question: question})
		}
		points[at].Others = append(points[at].Others, Option{answer, i})
	}
	return points
}

// difference returns a question to which the first game says yes, and the second game's answer.
func difference(best, other wording.Words) (question, answer string) {
	if len(best.Game.Setup.Start) == len(other.Game.Setup.Start) {
		for _, p := range examplePositions(best.Game) {
			question, answer = differenceAt(best, other, p)
			if question != "" {
				return question, answer
			}
		}
	}
	ours, theirs := readingInWords(best), readingInWords(other)
	onlyOurs := slices.DeleteFunc(slices.Clone(ours), func(s string) bool { return slices.Contains(theirs, s) })
	onlyTheirs := slices.DeleteFunc(theirs, func(s string) bool { return slices.Contains(ours, s) })
	if len(onlyOurs) == 0 || len(onlyTheirs) == 0 {
		return "", ""
	}
	return best.T("Is this so? %s", "Так ли это? %s", onlyOurs[0]), best.T("No: %s", "Нет: %s", onlyTheirs[0])
}

// examplePositions returns positions to try, the easiest to think about first. Only the
// last heap varies. A game with an unknown among its rules has none.
func examplePositions(g *rules.Game) []rules.Position {
	heaps := len(g.Setup.Start)
	usesUnknown := slices.ContainsFunc(g.Setup.Unknowns, func(u rules.Unknown) bool { return slices.Contains(g.Names, u.Name) })
	if usesUnknown {
		return nil
	}
	positions := make([]rules.Position, 0, maxExample)
	for n := range int64(maxExample) {
		var p rules.Position
		for i := range heaps - 1 {
			p[i] = exampleSize - 2*int64(heaps-1-i)
		}
		p[heaps-1] = (exampleSize+n-1)%maxExample + 1
		positions = append(positions, p)
	}
	return positions
}

// differenceAt asks about one position, if the games differ there.
func differenceAt(best, other wording.Words, p rules.Position) (question, answer string) {
	ours, theirs := nextPositions(best, p), nextPositions(other, p)
	switch {
	case slices.Equal(ours, theirs):
		return "", ""
	case len(ours) == 0:
		return best.T("Is the game over at %s?", "Игра уже окончена в позиции %s?", best.Position(p)),
			best.T("No, it goes on", "Нет, она продолжается")
	case len(theirs) == 0:
		return best.T("Does the game go on at %s?", "Игра ещё продолжается в позиции %s?", best.Position(p)),
			best.T("No, it is over", "Нет, она окончена")
	}
	answer = best.T("No: %s", "Нет: %s", best.Lang.And(theirs))
	if len(theirs) < len(ours) {
		answer = best.T("No, only %s", "Нет, только %s", best.Lang.And(theirs))
	}
	return best.T("From %s, can one move give %s?", "Из %s можно получить %s?", best.Position(p), best.Lang.And(ours)), answer
}

// nextPositions names the positions that one move gives, in ascending order.
func nextPositions(w wording.Words, p rules.Position) []string {
	steps, err := w.Game.Steps(p)
	if err != nil {
		return nil
	}
	slices.SortFunc(steps, func(a, b rules.Step) int { return slices.Compare(w.Game.Values(a.To), w.Game.Values(b.To)) })
	var names []string
	for _, step := range steps {
		names = append(names, w.Position(step.To))
	}
	return slices.Compact(names)
}

// readingInWords words the rules of a game, and then its task's questions.
func readingInWords(w wording.Words) []string {
	var sentences []string
	for _, sentence := range w.Rules() {
		sentences = append(sentences, sentence.Text)
	}
	return append(sentences, QuestionsInWords(w.Game.Task, w.Lang)...)
}

// QuestionsInWords words each question of a task, after its label.
func QuestionsInWords(task *rules.Task, lang locale.Lang) []string {
	var sentences []string
	for i := range task.Questions {
		q := &task.Questions[i]
		text := lang.T("Not understood; it will not be answered.", "Не понят; ответа на него не будет.")
		if q.Refusal == nil {
			text = wording.Words{Lang: lang, Game: task.Game(q)}.Question(q)
		}
		label := (&Task{Rules: task}).Label(i)
		sentences = append(sentences, lang.T("Question %s. %s", "Вопрос %s. %s", label, text))
	}
	return sentences
}
