package rules

import (
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
)

// This file holds the questions about given starts: "who wins?", "how many
// stones must be taken?" and "in how many moves?". They have no unknown to look
// for, and so no Targets and no Where.

// MaxStarts is the most starts that one question may list.
const MaxStarts = 50

// AsksWhoWins reports whether the question is about given starts, rather than a
// search for the values of an unknown.
func (q *Question) AsksWhoWins() bool {
	return q.Pick == Winner || q.Pick == Amount || q.Pick == Length
}

// Starts returns the positions that a question of AsksWhoWins is about, in its
// order. The game must be the question's own.
func (g *Game) Starts(q *Question) ([]Position, error) {
	var fixed []int64
	for _, unknown := range g.Setup.Unknowns {
		fixed = append(fixed, unknown.Lo)
	}
	own, err := g.Place(fixed...)
	if err != nil {
		return nil, err
	}
	if len(q.From) == 0 {
		return []Position{own}, nil
	}
	var starts []Position
	for _, numbers := range q.From {
		start := own
		for i, slot := range g.Setup.slotsFor(numbers) {
			start[slot] = numbers[i]
		}
		starts = append(starts, start)
	}
	return starts, nil
}

// slotsFor returns the variables that the numbers of a listed start stand for:
// all of them, or only the heaps. It returns nil if their count fits neither.
func (s Setup) slotsFor(numbers []int64) []int {
	var slots []int
	for slot, variable := range s.Start {
		if len(numbers) == len(s.Start) || !variable.Free {
			slots = append(slots, slot)
		}
	}
	if len(slots) != len(numbers) {
		return nil
	}
	return slots
}

// listedStarts reads what follows "from": 14, 15 or (6, 22), (7, 20).
func (p parser) listedStarts() [][]int64 {
	starts := [][]int64{p.listedStart()}
	for p.Accept(",") {
		starts = append(starts, p.listedStart())
	}
	return starts
}

// listedStart reads one number, or several in brackets.
func (p parser) listedStart() []int64 {
	if p.Peek().Kind == expr.End {
		p.Want(locale.T("a start, such as 14 or (6, 22)", "начальная позиция, например 14 или (6, 22)"))
	}
	if !p.Accept("(") {
		return []int64{p.constant()}
	}
	numbers := []int64{p.constant()}
	for p.Accept(",") {
		numbers = append(numbers, p.constant())
	}
	p.Expect(")")
	return numbers
}

// fromText prints the listed starts, with the space before them.
func (q Question) fromText() string {
	if len(q.From) == 0 {
		return ""
	}
	var starts []string
	for _, numbers := range q.From {
		var texts []string
		for _, number := range numbers {
			texts = append(texts, strconv.FormatInt(number, 10))
		}
		start := strings.Join(texts, ", ")
		if len(numbers) > 1 {
			start = "(" + start + ")"
		}
		starts = append(starts, start)
	}
	return " from " + strings.Join(starts, ", ")
}

// whoWins checks a question about given starts.
func (c *checker) whoWins(q *Question, setup Setup) {
	c.limit(len(q.From) <= MaxStarts, q.Span,
		"A question may list at most %d starts.",
		"В вопросе может быть не больше %d начальных позиций.", MaxStarts)
	c.require(q.Pick != Amount || len(q.From) <= 1, q.Span,
		"“amount” is asked about one start. Write a question for each.",
		"«amount» спрашивают об одной позиции. Напишите по вопросу на каждую.")
	c.require(len(q.Maybe) == 0 && len(q.Given) == 0, q.Span,
		"A question about given starts takes no “maybe” or “given”.",
		"В вопросе о заданных позициях не бывает «maybe» и «given».")
	for _, numbers := range q.From {
		slots := setup.slotsFor(numbers)
		c.require(slots != nil, q.Span,
			"Each start must give a number for each of: %s.",
			"В каждой начальной позиции нужно по числу для: %s.", strings.Join(setup.variableNames(), ", "))
		for i, slot := range slots {
			c.require(numbers[i] >= 0 || c.task.mayBeNegative(setup.Start[slot]), q.Span,
				"A heap cannot start at %d. If it may, add the line “allow negative”.",
				"В куче не может быть %d. Если может, добавьте строку «allow negative».", numbers[i])
		}
	}
	open := slices.IndexFunc(setup.Unknowns, Unknown.IsOpen)
	if open >= 0 {
		c.require(false, q.Span,
			"Who wins depends on “%s”. List the starts after “from”, or fix it, as in “; %[1]s = %d”.",
			"Кто выигрывает, зависит от «%s». Перечислите позиции после «from» или задайте значение: «; %[1]s = %d».",
			setup.Unknowns[open].Name, setup.Unknowns[open].Lo)
	}
	c.complete(setup, q.Span)
}
