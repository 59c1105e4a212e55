package check

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// Hints returns help for a student who is stuck, each hint going further than the
// one before: the method, its first result, how the right game goes, and roughly
// where the answer lies. None names the answer.
func (k *Key) Hints(lang locale.Lang) []Passage {
	s := k.speaker(lang)
	method := Passage{Text: s.T("How to go about it:", "Как искать ответ:"), Steps: true}
	if k.Question.AsksWhoWins() {
		method.Lines = s.verdictMethod()
		return []Passage{method}
	}
	method.Lines = s.method()
	hints := []Passage{method, s.firstResult(), s.rightGames(), s.neighbourhood()}
	return slices.DeleteFunc(hints, func(hint Passage) bool { return hint.Text == "" })
}

// method returns the steps that lead to the answer, with no values in them.
func (s speaker) method() []string {
	first := s.T("Start from the end. For each move, work out the positions from which it wins at once.",
		"Начните с конца. Для каждого хода найдите позиции, из которых он сразу выигрывает.")
	if s.Game.Lose != nil {
		first = s.T("Start from the end. Find the positions where a move wins at once, and those where every move ends the game and loses.",
			"Начните с конца. Найдите позиции, где есть сразу выигрывающий ход, и те, где любой ход заканчивает игру поражением.")
	}
	where := s.key.Question.Where
	win := MainWin(where)
	steps := append([]string{first}, s.stepsBack(win)...)
	if win != nil && win.Blunder {
		steps = append(steps, s.T("Find the starts from which %s can blunder into one of those. One bad move is enough.",
			"Найдите, из каких начальных позиций %s может неудачным ходом попасть в одну из них. Достаточно одного такого хода.",
			s.Who(win.Side.Other())))
	}
	if len(conjuncts(where)) > 1 {
		steps = append(steps, s.T("Strike out the starts that break the question's other conditions.",
			"Вычеркните начальные позиции, которые нарушают остальные условия вопроса."))
	}
	return steps
}

// stepsBack returns the steps from the wins in one move back to a win, which may be nil.
func (s speaker) stepsBack(win *rules.Condition) []string {
	steps := []string{
		s.T("Find the positions where every move gives the opponent such a win. Whoever moves there loses.",
			"Найдите позиции, где любой ход отдаёт такой выигрыш сопернику. Кто из них ходит, тот проигрывает."),
		s.T("Find the positions with at least one move into a losing one. They win with the second move.",
			"Найдите позиции, откуда хотя бы один ход ведёт в проигрышную. Из них выигрывают вторым ходом."),
		s.T("Find the positions where every move leads to one that wins with the first or second move.",
			"Найдите позиции, откуда любой ход ведёт туда, где выигрывают первым или вторым ходом."),
	}
	needed := int64(len(steps) + 1)
	if win != nil && win.By != rules.NoLimit {
		needed = 2*min(win.By, needed) - 2
		if !win.Blunder {
			needed += int64(win.Side)
		}
	}
	if needed <= int64(len(steps)) {
		return steps[:max(needed, 0)]
	}
	return []string{steps[0], s.T(
		"Go on in the same way: a position wins if some move leads to a losing one, and loses if every move leads to a winning one.",
		"Продолжайте так же: позиция выигрышная, если хотя бы один ход ведёт в проигрышную, и проигрышная, если все ходы ведут в выигрышные.")}
}

// firstResult gives the starts that win at once, unless the answer is among their bounds.
func (s speaker) firstResult() Passage {
	k := s.key
	if len(k.Answer.Fits.Open) != 1 {
		return Passage{}
	}
	atOnce, err := k.smallSolver(k.game).Fits(rules.WinsBy(rules.First, 1))
	if err != nil || len(atOnce.Runs) == 0 || atOnce.Partial {
		return Passage{}
	}
	givesAway := slices.ContainsFunc(atOnce.Runs, func(run solve.Run) bool {
		return slices.Contains(k.Answer.Form, run.Lo) || slices.Contains(k.Answer.Form, run.Hi)
	})
	if givesAway || slices.Equal(atOnce.Runs, k.Answer.Fits.Runs) {
		return Passage{}
	}
	name := k.game.Setup.Unknowns[atOnce.Open[0]].Name
	return Passage{Text: s.T("Check your first step: %s wins with one move when %s = %s. Go back from the edge of these.",
		"Сверьте первый шаг: %s выигрывает одним ходом при %s = %s. Идите назад от края этих значений.",
		s.Who(rules.First), name, s.Set(atOnce, 6))}
}

// rightGames gives the moves of a game from each start of the answer, without its positions.
func (s speaker) rightGames() Passage {
	var games []string
	for _, start := range s.key.answerStarts() {
		origin, _ := s.Game.Place(start...) // it has been solved
		reasons := s.key.reasons(start)
		if len(reasons) == 0 || !reasons[0].Holds || len(reasons[0].Lines) == 0 {
			continue
		}
		game := s.bareMoves(origin, longest(reasons[0].Lines))
		if game != "" && !slices.Contains(games, game) {
			games = append(games, game)
		}
	}
	if games == nil {
		return Passage{}
	}
	return Passage{Lines: games, Text: s.T(
		"From a start that fits, a game can go like this. Undo these moves from the end, then check the opponent's other moves:",
		"Из подходящей позиции партия может пройти так. Отмените эти ходы от конца к началу, а потом проверьте другие ходы соперника:")}
}

func longest(lines []Line) Line {
	return slices.MaxFunc(lines, func(a, b Line) int { return len(a.Steps) - len(b.Steps) })
}

// bareMoves returns "Петя +1, Ваня ×2.", or nothing if the moves cannot be told without positions.
func (s speaker) bareMoves(at rules.Position, line Line) string {
	var moves []string
	for ply, step := range line.Steps {
		m := s.Game.Task.Moves[step.Move]
		showsPosition := m.Change == rules.Become || m.Change == rules.NoChange && !m.Pass
		if showsPosition {
			return ""
		}
		moves = append(moves, s.Who(mover(ply))+" "+s.MoveOn(at, step))
		at = step.To
	}
	if moves == nil {
		return ""
	}
	return strings.Join(moves, ", ") + "."
}

// answerStarts returns a few of the starts that the answer rests on.
func (k *Key) answerStarts() [][]int64 {
	const few = 3
	var starts [][]int64
	if k.listsValues() && k.Answer.Count > 0 {
		for _, value := range k.values(k.Answer.Form) {
			if start := k.fittingStart(value); start != nil && len(starts) < few {
				starts = append(starts, start)
			}
		}
		return starts
	}
	for open := range k.Answer.Fits.All() {
		return [][]int64{solve.Unknowns(k.game, open)}
	}
	return nil
}

// neighbourhood gives round bounds around the values of the answer, with several
// values between them.
func (s speaker) neighbourhood() Passage {
	const width, few = 5, 3
	k := s.key
	isFewNumbers := k.listsValues() && len(k.targets) == 1 && len(k.Answer.Form) <= few
	if !isFewNumbers || k.Answer.Count == 0 {
		return Passage{}
	}
	name := s.Formula(k.Question.Targets[0])
	var windows []string
	for _, value := range slices.Sorted(slices.Values(k.Answer.Form)) {
		if value > expr.Infinity-2*width || value < -expr.Infinity+2*width {
			return Passage{}
		}
		fives, _ := expr.FloorDiv(value-1, width)
		window := s.T("%d < %s < %d", "%d < %s < %d", fives*width, name, fives*width+width+1)
		if !slices.Contains(windows, window) {
			windows = append(windows, window)
		}
	}
	return Passage{Text: s.T("Try these values one by one: %s.", "Проверьте по одному такие значения: %s.", s.And(windows))}
}
