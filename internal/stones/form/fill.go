package form

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
)

// Of returns the form of a task, which may be a draft. What the draft lacks is as in Blank.
// It reports false if the game is not one of heaps, which no part of the form can say.
func Of(task *rules.Task) (Form, bool) {
	f := Blank()
	for i, v := range task.Start {
		if v.Free || v.Name != heapName(i) || i >= MaxHeaps {
			return f, false
		}
	}
	f.Players = [2]string{task.Player(rules.First).Name, task.Player(rules.Second).Name}
	f.Items = string(task.Items)
	filler := filler{Form: &f, task: task, names: namesOf(task)}
	if !filler.fillStart() {
		return Blank(), false
	}
	filler.fillMoves()
	filler.fillEnd()
	if len(task.Questions) > 0 {
		f.Questions = nil
	}
	for i := range task.Questions[:min(len(task.Questions), MaxQuestions)] {
		filler.fillQuestion(&task.Questions[i])
	}
	return f, true
}

// A filler fills a form from a task.
type filler struct {
	*Form
	task  *rules.Task
	names *strings.Replacer // from the task's unknowns to the form's
}

// namesOf calls a task's lone unknown S, whatever its name.
func namesOf(task *rules.Task) *strings.Replacer {
	if len(task.Unknowns) == 1 && len(task.Unknowns[0].Name) == 1 && task.Unknowns[0].Name < "a" {
		return strings.NewReplacer(task.Unknowns[0].Name, "S")
	}
	return strings.NewReplacer()
}

// keep keeps a rule that has no field.
func (f filler) keep(line string) { f.Kept = append(f.Kept, f.names.Replace(line)) }

// sizesOf returns the sizes of the heaps as they are typed, and whether they all can be.
func (f filler) sizesOf(setup rules.Setup, names *strings.Replacer) ([]string, bool) {
	var sizes []string
	for _, v := range setup.Start {
		size := "S"
		if v.Value != nil {
			size = strings.ReplaceAll(names.Replace(v.Value.String()), " * ", "")
		}
		_, err := sizeOf(size)
		if err != nil {
			return nil, false
		}
		sizes = append(sizes, size)
	}
	return sizes, true
}

func rangeOf(u rules.Unknown) Range {
	r := Range{From: strconv.FormatInt(u.Lo, 10)}
	if u.Hi != expr.Infinity {
		r.To = strconv.FormatInt(u.Hi, 10)
	}
	return r
}

func (f filler) fillStart() bool {
	if len(f.task.Start) == 0 {
		return true
	}
	setup := f.task.Setup
	if setup.Start[0].Value == nil && f.task.Game(nil) != nil {
		setup = f.task.Game(nil).Setup // the first question's
	}
	sizes, ok := f.sizesOf(setup, f.names)
	f.Heaps = sizes
	for _, u := range setup.Unknowns {
		at := slices.Index(unknowns[:], f.names.Replace(u.Name))
		if at < 0 || u.Lo < 0 {
			return false
		}
		f.Ranges[at] = rangeOf(u)
	}
	for _, given := range f.task.Given {
		if !f.isOnlyUnfinished(given.If) {
			f.keep("given " + given.If.String())
		}
	}
	return ok
}

// isOnlyUnfinished reports whether a condition on the start only says that the game is
// not over yet, which needs no saying.
func (f filler) isOnlyUnfinished(given *expr.Expr) bool {
	if len(f.task.End) != 1 {
		return false
	}
	var limit, goal int64
	text := strings.Replace(given.String(), "S + K", "K + S", 1)
	for _, signs := range [][2]string{{"<=", ">="}, {">=", "<="}} {
		_, givenErr := fmt.Sscanf(text, "K + S "+signs[0]+" %d", &limit)
		_, endErr := fmt.Sscanf(f.task.End[0].If.String(), "a + b "+signs[1]+" %d", &goal)
		step := map[string]int64{"<=": -1, ">=": 1}[signs[0]]
		if givenErr == nil && endErr == nil && limit == goal+step {
			return slices.Equal(f.Heaps, []string{"K", "S"})
		}
	}
	return false
}

// find returns the option of a menu that a piece of rules is, with its number.
func (m Menu) find(text string) (Condition, bool) {
	if m.Has(text) {
		return Condition{Kind: text}, true
	}
	for _, option := range slices.Backward(m) { // the narrower options come later
		pattern := "^" + strings.ReplaceAll(regexp.QuoteMeta(option.Value), "#", `(\d+|\d+\.\.\d+|S)`) + "$"
		found := regexp.MustCompile(pattern).FindStringSubmatch(text)
		if len(found) == 2 {
			return Condition{option.Value, strings.Replace(found[1], "..", "-", 1)}, true
		}
	}
	return Condition{}, false
}

func (f filler) fillMoves() {
	if len(f.task.Moves) > 0 {
		f.Moves = nil
	}
	for _, m := range f.task.Moves {
		row, ok := moveRow(m)
		passes := strings.TrimPrefix(m.String(), "pass ")
		switch {
		case m.Pass && Passes().Has(passes) && f.Pass == "":
			f.Pass = passes
		case ok && len(f.Moves) < MaxMoves:
			f.Moves = append(f.Moves, row)
		default:
			f.keep(m.String())
		}
	}
	for _, ban := range f.task.NoRepeat {
		whose := map[bool]string{false: "opponent", true: "own"}[ban.Own]
		if f.Repeat == "" {
			f.Repeat = whose
		} else {
			f.keep("never repeat " + whose)
		}
	}
	for _, rule := range f.task.Keep {
		measure, c, ok := f.measured(rule.If, Keeps())
		isPlain := ok && measure == sumMeasure
		if isPlain && f.Keep.Kind == "" && wholeNumber.MatchString("0"+c.Number) {
			f.Keep = c
		} else {
			f.keep("keep " + rule.If.String())
		}
	}
}

// moveRow returns a move as a row of the form, if it can be one.
func moveRow(m rules.Move) (Move, bool) {
	bare := rules.Move{Change: m.Change, By: m.By, For: m.For, Sets: m.Sets}
	change, ok := MoveKinds().find(strings.TrimPrefix(bare.String(), "move "))
	hasTwoLimits := m.Once != rules.Always && m.If != nil
	isPlain := !m.Pass && change.Number != "S" && m.Once != rules.OnceEach
	if !ok || !isPlain || hasTwoLimits {
		return Move{}, false
	}
	row := Move{Kind: change.Kind, Amount: change.Number, Heap: m.On}
	switch {
	case m.Once == rules.OnceInGame:
		row.Guard.Kind = onceGuard
	case m.If == nil:
	case m.Change == rules.Divide && m.If.String() == "x % "+change.Number+" == 0":
		row.Kind = exactDivision
	default:
		row.Guard, ok = Guards().find(strings.Replace(m.If.String(), "x % 2 == 1", "x % 2 != 0", 1))
	}
	return row, ok
}

// measured finds a condition on some measure of the heaps in a menu.
func (f filler) measured(condition *expr.Expr, menu Menu) (measure string, c Condition, ok bool) {
	text := strings.Replace(f.names.Replace(condition.String()), "% 2 != 0", "% 2 == 1", 1)
	w := writer{Form: *f.Form}
	for _, option := range Measures() {
		for _, opening := range []string{"", "%"} {
			rest, found := strings.CutPrefix(text, w.about(option.Value, opening))
			c, ok = menu.find(opening + rest)
			if found && ok {
				return option.Value, c, true
			}
		}
	}
	return "", Condition{}, false
}

func (f filler) fillEnd() {
	if len(f.task.End) == 0 && len(f.task.Refusals) == 0 {
		f.End.Kind = noMoveEnd
	}
	for i, rule := range f.task.End {
		measure, c, ok := f.measured(rule.If, Ends())
		switch {
		case ok && i == 0:
			f.End = End{measure, c}
		case i == 0:
			f.End.Kind = noMoveEnd
			fallthrough
		default:
			f.keep("end " + rule.If.String())
		}
	}
	for i, rule := range f.task.Lose {
		measure, c, ok := f.measured(rule.If, Winners())
		canSay := i == 0 && f.End.Kind != noMoveEnd
		switch {
		case canSay && rule.If.String() == "1":
			f.Winner.Kind = alwaysLoses
		case canSay && ok && measure == f.End.Measure:
			f.Winner = c
		default:
			f.keep("lose " + rule.If.String())
		}
	}
	if f.task.Counting == rules.Own {
		f.keep("counting own")
	}
	if f.task.AllowNegative {
		f.keep("allow negative")
	}
}

// fillQuestion adds a question as a row, or keeps it whole if a row cannot say all of it.
// A question that was not understood gets a row for the user to choose in.
func (f filler) fillQuestion(q *rules.Question) {
	row := Question{Label: q.Label}
	ok := true
	switch {
	case q.Refusal != nil:
		row.Pick, row.Claim = "min", Unchosen
	case q.AsksWhoWins():
		row.Pick, ok = whoWins, q.Pick == rules.Winner && len(q.Start) == 0 && len(q.Unknowns) == 0
		var starts []string
		for _, start := range q.From {
			starts = append(starts, strings.Trim(strings.ReplaceAll(fmt.Sprint(start), " ", ", "), "[]"))
		}
		row.Start = strings.Join(starts, "; ")
	default:
		ok = f.fillValueQuestion(&row, q)
	}
	if ok {
		f.Questions = append(f.Questions, row)
		return
	}
	whole := *q
	whole.Maybe = nil
	f.keep(whole.String())
}

func (f filler) fillValueQuestion(row *Question, q *rules.Question) bool {
	setup := f.task.SetupOf(q)
	var open, renamed []string
	for _, u := range setup.Unknowns {
		if u.IsOpen() {
			open = append(open, u.Name)
		} else {
			renamed = append(renamed, u.Name, strconv.FormatInt(u.Lo, 10))
		}
	}
	if len(open) == 1 {
		renamed = append(renamed, open[0], "S")
	}
	sizes, ok := f.sizesOf(setup, strings.NewReplacer(renamed...))
	if !slices.Equal(sizes, f.Heaps) {
		row.Start = strings.Join(sizes, ", ")
	}
	for _, u := range setup.Unknowns {
		isLone := len(open) == 1 && u.IsOpen()
		at := slices.Index(unknowns[:], u.Name)
		switch {
		case isLone && (row.Start != "" || rangeOf(u) != f.Ranges[0]):
			row.Range = rangeOf(u)
		case !isLone && u.IsOpen():
			ok = ok && at >= 0 && rangeOf(u) == f.Ranges[at]
		}
	}

	bare := rules.Question{Pick: q.Pick, N: q.N, Total: q.Total, Then: q.Then, Descending: q.Descending, Where: q.Where}
	row.Pick, _, _ = strings.Cut(strings.TrimPrefix(bare.String(), "ask "), "  where ")
	row.Claim = claimOf(q.Where)
	wantsPairs := len(open) == 2 && (row.Pick == "count" || row.Pick == "all")
	isLone := len(open) == 1 && q.Targets[0].String() == open[0]
	isPlainTarget := wantsPairs && len(q.Targets) == 2 || isLone
	hasExtras := len(q.Given) > 0 || q.Else != nil || q.Counting != rules.Unsaid
	if q.Joined {
		row.Joined = "1"
	}
	isPlain := isPlainTarget && !hasExtras
	return ok && isPlain && Picks().Has(row.Pick) && row.Claim != ""
}

// claimOf returns the option of the menu that means a condition, or "".
func claimOf(where *rules.Condition) string {
	parts := strings.Split(where.String(), " and ")
	if slices.Contains(parts, secondOnFirstMove) {
		// If the second player is sure to win, the first cannot.
		parts = slices.DeleteFunc(parts, func(part string) bool { return part == "not first wins by 1" })
	}
	slices.Sort(parts)
	for _, option := range Claims(locale.Text{}, locale.Text{}) {
		if slices.Equal(parts, slices.Sorted(strings.SplitSeq(option.Value, " and "))) {
			return option.Value
		}
	}
	return ""
}
