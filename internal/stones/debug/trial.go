package debug

import (
	"slices"

	"github.com/strateg/strateg/internal/python"
	"github.com/strateg/strateg/internal/python/syntax"
)

// A trial is a draft, and what was seen when it ran.
type trial struct {
	draft       draft
	syntaxError *syntax.Error
	program     *program // nil with a syntax error

	machine *python.Machine
	allowed int64 // the steps that the machine has left
	steps   int64 // that the run took
	output  string
	err     *python.Error
	roots   []*python.Call // the calls to its searches from outside them
	streams []*stream
	answers []answer

	isRevealed bool // see gradeEveryStart

	// These are made when they are first needed.
	audit  *audit
	gate   *gate
	edits  []edit
	mended *trial // with its game mended as far as may be

	// The programs one edit of the search away that get further, and those that a
	// common edit only makes print something else.
	helped, shifted []*trial

	// How it came from the learner's program.
	parent *trial
	edit   edit
}

// maxRoots is the most calls from outside that are kept.
const maxRoots = 20_000

// try runs a draft within so many steps, and judges what it prints.
func (s *session) try(d draft, steps int64) *trial {
	t := s.run(d, steps)
	if t.program != nil {
		s.grade(t)
	}
	return t
}

func (s *session) grade(t *trial) {
	t.answers = s.judge(t)
	t.isRevealed = false
	if slices.ContainsFunc(t.answers, func(a answer) bool { return a.grade > wrong }) {
		s.gradeEveryStart(t)
	}
}

// run parses and runs a draft, and cuts what it prints into streams.
func (s *session) run(d draft, steps int64) *trial {
	t := &trial{draft: d, allowed: steps}
	file, err := syntax.Parse(d.text())
	if err != nil {
		t.syntaxError = err
		_ = s.spend(10 * int64(len(d.text())))
		return t
	}
	t.program = index(file)
	reader := s.newReader(t.program)
	watch := python.Watch{Functions: t.program.searches, Print: reader.read}
	watch.Enter = func(call *python.Call) (python.Value, bool) {
		if len(t.roots) < maxRoots {
			t.roots = append(t.roots, call)
		}
		return python.Value{}, false
	}
	t.machine = s.newMachine(file, watch, &t.allowed)
	t.err = t.machine.Run()
	t.output, t.steps = t.machine.Output(), t.machine.Steps()
	t.streams = reader.streams(t.err == nil)
	return t
}

// keyOf returns the question that a trial answers with a stream, which may be that
// of another version of the program. It returns nil if there is none.
func (t *trial) keyOf(st *stream) *key {
	isSame := func(other *stream) bool { return other.id == st.id }
	for _, a := range t.answers {
		if isSame(a.stream) || slices.ContainsFunc(a.others, isSame) {
			return a.key
		}
	}
	return nil
}

// worstGrade returns the grade of the whole program.
func (t *trial) worstGrade() grade {
	if t.err != nil || len(t.answers) == 0 {
		return wrong
	}
	worst := exact
	for _, a := range t.answers {
		worst = min(worst, a.grade)
	}
	return worst
}

// merit grows as a program gets nearer to being right.
func (t *trial) merit() int {
	if t.program == nil {
		return 0
	}
	merit := 1
	if t.err == nil {
		merit++
	}
	for _, a := range t.answers {
		merit += [...]int{wrong: 0, lucky: 2, loose: 4, exact: 5}[a.grade]
	}
	return merit
}
