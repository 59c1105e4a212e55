package diceapp

import (
	"context"
	"strconv"

	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

// A TestResult says how evenly a sequence gives its integers.
type TestResult struct {
	experiment
	Start  string      `json:"start"`
	Method dice.Method `json:"method"`
	Count  int         `json:"count"`
	Counts []int       `json:"counts"`
	dice.Test
	Pairs   *dice.Test `json:"pairs"`   // null if there are too few
	Triples *dice.Test `json:"triples"` // likewise
	start   dice.Start
	plotted []doc.Point // each value of ale against the one before
}

// Test runs chi-squared tests on single integers, pairs and triples.
func Test(ctx context.Context, req Request) (*TestResult, error) {
	const maxPlotted = 1000
	shared, err := req.begin(MaxFaces)
	if err != nil {
		return nil, err
	}
	sequence, start, err := shared.sequence(ctx, req, MaxTested)
	if err != nil {
		return nil, err
	}
	least := dice.LeastExpected * req.Below
	if req.Count < least {
		return nil, fault.New("too-few-numbers", "The test can be trusted only if each value is expected %d times or more: draw at least %d numbers.",
			"Критерию можно верить, только если каждое значение ожидается хотя бы %d раз: нужно не меньше %d чисел.", dice.LeastExpected, least)
	}
	again := *sequence
	census, err := dice.TakeCensus(sequence, req.Below, req.Count)
	if err != nil {
		return nil, err
	}
	result := &TestResult{
		experiment: shared,
		Start:      start.Text,
		Method:     req.Method,
		Count:      req.Count,
		Counts:     census[0],
		Test:       dice.ChiSquared(census[0]),
		start:      start,
	}
	if len(census) > 1 {
		result.Pairs = new(dice.ChiSquared(census[1]))
	}
	if len(census) > 2 {
		result.Triples = new(dice.ChiSquared(census[2]))
	}
	again.Below(req.Below)
	for range min(req.Count-1, maxPlotted) {
		before := again.Real()
		again.Below(req.Below)
		result.plotted = append(result.plotted, doc.Point{X: before, Y: again.Real()})
	}
	return result, again.Err()
}

// verdictOf puts a p-value into words.
func verdictOf(p float64) (doc.Style, locale.Text) {
	switch {
	case p < 0.001:
		return doc.Bad, locale.T("too uneven", "слишком неровно")
	case p > 0.999:
		return doc.Bad, locale.T("too even", "слишком ровно")
	case p < 0.01 || p > 0.99:
		return doc.Plain, locale.T("doubtful", "сомнительно")
	}
	return doc.Good, locale.T("passes", "в норме")
}

// Document gives the tests, the histogram and a plot of neighbours.
func (r *TestResult) Document() doc.Document {
	lang := r.lang
	d := r.document(lang.T("The chi-squared test", "Критерий хи-квадрат"), r.start)
	table := doc.Table{
		Caption: locale.Count(r.Count, "integer|integers", "число|числа|чисел").In(lang),
		Columns: figureColumns(lang.T("Counted", "Считаем"), "χ²", lang.T("Degrees of freedom", "Степеней свободы"), lang.T("p-value", "p-значение"), ""),
	}
	titles := []string{lang.T("one by one", "по одному"), lang.T("in pairs", "парами"), lang.T("in triples", "тройками")}
	for i, test := range []*dice.Test{&r.Test, r.Pairs, r.Triples} {
		if test != nil {
			style, verdict := verdictOf(test.PValue)
			row := doc.Cells(titles[i], r.decimal("%.2f", test.ChiSquared),
				strconv.Itoa(test.Freedom), r.decimal("%.4f", test.PValue))
			table.Rows = append(table.Rows, append(row, doc.Styled(style, verdict.In(lang))))
		}
	}
	bars := doc.Series{}
	for p, count := range r.Counts {
		bars.Points = append(bars.Points, doc.Point{X: float64(p), Y: float64(count)})
	}
	d.Add(r.method(r.Method), table,
		doc.T(lang, "The p-value is the chance that a fair die is at least this uneven. Close to 0, the counts are too uneven for chance; close to 1, too even. Passing does not prove a generator good.",
			"p-значение — вероятность того, что у честного кубика выйдет не ровнее. Около 0 — слишком неровно для случайности, около 1 — слишком ровно. Пройденная проверка ещё не доказывает, что генератор хорош."),
		doc.Chart{
			Caption: lang.T("How often each integer came up", "Сколько раз выпало каждое число"),
			Kind:    doc.Bars,
			X:       doc.Scale{Title: "p"},
			Series:  []doc.Series{bars},
			Guides:  []doc.Guide{{Y: float64(r.Count) / float64(r.Below), Label: lang.T("expected", "ожидается")}},
		},
		doc.Chart{
			Caption: lang.T("Each value of ale against the one before: chance fills the square", "Значение ale и предыдущее: случайные точки заполняют весь квадрат"),
			Kind:    doc.Scatter,
			X:       doc.Scale{Title: lang.T("value", "значение"), Max: 1},
			Y:       doc.Scale{Title: lang.T("next value", "следующее"), Max: 1},
			Series:  []doc.Series{{Points: r.plotted}},
		})
	return d
}
