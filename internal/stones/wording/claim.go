package wording

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
)

// Condition words a condition on the start as a clause.
func (w Words) Condition(c *rules.Condition) string { return w.ConditionAfter(c, 0) }

// ConditionAfter words a condition on the position after so many plies.
func (w Words) ConditionAfter(c *rules.Condition, ply int) string {
	claims := newClaimWriter(w, w.Game.Setup)
	claims.brief = true
	return claims.condition(c, ply)
}

// Deadline words by which move a player wins, with the space or comma that joins it
// to the verb: " on the first move", ", сделав не более двух ходов".
func (w Words) Deadline(by int64) string { return newClaimWriter(w, w.Game.Setup).deadline(by) }

// A claimWriter words the condition of one question. It can word any condition.
type claimWriter struct {
	Words
	ownMoves bool // only the moves really made are counted, and it matters
	unknowns []string
	brief    bool // it may use short phrases that no statement has

	// awkward is set once it has used words that no exam would: brackets, or a formula
	// on the position. A statement is then refused.
	awkward bool
}

func newClaimWriter(w Words, setup rules.Setup) *claimWriter {
	ownMoves := len(w.Game.Task.Lose) > 0 && setup.Counting == rules.Own
	return &claimWriter{Words: w, ownMoves: ownMoves, unknowns: setup.UnknownNames()}
}

// The conditions that have a stock phrase, as signature writes them.
const (
	badMove      = "second wins by 1 after blunder"
	missedWin    = "first wins by 1; second wins by 1 after blunder"
	lostInOne    = "second wins by 1"
	notWonButOne = "not first wins by 1; second wins by 1"
	wonInTwo     = "first wins by 2; not first wins by 1"
	lostInTwo    = "not second wins by 1; second wins by 2"
)

// signature returns the parts that "and" joins in a condition, in the rules
// language, in an order that does not depend on theirs.
func signature(c *rules.Condition) string {
	var texts []string
	for _, part := range flatten(c, rules.And) {
		texts = append(texts, part.String())
	}
	slices.Sort(texts)
	return strings.Join(texts, "; ")
}

// flatten returns the parts that a chain of one kind of condition joins, however it is
// nested.
func flatten(c *rules.Condition, kind rules.Kind) []*rules.Condition {
	if c.Kind != kind {
		return []*rules.Condition{c}
	}
	var parts []*rules.Condition
	for _, part := range c.Parts {
		parts = append(parts, flatten(part, kind)...)
	}
	return parts
}

// condition words a condition that is made after some plies.
func (w *claimWriter) condition(c *rules.Condition, ply int) string {
	if stock := w.stockPhrase(c, ply); stock != "" {
		return stock
	}
	parts := flatten(c, choose(c.Kind == rules.Or, rules.Or, rules.And))
	var text, lastSubject string
	for i, part := range parts {
		subject, predicate := w.claim(part, ply)
		// What follows a clause about a move would seem to be a part of that clause.
		aboutMove := part.Kind == rules.SomeMove || part.Kind == rules.EveryMove
		if aboutMove && i < len(parts)-1 {
			predicate = w.bracket(predicate)
		}
		bothNamed := subject != "" && lastSubject != ""
		switch {
		case i == 0:
		case c.Kind == rules.Or:
			text += w.T(", or ", " или ")
		case bothNamed && isDenial(part) != isDenial(parts[i-1]):
			text += w.T(", but ", ", но ")
		default:
			text += w.T(", and ", ", и при этом ")
		}
		text += sentences(choose(subject == lastSubject, "", subject), predicate)
		lastSubject = subject
	}
	return text
}

func isDenial(c *rules.Condition) bool { return c.Kind == rules.Not }

// bracket sets a clause in brackets, which words need where one list stands within
// another.
func (w *claimWriter) bracket(text string) string {
	w.awkward = true
	return "(" + text + ")"
}

// stockPhrase returns the usual words for a whole condition, if it has any.
func (w *claimWriter) stockPhrase(c *rules.Condition, ply int) string {
	if won := finalWin(c); won != nil {
		w.awkward = true
		return w.T("the game ends with a win for %s", "игра заканчивается победой %s", w.Name(won.Side, locale.Genitive))
	}
	if ply > 0 || w.ownMoves {
		return ""
	}
	first, second := rules.First, rules.Second
	switch signature(c) {
	case wonInTwo:
		return w.T("%s cannot win on the first move, but can win on the second however %s plays",
			"%s не может выиграть первым ходом, но может выиграть вторым ходом при любой игре %s",
			w.Who(first), w.Name(second, locale.Genitive))
	case missedWin:
		return w.T("%[1]s could have won on the first move but slipped, and %[2]s won on the next",
			"%[1]s %[3]s выиграть первым ходом, но %[4]s, и %[2]s %[5]s своим первым ходом",
			w.Who(first), w.Who(second), w.Gendered(first, "мог", "могла"),
			w.Gendered(first, "ошибся", "ошиблась"), w.Gendered(second, "выиграл", "выиграла"))
	}
	return ""
}

// claim words one part of a condition. The subject may be empty.
func (w *claimWriter) claim(c *rules.Condition, ply int) (subject, predicate string) {
	switch c.Kind {
	case rules.Wins:
		return w.wins(c, true, ply)
	case rules.Not:
		return w.denial(c.Parts[0], ply)
	case rules.Over:
		return "", w.T("the game is over", "игра заканчивается")
	case rules.Draw:
		return "", w.T("neither player has a winning strategy", "ни у одного из игроков нет выигрышной стратегии")
	case rules.Holds:
		w.awkward = w.awkward || c.If.FirstUnknown(w.unknowns) != nil
		return "", w.Formula(c.If)
	case rules.SomeMove, rules.EveryMove:
		return "", w.afterMove(c, ply)
	}
	return "", w.bracket(w.condition(c, ply))
}

// denial words that a condition does not hold.
func (w *claimWriter) denial(denied *rules.Condition, ply int) (subject, predicate string) {
	switch {
	case denied.Kind == rules.Wins && !denied.Blunder:
		return w.wins(denied, false, ply)
	case denied.Kind == rules.Over:
		return "", w.T("the game goes on", "игра продолжается")
	}
	return "", w.T("it is not so that %s", "неверно, что %s", w.bracket(w.condition(denied, ply)))
}

// afterMove words a condition about some move or every move.
func (w *claimWriter) afterMove(c *rules.Condition, ply int) string {
	side := rules.Side(ply % 2)
	mover := w.Name(side, locale.Genitive)
	win := BlunderTarget(c, ply)
	if win != nil && ply == 0 && win.By == 1 {
		return sentences(w.wins(&rules.Condition{Kind: rules.Wins, Side: win.Side, By: 1, Blunder: true}, true, 0))
	}
	if win != nil && w.brief {
		return w.T("%s can win%s after a bad move of %s", "%s может выиграть%s после неудачного хода %s",
			w.Who(win.Side), w.deadline(win.By), mover)
	}
	won := finalWin(c.Parts[0])
	if won != nil && won.Side == side && c.Kind == rules.SomeMove {
		w.awkward = true
		return w.T("%s can win at once", "%s может сразу выиграть", w.Who(side))
	}
	nth := w.T("next", "следующий")
	if russian := []string{"первый", "второй", "третий"}; ply/2 < len(russian) {
		nth = w.T(Ordinal(int64(ply/2+1)).En, russian[ply/2])
	} else {
		w.awkward = true
	}
	after := w.condition(c.Parts[0], ply+1)
	if c.Kind == rules.SomeMove {
		return w.T("%s has a %s move after which %s", "у %s есть такой %s ход, после которого %s", mover, nth, after)
	}
	return w.T("whatever %[2]s move %[1]s makes, after it %[3]s", "каким бы ни был %[2]s ход %[1]s, после него %[3]s",
		mover, nth, after)
}

// BlunderTarget returns the opponent's win that a move must allow, if a condition
// at some ply is about a bad move.
func BlunderTarget(goal *rules.Condition, ply int) *rules.Condition {
	if goal.Kind != rules.SomeMove {
		return nil
	}
	state, win := stateAndWin(goal.Parts[0])
	if win == nil || int(win.Side) == ply%2 {
		return nil
	}
	if isDenial(state) && state.Parts[0].Kind == rules.Over {
		return win
	}
	return nil
}

// finalWin returns the win in a condition that says only that the game is over
// and who has won it.
func finalWin(c *rules.Condition) *rules.Condition {
	state, win := stateAndWin(c)
	if win != nil && state.Kind == rules.Over && win.By == rules.NoLimit {
		return win
	}
	return nil
}

// stateAndWin takes apart a condition of the form "something and a player wins".
func stateAndWin(c *rules.Condition) (state, win *rules.Condition) {
	if c.Kind != rules.And || len(c.Parts) != 2 || c.Parts[1].Kind != rules.Wins {
		return nil, nil
	}
	return c.Parts[0], c.Parts[1]
}

// wins words that a player can win, or if the claim does not hold, cannot.
func (w *claimWriter) wins(c *rules.Condition, holds bool, ply int) (subject, predicate string) {
	if c.By == rules.NoLimit && !c.Blunder {
		subject = w.T("%s", "у %s", w.Name(c.Side, locale.Genitive))
		if holds {
			return subject, w.T("has a winning strategy", "есть выигрышная стратегия")
		}
		return subject, w.T("has no winning strategy", "нет выигрышной стратегии")
	}
	unmoved := c.By == 0 && !w.ownMoves
	lateBlunder := c.Blunder && ply > 0
	w.awkward = w.awkward || unmoved || lateBlunder

	opponent := w.Name(c.Side.Other(), locale.Genitive)
	when := w.deadline(c.By)
	// Nothing that the opponent does can matter before the mover's next move.
	atOnce := !w.ownMoves && c.Side == rules.Side(ply%2) && c.By == int64(ply/2+1)
	switch {
	case c.Blunder && c.By == rules.NoLimit:
		return "", w.T("after a bad first move of %s, %s can be sure to win in some number of moves",
			"после неудачного первого хода %s %s может гарантированно выиграть за какое-либо число ходов",
			opponent, w.Who(c.Side))
	case c.Blunder:
		surely := choose(c.By == 1, "", w.T("be sure to ", "гарантированно "))
		comma := choose(w.ownMoves, w.T("", ","), "")
		predicate = w.T("can %swin%s after a bad first move of %s", "может %sвыиграть%s после неудачного первого хода %s",
			surely, when+comma, opponent)
	case atOnce && holds:
		predicate = w.T("can win%s", "может выиграть%s", when)
	case atOnce:
		predicate = w.T("cannot win%s", "не может выиграть%s", when)
	case !holds:
		predicate = w.T("cannot be sure to win%s", "не может гарантированно выиграть%s", when)
	case w.ownMoves:
		predicate = w.T("can win%[1]s however %[2]s plays", "при любой игре %[2]s может выиграть%[1]s", when, opponent)
	default:
		predicate = w.T("can win%s however %s plays", "может выиграть%s при любой игре %s", when, opponent)
	}
	return w.Who(c.Side), predicate
}

// deadline words by which move a player wins, in the question's way of counting.
func (w *claimWriter) deadline(by int64) string {
	switch {
	case by == rules.NoLimit:
		return ""
	case by == 0:
		return w.T(" without making a move", ", не сделав ни одного хода")
	case w.ownMoves:
		moves := locale.Count(by, "move|moves", "хода|ходов|ходов")
		if few := []string{"одного хода", "двух ходов", "трёх ходов"}; by <= int64(len(few)) {
			moves = locale.Text{En: numeral(by, locale.Masculine).En + choose(by == 1, " move", " moves"), Ru: few[by-1]}
		}
		return w.T(" having made at most %s", ", сделав не более %s", moves)
	case by == 1:
		return w.T(" on the first move", " первым ходом")
	case by == 2:
		return w.T(" on the first or second move", " первым или вторым ходом")
	}
	return w.T(" in at most %s", " не более чем за %s", w.Moves(by))
}

// long returns the exam's own wording of a question's condition, and a sentence that
// goes before the question, if any. A condition that has no such wording stays short.
func (w *claimWriter) long(q *rules.Question, short string) (known, condition string) {
	if w.ownMoves || q.Pick == rules.Count {
		return "", short // a list of conditions cannot end with a question mark
	}
	first, second := w.Who(rules.First), w.Who(rules.Second)
	ofFirst := w.Name(rules.First, locale.Genitive)
	ofSecond := w.Name(rules.Second, locale.Genitive)
	switch signature(q.Where) {
	case badMove:
		known = w.T("It is known that %[1]s won on the first move after a bad first move of %[3]s.",
			"Известно, что %[1]s %[2]s своим первым ходом после неудачного первого хода %[3]s.",
			second, w.Gendered(rules.Second, "выиграл", "выиграла"), ofFirst)
		return known, w.T("this is possible", "такая ситуация возможна")
	case lostInOne, notWonButOne:
		return "", w.T("%[1]s cannot win in one move, but after any move of %[2]s, %[3]s can win on the first move",
			"%[1]s не может выиграть за один ход, но при любом ходе %[2]s %[3]s может выиграть своим первым ходом",
			first, ofFirst, second)
	case wonInTwo:
		return "", w.T("%[1]s has a winning strategy, and two conditions hold at the same time:"+
			"\n– %[2]s cannot win in one move;\n– %[2]s can win on the second move, no matter how %[3]s moves",
			"у %[1]s есть выигрышная стратегия, причём одновременно выполняются два условия:"+
				"\n– %[2]s не может выиграть за один ход;"+
				"\n– %[2]s может выиграть своим вторым ходом независимо от того, как будет ходить %[3]s",
			ofFirst, first, second)
	case lostInTwo:
		return "", w.T("two conditions hold at the same time:"+
			"\n– %[1]s has a winning strategy that wins on the first or second move however %[3]s plays;"+
			"\n– %[1]s has no strategy that is sure to win on the first move",
			"одновременно выполняются два условия:"+
				"\n– у %[1]s есть выигрышная стратегия, позволяющая %[2]s выиграть первым или вторым ходом при любой игре %[3]s;"+
				"\n– у %[1]s нет стратегии, которая позволит %[2]s гарантированно выиграть первым ходом",
			ofSecond, w.Gendered(rules.Second, "ему", "ей"), ofFirst)
	}
	return "", short
}
