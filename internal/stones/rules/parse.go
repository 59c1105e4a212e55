package rules

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

// Separator is the line between the tasks of a file.
const Separator = "---"

// The limits of a file. Blank lines and comments do not count.
const (
	MaxLines      = 500 // in one task
	MaxFileLines  = 100_000
	MaxFileTokens = 1_000_000
	MaxTasks      = 5000
)

// lineKeywords returns the reserved words that begin a line. Add none: a stored
// file may use any other word as a name.
func lineKeywords() []string {
	return []string{"start", "move", "end", "ask", "lose", "pass", "var", "keep", "never", "given", "counting", "players", "items", "todo"}
}

// lines yields the span of each line of text that is not blank or a comment.
func lines(text string) func(yield func(fault.Span, *expr.Parser) bool) {
	return func(yield func(fault.Span, *expr.Parser) bool) {
		source := fault.NewSource(text)
		for at := 0; at < len(text); {
			line := fault.Span{Start: at, End: len(text)}
			if length := strings.IndexAny(text[at:], "\r\n"); length >= 0 {
				line.End = at + length
			}
			at = line.End + 1
			if line.Start == line.End {
				continue
			}
			if p := expr.NewParser(text, source, line); p.Peek().Kind != expr.End && !yield(line, p) {
				return
			}
		}
	}
}

const linesToLookAt = 30

// Looks reports whether text is meant as rules rather than prose: at least a
// third of its first lines begin as rules do.
func Looks(text string) bool {
	seen, ruled := 0, 0
	for _, p := range lines(text) {
		first := p.Peek()
		second := p.After(first)
		isRange := first.Kind == expr.Word && second.Is("in") && p.After(second).Kind == expr.Integer
		if first.Is(lineKeywords()...) || first.Is("stuck", "allow") || isRange {
			ruled++
		}
		seen++
		if seen == linesToLookAt {
			break
		}
	}
	return ruled > 0 && 3*ruled >= seen
}

// Parse reads the tasks of a rules file. A task with an error has it among its
// Refusals, and a question with an error has it as its Refusal.
func Parse(text string) []*Task {
	var (
		tasks  []*Task
		task   *Task // the one being read; nil after a separator
		count  int   // lines of that task
		total  int   // lines of the file
		tokens int   // of the file
		source = fault.NewSource(text)
	)
	for line, p := range lines(text) {
		if strings.TrimFunc(text[line.Start:line.End], expr.IsBlank) == Separator {
			task = nil
			continue
		}
		total++
		tooManyTasks := task == nil && len(tasks) == MaxTasks
		if total > MaxFileLines || tokens > MaxFileTokens || tooManyTasks {
			refusal := fault.Limit("too-long",
				"A file of rules may have at most %d tasks, %d lines, and %d words, numbers and signs.",
				"В файле с правилами может быть не больше %d задач, %d строк и %d слов, чисел и знаков.",
				MaxTasks, MaxFileLines, MaxFileTokens)
			return []*Task{{Refusals: []*fault.Error{refusal.At(source.Place(line))}}}
		}
		if task == nil {
			task, count = &Task{}, 0
			tasks = append(tasks, task)
		}
		count++
		switch {
		case count <= MaxLines:
			parser{p}.line(task)
			tokens += p.Count()
		case count == MaxLines+1:
			task.Refusals = append(task.Refusals, fault.Limit("too-long", "A task may have at most %d lines.",
				"В задаче может быть не больше %d строк.", MaxLines).At(source.Place(line)))
		}
	}
	for _, task := range tasks {
		task.Check(source)
	}
	return tasks
}

// A parser reads one line of rules.
type parser struct{ *expr.Parser }

// line adds what the line says to the task, or its error to the task's refusals.
func (p parser) line(t *Task) {
	first := p.Peek()
	switch {
	case p.Accept("ask"):
		t.Questions = append(t.Questions, p.question(first))
		return
	case p.Accept("players"):
		t.Players[First] = p.player()
		p.Expect(",")
		t.Players[Second] = p.player()
	case p.Accept("items"):
		names := ItemNames()
		t.Items = Items(names[p.Expect(names...)])
	case first.Is("move", "pass"):
		t.Moves = append(t.Moves, p.move())
	case p.Accept("never"):
		p.Expect("repeat")
		t.NoRepeat = append(t.NoRepeat, NoRepeat{p.Expect("opponent", "own") == 1, p.Since(first)})
	case p.Accept("keep"):
		t.Keep = append(t.Keep, Rule{p.Expr(), p.Since(first)})
	case p.Accept("end"):
		t.End = append(t.End, Rule{p.Expr(), p.Since(first)})
	case p.Accept("lose"):
		// "lose" alone means that every ending loses.
		condition := expr.Num(1)
		if p.Peek().Kind != expr.End {
			condition = p.Expr()
		}
		t.Lose = append(t.Lose, Rule{condition, p.Since(first)})
	case first.Is("todo"):
		p.todo()
	case p.setup(&t.Setup):
	// These words are not reserved, so they come after the unknowns, which may bear them as names.
	case p.Accept("stuck"):
		t.StuckDraws = p.Expect("loses", "draws") == 1
	case p.Accept("allow"):
		p.Expect("negative")
		t.AllowNegative = true
	default:
		p.Want(locale.T("a rule, such as start, move, end or ask, or a range, such as S in 1..69",
			"правило (например, start, move, end или ask) или диапазон (например, S in 1..69)"), lineKeywords()...)
	}
	p.ExpectEnd()
	if p.Err() != nil {
		t.Refusals = append(t.Refusals, p.Err())
	}
}

// todo reads a place that the reader left for a person to fill in.
func (p parser) todo() {
	first := p.Next()
	if p.Peek().Kind == expr.Quoted {
		p.Next()
	}
	p.Fail(p.Since(first), fault.New("todo", "Write these words as rules in place of “todo”, or delete the line if they change nothing.",
		"Запишите эти слова правилами вместо «todo» или удалите строку, если они ничего не меняют."))
}

// setup reads a rule that a question may override, if one comes next.
func (p parser) setup(s *Setup) bool {
	first := p.Peek()
	switch {
	case first.Is("start", "var"):
		p.Next()
		for more := true; more; more = p.Accept(",") {
			name := p.name()
			v := Variable{Name: name.Text, Free: first.Is("var")}
			if p.Accept("=") {
				v.Value = p.Expr()
			}
			v.Span = p.Since(name)
			s.Start = append(s.Start, v)
		}
	case p.Accept("given"):
		s.Given = append(s.Given, Rule{p.Expr(), p.Since(first)})
	case p.Accept("counting"):
		s.Counting = Deemed + Counting(p.Expect("deemed", "own"))
	case first.Kind == expr.Word && p.After(first).Is("in", "="):
		s.Unknowns = append(s.Unknowns, p.unknown())
	default:
		return false
	}
	return true
}

// unknown reads "S in 1..69", "S in 20.." or "K = 6".
func (p parser) unknown() Unknown {
	name := p.name()
	fixed := p.Expect("in", "=") == 1
	u := Unknown{Name: name.Text, Lo: p.constant(), Hi: expr.Infinity}
	if fixed {
		u.Hi = u.Lo
	} else {
		p.Expect("..")
		if p.Peek().Kind != expr.End && !p.Peek().Is(";") {
			u.Hi = p.constant()
		}
	}
	u.Span = p.Since(name)
	return u
}

// constant reads arithmetic with no names, and returns its value.
func (p parser) constant() int64 {
	first := p.Peek()
	e := p.Sum()
	if name := e.FirstUnknown(nil); name != nil {
		p.Fail(name.Span, expr.UnknownName(name.Name, nil))
		return 0
	}
	value, err := e.Compile(nil)(nil)
	if err == nil && expr.Point(value).Endless() {
		err = expr.ErrOverflow
	}
	if err != nil {
		p.Fail(p.Since(first), expr.Explain(err))
	}
	return value
}

// reserved returns the words that cannot name a variable or an unknown.
func reserved() []string {
	return slices.Concat(expr.Keywords(), lineKeywords(), conditionKeywords(),
		[]string{NewName, OtherName, PlayerName, Larger, Smaller, "to", "on", "up", "once", "where", "descending", "unordered", "maybe"})
}

// name reads the name of a variable or an unknown, which must not be reserved.
func (p parser) name() expr.Token {
	switch token := p.Peek(); {
	case token.Kind != expr.Word:
		p.Want(locale.T("a name", "имя"))
	case token.Is(reserved()...):
		p.Fail(token.Span, fault.New("syntax", "“%s” is a word of the language; choose another name.",
			"«%s» — служебное слово; выберите другое имя.", token.Text))
	}
	return p.Next()
}

// maxNameLength is the most letters in a player's name or a question's label.
const maxNameLength = 40

// player reads a name, bare or in quotes, and "he" or "she" if that follows.
func (p parser) player() Player {
	name := p.Peek()
	isText := name.Kind == expr.Word || name.Kind == expr.Quoted
	if !isText || fault.Quote(name.Text) == "" || len([]rune(name.Text)) > maxNameLength {
		p.Want(locale.T("a player's name of up to %d letters", "имя игрока не длиннее %d букв", maxNameLength))
	}
	player := Player{Name: fault.Quote(p.Next().Text)}
	if p.Peek().Kind == expr.Word && p.Expect("he", "she") == 1 {
		player.Gender = locale.Feminine
	}
	return player
}
