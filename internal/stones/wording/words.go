// Package wording says a game's rules, positions, moves and questions in words,
// in Russian and English.
//
// Each kind of rule has its words in one place, found by the rule's shape: moves.go,
// state.go, game.go, start.go, claim.go and question.go. Two things are built from
// them. Write gives a whole exam statement, and refuses a rule that has no natural
// words, so a statement never says less than its rules. Words.Rules and
// Words.Question tell a learner what was understood; they never refuse, and fall
// back on formulas.
package wording

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
)

// Words names the players, positions and moves of one game in one language.
type Words struct {
	locale.Lang
	Game *rules.Game
}

// Name returns a player's name in a case.
func (w Words) Name(side rules.Side, c locale.Case) string {
	player := w.Game.Task.Player(side)
	if w.Lang == locale.RU {
		return locale.Decline(player.Name, player.Gender, c)
	}
	return locale.Latin(player.Name)
}

// Who returns a player's name in the nominative.
func (w Words) Who(side rules.Side) string { return w.Name(side, locale.Nominative) }

// Gendered returns the form that agrees with a player.
func (w Words) Gendered(side rules.Side, masculine, feminine string) string {
	return w.Game.Task.Player(side).Gender.Pick(masculine, feminine)
}

// Position returns a position's variables: "14" or "(7, 31)".
func (w Words) Position(p rules.Position) string { return Tuple(w.Game.Values(p)) }

// Tuple returns one number as it is, and several in parentheses.
func Tuple(values []int64) string {
	if len(values) == 1 {
		return Numbers(values, "")
	}
	return "(" + Numbers(values, ", ") + ")"
}

// Numbers joins numbers with a separator.
func Numbers(values []int64, separator string) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = strconv.FormatInt(value, 10)
	}
	return strings.Join(texts, separator)
}

// Memory says what earlier moves forbid at p, such as "нельзя +1", or is empty.
func (w Words) Memory(p rules.Position) string {
	var labels []string
	for _, ban := range w.Game.Bans(p) {
		m := w.Game.Task.Moves[ban.Move]
		if m.Pass && m.Change == rules.NoChange {
			labels = append(labels, w.T("pass", "пропускать"))
		} else if ban.Spent {
			labels = append(labels, w.Sign(m))
		} else {
			labels = append(labels, w.Sign(WithAmount(m, ban.Amount)))
		}
	}
	if labels == nil {
		return ""
	}
	return w.T("no %s", "нельзя %s", strings.Join(labels, ", "))
}

// WithAmount returns the one move of a loop that has the given amount.
func WithAmount(m rules.Move, amount int64) rules.Move {
	if m.For == nil {
		return m
	}
	value := map[string]*expr.Expr{m.For.Name: expr.Num(amount)}
	m.For = nil
	m.By = m.By.Substitute(value)
	m.Sets = slices.Clone(m.Sets)
	for i, set := range m.Sets {
		m.Sets[i].Value = set.Value.Substitute(value)
	}
	return m
}

// Sign returns the short label of a line of the rules: "+1", "×2", "÷3", "+1..3".
func (w Words) Sign(m rules.Move) string {
	sign := [...]string{
		rules.Add: "+", rules.Subtract: "−", rules.Multiply: "×",
		rules.Divide: "÷", rules.DivideUp: "÷", rules.Become: "→ ",
	}[m.Change]
	switch {
	case m.IsRange():
		return sign + w.Formula(m.For.From) + ".." + w.Formula(m.For.To)
	case m.Change == rules.Become:
		return sign + w.Formula(m.By)
	case m.Change != rules.NoChange:
		return sign + w.formula(m.By, tight)
	case m.Pass:
		return w.T("pass", "пропуск")
	}
	return w.assignments(m.Sets)
}

// assignments writes what a move sets: "x → 2x, y → y + 3".
func (w Words) assignments(sets []rules.Assignment) string {
	texts := make([]string, len(sets))
	for i, set := range sets {
		texts[i] = set.Name + " → " + w.Formula(set.Value)
	}
	return strings.Join(texts, ", ")
}

// Move returns the short label of a move that is made from a position, with the
// amount worked out: "+1", "×2", "+7". It does not name the heap; see MoveOn.
func (w Words) Move(from rules.Position, step rules.Step) string {
	m := WithAmount(w.Game.Task.Moves[step.Move], step.Amount)
	if step.Heap >= 0 && m.By.Op != expr.Number {
		before, after := from[step.Heap], step.To[step.Heap]
		switch {
		case m.Change == rules.Multiply && before != 0:
			m.By = expr.Num(after / before)
		case after >= before:
			m.Change, m.By = rules.Add, expr.Num(after-before)
		default:
			m.Change, m.By = rules.Subtract, expr.Num(before-after)
		}
	}
	return w.Sign(m)
}

// MoveOn is Move with the heap, if the game has several: "×2 во второй куче".
func (w Words) MoveOn(from rules.Position, step rules.Step) string {
	if step.Heap < 0 || len(w.Game.Setup.Heaps()) == 1 {
		return w.Move(from, step)
	}
	return w.Move(from, step) + " " + w.InHeap(w.Game.Names[step.Heap])
}

// InHeap returns "в первой куче" for the heap of that name.
func (w Words) InHeap(name string) string {
	n := slices.Index(w.Game.Setup.Heaps(), name)
	switch {
	case n > 2:
		return w.T("on %s", "в куче %s", name)
	case w.Game.Task.Items == rules.Numbers:
		return w.T("on the %s number", "для %s числа", w.T(Ordinal(int64(n+1)).En, [...]string{"первого", "второго", "третьего"}[n]))
	}
	return w.T("on the "+Ordinal(int64(n+1)).En+" heap", [...]string{"в первой", "во второй", "в третьей"}[n]+" куче")
}

// Ordinal returns "second", and in Russian the form that goes with «ходом»: «вторым».
func Ordinal(n int64) locale.Text {
	if 1 <= n && n <= 5 {
		return locale.Text{
			En: [...]string{"first", "second", "third", "fourth", "fifth"}[n-1],
			Ru: [...]string{"первым", "вторым", "третьим", "четвёртым", "пятым"}[n-1],
		}
	}
	suffix := "th"
	if last := n % 10; n%100/10 != 1 && 1 <= last && last <= 3 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return locale.Text{En: fmt.Sprint(n, suffix), Ru: fmt.Sprint(n, "-м")}
}

// Moves returns "2 moves", "2 хода".
func (w Words) Moves(n int64) string {
	return locale.Count(n, "move|moves", "ход|хода|ходов").In(w.Lang)
}

// Verdict says who wins a position of value v where the given side is to move:
// "Ваня выигрывает за 2 хода".
func (w Words) Verdict(v solve.Value, mover rules.Side) string {
	winner, decided := v.Winner(mover)
	switch {
	case v.Outcome == solve.Draw:
		return w.T("a draw: neither player can force a win", "ничья: никто не может гарантировать выигрыш")
	case !decided:
		return w.T("no quick win for either player", "быстрого выигрыша нет ни у кого")
	case v.Moves == 0:
		return w.T("%s wins without another move", "%s выигрывает, больше не делая ходов", w.Who(winner))
	}
	return w.T("%s wins in %s", "%s выигрывает за %s", w.Who(winner), w.Moves(v.Moves))
}

// Interval returns "14", "14, 15", "15–29" or "124 и больше".
func (w Words) Interval(lo, hi int64) string {
	switch {
	case hi == expr.Infinity:
		return w.T("%d and above", "%d и больше", lo)
	case lo == hi:
		return fmt.Sprint(lo)
	case lo+1 == hi:
		return fmt.Sprint(lo, ", ", hi)
	case lo < 0:
		return w.T("%d to %d", "от %d до %d", lo, hi)
	}
	return fmt.Sprint(lo, "–", hi)
}

// Set lists a set by intervals, at most so many of them: "7, 13, 15–29".
func (w Words) Set(set solve.Set, most int) string {
	var parts []string
	for _, run := range set.Runs[:min(len(set.Runs), most)] {
		switch {
		case len(set.Open) == 1:
			parts = append(parts, w.Interval(run.Lo, run.Hi))
		case run.Lo+1 == run.Hi:
			parts = append(parts, Tuple([]int64{run.Head, run.Lo}), Tuple([]int64{run.Head, run.Hi}))
		default:
			parts = append(parts, fmt.Sprintf("(%d, %s)", run.Head, w.Interval(run.Lo, run.Hi)))
		}
	}
	if len(set.Runs) > most || set.Partial {
		parts = append(parts, "…")
	}
	return strings.Join(parts, ", ")
}

// Result says how a game has ended where the given side would move next.
func (w Words) Result(ending rules.Ending, mover rules.Side) string {
	won := func(side rules.Side) string {
		return w.T("%s wins", w.Gendered(side, "выиграл %s", "выиграла %s"), w.Who(side))
	}
	switch ending {
	case rules.Stuck:
		return w.T("no move is left: %s", "ходов нет: %s", won(mover.Other()))
	case rules.Stalemate:
		return w.T("no move is left: nobody wins", "ходов нет: никто не выиграл")
	case rules.Forfeited:
		return w.T("a losing ending: %s", "проигрышное окончание: %s", won(mover))
	}
	return won(mover.Other())
}

// MoveTo words a move with its result: "×2 во второй куче → (7, 36)".
func (w Words) MoveTo(from rules.Position, step rules.Step) string {
	return w.MoveOn(from, step) + " → " + Unbroken(w.Position(step.To))
}

// PositionInPlay returns a position with what the past forbids there.
func (w Words) PositionInPlay(p rules.Position) string {
	if memory := w.Memory(p); memory != "" {
		return w.Position(p) + " (" + memory + ")"
	}
	return w.Position(p)
}

// StartName returns a position, with any unknown that the moves or endings use.
func (w Words) StartName(p rules.Position) string {
	name := w.Position(p)
	for _, u := range w.Game.Setup.Unknowns {
		if slot := slices.Index(w.Game.Names, u.Name); slot >= 0 {
			name += w.T(" with %s = %d", " при %s = %d", u.Name, p[slot])
		}
	}
	return name
}

// Unbroken keeps text on one line.
func Unbroken(text string) string { return strings.ReplaceAll(text, " ", "\u00a0") }

// ShortMove returns a move as it is easiest to type: "×2", or "b×2" among several heaps.
func (w Words) ShortMove(from rules.Position, step rules.Step) string {
	if step.Heap >= 0 && len(w.Game.Setup.Heaps()) > 1 {
		return w.Game.Names[step.Heap] + w.Move(from, step)
	}
	return w.Move(from, step)
}
