package page

import "slices"

// This file decides what each sentence that has no sure place may change.

// near is how many sentences above a task, or after its last question, are weighed one by one.
const near = 6

// layOut returns the task in an extent.
func (s *sheet) layOut(e extent) Task {
	task := Task{From: e.from, To: e.to}
	var above, inside []int
	for at := e.from; at < e.to; at++ {
		switch {
		case s.reasons[at] != kept:
			task.skip(at, s.reasons[at])
		case at < e.opening:
			above = append(above, at)
		default:
			inside = append(inside, at)
		}
	}
	first := s.firstQuestion(inside)
	everywhere := s.weighAbove(&task, above)
	everywhere = append(everywhere, s.weighRules(&task, inside[:first])...)
	groups, rest := s.groups(inside[first:], s.lastExamHeading(task.Game))
	task.Game = append(task.Game, rest...)
	s.weighQuestions(&task, groups)
	for _, at := range everywhere {
		task.doubt(at, 0, len(task.Questions))
		if len(task.Questions) == 0 {
			task.Holds = append(task.Holds, at)
		}
	}
	slices.SortFunc(task.Skipped, func(a, b Skip) int { return a.Piece - b.Piece })
	return task
}

func (t *Task) skip(at int, reason Reason) { t.Skipped = append(t.Skipped, Skip{at, reason}) }

// doubt records that a piece may bear on the questions from one up to another.
func (t *Task) doubt(at, from, to int) {
	for i := max(from, 0); i < to; i++ {
		if q := &t.Questions[i]; !slices.Contains(q.Pieces, at) {
			q.Doubts = append(q.Doubts, at)
		}
	}
}

func (s *sheet) lastExamHeading(places []int) (heading Piece) {
	for _, at := range places {
		if p := s.pieces[at]; p.hasExamLabel() {
			heading = p
			heading.Through = 0
		}
	}
	return heading
}

// weighAbove sorts what stands above a task's opening, and returns the forms of the answer
// in it. Long text above the task's own heading is an article, and holds back nothing
// unless it says that it is for the tasks.
func (s *sheet) weighAbove(task *Task, places []int) (forms []int) {
	heading, strays := -1, 0
	for _, at := range places {
		if p := s.pieces[at]; p.Label != 0 {
			heading = at
		} else if !p.isDivider() {
			strays++
		}
	}
	isArticle := strays > near
	for _, at := range places {
		p := s.pieces[at]
		if p.isDivider() || p.Kind == Remark {
			task.Game = append(task.Game, at)
			continue
		}
		strays--
		far := isArticle && (at < heading || strays >= near)
		forTasks := p.speaksOfAll() || p.Forward && p.weighty()
		namesHeaps := p.Kind == Table && !p.Back // as a title does
		setsGame := p.Kind != Unknown && at > heading && !p.isOfQuestion()
		switch {
		case far && !(forTasks && p.Kind == Unknown):
			task.skip(at, Distant)
		case p.isTitle():
			task.skip(at, Unread)
		case p.Kind == Form:
			forms = append(forms, at)
		case namesHeaps, setsGame:
			task.Game = append(task.Game, at)
		case p.Kind != Unknown, p.weighty(), p.Ban, p.General, at > heading && p.mayBeRule():
			task.Holds = append(task.Holds, at)
		default:
			task.skip(at, Unread)
		}
	}
	return forms
}

// mayBeRule reports whether a sentence could lay down how to play.
func (s Signs) mayBeRule() bool { return s.Ban || s.Play || s.Action }

// weighRules sorts the pieces that set the game, and returns the forms of the answer among
// them. Before the moves, a sentence may tell a story about the players and their stones;
// after them, it is more likely a rule.
func (s *sheet) weighRules(task *Task, places []int) (forms []int) {
	begun := false
	for _, at := range places {
		p := s.pieces[at]
		begun = begun || p.Kind == Moves
		switch {
		case p.Kind == Form:
			forms = append(forms, at)
		case p.Kind != Unknown:
			task.Game = append(task.Game, at)
		case p.weighty(), p.mayBeRule(), begun && (p.Pieces || p.Instructs):
			task.Holds = append(task.Holds, at)
		default:
			task.skip(at, Unread)
		}
	}
	return forms
}

// A stray is a piece among the questions whose reach is in doubt.
type stray struct {
	at       int
	question int // the one that it stands in or after; -1 before the first
	position position
}

// A position is where a piece stands in relation to a question.
type position int

const (
	leading  position = iota // before the question has asked
	trailing                 // right after that
	between                  // after a blank, a page's number, or a heading for several questions
)

// weighQuestions makes the questions of a task, and sorts what stands in and between them.
func (s *sheet) weighQuestions(task *Task, groups []group) {
	var questions []group
	var strays []stray
	for i, g := range groups {
		isQuestion := s.isQuestion(g) || len(questions) == 0 && g.asked > 0
		sharesHeading := i+1 < len(groups) && groups[i+1].heading.Label == g.heading.Label
		if g.asked == 0 && sharesHeading {
			isQuestion = false // the heading comes again, above the question itself
		}
		if isQuestion {
			questions = append(questions, g)
			task.Questions = append(task.Questions, Question{})
		}
		for n, at := range g.pieces {
			if g.heading.Through != 0 && !isQuestion {
				s.pieces[at].Forward = true
			}
			strays = append(strays, stray{at, len(questions) - 1, s.positionIn(g, n, isQuestion)})
		}
	}
	for i, label := range s.labels(questions) {
		task.Questions[i].Label = label
	}
	after := 0 // sentences not understood since the last question has asked
	for _, it := range strays {
		p := s.pieces[it.at]
		if it.question == len(questions)-1 && it.position != leading && p.Kind == Unknown {
			after++
		}
		switch {
		case after > near && !p.speaksOfAll() && !p.Telling:
			task.skip(it.at, Distant)
		case p.isRule(), p.Kind == Players:
			task.hold(it)
		case p.Kind == Unknown:
			s.placeUnknown(task, it)
		default:
			s.placeClause(task, it)
		}
	}
}

func (s *sheet) positionIn(g group, n int, isQuestion bool) position {
	switch {
	case !isQuestion:
		return between
	case g.asked == 0 || n < g.asked:
		return leading
	case s.pieces[g.pieces[n]].Sentence == s.pieces[g.pieces[g.asked-1]].Sentence:
		return leading
	}
	return trailing
}

// own makes a piece a part of the question that it stands in or after.
func (t *Task) own(it stray) {
	if it.question < 0 {
		t.Holds = append(t.Holds, it.at)
		return
	}
	q := &t.Questions[it.question]
	q.Pieces = append(q.Pieces, it.at)
}

// hold lets a piece hold back the whole task. It stays a part of the question that it stands in.
func (t *Task) hold(it stray) {
	t.Holds = append(t.Holds, it.at)
	if it.position != between {
		t.own(it)
	}
}

// isForLater reports whether a piece says that it is for later questions, and some follow.
func (s *sheet) isForLater(task *Task, it stray) bool {
	hasLater := it.question < len(task.Questions)-1
	return hasLater && s.pieces[it.at].Forward && it.position != leading
}

// placeClause places a clause that was understood.
func (s *sheet) placeClause(task *Task, it stray) {
	p := s.pieces[it.at]
	count := len(task.Questions)
	hasLater := it.question < count-1
	forLater := s.isForLater(task, it) || it.question < 0 && hasLater
	setsStart := p.is(Start, Range, Table)
	switch {
	case setsStart && forLater:
		task.share(it.at, it.question+1)
	case setsStart && p.Forward && it.position == leading:
		task.own(it)
		task.share(it.at, it.question+1)
	case setsStart && hasLater && it.position != leading:
		task.doubt(it.at, it.question, count)
	case p.Kind == Form && forLater:
		task.doubt(it.at, it.question+1, count)
	case p.Kind == Form && (p.General || p.Orders):
		task.own(it)
		task.doubt(it.at, 0, count)
	case it.position == between:
		task.own(it)
		task.doubt(it.at, it.question+1, count)
	default:
		task.own(it)
	}
}

// share makes a piece hold for the questions from one on.
func (t *Task) share(at, from int) {
	for i := from; i < len(t.Questions); i++ {
		t.Questions[i].Shared = append(t.Questions[i].Shared, at)
	}
}

// placeUnknown places a sentence that was not understood.
func (s *sheet) placeUnknown(task *Task, it stray) {
	p := s.pieces[it.at]
	count := len(task.Questions)
	// Right after a question, any verb may be an instruction: «Потом перемножь».
	mayBeChat := it.position == between || it.position == trailing && !p.Verb
	staysInQuestion := p.isQuestionMatter() || p.Winner || p.Back
	underTask := it.question == count-1 && it.position != leading
	switch {
	case mayBeChat && !p.matters():
		task.skip(it.at, Unread)
	case s.isForLater(task, it):
		task.doubt(it.at, it.question+1, count)
	case p.Corrects, p.General && !p.Essay, p.isRuleMatter():
		task.hold(it)
	case it.position != between && (staysInQuestion || !p.matters()):
		task.own(it)
	case underTask && p.Number:
		task.hold(it) // a note under the task may be for all of it
	default:
		task.own(it)
		task.doubt(it.at, it.question+1, count)
	}
}

// matters reports whether a sentence among the questions shows any sign of belonging to the task.
func (s Signs) matters() bool {
	ofGame := s.Game || s.Action || s.Ban
	addressesReader := s.Instructs || s.Asking
	return s.weighty() || ofGame || addressesReader
}

// isQuestionMatter reports whether a sentence has words that questions are made of, and rules are not.
func (s Signs) isQuestionMatter() bool {
	if s.Asking || s.Essay {
		return true
	}
	supposesWin := s.Supposing && s.Winner
	ofAnswer := s.AnswerForm && !s.Play
	return !s.Ban && (supposesWin || ofAnswer)
}

// isRuleMatter reports whether a sentence among the questions may be a rule for them all.
func (s Signs) isRuleMatter() bool {
	ofPlay := s.Game && !s.Winner
	couldBeRule := s.Action || s.Ban || ofPlay
	return couldBeRule && !s.isQuestionMatter()
}
