package rules

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
)

// The limits of a task.
const (
	MaxUnknowns = 2    // that a question leaves open
	MaxBy       = 5000 // in "wins by"
	MaxValues   = 1000 // in "least", "greatest" and "any"
	MaxPicks    = 4    // joined by "then"
	MaxOnce     = 20   // moves with "once"
	MaxMoves    = 100  // lines
)

// Check finds what makes no sense in the task, and records it as a refusal of
// the task or of one question. Spans point into source, which may be nil. Only a
// task that has passed may be played.
func (t *Task) Check(source *fault.Source) {
	if len(t.Refusals) > 0 {
		return
	}
	c := checker{task: t, source: source}
	c.game()
	if c.err != nil {
		t.Refusals = append(t.Refusals, c.err)
		return
	}
	playable := map[string]bool{}
	inPlay := t.namesInPlay()
	for i, q := range t.Questions {
		if q.Refusal != nil {
			continue
		}
		c := checker{task: t, source: source, playable: playable, inPlay: inPlay}
		c.question(&q)
		if c.err != nil {
			t.Questions[i] = Question{Label: q.Label, Span: q.Span, Refusal: c.err}
		}
	}
}

// A checker goes through a task or a question, and keeps the first error that it
// meets. Later checks still run, so they must not rely on earlier ones.
type checker struct {
	task   *Task
	source *fault.Source
	err    *fault.Error

	// playable holds the lists of unknowns with which the moves have passed, so
	// that hundreds of questions do not each go through long rules. It may be nil.
	playable map[string]bool
	inPlay   []string // Task.namesInPlay: the only names that count in those lists
}

func (c *checker) fail(span fault.Span, err *fault.Error) {
	if c.err != nil {
		return
	}
	c.err = err
	if c.source != nil && span != (fault.Span{}) {
		c.err = err.At(c.source.Place(span))
	}
}

// require fails with the given message unless ok.
func (c *checker) require(ok bool, span fault.Span, en, ru string, args ...any) {
	if !ok {
		c.fail(span, fault.New("bad-rules", en, ru, args...))
	}
}

// limit is require for what makes sense but is too much.
func (c *checker) limit(within bool, span fault.Span, en, ru string, args ...any) {
	if !within {
		c.fail(span, fault.Limit("too-long", en, ru, args...))
	}
}

// names checks that expressions use only the known names. The span serves for a
// name that has none of its own.
func (c *checker) names(known []string, span fault.Span, all ...*expr.Expr) {
	for _, e := range all {
		if name := e.FirstUnknown(known); name != nil {
			if name.Span != (fault.Span{}) {
				span = name.Span
			}
			c.fail(span, expr.UnknownName(name.Name, known))
		}
	}
}

// game checks all of a task but its questions.
func (c *checker) game() {
	t := c.task
	c.require(len(t.Start) > 0, fault.Span{}, "The rules have no start, such as “start a = S”.", "В правилах нет начальной позиции, например «start a = S».")
	c.require(len(t.Moves) > 0, fault.Span{}, "The rules have no move, such as “move +1”.", "В правилах нет ни одного хода, например «move +1».")
	c.limit(len(t.Moves) <= MaxMoves, fault.Span{}, "A game may have at most %d lines of moves.", "В игре может быть не больше %d строк с ходами.", MaxMoves)
	c.require(t.Player(First).Name != t.Player(Second).Name, fault.Span{}, "The players have the same name.", "У игроков одинаковые имена.")
	c.declarations(t.Setup)
	for _, v := range t.Start {
		c.require(!slices.Contains(t.UnknownNames(), v.Name), v.Span, "“%s” is both a variable and an unknown.", "«%s» — и переменная, и неизвестное.", v.Name)
	}

	// The moves may use an unknown that only the questions declare. Each question is
	// checked again later, with just its own.
	unknowns := t.UnknownNames()
	for _, q := range t.Questions {
		unknowns = append(unknowns, q.UnknownNames()...)
	}
	slices.Sort(unknowns)
	unknowns = slices.Compact(unknowns)
	c.starts(t.Setup, unknowns)
	c.play(unknowns)
	if len(t.Questions) == 0 {
		c.complete(t.SetupOf(nil), fault.Span{})
	}
	for _, rule := range t.Lose {
		c.require(len(t.End) > 0, rule.Span, "“lose” applies only where “end” holds, and the rules have no “end”.",
			"«lose» действует только там, где выполнено «end», а «end» в правилах нет.")
	}
	if c.err == nil {
		c.sizes()
	}
}

// declarations checks the names and ranges that a setup declares.
func (c *checker) declarations(s Setup) {
	for i, v := range s.Start {
		c.require(slices.Index(s.variableNames(), v.Name) == i, v.Span, "“%s” is given twice.", "«%s» задано дважды.", v.Name)
	}
	for i, u := range s.Unknowns {
		c.require(slices.Index(s.UnknownNames(), u.Name) == i, u.Span, "“%s” is given twice.", "«%s» задано дважды.", u.Name)
		c.require(u.Lo <= u.Hi, u.Span, "The range is empty: %d is above %d.", "Диапазон пуст: %d больше, чем %d.", u.Lo, u.Hi)
		c.require(u.Name != HeapName, u.Span, "“x” is the heap that changes; give the unknown another name.", "«x» — это изменяемая куча; назовите неизвестное иначе.")
	}
}

// starts checks the names in the start and in its "given" conditions.
func (c *checker) starts(s Setup, unknowns []string) {
	for _, v := range s.Start {
		if name := v.Value.FirstUnknown(unknowns); name != nil && !slices.Contains(s.variableNames(), name.Name) {
			c.require(false, v.Span, "The unknown “%s” has no range, such as “%[1]s in 1..69”.%s", "У неизвестного «%s» нет диапазона, например «%[1]s in 1..69».%s",
				name.Name, fault.Suggest(name.Name, unknowns))
		}
		c.names(unknowns, v.Span, v.Value)
	}
	for _, given := range s.Given {
		c.names(slices.Concat(unknowns, s.variableNames()), given.Span, given.If)
	}
}

// play checks the moves and endings.
func (c *checker) play(unknowns []string) {
	t := c.task
	known := slices.Concat(t.variableNames(), unknowns, []string{PlayerName})
	for _, rule := range slices.Concat(t.Keep, t.End, t.Lose) {
		c.names(known, rule.Span, rule.If)
	}
	once := 0
	for _, m := range t.Moves {
		c.move(m, known)
		if m.Once != Always {
			once++
			c.limit(once <= MaxOnce, m.Span, "At most %d moves may have “once”.", "Слово «once» может быть не больше чем у %d ходов.", MaxOnce)
		}
	}
}

// move checks one line of moves. Each part of it may use the names that the parts
// before it bring in: x and other, then the loop's name, then new.
func (c *checker) move(m Move, known []string) {
	if m.Change != NoChange {
		c.changedHeap(m)
		known = slices.Concat(known, []string{HeapName})
		if len(c.task.Heaps()) > 1 {
			known = append(known, OtherName)
		}
	}
	if m.For != nil {
		c.loop(m, known)
	}
	if m.For != nil && !m.IsRange() {
		known = slices.Concat(known, []string{m.For.Name})
	}
	if !m.IsRange() {
		c.names(known, m.Span, m.By)
	}
	if m.Change != NoChange {
		known = slices.Concat(known, []string{NewName})
	}
	c.names(known, m.Span, m.If)
	c.assignments(m, known)
}

// changedHeap checks that it is clear which heap a move changes, and what x means in it.
func (c *checker) changedHeap(m Move) {
	heaps := c.task.Heaps()
	c.require(len(heaps) > 0, m.Span,
		"This move changes a heap, and the game has none. Write an assignment, such as “move x = x + 1”.",
		"Этот ход меняет кучу, а куч в игре нет. Запишите присваивание, например «move x = x + 1».")

	usesX := slices.ContainsFunc(m.expressions(), func(e *expr.Expr) bool { return e.Uses(HeapName) })
	hasVariableX := slices.Contains(c.task.variableNames(), HeapName)
	changesOnlyX := slices.Equal(heaps, []string{HeapName}) || m.On == HeapName
	c.require(!usesX || !hasVariableX || changesOnlyX, m.Span,
		"Here “x” may be the variable or the heap that changes. Give the variable another name.",
		"Здесь «x» — и переменная, и изменяемая куча. Назовите переменную иначе.")

	targets := append(heaps, Larger, Smaller)
	if m.On != "" && !slices.Contains(targets, m.On) {
		c.fail(m.Span, expr.UnknownName(m.On, targets))
	}
}

// loop checks the name and the ends of a move's loop.
func (c *checker) loop(m Move, known []string) {
	c.names(known, m.Span, m.For.From, m.For.To)
	c.require(!slices.Contains(known, m.For.Name), m.Span,
		"The name “%s” is taken.", "Имя «%s» уже занято.", m.For.Name)
	from, fixedFrom := m.For.From.Constant()
	to, fixedTo := m.For.To.Constant()
	if fixedFrom && fixedTo {
		c.require(from <= to, m.Span,
			"The range is empty: %d is above %d.", "Диапазон пуст: %d больше, чем %d.", from, to)
	}
}

// assignments checks that a move sets only variables, and each at most once.
func (c *checker) assignments(m Move, known []string) {
	var taken []string // the variables that the move may have set already
	if m.Change != NoChange {
		taken = c.task.Heaps()
		if slices.Contains(taken, m.On) {
			taken = []string{m.On}
		}
	}
	for _, set := range m.Sets {
		c.require(slices.Contains(c.task.variableNames(), set.Name), m.Span,
			"“%s” is not a variable of “start” or “var”. To change any one heap, write “move to …”.",
			"«%s» — не переменная из «start» или «var». Чтобы изменить любую одну кучу, пишите «move to …».", set.Name)
		c.names(known, m.Span, set.Value)
		c.require(!slices.Contains(taken, set.Name), m.Span,
			"The move may set “%s” twice.", "Ход может задать «%s» дважды.", set.Name)
		taken = append(taken, set.Name)
	}
}

// complete checks that a setup is enough to play from.
func (c *checker) complete(s Setup, span fault.Span) {
	for _, v := range s.Start {
		c.require(v.Value != nil, span, "“%s” has no value at the start.", "У «%s» нет начального значения.", v.Name)
	}
	c.starts(s, s.UnknownNames())
	outOfPlay := func(name string) bool { return !slices.Contains(c.inPlay, name) }
	unknowns := strings.Join(slices.DeleteFunc(s.UnknownNames(), outOfPlay), " ")
	if !c.playable[unknowns] {
		c.play(s.UnknownNames())
	}
	c.requireSize(s.startSize(), maxRuleSize, span)
	open := slices.DeleteFunc(slices.Clone(s.Unknowns), func(u Unknown) bool { return !u.IsOpen() })
	c.limit(len(open) <= MaxUnknowns, span, "At most %d unknowns may be left open.", "Неизвестных может быть не больше %d.", MaxUnknowns)
	c.limit(c.playable[unknowns] || len(c.task.slotNames(s)) <= Slots, span,
		"A position may hold at most %d numbers, counting what it must remember of past moves.",
		"В позиции может быть не больше %d чисел, включая память о прошлых ходах.", Slots-1)
	if c.err == nil && c.playable != nil {
		c.playable[unknowns] = true
	}
}

// question checks a question, with the setup that it gives the game.
func (c *checker) question(q *Question) {
	c.declarations(q.Setup)
	variables := c.task.variableNames()
	for _, v := range q.Start {
		c.names(variables, v.Span, expr.Var(v.Name))
	}
	for _, u := range q.Unknowns {
		c.require(!slices.Contains(variables, u.Name), u.Span, "“%s” is a variable: write “start %[1]s = …”.", "«%s» — переменная: пишите «start %[1]s = …».", u.Name)
	}
	setup := c.task.setupOf(q, c.inPlay)
	c.picks(q)
	if q.AsksWhoWins() {
		c.whoWins(q, setup)
		return
	}
	c.names(slices.Concat(c.task.UnknownNames(), q.UnknownNames()), q.Span, q.Targets...)
	c.complete(setup, q.Span)
	for _, target := range q.Targets {
		c.require(len(target.Names()) > 0, q.Span,
			"The question must ask for an unknown, not for the number %s.",
			"Вопрос должен быть о неизвестном, а не о числе %s.", target)
	}
	for _, reading := range append([]Reading{{Where: q.Where}}, q.Maybe...) {
		c.condition(reading.Where, slices.Concat(variables, setup.UnknownNames()), q.Span, false)
	}
}

// picks checks what a question puts on the exam form.
func (c *checker) picks(q *Question) {
	isPlain := len(q.Then) == 0 && !q.HasTotal()
	for _, choice := range q.Choices() {
		if choice.Pick >= Winner {
			c.require(isPlain, q.Span,
				"“%s” stands alone, with no “then” or “of”.",
				"«%s» стоит отдельно, без «then» и «of».", pickWords[choice.Pick])
			continue
		}
		takesPairs := slices.Contains([]Pick{All, Any, Count}, choice.Pick) && !q.HasTotal()
		isPair := len(q.Targets) == 2
		c.require(len(q.Targets) == 1 || isPair && takesPairs, q.Span,
			"Ask for one value, or with all, any or count for a pair.",
			"Спрашивайте об одной величине, а с all, any или count — об одной или о паре.")
		if choice.Pick.takesNumber() {
			const en, ru = "Ask for 1 to %d values.", "Спрашивать можно от 1 до %d значений."
			c.require(choice.N >= 1, q.Span, en, ru, MaxValues)
			c.limit(choice.N <= MaxValues, q.Span, en, ru, MaxValues)
		}
	}
	c.limit(len(q.Then) < MaxPicks, q.Span,
		"A question may have at most %d picks.", "В вопросе может быть не больше %d частей ответа.", MaxPicks)
	picksValues := q.Pick.takesNumber() || q.Pick == Extremes || q.Pick == All
	c.require(!q.HasTotal() || picksValues, q.Span,
		"After “of” comes a pick of values, such as “least 2”.",
		"После «of» должен стоять выбор значений, например «least 2».")
}

// condition checks a claim. With moved, it stands inside "some move" or "every move".
func (c *checker) condition(where *Condition, known []string, span fault.Span, moved bool) {
	c.names(known, span, where.If)
	c.limit(where.By <= MaxBy, span, "“wins by” goes up to %d; for any number of moves, leave it out.",
		"В «wins by» число не больше %d; если ходов сколько угодно, опустите «by».", MaxBy)
	c.require(!where.Blunder || !moved, span, "“after blunder” is about the first moves, and cannot follow “some move” or “every move”.",
		"«after blunder» говорит о первых ходах и не может стоять внутри «some move» или «every move».")
	for _, part := range where.Parts {
		c.condition(part, known, span, moved || where.Kind == SomeMove || where.Kind == EveryMove)
	}
}
