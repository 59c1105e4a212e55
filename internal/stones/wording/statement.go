package wording

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
)

// A Statement is a task in words.
type Statement struct {
	Game      []string // paragraphs; a line feed in one starts an item of a list
	Questions []Question
}

// A Question is a question in words.
type Question struct {
	Heading string // "Задание 19."
	Text    string // in the Long style a line feed may start an item of a list
}

// String returns the statement as plain text.
func (s Statement) String() string {
	text := strings.Join(s.Game, "\n") + "\n"
	for _, q := range s.Questions {
		text += "\n" + q.Heading + " " + q.Text + "\n"
	}
	return text
}

// Blocks returns the statement as part of a document.
func (s Statement) Blocks() []doc.Block {
	blocks := s.GameBlocks()
	for _, q := range s.Questions {
		blocks = append(blocks, q.Paragraph())
	}
	return blocks
}

// GameBlocks returns the statement without its questions.
func (s Statement) GameBlocks() []doc.Block {
	var blocks []doc.Block
	for _, paragraph := range s.Game {
		lines := strings.Split(paragraph, "\n– ")
		blocks = append(blocks, doc.P(lines[0]))
		if len(lines) > 1 {
			blocks = append(blocks, doc.List{Items: doc.Cells(lines[1:]...)})
		}
	}
	return blocks
}

// Paragraph returns the question with its heading.
func (q Question) Paragraph() doc.Paragraph {
	return doc.Join(" ", doc.Styled(doc.Strong, q.Heading), doc.P(q.Text))
}

// A Style is a way to word the questions of a statement.
type Style int

// The styles.
const (
	Short Style = iota // one plain sentence for each question
	Long               // the exam's own phrases, which a candidate must learn to read
)

// Write words a task in the Short style.
func Write(task *rules.Task, lang locale.Lang) (Statement, error) { return Short.Write(task, lang) }

// Write words a task that has questions and no refusals.
func (style Style) Write(task *rules.Task, lang locale.Lang) (Statement, error) {
	w := newWriter(Words{Lang: lang, Game: task.Game(&task.Questions[0])})
	w.style = style
	if w.board == unworded {
		w.refuse(w.Setup(task.Setup))
		return Statement{}, w.err
	}

	s := Statement{Game: []string{
		sentences(w.opening(), w.moves()),
		sentences(w.passes(), w.restrictions(), w.example(), w.supply(), w.repeats()),
		w.ending(),
		sentences(w.start(), w.finishedStarts(), w.strategyDefined()),
	}}
	if !strings.Contains(s.Game[0], "\n") {
		s.Game[1] = sentences(s.Game[0], s.Game[1])
		s.Game = s.Game[1:]
	}
	s.Game = slices.DeleteFunc(s.Game, func(paragraph string) bool { return paragraph == "" })
	for i := range task.Questions {
		heading := w.T("Task %s.", "Задание %s.", Label(task, i))
		s.Questions = append(s.Questions, Question{heading, w.question(&task.Questions[i])})
	}
	if w.err != nil {
		return Statement{}, w.err
	}
	return s, nil
}

// A board is what the players have before them.
type board int

const (
	table      board = iota // heaps of items
	blackboard              // plain numbers
	plane                   // a token with two coordinates
	unworded                // any other position, which only formulas can speak of
)

// boardOf says what a task's position can be called in words.
func boardOf(task *rules.Task) board {
	variables, heaps := len(task.Start), len(task.Heaps())
	switch {
	case variables == 2 && heaps == 0:
		return plane
	case variables != heaps || heaps > 3:
		return unworded
	case task.Items != rules.Numbers:
		return table
	case heaps > 2:
		return unworded
	}
	return blackboard
}

// A writer words one task. After a refusal its methods return harmless text.
type writer struct {
	Words
	task  *rules.Task
	board board
	heaps []string
	item  locale.Noun
	style Style
	err   *fault.Error

	lenient     bool // a condition that has no words is written as a formula, not refused
	usedFormula bool // so the reader must be told the names of the variables
}

func newWriter(w Words) *writer {
	task := w.Game.Task
	return &writer{Words: w, task: task, board: boardOf(task), heaps: task.Heaps(), item: task.Items.Noun()}
}

// refuse records that a rule has no words, unless another already has none.
func (w *writer) refuse(rule string) string {
	if w.err == nil {
		w.err = fault.New("cannot-word", "There are no exam words for “%s”, so a statement cannot be written. Change or remove that rule.",
			"Правило «%s» не удаётся выразить словами, принятыми в экзамене, поэтому условие не составить. Измените или уберите это правило.", fault.Quote(rule))
	}
	return ""
}

// opening names the players and what lies before them.
func (w *writer) opening() string {
	return w.T("%[1]s and %[2]s play the following game. %[3]s The players take turns, and %[1]s moves first.",
		"%[1]s и %[2]s играют в следующую игру. %[3]s Игроки ходят по очереди, начинает %[1]s.",
		w.Who(rules.First), w.Who(rules.Second), w.things())
}

// things words what the players have before them.
func (w *writer) things() string {
	switch count := len(w.heaps); {
	case w.board == plane:
		return w.T("A token stands on the coordinate plane.", "На координатной плоскости стоит фишка.")
	case w.board == blackboard && count == 1:
		return w.T("A whole number is written on the board.", "На доске записано целое число.")
	case w.board == blackboard:
		return w.T("Two whole numbers are written on the board.", "На доске записаны два целых числа.")
	case count == 1:
		return w.T("There is a heap of %s on the table.", "На столе лежит куча %s.", w.items())
	}
	heaps := numeral(int64(len(w.heaps)), locale.Feminine)
	return w.T("There are %s heaps of %s on the table.", "На столе лежат %s кучи %s.", heaps, w.items())
}

// strategyDefined says what a winning strategy is, if some question speaks of one.
func (w *writer) strategyDefined() string {
	mentioned := w.style == Long
	for _, q := range w.task.Questions {
		q.Where.Walk(func(c *rules.Condition) {
			unlimited := c.Kind == rules.Wins && c.By == rules.NoLimit
			mentioned = mentioned || unlimited || c.Kind == rules.Draw
		})
	}
	if !mentioned {
		return ""
	}
	return w.T("A player who can win however the opponent plays is said to have a winning strategy.",
		"Говорят, что у игрока есть выигрышная стратегия, если он может выиграть при любой игре соперника.")
}

// items returns "stones", and in Russian the genitive «камней».
func (w *writer) items() string { return w.T(w.item.Many, w.item.Plural[locale.Genitive]) }

// numeral returns n as the object of a verb, in words if it is small.
func numeral(n int64, gender locale.Gender) locale.Text {
	if n < 1 || n > 10 {
		return locale.T("%d", "%d", n)
	}
	word := locale.Text{
		En: [...]string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}[n-1],
		Ru: [...]string{"один", "два", "три", "четыре", "пять", "шесть", "семь", "восемь", "девять", "десять"}[n-1],
	}
	switch {
	case n == 1:
		word.Ru = [...]string{locale.Masculine: "один", locale.Feminine: "одну", locale.Neuter: "одно"}[gender]
	case n == 2:
		word.Ru = gender.Pick("два", "две")
	}
	return word
}

// sentences joins the texts that are not empty.
func sentences(texts ...string) string {
	var out strings.Builder
	for _, text := range texts {
		if text != "" && out.Len() > 0 {
			out.WriteByte(' ')
		}
		out.WriteString(text)
	}
	return out.String()
}

// shape returns an expression's text with # for each number, and the numbers.
func shape(e *expr.Expr) (string, []int64) {
	var numbers []int64
	var blank func(e *expr.Expr) *expr.Expr
	blank = func(e *expr.Expr) *expr.Expr {
		if e.Op == expr.Number {
			numbers = append(numbers, e.Value)
			return expr.Var("#")
		}
		blanked := &expr.Expr{Op: e.Op, Name: e.Name}
		for _, arg := range e.Args {
			blanked.Args = append(blanked.Args, blank(arg))
		}
		return blanked
	}
	text := blank(e).String()
	return text, numbers
}

// operands returns the parts that a chain of one operation joins.
func operands(e *expr.Expr, op expr.Op) []*expr.Expr {
	if e.Op != op {
		return []*expr.Expr{e}
	}
	var parts []*expr.Expr
	for _, arg := range e.Args {
		parts = append(parts, operands(arg, op)...)
	}
	return parts
}
