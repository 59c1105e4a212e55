package tutor

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/heat"
)

const (
	longestTable = 20 // turns
	tableEnds    = 5  // turns kept at each end of a longer one
)

// Turns lists a game. The jumps given, counted from 1, are pointed at.
//
// A hint of episode 1 tells where to jump, so it stands before its jump. One of
// episode 2 is the answer to a jump, and stands after it.
func (t Tutor) Turns(game heat.Transcript, pointed ...int) doc.Table {
	turn := doc.Column{Title: t.T("Turn", "Ход"), Right: true}
	left := []doc.Column{{Title: "x"}, {Title: "y"}, {Title: t.T("Windows", "Окон"), Right: true}, {Title: t.T("Jump", "Прыжок")}}
	table := doc.Table{Columns: slices.Concat([]doc.Column{turn}, doc.Columns(t.T("Hint", "Подсказка")), left, doc.Columns(""))}
	if game.Episode == heat.Distances {
		table.Columns = slices.Concat([]doc.Column{turn}, left, doc.Columns(t.T("Answer", "Ответ"), ""))
	}
	skipping := false
	for i, s := range game.Searches()[:len(game.Turns)] {
		listed := isListed(i+1, len(game.Turns), pointed)
		if listed {
			table.Rows = append(table.Rows, t.turnRow(game, s, slices.Contains(pointed, i+1)))
		} else if !skipping {
			table.Rows = append(table.Rows, doc.Cells("…"))
		}
		skipping = !listed
	}
	return table
}

// isListed reports whether a turn, counted from 1, has a row of its own. A long
// game keeps its ends, and each jump pointed at with the one before it.
func isListed(number, turns int, pointed []int) bool {
	atEnd := number <= tableEnds || number > turns-tableEnds
	nearPointed := slices.Contains(pointed, number) || slices.Contains(pointed, number+1)
	return turns <= longestTable || atEnd || nearPointed
}

// turnRow returns the row of the jump made at a moment of a game.
func (t Tutor) turnRow(game heat.Transcript, s heat.Search, pointed bool) doc.Row {
	turn, box := game.Turns[s.Jumps], s.Region.Box()
	number := doc.Cells(strconv.Itoa(s.Jumps + 1))
	left := doc.Cells(between(box.Left, box.Right), between(box.Top, box.Bottom),
		strconv.Itoa(s.Region.Count()), turn.Jump.String())
	remark := doc.P(t.remark(game, s, turn.Jump))
	if pointed {
		remark = doc.Styled(doc.Bad, "← "+remark.String())
	}
	if game.Episode == heat.Directions {
		return slices.Concat(number, doc.Cells(string(turn.Hint)), left, doc.Row{remark})
	}
	return slices.Concat(number, left, doc.Cells(string(game.Answer(s.Jumps))), doc.Row{remark})
}

// between writes a range of coordinates.
func between(low, high int) string {
	if low == high {
		return strconv.Itoa(low)
	}
	return fmt.Sprintf("%d..%d", low, high)
}

// remark says what is special about a jump, if anything.
func (t Tutor) remark(game heat.Transcript, s heat.Search, jump heat.Point) string {
	switch {
	case jump == game.Bomb:
		return t.T("the bomb", "бомба")
	case !game.Size.Has(jump):
		return t.T("outside", "вне здания")
	case jump == s.At:
		return t.T("stays put", "на месте")
	case game.Episode == heat.Directions && !s.Region.Has(jump):
		return t.T("ruled out", "исключено")
	case game.Episode == heat.Distances && s.Cut(jump).Certain():
		return t.T("learns nothing", "ничего не даёт")
	}
	return ""
}

// Slip says where a lost game was lost.
func (t Tutor) Slip(game heat.Transcript, slip heat.Slip) doc.Paragraph {
	if slip.Jump == 0 {
		return t.say("From the first hint on, there were too few jumps to be sure of a win.", "С первой же подсказки прыжков было слишком мало для верной победы.")
	}
	jump := game.Turns[slip.Jump-1].Jump
	if !slip.Exact {
		return t.say("After **jump %d**, to %s, the win could no longer be forced. It may have gone earlier: the building is too large to tell.",
			"После **прыжка %d**, в %s, верной победы уже не было. Возможно, она упущена раньше: здание слишком велико, чтобы сказать точно.", slip.Jump, jump)
	}
	lost := t.say("The game was lost at **jump %d**, to %s: the win could be forced before it, by a jump to %s, and never after.",
		"Партия проиграна **прыжком %d**, в %s: до него была верная победа — прыжком в %s, — а после её уже не было.", slip.Jump, jump, *slip.Better)
	searches := game.Searches()
	if game.Episode == heat.Directions && slip.Jump < min(len(searches), game.Jumps) {
		after := searches[slip.Jump]
		return t.say("%s It left a box of %s, which can take %s, with %d to go.", "%s Осталась область %s: на неё может уйти %s, а в запасе %d.",
			lost, after.Region.Box().Size().String(), Jumps(after.LowerBound()), game.Jumps-slip.Jump)
	}
	return lost
}

// Advice words a good jump.
func (t Tutor) Advice(s heat.Search, advice heat.Advice) doc.Paragraph {
	text := t.say("Jump to **%s**: that leaves at most %s.", "Прыгайте в **%s**: останется самое большее %s.", advice.Jump, windows(advice.Largest))
	switch {
	case s.Region.Count() == 1:
		return t.say("Only one window is left: **%s**.", "Осталось одно окно: **%s**.", advice.Jump)
	case advice.Enough > 0:
		return t.say("%s With the best play, at most %s to go, this one included.", "%s При лучшей игре впереди самое большее %s, считая этот.", text, Jumps(advice.Enough))
	}
	return text
}

// Standing says how things stand for a searcher who has heard a hint.
func (t Tutor) Standing(s heat.Search, hint heat.Hint, allowed int) doc.Paragraph {
	return t.say("You are at %s. The hint is **%s**: %s.\nStill possible: %s. You have %s.", "Вы в окне %s. Подсказка **%s**: %s.\nНе исключено: %s. У вас %s.",
		s.At, string(hint), t.Meaning(hint), windows(s.Region.Count()), Jumps(allowed-s.Jumps))
}

// Outcome says how a game that is over ended.
func (t Tutor) Outcome(game heat.Transcript) doc.Paragraph {
	if game.Won() {
		return t.say("The bomb was found at %s, with jump %d of %d.", "Бомба найдена в окне %s прыжком %d из %d.", game.Bomb, len(game.Turns), game.Jumps)
	}
	return t.say("The jumps ran out, and the bomb was not found.", "Прыжки кончились, а бомба не найдена.")
}
