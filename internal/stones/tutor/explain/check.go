package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
	"github.com/strateg/strateg/internal/stones/wording"
)

// checks plays out the answers against every reply.
func (e *explainer) checks() {
	told := false
	for i, check := range e.proof.Checks {
		if e.isTried(check) {
			continue
		}
		told = true
		e.begin(Part{Title: e.checkTitle(check), Check: &e.proof.Checks[i], Prediction: e.predictMove(check)})
		if e.proof.Question != nil && e.proof.Question.AsksWhoWins() {
			e.verdict(check)
		}
		if check.Goal == nil {
			continue // a draw
		}
		if check.Missed != nil {
			text, _ := e.narrate(*check.Missed, false)
			e.say("With right play: %s With a mistake:", "При правильной игре: %s С ошибкой:", text)
		}
		e.tell(check.Play)
		for _, sequel := range check.Sequels {
			e.end()
			if !e.shown[sequel.Step.To] {
				e.tell(sequel)
			}
		}
	}
	if e.proof.Unchecked && told {
		e.say("The other values are checked in the same way.", "Остальные значения проверяются так же.")
	}
}

// checkTitle names a check by the value of the unknown, or if the start is given, by the
// start.
func (e *explainer) checkTitle(check proof.Check) string {
	if check.Open == nil {
		return e.T("The strategy from %s", "Стратегия из позиции %s", e.position(check.Step.To))
	}
	return e.T("Check: %s = %s", "Проверка: %s = %s", e.unknown(), wording.Tuple(check.Open))
}

// verdict says who wins from a given start, and by what plan if the steps have one.
func (e *explainer) verdict(check proof.Check) {
	start, v, s := check.Step.To, check.Value, e.proof.Shortcut
	winner, decided := v.Winner(rules.First)
	switch {
	case e.board != nil:
	case !decided || v.Moves > 3:
		e.say("Mark the positions from the end of the game backwards, until the start is marked.",
			"Отмечаем позиции от конца игры к началу, пока не дойдём до начальной.")
	case !followsRules(s, start):
	case v.Moves == 1 && winner == rules.First:
		e.say("Here %s, which is enough.", "Здесь %s, этого хватает для победы.", e.workedOut(s.Reach, start))
	case v.Moves == 1:
		e.say("This position is critical%s.", "Эта позиция критическая%s.", e.whyCritical(s, start))
	case v.Moves == 2 && winner == rules.First:
		e.say("There is no win at once (%s), so look for a move to a critical position.",
			"Сразу не выиграть (%s), поэтому ищем ход в критическую позицию.", e.workedOut(s.Reach, start))
	default:
		e.say("There is no win at once (%s), and no move to a critical position, so go through the moves and look for a reply to each.",
			"Сразу не выиграть (%s), хода в критическую позицию тоже нет, поэтому перебираем ходы и на каждый ищем ответ.",
			e.workedOut(s.Reach, start))
	}
	e.say("**%s.**", "**%s.**", locale.Capital(e.Verdict(v, rules.First)))
	if decided && e.board != nil && v.Moves > 1 {
		e.say("Each time %s leaves the opponent one of the lost positions found above.",
			"Каждым своим ходом %s оставляет сопернику одну из найденных выше проигрышных позиций.", e.Who(winner))
	}
	if q := e.proof.Question; q.Pick == rules.Amount && v.Outcome == solve.Win {
		e.say("The first move changes the position by %d.", "Первый ход меняет позицию на %d.", e.proof.Answer.Form[0])
	}
	e.end()
}

// tell writes a play, with the list of all the moves that it comes to.
func (e *explainer) tell(play proof.Play) {
	text, listed := e.narrate(play, false)
	if text != "" {
		e.say("%s", "%s", text)
	}
	switch {
	case listed == nil:
	case listed.EndsAtOnce():
		e.list(e.lastMoves(*listed))
	default:
		e.replies(*listed)
	}
}

func moverAt(play proof.Play) rules.Side { return rules.Side(play.Ply % 2) }

// narrate tells a line of play. If it comes to a position whose moves need a list,
// it stops there and returns that position. A brief telling does not name the moves,
// and needs no list for a position that is lost in one move.
func (e *explainer) narrate(play proof.Play, brief bool) (text string, listed *proof.Play) {
	var sentences []string
	for !play.Every && len(play.Next) == 1 {
		sentence, final := e.oneMove(play, brief)
		sentences = append(sentences, sentence)
		if final {
			return strings.Join(sentences, " "), nil
		}
		play = play.Next[0]
	}
	if !play.Every {
		outcome := e.outcome(play)
		if sentences != nil || !brief {
			outcome = locale.Capital(outcome)
		}
		return strings.Join(append(sentences, outcome+"."), " "), nil
	}
	sentence, needsList := e.allMoves(play, brief)
	if needsList {
		listed = &play
	}
	return strings.Join(append(sentences, sentence), " "), listed
}

// oneMove tells the chosen move of a play, and whether nothing need be told after it.
func (e *explainer) oneMove(play proof.Play, brief bool) (sentence string, final bool) {
	next := play.Next[0]
	who, to := e.Who(moverAt(play)), e.position(next.Step.To)
	passes := e.Game.Task.Moves[next.Step.Move].Pass && e.Position(next.Step.To) == e.Position(play.Step.To)
	var move string
	switch {
	case passes:
		move = e.T("%s passes at %s", "%s пропускает ход в позиции %s", who, to)
	case brief:
		move = e.T("%s gets %s", "%s получает %s", who, to)
	default:
		move = e.T("%[1]s gets %[3]s by %[2]s", "%s ходом %s получает %s", who, inOneLine(e.Move(play.Step.To, next.Step)), to)
	}
	checkedIn := e.checked[checkedPosition{e.Game, next.Step.To}]
	switch {
	case next.Ending == rules.Lost:
		return e.T("%s and wins%s.", "%s и выигрывает%s.", move, e.gaugeAt(": ", next.Step.To)), true
	case next.Value.Outcome == solve.Loss && e.shown[next.Step.To]:
		return e.T("%s; see above.", "%s, дальше см. выше.", move), true
	case brief && next.Every && checkedIn != "":
		return e.T("%s, which was checked in question %s.", "%s; эта позиция разобрана в вопросе %s.", move, checkedIn), true
	}
	return move + ".", false
}

// allMoves tells a position whose moves all count, and whether a list of them must follow.
func (e *explainer) allMoves(play proof.Play, brief bool) (sentence string, needsList bool) {
	at, mover := play.Step.To, moverAt(play)
	from := inOneLine(e.PositionInPlay(at))
	goesOn := func(next proof.Play) bool { return next.Next != nil }
	if play.Goal.Kind == rules.EveryMove && !slices.ContainsFunc(play.Next, goesOn) && !play.EndsAtOnce() {
		var to []string
		for _, next := range play.Next {
			to = append(to, e.position(next.Step.To))
		}
		if play.Omitted > 0 {
			to = slices.Insert(to, len(to)-1, "…")
		}
		return e.T("From %s, %s can get only %s, and in each case %s.", "Из %s %s может получить только %s, и в каждом случае %s.",
			from, e.Who(mover), e.Either(to), e.ConditionAfter(play.Goal.Parts[0], play.Ply+1)), false
	}
	e.shown[at] = true
	if !play.EndsAtOnce() {
		return e.T("All of %s moves from %s:", "Все ходы %s из %s:", e.whose(mover), from), true
	}
	if key := (checkedPosition{e.Game, at}); e.checked[key] == "" {
		e.checked[key] = e.label
	}
	lead := e.T("Whatever %s gets from %s, %s wins:", "Что бы %s ни "+e.Gendered(mover, "получил", "получила")+" из %s, выигрывает %s:",
		e.Who(mover), from, e.Who(mover.Other()))
	if !slices.ContainsFunc(play.Next, goesOn) {
		lead = e.T("From %s every move of %s loses at once:", "Из %s любой ход %s сразу проигрывает:", from, e.Name(mover, locale.Genitive))
		var to []string
		for _, next := range play.Next {
			to = append(to, e.position(next.Step.To))
		}
		return lead + " " + strings.Join(to, ", ") + strings.Repeat(", …", min(play.Omitted, 1)) + ".", false
	}
	if brief || len(e.Game.Setup.Start) == 1 {
		return lead + " " + strings.Join(e.lastMoves(play), "; ") + ".", false
	}
	return lead, true
}

// lastMoves words each move of a play that ends at once, with its winning reply:
// "(15, 31) → (15, 62), 15 + 62 = 77".
func (e *explainer) lastMoves(play proof.Play) (lines []string) {
	for _, next := range play.Next {
		if next.Ending == rules.Forfeited {
			lines = append(lines, e.T("%s loses at once", "%s — сразу проигрыш", e.position(next.Step.To)))
			continue
		}
		last := next.Next[0]
		line := e.arrow(next.Step.To, last.Step.To)
		switch last.Ending {
		case rules.Open:
			line += e.T(", where every move loses", ", откуда любой ход проигрывает")
		case rules.Stuck:
			line += e.T(", where no move is left", ", и ходов нет")
		default:
			line += e.gaugeAt(", ", last.Step.To)
		}
		lines = append(lines, line)
	}
	if play.Omitted > 0 {
		lines = append(lines, e.T("likewise for %s more", "так же ещё для %s", e.movesOf(play.Omitted)))
	}
	return lines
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
	case play.Ending == rules.Stalemate:
		return e.T("%s has no move, and nobody wins", "%s не может сделать ход, и никто не выигрывает", e.Who(mover))
	case play.Ending == rules.Forfeited:
		return e.T("this ends the game with a loss for %s", "игра заканчивается проигрышем %s", e.Name(mover.Other(), locale.Genitive))
	case play.Goal.Kind == rules.Wins:
		return e.T("from here %s", "отсюда %s", e.Verdict(play.Value, mover))
	}
	return e.T("here %s", "здесь %s", e.ConditionAfter(play.Goal, play.Ply))
}

// alike groups the plays that can be told together: those that end the game with a
// loss, and those answered by a move to the same position.
func (e *explainer) alike(plays []proof.Play) (groups [][]proof.Play) {
	answered := func(p proof.Play) bool {
		return !p.Every && len(p.Next) == 1 && !e.Game.Task.Moves[p.Next[0].Step.Move].Pass
	}
	for _, a := range plays {
		i := slices.IndexFunc(groups, func(group []proof.Play) bool {
			b := group[0]
			if answered(a) && answered(b) {
				return a.Next[0].Step.To == b.Next[0].Step.To
			}
			return a.Ending == rules.Forfeited && b.Ending == rules.Forfeited
		})
		if i < 0 {
			i = len(groups)
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], a)
	}
	return groups
}

// replies lists all the moves of a position, each with what follows.
func (e *explainer) replies(play proof.Play) {
	var list doc.List
	for _, group := range e.alike(play.Next) {
		var positions []doc.Paragraph
		for _, play := range group {
			positions = append(positions, doc.Styled(doc.Strong, e.position(play.Step.To)))
		}
		text, _ := e.narrate(group[0], true) // a proof has no list within a list
		list.Items = append(list.Items, doc.Join(": ", doc.Join(", ", positions...), doc.P(text)))
	}
	if play.Omitted > 0 {
		list.Items = append(list.Items, doc.T(e.Lang, "Likewise for %s more.", "Так же ещё для %s.", e.movesOf(play.Omitted)))
	}
	e.end(list)
}
