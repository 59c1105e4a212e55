package diceapp

import (
	"context"
	"slices"
	"strconv"

	"github.com/strateg/strateg/internal/app"
	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
)

// A Cycle is a tail and a period. Both are null if the step limit came first.
type Cycle struct {
	Tail   *int64 `json:"tail"`
	Period *int64 `json:"period"`
}

// Cycles are the cycles from one start by each method.
type Cycles struct {
	Start   string `json:"start"`
	Method1 Cycle  `json:"method_1"`
	Method2 Cycle  `json:"method_2"`
}

func (c Cycles) both() [2]Cycle { return [2]Cycle{c.Method1, c.Method2} }

func (r experiment) cycles(m *meter.Meter, start dice.Start, steps int64) (Cycles, error) {
	var found [2]Cycle
	for i, method := range []dice.Method{dice.KeepReal, dice.KeepInteger} {
		cycle, err := r.generator.Cycle(m, start, method, r.Below, steps)
		if err != nil {
			return Cycles{}, err
		}
		if cycle.Found() {
			found[i] = Cycle{&cycle.Tail, &cycle.Period}
		}
	}
	return Cycles{start.Text, found[0], found[1]}, nil
}

// checkSteps checks the step limit of each of so many sequences.
func (req Request) checkSteps(sequences int64) error {
	return checkRange(locale.T("The step limit", "Предел шагов"), req.Steps, 1, app.Tightened(MaxSteps, req.Limit)/sequences)
}

// countText writes a tail or a period, which may not have been found.
func countText(n *int64) string {
	if n == nil {
		return "?"
	}
	return strconv.FormatInt(*n, 10)
}

func (r experiment) methods() doc.Paragraph {
	return doc.Join("\n", r.method(dice.KeepReal), r.method(dice.KeepInteger))
}

func (r experiment) noRepeat(steps int64) doc.Paragraph {
	return doc.T(r.lang, "“?” means that no repeat was found within the limit of %d steps.", "«?» означает, что за отведённые шаги (%d) повтор не найден.", steps)
}

// A PeriodResult gives the tail and period from one start.
type PeriodResult struct {
	experiment
	Steps int64 `json:"steps"`
	Cycles
	start dice.Start
}

// Period finds the tail and period of both methods.
func Period(ctx context.Context, req Request) (*PeriodResult, error) {
	shared, err := req.begin(dice.MaxBound)
	if err != nil {
		return nil, err
	}
	start, err := shared.readStart(req.Start)
	if err == nil {
		err = req.checkSteps(1)
	}
	if err != nil {
		return nil, err
	}
	cycles, err := shared.cycles(meter.For(ctx, req.Meter), start, req.Steps)
	return &PeriodResult{shared, req.Steps, cycles, start}, err
}

// Complete reports whether both cycles were found within the step limit.
func (r *PeriodResult) Complete() bool { return r.Method1.Period != nil && r.Method2.Period != nil }

// Status is fault.Limited if the result is not Complete.
func (r *PeriodResult) Status() (status fault.Status) {
	if !r.Complete() {
		status = fault.Limited
	}
	return status
}

// Document gives both cycles.
func (r *PeriodResult) Document() doc.Document {
	lang := r.lang
	d := r.document(lang.T("Tail and period", "Предпериод и период"), r.start)
	table := doc.Table{Columns: figureColumns(lang.T("Method", "Способ"), lang.T("Tail", "Предпериод"), lang.T("Period", "Период"))}
	for i, cycle := range r.both() {
		table.Rows = append(table.Rows, doc.Cells(strconv.Itoa(i+1), countText(cycle.Tail), countText(cycle.Period)))
	}
	d.Add(r.methods(), table, doc.T(lang, "The tail is the numbers that never come back, counting the start; after it the same period repeats for ever.",
		"Предпериод — это числа, которые больше не вернутся, считая начальное; после него без конца повторяется один и тот же период."))
	if !r.Complete() {
		d.Add(r.noRepeat(r.Steps))
	}
	return d
}

// A CompareResult gives the cycles of both methods from every three-digit start.
type CompareResult struct {
	experiment
	Steps  int64    `json:"steps"`
	Starts []Cycles `json:"starts"`

	// ListAll makes the document list every start, and not only a few.
	ListAll bool `json:"-"`
}

// Compare sets the two methods side by side over all starts.
func Compare(ctx context.Context, req Request) (*CompareResult, error) {
	shared, err := req.begin(dice.MaxBound)
	if err == nil {
		err = req.checkSteps(dice.Numbers)
	}
	result := &CompareResult{experiment: shared, Steps: req.Steps, Starts: make([]Cycles, dice.Numbers)}
	for n := 0; n < dice.Numbers && err == nil; n++ {
		result.Starts[n], err = shared.cycles(meter.For(ctx, req.Meter), dice.Number(n), req.Steps)
		if req.Progress != nil {
			req.Progress(n+1, dice.Numbers)
		}
	}
	if err != nil {
		return nil, err
	}
	return result, nil
}

// Document sums up the periods, and says why the second method's are short.
func (r *CompareResult) Document() doc.Document {
	lang := r.lang
	d := r.document(lang.T("The two methods over all starts", "Два способа при всех началах"), dice.Start{})
	summary, unknown := r.summary()
	d.Add(r.methods(), summary, doc.T(lang,
		"Method 1 keeps all of x, so the same p can have different successors. Method 2 keeps only p, one of %d values, and each p fixes the next: "+
			"it must repeat within %[1]d steps, however good the generator is.",
		"Способ 1 хранит x целиком, поэтому за одним и тем же p могут идти разные числа. Способ 2 хранит только p, а его значений всего %d, и каждое определяет следующее: "+
			"повтор наступит не позже шага %[1]d, как бы ни был хорош генератор.", r.Below))
	every := 100
	caption := lang.T("Every hundredth start", "Каждое сотое начало")
	if r.ListAll {
		every, caption = 1, ""
	}
	table := doc.Table{Caption: caption, Columns: figureColumns(lang.T("Start", "Начало"),
		lang.T("Tail 1", "Предпериод 1"), lang.T("Period 1", "Период 1"), lang.T("Tail 2", "Предпериод 2"), lang.T("Period 2", "Период 2"))}
	for n := 37 % every; n < len(r.Starts); n += every { // round starts are not typical
		s := r.Starts[n]
		table.Rows = append(table.Rows, doc.Cells(s.Start,
			countText(s.Method1.Tail), countText(s.Method1.Period),
			countText(s.Method2.Tail), countText(s.Method2.Period)))
	}
	d.Add(table)
	if unknown {
		d.Add(r.noRepeat(r.Steps))
	}
	return d
}

// summary tells how many numbers each method gives before it repeats one.
func (r *CompareResult) summary() (table doc.Table, unknown bool) {
	lang := r.lang
	table = doc.Table{Columns: figureColumns("", lang.T("Method 1", "Способ 1"), lang.T("Method 2", "Способ 2")), Rows: []doc.Row{
		doc.Cells(lang.T("Starts with no repeat found", "Начал, где повтор не найден")),
		doc.Cells(lang.T("Shortest period found", "Наименьший найденный период")),
		doc.Cells(lang.T("Median period found", "Медиана найденных периодов")),
		doc.Cells(lang.T("Longest period found", "Наибольший найденный период")),
		doc.Cells(lang.T("Longest tail found", "Наибольший найденный предпериод")),
	}}
	for method := range 2 {
		var tails, periods []int64
		for _, start := range r.Starts {
			cycle := start.both()[method]
			if cycle.Period != nil {
				tails = append(tails, *cycle.Tail)
				periods = append(periods, *cycle.Period)
			}
		}
		slices.Sort(periods)
		cells := [5]*int64{new(int64(len(r.Starts) - len(periods)))}
		n := len(periods)
		if n > 0 {
			copy(cells[1:], []*int64{&periods[0], &periods[n/2], &periods[n-1], new(slices.Max(tails))})
		}
		for i, cell := range cells {
			table.Rows[i] = append(table.Rows[i], doc.P(countText(cell)))
		}
		unknown = unknown || len(periods) < len(r.Starts)
	}
	return table, unknown
}
