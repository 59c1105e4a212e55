package examapp

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor"
	"github.com/strateg/strateg/internal/stones/tutor/check"
)

// A CheckedQuestion is the mark of one answer.
type CheckedQuestion struct {
	Label   string  `json:"label"`
	Given   []int64 `json:"given,omitzero"`
	Correct *bool   `json:"correct"` // null if skipped, or with an Error

	Mistakes     []check.Code  `json:"mistakes"`
	Feedback     []string      `json:"feedback,omitempty"` // for each of the mistakes
	Refutation   *string       `json:"refutation"`         // null unless wrong, and in a hint
	Lines        []PlayedLine  `json:"lines,omitempty"`    // those of the refutation
	OtherReading string        `json:"other_reading,omitempty"`
	Answer       []int64       `json:"answer,omitzero"` // left out if skipped, and in a hint
	Hints        []string      `json:"hints,omitempty"`
	Challenge    *Challenge    `json:"challenge,omitempty"`
	Error        *fault.Report `json:"error,omitempty"`

	Asked        string `json:"-"` // the question in words; empty if it is refused
	HintsTaken   int    `json:"-"`
	HasMoreHints bool   `json:"-"`

	joined     bool
	mistakes   []check.Mistake
	passages   []check.Passage // why the answer is wrong
	hints      []check.Passage
	warnings   []fault.Report
	unreadable *fault.Error
}

// A PlayedLine is the positions of a line of play, from the start.
type PlayedLine []Value

// A Challenge names the game in which a student can try to win from their own
// value, by the parameters of Play.
type Challenge struct {
	Start string `json:"start"`
	Side  string `json:"side"`
}

// A marking is one question on its way to a mark. All the answers are read before
// any is marked, since each helps to explain the others.
type marking struct {
	CheckedQuestion
	task    *Task
	index   int
	attempt Attempt
	solver  *solve.Solver
	key     *check.Key // nil if there is nothing to mark
}

func (t *Task) beginMarking(ctx context.Context, index int, attempt Attempt) *marking {
	q := &t.Rules.Questions[index]
	m := &marking{task: t, index: index, attempt: attempt}
	m.CheckedQuestion = CheckedQuestion{Label: t.Label(index), Mistakes: []check.Code{}, joined: q.Joined}
	isSkipped := check.Skipped(attempt.Answer)
	isUntouched := isSkipped && attempt.Hints <= 0 && !attempt.Reveal
	if q.Refusal != nil {
		if !isUntouched {
			m.Error = q.Refusal.Report(t.Lang)
		}
		return m
	}
	m.solver = t.Solver(ctx, q)
	m.Asked = t.Words(m.solver.Game()).Question(q)
	m.HasMoreHints = true
	if isUntouched {
		return m
	}
	key, err := check.NewKey(m.solver, q)
	if err != nil {
		m.Error = t.Fault(err, q.Span).Report(t.Lang)
		return m
	}
	m.key = key
	m.key.AnyOrder = q.Unordered
	if isSkipped {
		return m
	}
	m.Given, err = key.Read(attempt.Answer)
	if err != nil {
		m.unreadable = fault.From(err)
		m.Error = m.unreadable.Report(t.Lang)
	}
	return m
}

// finish marks the answer, in the light of the answers to all the questions.
func (m *marking) finish(all []*marking) CheckedQuestion {
	const maxOthers = 4 // a file may have hundreds of questions
	if m.key == nil {
		return m.CheckedQuestion
	}
	for _, other := range all {
		if other != m && other.Given != nil && len(m.key.Others) < maxOthers {
			m.key.Others = append(m.key.Others, check.Answered{Key: other.key, Given: other.Given})
		}
	}
	var mark check.Mark
	if m.Given != nil {
		var err error
		mark, err = m.key.Mark(m.Given)
		if err != nil {
			m.Error = m.task.Fault(err, m.key.Question.Span).Report(m.task.Lang)
			return m.CheckedQuestion
		}
		m.noteMark(mark)
	}
	if mark.Correct || m.attempt.Reveal {
		m.reveal(mark)
	} else {
		m.help(mark)
	}
	return m.CheckedQuestion
}

func (m *marking) noteMark(mark check.Mark) {
	lang := m.task.Lang
	m.Correct = &mark.Correct
	m.mistakes = mark.Mistakes
	isTypedApart := m.joined && len(m.Given) > 1 && !check.IsAllDigits(m.attempt.Answer)
	if mark.Correct && isTypedApart {
		m.mistakes = append(m.mistakes, check.SeparatorsMistake())
	}
	for _, mistake := range m.mistakes {
		m.Mistakes = append(m.Mistakes, mistake.Code)
		m.Feedback = append(m.Feedback, mistake.Feedback.In(lang))
	}
	words := m.task.Words(m.solver.Game())
	if reading := mark.Reading; reading != nil {
		m.OtherReading = cmp.Or(reading.Note.In(lang), words.Condition(reading.Where))
	}
	if mark.Refutation == nil {
		return
	}
	if start, side, found := mark.Refutation.Challenge(); found {
		m.Challenge = &Challenge{Start: tutor.StartText(words.Game, start), Side: side.String()}
	}
}

// help says what is wrong and gives the hints asked for, but not the answer.
func (m *marking) help(mark check.Mark) {
	lang := m.task.Lang
	if mark.Refutation != nil {
		m.passages = mark.Refutation.Nudge(lang)
		m.Hints = []string{passagesText(m.passages)}
	}
	if m.attempt.Hints <= 0 {
		return
	}
	hints := m.key.Hints(lang)
	m.HintsTaken = min(m.attempt.Hints, len(hints))
	m.HasMoreHints = m.HintsTaken < len(hints)
	m.hints = hints[:m.HintsTaken]
	for i, hint := range m.hints {
		if hint.Steps {
			m.Hints = append(m.Hints, hint.Lines...)
		} else {
			m.Hints = append(m.Hints, passagesText(m.hints[i:i+1]))
		}
	}
}

// reveal adds the right answer, with the doubts about it and the whole refutation.
func (m *marking) reveal(mark check.Mark) {
	t, q := m.task, m.key.Question
	m.Answer = m.key.Answer.Form
	isInMark := func(doubt *fault.Error) bool { return doubt.Code == "two-readings" && mark.Reading != nil }
	m.warnings = t.questionWarnings(m.index, slices.DeleteFunc(t.doubts(m.solver, q, m.key.Answer), isInMark))
	if mark.Refutation != nil {
		m.passages = mark.Refutation.Explain(t.Lang)
		m.Refutation = new(passagesText(m.passages))
		m.Lines = playedLines(m.solver.Game(), mark.Refutation)
	}
}

// questionWarnings names the question in each of the doubts about its answer.
func (t *Task) questionWarnings(index int, doubts []*fault.Error) []fault.Report {
	var warnings []fault.Report
	for _, doubt := range doubts {
		doubt.Text = locale.T("Question %s: %s", "Вопрос %s: %s", t.Label(index), doubt.Text)
		warnings = append(warnings, *t.Fault(doubt, t.Rules.Questions[index].Span).Report(t.Lang))
	}
	return warnings
}

func passagesText(passages []check.Passage) string {
	var lines []string
	for _, passage := range passages {
		lines = slices.Concat(lines, []string{passage.Text}, passage.Lines)
	}
	return strings.Join(lines, "\n")
}

func playedLines(game *rules.Game, r *check.Refutation) []PlayedLine {
	var lines []PlayedLine
	for _, reason := range r.Reasons {
		for _, line := range reason.Lines {
			played := PlayedLine{game.Values(r.Origin())}
			for _, step := range line.Steps {
				played = append(played, game.Values(step.To))
			}
			lines = append(lines, played)
		}
	}
	return lines
}
