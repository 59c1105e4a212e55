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
	"github.com/strateg/strateg/internal/meter"
)

// A Request asks the laboratory about a sequence. Each use case reads the
// fields that it needs.
type Request struct {
	Generator string // a name or a formula; dice.Default if empty
	Start     string // a three-digit number or three cards
	Below     int    // the n of integers below n
	Method    dice.Method
	Count     int   // of numbers to draw
	Steps     int64 // to look for a repeat in one sequence
	Lang      locale.Lang
	Limit     int64                 // if not 0, a tighter limit on the steps of ale in the whole request
	Meter     *meter.Meter          // may be nil
	Progress  func(done, total int) // of Compare; may be nil
}

// The limits of the laboratory.
const (
	MaxListed = 100_000
	MaxTested = 1_000_000_000
	MaxFaces  = 1000 // in a test
	MaxSteps  = 100_000_000_000
)

// experiment is the part that all results of the laboratory share.
type experiment struct {
	Generator string          `json:"generator"`
	Below     int             `json:"below"`
	Warnings  []*fault.Report `json:"warnings,omitempty"`
	generator dice.Generator
	lang      locale.Lang
}

// begin checks the generator and the bound of a request.
func (req Request) begin(maxBelow int64) (experiment, error) {
	g, err := dice.FindGenerator(cmp.Or(req.Generator, dice.Default))
	err = cmp.Or(err, checkRange(locale.T("The bound n", "Граница n"), int64(req.Below), 2, maxBelow))
	return experiment{Generator: g.Name, Below: req.Below, generator: g, lang: req.Lang}, err
}

// readStart reads a start, and keeps its warnings.
func (r *experiment) readStart(text string) (dice.Start, error) {
	start, err := dice.ParseStart(text)
	for _, warning := range start.Warnings() {
		r.Warnings = append(r.Warnings, warning.Report(r.lang))
	}
	return start, err
}

// sequence returns the request's sequence, from which at most so many numbers may be drawn.
func (r *experiment) sequence(ctx context.Context, req Request, most int64) (*dice.Sequence, dice.Start, error) {
	start, err := r.readStart(req.Start)
	if err != nil {
		return nil, start, err
	}
	if req.Method != dice.KeepReal && req.Method != dice.KeepInteger {
		return nil, start, fault.New("bad-method", "The method is 1 or 2, not %d.", "Способ бывает 1 или 2, а не %d.", req.Method)
	}
	err = checkRange(locale.T("The count", "Количество чисел"), int64(req.Count), 1, app.Tightened(most, req.Limit))
	generator := r.generator.Metered(meter.For(ctx, req.Meter))
	return dice.NewSequence(generator, start, req.Method), start, err
}

func checkRange(what locale.Text, n, least, most int64) error {
	if least <= n && n <= most {
		return nil
	}
	return fault.New("out-of-range", "%s must be from %d to %d, not %d.", "%s: нужно от %d до %d, а не %d.", what, least, most, n).LimitIf(n > most)
}

// document opens with the generator and, if there is one, the start.
func (r experiment) document(title string, start dice.Start) doc.Document {
	about := doc.T(r.lang, "The generator %s is %s.", "Генератор %s — %s.", doc.Styled(doc.Mono, r.Generator), r.generator.About)
	if start.Denominator > 0 {
		about = doc.T(r.lang, "%s The start %s gives x = %d/%d.", "%s Начало %s даёт x = %d/%d.", about, doc.Styled(doc.Mono, start.Text), start.Numerator, start.Denominator)
	}
	d := doc.Document{Title: title, Lang: r.lang, Blocks: []doc.Block{about}}
	for _, warning := range r.Warnings {
		d.Add(doc.Note{Kind: doc.Warning, Text: doc.P(warning.Message)})
	}
	return d
}

func (r experiment) decimal(format string, x float64) string {
	return strings.Replace(fmt.Sprintf(format, x), ".", r.lang.T(".", ","), 1)
}

func (r experiment) method(m dice.Method) doc.Paragraph {
	formula := fmt.Sprintf("x := ale(x), p := floor(%d * x)", r.Below)
	if m == dice.KeepInteger {
		formula = fmt.Sprintf("p := floor(%d * ale(p / %[1]d))", r.Below)
	}
	return doc.T(r.lang, "Method %d: %s", "Способ %d: %s", m, doc.Styled(doc.Mono, formula))
}

// figureColumns returns columns of which all but the first hold numbers.
func figureColumns(titles ...string) []doc.Column {
	columns := doc.Columns(titles...)
	for i := range columns[1:] {
		columns[i+1].Right = true
	}
	return columns
}

// A SequenceResult is the beginning of a sequence.
type SequenceResult struct {
	experiment
	Start    string      `json:"start"`
	Method   dice.Method `json:"method"`
	Reals    []float64   `json:"reals"` // the values of ale
	Integers []int       `json:"integers"`
	start    dice.Start
}

// Sequence lists the numbers that follow a start.
func Sequence(ctx context.Context, req Request) (*SequenceResult, error) {
	shared, err := req.begin(dice.MaxBound)
	if err != nil {
		return nil, err
	}
	sequence, start, err := shared.sequence(ctx, req, MaxListed)
	if err != nil {
		return nil, err
	}
	result := &SequenceResult{experiment: shared, Start: start.Text, Method: req.Method, start: start}
	for range req.Count {
		result.Integers = append(result.Integers, sequence.Below(req.Below))
		result.Reals = append(result.Reals, sequence.Real())
	}
	return result, sequence.Err()
}

// Document lists the numbers.
func (r *SequenceResult) Document() doc.Document {
	d := r.document(r.lang.T("A sequence", "Последовательность"), r.start)
	table := doc.Table{Columns: figureColumns(r.lang.T("Step", "Шаг"), "ale", "p")}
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
