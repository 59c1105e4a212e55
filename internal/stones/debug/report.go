package debug

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/python"
	"github.com/strateg/strateg/internal/stones/rules"
)

// report judges the learner's program, and looks for a fix if it needs one.
func (s *session) report(original *trial) *Report {
	r := &Report{Verdict: Unsupported, Answers: []Answer{}, Findings: []Finding{}}
	s.original = original.draft
	s.isEndless = original.err != nil && original.errorMistake() == Recursion
	if original.isUnsupported() {
		r.Findings = append(r.Findings, s.finding(original.errorLine(), OutsideSet, s.errorEvidence(original)))
		return r
	}
	r.Limited = original.err != nil && original.err.Kind != python.Exception
	if original.program != nil && !r.Limited {
		r.Output = &original.output
	}
	if len(s.keys) == 0 {
		return r
	}

	var fixed *trial
	isUnrelated := original.hasRun() && len(original.answers) == 0 && len(original.program.defs) == 0
	if !s.isRight(original) && !isUnrelated {
		fixed = s.findFix(original)
	}
	if r.Limited && fixed == nil && len(s.auditOf(original).defects) == 0 {
		r.Findings = append(r.Findings, s.finding(original.errorLine(), PastLimit, s.errorEvidence(original)))
		return r
	}
	r.Limited = false
	if fixed != nil {
		s.rebind(fixed)
		r.Findings = s.fixFindings(fixed)
	}
	if fixed != nil && !s.Hint {
		r.Fixed = fixed.draft.text()
	}
	r.Findings = append(r.Findings, s.unexplained(original, fixed)...)
	r.Findings = append(r.Findings, s.blunderTable(original)...)
	r.Verdict = Pass
	if original.worstGrade() == wrong {
		r.Verdict = Fail
	}
	for _, a := range original.answers {
		r.Answers = append(r.Answers, s.reported(a, original))
	}
	return r
}

// hasRun reports whether a program came to its end.
func (t *trial) hasRun() bool { return t.program != nil && t.err == nil }

// isUnsupported reports whether a program has left the subset of Python.
func (t *trial) isUnsupported() bool {
	if t.syntaxError != nil {
		return t.syntaxError.Unsupported
	}
	return t.err != nil && t.err.Kind == python.Unsupported
}

// errorLine returns the learner's line at which a trial stopped.
func (t *trial) errorLine() int {
	if t.syntaxError != nil {
		return t.draft.originalLine(t.syntaxError.Line)
	}
	return t.draft.originalLine(t.err.Line)
}

// lineAt returns the learner's line that an offset of a trial's text belongs to.
func (t *trial) lineAt(offset int) int {
	line, _ := t.draft.locate(offset)
	return line + 1
}

// reported returns an answer as the report shows it.
func (s *session) reported(a answer, t *trial) Answer {
	const maxShown = 1000
	shown := Answer{Label: a.key.Label, Line: t.lineAt(a.stream.site.Span.Start), Correct: a.grade > wrong}
	shown.Printed = append([]int64{}, a.numbers[:min(len(a.numbers), maxShown)]...)
	if !s.Hint {
		shown.Expected = a.key.Answer.Form
	}
	return shown
}

// rebind judges the earlier versions of a mended program again. What each result
// answers in the end is what the learner meant by it; before that, a result with no
// label could only be matched to a question by guess or by chance.
func (s *session) rebind(fixed *trial) {
	for t := fixed.parent; t != nil && t.program != nil; t = t.parent {
		hasChanged := false
		for _, st := range t.streams {
			meant := fixed.keyOf(st)
			if meant != nil && !st.inTable {
				hasChanged = hasChanged || meant != t.keyOf(st)
				st.label = meant
			}
		}
		if hasChanged {
			s.grade(t)
		}
		t.readTableAs(fixed)
	}
}

// readTableAs reads each wrong answer of a table from the mark that gives it in the mended program.
func (t *trial) readTableAs(fixed *trial) {
	for i, a := range t.answers {
		for _, st := range t.streams {
			if a.grade == wrong && st.inTable && fixed.keyOf(st) == a.key {
				t.answers[i].numbers = st.numbers
			}
		}
	}
}

// finding returns a finding with no fix, at one of the learner's lines.
func (s *session) finding(line int, mistake Mistake, e evidence) Finding {
	line = min(max(line, 1), len(s.original))
	return Finding{
		Line:     line,
		Mistake:  mistake,
		Message:  e.text,
		Code:     strings.TrimSuffix(s.original[line-1], "\n"),
		Position: e.position,
	}
}

// fixFindings returns a finding for each line that the fix changes. The slips that
// change an answer come first.
func (s *session) fixFindings(fixed *trial) []Finding {
	var steps []*trial
	for t := fixed; t.parent != nil; t = t.parent {
		steps = append(steps, t)
	}
	slices.Reverse(steps)
	var first, harmless, followers []Finding
	for _, step := range steps {
		findings := s.stepFindings(step, fixed)
		followers = append(followers, findings[1:]...)
		isRepeat := func(f Finding) bool { return f.Line == findings[0].Line && f.Mistake == findings[0].Mistake }
		if slices.ContainsFunc(slices.Concat(first, harmless), isRepeat) {
			continue
		}
		isExpected := step.edit.copies && step.edit.mistake == EveryReply // learners change "all" by hand
		if isExpected || changesNoAnswer(step, steps) {
			harmless = append(harmless, findings[0])
		} else {
			first = append(first, findings[0])
		}
	}
	return slices.Concat(first, harmless, followers)
}

// changesNoAnswer reports whether a slip leaves the answers as they are.
func changesNoAnswer(step *trial, all []*trial) bool {
	before := step.parent
	if before.worstGrade() > wrong {
		return true
	}
	return len(all) > 1 && before.hasRun() && before.output == step.output
}

// stepFindings returns the finding of one edit, and then those of the further lines that it changes.
func (s *session) stepFindings(step, fixed *trial) []Finding {
	before := step.parent
	e := s.evidenceFor(step)
	mistake := s.refine(step, e)
	if advice := mistake.advice().In(s.Lang); advice != "" && !s.Hint {
		e.text = strings.TrimSpace(e.text + " " + advice)
	}
	findings := []Finding{s.finding(before.lineAt(step.edit.at), mistake, e)}
	for i := range step.draft {
		if step.draft[i] != before.draft[i] && i+1 != findings[0].Line {
			also := s.Lang.T("This line must change together with line %d.",
				"Эту строку нужно изменить вместе со строкой %d.", findings[0].Line)
			findings = append(findings, s.finding(i+1, mistake, evidence{text: also}))
		}
	}
	for i := range findings {
		fix := strings.TrimSuffix(fixed.draft[findings[i].Line-1], "\n")
		if !s.Hint && fix != findings[i].Code {
			findings[i].Fix = &fix
		}
	}
	return findings
}

// refine names a mistake more exactly than its edit can, from what the edit has mended.
func (s *session) refine(step *trial, e evidence) Mistake {
	mistake := step.edit.mistake
	if (mistake == WrongDepth || mistake == WrongCondition) && s.countsOtherwise(step.parent) {
		return Counting
	}
	v := e.visit
	if v == nil || v.flaw != wrongMoves {
		return mistake
	}
	if slices.Contains([]Mistake{WrongGoal, Threshold, Direction, WrongEnding}, mistake) {
		return Guard
	}
	if mistake != WrongMove && mistake != WrongHeap || len(v.missing) == 0 {
		return mistake
	}
	if len(v.extra) == 0 {
		return DuplicateMove
	}
	from := spotOf(s.game.Values(v.position))
	made, lacked := v.extra[0].to, v.missing[0]
	change := s.Task.Moves[lacked.Move].Change
	switch {
	case !made.isWhole():
		return Division
	case lacked.Heap >= 0 && made[lacked.Heap] == from[lacked.Heap]:
		return WrongHeap
	case change != rules.Divide && change != rules.DivideUp:
		return mistake
	case made[lacked.Heap]-float64(lacked.To[lacked.Heap]) == 1 && change == rules.Divide,
		made[lacked.Heap]-float64(lacked.To[lacked.Heap]) == -1 && change == rules.DivideUp:
		return Rounding
	}
	return mistake
}

// countsOtherwise reports whether a program's wrong answers would be right if a player
// who wins by the opponent's losing move were deemed to have moved.
func (s *session) countsOtherwise(t *trial) bool {
	for _, a := range t.answers {
		if a.grade > wrong || a.key.game.Lose == nil || a.key.game.Setup.Counting != rules.Own {
			continue
		}
		deemed, err := a.key.deemed(s.meter, s.Task)
		if err == nil && deemed.grade(a.numbers) >= loose {
			return true
		}
	}
	return false
}

// unexplained returns what is wrong and has no fix: where the program and the rules first part.
func (s *session) unexplained(original, fixed *trial) []Finding {
	t := original
	if fixed != nil {
		t = fixed
	}
	var findings []Finding
	defects := s.auditOf(t).defects
	if t.worstGrade() < loose && len(defects) > 0 {
		e := s.gameEvidence(t, clearestFirst(defects)[0])
		findings = append(findings, s.finding(e.line, Disagreement, e))
	}
	switch {
	case !t.hasRun():
		return append(findings, s.finding(t.errorLine(), t.errorMistake(), s.errorEvidence(t)))
	case len(t.answers) == 0:
		return []Finding{s.finding(len(t.draft), NoAnswer, s.silenceEvidence())}
	}
	s.gradeEveryStart(t)
	for _, a := range t.answers {
		hasExtra := len(a.key.pack(a.shown()).upTo(a.key.window).minus(a.key.fits)) > 0
		if a.grade > loose || a.grade == loose && !hasExtra {
			continue
		}
		e := s.answerEvidence(t, a)
		mistake := Disagreement
		if a.grade == wrong && s.countsOtherwise(t) {
			mistake = Counting
			e.text += " " + mistake.advice().In(s.Lang)
		}
		findings = append(findings, s.finding(e.line, mistake, e))
	}
	return findings
}

// blunderTable warns of a table that is right for the blunder question alone. That
// is how learners answer it, but its other marks look like answers and are not.
func (s *session) blunderTable(t *trial) []Finding {
	isAlone := len(t.answers) == 1 && s.Only == "" && s.isRight(t)
	if !isAlone || !t.answers[0].stream.inTable || !t.answers[0].key.isBlunder() {
		return nil
	}
	for _, e := range s.editsOf(t) {
		if e.mistake != OneReply || s.err != nil {
			continue
		}
		changed := s.try(t.draft.with(e.changes...), changedRunSteps(t.steps))
		if changed.worstGrade() == exact && !changed.answers[0].key.isBlunder() {
			text := s.Lang.T(
				"This table answers only question %s. For the others, every move must be checked here: all (and), not any (or).",
				"Эта таблица отвечает только на вопрос %s. Для остальных здесь нужно проверять все ходы: all (and), а не any (or).",
				t.answers[0].key.Label)
			return []Finding{s.finding(t.lineAt(e.at), OneReply, evidence{text: text})}
		}
	}
	return nil
}

// errorMistake returns the code for a program that has not run to its end.
func (t *trial) errorMistake() Mistake {
	switch {
	case t.program == nil:
		return Syntax
	case t.err.Name == "RecursionError":
		return Recursion
	case t.err.Kind != python.Exception:
		return PastLimit
	}
	return Exception
}
