package statement

import (
	"slices"
	"strconv"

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

	task   []item // the open one
	seen   map[string]bool
	latest string // the greatest of the exam's numbers in it
	asks   int    // how many questions it has
	// lobby is what belongs to the next task if that opens at once, and otherwise
	// to the open one or to none.
	lobby []item
	// passed is what was left out since the last heading, and could change a question.
	// It is kept after all if one follows.
	passed   []item
	previous item
	boundary bool // has come since the last words of the task
	foreign  bool // so has the text of something else
	solution bool // a worked solution is being passed
	aside    bool // words about a game were left out
	answered bool // and a heading or an answer has come in it
}

const mostHeld = 8 // items in the lobby, or passed

func hold(items []item, it item) []item { return append(items[max(0, len(items)+1-mostHeld):], it) }

func (s *splitter) add(sentence []item) {
	for i, it := range sentence {
		s.solution = s.solution && !s.endsSolution(it)
		switch it.Label {
		case "heading", "number", "blank", "furniture":
			s.addBoundary(it)
		case solutionItem:
			if s.task != nil && !s.asked() { // among the rules, «Пояснение» may bring in another
				s.keep(item{node: &node{Label: unknownItem}, sentence: it.sentence, stuck: it.sentence})
				break
			}
			s.solution, s.boundary, s.answered, s.passed = true, true, false, nil
		case "title":
		case unknownItem:
			s.addUnknown(it, i+2 < len(sentence) && (s.task == nil || s.opens(sentence[i+2]) || sentence[i+2].Label == unknownItem && s.asked()))
		default:
			s.addClause(it, sentence[i:])
		}
		s.previous = it
	}
}

// endsSolution reports whether the task goes on with an item that follows a worked solution.
func (s *splitter) endsSolution(it item) bool {
	switch {
	case it.isDivider():
		return s.isNextQuestion(it)
	case s.previous.Label == solutionItem: // a note, rather than a solution
		return it.Label == "form" || it.isRule() && it.Label != "moves"
	case s.previous.isDivider() && s.previous.Has("label"):
		return it.Label == "ask" || it.Label == "given" || it.about.asking || it.about.given
	}
	return it.Label == "no-repeat"
}

// isNextQuestion reports whether a heading or a number begins a further question of the task.
func (s *splitter) isNextQuestion(it item) bool {
	n, _ := strconv.Atoi(labelOf(it.node))
	if isExamLabel(it.node) {
		return s.task != nil && labelOf(it.node) > s.latest && n-18 > s.asks && (it.Label == "heading" || !s.foreign && n > 19)
	}
	return it.Label == "heading" && !s.foreign && it.Tokens[0].Text == "вопрос" && (n > s.asks || !s.solution)
}

func (s *splitter) addBoundary(it item) {
	if it.Label != "furniture" {
		s.dropLobby()
		s.passed, s.answered = nil, true
	}
	if s.boundary = it.Label != "heading" || !s.isNextQuestion(it) && !isExamLabel(it.node); !s.boundary {
		s.foreign = false
	}
	if it.Has("label") || it.Label == "blank" {
		s.lobby = hold(s.lobby, it)
	}
}

// dropLobby forgets all in the lobby but the headings.
func (s *splitter) dropLobby() {
	s.lobby = slices.DeleteFunc(s.lobby, func(it item) bool { return !it.isDivider() })
}

// pass notes an item that is left out. Within a solution, only the words just before
// a «найдите» can be a part of a question.
func (s *splitter) pass(it item, matters bool) {
	s.aside = s.aside || it.about.game || it.isRule()
	if s.solution && !s.answered {
		s.passed, matters = nil, it.Label == "given" || it.Label == "more-conditions"
	}
	if matters {
		s.passed = hold(s.passed, it)
	}
}

// addUnknown takes a sentence that was not understood, or the title before an opening.
func (s *splitter) addUnknown(it item, title bool) {
	about := it.about
	if !title {
		s.pass(it, about.mayChangeQuestion())
	}
	switch {
	case s.solution && !(s.previous.isDivider() && s.previous.Has("label")):
	case title, s.solution:
		if about.mayBeRule() {
			s.lobby = append(s.lobby, it)
		}
	case s.task != nil && !s.asked() && (about.rule || about.mayBeRule() && about.game || about.narrows && (about.sought || about.modal) || about.play),
		s.task == nil && about.ban && (about.play || about.game && !about.pieces):
		s.keep(it)
	case s.task == nil || s.foreign || s.boundary && s.complete():
		s.addOutside(it)
	case s.boundary && !about.game && !about.rule && !about.modal:
	case s.asked() && about == topics{} && len(s.lobby) == 0: // a greeting or a signature
	default:
		s.keep(it)
	}
}

// addOutside takes a sentence that was not understood, past the boundary of a task.
func (s *splitter) addOutside(it item) {
	about, near := it.about, s.task != nil && !s.foreign
	asks := about.asking || about.given || about.winner
	switch {
	case about.surelyGame() && (about.mayBeRule() || asks), near && asks && (about.game || about.sought && about.asking):
		if (!asks || s.foreign) && s.asked() && s.numbered() && !slices.ContainsFunc(s.lobby, func(it item) bool { return asks && isExamLabel(it.node) }) {
			s.finish()
		}
		s.keep(it)
	case near && !s.numbered() && (about.mayBeRule() || about.narrows && about.sought || about.every),
		near && about.game && s.previous.isDivider() && s.isNextQuestion(s.previous),
		near && about.form && (!s.numbered() || s.previous.Label == "number" && !about.asking):
		s.keep(it)
	case about.mayBeRule():
		s.dropLobby()
		s.lobby, s.foreign = append(s.lobby, it), true
	default:
		s.dropLobby()
		s.foreign = true
	}
}

func (s *splitter) addClause(it item, rest []item) {
	if s.opens(it) {
		if s.isTheory() {
			s.task = nil
		}
		s.finish()
		s.keep(it)
		return
	}
	telling := slices.ContainsFunc(rest, item.isTelling)
	switch {
	case s.solution && !(it.Label == "reference" || it.Label == "ask" && (telling || slices.ContainsFunc(s.passed, item.isTelling))):
		s.pass(it, it.Label != "remark" && it.Label != "example")
	case telling || s.task != nil && (!s.foreign || it.Label == "form" && len(s.lobby) == 0 || it.Label == "ask" && contains(it.node, "anaphor")):
		if s.isAnotherTask(it) {
			s.finish()
		}
		for _, passed := range s.passed {
			if s.task != nil {
				s.keep(passed)
			}
		}
		s.keep(it)
	case it.Label == "start" || it.Label == "bound":
		s.pass(it, true)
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
		return s.asked() && !it.Has("also") && (!s.solution || s.answered)
	}
	return false
}

// isAnotherTask reports whether a clause with no opening is of another task than the
// open one: a first question after text that may have held other rules, or the words
// of some other numbered task.
func (s *splitter) isAnotherTask(it item) bool {
	if !s.asked() || !s.numbered() {
		return false
	}
	if it.isAsking() || it.Label == "reference" || it.Label == "form" {
		label := labelOf(s.lobby[len(s.lobby)-1].node)
		return s.aside && (label == "19" || label == "1" && s.lobby[len(s.lobby)-1].Label == "heading")
	}
	return s.foreign && !slices.ContainsFunc(s.lobby, func(it item) bool { return isExamLabel(it.node) })
}

// isTheory reports whether all that stands before a numbered task is talk about games,
// with no question and no rule for the tasks that follow.
func (s *splitter) isTheory() bool {
	return s.numbered() && !slices.ContainsFunc(s.task, func(it item) bool {
		return it.isAsking() || it.isRule() || it.about.ban || it.about.every || it.Label == "players" && it.Has("name")
	})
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
		s.seen, s.latest, s.asks = map[string]bool{}, "", 0
	} else {
		s.dropLobby()
	}
	for _, heading := range s.lobby {
		if heading.isDivider() && isExamLabel(heading.node) && len(heading.All("label")) == 1 {
			s.latest = labelOf(heading.node)
		}
	}
	s.task = append(append(s.task, s.lobby...), it)
	s.seen[it.Label], s.aside = true, false
	if it.Label == "ask" && (it.isTelling() || contains(it.node, "anaphor")) {
		s.asks++
	}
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
