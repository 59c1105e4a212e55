// Package form is a task as the fields of a form: heaps, moves with their guards, the
// end, the winner, the range, and questions from a menu. It is for a user who has no
// statement that can be read, and knows nothing of the rules language.
//
// A field holds what was typed, or the value of a menu's option, so a form can be shown
// again whatever is wrong with it. Rules turns a form into rules, and Of turns rules into
// a form. What the menus cannot say, Of keeps in the rules language, so that nothing that
// was read is lost on the way.
package form

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"
)

// The most rows of each kind.
const (
	MaxHeaps     = 4
	MaxMoves     = 12
	MaxQuestions = 12
	maxKept      = 50
)

// A Form is a task, as far as it has been filled in.
type Form struct {
	Players [2]string
	Items   string // the rules language's word; it has no field
	Heaps   []string
	Ranges  [2]Range // of S, and of K
	Moves   []Move
	Repeat  string
	Pass    string
	Keep    Condition // on the position after every move
	End     End
	Winner  Condition // when the last mover loses

	Questions []Question

	// Kept are rules that the form has no fields for, in the rules language.
	Kept []string
}

// The names of the unknowns, in the order of Form.Ranges.
var unknowns = [2]string{"S", "K"}

// A Range is the least and the greatest value of an unknown; either may be blank.
type Range struct{ From, To string }

// A Move is a row of the list of moves. A row with no Kind is not there.
type Move struct {
	Kind   string
	Amount string // "3", or "1-5" for any amount from 1 to 5
	Heap   string
	Guard  Condition
}

// A Condition is an option of a menu, and the number that the option may need.
type Condition struct{ Kind, Number string }

// An End is what ends the game.
type End struct {
	Measure string
	Condition
}

// A Question is a row of the list of questions. A row with no Pick is not there.
type Question struct {
	Label  string
	Pick   string
	Claim  string
	Start  string // the question's own, such as "7, S"; for "who wins?", a list of starts
	Range  Range  // of S, if the question has its own
	Joined string // not empty if the numbers are written with nothing between them
}

// Blank returns the form of the usual task, with no numbers in it.
func Blank() Form {
	return Form{
		Players: [2]string{"Петя", "Ваня"},
		Heaps:   []string{"S"},
		Moves:   []Move{{Kind: addMove}, {Kind: multiplyMove}},
		End:     End{Measure: sumMeasure, Condition: Condition{Kind: ">= #"}},
		Questions: []Question{
			{Label: "19", Pick: "min", Claim: afterBlunder},
			{Label: "20", Pick: "all", Claim: firstOnSecondMove},
			{Label: "21", Pick: "min", Claim: secondBySecondMove},
		},
	}
}

// fields returns each field of the form by its name in a query.
func (f *Form) fields() map[string]*string {
	fields := map[string]*string{
		"first": &f.Players[0], "second": &f.Players[1], "items": &f.Items,
		"repeat": &f.Repeat, "pass": &f.Pass,
		"keep": &f.Keep.Kind, "keep-n": &f.Keep.Number,
		"measure": &f.End.Measure, "end": &f.End.Kind, "end-n": &f.End.Number,
		"winner": &f.Winner.Kind, "winner-n": &f.Winner.Number,
	}
	for i, name := range unknowns {
		fields[name+"-from"] = &f.Ranges[i].From
		fields[name+"-to"] = &f.Ranges[i].To
	}
	for i := range f.Heaps {
		fields[fmt.Sprint("heap", i+1)] = &f.Heaps[i]
	}
	for i := range f.Moves {
		m, name := &f.Moves[i], fmt.Sprint("move", i+1)
		fields[name] = &m.Kind
		fields[name+"-n"] = &m.Amount
		fields[name+"-heap"] = &m.Heap
		fields[name+"-if"] = &m.Guard.Kind
		fields[name+"-if-n"] = &m.Guard.Number
	}
	for i := range f.Questions {
		q, name := &f.Questions[i], fmt.Sprint("ask", i+1)
		fields[name] = &q.Pick
		fields[name+"-label"] = &q.Label
		fields[name+"-claim"] = &q.Claim
		fields[name+"-start"] = &q.Start
		fields[name+"-joined"] = &q.Joined
		fields[name+"-from"] = &q.Range.From
		fields[name+"-to"] = &q.Range.To
	}
	return fields
}

// Parse reads a form from a query. It never fails: Rules tells what is wrong.
func Parse(query url.Values) Form {
	rows := func(name string, most int) int {
		n := 0
		for n < most && query.Has(fmt.Sprint(name, n+1)) {
			n++
		}
		return n
	}
	heaps, _ := strconv.Atoi(query.Get("heaps"))
	f := Form{
		Heaps:     make([]string, min(max(heaps, 1), MaxHeaps)),
		Moves:     make([]Move, rows("move", MaxMoves)),
		Questions: make([]Question, rows("ask", MaxQuestions)),
	}
	for name, field := range f.fields() {
		*field = oneLine(query.Get(name))
	}
	for _, line := range query["kept"][:min(len(query["kept"]), maxKept)] {
		f.Kept = append(f.Kept, oneLine(line))
	}
	f.moveUnknownLast(rows("heap", MaxHeaps))
	return f
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// moveUnknownLast keeps S in the last heap when the number of heaps changes, which is
// where tasks have it.
func (f *Form) moveUnknownLast(before int) {
	last := len(f.Heaps) - 1
	switch {
	case before == 0 || before == len(f.Heaps):
	case before > len(f.Heaps):
		f.Heaps[last] = "S"
	case f.Heaps[before-1] == "S":
		f.Heaps[before-1], f.Heaps[last] = "", "S"
	}
}

// Query is the reverse of Parse.
func (f Form) Query() url.Values {
	query := url.Values{"heaps": {strconv.Itoa(len(f.Heaps))}, "kept": f.Kept}
	for name, field := range f.fields() {
		query.Set(name, *field)
	}
	return query
}

// AddMove adds a row to the moves, if there is room.
func (f *Form) AddMove() {
	if len(f.Moves) < MaxMoves {
		f.Moves = append(f.Moves, Move{Kind: addMove})
	}
}

// AddQuestion adds a row to the questions, if there is room.
func (f *Form) AddQuestion() {
	if len(f.Questions) >= MaxQuestions {
		return
	}
	label := 1
	if len(f.Questions) > 0 {
		last, _ := strconv.Atoi(f.Questions[len(f.Questions)-1].Label)
		label = max(last, len(f.Questions)) + 1
	}
	f.Questions = append(f.Questions, Question{Label: strconv.Itoa(label), Pick: "min", Claim: secondOnFirstMove})
}

// UsesK reports whether the task has a second unknown.
func (f Form) UsesK() bool {
	for _, size := range append([]string{f.End.Number}, f.Heaps...) {
		value, err := sizeOf(size)
		if err == nil && strings.HasSuffix(value, "K") {
			return true
		}
	}
	return false
}
