package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
)

// sieve words a loss in two moves: the candidates, and then the trial of each.
func (e *explainer) sieve(step *proof.Step) {
	sieve := step.Sieve
	e.defineCritical()
	e.say("To **every** move of %s, %s needs a reply: to win at once, or to get a critical position%s.",
		"На **каждый** ход %s у %s должен быть ответ: сразу выиграть или получить критическую позицию%s.",
		e.Name(rules.First, locale.Genitive), e.Name(rules.Second, locale.Genitive), e.citeLine(step))
	e.say("First find the %s for which there is a reply to just one move; it is easiest to take the weakest.",
		"Сначала найдём %s, при которых есть ответ хотя бы на один ход; удобнее взять самый слабый.", e.unknown())
	for i, probe := range sieve.Probes {
		e.end()
		e.probe(step, probe)
		if i == 0 {
			e.leaveOutDecided(step)
		}
		switch last := i == len(sieve.Probes)-1; {
		case probe.Left.IsEmpty():
			e.say("No candidate is left.", "Кандидатов не остаётся.")
			return
		case last && sieve.Trials == nil:
			e.say("All the moves are done, which leaves **%s**.", "Все ходы разобраны, остаётся **%s**.", e.when(probe.Left))
		case i == 0:
			e.say("The candidates are **%s**.", "Кандидаты: **%s**.", e.when(probe.Left))
		default:
			e.say("Of the candidates, that leaves **%s**.", "Из кандидатов остаются **%s**.", e.when(probe.Left))
		}
	}
	if sieve.Trials != nil {
		e.trials(step)
	}
}

// probe words how the second player beats one first move.
func (e *explainer) probe(step *proof.Step, probe proof.Probe) {
	second := e.Who(rules.Second)
	e.say("Let %s get %s.", "Пусть %s получает %s.", e.Who(rules.First), e.reached(probe.Branch))
	var ways []string
	for _, f := range probe.Win.Finishes {
		switch {
		case f.Set.IsEmpty():
		case f.Transition == proof.Forfeit:
			ways = append(ways, e.T("with no move if %s", "без хода, если %s", e.solved(f.Formula, e.thatIs())))
		default:
			ways = append(ways, e.T("by %s if %s", "ходом %s, если %s", e.signOf(f), e.solved(f.Formula, e.thatIs())))
		}
	}
	if ways == nil {
		e.say("%s cannot win at once.", "Сразу %s выиграть не может.", second)
	} else {
		e.say("%s wins at once %s.", "%s сразу выигрывает %s.", second, strings.Join(ways, e.T("; or ", "; или ")))
	}
	if probe.Replies != nil {
		e.say("Otherwise %s needs a move to a critical position.", "Иначе %s нужен ход в критическую позицию.",
			e.Name(rules.Second, locale.Dative))
		e.lossTable(step, probe.Replies, rules.Second)
	}
}

// leaveOutDecided names the starts that are no candidates whatever the probes find.
func (e *explainer) leaveOutDecided(step *proof.Step) {
	if !step.Won.Set.IsEmpty() {
		e.leaveOutWon(step, step.Won.Set)
	}
	if sooner := step.Sieve.Sooner; !sooner.Set.IsEmpty() {
		e.say("We also leave out %s: there %s%s.", "Отбрасываем и %s: там %s%s.",
			e.when(sooner.Set), e.winsBy(rules.Second, 1), e.cite(sooner.Steps...))
	}
}

// trials plays each candidate against all the first moves.
func (e *explainer) trials(step *proof.Step) {
	title := e.T("Trying the candidates", "Проверка кандидатов")
	e.begin(Part{Title: title, Step: step, Trials: true, Prediction: e.predictSurvivor(step)})
	e.say("A candidate fits only if there is a reply to **all** of %s moves.",
		"Кандидат подходит, только если ответ есть на **все** ходы %s.", e.whose(rules.First))
	for _, trial := range step.Sieve.Trials {
		e.end()
		value := inOneLine(fmt.Sprintf("%s = %d", e.unknown(), trial.Value))
		if trial.Fits {
			e.say("**%s fits**: there is a reply to every move.", "**%s подходит**: на каждый ход есть ответ.", value)
			e.beaten(step.Shortcut, trial)
		} else {
			e.say("**%s fails.**", "**%s не подходит.**", value)
			e.escape(step.Shortcut, trial.Lines[0])
		}
	}
	e.end()
	e.result(step.New.Set, locale.T("That leaves", "Остаётся"))
}

// beaten lists the reply to each first move of a start that fits.
func (e *explainer) beaten(s *proof.Shortcut, trial proof.Trial) {
	var lines []string
	for _, line := range trial.Lines {
		if line.Replies == nil {
			lines = append(lines, e.T("%s: a loss at once", "%s: это сразу проигрыш", e.position(line.Step.To)))
			continue
		}
		reply := line.Replies[0]
		reason := e.T("a win%s", "победа%s", e.gaugeAt(", ", reply.Step.To))
		if reply.Result == proof.Traps {
			reason = e.T("critical%s", "критическая%s", e.whyCritical(s, reply.Step.To))
		}
		move := e.arrow(line.Step.To, reply.Step.To)
		if memory := e.Memory(reply.Step.To); memory != "" && reply.Result == proof.Traps {
			move += " (" + memory + ")"
		}
		lines = append(lines, move+": "+reason)
	}
	e.list(lines)
}

// whyCritical returns the arithmetic that shows a position to be critical, after a
// comma, or nothing if the game has no such short test.
func (e *explainer) whyCritical(s *proof.Shortcut, p rules.Position) string {
	if followsRules(s, p) && s.Line != nil {
		return ", " + e.workedOut(s.Reach, p)
	}
	if followsRules(s, p) {
		return e.T(", %s and %s", ", %s и %s", e.workedOut(s.Reach, p), e.workedOut(s.Next, p))
	}
	if e.gauge == nil {
		return ""
	}
	strongest, _ := e.gauge.Strongest(p)
	weakest, _ := e.gauge.Weakest(p)
	finish, found := e.gauge.Strongest(weakest.To)
	if ending, _ := e.Game.Ended(&finish.To); !found || ending != rules.Lost {
		return "" // the opponent wins by leaving no move
	}
	return e.T(": the strongest move gives only %d, and after the weakest, to %s, the opponent gets %d",
		" — сильнейший ход даёт лишь %d, а после слабейшего, в %s, соперник получает %d",
		e.gauge.At(strongest.To), e.position(weakest.To), e.gauge.At(finish.To))
}

// escape shows why the second player has no reply to one first move.
func (e *explainer) escape(s *proof.Shortcut, line proof.Attempt) {
	first, second := e.Who(rules.First), e.Who(rules.Second)
	at := line.Step.To
	if line.Replies == nil {
		e.say("%s gets %s, and %s has no move.", "%s получает %s, и у %s нет хода.", first, e.position(at), e.Name(rules.Second, locale.Genitive))
		return
	}
	e.say("%s gets %s.", "%s получает %s.", first, inOneLine(e.PositionInPlay(at)))
	best := ""
	if s != nil && s.Covers(at) {
		best = " (" + e.workedOut(s.Reach, at) + ")"
	} else if e.gauge != nil {
		strongest, _ := e.gauge.Strongest(at)
		best = e.T(" (the strongest move gives %d)", " (сильнейший ход даёт %d)", e.gauge.At(strongest.To))
	}
	e.say("From there %s cannot win at once%s, nor get a critical position:",
		"Отсюда %s не выигрывает сразу%s и не может получить критическую позицию:", second, best)
	var lines []string
	for _, reply := range line.Replies {
		lines = append(lines, inOneLine(e.PositionInPlay(reply.Step.To))+": "+e.whyNotCritical(s, reply))
	}
	e.list(lines)
}

// whyNotCritical says what is wrong with one reply of a trial: by the shortcut's
// arithmetic where that holds, and else by the first player's answer.
func (e *explainer) whyNotCritical(s *proof.Shortcut, reply proof.Reply) string {
	first := e.Who(rules.First)
	switch at := reply.Step.To; {
	case reply.Result == proof.LosesAtOnce:
		return e.T("a loss at once", "это сразу проигрыш")
	case reply.Result == proof.Stalemates:
		return e.T("no move is left, and nobody wins", "ходов нет, и никто не выигрывает")
	case reply.Result == proof.LetsWin && s != nil && s.Covers(at):
		return e.T("%s, so %s wins", "%s — выигрывает %s", e.workedOut(s.Reach, at), first)
	case reply.Result == proof.LetsWin:
		return e.T("%s gets %s and wins", "%s получает %s и выигрывает", first, e.position(reply.Answer.To))
	case followsRules(s, at) && s.Line != nil:
		return e.T("%s, which is too little", "%s — мало", e.workedOut(s.Reach, at))
	case followsRules(s, at):
		return e.T("after the weakest move %s, which does not win", "после слабейшего хода %s — победы нет", e.workedOut(s.Next, at))
	}
	return e.T("%s escapes to %s, from which one move does not win", "%s уходит в %s, откуда за один ход не выиграть",
		first, inOneLine(e.PositionInPlay(reply.Answer.To)))
}

// isTried reports whether a trial has already played a check's start against every
// move, with the arithmetic.
func (e *explainer) isTried(check proof.Check) bool {
	if e.gauge == nil || len(check.Open) != 1 || check.Value != (solve.Value{Outcome: solve.Loss, Moves: 2}) {
		return false
	}
	return slices.ContainsFunc(e.proof.Steps, func(step *proof.Step) bool {
		return step.Sieve != nil && step.Sieve.Trials != nil && step.New.Set.Contains(check.Open[0])
	})
}
