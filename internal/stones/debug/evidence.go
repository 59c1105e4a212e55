package debug

import (
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/python"
	"github.com/strateg/strateg/internal/python/syntax"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/wording"
)

// An evidence is a fact about a program that a learner can check by hand.
type evidence struct {
	text     string
	position []int64
	line     int    // to point at, if no fix tells better
	visit    *visit // if the fact is about the game
}

// evidenceFor returns what was wrong before an edit, and is right after it.
func (s *session) evidenceFor(step *trial) evidence {
	before := step.parent
	if before.program == nil {
		return s.errorEvidence(before)
	}
	if step.edit.aim == atGame || step.edit.mistake == WrongStart {
		remaining := s.auditOf(step).defects
		for _, v := range clearestFirst(s.auditOf(before).defects) {
			at := slices.IndexFunc(remaining, func(other *visit) bool { return other.isLike(v) })
			if at < 0 {
				return s.gameEvidence(before, v)
			}
			if wrongMoveCount(remaining[at]) < wrongMoveCount(v) {
				return s.gameEvidence(before, v.minus(remaining[at]))
			}
		}
	}
	if before.err != nil {
		return s.errorEvidence(before)
	}
	s.gradeEveryStart(before)
	var flawed []answer
	for _, a := range before.answers {
		isBetter := func(other answer) bool { return other.key == a.key && other.grade > a.grade }
		if slices.ContainsFunc(step.answers, isBetter) {
			return s.answerEvidence(before, a)
		}
		if a.grade < exact {
			flawed = append(flawed, a)
		}
	}
	if len(before.answers) == 0 {
		return s.silenceEvidence()
	}
	if flawed == nil {
		return evidence{}
	}
	return s.answerEvidence(before, flawed[0])
}

func (s *session) silenceEvidence() evidence {
	return evidence{text: s.Lang.T("The program prints nothing that answers a question of this task.",
		"Программа не печатает ничего, что отвечало бы на вопрос этой задачи.")}
}

// clearestFirst puts first the visits that show a wrong move beside the right one.
func clearestFirst(defects []*visit) []*visit {
	isClear := func(v *visit) bool { return len(v.extra) > 0 && len(v.missing) > 0 }
	at := slices.IndexFunc(defects, isClear)
	if at < 0 {
		return defects
	}
	return append([]*visit{defects[at]}, defects...)
}

// isLike reports whether two visits, of two versions of a program, have the same flaw at the same place.
func (v *visit) isLike(other *visit) bool {
	return v.flaw == other.flaw && v.position == other.position &&
		v.group.context == other.group.context && v.group.def.Name == other.group.def.Name
}

// minus returns a visit without the wrong moves that another still has.
func (v *visit) minus(other *visit) *visit {
	mended := *v
	mended.extra = slices.DeleteFunc(slices.Clone(v.extra), func(m move) bool {
		return slices.ContainsFunc(other.extra, func(left move) bool { return left.to == m.to })
	})
	mended.missing = slices.DeleteFunc(slices.Clone(v.missing), func(step rules.Step) bool {
		return slices.Contains(other.missing, step)
	})
	return &mended
}

func (s *session) spotText(at spot) string {
	var parts []string
	for _, x := range at[:len(s.facts.variables)] {
		parts = append(parts, strconv.FormatFloat(x, 'g', 8, 64))
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return "(" + strings.Join(parts, ", ") + ")"
}

// gameEvidence says what game a program really plays at a flawed visit.
func (s *session) gameEvidence(t *trial, v *visit) evidence {
	e := evidence{visit: v, position: s.game.Values(v.position), line: t.draft.originalLine(v.line)}
	at := s.words.PositionInPlay(v.position)
	switch v.flaw {
	case wrongMoves:
		e.text = s.movesText(v)
		e.line = t.lineAt(v.calls[0].Site.Span.Start)
		if len(v.extra) > 0 {
			e.line = t.lineAt(v.extra[0].site.Span.Start)
		}
	case playsOn:
		e.text = s.Lang.T("At %s your program takes the game to go on, but by the rules it is over.",
			"В позиции %s ваша программа считает, что игра продолжается, а по условию она окончена.", at)
		e.line = t.lineAt(v.group.def.Body[0].Span.Start)
	case endsEarly:
		e.text = s.Lang.T("At %s your program takes the game to be over, but by the rules it goes on.",
			"В позиции %s ваша программа считает игру оконченной, а по условию она продолжается.", at)
	case wrongWinner:
		e.text = s.Lang.T("By the rules, whoever moves to %s wins; in your program that player loses.",
			"По условию тот, кто пошёл в %s, выигрывает, а в вашей программе — проигрывает.", at)
		if v.ending == rules.Forfeited {
			e.text = s.Lang.T("By the rules, whoever moves to %s loses; in your program that player wins.",
				"По условию тот, кто пошёл в %s, проигрывает, а в вашей программе — выигрывает.", at)
		}
	case wrongStart:
		right := v.position
		for _, slot := range s.keys[0].leftovers(spotOf(e.position)) {
			right[slot] = s.keys[0].firstStart()[slot]
		}
		e.text = s.Lang.T("Your program starts the game from %s, but the task from %s.",
			"Ваша программа начинает игру из %s, а по условию она начинается из %s.", at, s.words.Position(right))
		e.line = t.lineAt(v.call.Site.Span.Start)
	}
	return e
}

// movesText words the first move in which a program and the rules differ.
func (s *session) movesText(v *visit) string {
	from := s.words.PositionInPlay(v.position)
	switch {
	case len(v.missing) == 0:
		return s.Lang.T("From %s your program moves to %s, but the rules allow no such move.",
			"Из %s ваша программа ходит в %s, а по условию такого хода нет.", from, s.spotText(v.extra[0].to))
	case len(v.extra) == 0:
		return s.Lang.T("From %s your program never moves to %s, but the rules allow that (%s).",
			"Из %s ваша программа не ходит в %s, а по условию такой ход есть (%s).",
			from, s.words.Position(v.missing[0].To), s.words.MoveOn(v.position, v.missing[0]))
	}
	return s.Lang.T("From %s your program moves to %s, but by the rules the move goes to %s.",
		"Из %s ваша программа ходит в %s, а по условию — в %s.",
		from, s.spotText(v.extra[0].to), s.words.Position(v.missing[0].To))
}

// errorEvidence says why a program stopped.
func (s *session) errorEvidence(t *trial) evidence {
	var text locale.Text
	switch {
	case t.syntaxError != nil && t.syntaxError.Unsupported:
		text = t.syntaxError.Text
	case t.syntaxError != nil:
		text = locale.T("Python cannot read line %d. %s", "Python не может прочитать строку %d. %s", t.errorLine(), t.syntaxError.Text)
	case t.err.Kind == python.Stopped:
		text = locale.T("The program runs for too long, and was stopped.", "Программа работает слишком долго, и её пришлось остановить.")
	case t.err.Kind == python.Exception:
		text = locale.T("The program stops at line %d with the error %s. %s",
			"Программа останавливается в строке %d с ошибкой %s. %s", t.errorLine(), t.err.Name, t.err.Text)
	default:
		text = t.err.Text
	}
	e := evidence{text: text.In(s.Lang)}
	if t.err != nil && t.err.Name == "RecursionError" {
		e.text += s.endlessPath(t)
	}
	return e
}

// endlessPath shows how a search goes on for ever, by following its first move, or
// one that comes back to a position of the path.
func (s *session) endlessPath(t *trial) string {
	const followed, shown = 40, 6
	if len(t.roots) == 0 || len(s.keys) == 0 {
		return ""
	}
	a, call := s.auditOf(t), t.roots[len(t.roots)-1]
	l := a.layouts[call.Def]
	if l == nil {
		return ""
	}
	probe := prober{t.machine, a.stubs}.probe
	var path []string
	textOf := func(call *python.Call) string {
		at, _ := l.spot(leaves(call.Args))
		return s.spotText(at)
	}
	for range followed {
		path = append(path, textOf(call))
		calls := probe(call).calls
		for _, inner := range calls {
			at := slices.Index(path, textOf(inner))
			if at >= 0 && len(path)-at <= shown {
				return s.Lang.T(" The game can go round in a circle: %s.", " Игра может ходить по кругу: %s.",
					strings.Join(append(path[at:], path[at]), " → "))
			}
		}
		if len(calls) == 0 {
			return ""
		}
		call = calls[0]
	}
	return s.Lang.T(" The search goes %s → …", " Перебор идёт так: %s → …", strings.Join(path[:shown], " → "))
}

// shown returns the fullest list of values that is known of an answer.
func (a answer) shown() []int64 {
	if a.listed != nil {
		return a.listed
	}
	return a.numbers
}

// answerEvidence gives the least start on which a program and the solver disagree.
// A hint names none that belongs to the answer.
func (s *session) answerEvidence(t *trial, a answer) evidence {
	k := a.key
	e := evidence{line: t.suspectLine(a)}
	printed := k.pack(a.shown()).upTo(k.window)
	extra, missed := printed.minus(k.fits), k.fits.minus(printed)
	isSingle := a.listed == nil && len(a.numbers) == len(k.Answer.Form) && k.Pick != rules.All
	if isSingle {
		missed = k.pack(k.Answer.Form).minus(printed)
	}
	if s.Hint {
		missed = missed.minus(k.pack(k.Answer.Form))
	}
	isCount := k.Pick == rules.Count || k.Pick == rules.Sum || k.Pick == rules.Product
	isBareCount := isCount && a.listed == nil && len(a.numbers) == 1
	isExtraFirst := len(extra) > 0 && (len(missed) == 0 || extra[0] < missed[0])
	switch {
	case isBareCount || k.starts == nil:
		e.text = s.Lang.T("Question %s: your program prints “%s”, and that is not the answer.",
			"Вопрос %s: ваша программа печатает «%s», а это не ответ.", k.Label, shortList(a.numbers))
	case isExtraFirst || s.Hint && len(extra) > 0:
		e.text = s.Lang.T("Question %s: your program takes %s, which does not fit.",
			"Вопрос %s: ваша программа выбирает %s, а это значение не подходит.", k.Label, k.valueName(extra[0]))
		s.addTruth(&e, k, extra[0])
	case len(missed) > 0:
		e.text = s.Lang.T("Question %s: your program misses %s, which fits.",
			"Вопрос %s: ваша программа пропускает %s, а это значение подходит.", k.Label, k.valueName(missed[0]))
		s.addTruth(&e, k, missed[0])
	default:
		e.text = s.Lang.T("Question %s: your program does not print the value that is asked for.",
			"Вопрос %s: ваша программа не печатает значение, о котором спрашивают.", k.Label)
	}
	return e
}

func shortList(numbers []int64) string {
	const shown = 8
	if len(numbers) > shown {
		return wording.Numbers(numbers[:shown], " ") + " …"
	}
	return wording.Numbers(numbers, " ")
}

// valueName returns "S = 12", or "K, S = (3, 12)".
func (k *key) valueName(value int64) string {
	var names []string
	for _, target := range k.Targets {
		names = append(names, target.String())
	}
	return strings.Join(names, ", ") + " = " + wording.Tuple(k.unpack(value))
}

// addTruth adds who really wins from a start.
func (s *session) addTruth(e *evidence, k *key, value int64) {
	words := wording.Words{Lang: s.Lang, Game: k.game}
	p, err := k.game.Place(solve.Unknowns(k.game, k.unpack(value))...)
	if err != nil {
		return
	}
	e.position = k.game.Values(p)
	ending, _ := k.game.Ended(&p)
	plies := k.plies[value]
	switch {
	case ending != rules.Open:
		e.text += s.Lang.T(" At %s the game is already over.", " В позиции %s игра уже окончена.", words.Position(p))
	case !k.starts.has(value):
		e.text += s.Lang.T(" It lies outside the task's range.", " Оно лежит вне диапазона из условия.")
	case k.isBlunder() && k.fits.has(value):
		e.text += s.Lang.T(" From %s, one bad move is enough for that.", " Из %s для этого хватает одного неудачного хода.", words.Position(p))
	case k.isBlunder():
		e.text += s.Lang.T(" From %s, no bad move leads to that.", " Из %s к этому не ведёт ни один неудачный ход.", words.Position(p))
	case plies > 0:
		outcome := []solve.Outcome{solve.Loss, solve.Win}[plies%2]
		verdict := words.Verdict(solve.Value{Outcome: outcome, Moves: int64(plies+1) / 2}, rules.First)
		e.text += s.Lang.T(" From %s, %s.", " Из %s %s.", words.Position(p), verdict)
	case k.fitPlies() > 0:
		e.text += s.Lang.T(" From %s, nobody wins so soon.", " Из %s никто не выигрывает так быстро.", words.Position(p))
	}
}

// suspectLine returns the line to look at for a wrong answer with no fix: the last
// step of the search that gives it, or else the print.
func (t *trial) suspectLine(a answer) int {
	at := a.stream.site.Span.Start
	for _, root := range t.roots {
		if root.Statement.Span.Start <= a.stream.site.in.top.Span.Start {
			root.Def.Walk(func(s *syntax.Stmt) {
				if s.Kind == syntax.Return {
					at = s.Span.Start
				}
			})
		}
	}
	return t.lineAt(at)
}
