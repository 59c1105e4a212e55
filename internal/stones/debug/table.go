package debug

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/python/syntax"
)

// byTable judges the tables of starts and their marks.
func (j *judgement) byTable() {
	for {
		first := slices.IndexFunc(j.free, func(st *stream) bool { return st.inTable })
		if first < 0 {
			return
		}
		group := j.free[first].group
		classes := slices.DeleteFunc(slices.Clone(j.free), func(st *stream) bool { return st.group != group })
		j.use(classes...)
		j.judgeTable(classes)
	}
}

// judgeTable takes a question as answered if some marks stand on exactly the starts
// that fit. The table is wrong if a mark stands on only some of the starts that
// are won equally soon, or if it has marks for a question that it does not answer.
func (j *judgement) judgeTable(classes []*stream) {
	var shown []int64
	for _, class := range classes {
		shown = append(shown, class.numbers...)
	}
	explained := map[*stream]bool{}
	for _, k := range j.unanswered() {
		a, used := tableAnswer(classes, k)
		if a.grade >= loose {
			j.answers = append(j.answers, a)
			for _, class := range used {
				explained[class] = true
			}
		}
	}
	first := j.keys[0]
	// A table that is set up for a blunder promises nothing else; see blunderTable.
	if len(j.answers) == 1 && j.answers[0].key.isBlunder() && explained[j.answers[0].stream] {
		return
	}
	tried := first.starts.where(func(n int64) bool { return slices.Min(shown) <= n && n <= slices.Max(shown) })
	isFalse := slices.ContainsFunc(classes, func(class *stream) bool {
		return !explained[class] && first.starts != nil && !first.isClass(setOf(class.numbers), tried)
	})
	isUseless := len(j.answers) == 0
	depth := j.program.tableDepth(classes, first)
	for _, k := range j.unanswered() {
		plies := k.fitPlies()
		a, used := tableAnswer(classes, k)
		hasOwnMark := len(used) == 1 && j.program.isTestedMark(used[0].mark)
		seemsMeant := plies <= depth || isFalse || hasOwnMark
		isPromised := plies > 0 && seemsMeant
		if (isPromised || isUseless) && !k.isBlunder() {
			a.grade = wrong
			j.answers = append(j.answers, a)
		}
	}
	if !isFalse {
		return
	}
	for i := range j.answers {
		if slices.Contains(classes, j.answers[i].stream) {
			j.answers[i].grade = min(j.answers[i].grade, lucky)
		}
	}
}

// tableAnswer reads a question's answer from the classes that hold a start that fits.
func tableAnswer(classes []*stream, k *key) (a answer, used []*stream) {
	a = answer{key: k, stream: classes[0]}
	for _, class := range classes {
		isFit := slices.ContainsFunc(class.numbers, k.fits.has)
		if !isFit {
			continue
		}
		alone := answer{key: k, stream: class, numbers: setOf(class.numbers).where(k.starts.has)}
		alone.grade = k.gradeList(alone.numbers)
		if alone.grade == exact {
			return alone, []*stream{class}
		}
		used = append(used, class)
		a.stream = used[0]
		a.numbers = setOf(append(a.numbers, alone.numbers...))
	}
	if len(used) > 0 && k.gradeList(a.numbers) == exact {
		a.grade = exact
	}
	return a, used
}

// testedMarks returns the constants that a search returns when some test holds.
func (p *program) testedMarks() map[string]bool {
	marks := map[string]bool{}
	for _, s := range p.statements {
		isMark := s.Kind == syntax.Return && s.Value != nil && isLiteral(s.Value)
		if !isMark || !p.isSearch(s.def) {
			continue
		}
		if s.parent.Kind == syntax.If && slices.Contains(s.parent.Body, s.Stmt) {
			marks[strings.Trim(p.text(s.Value), `'"`)] = true
		}
	}
	return marks
}

// isTestedMark reports whether a label such as "L2" is given by a test, and not to all that is left.
func (p *program) isTestedMark(mark string) bool { return isName(mark) && p.testedMarks()[mark] }

// tableDepth returns how many plies a table of all starts is meant to tell apart:
// one for each constant that its search returns, besides that for a finished game.
func (p *program) tableDepth(classes []*stream, k *key) int {
	showsAll := slices.ContainsFunc(classes, func(class *stream) bool {
		return slices.ContainsFunc(class.numbers, func(n int64) bool { return k.plies[n] == 1 })
	})
	marks := p.testedMarks()
	if showsAll {
		return len(marks) - 1
	}
	// A table of chosen marks promises those that it names.
	named := 0
	classes[0].site.in.top.WalkExprs(func(e *syntax.Expr) {
		if e.Kind == syntax.String && marks[e.Text] {
			named++
		}
	})
	if named > len(classes) {
		return len(marks) - 1
	}
	return 0
}
