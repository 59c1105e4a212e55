package program

import "github.com/strateg/strateg/internal/stones/rules"

// extra returns the moves that a player is deemed to make on winning by the
// opponent's losing ending, as Python.
func (w *writer) extra() string {
	if w.plan.mixedCounting {
		return "EXTRA"
	}
	return extraOf(w.answerable()[0].game)
}

// extraOf is extra for one game.
func extraOf(g *rules.Game) string {
	if g.Setup.Counting == rules.Own {
		return "0"
	}
	return "1"
}

// atEnd writes what a function returns for a finished game, given that for the
// usual ending, for one that may lose, and for one that always does.
func (w *writer) atEnd(usual, mayLose, alwaysLoses string) {
	switch {
	case w.Game.End == nil:
		return
	case w.lastMoverLoses():
		usual = alwaysLoses
	case w.Game.Lose != nil:
		usual = mayLose
	}
	w.line("if over(p):\n    return %s", usual)
}

// function writes a definition, after two blank lines.
func (w *writer) function(head string, cached bool, body func()) {
	w.line("\n")
	if cached {
		w.line("@lru_cache(None)")
	}
	w.within("def "+head, body)
}

// limitedWins writes win and lose, which look a given number of moves ahead.
func (w *writer) limitedWins() {
	if !w.plan.limited {
		return
	}
	w.function("win(p, n)", w.plan.cached, func() {
		w.comment("Can the player to move at p win within n moves?", "Может ли тот, кто ходит из p, выиграть не более чем за n своих ходов?")
		if w.Game.Lose != nil && w.extra() != "0" {
			w.comment("A win by the opponent's losing move uses up a move too.", "На выигрыш из-за проигрывающего хода соперника тоже нужен ход.")
			w.atEnd("", "overshot(p) and n >= "+w.extra(), "n >= "+w.extra())
		} else {
			w.atEnd("False", "overshot(p)", "True")
		}
		w.comment("One good move is enough: any.", "Достаточно одного хорошего хода: any.")
		w.line("return n > 0 and any(lose(q, n - 1) for q in moves(p))")
	})
	w.function("lose(p, n)", w.plan.cached, func() {
		w.comment("Does the opponent of the player to move at p win within n moves?",
			"Выигрывает ли соперник того, кто ходит из p, не более чем за n своих ходов?")
		w.atEnd("True", "not overshot(p)", "False")
		if w.task.StuckDraws {
			w.line("if not moves(p):\n    return False  # %s", w.T("with no move, nobody has won", "ходов нет: никто не выиграл"))
		}
		w.comment("Every move must be checked: all.", "Нужно проверить все ходы: all.")
		w.line("return all(win(q, n) for q in moves(p))")
	})
}

// unlimitedWins writes the functions that solve the whole game.
func (w *writer) unlimitedWins() {
	switch w.plan.whole {
	case byRecursion:
		w.function("winning(p)", true, func() {
			w.comment("Can the player to move at p win, in any number of moves?", "Может ли тот, кто ходит из p, выиграть за сколько угодно ходов?")
			w.atEnd("False", "overshot(p)", "True")
			w.comment("Yes, if after some move the opponent cannot.", "Да, если после какого-то хода этого не может соперник.")
			w.line("return any(not winning(q) for q in moves(p))")
		})
	case byTable:
		w.table()
		w.function("winning(p, n=inf)", false, func() {
			w.comment("Does the player to move at p win within n moves?", "Выигрывает ли тот, кто ходит из p, не более чем за n ходов?")
			w.line("return p in length and length[p] %% 2 == 1 and length[p] < 2 * n")
		})
		w.function("losing(p, n=inf)", false, func() {
			w.comment("Does that player's opponent?", "Выигрывает ли так его соперник?")
			w.line("return p in length and length[p] %% 2 == 0 and length[p] <= 2 * n")
		})
	}
}

// table writes retrograde analysis.
func (w *writer) table() {
	w.function("solve(starts)", false, func() {
		w.comment("Play may be very long or go round in circles, so recursion will not do. First list the positions, with the moves that lead to each.",
			"Партия может быть очень длинной или зациклиться, поэтому рекурсия не годится. Сначала соберём все позиции и ходы, которые в них ведут.")
		w.line(`parents = {p: [] for p in starts}
left = {}
queue = list(parents)
for p in queue:
    after = set(moves(p))
    left[p] = len(after)
    for q in after:
        if q not in parents:
            parents[q] = []
            queue.append(q)
        parents[q].append(p)`)
		w.comment("Then go back from the endings. length[p] is how many moves both players make with best play: odd if the player to move wins, even if that player loses. A draw gets no length.",
			"Теперь идём от конца. length[p] — сколько ходов сделают оба игрока при лучшей игре: нечётное, если тот, кто ходит, выигрывает, и чётное, если проигрывает. У ничьей длины нет.")
		switch {
		case !w.task.StuckDraws:
			w.line("length = {p: 0 for p in queue if left[p] == 0}")
		case w.Game.End != nil:
			w.line("length = {p: 0 for p in queue if over(p)}")
		default:
			w.line("length = {}")
		}
		if w.Game.Lose != nil {
			forfeited := "over(p) and overshot(p)"
			if w.lastMoverLoses() {
				forfeited = "over(p)"
			}
			w.line("for p in length:\n    if %s:\n        length[p] = %s", forfeited, map[string]string{"0": "-1", "1": "1", "EXTRA": "2 * EXTRA - 1"}[w.extra()])
		}
		w.line(`queue = sorted(length, key=length.get)
for q in queue:
    for p in parents[q]:
        left[p] -= 1
        if p not in length and (length[q] %% 2 == 0 or left[p] == 0):
            length[p] = length[q] + 1
            queue.append(p)
return length`)
	})
}
