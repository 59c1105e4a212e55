package propose

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement"
)

// This file lets the strict grammar's rules stand wherever it understood the text. A slot is
// taken from one reader or the other as a whole, so that no rule is counted twice or lost.

// A strictReading is what the strict grammar made of the same text. Where it understood
// every sentence that bears on a slot, its rules are better than any made of fragments.
// The zero value understood nothing.
type strictReading struct {
	task      *rules.Task
	sentences []statement.Sentence
}

// understood reports whether the grammar used all the words of a span.
func (s strictReading) understood(span fault.Span) bool {
	touched := false
	for _, sentence := range s.sentences {
		if !overlap(sentence.Span, span) {
			continue
		}
		if sentence.Fate != statement.Used {
			return false
		}
		touched = true
	}
	return touched
}

// lines returns the grammar's rules for a slot.
func (s strictReading) lines(wanted slot) []rule {
	if s.task == nil {
		return nil
	}
	slots := map[string]slot{
		"players": castSlot, "items": castSlot,
		"move": movesSlot, "pass": movesSlot, "never": movesSlot, "keep": movesSlot,
		"end": endSlot, "lose": endSlot, "counting": endSlot, "stuck": endSlot, "allow": endSlot,
		"ask": questionSlot, "todo": 0, "": 0,
	}
	var found []rule
	for _, line := range s.task.Lines() {
		keyword, _, _ := strings.Cut(line.Text, " ")
		slot, known := slots[keyword]
		if !known {
			slot = startSlot
		}
		if slot == wanted {
			found = append(found, rule{slot, line.Text, line.Span})
		}
	}
	return found
}

// preferStrictGame replaces each slot of the game that the grammar understood in full.
func (r *reading) preferStrictGame() {
	if r.strict.task == nil {
		return
	}
	isWhole := len(r.strict.task.Refusals) == 0 && !slices.ContainsFunc(r.game, func(s *sentence) bool {
		return !r.strict.understood(s.span()) && slices.ContainsFunc(s.run, r.fillsGame)
	})
	sameHeaps := len(r.strict.task.Start) == len(r.start.values)
	var kept []rule
	for _, slot := range []slot{castSlot, startSlot, movesSlot, endSlot} {
		lines := r.strict.lines(slot)
		isTold := slices.ContainsFunc(lines, func(line rule) bool { return line.span != fault.Span{} })
		isTold = isTold && !slices.ContainsFunc(lines, func(line rule) bool { return !r.inGame(line.span) })
		isBetter := sameHeaps && isTold && r.isUnderstood(slot)
		if isWhole || isBetter {
			r.replace(slot, lines, isWhole)
		} else {
			kept = append(kept, lines...)
		}
	}
	for _, s := range slices.Concat(r.game, r.examples, r.asides) {
		isLost := slices.ContainsFunc(kept, func(line rule) bool { return overlap(line.span, s.span()) })
		if r.strict.understood(s.span()) && !isLost {
			r.settle(s.run)
		}
	}
}

// inGame reports whether a rule of the grammar's comes from words that are rules here too.
func (r *reading) inGame(span fault.Span) bool {
	return span == fault.Span{} || slices.ContainsFunc(r.game, func(s *sentence) bool {
		return overlap(s.span(), span)
	})
}

func (r *reading) fillsGame(p *piece) bool { return r.used[p] > castSlot }

// isUnderstood reports whether the grammar understood all the words that filled a slot here.
func (r *reading) isUnderstood(filled slot) bool {
	for p, slot := range r.used {
		if slot == filled && !r.strict.understood(p.span) {
			return false
		}
	}
	return true
}

// replace puts the grammar's rules in a slot. If they say the same, the reading keeps
// its own, whose assumptions the grammar may have made without a word.
func (r *reading) replace(filled slot, lines []rule, isSure bool) {
	var own []string
	for _, line := range r.rules {
		if line.slot == filled {
			own = append(own, line.text)
		}
	}
	isOpen := slices.ContainsFunc(r.assumed, func(a assumption) bool { return a.slot == filled })
	if isOpen && !isSure && len(own) == len(lines) {
		return
	}
	r.rules = append(slices.DeleteFunc(r.rules, func(line rule) bool { return line.slot == filled }), lines...)
	r.assumed = slices.DeleteFunc(r.assumed, func(a assumption) bool { return a.slot == filled })
	switch filled {
	case castSlot:
		if r.strict.task.Player(rules.First).Name == r.cast[2-r.first].Name {
			r.first = 3 - r.first
		}
	case startSlot:
		r.adoptStart()
	}
}

// adoptStart takes the grammar's start, for the questions to build on.
func (r *reading) adoptStart() {
	r.start = start{}
	for _, v := range r.strict.task.Start {
		value := ""
		if v.Value != nil {
			value = v.Value.String()
		}
		r.start.values = append(r.start.values, value)
	}
	for _, u := range r.strict.task.Unknowns {
		r.start.ranges = append(r.start.ranges, &letterRange{u.Name, u.Lo, u.Hi, u.Span})
	}
}

// settle notes that nothing in a run is left unread or in doubt.
func (r *reading) settle(pieces run) {
	r.settled = append(r.settled, pieces.span())
}

// preferStrictQuestion says a question as the grammar read it, if the grammar saw the
// same question and understood all of it.
func (r *reading) preferStrictQuestion(q *question) bool {
	if r.strict.task == nil || r.strict.task.Player(rules.First).Name != r.cast[r.first-1].Name && !r.hasStrictCast() {
		return false
	}
	var same []rules.Question
	for _, read := range r.strict.task.Questions {
		if overlap(read.Span, q.span()) {
			same = append(same, read)
		}
	}
	isRead := len(same) == 1 && same[0].Refusal == nil
	if !isRead || !r.strict.understood(q.pieces().span()) || !r.startsAlike() {
		return false
	}
	for _, other := range r.questions {
		if other != q && overlap(same[0].Span, other.span()) {
			return false
		}
	}
	r.say(same[0].Span, "%s", same[0].String())
	r.settle(q.pieces())
	return true
}

func (r *reading) hasStrictCast() bool {
	return !slices.ContainsFunc(r.rules, func(line rule) bool {
		return line.slot == castSlot && !slices.Contains(r.strict.lines(castSlot), line)
	})
}

// startsAlike reports whether the grammar's questions are about as many heaps as there are here.
func (r *reading) startsAlike() bool {
	hasOwnStart := len(r.strict.task.Refusals) > 0 && !slices.Contains(r.start.values, "")
	return len(r.strict.task.Start) == len(r.start.values) || hasOwnStart
}

// losesStrictQuestion reports whether a question that the grammar can answer is not in
// the reading as the grammar has it.
func (r *reading) losesStrictQuestion() bool {
	if r.strict.task == nil || len(r.strict.task.Refusals) > 0 {
		return false
	}
	return slices.ContainsFunc(r.strict.task.Questions, func(q rules.Question) bool {
		isKept := slices.ContainsFunc(r.rules, func(line rule) bool { return line.text == q.String() })
		return q.Refusal == nil && !isKept
	})
}

// regroup sorts the sentences of questions as the grammar has.
func (s strictReading) regroup(questions []*question) []*question {
	regrouped := make([]*question, len(s.task.Questions))
	for i, q := range s.task.Questions {
		regrouped[i] = &question{label: q.Label, headed: true}
	}
	for _, q := range questions {
		for _, sentence := range q.sentences {
			next := slices.IndexFunc(s.task.Questions, func(read rules.Question) bool {
				return read.Span.Start >= sentence.span().End
			})
			if next < 0 {
				next = len(regrouped)
			}
			owner := regrouped[max(next-1, 0)]
			owner.sentences = append(owner.sentences, sentence)
		}
	}
	return slices.DeleteFunc(regrouped, func(q *question) bool { return len(q.sentences) == 0 })
}

// onlyNew drops the proposals that answer no more than the grammar does by itself.
func (s strictReading) onlyNew(proposals []Proposal) []Proposal {
	if s.task == nil || len(s.task.Refusals) > 0 {
		return proposals
	}
	answered := func(t *rules.Task) int {
		isRefused := func(q rules.Question) bool { return q.Refusal != nil }
		return len(slices.DeleteFunc(slices.Clone(t.Questions), isRefused))
	}
	return slices.DeleteFunc(proposals, func(p Proposal) bool { return answered(p.Rules) <= answered(s.task) })
}
