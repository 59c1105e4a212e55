package statement

import (
	"slices"

	"github.com/strateg/strateg/internal/stones/statement/words"
)

// A splitter sorts sentences into tasks, and leaves out what stands around them.
//
// Nothing is left out from the opening of a task to the end of its last question,
// unless a boundary comes first: an answer blank, a page's furniture, or the number
// of another task. Even then, a sentence that speaks of a game is kept, so that it
// is refused rather than lost.
type splitter struct {
	emit func([]item)

	task []item // the open one
	seen map[string]bool
	// lobby is what belongs to the next task if that opens at once, and otherwise
	// to the open one or to none.
	lobby []item
	// passed is the last sentence left out since a heading that could narrow a
	// question. It is kept after all if one follows.
	passed   *item
	boundary bool // has come since the last words of the task
	foreign  bool // so has the text of something else
	solution bool // a worked solution is being passed
	labelled bool // the last item was a heading or a number
}

func (s *splitter) add(sentence []item) {
	for i, it := range sentence {
		if s.labelled && it.resumes() {
			s.solution = false
		}
		s.labelled = it.isDivider() && it.Has("label")
		switch it.Label {
		case "heading", "number", "blank", "furniture":
			s.addBoundary(it)
		case solutionItem:
			if s.task != nil && !s.asked() { // among the rules, «Пояснение» may bring in another
				s.keep(item{node: &node{Label: unknownItem}, sentence: it.sentence, stuck: it.sentence})
				break
			}
			s.solution, s.boundary = true, true
		case "title":
		case unknownItem:
			s.addUnknown(it, i+2 < len(sentence) && (s.task == nil || s.opens(sentence[i+2]) || sentence[i+2].Label == unknownItem && s.asked()))
		default:
			s.addClause(it, sentence[i:])
		}
	}
}

func (s *splitter) addBoundary(it item) {
	if it.Label != "furniture" {
		s.dropLobby()
		s.passed = nil
	}
	if it.Label == "heading" && (isExamLabel(it.node) || !s.foreign && it.Tokens[0].Text == "вопрос") {
		s.boundary, s.foreign, s.solution = false, false, false
	} else {
		s.boundary, s.solution = true, s.solution && !isExamLabel(it.node)
	}
	if it.Has("label") || it.Label == "blank" {
		if s.lobby = append(s.lobby, it); len(s.lobby) > 8 {
			s.lobby = s.lobby[1:]
		}
	}
}

// dropLobby forgets all in the lobby but the headings.
func (s *splitter) dropLobby() {
	s.lobby = slices.DeleteFunc(s.lobby, func(it item) bool { return !it.isDivider() })
}

// addUnknown takes a sentence that was not understood, or the title before an opening.
func (s *splitter) addUnknown(it item, title bool) {
	about := it.about
	if about.narrows && !s.solution && !title {
		s.passed = &it
	}
	switch {
	case s.solution:
	case title:
		if about.mayBeRule() {
			s.lobby = append(s.lobby, it)
		}
	case s.task != nil && !s.asked() && (about.rule || about.mayBeRule() && about.game || about.narrows && about.sought),
		s.task == nil && about.ban && (about.play || about.game && !about.pieces):
		s.keep(it)
	case s.task == nil || s.foreign || s.boundary && s.complete():
		switch {
		case about.surelyGame() && (about.mayBeRule() || about.asking || about.given || about.winner),
			s.task != nil && !s.foreign && about.game && (about.asking || about.given || about.winner):
			if !about.asking && !about.given && !about.winner && s.asked() && s.numbered() {
				s.finish()
			}
			s.keep(it)
		case (about.mayBeRule() || about.form || about.narrows && about.sought || about.every) && s.task != nil && !s.foreign && !s.numbered():
			s.keep(it)
		case about.mayBeRule():
			s.dropLobby()
			s.lobby, s.foreign = append(s.lobby, it), true
		default:
			s.dropLobby()
			s.foreign = true
		}
	case s.boundary && !about.game && !about.rule && !about.modal:
	case s.asked() && about == topics{} && len(s.lobby) == 0: // a greeting or a signature
	default:
		s.keep(it)
	}
}

func (s *splitter) addClause(it item, rest []item) {
	if s.opens(it) {
		s.finish()
		s.keep(it)
		return
	}
	telling := slices.ContainsFunc(rest, item.isTelling)
	switch {
	case s.solution && !(it.Label == "reference" || it.Label == "no-repeat" || it.Label == "ask" && telling):
	case telling || s.task != nil && (!s.foreign || it.Label == "form" && len(s.lobby) == 0 || it.Label == "ask" && contains(it.node, "anaphor")):
		if s.passed != nil && s.task != nil {
			s.keep(*s.passed)
		}
		s.keep(it)
	case it.Label == "start" || it.Label == "bound":
		s.passed = &it
		s.dropLobby()
		s.lobby = append(s.lobby, it)
	}
}

// opens reports whether a clause begins a new task.
func (s *splitter) opens(it item) bool {
	switch it.Label {
	case "players":
		return s.task == nil || s.asked() || s.seen["players"] && s.seen["moves"] || s.numbered() && !s.seen["moves"] && s.seen[unknownItem]
	case "table":
		return s.task == nil || !contains(it.node, "holding", "tuple") && (s.asked() || s.seen["table"] && s.complete())
	case "moves":
		return s.asked() && !it.Has("also")
	}
	return false
}

func (s *splitter) asked() bool { return s.seen["ask"] || s.seen["question"] }

// complete reports whether the open task could end here.
func (s *splitter) complete() bool {
	return s.asked() || s.seen["moves"] && (s.seen["end"] || s.seen["verdict"])
}

// numbered reports whether a heading has come since the last words of the task.
func (s *splitter) numbered() bool {
	return slices.ContainsFunc(s.lobby, func(it item) bool { return it.Has("label") })
}

func (s *splitter) keep(it item) {
	if s.task == nil {
		s.seen = map[string]bool{}
	} else {
		s.dropLobby()
	}
	s.task = append(append(s.task, s.lobby...), it)
	s.seen[it.Label] = true
	s.seen["question"] = s.seen["question"] || it.about.asking && it.about.game
	s.lobby, s.passed, s.boundary, s.foreign, s.solution = nil, nil, false, false, false
}

func (s *splitter) finish() {
	if s.task != nil {
		s.emit(s.task)
	}
	s.task, s.seen = nil, nil
}

// isDivider reports whether an item stands between questions.
func (it item) isDivider() bool {
	return it.Label == "heading" || it.Label == "number" || it.Label == "blank"
}

// resumes reports whether an item, after a number, ends a worked solution.
func (it item) resumes() bool {
	return it.Label == "ask" || it.Label == "given" || it.Label == "start" || it.Has("told") || it.isRule() || it.about.asking || it.about.given
}

// isTelling reports whether a clause could only be from a task about a game.
func (it item) isTelling() bool {
	switch it.Label {
	case "ask", "given", "more-conditions":
		return contains(it.node, "claim", "slip", "chooses", "draw")
	case "start", "more-moves", "moves", "rounding":
		return slices.ContainsFunc(it.Tokens, func(t words.Token) bool { return t.Has(russian().thing) || t.Text == "ход" })
	case "bound", "form", "remark", "essay", "example", unknownItem, "title":
		return false
	}
	return !it.isDivider() && it.Label != "furniture"
}

// isExamLabel reports whether a heading has one of the exam's numbers for games.
func isExamLabel(heading *node) bool {
	label := labelOf(heading)
	return label == "19" || label == "20" || label == "21"
}

// labelOf returns the number in a heading, without its variant: 20 for «№20.4».
func labelOf(heading *node) string {
	part := heading.Part("label")
	if part == nil {
		return ""
	}
	text := part.Tokens[0].Text
	if point := slices.Index([]byte(text), '.'); point >= 0 {
		return text[:point]
	}
	return text
}
