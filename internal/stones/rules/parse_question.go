package rules

import (
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

func conditionKeywords() []string {
	return []string{"first", "second", "some", "every", "draw", "over"}
}

// question reads what follows "ask".
func (p parser) question(ask expr.Token) Question {
	q := Question{Label: p.label()}
	if p.Peek().Is("todo") {
		p.todo()
	}
	p.pick(&q)
	for more := true; more; more = p.Accept(",") {
		q.Targets = append(q.Targets, p.Sum())
	}
	if p.Accept("descending") {
		q.Descending = true
	} else {
		q.Unordered = p.Accept("unordered")
	}
	p.Expect("where")
	q.Where = p.condition()
	for p.Accept(";") {
		if p.Accept("maybe") {
			q.Maybe = append(q.Maybe, Reading{Where: p.condition()})
		} else if p.Accept("else") {
			q.Else = []int64{p.constant()}
		} else if !p.setup(&q.Setup) {
			p.Want(locale.T("start, given, counting, else, maybe or a range", "start, given, counting, else, maybe или диапазон"),
				"start", "given", "counting", "else", "maybe")
		}
	}
	p.ExpectEnd("and", "or", "after", "by")
	if q.Span = p.Since(ask); p.Err() != nil {
		return Question{Label: q.Label, Span: q.Span, Refusal: p.Err()}
	}
	return q
}

// label reads the text before a colon, if it has no spaces or is in quotes.
func (p parser) label() string {
	var label strings.Builder
	count, token := 0, p.Peek()
	for ; !token.Is(":"); count++ {
		label.WriteString(token.Text)
		next := p.After(token)
		if token.Kind == expr.End || len([]rune(label.String())) > longestName || next.Span.Start != token.Span.End && !next.Is(":") {
			return ""
		}
		token = next
	}
	for range count + 1 {
		p.Next()
	}
	return fault.Quote(label.String())
}

func (p parser) pick(q *Question) {
	words := []string{All: "all", Least: "least", Greatest: "greatest", Extremes: "min", Any: "any", Count: "count", Sum: "sum", Product: "product", "max"}
	isMax := p.Peek().Is("max")
	switch q.Pick = Pick(p.Expect(words...)); {
	case isMax && p.Accept("and"):
		p.Expect("min")
		q.Pick, q.Descending = Extremes, true
	case isMax:
		q.Pick, q.N = Greatest, 1
	case q.Pick == Extremes && p.Accept("and"):
		p.Expect("max")
	case q.Pick == Extremes:
		q.Pick, q.N = Least, 1
	case q.Pick == Least || q.Pick == Greatest || q.Pick == Any:
		q.N = p.Integer()
	}
}

func (p parser) condition() *Condition {
	return p.joined(Or, "or", func() *Condition { return p.joined(And, "and", p.claim) })
}

func (p parser) joined(kind Kind, word string, part func() *Condition) *Condition {
	parts := []*Condition{part()}
	for p.Accept(word) {
		parts = append(parts, part())
	}
	return Join(kind, parts...)
}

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

func (p parser) wins() *Condition {
	c := WinsBy(Side(p.Expect("first", "second")), NoLimit)
	p.Expect("wins")
	if p.Accept("by") {
		c.By = p.Integer()
	}
	if c.Blunder = p.Accept("after"); c.Blunder {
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
