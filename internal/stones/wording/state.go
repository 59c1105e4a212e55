package wording

import (
	"math"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
)

// A mood is how a condition on a position is said.
type mood int

const (
	is      mood = iota // «чётно»
	becomes             // «становится чётным»
	mustBe              // «должно быть чётным»
)

// A subject is a quantity that a condition speaks of.
type subject struct {
	name   string
	gender locale.Gender
}

// guard words a move's guard.
func (w *writer) guard(m rules.Move) string {
	text := w.state(m.If, is)
	if text == "" {
		return w.refuse(m.String())
	}
	return text
}

// rule words the condition of a line of the rules.
func (w *writer) rule(keyword string, e *expr.Expr, how mood) string {
	aboutMovedHeap := e.Uses(rules.HeapName) && w.board != plane
	if w.board != unworded && !aboutMovedHeap {
		if text := w.state(e, how); text != "" {
			return text
		}
	}
	if !w.lenient {
		return w.refuse(keyword + " " + e.String())
	}
	w.usedFormula = true
	if how == mustBe {
		return w.T("this must hold: %s", "должно выполняться: %s", w.Formula(e))
	}
	return w.Formula(e)
}

// state words a condition on a position, or returns nothing.
func (w *writer) state(e *expr.Expr, how mood) string {
	joint, link := expr.And, w.T(" and ", " и ")
	if e.Op == expr.Or {
		joint, link = expr.Or, w.T(" or ", " или ")
	}
	parts := operands(e, joint)
	if joint == expr.Or && w.sameOfEachHeap(parts) {
		parts = []*expr.Expr{parts[0].Substitute(map[string]*expr.Expr{w.heaps[0]: expr.Var(anyHeap)})}
	}
	var (
		texts []string
		last  subject
	)
	for _, part := range parts {
		about, predicate := w.comparison(part, how)
		switch {
		case predicate == "":
			return ""
		case about != last:
			predicate = about.name + " " + predicate
		}
		texts, last = append(texts, predicate), about
	}
	return strings.Join(texts, link)
}

// anyHeap stands in a condition for "at least one of the heaps".
const anyHeap = "any heap"

// sameOfEachHeap reports whether the parts say one thing of each heap in turn.
func (w *writer) sameOfEachHeap(parts []*expr.Expr) bool {
	if len(w.heaps) < 2 || len(parts[0].Names()) != 1 {
		return false
	}
	return slices.EqualFunc(parts, w.heaps, func(part *expr.Expr, heap string) bool {
		same := parts[0].Substitute(map[string]*expr.Expr{w.heaps[0]: expr.Var(heap)})
		return part.Uses(heap) && part.String() == same.String()
	})
}

// comparison words one comparison. Its predicate is empty if it has no words.
func (w *writer) comparison(e *expr.Expr, how mood) (about subject, predicate string) {
	if e.Op == expr.Prime {
		about = w.measure(e.Args[0])
		prime := w.verb(about, how) + w.T("a prime", choose(how == is, "— простое число", "простым числом"))
		return about, choose(about.name == "", "", prime)
	}
	if !e.Op.IsComparison() {
		return subject{}, ""
	}
	op, left, right := e.Op, e.Args[0], e.Args[1]
	if left.Op == expr.Number {
		op, left, right = Mirrored(op), right, left
	}
	n, constant := right.Constant()
	switch {
	case left.Op == expr.Mod:
		return w.remainder(left, op, right, how)
	case op == expr.Equal && w.isOfAllHeaps(expr.Apply(expr.Equal, left, right), expr.Equal):
		return w.level(how)
	case len(w.heaps) == 2 && left.String() == rules.HeapName && right.String() == rules.OtherName:
		return w.againstOther(op, how)
	case constant && w.isSquaredDistance(left):
		root := int64(math.Round(math.Sqrt(float64(max(n, 0)))))
		if root*root != n {
			return subject{}, ""
		}
		about.name = w.T("the distance from the token to the origin", "расстояние от фишки до начала координат")
		about.gender = locale.Neuter
		right = expr.Num(root)
	case right.FirstUnknown(w.Game.Setup.UnknownNames()) != nil:
		return subject{}, ""
	case w.isOfSomeHeap(left, op, right):
		about = w.measure(expr.Var(anyHeap))
	default:
		about = w.measure(left)
	}
	if about.name == "" {
		return subject{}, ""
	}
	return about, w.relation(about, op, w.Formula(right), how)
}

// isOfSomeHeap reports whether a comparison of the largest or the smallest heap says
// the same as that comparison of at least one heap.
func (w *writer) isOfSomeHeap(left *expr.Expr, op expr.Op, right *expr.Expr) bool {
	if len(w.heaps) < 2 {
		return false
	}
	switch op {
	case expr.Greater, expr.GreaterEq:
		return w.isOfAllHeaps(left, expr.Max)
	case expr.Less, expr.LessEq:
		return w.isOfAllHeaps(left, expr.Min)
	}
	return op == expr.Equal && right.String() == "0" && w.isOfAllHeaps(left, expr.Min)
}

// level words that the two heaps are equal.
func (w *writer) level(how mood) (about subject, predicate string) {
	about = subject{w.T("the number of %s in the heaps", "количество %s в кучах", w.items()), locale.Neuter}
	if w.board == blackboard {
		about.name = w.T("the first number", "первое число")
		return about, w.adjective(about, how, "equal to the second", "равн") + w.T("", " второму")
	}
	return about, w.verb(about, how) + w.T("the same", choose(how == is, "одинаково", "одинаковым"))
}

// againstOther words a comparison of the heap that moves with the other one.
func (w *writer) againstOther(op expr.Op, how mood) (about subject, predicate string) {
	if op == expr.Equal || op == expr.NotEqual {
		about.name = choose(w.board == blackboard, w.T("the numbers", "числа"), w.T("the heaps", "кучи"))
		return about, choose(op == expr.Equal, w.T("are equal", "равны"), w.T("are not equal", "не равны"))
	}
	about = w.measure(expr.Var(rules.HeapName))
	relation := [...]locale.Text{
		expr.Less:      {En: "less than", Ru: "меньше"},
		expr.LessEq:    {En: "no greater than", Ru: "не больше"},
		expr.Greater:   {En: "greater than", Ru: "больше"},
		expr.GreaterEq: {En: "no less than", Ru: "не меньше"},
	}[op]
	other := choose(w.board == blackboard, w.T(" the other", " другого"), w.T(" in the other", ", чем в другой"))
	return about, w.verb(about, how) + relation.In(w.Lang) + other
}

// Mirrored returns the comparison that says the same with its sides swapped.
func Mirrored(op expr.Op) expr.Op {
	switch op {
	case expr.Less:
		return expr.Greater
	case expr.LessEq:
		return expr.GreaterEq
	case expr.Greater:
		return expr.Less
	case expr.GreaterEq:
		return expr.LessEq
	}
	return op
}

// relation words a comparison with a value as the predicate of a subject.
func (w *writer) relation(about subject, op expr.Op, value string, how mood) string {
	switch op {
	case expr.Equal:
		return w.adjective(about, how, "equal to", "равн") + " " + value
	case expr.NotEqual:
		return w.adjective(about, how, "other than", "не равн") + " " + value
	}
	return w.verb(about, how) + [...]locale.Text{
		expr.Less: {En: "less than ", Ru: "меньше "}, expr.LessEq: {En: "at most ", Ru: "не более "},
		expr.Greater: {En: "greater than ", Ru: "больше "}, expr.GreaterEq: {En: "at least ", Ru: "не менее "},
	}[op].In(w.Lang) + value
}

// remainder words a comparison of a remainder with a number.
func (w *writer) remainder(left *expr.Expr, op expr.Op, right *expr.Expr, how mood) (about subject, predicate string) {
	about = w.measure(left.Args[0])
	modulus, fixed := left.Args[1].Constant()
	rest, constant := right.Constant()
	isRemainder := constant && 0 <= rest && rest < modulus
	isEquation := op == expr.Equal || op == expr.NotEqual
	switch equal := op == expr.Equal; {
	case about.name == "" || !fixed:
	case !isRemainder || !isEquation:
	case modulus == 2 && equal == (rest == 0):
		predicate = w.adjective(about, how, "even", "чётн")
	case modulus == 2:
		predicate = w.adjective(about, how, "odd", "нечётн")
	case modulus == 10 && how != mustBe && w.board != plane:
		predicate = w.T(choose(equal, "ends in %d", "does not end in %d"), choose(equal, "", "не ")+"оканчивается на %d", rest)
	case rest == 0:
		predicate = w.adjective(about, how, choose(equal, "divisible by", "not divisible by"), choose(equal, "кратн", "не кратн")) + " " + w.Formula(left.Args[1])
	case how != mustBe && equal:
		predicate = w.T("leaves the remainder %[1]d on division by %[2]d", "даёт остаток %[1]d при делении на %[2]d", rest, modulus)
	}
	return about, predicate
}

// verb returns the link between a subject and its predicate, with a space if any.
func (w *writer) verb(about subject, how mood) string {
	switch how {
	case becomes:
		return w.T("becomes ", "становится ")
	case mustBe:
		return w.T("must be ", about.gender.Pick("должно быть ", "должна быть "))
	}
	return w.T("is ", "")
}

// adjective returns a predicate, given the stem of its Russian adjective.
func (w *writer) adjective(about subject, how mood, english, stem string) string {
	ending := choose(how == is, about.gender.Pick("о", "а"), about.gender.Pick("ым", "ой"))
	text := w.verb(about, how) + w.T(english, stem+ending)
	return strings.Replace(text, "must be not", "must not be", 1)
}

// measure names a quantity of the position. Its name is empty if it has no words.
func (w *writer) measure(e *expr.Expr) subject {
	neuter := func(en, ru string, args ...any) subject { return subject{w.T(en, ru, args...), locale.Neuter} }
	feminine := func(en, ru string, args ...any) subject { return subject{w.T(en, ru, args...), locale.Feminine} }
	if w.board == plane {
		x, y := w.task.Start[0].Name, w.task.Start[1].Name
		switch e.String() {
		case x:
			return feminine("the token's x coordinate", "абсцисса фишки")
		case y:
			return feminine("the token's y coordinate", "ордината фишки")
		case x + " + " + y:
			return feminine("the sum of the token's coordinates", "сумма координат фишки")
		}
		return subject{}
	}
	numbers := w.board == blackboard
	switch text := e.String(); {
	case slices.Contains(w.heaps, text) || text == rules.HeapName && len(w.heaps) == 1:
		return subject{w.place(text).size, locale.Neuter}
	case text == rules.HeapName:
		return choose(numbers, neuter("that number", "это число"), neuter("the number of %s in it", "количество %s в ней", w.items()))
	case text == rules.NewName:
		return choose(numbers, neuter("the resulting number", "получившееся число"), neuter("the resulting number of %s", "получившееся количество %s", w.items()))
	case text == anyHeap:
		return choose(numbers, neuter("at least one of the numbers", "хотя бы одно из чисел"),
			neuter("the number of %s in at least one of the heaps", "количество %s хотя бы в одной из куч", w.items()))
	case len(w.heaps) == 1:
	case w.isOfAllHeaps(e, expr.Add):
		return choose(numbers, feminine("the sum of the numbers", "сумма чисел"), neuter("the total number of %s in the heaps", "общее количество %s в кучах", w.items()))
	case w.isOfAllHeaps(e, expr.Mul):
		return choose(numbers, neuter("the product of the numbers", "произведение чисел"),
			neuter("the product of the numbers of %s in the heaps", "произведение количеств %s в кучах", w.items()))
	case w.isOfAllHeaps(e, expr.Max):
		return subject{w.place(rules.Larger).size, locale.Neuter}
	case w.isOfAllHeaps(e, expr.Min):
		return subject{w.place(rules.Smaller).size, locale.Neuter}
	case e.Op == expr.Abs && len(w.heaps) == 2 && w.isOfAllHeaps(e.Args[0], expr.Sub):
		return choose(numbers, feminine("the difference between the numbers", "разница между числами"),
			feminine("the difference between the numbers of %s in the heaps", "разница между количествами %s в кучах", w.items()))
	}
	return subject{}
}

// isOfAllHeaps reports whether e joins all the heaps, each once, by one operation.
func (w *writer) isOfAllHeaps(e *expr.Expr, op expr.Op) bool {
	parts := operands(e, op)
	notHeap := func(part *expr.Expr) bool { return part.Op != expr.Name || !slices.Contains(w.heaps, part.Name) }
	return len(parts) == len(w.heaps) && len(e.Names()) == len(parts) && !slices.ContainsFunc(parts, notHeap)
}

// isSquaredDistance reports whether e is x² + y² for the token's coordinates.
func (w *writer) isSquaredDistance(e *expr.Expr) bool {
	if w.board != plane {
		return false
	}
	x, y := w.task.Start[0].Name, w.task.Start[1].Name
	return slices.Contains([]string{x + " * " + x + " + " + y + " * " + y, x + " ** 2 + " + y + " ** 2"}, e.String())
}
