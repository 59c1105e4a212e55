package debug

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/python/syntax"
)

// An answer is what a program prints for one question.
type answer struct {
	key     *key
	stream  *stream   // the first of those that it was read from
	others  []*stream // any more
	numbers []int64
	listed  []int64 // the values that the numbers were picked from, if that is known
	grade   grade
}

// A judgement matches the streams of one run to the questions.
type judgement struct {
	*session
	program *program
	free    []*stream // that nothing has explained yet
	all     []*stream
	answers []answer
}

// judge decides which questions a program answers, and how well. A label in the
// output settles it. Otherwise a stream answers the question that it is right for,
// and one that is right for none is a wrong answer to a question that is left.
func (s *session) judge(t *trial) []answer {
	if len(s.keys) == 0 {
		return nil
	}
	j := &judgement{session: s, program: t.program, all: t.streams, free: slices.Clone(t.streams)}
	j.byLabel()
	j.byTable()
	j.byOrder()
	for _, least := range []grade{exact, loose, lucky} {
		j.byGrade(least)
	}
	j.byWholeLine()
	j.leftOver()
	if s.Only != "" {
		j.keepOnly()
	}
	slices.SortStableFunc(j.answers, func(a, b answer) int { return slices.Index(s.keys, a.key) - slices.Index(s.keys, b.key) })
	return j.answers
}

func (j *judgement) isAnswered(k *key) bool {
	return slices.ContainsFunc(j.answers, func(a answer) bool { return a.key == k })
}

func (j *judgement) unanswered() []*key { return slices.DeleteFunc(slices.Clone(j.keys), j.isAnswered) }

func (j *judgement) isFree(st *stream) bool { return slices.Contains(j.free, st) }

func (j *judgement) use(streams ...*stream) {
	j.free = slices.DeleteFunc(j.free, func(st *stream) bool { return slices.Contains(streams, st) })
}

// read grades a stream as the answer to a question: alone, or with a neighbour if
// that is better. A learner may take one list from another by eye, or print the
// least and the greatest apart. It returns the streams that it used.
func (j *judgement) read(st *stream, k *key) (best answer, used []*stream) {
	best, used = answer{key: k, stream: st, numbers: st.numbers, grade: k.grade(st.numbers)}, []*stream{st}
	at := slices.Index(j.all, st)
	for _, other := range j.all[max(at-1, 0):min(at+2, len(j.all))] {
		isForeign := other.label != nil && other.label != k
		if other == st || isForeign || !j.isFree(other) || len(other.numbers) == 0 || k.width > 1 {
			continue
		}
		together := setOf(st.numbers).minus(setOf(other.numbers))
		if len(st.numbers) == 1 && len(other.numbers) == 1 {
			together = setOf(slices.Concat(st.numbers, other.numbers))
		}
		if len(together) > 0 && k.grade(together) > best.grade {
			best.numbers, best.grade, used = together, k.grade(together), []*stream{st, other}
		}
	}
	return best, used
}

func (j *judgement) take(a answer, used []*stream) {
	a.others = used
	j.answers = append(j.answers, a)
	j.use(used...)
}

// byLabel gives each question the best of the streams that name it.
func (j *judgement) byLabel() {
	for _, k := range j.keys {
		var best answer
		var named []*stream
		for _, st := range j.free {
			if st.label != k {
				continue
			}
			a, used := j.read(st, k)
			named = append(named, used...)
			if best.key == nil || a.grade > best.grade {
				best = a
			}
		}
		if named != nil {
			j.take(best, named)
		}
	}
}

// byOrder takes as many streams as questions to answer them in turn, unless one
// is plainly the answer to another.
func (j *judgement) byOrder() {
	if len(j.free) != len(j.keys) || len(j.answers) > 0 {
		return
	}
	for i, st := range j.free {
		for _, other := range j.keys {
			a, _ := j.read(st, other)
			if j.keys[i].grade(st.numbers) == wrong && a.grade == exact && len(st.numbers) > 0 {
				return
			}
		}
		if j.isSideResult(st) && j.keys[i].grade(st.numbers) == wrong && hasName(st) {
			return
		}
	}
	for i, st := range j.free {
		k := j.keys[i]
		j.answers = append(j.answers, answer{key: k, stream: st, numbers: st.numbers, grade: k.grade(st.numbers)})
	}
	j.free = nil
}

// byGrade gives each question a stream that is at least so good. The last question
// goes first, since the list that it takes away may be an answer to an earlier one.
func (j *judgement) byGrade(least grade) {
	for _, k := range slices.Backward(j.unanswered()) {
		for _, st := range j.free {
			a, used := j.read(st, k)
			isDoubtful := a.grade < exact || len(a.numbers) == 0
			isHintedAway := st.site.hint != nil && st.site.hint != k
			if a.grade >= least && !(isDoubtful && isHintedAway) {
				j.take(a, used)
				break
			}
		}
	}
}

// byWholeLine finds a line that has the answers to all the questions, one after another.
func (j *judgement) byWholeLine() {
	var all []int64
	for _, k := range j.keys {
		all = append(all, k.Answer.Form...)
	}
	for _, st := range slices.Clone(j.free) {
		if len(j.answers) > 0 || !slices.Equal(st.numbers, all) {
			continue
		}
		for _, k := range j.keys {
			j.take(answer{key: k, stream: st, numbers: k.Answer.Form, grade: exact}, []*stream{st})
		}
	}
}

// leftOver takes each stream that is still unexplained as a wrong answer.
func (j *judgement) leftOver() {
	hasRightAnswer := slices.ContainsFunc(j.answers, func(a answer) bool { return a.grade > wrong })
	for _, st := range j.free {
		left := j.unanswered()
		isExtra := len(j.all) > len(j.keys) || hasName(st)
		if len(left) == 0 || hasRightAnswer && (j.isSummary(st) || isExtra && j.isSideResult(st)) {
			continue
		}
		k := j.likeliest(st, left)
		j.answers = append(j.answers, answer{key: k, stream: st, numbers: st.numbers, grade: k.grade(st.numbers)})
	}
}

// hasName reports whether a stream is printed with a word such as "W1".
func hasName(st *stream) bool {
	return slices.ContainsFunc(append(tokens(st.mark), st.site.literals...), func(token string) bool {
		_, isNumber := numberOf(token)
		return !isNumber && strings.ContainsAny(token, "0123456789")
	})
}

// isSummary reports whether a stream only repeats, counts or picks from an answer.
func (j *judgement) isSummary(st *stream) bool {
	if len(st.numbers) == 0 || j.program.callsOwn(st.site.Expr) || st.isRow {
		return false
	}
	return slices.ContainsFunc(j.answers, func(a answer) bool {
		isCount := len(st.numbers) == 1 && st.numbers[0] == int64(len(a.numbers))
		return a.grade > wrong && (isCount || len(setOf(st.numbers).minus(setOf(a.numbers))) == 0)
	})
}

// isSideResult reports whether a stream truly lists the starts that are won so soon.
func (j *judgement) isSideResult(st *stream) bool {
	k := j.keys[0]
	return len(st.numbers) > 0 && k.width == 1 && k.isClass(setOf(st.numbers), k.starts)
}

// likeliest returns the question that a wrong stream was meant for: the hinted one,
// or of those between its neighbours' the one whose values it is nearest to.
func (j *judgement) likeliest(st *stream, left []*key) *key {
	if slices.Contains(left, st.site.hint) {
		return st.site.hint
	}
	inOrder := slices.DeleteFunc(slices.Clone(left), func(k *key) bool {
		return slices.ContainsFunc(j.answers, func(a answer) bool {
			isEarlier := slices.Index(j.all, a.stream) < slices.Index(j.all, st)
			return isEarlier != (slices.Index(j.keys, a.key) < slices.Index(j.keys, k))
		})
	})
	if len(inOrder) > 0 {
		left = inOrder
	}
	later := len(j.free) - 1 - slices.Index(j.free, st)
	left = left[:max(1, len(left)-later)]
	return slices.MinFunc(left, func(a, b *key) int { return a.distance(st.numbers) - b.distance(st.numbers) })
}

// distance says roughly how far some numbers are from the values that fit.
func (k *key) distance(numbers []int64) int {
	const far = 1 << 20
	printed := k.pack(numbers)
	if len(printed) == 0 || len(k.fits) == 0 {
		return far
	}
	if k.isLike(numbers) {
		return 0
	}
	gap := func(a, b int64) int { return int(min(max(a-b, b-a), far)) }
	if len(printed) == 1 && len(k.Answer.Form) > 0 {
		return gap(printed[0], k.Answer.Form[0]) + len(k.Answer.Form)
	}
	return gap(printed[0], k.fits[0]) + gap(printed[len(printed)-1], k.fits[len(k.fits)-1])
}

// isLike reports whether some numbers are for the most part those that fit. One
// number says little where many fit.
func (k *key) isLike(numbers []int64) bool {
	printed := k.pack(numbers)
	shared := len(printed.where(k.fits.has))
	return 3*shared >= 2*len(printed) && (shared > 1 || shared == 1 && len(k.fits) <= 3)
}

// keepOnly leaves the answer to the question that the learner has named. If nothing
// was taken for it, the stream that comes nearest is.
func (j *judgement) keepOnly() {
	k := j.keys[slices.IndexFunc(j.keys, func(k *key) bool { return k.Label == j.Only })]
	j.answers = slices.DeleteFunc(j.answers, func(a answer) bool { return a.key != k })
	if len(j.answers) > 0 || len(j.all) == 0 {
		return
	}
	j.free = j.all
	var best answer
	for _, st := range j.all {
		a, _ := j.read(st, k)
		isNearer := best.key == nil || k.distance(a.numbers) < k.distance(best.numbers)
		if a.grade > best.grade || a.grade == best.grade && isNearer {
			best = a
		}
	}
	j.answers = []answer{best}
}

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
		isPromised := plies > 0 && !k.isBlunder() && (plies <= depth || isFalse)
		if isPromised || isUseless && !k.isBlunder() {
			a, _ := tableAnswer(classes, k)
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
		a.stream, a.numbers = used[0], setOf(append(a.numbers, alone.numbers...))
	}
	if len(used) > 0 && k.gradeList(a.numbers) == exact {
		a.grade = exact
	}
	return a, used
}

// tableDepth returns how many plies a table of all starts is meant to tell apart:
// one for each constant that its search returns, besides that for a finished game.
func (p *program) tableDepth(classes []*stream, k *key) int {
	showsAll := slices.ContainsFunc(classes, func(class *stream) bool {
		return slices.ContainsFunc(class.numbers, func(n int64) bool { return k.plies[n] == 1 })
	})
	marks := map[string]bool{}
	for _, s := range p.statements {
		isMark := s.Kind == syntax.Return && s.Value != nil && isLiteral(s.Value)
		if isMark && p.isSearch(s.def) && s.parent.Kind == syntax.If && slices.Contains(s.parent.Body, s.Stmt) {
			marks[p.text(s.Value)] = true
		}
	}
	if showsAll {
		return len(marks) - 1
	}
	// A table of chosen marks promises those that it names.
	named := 0
	classes[0].site.in.top.WalkExprs(func(e *syntax.Expr) {
		if e.Kind == syntax.String && marks[p.text(e)] {
			named++
		}
	})
	if named > len(classes) {
		return len(marks) - 1
	}
	return 0
}
