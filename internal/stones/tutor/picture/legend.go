package picture

import (
	"fmt"
	"slices"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/wording"
)

// This file gives a value the same look in every picture. Wins are green and blue,
// losses red and amber, so that one and two moves differ at a glance; what takes
// longer is grey. Russian pictures write «▲2» and «▼2», not «В2» and «П2», which
// authors use in opposite senses: for выигрыш and проигрыш, or for Ваня and Петя.

// Wins in up to listedMoves have a colour and a line of their own in a legend.
const listedMoves = 2

// mark returns the first sign of the symbol of a win or a loss.
func mark(w wording.Words, outcome solve.Outcome) string {
	if outcome == solve.Win {
		return w.T("W", "▲")
	}
	return w.T("L", "▼")
}

// valueClass returns the look of a win or a loss in a known number of moves.
func valueClass(w wording.Words, v solve.Value) doc.Class {
	class := doc.Class{Symbol: fmt.Sprint(mark(w, v.Outcome), v.Moves), Label: valueMeaning(w, v, w.Moves(v.Moves))}
	switch won := v.Outcome == solve.Win; {
	case v.Moves > listedMoves && won:
		class.Tone, class.Shade = doc.Gray, 3
	case v.Moves > listedMoves:
		class.Tone, class.Shade = doc.Gray, 2
	case v.Moves == listedMoves && won:
		class.Tone, class.Shade = doc.Blue, 1
	case v.Moves == listedMoves:
		class.Tone, class.Shade = doc.Amber, 0
	case won:
		class.Tone, class.Shade = doc.Green, 2
	default:
		class.Tone, class.Shade = doc.Red, 0
	}
	return class
}

// valueMeaning words a win or a loss for the player to move, with the given words
// for its number of moves.
func valueMeaning(w wording.Words, v solve.Value, moves string) string {
	switch {
	case v.Moves == 0:
		return w.T("every move loses at once", "любой ход сразу проигрывает")
	case v.Outcome == solve.Win:
		return w.T("a win in %s", "выигрыш за %s", moves)
	}
	return w.T("a loss in %s", "проигрыш за %s", moves)
}

// outcomeClass returns the look of an outcome in any number of moves.
func outcomeClass(w wording.Words, outcome solve.Outcome) doc.Class {
	switch outcome {
	case solve.Win:
		return doc.Class{Symbol: mark(w, outcome), Label: w.T("a win", "выигрыш"), Tone: doc.Green, Shade: 2}
	case solve.Loss:
		return doc.Class{Symbol: mark(w, outcome), Label: w.T("a loss", "проигрыш"), Tone: doc.Red}
	}
	return doc.Class{Symbol: "=", Label: w.T("a draw", "ничья"), Tone: doc.Teal, Shade: 2}
}

// overClass returns the look of a position where the game has ended.
func overClass(w wording.Words) doc.Class {
	return doc.Class{Symbol: "·", Label: w.T("the game is over", "игра окончена"), Tone: doc.Purple, Shade: 3}
}

// axisTitle names a variable on an axis: in Russian a heap by its number, and else by its name.
func axisTitle(w wording.Words, name string) string {
	heaps := w.Game.Setup.Heaps()
	nth := slices.Index(heaps, name)
	numbers := w.Game.Task.Items == rules.Numbers
	switch {
	case nth < 0:
		return name
	case len(heaps) == 1 && numbers:
		return w.T("the number", "число")
	case len(heaps) == 1:
		return w.T("the heap", "куча")
	case nth > 2:
		return name
	case numbers:
		return w.T("number "+name, [...]string{"первое", "второе", "третье"}[nth]+" число")
	}
	return w.T("heap "+name, [...]string{"первая", "вторая", "третья"}[nth]+" куча")
}
