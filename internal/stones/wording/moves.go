package wording

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
)

// moves words all the moves but a pass: two plain ones in a sentence, else as a list.
func (w *writer) moves() string {
	var texts []string
	plain := true
	for _, m := range w.task.Moves {
		if m.Pass {
			continue
		}
		text := w.move(m)
		if slices.Contains(texts, text) { // words cannot tell the two apart
			w.refuse(m.String())
		}
		texts = append(texts, text)
		plain = plain && !strings.ContainsAny(text, ",(")
	}
	switch {
	case len(texts) == 0:
		return w.refuse("pass")
	case w.board == plane:
		return w.T("In one move a player takes the token from the point (x, y) to %s.", "За один ход игрок перемещает фишку из точки (x, y) в точку %s.",
			w.Either(texts))
	case len(texts) == 1 || len(texts) == 2 && plain:
		return w.T("In one move a player may %s.", "За один ход можно %s.", w.Either(texts))
	}
	return w.T("In one move a player may do one of the following:\n– %s.", "За один ход можно выполнить одно из следующих действий:\n– %s.", strings.Join(texts, ";\n– "))
}

// move words a move in the exam's words, or refuses it.
func (w *writer) move(m rules.Move) string {
	if w.board == plane {
		return w.shift(m)
	}
	var text string
	switch {
	case m.Change == rules.NoChange && w.isSwap(m):
		text = w.T("swap the heaps", "поменять кучи местами")
		if w.board == blackboard {
			text = w.T("swap the numbers", "поменять числа местами")
		}
	case len(m.Sets) > 0 || m.Change == rules.NoChange:
	case m.For != nil && !m.IsRange():
		text, m.If = w.loop(m), nil
	default:
		text = w.change(m)
	}
	if text == "" {
		return w.refuse(m.String())
	}
	if (m.Change == rules.Divide || m.Change == rules.DivideUp) && !isExact(m) {
		way := choose(m.Change == rules.Divide, locale.T("down", "вниз"), locale.T("up", "вверх"))
		if m.If == nil {
			text += w.T(" (the result is rounded %s)", " (результат округляется %s)", way)
		} else {
			text += w.T(", rounding %s", " с округлением %s", way)
		}
	}
	if m.If != nil {
		text += w.T(" (only if %s)", " (только если %s)", w.guard(m))
	}
	return text + w.once(m)
}

// once words how often a move may be made, if that is limited.
func (w *writer) once(m rules.Move) string {
	switch m.Once {
	case rules.OnceInGame:
		return w.T(", but only once in the game for the two players together", ", но только один раз за всю игру на двоих")
	case rules.OnceEach:
		return w.T(" (each player may do so only once in the game)", " (каждый игрок может сделать это только один раз за игру)")
	}
	return ""
}

// choose returns a if first holds, and else b.
func choose[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// A place is the heap that a move changes, in the forms that verbs need.
type place struct {
	to, from, in string // «в кучу», «из кучи», «в куче»
	size         string // «количество камней в куче», or «число»
}

// place returns the forms for the heap that Move.On names.
func (w *writer) place(on string) place {
	var heap, number string // in English
	var russian place
	switch {
	case len(w.heaps) == 1:
		heap, number = "the heap", "the number"
		russian = place{to: "в кучу", from: "из кучи", in: "в куче", size: "число"}
	case on == "":
		heap, number = "one of the heaps", "one of the numbers"
		russian = place{to: "в одну из куч", from: "из одной из куч", in: "в одной из куч", size: "одно из чисел"}
	default:
		which := w.whichHeap(on)
		heap = "the " + which.english + " heap"
		number = "the " + which.english + " number"
		into := choose(which.english == "second", "во ", "в ")
		russian = place{
			to:   into + which.accusative + " кучу",
			from: "из " + which.genitive + " кучи",
			in:   into + which.genitive + " куче",
			size: which.neuter + " число",
		}
	}
	p := place{to: w.T("to "+heap, russian.to), from: w.T("from "+heap, russian.from), in: w.T("in "+heap, russian.in)}
	p.size = w.T("the number of %s %s", "количество %s %s", w.items(), p.in)
	if w.board == blackboard {
		p.size = w.T(number, russian.size)
	}
	return p
}

// An adjective has the Russian forms that go with «кучу», «кучи» and «число».
type adjective struct{ english, accusative, genitive, neuter string }

// whichHeap returns the adjective for a heap that is named, or chosen by its size.
func (w *writer) whichHeap(on string) adjective {
	switch nth := slices.Index(w.heaps, on); {
	case nth == 0:
		return adjective{"first", "первую", "первой", "первое"}
	case nth == 1:
		return adjective{"second", "вторую", "второй", "второе"}
	case nth == 2:
		return adjective{"third", "третью", "третьей", "третье"}
	case on == rules.Larger && len(w.heaps) > 2:
		return adjective{"largest", "наибольшую", "наибольшей", "наибольшее"}
	case on == rules.Larger:
		return adjective{"larger", "большую", "большей", "большее"}
	case len(w.heaps) > 2:
		return adjective{"smallest", "наименьшую", "наименьшей", "наименьшее"}
	}
	return adjective{"smaller", "меньшую", "меньшей", "меньшее"}
}

// change words what a move does to its heap, or returns nothing.
func (w *writer) change(m rules.Move) string {
	at := w.place(m.On)
	n, constant := m.By.Constant()
	if constant && n < 1 {
		return ""
	}
	switch {
	case m.Change == rules.Add || m.Change == rules.Subtract:
		return w.step(m, at)
	case m.Change == rules.Multiply && m.By.String() == rules.HeapName:
		return w.T("square %s", "возвести %s в квадрат", at.size)
	case m.Change == rules.Become:
		return w.becomes(m, at)
	case !constant || n < 2:
		return ""
	case m.Change == rules.Multiply && n <= 3:
		return w.T(choose(n == 2, "double %[1]s", "triple %[1]s"), "увеличить %[1]s в %[2]s раза", at.size, numeral(n, locale.Masculine))
	}
	times := w.T("by %[1]d", "в %[2]s %[3]s", n, numeral(n, locale.Masculine), locale.Plural(n, "раз", "раза", "раз"))
	if m.Change == rules.Multiply {
		return w.T("multiply %s %s", "увеличить %s %s", at.size, times)
	}
	return w.T("divide %s %s", "уменьшить %s %s", at.size, times)
}

// step words a move that adds or takes away.
func (w *writer) step(m rules.Move, at place) string {
	amount := w.amount(m)
	switch adds := m.Change == rules.Add; {
	case w.board == blackboard && adds && m.By.String() == rules.OtherName:
		return w.T("replace %s with the sum of both", "заменить %s суммой обоих чисел", at.size)
	case amount == "":
		return ""
	case w.board == blackboard && adds:
		return w.T("increase %s by %s", "увеличить %s на %s", at.size, amount)
	case w.board == blackboard:
		return w.T("decrease %s by %s", "уменьшить %s на %s", at.size, amount)
	case adds:
		return w.T("add %[2]s %[1]s", "добавить %[1]s %[2]s", at.to, amount)
	}
	return w.T("take %[2]s %[1]s", "убрать %[1]s %[2]s", at.from, amount)
}

// amount words how much a move adds or takes away, or returns nothing.
func (w *writer) amount(m rules.Move) string {
	if m.IsRange() {
		return w.span(m.For)
	}
	n, constant := m.By.Constant()
	switch form, numbers := shape(m.By); {
	case constant && w.board == blackboard:
		return w.T("%d", "%d", n)
	case constant:
		return w.T("%s %s", "%s %s", numeral(n, w.item.Gender), w.item.After(n, locale.Accusative))
	case form == rules.OtherName && w.board == blackboard:
		return w.T("the other number", "другое число")
	case form == rules.OtherName && len(w.heaps) == 2:
		return w.T("as many %s as the other heap has", "столько %s, сколько их в другой куче", w.items())
	case w.board == blackboard:
	case form == "x // #" && slices.Contains([]int64{2, 3, 4}, numbers[0]) && divides(m.If, numbers[0]):
		share := [...]locale.Text{{En: "half", Ru: "половину"}, {En: "a third", Ru: "треть"}, {En: "a quarter", Ru: "четверть"}}[numbers[0]-2]
		return w.T("%s of the %s", "%s %s", share, w.items())
	case isFraction(m.By, 2, 3) && divides(m.If, 3):
		return w.T("two thirds of the %s", "две трети %s", w.items())
	}
	return ""
}

// span words a range of amounts, or returns nothing.
func (w *writer) span(loop *rules.Loop) string {
	from, constant := loop.From.Constant()
	switch form, numbers := shape(loop.To); {
	case !constant || from < 1:
	case form == "#" && w.board == blackboard:
		return w.T("any whole number from %d to %d", "любое целое число от %d до %d", from, numbers[0])
	case form == "#":
		return w.T("from %d to %s", "от %d до %s", from, w.item.Count(numbers[0], locale.Genitive))
	case w.board == blackboard:
	case form == rules.HeapName:
		return w.T("any number of %s from %d up to the size of that heap", "любое количество %s от %d до количества %[1]s в этой куче", w.items(), from)
	case form == "x // #" && numbers[0] == 2:
		return w.T("any number of %s from %d up to half of that heap", "любое количество %s от %d до половины этой кучи", w.items(), from)
	}
	return ""
}

// becomes words a move that gives a heap a new size, or returns nothing.
func (w *writer) becomes(m rules.Move, at place) string {
	simple := true
	m.By.Walk(func(e *expr.Expr) {
		isHeap := e.Op == expr.Name && e.Name == rules.HeapName
		isArithmetic := slices.Contains([]expr.Op{expr.Number, expr.Add, expr.Sub, expr.Mul}, e.Op)
		simple = simple && (isHeap || isArithmetic)
	})
	switch form, numbers := shape(m.By); {
	case form == "x * x" || form == "x ** #" && numbers[0] == 2:
		return w.T("square %s", "возвести %s в квадрат", at.size)
	case isFraction(m.By, 3, 2):
		return w.T("multiply %s by one and a half", "увеличить %s в полтора раза", at.size) +
			choose(divides(m.If, 2), "", w.T(" (the result is rounded down)", " (результат округляется вниз)"))
	case simple:
		return w.T("change %s from x to %s", "изменить %s с x на %s", at.size, w.Formula(m.By))
	}
	return ""
}

// loop words a move that has a loop and a guard of its own, or returns nothing.
func (w *writer) loop(m rules.Move) string {
	if m.If == nil || m.By.String() != m.For.Name {
		return ""
	}
	at := w.place(m.On)
	named := map[string]*expr.Expr{m.For.Name: expr.Var("k")}
	guard := m.If.Substitute(named).String()
	loop := m.For.From.String() + ".." + m.For.To.String()
	form, numbers := shape(m.If.Substitute(named))
	switch {
	case guard == "x % k == 0" && loop == "1..x - 1" && m.Change == rules.Add:
		return w.T("increase %s by any of its divisors but itself", "увеличить %s на любой его делитель, кроме него самого", at.size)
	case guard == "x % k == 0" && loop == "1..x - 1" && m.Change == rules.Subtract:
		return w.T("decrease %s by any of its divisors but itself", "уменьшить %s на любой его делитель, кроме него самого", at.size)
	case form == "new - x <= #" && m.Change == rules.Multiply && loop == "2.."+expr.Num(numbers[0]+1).String():
		most := numbers[0]
		counted := choose(w.board == blackboard, expr.Num(most).String(), w.item.Count(most, locale.Accusative).Ru)
		return w.T("multiply %s by any whole number, provided that it grows by at most %[2]d",
			"увеличить %s в целое число раз, но не более чем на %[3]s", at.size, most, counted)
	}
	return ""
}

// shift words the point to which a move takes the token.
func (w *writer) shift(m rules.Move) string {
	limited := m.If != nil || m.Once != rules.Always
	if m.Change != rules.NoChange || m.For != nil || limited {
		return w.refuse(m.String())
	}
	axes := map[string]*expr.Expr{w.task.Start[0].Name: expr.Var("x"), w.task.Start[1].Name: expr.Var("y")}
	point := []string{"x", "y"}
	for _, set := range m.Sets {
		if set.Value.FirstUnknown([]string{w.task.Start[0].Name, w.task.Start[1].Name}) != nil {
			return w.refuse(m.String())
		}
		point[choose(set.Name == w.task.Start[0].Name, 0, 1)] = w.Formula(set.Value.Substitute(axes))
	}
	return "(" + strings.Join(point, ", ") + ")"
}

// isSwap reports whether a move just exchanges the two heaps.
func (w *writer) isSwap(m rules.Move) bool {
	if len(w.heaps) != 2 || len(m.Sets) != 2 || m.For != nil {
		return false
	}
	return m.Sets[0].Value.String() == m.Sets[1].Name && m.Sets[1].Value.String() == m.Sets[0].Name
}

// isFraction reports whether e is the heap times one number, divided by another.
func isFraction(e *expr.Expr, times, over int64) bool {
	form, numbers := shape(e)
	return (form == "# * x // #" || form == "x * # // #") && slices.Equal(numbers, []int64{times, over})
}

// isExact reports whether a division is allowed only where it leaves no remainder.
func isExact(m rules.Move) bool {
	n, _ := m.By.Constant()
	return divides(m.If, n)
}

// divides reports whether a guard, which may be nil, demands that n divides the heap.
func divides(guard *expr.Expr, n int64) bool {
	return guard != nil && slices.ContainsFunc(operands(guard, expr.And), func(part *expr.Expr) bool {
		form, numbers := shape(part)
		return form == "x % # == #" && numbers[0] == n && numbers[1] == 0
	})
}
