// Package diceapp holds the use cases of the dice laboratory: sequences, their
// periods and their evenness.
package diceapp

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/app"
	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

// A Request asks the laboratory about a sequence. Each use case reads the
// fields that it needs.
type Request struct {
	Generator string // dice.Default if empty
	Start     string // a three-digit number or three cards
	Below     int    // the n of integers below n
	Method    dice.Method
	Count     int   // of numbers to draw
	Steps     int64 // to look for a repeat in one sequence
	Lang      locale.Lang
	Limit     int64                 // if not 0, a tighter limit on the steps of ale in the whole request
	Progress  func(done, total int) // of Compare; may be nil
}

// The limits of the laboratory.
const (
	MaxListed = 100_000
	MaxTested = 1_000_000_000
	MaxFaces  = 1000 // in a test
	MaxSteps  = 100_000_000_000
)

// diceResult is the part that all results of the laboratory share.
type diceResult struct {
	Generator string `json:"generator"`
	Below     int    `json:"below"`
	generator dice.Generator
	lang      locale.Lang
}

func (req Request) result(mostBelow int64) (diceResult, error) {
	g, err := dice.FindGenerator(cmp.Or(req.Generator, dice.Default))
	err = cmp.Or(err, checkDiceRange(locale.T("The bound n", "Граница n"), int64(req.Below), 2, mostBelow))
	return diceResult{g.Name, req.Below, g, req.Lang}, err
}

// sequence returns the sequence from which at most so many numbers are to be drawn.
func (req Request) sequence(g dice.Generator, most int64) (*dice.Sequence, dice.Start, error) {
	start, err := dice.ParseStart(req.Start)
	if err == nil && req.Method != dice.KeepReal && req.Method != dice.KeepInteger {
		err = fault.New("bad-method", "The method is 1 or 2, not %d.", "Способ бывает 1 или 2, а не %d.", req.Method)
	}
	if err := cmp.Or(err, checkDiceRange(locale.T("The count", "Количество чисел"), int64(req.Count), 1, app.Tightened(most, req.Limit))); err != nil {
		return nil, start, err
	}
	return dice.NewSequence(g, start, req.Method), start, nil
}

func checkDiceRange(what locale.Text, n, least, most int64) error {
	if least <= n && n <= most {
		return nil
	}
	return fault.New("out-of-range", "%s must be from %d to %d, not %d.", "%s: нужно от %d до %d, а не %d.", what, least, most, n).LimitIf(n > most)
}

// document opens with the generator and, if there is one, the start.
func (r diceResult) document(title string, start dice.Start) doc.Document {
	about := doc.T(r.lang, "The generator %s is %s.", "Генератор %s — %s.", doc.Styled(doc.Mono, r.Generator), r.generator.About)
	if start.Denominator > 0 {
		about = doc.T(r.lang, "%s The start %s gives x = %d/%d.", "%s Начало %s даёт x = %d/%d.", about, doc.Styled(doc.Mono, start.Text), start.Numerator, start.Denominator)
	}
	return doc.Document{Title: title, Lang: r.lang, Blocks: []doc.Block{about}}
}

func (r diceResult) decimal(format string, x float64) string {
	return strings.Replace(fmt.Sprintf(format, x), ".", r.lang.T(".", ","), 1)
}

func (r diceResult) method(m dice.Method) doc.Paragraph {
	formula := fmt.Sprintf("x := ale(x), p := floor(%d * x)", r.Below)
	if m == dice.KeepInteger {
		formula = fmt.Sprintf("p := floor(%d * ale(p / %[1]d))", r.Below)
	}
	return doc.T(r.lang, "Method %d: %s", "Способ %d: %s", m, doc.Styled(doc.Mono, formula))
}

func diceColumns(titles ...string) []doc.Column {
	columns := doc.Columns(titles...)
	for i := range columns[1:] {
		columns[i+1].Right = true
	}
	return columns
}

// A SequenceResult is the beginning of a sequence.
type SequenceResult struct {
	diceResult
	Start    string      `json:"start"`
	Method   dice.Method `json:"method"`
	Reals    []float64   `json:"reals"` // the values of ale
	Integers []int       `json:"integers"`
	start    dice.Start
}

// Sequence lists the numbers that follow a start.
func Sequence(_ context.Context, req Request) (*SequenceResult, error) {
	shared, err := req.result(dice.MaxBound)
	if err != nil {
		return nil, err
	}
	sequence, start, err := req.sequence(shared.generator, MaxListed)
	if err != nil {
		return nil, err
	}
	result := &SequenceResult{diceResult: shared, Start: start.Text, Method: req.Method, start: start}
	for range req.Count {
		result.Integers = append(result.Integers, sequence.Below(req.Below))
		result.Reals = append(result.Reals, sequence.Real())
	}
	return result, nil
}

// Document lists the numbers.
func (r *SequenceResult) Document() doc.Document {
	d := r.document(r.lang.T("A sequence", "Последовательность"), r.start)
	table := doc.Table{Columns: diceColumns(r.lang.T("Step", "Шаг"), "ale", "p")}
	for i, p := range r.Integers {
		table.Rows = append(table.Rows, doc.Cells(strconv.Itoa(i+1), r.decimal("%.9f", r.Reals[i]), strconv.Itoa(p)))
	}
	d.Add(r.method(r.Method), table)
	return d
}

// A GeneratorsResult lists the generators.
type GeneratorsResult struct {
	Generators []Generator `json:"generators"`
	lang       locale.Lang
}

// A Generator describes one generator, whose x is X / Modulus.
type Generator struct {
	Name    string `json:"name"`
	Formula string `json:"formula"`
	Modulus uint64 `json:"modulus"`
	About   string `json:"about"`
}

// Generators lists the generators of the laboratory.
func Generators(lang locale.Lang) *GeneratorsResult {
	result := &GeneratorsResult{lang: lang}
	for _, g := range dice.Generators() {
		result.Generators = append(result.Generators, Generator{g.Name, g.Formula, g.Modulus, g.About.In(lang)})
	}
	return result
}

// Document gives each generator's formula.
func (r *GeneratorsResult) Document() doc.Document {
	var list doc.List
	for _, g := range r.Generators {
		list.Items = append(list.Items, doc.T(r.lang, "**%s**, %s.\n%s", "**%s** — %s.\n%s", g.Name, g.About,
			doc.Styled(doc.Mono, fmt.Sprintf("X := %s;  x = X / %d", g.Formula, g.Modulus))))
	}
	return doc.Document{Lang: r.lang, Blocks: []doc.Block{list}}
}
