package rules

import (
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

// conditionKeywords returns the reserved words that begin a claim about play, as
// against plain arithmetic.
func conditionKeywords() []string {
	return []string{"first", "second", "some", "every", "draw", "over"}
}

// question reads what follows "ask".
func (p parser) question(ask expr.Token) Question {
	q := Question{Label: p.label()}
	if p.Peek().Is("todo") {
		p.todo()
	}
	p.picks(&q)
	if !q.AsksWhoWins() {
		p.search(&q)
	} else if p.Accept("from") {
		q.From = p.listedStarts()
	}
	for p.Accept(";") {
		p.questionClause(&q)
	}
	p.ExpectEnd("and", "or", "after", "by", "from")
	q.Span = p.Since(ask)
	if p.Err() != nil {
		return Question{Label: q.Label, Span: q.Span, Refusal: p.Err()}
	}
	return q
}

// search reads what a question looks for, and the condition that it must meet.
func (p parser) search(q *Question) {
	q.Targets = []*expr.Expr{p.Sum()}
	for p.Accept(",") {
		q.Targets = append(q.Targets, p.Sum())
	}
	if p.Accept("descending") {
		q.Descending = true
	} else {
		q.Unordered = p.Accept("unordered")
	}
	p.Expect("where")
	q.Where = p.condition()
}

// questionClause reads what follows a semicolon.
func (p parser) questionClause(q *Question) {
	switch {
	case p.Accept("maybe"):
		q.Maybe = append(q.Maybe, Reading{Where: p.condition()})
	case p.Accept("else"):
		q.Else = []int64{p.constant()}
	case p.setup(&q.Setup):
	case p.Accept("joined"): // after setup, since an unknown may have this name
		q.Joined = true
	default:
		wanted := locale.T("start, given, counting, else, maybe, joined or a range",
			"start, given, counting, else, maybe, joined или диапазон")
		p.Want(wanted, "start", "given", "counting", "else", "maybe", "joined")
	}
}

// label reads the text before a colon, if it has no spaces or is in quotes.
func (p parser) label() string {
	var label strings.Builder
	count := 0
	for token := p.Peek(); !token.Is(":"); count++ {
		label.WriteString(token.Text)
		next := p.After(token)
		spaceFollows := next.Span.Start != token.Span.End && !next.Is(":")
		tooLong := len([]rune(label.String())) > maxNameLength
		if token.Kind == expr.End || tooLong || spaceFollows {
			return ""
		}
		token = next
	}
	for range count + 1 {
		p.Next()
	}
	return fault.Quote(label.String())
}

// pickWords are the words that begin each Pick. "max" follows them, having no
// Pick of its own.
var pickWords = [...]string{
	All: "all", Least: "least", Greatest: "greatest", Extremes: "min", Any: "any",
	Count: "count", Sum: "sum", Product: "product",
	Winner: "winner", Amount: "amount", Length: "length",
	"max",
}

// picks reads all that stands before the targets, such as "sum of least 2" or
// "min then count".
func (p parser) picks(q *Question) {
	q.Pick, q.N, q.Descending = p.pick()
	isTotal := q.Pick == Sum || q.Pick == Product
	if isTotal && p.acceptBeforePick("of") {
		q.Total = q.Pick
		q.Pick, q.N, q.Descending = p.pick()
	}
	for p.acceptBeforePick("then") {
		pick, n, descending := p.pick()
		if descending { // "max and min" is two picks here, since the order is the question's
			q.Then = append(q.Then, Choice{Greatest, 1})
			pick, n = Least, 1
		}
		q.Then = append(q.Then, Choice{pick, n})
	}
}

// acceptBeforePick consumes a word only if a pick follows it. Anywhere else the
// word is an ordinary name.
func (p parser) acceptBeforePick(word string) bool {
	return p.After(p.Peek()).Is(pickWords[:]...) && p.Accept(word)
}

// pick reads one pick. Only "max and min" is descending.
func (p parser) pick() (pick Pick, n int64, descending bool) {
	if p.Accept("max") {
		if !p.Accept("and") {
			return Greatest, 1, false
		}
		p.Expect("min")
		return Extremes, 0, true
	}
	pick = Pick(p.Expect(pickWords[:]...))
	switch {
	case pick == Extremes && p.Accept("and"):
		p.Expect("max")
	case pick == Extremes:
		return Least, 1, false
	case pick.takesNumber():
		n = p.Integer()
	}
	return pick, n, false
}

// condition reads claims joined by "and" and "or", which bind as in Python.
func (p parser) condition() *Condition {
	return p.joined(Or, "or", func() *Condition { return p.joined(And, "and", p.claim) })
}

// joined reads one or more parts with a word between them.
func (p parser) joined(kind Kind, word string, part func() *Condition) *Condition {
	parts := []*Condition{part()}
	for p.Accept(word) {
		parts = append(parts, part())
	}
	return Join(kind, parts...)
}

// claim reads a condition with no "and" or "or" outside brackets.
func (p parser) claim() *Condition {
	switch token := p.Peek(); {
	case p.Accept("not"):
		return Join(Not, p.claim())
	case p.Accept("draw"):
		return &Condition{Kind: Draw}
	case p.Accept("over"):
		return &Condition{Kind: Over}
	case token.Is("first", "second"):
		return p.wins()
	case token.Is("some", "every"):
		kind := SomeMove + Kind(p.Expect("some", "every"))
		p.Expect("move")
		return Join(kind, p.bracketed())
	case token.Is("(") && p.bracketsHoldClaim():
		return p.bracketed()
	case token.Kind == expr.End || token.Kind == expr.Word && p.After(token).Is("wins", "win", "loses", "move"):
		p.Want(locale.T("a condition, such as first wins by 2", "условие, например first wins by 2"), conditionKeywords()...)
	}
	return &Condition{Kind: Holds, If: p.Comparison()}
}

// wins reads "first wins", with "by 2" and "after blunder" if they follow.
func (p parser) wins() *Condition {
	c := WinsBy(Side(p.Expect("first", "second")), NoLimit)
	p.Expect("wins")
	if p.Accept("by") {
		c.By = p.Integer()
	}
	c.Blunder = p.Accept("after")
	if c.Blunder {
		p.Expect("blunder")
	}
	return c
}

func (p parser) bracketed() *Condition {
	p.Expect("(")
	c := p.condition()
	p.Expect(")")
	return c
}

// bracketsHoldClaim tells "(first wins or draw)" from "(a + b) % 2 == 0".
func (p parser) bracketsHoldClaim() bool {
	depth, token := 0, p.Peek()
	for range expr.MaxTokens {
		switch {
		case token.Is(conditionKeywords()...):
			return true
		case token.Is("("):
			depth++
		case token.Is(")"):
			depth--
		}
		if depth == 0 || token.Kind == expr.End {
			break
		}
		token = p.After(token)
	}
	return false
}
