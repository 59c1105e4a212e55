package page

// This file tells the stretches that are passed in silence: worked solutions, and tasks
// that are not about a game.

// passSolution marks the solution under a heading, and returns where it ends. If there is
// none, it marks only the heading: what follows an empty «Решение:» is the task's text.
func (s *sheet) passSolution(heading int, task *progress) (end int) {
	amongRules := task != nil && !task.asked()
	if !amongRules {
		end = s.withoutAfterword(heading, s.solutionEnd(heading, task))
	}
	if amongRules || !s.isWorked(heading, end) {
		s.reasons[heading] = Furniture
		return heading + 1
	}
	for at := heading; at < end; at++ {
		switch p := s.pieces[at]; {
		case p.Corrects:
		case p.Kind == Ask && p.Telling:
			s.reasons[at] = Unread // most likely the question told again, but the user should know
		default:
			s.reasons[at] = Solution
		}
	}
	if task != nil {
		task.aside = true
	}
	return end
}

// solutionEnd returns the first piece after a solution.
func (s *sheet) solutionEnd(heading int, task *progress) int {
	answered := false // the solution has come to its answer
	for at := heading + 1; at < len(s.pieces); at++ {
		p := s.pieces[at]
		isHeading := p.Label != 0 && !s.isPrintedAnswer(at) && s.headsQuestion(at)
		asksOfGame := p.isOfQuestion() && p.Telling
		switch {
		case p.is(Players, Reference), isHeading && task.isNext(p):
			return s.headingsAbove(at, heading)
		case answered && (p.isRule() || p.Kind == Table):
			return s.headingsAbove(at, heading)
		case answered && (isHeading || p.Forward):
			return at
		case asksOfGame && (answered || s.standsAlone(at)):
			return s.headingsAbove(s.questionStart(at), heading)
		case p.Kind == Blank && !p.Answered:
			return at
		}
		answered = answered || p.Answered
	}
	return len(s.pieces)
}

// longestAfterword is the most sentences after a printed answer that are the task's text again.
// More of them, or a program, are another way to solve it.
const longestAfterword = 2

// withoutAfterword returns where a solution ends, less the few words after its last answer.
func (s *sheet) withoutAfterword(heading, end int) int {
	start, sentences := end, 0
	for at := end - 1; at > heading && sentences <= longestAfterword; at-- {
		p := s.pieces[at]
		switch {
		case p.Answered:
			return start
		case p.Kind == SolutionHeading:
			return end
		case !p.isDivider() && p.Kind != Decoration:
			start = at
			sentences++
		}
	}
	return end
}

// headsQuestion reports whether a number is followed by a question, as a step of a
// solution or a number in its working is not.
func (s *sheet) headsQuestion(at int) bool {
	if s.pieces[at].Kind == Heading && s.pieces[at].hasExamLabel() {
		return true
	}
	for _, p := range s.pieces[at+1 : min(len(s.pieces), at+1+near)] {
		if p.isOfQuestion() || p.Kind == Reference {
			return true
		}
		if p.isDivider() || p.Kind == SolutionHeading {
			return false
		}
	}
	return false
}

// standsAlone reports whether a question is followed by neither working nor an answer,
// as one that a solution tells again would be.
func (s *sheet) standsAlone(at int) bool {
	asks := false
	for _, p := range s.pieces[at:min(len(s.pieces), at+near)] {
		switch p.Kind {
		case Ask:
			asks = true
		case Condition, Form, Range, Decoration:
		case Unknown:
			return false
		default:
			return asks && !p.Answered
		}
	}
	return asks
}

// questionStart goes back from a part of a question over its start and its range.
func (s *sheet) questionStart(at int) int {
	sets := func(p Piece) bool { return p.Kind == Start || p.Kind == Range && p.Supposing }
	for at > 0 && sets(s.pieces[at-1]) {
		at--
	}
	return at
}

// headingsAbove goes back from a piece over its title and its headings, but not to limit.
func (s *sheet) headingsAbove(at, limit int) int {
	sentence := s.pieces[at].Sentence
	for first := at; at-1 > limit && first-at < near; at-- {
		p := s.pieces[at-1]
		isHeading := p.is(Heading, Decoration, BareNumber) && !s.isPrintedAnswer(at-1)
		isTitle := p.Sentence == sentence && p.Kind == Unknown && !p.Formula
		if !isHeading && !isTitle {
			break
		}
	}
	return at
}

// shortestNote is the fewest sentences under «Пояснение» that make a solution with no answer.
const shortestNote = 3

// isWorked reports whether the pieces under a heading work something out.
func (s *sheet) isWorked(heading, end int) bool {
	if s.pieces[heading].Formula {
		return true // a program
	}
	body := s.pieces[heading+1 : end]
	if len(body) == 0 {
		return false
	}
	first := body[0]
	instructs := first.Kind == Form || first.Instructs || first.Ban
	isBareMove := first.Kind == Rule && first.Action // «Удвоим кучу»
	if instructs || first.is(Rule, Ending, Range) && !isBareMove {
		return false
	}
	works := false
	for _, p := range body {
		if p.Answered {
			return true
		}
		works = works || p.Game || p.Formula
	}
	return works && (!s.pieces[heading].Note || len(body) >= shortestNote)
}

// mayBeginOtherTask reports whether a piece stands where a task of another kind could begin.
func (s *sheet) mayBeginOtherTask(at int, task *progress) bool {
	p := s.pieces[at]
	if p.Label != 0 {
		return !p.hasExamLabel() && !task.isNext(p) && !s.isPrintedAnswer(at)
	}
	return at == 0 || s.pieces[at-1].Kind == Blank || s.isPrintedAnswer(at-1)
}

// shortestUnnumberedTask is the fewest words in another task that has no number.
const shortestUnnumberedTask = 30

// shortestQuestion is the fewest words in a question that needs no text before it.
const shortestQuestion = 8

// otherTask returns where the text that says nothing of a game ends, from a piece on, and
// whether it is a task: it asks for something, and does not go on from the words before.
func (s *sheet) otherTask(from int, task *progress) (end int, found bool) {
	end = from
	for end < len(s.pieces) && !s.resumesGame(end, task) {
		end++
	}
	if end < len(s.pieces) {
		end = s.otherTaskEnd(from, end)
	}
	words, asks, numbered := 0, false, false
	for _, p := range s.pieces[from:end] {
		isTied := p.Back || p.Forward || p.is(Form, Ask)
		if p.Corrects || words == 0 && isTied {
			return end, false
		}
		if p.isDivider() || p.Kind == Decoration {
			numbered = numbered || words == 0 && p.Label != 0
			continue
		}
		isBrief := p.AnswerForm && p.Words < shortestQuestion
		mayBeOurs := words == 0 && (p.Sought || isBrief) // a further question about our values
		asks = asks || p.asks() && !mayBeOurs
		words += p.Words
	}
	return end, asks && (numbered || words >= shortestUnnumberedTask)
}

// resumesGame reports whether a piece is surely of a task about a game.
func (s *sheet) resumesGame(at int, task *progress) bool {
	p := s.pieces[at]
	if p.Kind == Heading && (p.hasExamLabel() || task.isNext(p)) {
		return true
	}
	return p.Telling || p.Story || p.is(Players, Table, Reference)
}

// otherTaskEnd goes back from a piece of a game to the blank or the heading that parts it
// from another task, so that the words right above the game are not lost with that task.
func (s *sheet) otherTaskEnd(from, game int) int {
	if s.pieces[game].Label != 0 {
		return s.headingsAbove(game, from)
	}
	for at := game - 1; at > from && game-at <= near; at-- {
		p := s.pieces[at]
		switch {
		case p.Kind == Blank, s.isPrintedAnswer(at):
			return at + 1
		case p.Kind == Heading, p.hasExamLabel():
			return at
		}
	}
	if game == from {
		return from
	}
	return s.headingsAbove(game, from)
}
