package explain_test

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
)

// The tests of package proof judge a solution's data. This file reads its English
// words back, as a student would, and judges what they say.

// A reader checks the claims in the words of one solution.
type reader struct {
	t interface {
		Fatalf(string, ...any)
	}
	proof  *proof.Proof
	solver *solve.Solver
	judged map[string]int // by kind of claim
}

// texts returns every paragraph, item and cell, with ordinary spaces.
func texts(blocks []doc.Block) (all []string) {
	var paragraphs []doc.Paragraph
	for _, block := range blocks {
		switch block := block.(type) {
		case doc.Paragraph:
			paragraphs = append(paragraphs, block)
		case doc.List:
			paragraphs = append(paragraphs, block.Items...)
		case doc.Table:
			paragraphs = append(paragraphs, slices.Concat(block.Rows...)...)
		}
	}
	for _, p := range paragraphs {
		all = append(all, strings.ReplaceAll(p.String(), "\u00a0", " "))
	}
	return all
}

const (
	operand  = `[(⌊⌈]*(?:\d*S|\d+)(?:[)⌋⌉]|/\d+)*`
	term     = operand + `(?: [-+−·] ` + operand + `)*`
	relation = term + `(?: [<>≤≥=] ` + term + `){1,2}`
	position = `\(\d+(?:, \d+)+\)|\d+`
	numbers  = `\d+(?:–\d+)?(?:, \d+(?:–\d+)?)*`
	opening  = `(?:^|[:;,] |if |or |then |and |have |where |Here |\n)`
)

var (
	arithmetic = regexp.MustCompile(opening + `(` + term + `) = (\d+)\b`)
	solution   = regexp.MustCompile(`(?:^|: |if )(` + relation + `),(?: that is)? (S [≤≥] \d+|\d+ ≤ S ≤ \d+|S = ` + numbers + `)(?:[.;]|$)`)
	move       = regexp.MustCompile(`(?:^|[:;] )(` + position + `) → (` + position + `)(?:[,.;:]|$)`)
	strongest  = regexp.MustCompile(`gets (` + position + `)\. From there \w+ cannot win at once \(the strongest move gives (\d+)\)`)
	rung       = regexp.MustCompile(`So a (win|loss) in (\d+) moves? is exactly (` + numbers + `)\.`)
	critical   = regexp.MustCompile(`→ (` + position + `): critical`)
	digits     = regexp.MustCompile(`\d+`)
	multiple   = regexp.MustCompile(`(\d)S`)
	sign       = regexp.MustCompile(` [<>≤≥=] `)
)

// python turns school notation into an expression. Rounding up becomes −⌊−x⌋.
func (r *reader) python(text string) expr.Func {
	text = multiple.ReplaceAllString(text, "$1 * S")
	text = strings.NewReplacer("·", "*", "−", "-", "/", " // ", "⌊", "(", "⌋", ")", "⌈", "(-(-", "⌉", "))").Replace(text)
	e, err := expr.Parse(text, "S")
	if err != nil {
		r.t.Fatalf("cannot read %q: %v", text, err)
	}
	return e.Compile([]string{"S"})
}

// condition reads a relation such as "15 ≤ 2S ≤ 29", or a list such as "S = 7, 13–15".
func (r *reader) condition(text string) func(s int64) bool {
	if list, isList := strings.CutPrefix(text, "S = "); isList {
		return listed(list)
	}
	signs := sign.FindAllString(text, -1)
	var terms []expr.Func
	for _, term := range sign.Split(text, -1) {
		terms = append(terms, r.python(term))
	}
	return func(s int64) bool {
		for i, sign := range signs {
			a, _ := terms[i]([]int64{s})
			b, _ := terms[i+1]([]int64{s})
			allowed := [...]string{" < ≤ ", " ≤ = ≥ ", " ≥ > "}[cmp.Compare(a, b)+1]
			if !strings.Contains(allowed, sign) {
				return false
			}
		}
		return true
	}
}

func integers(text string) (values []int64) {
	for _, number := range digits.FindAllString(text, -1) {
		value, _ := strconv.ParseInt(number, 10, 64)
		values = append(values, value)
	}
	return values
}

// listed reads a list such as "7, 13–15".
func listed(list string) func(s int64) bool {
	var runs [][]int64
	for item := range strings.SplitSeq(list, ", ") {
		runs = append(runs, integers(item))
	}
	return func(s int64) bool {
		return slices.ContainsFunc(runs, func(ends []int64) bool { return ends[0] <= s && s <= ends[len(ends)-1] })
	}
}

// starts returns the first few hundred values of the board's unknown.
func (r *reader) starts() (values []int64) {
	for open := range r.proof.Board.Starts.All() {
		if len(values) == 300 {
			break
		}
		values = append(values, open[0])
	}
	return values
}

// place reads a position of a game that remembers nothing.
func (r *reader) place(text string) (p rules.Position, readable bool) {
	g, values := r.proof.Game, integers(text)
	copy(p[:], values)
	return p, len(values) == len(g.Setup.Start) && len(g.Names) == len(values)+1
}

func (r *reader) read(blocks []doc.Block) {
	for _, text := range texts(blocks) {
		judge := func(kind string, claim *regexp.Regexp, isTrue func(parts []string) bool) {
			for _, parts := range claim.FindAllStringSubmatch(text, -1) {
				r.judged[kind]++
				if !isTrue(parts[1:]) {
					r.t.Fatalf("%q is false, in: %s", parts[0], text)
				}
			}
		}
		judge("arithmetic", arithmetic, r.addsUp)
		judge("move", move, r.isMove)
		judge("strongest", strongest, r.isStrongest)
		judge("critical", critical, r.isCritical)
		if r.proof.Board != nil && len(r.proof.Board.Starts.Open) == 1 {
			judge("solution", solution, r.solves)
			judge("rung", rung, r.isRung)
		}
	}
}

func (r *reader) addsUp(parts []string) bool {
	isPart := strings.Count(parts[0], "(") != strings.Count(parts[0], ")")
	if isPart || strings.Contains(parts[0], "S") {
		return true
	}
	value, err := r.python(parts[0])([]int64{0})
	return err == nil && value == integers(parts[1])[0]
}

// solves judges "8 + 2S ≥ 77, S ≥ 35". On a ladder the solution may leave out the
// starts where the move is illegal, or ends the game in another way.
func (r *reader) solves(parts []string) bool {
	formula, solved := r.condition(parts[0]), r.condition(parts[1])
	return !slices.ContainsFunc(r.starts(), func(s int64) bool {
		return solved(s) != formula(s) && (solved(s) || !r.proof.Board.Closed)
	})
}

func (r *reader) isMove(parts []string) bool {
	from, readable := r.place(parts[0])
	to, _ := r.place(parts[1])
	steps, _ := r.proof.Game.Steps(from)
	return !readable || slices.ContainsFunc(steps, func(step rules.Step) bool { return step.To == to })
}

func (r *reader) isStrongest(parts []string) bool {
	at, readable := r.place(parts[0])
	if !readable {
		return true
	}
	g := r.proof.Game
	end := g.Task.End[0].If
	steps, _ := g.Steps(at)
	var values []int64
	for _, step := range steps {
		value, _ := end.Args[0].Compile(g.Names)(step.To[:])
		values = append(values, value)
	}
	if end.Op == expr.Less || end.Op == expr.LessEq {
		return slices.Min(values) == integers(parts[1])[0]
	}
	return slices.Max(values) == integers(parts[1])[0]
}

func (r *reader) isCritical(parts []string) bool {
	at, readable := r.place(parts[0])
	value, _ := r.solver.Within(at, 1)
	return !readable || value == solve.Value{Outcome: solve.Loss, Moves: 1}
}

func (r *reader) isRung(parts []string) bool {
	want := solve.Value{Outcome: solve.Win, Moves: integers(parts[1])[0]}
	if parts[0] == "loss" {
		want.Outcome = solve.Loss
	}
	isListed := listed(parts[2])
	g := r.proof.Board.Game
	solver := solve.New(r.solver.Meter(), g)
	return !slices.ContainsFunc(r.starts(), func(s int64) bool {
		at, _ := g.Place(solve.Unknowns(g, []int64{s})...)
		value, _ := solver.Within(at, want.Moves)
		return isListed(s) != (value == want)
	})
}
