package form

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement/propose"
)

// A Problem is what is wrong with one field.
type Problem struct {
	Field string // its name in a query
	*fault.Error
}

// A writer writes a form as rules, and notes which field each line came from.
type writer struct {
	Form
	lines    []string
	fields   []string
	problems []Problem
}

// Rules returns the task that the form says, or what is wrong with the form.
func (f Form) Rules() (*rules.Task, []Problem) {
	w := writer{Form: f}
	w.writeGame()
	w.writeEnd()
	for i, q := range f.Questions {
		w.writeQuestion(fmt.Sprint("ask", i+1), q)
	}
	for _, line := range f.Kept {
		w.add("kept", "%s", line)
	}
	task := w.parse()
	if task != nil && f.End.Kind != noMoveEnd && f.End.Kind != "== #" {
		task.StuckDraws = task.CanGetStuck() // the form names only another way to win
	}
	return task, w.problems
}

// Sketch returns the game as far as it has been filled in, for an example of a move. It
// returns nil if no move is complete yet.
func (f Form) Sketch() *rules.Game {
	f.Heaps = slices.Repeat([]string{"1"}, len(f.Heaps))
	f.Moves = slices.DeleteFunc(slices.Clone(f.Moves), func(m Move) bool {
		alone := writer{Form: f}
		alone.writeMove("", m)
		return len(alone.problems) > 0
	})
	w := writer{Form: f}
	w.writeGame()
	if wholeNumber.MatchString(f.End.Number) {
		w.writeEnd()
	}
	task := w.parse()
	if task == nil {
		return nil
	}
	return task.Game(nil)
}

func (w *writer) add(field, format string, args ...any) {
	w.lines = append(w.lines, fmt.Sprintf(format, args...))
	w.fields = append(w.fields, field)
}

func (w *writer) refuse(field string, err *fault.Error) {
	w.problems = append(w.problems, Problem{field, err})
}

func badField(en, ru string, args ...any) *fault.Error {
	return fault.New("bad-field", en, ru, args...)
}

// parse reads the lines, and lays each error at the door of its field.
func (w *writer) parse() *rules.Task {
	if len(w.problems) > 0 {
		return nil
	}
	task := rules.Parse(strings.Join(w.lines, "\n"))[0]
	refusals := slices.Clone(task.Refusals)
	for _, q := range task.Questions {
		if q.Refusal != nil {
			refusals = append(refusals, q.Refusal)
		}
	}
	for _, refusal := range refusals {
		field := ""
		if line := refusal.Place.Line; line >= 1 && line <= len(w.fields) {
			field = w.fields[line-1]
		}
		w.refuse(field, refusal.At(fault.Place{}))
	}
	if len(refusals) > 0 {
		return nil
	}
	return task
}

var (
	wholeNumber = regexp.MustCompile(`^\d{1,15}$`)
	amountRange = regexp.MustCompile(`^(\d{1,15}) ?(?:-|–|—|\.\.\.?|…) ?(\d{1,15})$`)
	sizePattern = regexp.MustCompile(`^(\d{0,15})[ *·×]*([SK]?)$`)
)

// number returns the number of a field.
func (w *writer) number(field, text string) string {
	switch {
	case text == "":
		w.refuse(field, badField("Enter a number.", "Впишите число."))
	case !wholeNumber.MatchString(text):
		w.refuse(field, badField("“%s” is not a whole number.", "«%s» — не целое число.", fault.Quote(text)))
	}
	return plain(text)
}

// plain drops the zeros that a number begins with.
func plain(digits string) string { return cmp.Or(strings.TrimLeft(digits, "0"), "0") }

// fill puts the number of a condition into its option.
func (w *writer) fill(field string, c Condition) string {
	if !TakesNumber(c.Kind) {
		return c.Kind
	}
	return strings.ReplaceAll(c.Kind, "#", w.number(field+"-n", c.Number))
}

// sizeOf reads a heap's size: a number, an unknown, or a multiple of one. The unknown may
// be typed in either case, and on a Russian keyboard.
func sizeOf(text string) (string, *fault.Error) {
	latin := strings.NewReplacer("С", "S", "Ы", "S", "C", "S", "К", "K").Replace(strings.ToUpper(strings.TrimSpace(text)))
	parts := sizePattern.FindStringSubmatch(latin)
	switch {
	case parts == nil || parts[1]+parts[2] == "":
		return "", badField("Enter a number, or S for the one that is sought.", "Впишите число или букву S, если его нужно найти.")
	case parts[1] == "":
		return parts[2], nil
	case parts[2] == "":
		return plain(parts[1]), nil
	}
	return plain(parts[1]) + " * " + parts[2], nil
}

func heapName(i int) string { return string(rune('a' + i)) }

// startOf writes the sizes of the heaps.
func (w *writer) startOf(field func(heap int) string, sizes []string) string {
	var heaps []string
	for i, size := range sizes {
		value, err := sizeOf(size)
		if err != nil {
			w.refuse(field(i), err)
		}
		heaps = append(heaps, heapName(i)+" = "+value)
	}
	return "start " + strings.Join(heaps, ", ")
}

func (w *writer) rangeOf(field, name string, r Range) string {
	text := name + " in " + w.number(field+"-from", cmp.Or(r.From, "1")) + ".."
	if r.To != "" {
		text += w.number(field+"-to", r.To)
	}
	return text
}

// writeGame writes all but the end, the winner and the questions.
func (w *writer) writeGame() {
	usual := Blank().Players
	first := propose.PlayerNamed(cmp.Or(w.Players[0], usual[0]))
	second := propose.PlayerNamed(cmp.Or(w.Players[1], usual[1]))
	w.add("first", "players %s, %s", first, second)
	if slices.Contains(rules.ItemNames(), w.Items) {
		w.add("", "items %s", w.Items)
	}
	start := w.startOf(func(i int) string { return fmt.Sprint("heap", i+1) }, w.Heaps)
	w.add("heap1", "%s", start)
	goal, _ := sizeOf(w.End.Number)
	for i, name := range unknowns {
		if strings.Contains(start+goal, name) {
			w.add(name+"-from", "%s", w.rangeOf(name, name, w.Ranges[i]))
		}
	}
	written := len(w.lines)
	for i, m := range w.Moves {
		w.writeMove(fmt.Sprint("move", i+1), m)
	}
	hasKeptMove := slices.ContainsFunc(w.Kept, func(line string) bool { return strings.HasPrefix(line, "move ") })
	if len(w.lines) == written && !hasKeptMove {
		w.refuse("move1", badField("The game needs at least one move.", "Нужен хотя бы один ход."))
	}
	if w.Pass != "" {
		w.add("pass", "pass %s", w.Pass)
	}
	if w.Repeat != "" {
		w.add("repeat", "never repeat %s", w.Repeat)
	}
	if w.Keep.Kind != "" {
		w.add("keep", "keep %s", w.about(sumMeasure, w.fill("keep", w.Keep)))
	}
}

func (w *writer) writeMove(field string, m Move) {
	if m.Kind == "" {
		return
	}
	var text string
	ends := amountRange.FindStringSubmatch(m.Amount)
	if ends != nil && (m.Kind == addMove || m.Kind == takeMove) {
		text = strings.Replace(m.Kind, "#", plain(ends[1])+".."+plain(ends[2]), 1)
	} else {
		text = w.fill(field, Condition{m.Kind, m.Amount})
	}
	least := "1"
	if strings.HasPrefix(m.Kind, "*") || strings.HasPrefix(m.Kind, "//") {
		least = "2"
	}
	isDigit := wholeNumber.MatchString(m.Amount) && len(plain(m.Amount)) == 1
	if TakesNumber(m.Kind) && isDigit && plain(m.Amount) < least {
		w.refuse(field+"-n", badField("Such a move changes nothing. Enter %s or more.", "Такой ход ничего не меняет. Впишите %s или больше.", least))
	}

	var guards []string
	text, isExact := strings.CutSuffix(text, " exactly")
	if isExact {
		guards = append(guards, "x % "+plain(m.Amount)+" == 0")
	}
	if m.Guard.Kind != "" && m.Guard.Kind != onceGuard {
		guards = append(guards, w.fill(field+"-if", m.Guard))
	}
	if m.Heap != "" && len(w.Heaps) > 1 && HeapChoices(len(w.Heaps)).Has(m.Heap) {
		text += " on " + m.Heap
	}
	if len(guards) > 0 {
		text += " if " + strings.Join(guards, " and ")
	}
	if m.Guard.Kind == onceGuard {
		text += " once"
	}
	w.add(field, "move %s", text)
}

// about returns a condition on a measure of the heaps, given all of it but that measure.
func (w *writer) about(measure, condition string) string {
	var names []string
	for i := range w.Heaps {
		names = append(names, heapName(i))
	}
	text := strings.Join(names, " + ")
	switch {
	case len(names) == 1:
	case measure == "product":
		text = strings.Join(names, " * ")
	case measure == "max" || measure == "min":
		text = measure + "(" + strings.Join(names, ", ") + ")"
	case strings.HasPrefix(condition, "%"):
		text = "(" + text + ")"
	}
	return text + " " + condition
}

func (w *writer) writeEnd() {
	goal, err := sizeOf(w.End.Number)
	switch {
	case w.End.Kind == noMoveEnd:
	case err != nil:
		w.number("end-n", w.End.Number)
	default:
		w.add("end", "end %s", w.about(w.End.Measure, strings.ReplaceAll(w.End.Kind, "#", goal)))
	}
	switch {
	case w.Winner.Kind == "":
	case w.End.Kind == noMoveEnd:
		w.refuse("winner", badField("For this winner, say at which number the game ends.",
			"Для такого победителя укажите, при каком числе игра кончается."))
	case w.Winner.Kind == alwaysLoses:
		w.add("winner", "lose")
	default:
		w.add("winner", "lose %s", w.about(w.End.Measure, w.fill("winner", w.Winner)))
	}
}

var sizeInList = regexp.MustCompile(`[^\s,;()]+`)

func (w *writer) writeQuestion(field string, q Question) {
	if q.Pick == "" {
		return
	}
	head := strings.TrimSuffix(rules.Question{Label: q.Label, Refusal: &fault.Error{}}.String(), `todo ""`)
	sizes := sizeInList.FindAllString(q.Start, -1)
	if q.AsksWho() {
		w.add(field, "%s%s", head, w.whoWins(field+"-start", sizes))
		return
	}
	if q.Claim == Unchosen {
		w.refuse(field+"-claim", badField("Choose who wins and when, or remove the question.",
			"Выберите, кто и когда выигрывает, или уберите вопрос."))
	}
	start, extras := w.Heaps, ""
	if len(sizes) > 0 && len(sizes) != len(w.Heaps) {
		w.refuse(field+"-start", wrongCount(len(w.Heaps)))
	} else if len(sizes) > 0 {
		start = sizes
		extras = "; " + w.startOf(func(int) string { return field + "-start" }, sizes)
	}
	sought := unknownsOf(append([]string{w.End.Number}, start...))
	for _, name := range sought {
		isNew := !slices.Contains(unknownsOf(append([]string{w.End.Number}, w.Heaps...)), name)
		if isNew || name == "S" && q.Range != (Range{}) {
			extras += "; " + w.rangeOf(field, name, q.Range)
		}
	}
	if len(sought) == 0 {
		w.refuse(field, badField("There is no S to look for. Put S in a heap, or ask who wins.",
			"Искать нечего: нигде нет S. Впишите S в одну из куч или спросите, кто выиграет."))
		return
	}
	if q.Joined != "" {
		extras += "; joined"
	}
	target := sought[0]
	if len(sought) == 2 && (q.Pick == "count" || q.Pick == "all") {
		target = "K, S"
	}
	w.add(field, "%s%s %s where %s%s", head, q.Pick, target, cmp.Or(q.Claim, secondOnFirstMove), extras)
}

// unknownsOf returns the unknowns that stand in some sizes, S first.
func unknownsOf(sizes []string) []string {
	var names []string
	for _, name := range unknowns {
		stands := slices.ContainsFunc(sizes, func(size string) bool {
			value, _ := sizeOf(size)
			return strings.HasSuffix(value, name)
		})
		if stands {
			names = append(names, name)
		}
	}
	return names
}

// whoWins writes the question about some starts, given as their numbers in a row.
func (w *writer) whoWins(field string, sizes []string) string {
	heaps := len(w.Heaps)
	if len(sizes) == 0 && len(unknownsOf(w.Heaps)) == 0 {
		return whoWins
	}
	if len(sizes) == 0 || len(sizes)%heaps != 0 {
		w.refuse(field, wrongCount(heaps))
		return whoWins
	}
	var starts []string
	for position := range slices.Chunk(sizes, heaps) {
		for i, size := range position {
			position[i] = w.number(field, size)
		}
		starts = append(starts, "("+strings.Join(position, ", ")+")")
	}
	return whoWins + " from " + strings.Join(starts, ", ")
}

func wrongCount(heaps int) *fault.Error {
	return badField("Enter the start: %s, one for each heap.", "Впишите начальную позицию: %s, по одному на кучу.",
		locale.Count(heaps, "number|numbers", "число|числа|чисел"))
}
