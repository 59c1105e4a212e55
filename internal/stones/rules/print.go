package rules

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

// A Line is a printed rule and the span of the text that it came from.
type Line struct {
	Text string
	Span fault.Span
}

// String returns the task in the rules language. What was refused stands as
// "todo", so that an unfinished task cannot be solved by mistake.
func (t *Task) String() string {
	var out strings.Builder
	for _, line := range t.Lines() {
		out.WriteString(line.Text + "\n")
	}
	return out.String()
}

// Lines returns the lines of String; one is empty, before the questions.
func (t *Task) Lines() []Line {
	var lines []Line
	add := func(span fault.Span, text string) { lines = append(lines, Line{text, span}) }
	var usual Task
	first, second := t.Player(First), t.Player(Second)
	if first != usual.Player(First) || second != usual.Player(Second) {
		add(fault.Span{}, "players "+first.String()+", "+second.String())
	}
	if cmp.Or(t.Items, Stones) != Stones {
		add(fault.Span{}, "items "+t.Items.Noun().Many)
	}
	lines = append(lines, t.Setup.lines()...)
	for _, m := range t.Moves {
		add(m.Span, m.String())
	}
	for _, rule := range t.NoRepeat {
		if rule.Own {
			add(rule.Span, "never repeat own")
		} else {
			add(rule.Span, "never repeat opponent")
		}
	}
	for _, rule := range t.Keep {
		add(rule.Span, "keep "+rule.If.String())
	}
	for _, rule := range t.End {
		add(rule.Span, "end "+rule.If.String())
	}
	for _, rule := range t.Lose {
		if rule.If.Same(expr.Num(1)) {
			add(rule.Span, "lose")
		} else {
			add(rule.Span, "lose "+rule.If.String())
		}
	}
	if t.AllowNegative {
		add(fault.Span{}, "allow negative")
	}
	if t.StuckDraws {
		add(fault.Span{}, "stuck draws")
	}
	for _, refusal := range t.Refusals {
		add(refusal.Place.Span, todo(refusal))
	}
	if len(t.Questions) > 0 {
		add(fault.Span{}, "")
	}
	for _, q := range t.Questions {
		add(q.Span, q.String())
	}
	return lines
}

// todo prints words that were not understood, as a line for a person to rewrite.
func todo(refusal *fault.Error) string {
	return "todo " + quoted(cmp.Or(refusal.Place.Quote, refusal.Text.En))
}

// quoted puts text in quotes. The language has no escapes, so inner quotes become apostrophes.
func quoted(text string) string {
	return `"` + strings.NewReplacer(`"`, "'", "«", "'", "»", "'", "“", "'", "”", "'").Replace(fault.Quote(text)) + `"`
}

// bare returns text as it stands if it has only letters, digits and the allowed
// signs, and else in quotes.
func bare(text, allowed string) string {
	const letters = "abcdefghijklmnopqrstuvwxyzабвгдеёжзийклмнопрстуфхцчшщъыьэюя"
	if strings.Trim(strings.ToLower(text), letters+allowed) != "" {
		return quoted(text)
	}
	return text
}

// String returns the player as the line "players" gives one.
func (p Player) String() string {
	if p.Gender == locale.Feminine {
		return bare(p.Name, "") + " she"
	}
	return bare(p.Name, "")
}

// lines prints a setup. Neighbouring variables of one kind share a line.
func (s Setup) lines() []Line {
	var lines []Line
	for i, v := range s.Start {
		text := v.Name
		if v.Value != nil {
			text += " = " + v.Value.String()
		}
		if i > 0 && s.Start[i-1].Free == v.Free {
			last := &lines[len(lines)-1]
			last.Text += ", " + text
			last.Span = last.Span.Join(v.Span)
		} else if v.Free {
			lines = append(lines, Line{"var " + text, v.Span})
		} else {
			lines = append(lines, Line{"start " + text, v.Span})
		}
	}
	for _, u := range s.Unknowns {
		lines = append(lines, Line{u.String(), u.Span})
	}
	for _, given := range s.Given {
		lines = append(lines, Line{"given " + given.If.String(), given.Span})
	}
	if s.Counting != Unsaid {
		lines = append(lines, Line{Text: "counting " + [...]string{Deemed: "deemed", Own: "own"}[s.Counting]})
	}
	return lines
}

// String returns the line that declares the unknown.
func (u Unknown) String() string {
	switch u.Hi {
	case u.Lo:
		return fmt.Sprintf("%s = %d", u.Name, u.Lo)
	case expr.Infinity:
		return fmt.Sprintf("%s in %d..", u.Name, u.Lo)
	}
	return fmt.Sprintf("%s in %d..%d", u.Name, u.Lo, u.Hi)
}

// IsRange reports whether the move is written as a range, such as +1..3.
func (m Move) IsRange() bool { return m.For != nil && m.For.Name == StepName }

// String returns the move as a line of the rules.
func (m Move) String() string {
	var effects []string
	if m.Change != NoChange {
		effects = append(effects, m.changeText())
	}
	for _, set := range m.Sets {
		effects = append(effects, set.Name+" = "+set.Value.At(expr.Disjunction))
	}
	text := "move"
	if m.Pass {
		text = "pass"
	}
	if len(effects) > 0 {
		text += " " + strings.Join(effects, ", ")
	}
	if m.On != "" {
		text += " on " + m.On
	}
	if m.For != nil && !m.IsRange() {
		text += fmt.Sprintf(" for %s in %s..%s", m.For.Name, m.For.From.At(expr.Sum), m.For.To.At(expr.Sum))
	}
	if m.If != nil {
		text += " if " + m.If.At(expr.Disjunction)
	}
	return text + [...]string{OnceInGame: " once", OnceEach: " once each"}[m.Once]
}

// changeText prints the change to the heap. Its operand gets brackets wherever the
// parser would otherwise stop reading it early.
func (m Move) changeText() string {
	level := expr.Factor
	switch m.Change {
	case Become:
		level = expr.Sum
	case Add, Subtract:
		level = expr.Product
	}
	text := [...]string{Add: "+", Subtract: "-", Multiply: "*", Divide: "//", DivideUp: "//", Become: "to "}[m.Change]
	if m.IsRange() {
		text += m.For.From.At(level) + ".." + m.For.To.At(expr.Sum)
	} else {
		text += m.By.At(level)
	}
	if m.Change == DivideUp {
		text += " up"
	}
	return text
}

// String returns the question as a line of the rules.
func (q Question) String() string {
	text := "ask "
	if q.Label != "" {
		text += bare(q.Label, "0123456789.") + ": "
	}
	if q.Refusal != nil {
		return text + todo(q.Refusal)
	}
	if q.AsksWhoWins() {
		text += pickWords[q.Pick] + q.fromText()
	} else {
		text += q.searchText()
	}
	for _, line := range q.Setup.lines() {
		text += "; " + line.Text
	}
	for _, answer := range q.Else {
		text += fmt.Sprint("; else ", answer)
	}
	for _, reading := range q.Maybe {
		text += "; maybe " + reading.Where.String()
	}
	if q.Joined {
		text += "; joined"
	}
	return text
}

// searchText prints the picks, the targets and the condition.
func (q Question) searchText() string {
	var picks []string
	for _, choice := range q.Choices() {
		picks = append(picks, choice.String())
	}
	if q.Pick == Extremes && q.Descending {
		picks[0] = "max and min"
	}
	if q.HasTotal() {
		picks[0] = pickWords[q.Total] + " of " + picks[0]
	}
	var targets []string
	for _, target := range q.Targets {
		targets = append(targets, target.At(expr.Sum))
	}
	text := strings.Join(picks, " then ") + " " + strings.Join(targets, ", ")
	if q.Descending && q.Pick != Extremes {
		text += " descending"
	} else if q.Unordered {
		text += " unordered"
	}
	return text + " where " + q.Where.String()
}

// String returns the pick in its shortest spelling: "min" for "least 1".
func (c Choice) String() string {
	switch {
	case c == Choice{Least, 1}:
		return "min"
	case c == Choice{Greatest, 1}:
		return "max"
	case c.Pick == Extremes:
		return "min and max"
	case c.Pick.takesNumber():
		return fmt.Sprintf("%s %d", pickWords[c.Pick], c.N)
	}
	return pickWords[c.Pick]
}

func (s Side) String() string { return [...]string{"first", "second"}[s] }

// String returns the condition as it stands after "where", with no needless brackets.
func (c *Condition) String() string {
	switch c.Kind {
	case Wins:
		text := c.Side.String() + " wins"
		if c.By != NoLimit {
			text += fmt.Sprint(" by ", c.By)
		}
		if c.Blunder {
			text += " after blunder"
		}
		return text
	case Draw:
		return "draw"
	case Over:
		return "over"
	case Holds:
		return c.If.At(expr.Comparison)
	case SomeMove:
		return "some move (" + c.Parts[0].String() + ")"
	case EveryMove:
		return "every move (" + c.Parts[0].String() + ")"
	}
	parts := make([]string, len(c.Parts))
	for i, part := range c.Parts {
		parts[i] = part.String()
		isLooseOr := part.Kind == Or && c.Kind != Or
		isLooseAnd := part.Kind == And && c.Kind == Not
		if isLooseOr || isLooseAnd {
			parts[i] = "(" + parts[i] + ")"
		}
	}
	if c.Kind == Not {
		return "not " + parts[0]
	}
	return strings.Join(parts, [...]string{And: " and ", Or: " or "}[c.Kind])
}
