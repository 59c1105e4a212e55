package check

import (
	"strings"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// This file words the claims about a start, and the lines of play that settle them.

// claim words a claim about the start, or its denial.
func (s speaker) claim(c *rules.Condition, holds bool) string {
	switch {
	case holds:
		return s.Condition(c)
	case c.Kind == rules.Holds:
		return s.T("the condition %s fails", "условие %s не выполнено", s.Formula(c.If))
	case c.Kind == rules.Draw:
		return s.T("one of the players can force a win", "один из игроков может гарантировать выигрыш")
	case c.Blunder:
		return s.T("no first move of %s is bad enough to let %s win%s", "ни один первый ход %s не даёт %s выиграть%s",
			s.Name(c.Side.Other(), locale.Genitive), s.Name(c.Side, locale.Dative), s.inTime(c))
	}
	return s.Condition(rules.Join(rules.Not, c))
}

func (s speaker) inTime(c *rules.Condition) string {
	switch c.By {
	case rules.NoLimit:
		return ""
	case 1:
		return s.T(" with the first move", " первым ходом")
	}
	return s.T(" within %s", " за %s", s.Moves(c.By))
}

func (s speaker) reason(r Reason) string {
	text := s.claim(r.Claim, r.Holds)
	if r.Claim.Kind == rules.Holds && r.Holds {
		text = s.T("the condition %s holds", "условие %s выполнено", text)
	}
	if len(r.Lines) == 0 || len(r.Lines[0].Steps) == 0 {
		return locale.Capital(text) + "."
	}
	if r.Brief {
		text += s.T(". The best try", ". Лучшая попытка")
	}
	return locale.Capital(text) + ":"
}

// line returns "Петя ×2 → 24, Ваня ×2 → 48. Выигрывает Ваня."
func (s speaker) line(origin rules.Position, line Line) string {
	var moves []string
	at := origin
	for ply, step := range line.Steps {
		text := s.Who(mover(ply))
		if m := s.Game.Task.Moves[step.Move]; m.Pass {
			text += s.T(" passes", " пропускает ход")
		} else if m.Change != rules.NoChange {
			text += " " + s.Move(at, step)
		}
		text += " → " + s.Position(step.To)
		if bans := s.repeatBans(step.To); bans != "" && ply < len(line.Steps)-1 {
			text += s.T(" (next, %s)", " (в ответ %s)", bans)
		}
		moves = append(moves, text)
		at = step.To
	}
	return strings.Join(moves, ", ") + ". " + locale.Capital(s.stop(at, line)) + "."
}

// repeatBans says what may not be played at a position, in a game where that
// changes with every move. A spent move is plain from the line itself.
func (s speaker) repeatBans(p rules.Position) string {
	if len(s.Game.Task.NoRepeat) == 0 {
		return ""
	}
	return s.Memory(p)
}

// stop says how a line ends, at its last position.
func (s speaker) stop(at rules.Position, line Line) string {
	c, next := line.Claim, mover(len(line.Steps))
	switch {
	case line.Stop == OutOfMoves:
		return s.Who(c.Side) + s.T(" has not won", s.Gendered(c.Side, " не выиграл", " не выиграла")) + s.inTime(c)
	case line.Stop == Circled:
		return s.T("the position has come round again, and play can go on like this for ever", "позиция повторилась, и так можно играть без конца")
	case line.Stop == Cut && line.Value.Outcome != solve.Unknown:
		return s.T("from here on, %s", "дальше %s", s.Verdict(line.Value, next))
	case line.Stop == Cut:
		return s.T("and so on", "и так далее")
	case c.Kind == rules.Holds && line.Holds:
		return s.T("here %s", "здесь %s", s.Formula(c.If))
	case c.Kind == rules.Holds:
		return s.claim(c, false)
	}
	ending, _ := s.Game.Ending(at)
	winner := next.Other()
	text := s.T("%s wins", "выигрывает %s", s.Who(winner))
	switch ending {
	case rules.Open:
		return s.T("the game goes on", "игра продолжается")
	case rules.Stalemate:
		return s.T("%s has no move, and nobody has won", "у %s нет хода, и никто не выиграл", s.Name(next, locale.Genitive))
	case rules.Stuck:
		text = s.T("%s has no move, so %s", "у %s нет хода, поэтому %s", s.Name(next, locale.Genitive), text)
	case rules.Forfeited:
		winner = next
		text = s.T("such an ending loses, so %s wins", "такой последний ход проигрывает, поэтому выигрывает %s", s.Who(winner))
	}
	if c.Kind == rules.Wins && !line.Holds && winner == c.Side {
		text += s.T(", but too late", ", но слишком поздно")
	}
	return text
}
