// Package explain words the argument that package proof finds, as a worked solution.
package explain

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
	"github.com/strateg/strateg/internal/stones/wording"
)

// An explainer words one proof. It computes nothing about the game: every number
// that it writes comes from the proof.
type explainer struct {
	wording.Words
	proof  *proof.Proof
	board  *proof.Board
	blocks []doc.Block
	open   doc.Paragraph // the paragraph being written

	shown   map[rules.Position]bool // whose replies a check has listed
	label   string                  // of the question
	earlier Checked
}

// Checked holds the positions, lost in one move, whose replies a solution has
// listed, each with the label of the question where that was first done.
type Checked map[checkedPosition]string

type checkedPosition struct {
	game *rules.Game
	at   rules.Position
}

// Method says in a paragraph how every solution goes.
func Method(lang locale.Lang) doc.Paragraph {
	return doc.T(lang,
		"We work from the end, and count the winner's moves. The player to move wins if **one** move is good (“or”), and loses if **all** are bad (“and”).",
		"Рассуждаем с конца и считаем ходы победителя. Тот, чей ход, выигрывает, если хорош хотя бы **один** ход («или»), и проигрывает, если плохи **все** («и»).")
}

// Proof words a proof: its conventions, steps, conclusion and checks. The
// question, which has the given label, and its answer are left to the caller. The
// checks cite those of earlier questions, and add to them.
func Proof(w wording.Words, p *proof.Proof, label string, earlier Checked) []doc.Block {
	e := &explainer{Words: w, proof: p, board: p.Board, shown: map[rules.Position]bool{}, label: label, earlier: earlier}
	if p.Over {
		return []doc.Block{doc.T(w.Lang, "The task has no start at which the game is still going on.", "В задаче нет начальной позиции, в которой игра ещё не окончена.")}
	}
	e.conventions()
	if len(p.Steps) > 0 && p.Steps[0].Number == e.board.FirstStep {
		e.scope()
	}
	for _, step := range p.Steps {
		e.step(step)
		e.end()
	}
	if p.Question != nil {
		e.conclusion()
	} else {
		e.summary()
	}
	e.checks()
	e.end()
	return e.blocks
}

// say adds a sentence to the open paragraph.
func (e *explainer) say(en, ru string, args ...any) {
	if e.open != nil {
		e.open = append(e.open, doc.Run{Text: " "})
	}
	e.open = append(e.open, doc.T(e.Lang, en, ru, args...)...)
}

// end closes the open paragraph, and adds blocks after it.
func (e *explainer) end(blocks ...doc.Block) {
	if e.open != nil {
		e.blocks, e.open = append(e.blocks, e.open), nil
	}
	e.blocks = append(e.blocks, blocks...)
}

// mostInLine is the most items that enumerate keeps in a sentence.
const mostInLine = 3

// enumerate ends a sentence with items: in line if they are few, and else as a list.
func (e *explainer) enumerate(items []string) {
	if len(items) <= mostInLine {
		e.say("%s.", "%s.", strings.Join(items, "; "))
	} else {
		e.list(items)
	}
}

func (e *explainer) list(items []string) {
	var list doc.List
	for i, item := range items {
		if i < len(items)-1 {
			list.Items = append(list.Items, doc.P(item+";"))
		} else {
			list.Items = append(list.Items, doc.P(item+"."))
		}
	}
	e.end(list)
}

func (e *explainer) conventions() {
	first, second := e.Who(rules.First), e.Who(rules.Second)
	var texts []string
	for _, c := range e.proof.Conventions {
		texts = append(texts, map[proof.Convention]string{
			proof.AnyBlunder: e.T("a bad move is any move, even a forced one, that lets the opponent win",
				"неудачный ход — любой (даже вынужденный), ведущий к проигрышу"),
			proof.MayEndSooner: e.T("moves count against the best defence (some games may end sooner)",
				"ходы считаем при лучшей защите (партия может кончиться и раньше)"),
			proof.DeemedMove: e.T("if %s makes a losing last move, %s is deemed to win with the next move, and the other way round",
				"если %s заканчивает игру проигрышем, то считается, что %s выигрывает своим следующим ходом, и наоборот", first, second),
			proof.OwnMoves: e.T("if the opponent ends the game with a losing move, the winner is not deemed to make another",
				"если соперник заканчивает игру проигрышем, лишний ход победителю не засчитывается"),
			proof.StuckLoses: e.T("a player who has no move loses", "кто не может сделать ход, тот проигрывает"),
			proof.UnsoundMove: e.T("a move that changes nothing or makes a heap negative is not allowed",
				"ход, который ничего не меняет или уводит ниже нуля, делать нельзя"),
			proof.OverLeftOut: e.T("starts where the game is already over are left out", "начальные позиции, в которых игра уже окончена, не рассматриваются"),
		}[c])
	}
	label := e.T("Convention", "Соглашение")
	if len(texts) > 1 {
		label = e.T("Conventions", "Соглашения")
	}
	if texts != nil {
		e.end(doc.Note{Text: doc.P(label + ": " + strings.Join(texts, "; ") + ".")})
	}
}

// scope says which starts the steps are about, if not the question's.
func (e *explainer) scope() {
	name, starts := e.unknown(), e.board.Starts
	switch {
	case starts.IsEmpty():
	case e.board.Window:
		var ranges []string
		for _, open := range starts.Open {
			u := e.board.Game.Setup.Unknowns[open]
			ranges = append(ranges, e.between(u.Name, u.Lo, u.Hi))
		}
		e.say("The range is too large to write out, so the steps look at %s.", "Весь диапазон не выписать, поэтому в шагах рассматриваем %s.", e.And(ranges))
	case e.board.Closed && e.board.Game != e.Game:
		e.say("In the steps, %s is any position that can come up in play, not only the start.",
			"В шагах %s — любая позиция, которая может встретиться в игре, а не только начальная.", name)
	}
	e.end()
}

// summary ends the steps of a task with no question.
func (e *explainer) summary() {
	switch steps := e.proof.Steps; {
	case e.board == nil:
		e.say("With best play: **%s**.", "При правильной игре: **%s**.", e.Verdict(e.proof.Value, rules.First))
	case steps[len(steps)-1].Kind != proof.Onward:
		e.say("The game is too large or endless, so who wins from the other starts is not known.",
			"Игра слишком велика или бесконечна, поэтому для остальных позиций победитель не определён.")
	}
}

// conclusion goes from the steps to the answer.
func (e *explainer) conclusion() {
	found, fits := e.proof.Finding, e.proof.Answer.Fits
	switch {
	case e.board == nil:
		e.say("The game is too large to follow step by step, so the values were found by a full search.",
			"Игра слишком велика для разбора по шагам, поэтому значения найдены полным перебором.")
		e.sayFits(fits)
	case found.Set.IsEmpty() && fits.IsEmpty():
		e.say("So no value meets the condition%s.", "Значит, условию не отвечает ни одно значение%s.", e.cite(found.Steps...))
	case e.board.Window:
		e.interpret(found)
		e.beyondWindow(found.Set, fits)
	default:
		e.interpret(found)
		if e.board.Game != e.Game && !found.Set.Equal(fits) {
			e.withinRange(fits)
		}
	}
	e.pick()
	e.end()
}

func (e *explainer) sayFits(fits solve.Set) {
	if fits.IsEmpty() {
		e.say("None fits.", "Ни одно не подходит.")
	} else {
		e.say("These fit: %s.", "Подходят: %s.", e.values(fits))
	}
}

func (e *explainer) withinRange(fits solve.Set) {
	if fits.IsEmpty() {
		e.say("The task allows none of these as a start.", "Ни одно из этих значений не может быть начальным по условию.")
	} else {
		e.say("Of these, the task allows only %s as a start.", "По условию начальными из них могут быть только %s.", e.first(fits))
	}
}

// first lists the values that fit, or if the search stopped early, the first of them.
func (e *explainer) first(fits solve.Set) string {
	if fits.Partial {
		return e.Set(fits, max(mostInLine, len(e.proof.Answer.Form)))
	}
	return e.values(fits)
}

func (e *explainer) beyondWindow(inside, fits solve.Set) {
	switch {
	case fits.Partial:
		e.say("In the task's whole range, the first values that fit are %s.", "Во всём диапазоне задачи первыми подходят %s.", strings.TrimSuffix(e.first(fits), ", …"))
	case fits.Equal(inside):
		e.say("The program has established that nothing fits outside this part of the range.", "Вне этой части диапазона подходящих значений нет: это установлено программой.")
	case fits.IsEmpty():
		e.say("In the task's own range nothing fits.", "В диапазоне задачи подходящих значений нет.")
	default:
		e.say("In the task's whole range the program finds %s.", "Во всём диапазоне задачи программа находит %s.", e.values(fits))
	}
}

// interpret says which steps meet the question's condition.
func (e *explainer) interpret(found proof.Finding) {
	var rungs solve.Set
	for _, step := range found.Steps {
		rungs = rungs.Union(step.New.Set)
	}
	where := e.when(found.Set) + e.cite(found.Steps...)
	onLadder := e.board.Closed && !rungs.IsEmpty() && rungs.Equal(found.Set)
	last := len(e.proof.Steps) - 1
	justSaid := last >= 0 && slices.Equal(found.Steps, e.proof.Steps[last:]) && endsWith(e.proof.Steps[last], found.Set)
	if paragraph, ok := e.lastBlock().(doc.Paragraph); ok && justSaid {
		e.blocks, e.open = e.blocks[:len(e.blocks)-1], paragraph
	}
	switch {
	case justSaid && onLadder:
		winner, _ := found.Steps[0].Rung.Winner(rules.First)
		e.say("%s moves first, so here the winner is %s.", "Начинает %s, поэтому здесь выигрывает %s.", e.Who(rules.First),
			[...]string{e.T(e.Who(winner), e.Gendered(winner, "он", "она")), e.Who(winner)}[winner])
	case justSaid:
	case onLadder && found.Steps[0].Rung.Outcome == solve.Win:
		e.say("%s moves first, so the start must be a win for the mover: %s.", "Начинает %s, поэтому нужны выигрышные позиции: %s.", e.Who(rules.First), where)
	case onLadder:
		e.say("%s moves first, so for %s to win, the start must be a loss for the mover: %s.",
			"Начинает %s, поэтому для победы %s нужны проигрышные позиции: %s.", e.Who(rules.First), e.Name(rules.Second, locale.Genitive), where)
	case found.Set.IsEmpty():
		e.say("No value meets the condition%s.", "Условию не отвечает ни одно значение%s.", e.cite(found.Steps...))
	default:
		e.say("So the condition holds only for %s.", "Итак, условие выполняется только при %s.", where)
	}
}

func (e *explainer) lastBlock() doc.Block {
	if len(e.blocks) == 0 {
		return nil
	}
	return e.blocks[len(e.blocks)-1]
}

// endsWith reports whether the last words of a step are the given set.
func endsWith(step *proof.Step, set solve.Set) bool {
	if step.Rung.Outcome != solve.Unknown {
		return step.New.Set.Equal(set)
	}
	return step.Set.Equal(set) && step.Levels == nil
}

// pick says how the answer comes from the values that fit.
func (e *explainer) pick() {
	q, answer := e.proof.Question, e.proof.Answer
	form, of := e.And(strings.Fields(wording.Numbers(answer.Form, " "))), e.T("of these", "из этих значений")
	direct := solve.AsksForStart(e.Game, q)
	if !direct {
		of = e.T("of the values of %s", "из значений %s", e.math(q.Targets[0]))
	}
	switch one := len(answer.Form) == 1; {
	case len(answer.Form) == 0:
	case answer.Fits.IsEmpty() && q.Else != nil:
		e.say("In that case the question asks for %s.", "В таком случае по условию нужно записать %s.", form)
	case q.Pick == rules.Count && direct:
		e.say("That makes %s in all.", "Всего их %s.", form)
	case q.Pick == rules.Count:
		e.say("The number of different values that they give is %s.", "Различных значений при этом %s.", form)
	case q.Pick == rules.Sum && direct:
		e.say("Their sum is %s.", "Их сумма — %s.", form)
	case q.Pick == rules.Product && direct:
		e.say("Their product is %s.", "Их произведение — %s.", form)
	case q.Pick == rules.Sum:
		e.say("The different values of %s add up to %s.", "Сумма различных значений %s — %s.", e.math(q.Targets[0]), form)
	case q.Pick == rules.Product:
		e.say("The product of the different values of %s is %s.", "Произведение различных значений %s — %s.", e.math(q.Targets[0]), form)
	case q.Pick == rules.All || len(q.Targets) > 1 || direct && answer.Count <= int64(len(answer.Form)) && !answer.Fits.Partial:
	case q.Pick == rules.Extremes && q.Descending:
		e.say("The greatest and the least %s are %s.", "Наибольшее и наименьшее %s — %s.", of, form)
	case q.Pick == rules.Extremes:
		e.say("The least and the greatest %s are %s.", "Наименьшее и наибольшее %s — %s.", of, form)
	case q.Pick == rules.Greatest && one:
		e.say("The greatest %s is %s.", "Наибольшее %s — %s.", of, form)
	case q.Pick == rules.Greatest:
		e.say("The greatest %s are %s.", "Наибольшие %s — %s.", of, form)
	case one:
		e.say("The least %s is %s.", "Наименьшее %s — %s.", of, form)
	default:
		e.say("The least %s are %s.", "Наименьшие %s — %s.", of, form)
	}
}
