package explain

import (
	"slices"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
)

// A Prediction is a question that a learner can answer before a part is shown, from
// the parts before it. The answer is a number, or one of the choices.
type Prediction struct {
	Question string
	Choices  []string
	Right    []solve.Run // the numbers that are right, or the indexes of such choices
}

func only(value int64) []solve.Run { return []solve.Run{{Lo: value, Hi: value}} }

// predict returns what to ask before a step, or nil if nothing is worth asking.
func (e *explainer) predict(step *proof.Step) *Prediction {
	switch step.Kind {
	case proof.Strongest:
		return e.predictStrongest(step.Shortcut)
	case proof.Weakest:
		return e.predictCritical(step.Shortcut)
	case proof.Join, proof.Onward:
		return nil
	}
	found := step.Found()
	if found.IsEmpty() || len(found.Open) > 1 {
		return nil
	}
	if step.Sieve != nil {
		return e.predictCandidate(step.Sieve)
	}
	winsAtOnce := step.Rung == solve.Value{Outcome: solve.Win, Moves: 1} && !e.countsOwn()
	if winsAtOnce || !step.OnLadder() {
		return e.predictBorder(step)
	}
	question := e.rungQuestion(step)
	if found.Size() > 1 {
		question += e.T(" Name one value.", " Назовите одно значение.")
	}
	return &Prediction{Question: question, Right: found.Runs}
}

// rungQuestion asks for a start of a rung. It names the target where that is short
// enough to work from.
func (e *explainer) rungQuestion(step *proof.Step) string {
	name, sooner := e.unknown(), !step.Quicker.Set.IsEmpty()
	listed := e.board.Closed && !step.Ends && len(step.Target.Set.Runs) <= 4
	switch {
	case listed && step.Kind == proof.Some:
		return e.T("From which %s, with no quicker win, does some move lead to %s?",
			"Из какого %s есть ход в %s, а более быстрого выигрыша нет?", name, e.values(step.Target.Set))
	case listed:
		all, other := e.T("all moves", "все ходы"), ""
		if len(step.Branches) == 2 && step.Hidden == 0 {
			all = e.T("both moves", "оба хода")
		}
		if sooner {
			other = e.T(", other than %s,", ", кроме %s,", e.values(step.Quicker.Set))
		}
		return e.T("From which %s%s do %s lead to %s?", "Из какого %s%s %s ведут в %s?", name, other, all, e.values(step.Target.Set))
	case step.Rung == solve.Value{Outcome: solve.Win, Moves: 2} && step.Shortcut != nil && step.Shortcut.Weakest != nil:
		return e.T("For which %s can %s, who has no win at once, move from %s to a critical position?",
			"При каком %s %s, не имея выигрыша сразу, может сходить из %s в критическую позицию?", name, e.Who(rules.First), e.start())
	}
	return e.T("For which %s is the start %s for the player to move?", "При каком %s того, кто начинает, ждёт %s?",
		name, e.rungName(step.Rung))
}

// predictBorder asks where a step's starts begin: at the end that is not the range's own.
func (e *explainer) predictBorder(step *proof.Step) *Prediction {
	runs, all := step.Found().Runs, e.board.Starts.Runs
	value, which := runs[0].Lo, e.T("least", "наименьшем")
	if last := runs[len(runs)-1].Hi; value == all[0].Lo && last != expr.Infinity {
		value, which = last, e.T("greatest", "наибольшем")
	}
	question := e.T("What is the %s %s for which one move wins?", "При каком %s %s можно выиграть одним ходом?", which, e.unknown())
	switch {
	case step.OnLadder():
	case step.Kind == proof.Some:
		question = e.T("What is the %s %s for which there is a move after which %s?", "При каком %s %s есть ход, после которого %s?",
			which, e.unknown(), e.aim(step))
	default:
		return nil
	}
	return &Prediction{Question: question, Right: only(value)}
}

// predictStrongest asks how far one move can take a position that just fails to win.
func (e *explainer) predictStrongest(s *proof.Shortcut) *Prediction {
	strongest, _ := e.gauge.Strongest(s.Short)
	question := e.T("The largest %s that one move can make of %s: what is it?",
		"Какое наибольшее значение (%s) можно получить за один ход из позиции %s?", e.gaugeName(), e.position(s.Short))
	if !e.gauge.Rises() {
		question = e.T("The least %s that one move can make of %s: what is it?",
			"Какое наименьшее значение (%s) можно получить за один ход из позиции %s?", e.gaugeName(), e.position(s.Short))
	}
	return &Prediction{Question: question, Right: only(e.gauge.At(strongest.To))}
}

// gaugeName names what the end of a game with two like heaps depends on.
func (e *explainer) gaugeName() string {
	switch e.gauge.Of.Op {
	case expr.Add:
		return e.T("sum", "сумма")
	case expr.Mul:
		return e.T("product", "произведение")
	}
	return e.T("size of a heap", "размер одной кучи")
}

// predictCritical asks for the larger heap of a critical position, given the smaller.
func (e *explainer) predictCritical(s *proof.Shortcut) *Prediction {
	smaller := s.Samples[0][0]
	p := &Prediction{Question: e.T(
		"The smaller heap is %d. What must the larger be, so that no move wins at once but every move lets the opponent win?",
		"Меньшая куча равна %d. Какой должна быть большая, чтобы выиграть сразу было нельзя, а после любого хода выигрывал соперник?",
		smaller)}
	for _, critical := range s.Critical {
		if critical[0] == smaller {
			p.Right = append(p.Right, only(critical[1])...)
		}
	}
	return p
}

// predictCandidate asks for a start from which the first probe is met by a move to a
// critical position.
func (e *explainer) predictCandidate(sieve *proof.Sieve) *Prediction {
	probe := sieve.Probes[0]
	var found solve.Set
	for _, reply := range probe.Replies {
		found = found.Union(reply.Loss.Set)
	}
	if found.IsEmpty() {
		return nil
	}
	question := e.T("%s gets %s. For which %s can %s then move to a critical position, one that is lost in 1 move?",
		"%s получает %s. При каком %s у %s есть ход в критическую позицию (проигрыш за 1 ход)?",
		e.Who(rules.First), e.reached(probe.Branch), e.unknown(), e.Name(rules.Second, locale.Genitive))
	if found.Size() > 1 {
		question += e.T(" Name one value.", " Назовите одно значение.")
	}
	return &Prediction{Question: question, Right: found.Runs}
}

// predictSurvivor asks which candidate passes its trial.
func (e *explainer) predictSurvivor(step *proof.Step) *Prediction {
	trials := step.Sieve.Trials
	fails := func(trial proof.Trial) bool { return !trial.Fits }
	if step.New.Set.IsEmpty() || !slices.ContainsFunc(trials, fails) {
		return nil
	}
	p := &Prediction{Question: e.T("For which candidate does %s have a move to which %s has no reply?",
		"При каком из кандидатов у %s есть ход, на который у %s нет ответа?",
		e.Name(rules.First, locale.Genitive), e.Name(rules.Second, locale.Genitive))}
	for i, trial := range trials {
		p.Choices = append(p.Choices, numberList([]int64{trial.Value})[0])
		if !trial.Fits {
			p.Right = append(p.Right, only(int64(i))...)
		}
	}
	return p
}

// predictMove asks for the first move of a start that the first player wins.
func (e *explainer) predictMove(check proof.Check) *Prediction {
	if len(check.Choices) < 2 || len(check.Choices) == len(check.Quickest) {
		return nil
	}
	p := &Prediction{Question: e.T("Which position should %s get from %s, to win soonest?",
		"Какую позицию нужно получить %s из %s, чтобы выиграть быстрее всего?",
		e.Name(rules.First, locale.Dative), e.position(check.Step.To))}
	for i, step := range check.Choices {
		p.Choices = append(p.Choices, e.PositionInPlay(step.To))
		if slices.Contains(check.Quickest, step) {
			p.Right = append(p.Right, only(int64(i))...)
		}
	}
	return p
}
