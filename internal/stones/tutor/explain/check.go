package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
	"github.com/strateg/strateg/internal/stones/wording"
)

// checks plays out the answers against every reply.
func (e *explainer) checks() {
	for _, check := range e.proof.Checks {
		e.end()
		if check.Open == nil {
			e.say("**The strategy.**", "**Стратегия.**")
		} else {
			e.say("**Check: %s = %s.**", "**Проверка: %s = %s.**", e.unknown(), wording.Tuple(check.Open))
		}
		if check.Missed != nil {
			text, _ := e.narrate(*check.Missed, false)
			e.say("With right play: %s With a mistake:", "При правильной игре: %s С ошибкой:", text)
		}
		text, replies := e.narrate(check.Play, false)
		e.say("%s", "%s", text)
		if replies != nil {
			e.replies(*replies)
		}
	}
	if e.proof.Unchecked && len(e.proof.Checks) > 0 {
		e.say("The other values are checked in the same way.", "Остальные значения проверяются так же.")
	}
}

func moverAt(play proof.Play) rules.Side { return rules.Side(play.Ply % 2) }

// narrate tells a line of play. If it comes to a position whose moves need a list,
// it stops there and returns that position. A brief telling does not name the moves.
func (e *explainer) narrate(play proof.Play, brief bool) (text string, replies *proof.Play) {
	var sentences []string
	tell := func(en, ru string, args ...any) { sentences = append(sentences, e.T(en, ru, args...)) }
	for !play.Every && len(play.Next) == 1 {
		next, who := play.Next[0], e.Who(moverAt(play))
		moves := e.T("%[1]s gets %[3]s by %[2]s", "%s ходом %s получает %s", who, inOneLine(e.Move(play.Step.To, next.Step)), e.position(next.Step.To))
		if e.Game.Task.Moves[next.Step.Move].Pass && e.Position(next.Step.To) == e.Position(play.Step.To) {
			moves = e.T("%s passes at %s", "%s пропускает ход в позиции %s", who, e.position(next.Step.To))
		} else if brief {
			moves = e.T("%s gets %s", "%s получает %s", who, e.position(next.Step.To))
		}
		switch checkedIn := e.earlier[checkedPosition{e.Game, next.Step.To}]; {
		case next.Ending == rules.Lost:
			tell("%s and wins.", "%s и выигрывает.", moves)
		case next.Every && e.shown[next.Step.To]:
			tell("%s; see above.", "%s, дальше см. выше.", moves)
		case brief && next.Every && checkedIn != "":
			tell("%s, which was checked in question %s.", "%s; эта позиция разобрана в вопросе %s.", moves, checkedIn)
		default:
			tell("%s.", "%s.", moves)
			play = next
			continue
		}
		return strings.Join(sentences, " "), nil
	}
	mover := moverAt(play)
	memory := e.Memory(play.Step.To)
	if memory != "" {
		memory = " (" + memory + ")"
	}
	switch {
	case !play.Every:
		if rest := e.outcome(play); rest != "" {
			if sentences != nil || !brief {
				rest = locale.Capital(rest)
			}
			tell("%s.", "%s.", rest)
		}
	case play.EndsAtOnce():
		e.shown[play.Step.To] = true
		if key := (checkedPosition{e.Game, play.Step.To}); e.earlier[key] == "" {
			e.earlier[key] = e.label
		}
		tell("%s.", "%s.", e.lastMoves(play, memory))
	case play.Goal.Kind == rules.EveryMove && !slices.ContainsFunc(play.Next, func(next proof.Play) bool { return next.Next != nil }):
		var to []string
		for _, next := range play.Next {
			to = append(to, e.position(next.Step.To))
		}
		if play.Omitted > 0 {
			to = slices.Insert(to, len(to)-1, "…")
		}
		tell("%s%s can get only %s, and in each case %s.", "%s%s может получить только %s, и в каждом случае %s.",
			e.Who(mover), memory, e.Either(to), e.ConditionAfter(play.Goal.Parts[0], play.Ply+1))
	default:
		tell("All of %s moves from %s%s:", "Все ходы %s из %s%s:", e.whose(mover), e.position(play.Step.To), memory)
		replies, e.shown[play.Step.To] = &play, true
	}
	return strings.Join(sentences, " "), replies
}

// lastMoves tells a play that ends at once: "15 → 30, 28 → 56".
func (e *explainer) lastMoves(play proof.Play, memory string) string {
	var answered, forfeits []string
	var open, stuck bool // after some reply
	for _, next := range play.Next {
		if next.Ending == rules.Forfeited {
			forfeits = append(forfeits, e.position(next.Step.To))
		} else {
			answered = append(answered, e.arrow(next))
			open, stuck = open || next.Next[0].Ending == rules.Open, stuck || next.Next[0].Ending == rules.Stuck
		}
	}
	loser, winner := moverAt(play), moverAt(play).Other()
	var text string
	switch {
	case answered == nil:
		text = e.T("Every move of %s%s ends the game with a loss: %s", "Любой ход %s%s заканчивает игру проигрышем: %s",
			e.Name(loser, locale.Genitive), memory, strings.Join(forfeits, ", "))
	case forfeits == nil:
		text = e.T("To every move of %s%s, %s has a winning reply: %s", "На любой ход %s%s у %s есть победный ответ: %s",
			e.Name(loser, locale.Genitive), memory, e.Name(winner, locale.Genitive), strings.Join(answered, ", "))
	default:
		text = e.T("%s%s loses at once by moving to %s, and to any other move %s has a winning reply: %s",
			"%s%s сразу проигрывает, получив %s, а на любой другой ход у %s есть победный ответ: %s",
			e.Who(loser), memory, e.Either(forfeits), e.Name(winner, locale.Genitive), strings.Join(answered, ", "))
	}
	if play.Omitted > 0 {
		text += e.T(", and likewise for %s more", " и так же ещё для %s", e.movesOf(play.Omitted))
	}
	has := e.T(e.Who(loser), e.Name(loser, locale.Genitive))
	switch {
	case open:
		text += e.T(" (if the game goes on, %s has only losing moves left)", " (если игра не кончилась, у %s остаются только проигрышные ходы)", has)
	case stuck && e.Game.End != nil:
		text += e.T(" (if the game goes on, %s has no move)", " (если игра не кончилась, у %s нет хода)", has)
	}
	return text
}

// arrow writes the one move of a play: "15 → 30".
func (e *explainer) arrow(play proof.Play) string {
	return inOneLine(e.position(play.Step.To) + " → " + e.position(play.Next[0].Step.To))
}

// movesOf counts moves in the genitive.
func (e *explainer) movesOf(n int) string {
	return e.T(fmt.Sprint(n), fmt.Sprint(n, " ", locale.Plural(n, "хода", "ходов", "ходов")))
}

// outcome says how things stand where a check stops.
func (e *explainer) outcome(play proof.Play) string {
	mover := moverAt(play)
	switch {
	case play.Ending == rules.Lost:
		return e.T("the game is over, and %s has won", "игра окончена, выигрывает %s", e.Who(mover.Other()))
	case play.Ending == rules.Stuck:
		return e.T("%s has no move and loses", "%s не может сделать ход и проигрывает", e.Who(mover))
	case play.Ending == rules.Forfeited:
		return e.T("this ends the game with a loss for %s", "игра заканчивается проигрышем %s", e.Name(mover.Other(), locale.Genitive))
	case play.Goal.Kind == rules.Wins:
		return e.T("from here %s", "отсюда %s", e.Verdict(play.Value, mover))
	}
	return e.T("here %s", "здесь %s", e.ConditionAfter(play.Goal, play.Ply))
}

// wonAtOnce reports whether a play is one move that ends the game with a win.
func wonAtOnce(play proof.Play) bool {
	return !play.Every && len(play.Next) == 1 && play.Next[0].Ending == rules.Lost
}

// alike groups the plays that can be told together: those won at once, those that
// end the game with a loss, and those answered by a move to the same position.
func (e *explainer) alike(plays []proof.Play) (groups [][]proof.Play) {
	answered := func(p proof.Play) bool {
		return !p.Every && len(p.Next) == 1 && p.Next[0].Every && p.Next[0].EndsAtOnce() && !e.Game.Task.Moves[p.Next[0].Step.Move].Pass
	}
	for _, a := range plays {
		i := slices.IndexFunc(groups, func(group []proof.Play) bool {
			b := group[0]
			return wonAtOnce(a) && wonAtOnce(b) || a.Ending == rules.Forfeited && b.Ending == rules.Forfeited ||
				answered(a) && answered(b) && a.Next[0].Step.To == b.Next[0].Step.To
		})
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], a)
	}
	return groups
}

// together tells a group of plays that are alike.
func (e *explainer) together(group []proof.Play) doc.Paragraph {
	var positions []doc.Paragraph
	for _, play := range group {
		positions = append(positions, doc.Styled(doc.Strong, e.position(play.Step.To)))
	}
	if len(group) == 1 || !wonAtOnce(group[0]) {
		text, _ := e.narrate(group[0], true) // a proof has no list within a list
		return doc.Join(": ", doc.Join(", ", positions...), doc.P(text))
	}
	for i, play := range group {
		positions[i] = doc.Join(wording.Unbroken(" → "), positions[i], doc.P(e.position(play.Next[0].Step.To)))
	}
	return doc.T(e.Lang, "%s: %s wins at once.", "%s: %s сразу выигрывает.", doc.Join(", ", positions...), e.Who(moverAt(group[0])))
}

// replies lists all the moves of a position, each with what follows.
func (e *explainer) replies(play proof.Play) {
	var list doc.List
	for _, group := range e.alike(play.Next) {
		list.Items = append(list.Items, e.together(group))
	}
	if play.Omitted > 0 {
		list.Items = append(list.Items, doc.T(e.Lang, "Likewise for %s more.", "Так же ещё для %s.", e.movesOf(play.Omitted)))
	}
	e.end(list)
}
