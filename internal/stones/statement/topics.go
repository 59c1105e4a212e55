package statement

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/stones/statement/words"
)

// topics tell what a sentence that was not understood speaks of, and so how much must
// be refused for it. Each is a rule in wording/topics.txt.
type topics struct {
	game, play, pieces, story, ban, rule, modal, verb    bool
	asking, question, given, winner, answer, form, essay bool
	narrows, sought, every, instructs                    bool
}

// A phrase is a part of the sentence that the parser is on.
type phrase struct {
	*analyst
	from, to int
}

func (p phrase) begins(rule string) bool { return p.parser.Length(p.grammar.Rule(rule), p.from) > 0 }

func (p phrase) has(name string) bool {
	rule := p.grammar.Rule(name)
	for at := p.from; at < p.to; at++ {
		if p.parser.Length(rule, at) > 0 {
			return true
		}
	}
	return false
}

const mostStrangeInExample = 3 // unknown words

// isLooseExample reports whether a sentence, from a word on, can only be an example, or go on with one.
// A denial may be a rule, unless it has a reason or follows a rule that forbids moves.
func (a *analyst) isLooseExample(s words.Sentence, from int) bool {
	p := phrase{a, from, len(s)}
	return (p.begins("example-start") || a.sequel != "" && p.begins("example-sequel") && p.has("outcome-word")) &&
		p.has("number-word") && p.has("game-word") && !p.has("general-word") && (!p.has("denial-word") || p.has("reason-word") || a.restricted && p.has("outcome-word")) &&
		countStrange(s[from:]) <= mostStrangeInExample
}

func (a *analyst) topicsOf(s words.Sentence, from, to int) topics {
	begins, has := phrase{a, from, to}.begins, phrase{a, from, to}.has
	t := topics{
		game: has("game-word"), ban: has("ban-word"), rule: has("rule-word"), modal: has("modal-word"),
		answer: has("answer-word"), form: has("form-word"), essay: has("essay-word"), given: begins("known-that"),
		narrows: has("narrowing-word"), story: to-from > 3 && has("story-word"),
	}
	t.every = has("every-word")
	t.sought = has("sought-word") || slices.ContainsFunc(s[from:to], func(word words.Token) bool { return word.Text == "s" })
	t.instructs = slices.ContainsFunc(s[from:to], isInstruction)
	if t.game {
		t.verb = slices.ContainsFunc(s[from:to], func(word words.Token) bool {
			return words.LooksLikeVerb(word.Text) && !word.Has(words.Number) && !word.Has(a.thing)
		})
		t.play, t.pieces, t.winner = has("play-word"), has("piece-word"), has("player-word") && has("winning-word")
	}
	end := s[to-1].Span.End
	t.question = begins("asking-start") || strings.HasPrefix(strings.TrimLeft(a.text[end:min(end+8, len(a.text))], " )*$"), "?") && has("query-word")
	t.asking = t.question || has("ask-verb")
	return t
}

var requests = []string{"помогите", "подскажите", "извините", "простите", "решите", "здравствуйте", "проверьте", "пишите", "смотрите"}

// isInstruction reports whether a word is an imperative, other than a learner's plea.
func isInstruction(word words.Token) bool {
	return slices.ContainsFunc([]string{"ите", "йте", "ьте"}, func(ending string) bool { return strings.HasSuffix(word.Text, ending) }) &&
		!slices.Contains(requests, word.Text)
}

// mayBeRule reports whether a sentence outside a task could lay down how to play. A
// title may speak of moves and heaps too, but it has no verb; a story has verbs, but
// no moves.
func (t topics) mayBeRule() bool {
	return t.ban || t.story || t.pieces && t.sought || t.game && (t.modal || t.verb && (t.play || t.rule))
}

// mayChangeQuestion reports whether a sentence just before a question could alter it.
func (t topics) mayChangeQuestion() bool {
	return t.narrows || t.rule || t.instructs || t.game && (t.verb || t.answer || t.play)
}

// surelyGame reports whether the sentence could hardly be from another kind of task.
func (t topics) surelyGame() bool { return t.play && t.pieces }

// concernsAll reports whether a sentence among the questions could be a rule for all
// of them, rather than a part of one.
func (t topics) concernsAll() bool {
	switch {
	case t.every && !t.essay && (t.narrows || t.form || t.rule):
		return true
	case t.asking, t.essay, t.given && !t.ban, t.form && !t.ban && !t.play:
		return false
	case t.answer && !t.game:
		return t.ban
	}
	return t.rule || t.game && !t.winner
}
