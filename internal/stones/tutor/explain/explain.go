// Package explain words the argument that package proof finds, as a worked solution.
//
// It decides nothing about the game: each set, formula and move that it writes comes
// from the proof. A solution is a list of parts, one for each step or check, so that
// a page can show them one at a time.
package explain

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A Solution is a proof in words. The question and its answer are left to the caller.
type Solution struct {
	Parts []Part
	Notes []doc.Block // the conventions that change the answer; they go after it
}

// A Part is a step, a check, or the words that lead to the answer.
type Part struct {
	Title      string // may be empty
	Blocks     []doc.Block
	Prediction *Prediction // to ask before the part is shown; may be nil

	Step   *proof.Step  // that it words, if any
	Trials bool         // it words the trials of that step's sieve
	Check  *proof.Check // that it words, if any
}

// Blocks returns the parts as running text, each title in bold before its first words.
func (s Solution) Blocks() (blocks []doc.Block) {
	for _, part := range s.Parts {
		own := slices.Clone(part.Blocks)
		if first, isParagraph := own[0].(doc.Paragraph); isParagraph && part.Title != "" {
			own[0] = doc.Join(" ", doc.Styled(doc.Strong, part.Title+"."), first)
		}
		blocks = append(blocks, own...)
	}
	return blocks
}

// A Teacher words the proofs of one task in turn, and does not repeat itself.
type Teacher struct {
	// Enough, if it is set, is a value above which no start matters to any answer.
	// Lists of starts are cut off there.
	Enough int64

	checked map[checkedPosition]string // the label of the question that first listed its moves
	taught  map[string]bool            // remarks on notation
}

// A checkedPosition is one that is lost in one move.
type checkedPosition struct {
	game *rules.Game
	at   rules.Position
}

// NewTeacher returns a teacher who has said nothing yet.
func NewTeacher() *Teacher {
	return &Teacher{Enough: expr.Infinity, checked: map[checkedPosition]string{}, taught: map[string]bool{}}
}

// Method says in a paragraph how every solution goes.
func Method(lang locale.Lang) doc.Paragraph {
	return doc.T(lang,
		"We work from the end of the game backwards. A position is judged for the player to move: "+
			"it is won if **at least one** move is good, and lost if **all** moves are bad. "+
			"Only the winner's moves are counted.",
		"Идём от конца игры к началу. Позицию оцениваем для того, чей ход: "+
			"она выигрышная, если есть **хотя бы один** хороший ход, и проигрышная, если плохи **все** ходы. "+
			"Считаем только ходы победителя.")
}

// An explainer words one proof.
type explainer struct {
	wording.Words
	*Teacher
	proof *proof.Proof
	board *proof.Board
	gauge *proof.Gauge // nil if the game has none
	label string       // of the question

	parts []Part
	open  doc.Paragraph           // the paragraph being written
	shown map[rules.Position]bool // whose moves a check of this proof has listed
}

// Explain words a proof. Its question, if it has one, has the given label.
func (t *Teacher) Explain(w wording.Words, p *proof.Proof, label string) Solution {
	e := &explainer{Words: w, Teacher: t, proof: p, board: p.Board, label: label, shown: map[rules.Position]bool{}}
	e.gauge = proof.GaugeOf(w.Game)
	e.begin(Part{})
	if p.Over {
		e.say("The task has no start at which the game is still going on.",
			"В задаче нет начальной позиции, в которой игра ещё не окончена.")
		return e.finish()
	}
	if e.board != nil {
		e.Game = e.board.Game // it may name another unknown, or count moves in another way
	}
	for _, step := range p.Steps {
		e.step(step)
	}
	e.Game = w.Game
	switch {
	case p.Question == nil:
		e.summary()
	case !p.Question.AsksWhoWins():
		e.conclusion()
	}
	e.checks()
	return e.finish()
}

// finish returns the solution, without the parts that got no words.
func (e *explainer) finish() Solution {
	e.end()
	parts := slices.DeleteFunc(e.parts, func(part Part) bool { return part.Blocks == nil })
	return Solution{Parts: parts, Notes: e.conventions()}
}

// begin starts a new part.
func (e *explainer) begin(part Part) {
	e.end()
	e.parts = append(e.parts, part)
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
		blocks = slices.Insert(blocks, 0, doc.Block(withoutStopAfterDots(e.open)))
		e.open = nil
	}
	if len(blocks) > 0 {
		part := &e.parts[len(e.parts)-1]
		part.Blocks = append(part.Blocks, blocks...)
	}
}

// withoutStopAfterDots drops a full stop that follows the "…" of an unfinished list.
func withoutStopAfterDots(p doc.Paragraph) doc.Paragraph {
	for i := range p {
		p[i].Text = strings.ReplaceAll(p[i].Text, "….", "…")
		if i > 0 && strings.HasSuffix(p[i-1].Text, "…") {
			p[i].Text = strings.TrimPrefix(p[i].Text, ".")
		}
	}
	return p
}

// list ends the open paragraph with a list of clauses.
func (e *explainer) list(items []string) {
	var list doc.List
	for i, item := range items {
		if i < len(items)-1 {
			list.Items = append(list.Items, doc.P(item+";"))
		} else {
			list.Items = append(list.Items, withoutStopAfterDots(doc.P(item+".")))
		}
	}
	e.end(list)
}

// firstTime reports whether a remark is yet to be made, and notes that it now is.
func (t *Teacher) firstTime(remark string) bool {
	first := !t.taught[remark]
	t.taught[remark] = true
	return first
}

// conventions words each reading of the task on which the answer depends.
func (e *explainer) conventions() (notes []doc.Block) {
	first, second := e.Who(rules.First), e.Who(rules.Second)
	for _, c := range e.proof.Conventions {
		var taken, other string
		switch c.Reading {
		case proof.AnyBlunder:
			taken = e.T("As in the exam, a move is called bad if %s can win after it.",
				"Как принято на экзамене, неудачным считаем любой ход, после которого выигрывает %s.", second)
			other = e.T("If it also had to throw away a win that %s had", "Если бы требовалось ещё, чтобы до этого хода "+
				e.Gendered(rules.First, "выигрывал", "выигрывала")+" %s", first)
		case proof.DeemedMove:
			taken = e.T("When a player ends the game with a loss, the opponent is deemed to win on the next move.",
				"Когда игрок своим ходом заканчивает игру и проигрывает, мы считаем, что соперник выиграл следующим ходом.")
			other = e.T("If only the moves really made were counted", "Если бы считались только сделанные ходы")
		case proof.OwnMoves:
			taken = e.T("Only the moves that the winner really makes are counted.",
				"Считаем только те ходы, которые победитель действительно сделал.")
			other = e.T("If a win by the opponent's losing move counted as one more",
				"Если бы выигрыш из-за хода соперника считался ещё за один ход")
		case proof.StuckLoses:
			taken = e.T("A player who has no move loses.", "Тот, кому нечем ходить, проигрывает.")
			other = e.T("If nobody won such a game", "Если бы в такой партии не выигрывал никто")
		case proof.NoDebt:
			taken = e.T("A move may not take more than there is.", "Убрать больше, чем есть, нельзя.")
			other = e.T("If that were allowed", "Если бы это разрешалось")
		}
		result := e.T("the answer would be %s", "ответ был бы %s", strings.Join(numberList(c.Other), " "))
		if len(c.Other) == 0 {
			result = e.T("no value would fit", "подходящих значений не было бы")
		}
		notes = append(notes, doc.Note{Text: doc.P(taken + " " + other + ", " + result + ".")})
	}
	return notes
}
