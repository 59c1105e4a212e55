// Package workbook solves a task of one or two heaps in a spreadsheet, as many
// candidates are taught to, and says how to build that spreadsheet by hand.
//
// The method is a ladder of tables with a cell for each position. The first holds
// the best that one move can reach. From it come the wins in one move; from those
// the losses in one move, where every move leads to such a win; and so on. A table
// looks only into the one before it, so no formula is circular, and each table is
// one formula filled over its range. The goal is a cell that all of them refer to.
//
// Viewers that do not calculate show the values that are stored with the formulas.
// Those are worked out here in the same way, and must agree with the solver.
package workbook

import (
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A Question is one of the task's, with the solver's answer.
type Question struct {
	*rules.Question
	Label  string
	Answer solve.Answer
}

// A Workbook is a spreadsheet, and the steps that build it by hand.
type Workbook struct {
	Steps   []Step
	LeftOut []*fault.Error // why some questions are not in it

	sheets []*sheet
	names  []definedName
}

// File returns the .xlsx file.
func (w *Workbook) File() []byte { return pack(w.sheets, w.names) }

// A Step is something to do in a spreadsheet.
type Step struct {
	Text    string `json:"text"`
	Formula string `json:"formula,omitempty"` // as it is typed in the language's version of Excel or Calc
}

// Write builds the workbook for some questions of a task. It refuses a game that
// tables of this kind cannot hold, and says why.
func Write(m *meter.Meter, task *rules.Task, questions []Question, lang locale.Lang) (*Workbook, error) {
	game, err := newModel(task)
	if err != nil {
		return nil, err
	}
	book := &Workbook{}
	for _, q := range questions {
		refusal := game.add(q)
		if refusal != nil {
			book.LeftOut = append(book.LeftOut, refusal)
		}
	}
	if len(game.questions) == 0 {
		return nil, book.LeftOut[0]
	}
	err = game.fill(m)
	if err != nil {
		return nil, err
	}
	b := &builder{model: game, Words: wording.Words{Lang: lang, Game: game.game}}
	b.build()
	book.Steps, book.sheets, book.names = b.steps, b.sheets, b.names
	return book, nil
}

// unfit returns the refusal of a game, with its reason.
func unfit(reason locale.Text) *fault.Error {
	return fault.New("no-sheet", "The spreadsheet method does not suit this game: %s. A Python program will solve it.",
		"Электронная таблица для этой игры не подходит: %s. Её решит программа на Python.", reason)
}

// leftOut returns the refusal of one question, with its reason.
func leftOut(q Question, reason locale.Text) *fault.Error {
	return fault.New("no-sheet", "The spreadsheet does not answer question %s: %s.",
		"Таблица не отвечает на вопрос %s: %s.", q.Label, reason)
}
