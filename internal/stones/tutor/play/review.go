package play

import (
	"strconv"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A Slip is the way in which a move falls short of the best one.
type Slip string

// The slips. A move in a lost position has none: nothing could be saved.
const (
	LostWin   Slip = "lost-win"   // a won position became lost or drawn
	LostDraw  Slip = "lost-draw"  // a drawn position became lost
	SlowerWin Slip = "slower-win" // it still wins, in more moves
	MissedWin Slip = "missed-win" // a quick win was missed, and the rest is out of sight
)

// TurnsGame reports whether a slip gave away what the player was sure of.
func (s Slip) TurnsGame() bool { return s != "" && s != SlowerWin }

// A JudgedMove is a move of a game, set against the best one.
type JudgedMove struct {
	From, To Turn
	Value    solve.Value  // of To, for the player to move there
	Slip     Slip         // empty if there is none
	Best     solve.Option // set with a Slip
}

// Judge compares the move between two turns with the best one.
func Judge(a *tutor.Appraiser, from, to Turn) (JudgedMove, error) {
	judged := JudgedMove{From: from, To: to}
	before, err := a.Value(from.Position)
	if err == nil {
		judged.Value, err = a.Value(to.Position)
	}
	made := judged.Value.Before()
	switch {
	case err != nil:
		return judged, err
	case before.Outcome == solve.Draw && made.Outcome == solve.Loss:
		judged.Slip = LostDraw
	case before.Outcome != solve.Win || made == before:
		return judged, nil
	case made.Outcome == solve.Win:
		judged.Slip = SlowerWin
	case made.Outcome == solve.Unknown:
		judged.Slip = MissedWin
	default:
		judged.Slip = LostWin
	}
	choices, err := Choices(a, from)
	if err == nil {
		judged.Best = solve.Best(choices)
	}
	return judged, err
}

// Standing says how a game stands at a turn of the given value.
func Standing(w wording.Words, a *tutor.Appraiser, t Turn, v solve.Value) string {
	if t.Ending != rules.Open {
		return w.Result(t.Ending, t.Mover)
	}
	return a.Outlook(w, v, t.Mover)
}

// MoveTable lists a game's moves, each with who wins after it.
func MoveTable(w wording.Words, a *tutor.Appraiser, moves []JudgedMove) doc.Table {
	table := doc.Table{Columns: doc.Columns(
		w.T("No.", "№"),
		w.T("Player", "Игрок"),
		w.T("Move", "Ход"),
		w.T("Position", "Позиция"),
		w.T("With best play from here", "Дальше при правильной игре"),
	)}
	table.Columns[0].Right = true
	for i, move := range moves {
		row := doc.Cells(
			strconv.Itoa(i+1),
			w.Who(move.From.Mover),
			w.ShortMove(move.From.Position, move.To.Last),
			wording.Unbroken(w.Position(move.To.Position)),
			Standing(w, a, move.To, move.Value),
		)
		switch move.Slip {
		case LostWin, LostDraw:
			row[4] = doc.Join(" ", doc.Styled(doc.Bad, w.T("mistake:", "ошибка:")), row[4])
		case MissedWin:
			row[4] = doc.Join(" ", doc.Styled(doc.Bad, w.T("a sure win is missed:", "упущен верный выигрыш:")), row[4])
		case SlowerWin:
			row[4] = doc.Join(" ", doc.Styled(doc.Strong, w.T("not the quickest:", "можно быстрее:")), row[4])
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// Lesson explains the slip of move n, and gives the better move.
func Lesson(w wording.Words, a *tutor.Appraiser, n int, move JudgedMove) doc.Note {
	from, mover := move.From.Position, move.From.Mover
	note := doc.Note{Kind: doc.Failure}
	var title string
	switch move.Slip {
	case LostWin:
		title = w.T("The win was lost at move %d.", "Выигрыш упущен на ходу № %d.", n)
	case LostDraw:
		title = w.T("The draw was lost at move %d.", "Ничья упущена на ходу № %d.", n)
	case MissedWin:
		title = w.T("Move %d missed a sure win.", "На ходу № %d упущен верный выигрыш.", n)
	default:
		title = w.T("Move %d missed a quicker win.", "На ходу № %d можно было выиграть быстрее.", n)
		note.Kind = doc.Remark
	}
	note.Text = doc.T(w.Lang,
		"**%s** At %s %s played %s, after which %s. The right move was **%s**, which %s.",
		"**%s** В позиции %s %s "+w.Gendered(mover, "сделал", "сделала")+" ход %s, после чего %s. Нужен был ход **%s**, который %s.",
		title, wording.Unbroken(w.Position(from)), w.Name(mover, locale.Nominative),
		w.MoveTo(from, move.To.Last), consequence(w, a, move),
		w.MoveTo(from, move.Best.Step), Prospect(w, a, move.Best))
	return note
}

// consequence is Standing as a clause.
func consequence(w wording.Words, a *tutor.Appraiser, move JudgedMove) string {
	winner, over := move.To.Winner()
	switch {
	case over:
		return w.Result(rules.Lost, winner.Other())
	case move.Value.Outcome == solve.Draw:
		return w.T("neither player can force a win", "никто не может гарантировать выигрыш")
	case move.Slip == SlowerWin:
		return w.T("the win takes %s more", "до выигрыша ещё %s", w.Moves(move.Value.Moves))
	}
	return a.Outlook(w, move.Value, move.To.Mover)
}
