package check

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A Passage is a few sentences, and the lines of play that they introduce.
type Passage struct {
	Text  string
	Lines []string
}

// A speaker words what a Key has found, in one language.
type speaker struct {
	wording.Words
	key *Key
}

func (k *Key) speaker(lang locale.Lang) speaker {
	return speaker{wording.Words{Lang: lang, Game: k.game}, k}
}

// Explain words a refutation.
func (k *Key) Explain(r *Refutation, lang locale.Lang) []Passage {
	s := k.speaker(lang)
	opening := s.flaw(r)
	if r.Start == nil || r.Flaw == Outside {
		return []Passage{{Text: opening}}
	}
	origin, _ := k.game.Place(r.Start...)
	if !slices.Equal(k.game.Values(origin), r.Value) && r.Reasons != nil {
		opening += s.T(" The game starts from %s.", " Игра начинается с позиции %s.", s.Position(origin))
	}
	var passages []Passage
	for _, reason := range r.Reasons {
		passage := Passage{Text: sentences(opening, s.reason(reason))}
		for _, line := range reason.Lines {
			if len(line.Steps) > 0 {
				passage.Lines = append(passage.Lines, s.line(origin, line))
			}
		}
		if reason.More {
			passage.Lines = append(passage.Lines, s.T("and so on for the other moves.", "и так далее для остальных ходов."))
		}
		passages, opening = append(passages, passage), ""
	}
	if passages == nil {
		return []Passage{{Text: opening}}
	}
	return passages
}

func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(text string) bool { return text == "" }), " ")
}

// named returns "S = 12" or "(K, S) = (3, 4)".
func (s speaker) named(value []int64) string {
	q := s.key.Question
	if len(value) == 1 {
		return s.Formula(q.Targets[0]) + " = " + wording.Tuple(value)
	}
	return "(" + s.Formula(q.Targets[0]) + ", " + s.Formula(q.Targets[1]) + ") = " + wording.Tuple(value)
}

// unknowns returns "K = 3, S = 4".
func (s speaker) unknowns(start []int64) string {
	var parts []string
	for _, i := range s.key.Answer.Fits.Open {
		parts = append(parts, s.Game.Setup.Unknowns[i].Name+" = "+wording.Tuple(start[i:i+1]))
	}
	return strings.Join(parts, ", ")
}

// flaw says what is wrong with an answer, short of the lines of play.
func (s speaker) flaw(r *Refutation) string {
	k := s.key
	var text string
	switch r.Flaw {
	case Unfit:
		text = s.unfit(r)
	case Outside:
		text = s.outside(r)
	case Missed:
		text = s.missed(r)
	case Repeated:
		text = s.T("%s is written twice.", "%s записано дважды.", s.named(r.Value))
	case Disordered:
		text = s.T("The numbers are right, but their order is not, and the exam gives no point for that.",
			"Числа верные, но порядок не тот, а на экзамене такой ответ не засчитают.")
	case RunTogether:
		return s.T("The digits are right, but the answer is %s: put spaces between them.", "Цифры верные, но в ответе %s: разделите их пробелом.", numbers(len(k.Answer.Form)))
	}
	if r.Start != nil && r.Flaw != Outside && !k.asksForStart() {
		text += s.T(" Take %s.", " Возьмём %s.", s.unknowns(r.Start))
	}
	if k.isTotal() {
		return sentences(s.length(r), s.allThatFit(), text)
	}
	return sentences(s.length(r), text)
}

func numbers(n int) locale.Text {
	return locale.Count(n, "number|numbers", "число|числа|чисел")
}

// length says how many numbers the question wants, if the answer has more or fewer.
func (s speaker) length(r *Refutation) string {
	k := s.key
	wanted := len(k.Answer.Form)
	switch {
	case k.isTotal() && len(r.given) > 1:
		return s.T("The question asks for one number, not for the values themselves.", "В ответе нужно одно число, а не сами значения.")
	case k.isTotal() || len(r.given) == 0 || len(r.given) == wanted:
	case len(r.given)%len(k.targets) != 0:
		return s.T("The question asks for pairs, and one number has no partner.", "В ответе нужны пары, а одно число осталось без пары.")
	case k.Question.Pick != rules.All && k.Answer.Count > 0:
		return s.T("The answer must have %s, and yours has %d.", "В ответе должно быть %s, а у вас %d.", numbers(wanted), len(r.given))
	}
	return ""
}

func (s speaker) allThatFit() string {
	answer := s.key.Answer
	var names []string
	for _, i := range answer.Fits.Open {
		names = append(names, s.Game.Setup.Unknowns[i].Name)
	}
	if answer.Count == 0 {
		return s.T("No value fits.", "Подходящих значений нет.")
	} else if len(names) == 2 {
		return s.T("These pairs (%s) fit: %s.", "Подходят такие пары (%s): %s.", strings.Join(names, ", "), s.Set(answer.Fits, 20))
	}
	return s.T("These values of %s fit: %s.", "Подходят такие значения %s: %s.", names[0], s.Set(answer.Fits, 20))
}

func (s speaker) unfit(r *Refutation) string {
	switch {
	case !s.key.asksForStart():
		return s.T("No start with %s fits.", "Ни одна начальная позиция с %s не подходит.", s.named(r.Value))
	case s.key.isTotal():
		return s.T("For instance, %s does not fit.", "Например, %s не подходит.", s.named(r.Value))
	}
	return s.T("%s does not fit.", "%s не подходит.", s.named(r.Value))
}

func (s speaker) missed(r *Refutation) string {
	value := s.named(r.Value)
	switch beyond := s.beyond(r); {
	case s.key.isTotal():
		return s.T("For instance, %s fits.", "Например, %s подходит.", value)
	case len(r.given) == 0:
		return s.T("%s fits.", "%s подходит.", value)
	case beyond < 0:
		return s.T("What you found fits, but there is a smaller value: %s.", "Найденное вами подходит, но есть значение меньше: %s.", value)
	case beyond > 0:
		return s.T("What you found fits, but there is a greater value: %s.", "Найденное вами подходит, но есть значение больше: %s.", value)
	}
	return s.T("What you found fits, but you missed %s.", "Найденное вами подходит, но пропущено %s.", value)
}

// beyond is negative if a missed value should have taken the place of a greater
// one, positive if of a smaller one, and else 0.
func (s speaker) beyond(r *Refutation) int {
	form := s.key.Answer.Form
	switch pick := s.key.Question.Pick; {
	case len(r.given) != len(form):
		return 0
	case pick == rules.Least, pick == rules.Extremes && r.Value[0] == slices.Min(form):
		return -1
	case pick == rules.Greatest, pick == rules.Extremes:
		return 1
	}
	return 0
}

// outside says why the task does not consider a start.
func (s speaker) outside(r *Refutation) string {
	g, value := s.Game, s.named(r.Value)
	for i, u := range g.Setup.Unknowns {
		if r.Start[i] < u.Lo || r.Start[i] > u.Hi {
			return s.T("%s is out of range: %s.", "%s выходит за границы: %s.", value, s.Setup(rules.Setup{Unknowns: []rules.Unknown{u}}))
		}
	}
	p, err := g.Place(r.Start...)
	if err != nil {
		return s.T("With %s the start cannot be worked out.", "При %s начальную позицию нельзя вычислить.", value)
	}
	for _, given := range g.Setup.Given {
		names := slices.Concat(g.Names[:len(g.Setup.Start)], g.Setup.UnknownNames())
		if holds, _ := given.If.Compile(names)(slices.Concat(g.Values(p), r.Start)); holds == 0 {
			return s.T("%s is ruled out: the task demands that %s.", "%s исключено: по условию %s.", value, s.Formula(given.If))
		}
	}
	for i, v := range g.Setup.Start {
		if !v.Free && p[i] < 0 {
			return s.T("With %s a heap would be negative.", "При %s куча была бы отрицательной.", value)
		}
	}
	return s.T("With %s the game is over before it starts.", "При %s игра окончена, ещё не начавшись.", value)
}

// claim words a claim about the start, or its denial.
func (s speaker) claim(c *rules.Condition, holds bool) string {
	switch {
	case holds:
		return s.Condition(c)
	case c.Kind == rules.Holds:
		return s.T("the condition %s fails", "условие %s не выполнено", s.Formula(c.If))
	case c.Kind == rules.Draw:
		return s.T("one of the players can force a win", "один из игроков может гарантировать выигрыш")
	case c.Blunder:
		return s.T("no first move of %s is bad enough to let %s win%s", "ни один первый ход %s не даёт %s выиграть%s",
			s.Name(c.Side.Other(), locale.Genitive), s.Name(c.Side, locale.Dative), s.inTime(c))
	}
	return s.Condition(rules.Join(rules.Not, c))
}

func (s speaker) inTime(c *rules.Condition) string {
	switch c.By {
	case rules.NoLimit:
		return ""
	case 1:
		return s.T(" with the first move", " первым ходом")
	}
	return s.T(" within %s", " за %s", s.Moves(c.By))
}

func (s speaker) reason(r Reason) string {
	text := s.claim(r.Claim, r.Holds)
	if r.Claim.Kind == rules.Holds && r.Holds {
		text = s.T("the condition %s holds", "условие %s выполнено", text)
	}
	if len(r.Lines) == 0 || len(r.Lines[0].Steps) == 0 {
		return locale.Capital(text) + "."
	}
	if r.Brief {
		text += s.T(". The best try", ". Лучшая попытка")
	}
	return locale.Capital(text) + ":"
}

// line returns "Петя ×2 → 24, Ваня ×2 → 48. Выигрывает Ваня."
func (s speaker) line(origin rules.Position, line Line) string {
	var moves []string
	at := origin
	for ply, step := range line.Steps {
		text := s.Who(mover(ply))
		if m := s.Game.Task.Moves[step.Move]; m.Pass {
			text += s.T(" passes", " пропускает ход")
		} else if m.Change != rules.NoChange {
			text += " " + s.Move(at, step)
		}
		text += " → " + s.Position(step.To)
		if bans := s.repeatBans(step.To); bans != "" && ply < len(line.Steps)-1 {
			text += s.T(" (next, %s)", " (в ответ %s)", bans)
		}
		moves, at = append(moves, text), step.To
	}
	return strings.Join(moves, ", ") + ". " + locale.Capital(s.stop(at, line)) + "."
}

// repeatBans says what may not be played at a position, in a game where that
// changes with every move. A spent move is plain from the line itself.
func (s speaker) repeatBans(p rules.Position) string {
	if len(s.Game.Task.NoRepeat) == 0 {
		return ""
	}
	return s.Memory(p)
}

// stop says how a line ends, at its last position.
func (s speaker) stop(at rules.Position, line Line) string {
	c, next := line.Claim, mover(len(line.Steps))
	switch {
	case line.Stop == OutOfMoves:
		return s.Who(c.Side) + s.T(" has not won", s.Gendered(c.Side, " не выиграл", " не выиграла")) + s.inTime(c)
	case line.Stop == Circled:
		return s.T("the position has come round again, and play can go on like this for ever", "позиция повторилась, и так можно играть без конца")
	case line.Stop == Cut && line.Value.Outcome != solve.Unknown:
		return s.T("from here on, %s", "дальше %s", s.Verdict(line.Value, next))
	case line.Stop == Cut:
		return s.T("and so on", "и так далее")
	case c.Kind == rules.Holds && line.Holds:
		return s.T("here %s", "здесь %s", s.Formula(c.If))
	case c.Kind == rules.Holds:
		return s.claim(c, false)
	}
	ending, _ := s.Game.Ending(at)
	winner := next.Other()
	text := s.T("%s wins", "выигрывает %s", s.Who(winner))
	switch ending {
	case rules.Open:
		return s.T("the game goes on", "игра продолжается")
	case rules.Stuck:
		text = s.T("%s has no move, so %s", "у %s нет хода, поэтому %s", s.Name(next, locale.Genitive), text)
	case rules.Forfeited:
		winner = next
		text = s.T("such an ending loses, so %s wins", "такой последний ход проигрывает, поэтому выигрывает %s", s.Who(winner))
	}
	if c.Kind == rules.Wins && !line.Holds && winner == c.Side {
		text += s.T(", but too late", ", но слишком поздно")
	}
	return text
}
