package wording

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
)

// hasMove reports whether some move of the task passes a test.
func (w *writer) hasMove(such func(m rules.Move) bool) bool {
	return slices.ContainsFunc(w.task.Moves, such)
}

func shrinks(m rules.Move) bool {
	return m.Change == rules.Subtract || m.Change == rules.Divide || m.Change == rules.DivideUp
}

// restrictions words what limits every move.
func (w *writer) restrictions() string {
	var texts []string
	for _, keep := range w.task.Keep {
		texts = append(texts, w.keep(keep))
	}
	bySize := w.hasMove(func(m rules.Move) bool { return m.On == rules.Larger || m.On == rules.Smaller })
	if bySize && !w.endsWhenLevel() {
		texts = append(texts, choose(w.board == blackboard,
			w.T("Equal numbers each count as both the larger and the smaller.", "Если числа равны, любое из них считается и большим, и меньшим."),
			w.T("Equal heaps each count as both the larger and the smaller.", "Если кучи равны, любая из них считается и большей, и меньшей.")))
	}
	switch {
	case w.task.AllowNegative:
		texts = append(texts, w.belowZero())
	case !w.hasMove(shrinks) || !w.nearsZero():
	case w.board == blackboard:
		texts = append(texts, w.T("A move must change a number, and may not make it negative.", "Ход должен изменять число, причём число не может стать отрицательным."))
	case w.hasMove(func(m rules.Move) bool {
		return m.Change == rules.DivideUp || m.Change == rules.Divide && len(w.heaps) > 1
	}):
		texts = append(texts, w.T("A move is allowed only if the heap has enough %[1]s and the move changes their number.",
			"Выполнить ход можно, только если в куче хватает %[1]s и в результате хода изменяется их количество.", w.items()))
	case w.hasMove(func(m rules.Move) bool { return m.Change == rules.Subtract }):
		texts = append(texts, w.T("A player may not take more %s than the heap has.", "Нельзя убрать из кучи больше %s, чем в ней есть.", w.items()))
	}
	return sentences(texts...)
}

// keep words a condition that every move must leave true.
func (w *writer) keep(rule rules.Rule) string {
	return w.T("After every move %s.", "После каждого хода %s.", w.rule("keep", rule.If, mustBe))
}

func (w *writer) belowZero() string {
	if w.board == table {
		return w.T("The number of %s may become negative.", "Количество %s может стать отрицательным.", w.items())
	}
	return w.T("A number may become negative.", "Число может стать отрицательным.")
}

// endsWhenLevel reports whether the game ends as soon as its two heaps are equal.
func (w *writer) endsWhenLevel() bool {
	if len(w.heaps) != 2 {
		return false
	}
	level := w.heaps[0] + " == " + w.heaps[1]
	return slices.ContainsFunc(w.task.End, func(end rules.Rule) bool { return end.If.String() == level })
}

// largestStep returns the most that a move of a fixed amount takes away, and at least 1.
func (w *writer) largestStep() int64 {
	largest := int64(1)
	for _, m := range w.task.Moves {
		if m.Change != rules.Subtract {
			continue
		} else if m.IsRange() {
			m.By = m.For.To
		}
		n, _ := m.By.Constant()
		largest = max(largest, n)
	}
	return largest
}

// nearsZero reports whether play may reach a heap too small for some move.
func (w *writer) nearsZero() bool {
	if len(w.heaps) > 1 || len(w.task.End) != 1 {
		return true
	}
	form, numbers := shape(w.task.End[0].If)
	return form != w.heaps[0]+" <= #" && form != w.heaps[0]+" < #" || numbers[0] < max(2, w.largestStep())
}

// mayGetStuck reports false only if every position that is not over has a move.
func (w *writer) mayGetStuck() bool {
	alwaysLegal := 0
	for _, m := range w.task.Moves {
		if w.isAlwaysLegal(m) {
			alwaysLegal++
		}
	}
	return len(w.task.Keep) > 0 || alwaysLegal <= len(w.task.NoRepeat)
}

// isAlwaysLegal reports true only if a move can be made wherever the game goes on,
// unless it would be a repeat.
func (w *writer) isAlwaysLegal(m rules.Move) bool {
	if m.IsRange() {
		m.By = m.For.From
	}
	switch {
	case m.If != nil || m.Once != rules.Always:
		return false
	case w.board == plane:
		return true
	case m.By == nil || m.By.Op != expr.Number:
		return false
	case m.Change == rules.Add || shrinks(m) && !w.nearsZero():
		return true
	}
	// Taking a few from any heap is possible until all the heaps have fewer.
	return m.Change == rules.Subtract && m.On == "" && w.endsBelow(m.By.Value)
}

// endsBelow reports whether the game is over wherever every heap is less than n.
func (w *writer) endsBelow(n int64) bool {
	if len(w.task.End) != 1 || n < 1 || n > 1e6 {
		return false
	}
	end := w.task.End[0].If
	if end.FirstUnknown(w.heaps) != nil {
		return false
	}
	small := slices.Repeat([]expr.Range{expr.Between(0, n-1)}, len(w.heaps))
	return end.CompileBounds(w.heaps)(small).Truth() == expr.Yes
}

// supply says that the players never run out of items, if they add any and no rule
// limits that.
func (w *writer) supply() string {
	grows := w.hasMove(func(m rules.Move) bool { return m.Change == rules.Add || m.Change == rules.Multiply })
	if w.board != table || len(w.task.Keep) > 0 || !grows {
		return ""
	}
	return w.T("The players have as many spare %s as they need.", "Запас %s у игроков не ограничен.", w.items())
}

// passes words each pass as a sentence of its own. It refuses a pass that does anything
// more.
func (w *writer) passes() string {
	var texts []string
	for _, m := range w.task.Moves {
		switch {
		case !m.Pass:
		case !isPlainPass(m):
			w.refuse(m.String())
		case m.Once == rules.OnceInGame:
			texts = append(texts, w.T("Also, one pass is allowed in the game, to whichever player takes it first.",
				"Кроме того, один раз за всю игру можно пропустить ход. Этот пропуск один на двоих."))
		case m.Once == rules.OnceEach:
			texts = append(texts, w.T("Also, each player may pass once in the game.", "Кроме того, каждый игрок может один раз за игру пропустить ход."))
		default:
			texts = append(texts, w.T("A player may also pass.", "Кроме того, игрок может пропустить ход."))
		}
	}
	return sentences(texts...)
}

// isPlainPass reports whether a move is a pass that changes nothing and has no condition.
func isPlainPass(m rules.Move) bool {
	changes := len(m.Sets) > 0 || m.Change != rules.NoChange
	conditional := m.If != nil || m.For != nil
	return m.Pass && !changes && !conditional
}

// repeats words the bans on repeating a move, and with several heaps, what counts as the
// same move.
func (w *writer) repeats() string {
	var texts []string
	for _, rule := range w.task.NoRepeat {
		texts = append(texts, w.repeat(rule))
	}
	choosesHeap := w.hasMove(func(m rules.Move) bool {
		return m.Change != rules.NoChange && !slices.Contains(w.heaps, m.On)
	})
	if len(texts) > 0 && len(w.heaps) > 1 && choosesHeap {
		texts = append(texts, w.T("The same action on another heap is a repeat too.",
			"То же действие с другой кучей тоже считается повтором."))
	}
	return sentences(texts...)
}

func (w *writer) repeat(rule rules.NoRepeat) string {
	if rule.Own {
		return w.T("A player may not repeat his or her own previous move.", "Игроку нельзя повторять свой предыдущий ход.")
	}
	return w.T("A player may not repeat the move that the opponent has just made.",
		"Нельзя повторять ход, который только что сделал соперник.")
}

// ending words how the game ends and who has won it.
func (w *writer) ending() string {
	if len(w.task.End) == 0 {
		return w.stuck()
	}
	return sentences(w.end(), w.verdict(), choose(w.mayGetStuck(), w.stuck(), ""))
}

// end words the conditions that end the game.
func (w *writer) end() string {
	end := expr.Chain(expr.Or, rules.Conditions(w.task.End)...)
	return w.T("The game ends as soon as %s.", "Игра заканчивается, как только %s.", w.rule("end", end, becomes))
}

// stuck words what happens to a player who has no move.
func (w *writer) stuck() string {
	if w.task.StuckDraws {
		return w.T("If a player cannot move, nobody wins.", "Если игрок не может сделать ход, не выигрывает никто.")
	}
	return w.T("A player who cannot move loses.", "Игрок, который не может сделать ход, проигрывает.")
}

// verdict words who has won a game that has ended.
func (w *writer) verdict() string {
	wins := w.T("whoever made the last move wins.", "побеждает тот, кто сделал последний ход.")
	lose := expr.Chain(expr.Or, rules.Conditions(w.task.Lose)...)
	if lose == nil {
		return locale.Capital(wins)
	}
	loses := w.T("whoever made the last move loses", "тот, кто сделал последний ход, проигрывает")
	if w.countsDeemed() {
		loses += w.T(", and the win counts as a move of the opponent", ", а победа засчитывается как ход его соперника")
	}
	if always, constant := lose.Constant(); constant && always != 0 {
		return locale.Capital(loses) + "."
	}
	return w.T("If %s at that moment, then %s. Otherwise %s", "Если при этом %s, то %s. Иначе %s", w.rule("lose", lose, is), loses, wins)
}

// countsDeemed reports whether the winner of a forfeit is deemed to have moved, in
// some question that counts moves or else in the task itself.
func (w *writer) countsDeemed() bool {
	counted := false
	for i := range w.task.Questions {
		q := &w.task.Questions[i]
		if countsMoves(q) && w.task.SetupOf(q).Counting == rules.Deemed {
			return true
		}
		counted = counted || countsMoves(q)
	}
	return !counted && w.task.Counting != rules.Own
}
