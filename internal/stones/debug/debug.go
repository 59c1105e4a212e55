// Package debug tells a learner why a Python program gives the wrong answer to a
// task. It knows no templates, and rests on three things that the program does.
//
// What it prints is cut into streams of values (stream.go), which are matched to
// the questions (judge.go) and graded against the solver (key.go).
//
// What game it plays is seen by calling its recursive functions for one step at a
// time, and comparing the positions that they go to with the rules (audit.go).
//
// What would mend it is found by trial. Small changes to its own text (edit_*.go)
// are run until the program plays the task's game and agrees with the solver on
// every start (search.go). Every number or move in a change comes from the rules,
// or counts plies, so no change can merely bend the output towards the answer.
package debug

import (
	"errors"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/python"
	"github.com/strateg/strateg/internal/python/syntax"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/wording"
)

// MaxProgramBytes is the size of the longest program that is read.
const MaxProgramBytes = syntax.MaxBytes

// A Request is a program and the task that it is meant to solve.
type Request struct {
	Task      *rules.Task
	Questions []Question // those that the solver has answered; none asks who wins
	Only      string     // the label of the one question to check, if the learner has said
	Program   string
	Hint      bool // give positions and lines, but no fix and no answer
	Lang      locale.Lang
}

// A Question is one of the task's, with the solver's answer.
type Question struct {
	*rules.Question
	Label  string
	Answer solve.Answer
}

// A Verdict is the judgement of a program.
type Verdict string

// The verdicts.
const (
	Pass        Verdict = "pass"
	Fail        Verdict = "fail"
	Unsupported Verdict = "unsupported"
)

// A Report is what was found.
type Report struct {
	Verdict  Verdict
	Output   *string // nil if the program cannot be run
	Answers  []Answer
	Findings []Finding // the likeliest first; with Pass, they are warnings
	Fixed    string    // the whole program with every fix, if there is one
	Limited  bool      // the program ran into a limit
}

// An Answer is what the program prints for a question.
type Answer struct {
	Label    string  `json:"label"`
	Line     int     `json:"line"`
	Printed  []int64 `json:"printed"`
	Correct  bool    `json:"correct"`
	Expected []int64 `json:"answer,omitempty"`
}

// A Finding is one thing that is wrong, at its line.
type Finding struct {
	Line     int     `json:"line"`
	Mistake  Mistake `json:"mistake"`
	Message  string  `json:"message"`
	Code     string  `json:"code"`               // the line as it stands
	Fix      *string `json:"fix"`                // what to put in its place; may be empty, or several lines
	Position []int64 `json:"position,omitempty"` // where the program and the rules part
}

// The work allowed, in steps of the interpreter. Several of those take as long as
// one of the meter's.
const (
	stepsPerMeterStep = 4
	maxRunSteps       = 400_000_000 // for the learner's own program
	leastSearchSteps  = 80_000_000  // for all the changed ones; more if the program is slow
	maxSearchSteps    = 400_000_000
)

// A session holds what stays the same while programs are tried on one task.
type session struct {
	Request
	meter *meter.Meter
	keys  []*key
	game  *rules.Game // of the first question; all have the same moves and endings
	words wording.Words
	facts taskFacts

	original  draft // the learner's program
	isEndless bool  // its recursion does not end

	spent int64 // steps of the interpreter so far
	err   error // of the meter or the solver; it ends the session
}

// Debug runs a program and judges it. An error comes from the meter or the solver.
func Debug(m *meter.Meter, r Request) (*Report, error) {
	s := &session{Request: r, meter: m, game: r.Task.Game(nil)}
	for _, q := range r.Questions {
		k, err := newKey(m, r.Task, q)
		if err != nil {
			return nil, err
		}
		s.keys = append(s.keys, k)
	}
	if len(s.keys) > 0 {
		s.game = s.keys[0].game
	}
	s.words = wording.Words{Lang: r.Lang, Game: s.game}
	s.facts = s.gatherFacts()

	original := s.try(newDraft(syntax.Tidy(r.Program)), maxRunSteps)
	report := s.report(original)
	if s.err != nil {
		return nil, s.err
	}
	return report, nil
}

// spend counts steps of the interpreter, or work that takes as long.
func (s *session) spend(steps int64) error {
	s.spent += steps
	s.fail(s.meter.Spend(steps / stepsPerMeterStep))
	return s.err
}

func (s *session) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

var errTooSlow = errors.New("the program takes too long")

// newMachine returns a machine that stops after so many steps.
func (s *session) newMachine(file *syntax.File, watch python.Watch, allowed *int64) *python.Machine {
	const stepsPerByte = 20 // to read and compile
	_ = s.spend(stepsPerByte * int64(len(file.Text)))
	spend := func(steps int64) error {
		*allowed -= steps
		if *allowed < 0 {
			return errTooSlow
		}
		return s.spend(steps)
	}
	return python.New(file, python.Options{Spend: spend, Watch: watch})
}
