// Package page cuts a page into game tasks, their questions and other text. It sees
// no words: only what kind of clause each piece is, and for a sentence that was not
// understood, the signs of what it speaks of.
//
// The rule: a task runs from its opening to the next one, and the first task also owns
// what stands above it. Only three things are passed in silence, each when it is
// positively known: furniture, a worked solution, and a task that is not about a game.
// Any other sentence that was not understood holds back all that it may change: the
// whole task if it stands above or among the rules, its own question if it stands in
// one, and the questions that follow if it stands between two. Only one that shows no
// sign of mattering is let go, as Unread, or as Distant if it is far from the task.
package page

import "slices"

// A Piece is a clause that was understood, or a sentence that was not.
type Piece struct {
	Kind     Kind
	Sentence int // the same for all the pieces of one sentence
	// Label is the number in a heading, or 0. Through is the last number of a heading
	// such as «Задания 20–21», or 0.
	Label, Through int
	// Item is the place in a list of the item that the piece begins, or 0. Letter is set
	// if the item has a letter, and ItemNumber if it has a number; «1. а)» has both.
	Item, ItemNumber int
	Letter           string
	Words            int
	Signs
}

// A Kind is what a piece is to the layout of a page.
type Kind int

// The kinds.
const (
	Unknown         Kind = iota // a sentence that was not understood
	Decoration                  // a credit, a page's header, a site's button
	Heading                     // «Задание 20»
	BareNumber                  // a heading, a page's number or a printed answer
	Blank                       // «Ответ:»
	SolutionHeading             // «Решение.»
	Players                     // «Два игрока играют в игру»
	Table                       // «Перед ними лежит куча камней»
	Moves                       // a list of moves
	Ending                      // when the game ends, or who wins
	Rule                        // any other rule of play
	Start                       // the starting position
	Range                       // a condition on the unknowns
	Reference                   // «для игры из задания 19»
	Condition                   // «Известно, что Ваня выиграл»
	Ask                         // «Найдите…»
	Form                        // how to write the answer
	Remark                      // words that change nothing, and examples
)

// Signs are what the words of a piece show. Most are told only of an Unknown piece.
type Signs struct {
	Number     bool // one that is no date, label or score
	Negation   bool
	Comparison bool
	AnswerForm bool // order, sum, parity and the like
	Formula    bool // an equation, or code

	Game    bool // any word about games
	Pieces  bool // players, heaps or stones
	Play    bool // moves, winning or losing
	Action  bool // a word of which rules are made: «добавить», «повторять»
	Ban     bool
	Winner  bool // a player together with winning
	Story   bool // somebody plays
	Sought  bool // the unknown, or its values
	Verb    bool
	Telling bool // it can only be from a task about a game

	Asking    bool // it asks for something
	Supposing bool // it begins «Известно, что»
	Essay     bool // it asks for an explanation
	Instructs bool // it has an imperative
	Corrects  bool // it says that the task has a misprint or a gap

	Back    bool // it goes on from the sentence before: «при этом», «из них»
	Forward bool // it is for what follows: «далее»
	General bool // it is for every question: «во всех заданиях»

	Answered bool // of a Blank: it is filled in
	Note     bool // of a SolutionHeading: it is «Пояснение», which also heads mere notes
	Orders   bool // of a Form: it only tells the order or the spacing of the numbers
}

// weighty reports whether a sentence has a word that could change an answer wherever it stands.
func (s Signs) weighty() bool {
	changesRules := s.Number || s.Negation || s.Comparison
	changesQuestion := s.AnswerForm || s.Sought
	return changesRules || changesQuestion || s.Corrects
}

// speaksOfAll reports whether a sentence bears on a task from however far away.
func (s Signs) speaksOfAll() bool { return s.General || s.Corrects }

// A Task is one game. It names pieces by their places in the page.
type Task struct {
	From, To  int   // its pieces, with the text around it
	Game      []int // the pieces that set the game, and all remarks and headings
	Questions []Question
	Holds     []int // pieces that hold back the whole task
	Skipped   []Skip
}

// A Question is the pieces that make up one question, and those from elsewhere that bear on it.
type Question struct {
	Label  string
	Pieces []int
	Shared []int // they stand before it, and hold for the questions that follow
	Doubts []int // they stand elsewhere, and may or may not hold for it
}

// A Skip is a piece that takes no part in a task.
type Skip struct {
	Piece  int
	Reason Reason
}

// A Reason tells why a piece is skipped.
type Reason int

// The reasons.
const (
	kept      Reason = iota
	Unread           // it is not understood, and shows no sign of mattering
	Furniture        // it is a Decoration, or the heading of an empty solution
	Solution
	OtherTask
	Distant // it is far from the task
)

// A sheet is a page that is being cut.
type sheet struct {
	pieces  []Piece
	reasons []Reason // by piece
}

// Cut returns the game tasks of a page, in order. If there is any, every piece is
// named by one of them.
func Cut(pieces []Piece) []Task {
	s := sheet{pieces: pieces, reasons: make([]Reason, len(pieces))}
	var tasks []Task
	for _, extent := range s.extents() {
		tasks = append(tasks, s.layOut(extent))
	}
	return tasks
}

// isDivider reports whether a piece stands between questions.
func (p Piece) isDivider() bool {
	return p.Kind == Heading || p.Kind == BareNumber || p.Kind == Blank
}

// isRule reports whether a piece says how the game is played.
func (p Piece) isRule() bool {
	return p.Kind == Moves || p.Kind == Ending || p.Kind == Rule
}

// asks reports whether a piece asks for something, understood or not.
func (p Piece) asks() bool {
	return p.Kind == Ask || p.Kind == Unknown && p.Asking
}

// isOfQuestion reports whether a piece can only be a part of a question.
func (p Piece) isOfQuestion() bool {
	wantsProof := p.Kind == Unknown && p.Essay
	return p.asks() || p.Kind == Condition || wantsProof
}

// is reports whether a piece is of one of the kinds.
func (p Piece) is(kinds ...Kind) bool { return slices.Contains(kinds, p.Kind) }

// The exam's numbers for the questions on games.
const (
	firstExamLabel = 19
	lastExamLabel  = 21
)

// hasExamLabel reports whether a piece is a heading with one of the exam's numbers for games.
func (p Piece) hasExamLabel() bool {
	return p.Label >= firstExamLabel && p.Label <= lastExamLabel
}
