package page

// This file finds where each task begins and ends.

// An extent is the pieces of one task and of the text around it.
type extent struct {
	from, to int
	opening  int // the first piece that is surely of the task
}

// progress is what has been seen of the open task.
type progress struct {
	opening   int
	last      int // the last piece that is surely of the task
	players   bool
	moves     bool
	ending    bool
	questions int  // how many have been asked
	number    int  // of the heading above the task, or 0
	label     int  // of the latest question's heading
	aside     bool // words about a game were passed since the last piece of the task
}

func (t *progress) asked() bool { return t != nil && t.questions > 0 }

// extents goes through the page once. It marks what is passed in silence, and returns
// the extents of the tasks, which together cover the page.
func (s *sheet) extents() (extents []extent) {
	var task *progress
	ordinaryUntil := 0 // the pieces before this one are known to be no other task
	for at := 0; at < len(s.pieces); at++ {
		p := s.pieces[at]
		if p.Kind == Decoration {
			s.reasons[at] = Furniture
			continue
		}
		if p.Kind == SolutionHeading {
			at = s.passSolution(at, task) - 1
			continue
		}
		if at >= ordinaryUntil && s.mayBeginOtherTask(at, task) {
			end, found := s.otherTask(at, task)
			ordinaryUntil = end
			if found {
				s.mark(at, end, OtherTask)
				at = end - 1
				continue
			}
		}
		switch {
		case s.opens(at, task):
			extents = s.begin(extents, at, task)
			task = &progress{opening: at, number: s.numberAbove(at), label: s.labelAbove(at)}
		case task != nil && p.Kind == Players && task.isOnlyTalk():
			task.opening = at // what came before was talk about games
			extents[len(extents)-1].opening = at
		}
		if task != nil {
			s.note(at, task)
		}
	}
	return extents
}

func (s *sheet) mark(from, to int, reason Reason) {
	for at := from; at < to; at++ {
		s.reasons[at] = reason
	}
}

// isOnlyTalk reports whether nothing of a game has been understood, and nothing asked.
func (t *progress) isOnlyTalk() bool {
	hasRules := t.players || t.moves || t.ending
	return !hasRules && !t.asked()
}

// note records a piece of the open task.
func (s *sheet) note(at int, task *progress) {
	p := s.pieces[at]
	task.players = task.players || p.Kind == Players
	task.moves = task.moves || p.Kind == Moves
	task.ending = task.ending || p.Kind == Ending
	refersBack := p.Kind == Ask && p.Back // «когда это возможно»
	if refersBack || p.asks() && p.Game {
		task.questions++
	}
	if p.Through == 0 && task.isNext(p) {
		task.label = p.Label
	}
	switch {
	case p.Kind == Unknown && !p.Asking && !p.Telling:
		task.aside = task.aside || p.Game
	case !p.isDivider():
		task.last = at
		task.aside = false
	}
}

// isNext reports whether a piece heads a further question of a task.
func (t *progress) isNext(p Piece) bool {
	switch {
	case t == nil || p.Label == 0:
		return false
	case p.hasExamLabel():
		isFirst := p.Label == firstExamLabel
		return p.Label > t.label && !(isFirst && t.asked())
	}
	return p.Kind == Heading && p.Asking && p.Label > t.questions // «Вопрос 2»
}

// numberAbove returns the number that stands right above a piece, or 0.
func (s *sheet) numberAbove(at int) int {
	return s.pieces[s.headingsAbove(at, -1)].Label
}

// labelAbove returns the exam's number that stands right above a piece, or 0.
func (s *sheet) labelAbove(at int) int {
	for at--; at >= 0 && (s.pieces[at].isDivider() || s.pieces[at].Kind == Decoration); at-- {
		if p := s.pieces[at]; p.hasExamLabel() && p.Through == 0 {
			return p.Label
		}
	}
	return 0
}

// opens reports whether a piece begins a new task.
func (s *sheet) opens(at int, task *progress) bool {
	p := s.pieces[at]
	if task == nil {
		return p.is(Players, Table) || p.Telling && !p.isTitle()
	}
	switch p.Kind {
	case Players:
		setsAnotherGame := task.players && task.moves && s.movesFollow(at)
		return task.asked() || setsAnotherGame
	case Table, Moves:
		// After a question, these may as well be a stray rule. A task has a question of its own.
		return task.asked() && !p.Back && s.questionFollows(at)
	case Unknown:
		tellsRules := p.Telling && !p.Asking && !p.Supposing
		retold := tellsRules || p.Story
		return task.asked() && retold && s.hasOwnNumber(at, task)
	case Ask, Condition, Reference:
		// The count begins again, after text that may have held other rules.
		return task.asked() && task.aside && s.labelAbove(at) == firstExamLabel
	}
	return false
}

// isTitle reports whether a question is so short that, above a task, it is its title: «Кто победит?»
func (p Piece) isTitle() bool { return p.Kind == Ask && p.Words <= 2 }

// farthestQuestion is the most pieces between a task's opening and its first question.
const farthestQuestion = 60

// questionFollows reports whether something is asked before the next players appear.
func (s *sheet) questionFollows(at int) bool {
	for _, p := range s.pieces[at:min(len(s.pieces), at+farthestQuestion)] {
		if p.Kind == Players {
			return false
		}
		if p.asks() {
			return true
		}
	}
	return false
}

// movesFollow reports whether moves are listed before anything is asked.
func (s *sheet) movesFollow(at int) bool {
	for _, p := range s.pieces[at:min(len(s.pieces), at+farthestQuestion)] {
		if p.Kind == Moves || p.asks() {
			return p.Kind == Moves
		}
	}
	return false
}

// hasOwnNumber reports whether a piece stands under a heading that does not go on with
// the count of the open task's questions.
func (s *sheet) hasOwnNumber(at int, task *progress) bool {
	for above := at - 1; above > task.last && at-above <= near; above-- {
		p := s.pieces[above]
		if p.Label == 0 || s.isPrintedAnswer(above) {
			continue
		}
		if p.hasExamLabel() {
			return p.Label == firstExamLabel || p.Label != task.label
		}
		followsTask := task.number != 0 && p.Label == task.number+1
		return followsTask || p.Label > task.questions+1 || s.pieces[at].Story
	}
	return false
}

// isPrintedAnswer reports whether a number fills in a blank.
func (s *sheet) isPrintedAnswer(at int) bool {
	return at > 0 && s.pieces[at].Kind == BareNumber && s.pieces[at-1].Answered
}

// begin ends the last extent, and adds one for the task that opens at a piece.
func (s *sheet) begin(extents []extent, opening int, previous *progress) []extent {
	next := extent{to: len(s.pieces), opening: opening}
	if previous != nil {
		next.from = s.border(previous.last, opening)
		extents[len(extents)-1].to = next.from
	}
	return append(extents, next)
}

// border returns the first piece that belongs with a task rather than with the one before:
// its heading, or a sentence that points forward, or else its title.
func (s *sheet) border(lastOfPrevious, opening int) int {
	border := opening
	for at := opening - 1; at > lastOfPrevious; at-- {
		p := s.pieces[at]
		isPassed := s.reasons[at] == Solution || s.reasons[at] == OtherTask
		if isPassed || p.Kind == Blank || s.isPrintedAnswer(at) {
			break
		}
		isTitle := p.Sentence == s.pieces[opening].Sentence || p.Kind == Decoration && at == border-1
		if isTitle || p.Label != 0 || p.Forward {
			border = at
		}
	}
	return border
}
