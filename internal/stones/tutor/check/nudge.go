package check

import (
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
)

// Nudge says what is wrong with an answer, and keeps the right one back. A value
// of the student's own that does not fit gets the lines of play that break it.
func (r *Refutation) Nudge(lang locale.Lang) []Passage {
	if r.isAboutOwnValue() {
		return r.Explain(lang)
	}
	s := r.key.speaker(lang)
	return []Passage{{Text: s.nudge(r)}}
}

func (r *Refutation) isAboutOwnValue() bool { return r.Flaw == Unfit && !r.key.isTotal() }

func (s speaker) nudge(r *Refutation) string {
	var text string
	switch {
	case r.Flaw == WrongVerdict:
		return s.T("Look again at the start %s: write out every move from it.",
			"Проверьте позицию %s: выпишите все ходы из неё.", s.Position(r.origin))
	case s.key.isTotal() && len(r.given) <= 1:
		text = s.T("List the values that fit, and check the first and the last of each run, and their neighbours.",
			"Выпишите подходящие значения и проверьте края каждого промежутка и их соседей.")
	case s.key.isTotal() || r.Flaw == Miscounted:
	case r.Flaw != Missed:
		return s.flaw(r)
	case len(r.given) == 0:
		text = s.T("Some value does fit.", "Подходящее значение есть.")
	case s.beyond(r) < 0:
		text = s.T("What you found fits, but there is a smaller value.", "Найденное вами подходит, но есть значение меньше.")
	case s.beyond(r) > 0:
		text = s.T("What you found fits, but there is a greater value.", "Найденное вами подходит, но есть значение больше.")
	default:
		text = s.T("What you found fits, but it is not all. Did you undo every kind of move?",
			"Найденное вами подходит, но это не всё. Все ли виды ходов вы учли, идя от конца?")
	}
	return sentences(s.length(r), text)
}

// Challenge returns the game in which a student can see for themselves that their
// value fails: its start, and the side that they claim to win from it.
func (r *Refutation) Challenge() (start rules.Position, side rules.Side, found bool) {
	if !r.isAboutOwnValue() || len(r.Reasons) == 0 {
		return start, side, false
	}
	reason := r.Reasons[0]
	// The program does not blunder, so it cannot play the other side of a blunder.
	isFalseWin := reason.Claim == MainWin(r.key.Question.Where) && !reason.Holds && !reason.Claim.Blunder
	return r.origin, reason.Claim.Side, isFalseWin
}
