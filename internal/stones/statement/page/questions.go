package page

import (
	"slices"
	"strconv"
)

// This file divides the pieces of one task into the game and its questions.

// A group is a run of pieces that may be one question.
type group struct {
	pieces  []int
	heading Piece // the zero Piece if it has none
	asked   int   // how many pieces it had once it asked for something; 0 if it does not
	closed  bool  // an answer blank stands between it and the group before
}

// firstQuestion returns where the questions begin among the places of a task's pieces:
// at the first words of one, or at the heading or the start of the sentence before them.
func (s *sheet) firstQuestion(places []int) int {
	piece := func(i int) Piece { return s.pieces[places[i]] }
	// Until the game has its end, a sentence that only looks like a question is a part of it.
	ending := slices.IndexFunc(places, func(at int) bool { return s.pieces[at].Kind == Ending })
	begins := func(i int) bool { return piece(i).isOfQuestion() && (i > ending || piece(i).Kind != Unknown) }
	first := 0
	for first < len(places) && !begins(first) {
		first++
	}
	if first == len(places) {
		return first
	}
	lastRule := first - 1
	for lastRule >= 0 && !piece(lastRule).isRule() {
		lastRule--
	}
	for i := first - 1; i > lastRule && lastRule >= 0; i-- {
		if piece(i).isDivider() {
			return i
		}
		if piece(i).Kind == Reference && !piece(i-1).isDivider() {
			return i
		}
	}
	runsOnFromRules := lastRule >= 0 && piece(lastRule).Sentence == piece(first).Sentence
	sameSentence := func(i int) bool { return i >= 0 && piece(i).Sentence == piece(i+1).Sentence }
	for !runsOnFromRules && sameSentence(first-1) && !piece(first-1).isDivider() {
		first--
	}
	// A supposition that was not understood opens its question.
	for first-1 > lastRule && piece(first-1).supposesWin() {
		first--
	}
	return first
}

// groups divides the pieces from the first question on. The heading is the one that stands
// above the rules, if any. Remarks and dividers are returned apart.
func (s *sheet) groups(places []int, heading Piece) (groups []group, rest []int) {
	divided, closed := true, false
	for i, at := range places {
		p := s.pieces[at]
		if p.isDivider() || p.Kind == Remark {
			rest = append(rest, at)
			divided = divided || p.isDivider()
			closed = closed || p.Kind == Blank
			isExamNumber := p.hasExamLabel() && !s.isPrintedAnswer(at)
			if isExamNumber || p.Kind == Heading && p.Label != 0 {
				heading = p
			}
			continue
		}
		byPageNumber := divided && heading.Label == 0 && !closed
		if byPageNumber && len(groups) > 0 {
			// A page's number does not cut a question that has yet to ask.
			divided = groups[len(groups)-1].asked > 0
		}
		if divided || groups[len(groups)-1].asked > 0 && s.beginsQuestion(places, i) {
			groups = append(groups, group{heading: heading, closed: closed})
			heading = Piece{}
		}
		g := &groups[len(groups)-1]
		g.pieces = append(g.pieces, at)
		if g.asked == 0 && p.asks() {
			g.asked = len(g.pieces)
		}
		divided, closed = false, false
	}
	return groups, rest
}

// beginsQuestion reports whether a piece that follows a complete question, with no heading
// between, begins the next one rather than adds to it.
func (s *sheet) beginsQuestion(places []int, i int) bool {
	p, previous := s.pieces[places[i]], s.pieces[places[i-1]]
	beginsAnew := p.is(Form, Reference) || p.Supposing || p.Item != 0
	if previous.Sentence == p.Sentence && !beginsAnew {
		return p.Kind == Ask && p.Telling
	}
	next, asks := s.nextAsk(places[i:])
	leadsIn := p.Item != 0 || next.Sentence == p.Sentence // to the next «найдите»
	switch p.Kind {
	case Reference:
		return true
	case Ask:
		return p.Telling || p.Back || p.Item != 0
	case Start, Table:
		return asks
	case Form:
		return p.Item != 0 && !p.Orders
	case Range:
		isForNext := leadsIn || p.Supposing || p.Forward
		return asks && isForNext
	case Condition:
		needsIt := next.Back || !next.Telling && leadsIn
		hasOwnAsk := next.Kind == Ask && needsIt
		return asks && (p.Supposing || hasOwnAsk)
	case Unknown:
		if p.Back {
			return false
		}
		if p.Asking {
			return p.Winner || p.Item != 0
		}
		isReferredTo := p.Winner && next.Back // by «когда это возможно»
		return asks && (p.supposesWin() || isReferredTo)
	}
	return false
}

// supposesWin reports whether a piece is an unread «Известно, что Ваня выиграл…».
func (p Piece) supposesWin() bool { return p.Kind == Unknown && p.Supposing && p.Winner }

// nextAsk returns the first piece that asks for something, unless a divider comes first.
func (s *sheet) nextAsk(places []int) (ask Piece, found bool) {
	for _, at := range places[:min(len(places), farthestQuestion)] {
		p := s.pieces[at]
		if p.isDivider() {
			break
		}
		if p.asks() {
			return p, true
		}
	}
	return Piece{}, false
}

// isQuestion reports whether a group is a question, if only one that cannot be read. Any
// other group is words that stand between two questions.
func (s *sheet) isQuestion(g group) bool {
	first := s.pieces[g.pieces[0]]
	if g.heading.Label == 0 || g.heading.Through != 0 {
		ofGame := slices.ContainsFunc(g.pieces, func(at int) bool {
			p := s.pieces[at]
			asksOfGame := p.asks() && p.Game
			refersBack := p.Kind == Ask && p.Back
			return p.Telling || asksOfGame || refersBack
		})
		listed := first.Item != 0 && (g.asked > 0 || first.Kind == Form)
		supposes := first.Kind == Condition && first.Supposing
		isWhole := g.asked > 0 && ofGame
		return isWhole || listed || supposes
	}
	return g.asked > 0 || g.heading.hasExamLabel() || slices.ContainsFunc(g.pieces, func(at int) bool {
		p := s.pieces[at]
		return p.Game || p.Telling || p.Sought
	})
}

// labels returns the labels of the questions. Those that have no heading are numbered on
// from a neighbour that has one, or 19 to 21 if there are three, or from 1. Parts such as
// «а)» and «б)» share the number of their question.
func (s *sheet) labels(questions []group) []string {
	lettered := slices.ContainsFunc(questions, func(g group) bool {
		return g.heading.Label == 0 && s.pieces[g.pieces[0]].Letter == "б"
	})
	numbered := slices.ContainsFunc(questions, func(g group) bool {
		return g.heading.Label != 0 || s.pieces[g.pieces[0]].ItemNumber != 0
	})
	number := 0
	if len(questions) == lastExamLabel-firstExamLabel+1 && !(lettered && numbered) {
		number = firstExamLabel - 1
	}
	headed := slices.IndexFunc(questions, func(g group) bool { return g.heading.Label != 0 })
	if headed >= 0 && questions[headed].heading.Label > headed {
		number = questions[headed].heading.Label - headed - 1
	}
	labels := make([]string, len(questions))
	for i, g := range questions {
		letter := ""
		if lettered && numbered {
			letter = s.pieces[g.pieces[0]].Letter
		}
		switch {
		case g.heading.Label != 0:
			number = g.heading.Label
		case i == 0 || letter == "" || letter == "а":
			number++
		}
		labels[i] = strconv.Itoa(number) + letter
	}
	return labels
}
