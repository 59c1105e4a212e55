package debug

import (
	"slices"
	"strings"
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

// answerFrom takes a stream, as it stands, for the answer to a question.
func (k *key) answerFrom(st *stream) answer {
	return answer{key: k, stream: st, numbers: st.numbers, grade: k.grade(st.numbers)}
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
	slices.SortStableFunc(j.answers, func(a, b answer) int {
		return slices.Index(s.keys, a.key) - slices.Index(s.keys, b.key)
	})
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
	best = k.answerFrom(st)
	used = []*stream{st}
	at := slices.Index(j.all, st)
	for i, other := range j.all {
		// One print in a loop over depths gives the same player's lists two apart.
		isSamePlayer := i == at-2 && other.site == st.site
		isNeighbour := i == at-1 || i == at+1 || isSamePlayer
		isForeign := !isNeighbour || other.label != nil && other.label != k
		isAvailable := other != st && !isForeign && j.isFree(other)
		if !isAvailable || len(other.numbers) == 0 || k.width > 1 {
			continue
		}
		together := setOf(st.numbers).minus(setOf(other.numbers))
		if len(st.numbers) == 1 && len(other.numbers) == 1 {
			together = setOf(slices.Concat(st.numbers, other.numbers))
		}
		if len(together) > 0 && k.grade(together) > best.grade {
			best.numbers, best.grade = together, k.grade(together)
			used = []*stream{st, other}
		}
	}
	return best, used
}

// take records an answer, and marks the streams that it was read from as explained.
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
		mayBeAside := j.isSideResult(st) || len(st.numbers) == 0
		if mayBeAside && j.keys[i].grade(st.numbers) == wrong && hasName(st) {
			return
		}
	}
	for i, st := range j.free {
		j.answers = append(j.answers, j.keys[i].answerFrom(st))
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
		isAside := j.isSummary(st) || isExtra && j.isSideResult(st)
		if len(left) == 0 || hasRightAnswer && isAside {
			continue
		}
		j.answers = append(j.answers, j.likeliest(st, left).answerFrom(st))
	}
}

// hasName reports whether a stream is printed with a word such as "W1".
func hasName(st *stream) bool {
	return slices.ContainsFunc(append(tokens(st.mark), st.site.literals...), isName)
}

func isName(token string) bool {
	_, isNumber := numberOf(token)
	return !isNumber && strings.ContainsAny(token, "0123456789")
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
	if len(st.numbers) > 0 {
		return k.width == 1 && k.isClass(setOf(st.numbers), k.starts)
	}
	// The second player may win at once from no start at all, and only a blunder lets that happen.
	isEmptyClass := !slices.ContainsFunc(k.starts, func(start int64) bool { return k.plies[start] == 2 })
	isOthers := func(left *key) bool { return !left.isBlunder() }
	return isEmptyClass && !slices.ContainsFunc(j.unanswered(), isOthers)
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
	if k.isBlunder() && shared < len(printed) {
		return false // so many starts fit that any long list is like them
	}
	isTelling := shared > 1 || shared == 1 && len(k.fits) <= 3
	return isTelling && 3*shared >= 2*len(printed)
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
