package check

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A Passage is a few sentences, and the lines of play that they introduce.
type Passage struct {
	Text  string
	Lines []string
	Steps bool // the lines are steps to take in order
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
func (r *Refutation) Explain(lang locale.Lang) []Passage {
	s := r.key.speaker(lang)
	opening := s.flaw(r)
	if r.Reasons == nil {
		return []Passage{{Text: opening}}
	}
	origin := r.origin
	if r.Flaw != WrongVerdict && !slices.Equal(s.Game.Values(origin), r.Value) {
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
		passages = append(passages, passage)
		opening = ""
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
	case WrongVerdict:
		return s.T("Take the start %s.", "Разберём позицию %s.", s.Position(r.origin))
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
	case len(k.targets) == 2 && len(r.given)%2 != 0:
		return s.T("The question asks for pairs, and one number has no partner.", "В ответе нужны пары, а одно число осталось без пары.")
	case k.Question.AsksWhoWins(), k.Answer.Count > 0 && k.Question.Pick != rules.All:
		return s.T("The answer must have %s, and yours has %d.", "В ответе должно быть %s, а у вас %d.", numbers(wanted), len(r.given))
	case len(k.Question.Then) > 0:
		return s.T("The question asks for several things, and the answer lacks some.", "В вопросе спрашивается несколько величин, а в ответе есть не все.")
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
	for i := range g.Setup.Start {
		if p[i] < g.Domain(i).Lo {
			return s.T("With %s a heap would be negative.", "При %s куча была бы отрицательной.", value)
		}
	}
	return s.T("With %s the game is over before it starts.", "При %s игра окончена, ещё не начавшись.", value)
}
