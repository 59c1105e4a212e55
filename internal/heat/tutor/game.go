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
func (t Tutor) Turns(game heat.Transcript, pointed ...int) doc.Table {
	table := doc.Table{Columns: []doc.Column{
		{Title: t.T("Turn", "Ход"), Right: true}, {Title: t.T("Hint", "Подсказка")}, {Title: "x"}, {Title: "y"},
		{Title: t.T("Windows", "Окон"), Right: true}, {Title: t.T("Jump", "Прыжок")}, {},
	}}
	skipping := false
	for i, s := range game.Searches()[:len(game.Turns)] {
		turn, box, marked := game.Turns[i], s.Region.Box(), slices.Contains(pointed, i+1)
		if len(game.Turns) > longestTable && i >= tableEnds && i < len(game.Turns)-tableEnds && !marked {
			if !skipping {
				table.Rows = append(table.Rows, doc.Cells("…"))
			}
			skipping = true
			continue
		}
		skipping = false
		row := doc.Cells(strconv.Itoa(i+1), string(turn.Hint), between(box.Left, box.Right), between(box.Top, box.Bottom),
			strconv.Itoa(s.Region.Count()), turn.Jump.String(), t.remark(game, s, turn.Jump))
		if marked {
			row[len(row)-1] = doc.Styled(doc.Bad, "← "+row[len(row)-1].String())
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func between(low, high int) string {
	if low == high {
		return strconv.Itoa(low)
	}
	return fmt.Sprintf("%d..%d", low, high)
}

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
	if searches := game.Searches(); game.Episode == heat.Directions && slip.Jump < min(len(searches), game.Jumps) {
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
