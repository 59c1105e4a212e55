package statement

import (
	"fmt"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
)

// A replay follows a statement's example with the rules that were read from it.
type replay struct {
	*reader
	game      *rules.Game // with the moves but no end: examples often use positions that are over
	at        *rules.Position
	mover     rules.Side // of the last move played
	lost      bool       // a part could not be followed, so the position is unknown
	sentence  fault.Span // the one being followed
	conflicts []*fault.Error
}

// readExamples warns where the example disagrees with the rules.
func (r *reader) readExamples(items []item) {
	if len(r.refusals) == 0 {
		r.warnings = append(r.warnings, r.replay(items)...)
	}
}

// replay follows the examples among some items, and returns where they disagree with the moves.
func (r *reader) replay(items []item) []*fault.Error {
	examples := clauses(items, "example")
	if len(examples) == 0 {
		return nil
	}
	bare := rules.Task{Moves: r.task.Moves, NoRepeat: r.task.NoRepeat, Keep: r.task.Keep}
	for _, name := range r.heaps {
		bare.Start = append(bare.Start, rules.Variable{Name: name, Value: expr.Num(0), Free: r.board})
	}
	bare.Check(nil)
	if len(bare.Refusals) > 0 {
		return nil // the task itself is refused for the same reason
	}
	p := replay{reader: r, game: bare.Game(nil)}
	for _, it := range examples {
		for _, step := range it.Parts {
			p.sentence = it.sentence
			p.step(step)
		}
	}
	return p.conflicts
}

// conflict records a warning, unless there is one with its code.
func (p *replay) conflict(n *node, warning *fault.Error) {
	if !slices.ContainsFunc(p.conflicts, func(old *fault.Error) bool { return old.Code == warning.Code }) {
		p.conflicts = append(p.conflicts, p.place(n.Span(), warning))
	}
}

// step follows one part of an example.
func (p *replay) step(n *node) {
	if origin := n.Part("suppose"); origin != nil && len(p.shown(origin)) > 0 {
		p.suppose(origin)
	}
	switch n.Label {
	case "marked":
		return
	case "loose":
		p.conflict(n, exampleUnchecked())
		p.lost = true
		return
	case "suppose":
		p.suppose(n)
		return
	case "wins-from":
		p.winsFrom(n)
		return
	case "how":
		p.how(n)
		return
	case "ends":
		for _, size := range numbers(n) {
			if p.end == nil || !holdsAt(p.end.holds, p.valuesAt([]int64{size})) {
				p.conflict(n, exampleDiffers())
			}
		}
		return
	case "written-as":
		if p.at == nil {
			p.suppose(n)
		}
	}
	if p.lost {
		return
	}
	if p.at == nil {
		// Without a position the words are no example, and might be a rule.
		p.refuse(p.sentence, danglingRule())
		return
	}
	switch n.Label {
	case "written-as":
		if !slices.Equal(p.shown(n), p.game.Values(*p.at)) {
			p.conflict(n, exampleDiffers())
		}
	case "reach":
		p.reach(n)
	case "can-do":
		p.canDo(n.Part("move"))
	case "cannot":
		if to := p.outcome(n); p.find(to) != nil {
			p.conflict(n, exampleForbids(written(to)))
		}
	case "played":
		p.play(n)
	case "result":
		values := p.valuesAt(p.game.Values(*p.at))
		loses := slices.ContainsFunc(p.task.Lose, func(rule rules.Rule) bool { return holdsAt(rule.If, values) })
		if p.end == nil || !holdsAt(p.end.holds, values) || loses != (p.sideOf(n.Part("winner")) != p.mover) {
			p.conflict(n, exampleDiffers())
		}
	}
}

// winsFrom checks «при начальной позиции (5, 15) выигрышная стратегия есть у Пети». Such an
// example is always of a win in one move; any other is left unchecked.
func (p *replay) winsFrom(n *node) {
	if limit, ok := number(n, "limit"); ok && (p.end == nil || p.end.limit != limit) {
		p.conflict(n, exampleDiffers())
	}
	for _, start := range n.All("tuple") {
		p.suppose(start)
		wins := slices.ContainsFunc(p.steps(), func(step rules.Step) bool { return p.isOver(p.game.Values(step.To)) })
		if !wins || p.sideOf(n.Part("who")) != rules.First {
			p.conflict(n, exampleUnchecked())
		}
	}
}

// how checks «чтобы выиграть, ему достаточно получить пару (20, 15)».
func (p *replay) how(n *node) {
	if p.at == nil {
		p.refuse(n.Span(), danglingRule())
		return
	}
	if to := n.Part("to"); to != nil && (p.find(p.shown(to)) == nil || !p.isOver(p.shown(to))) {
		p.conflict(n, exampleDiffers())
	}
}

func (p *replay) isOver(sizes []int64) bool {
	return p.end != nil && holdsAt(p.end.holds, p.valuesAt(sizes))
}

func (p *replay) valuesAt(sizes []int64) map[string]*expr.Expr {
	values := map[string]*expr.Expr{}
	for i, size := range sizes[:min(len(sizes), len(p.heaps))] {
		values[p.heaps[i]] = expr.Num(size)
	}
	return values
}

// shown returns the position that a node spells out.
func (p *replay) shown(n *node) []int64 {
	sizes := numbers(n)
	for _, term := range termsOf(n) {
		size, ok := p.term(term).Constant()
		if !ok {
			p.refuse(n.Span(), unclear())
		}
		sizes = append(sizes, size)
	}
	return sizes
}

// suppose goes to the position that a node shows.
func (p *replay) suppose(n *node) {
	at, _ := p.game.Place()
	sizes := p.shown(n)
	if len(sizes) != len(p.heaps) {
		p.conflict(n, exampleDiffers())
	}
	for i, place := range n.All("place") {
		if nth, ok := number(place.Part("nth"), "n"); ok && nth != int64(i+1) {
			p.conflict(n, exampleUnchecked())
		}
	}
	copy(at[:len(p.heaps)], sizes)
	p.at, p.lost = &at, false
}

// outcome returns the position that a step says is got, and checks it against the
// move that the step names.
func (p *replay) outcome(n *node) []int64 {
	sizes := p.shown(n)
	if n.Has("move") && len(p.heaps) == 1 {
		action := actionOf(n.Part("move"))
		for _, m := range p.action(action.Label, action) {
			if size, ok := resultAt(m, p.at[0]); !ok {
				continue
			} else if sizes == nil {
				sizes = []int64{size}
			} else if sizes[0] != size {
				p.conflict(n, exampleDiffers())
			}
		}
	}
	return sizes
}

func (p *replay) steps() []rules.Step {
	steps, _ := p.game.Steps(*p.at)
	return steps
}

// find returns the position with these sizes that a move leads to, or nil.
func (p *replay) find(sizes []int64) *rules.Position {
	for _, step := range p.steps() {
		if slices.Equal(p.game.Values(step.To), sizes) {
			return &step.To
		}
	}
	return nil
}

// reach checks a list of all that can be got in one move.
func (p *replay) reach(n *node) {
	var listed []string
	for _, to := range n.All("to") {
		sizes := p.outcome(to)
		listed = append(listed, written(sizes))
		if p.find(sizes) == nil {
			p.conflict(n, exampleAllows(written(p.game.Values(*p.at)), written(sizes)))
		}
	}
	for _, step := range p.steps() {
		if to := written(p.game.Values(step.To)); !slices.Contains(listed, to) {
			p.conflict(n, exampleOmits(written(p.game.Values(*p.at)), to))
		}
	}
	if count, ok := number(n, "count"); ok && count != int64(len(listed)) {
		p.conflict(n, exampleDiffers())
	}
	if cannot := n.Part("cannot"); cannot != nil {
		p.step(cannot)
	}
}

// canDo checks «можно убрать половину или три камня».
func (p *replay) canDo(list *node) {
	verb := ""
	for _, part := range list.Parts {
		if part.Label == "fact" {
			of, _ := number(part, "of")
			if of != p.at[0] || !holdsAt(p.tests(part, expr.Num(of)), nil) {
				p.conflict(part, exampleDiffers())
			}
			continue
		}
		if part.Label != "again" {
			verb = part.Label
		}
		for _, m := range p.action(verb, part) {
			if size, ok := resultAt(m, p.at[0]); !ok || len(p.heaps) > 1 {
				p.conflict(list, exampleUnchecked())
			} else if p.find([]int64{size}) == nil {
				p.conflict(list, exampleAllows(written(p.at[:1]), written([]int64{size})))
			}
		}
	}
}

// resultAt returns what a move makes of a heap, if that is one number.
func resultAt(m move, size int64) (int64, bool) {
	if m.Change == rules.NoChange || m.divisor != 0 && size%m.divisor != 0 {
		return 0, false
	}
	return m.Result().Substitute(map[string]*expr.Expr{rules.HeapName: expr.Num(size)}).Constant()
}

// play follows a move that a player is said to make.
func (p *replay) play(n *node) {
	p.mover = p.sideOf(n.Part("who"))
	sizes := p.outcome(n)
	if next := p.find(sizes); next != nil {
		p.at = next
	} else {
		p.conflict(n, exampleAllows(written(p.game.Values(*p.at)), written(sizes)))
	}
}

// written returns a position as statements write it: 15, or (10, 5).
func written(sizes []int64) string {
	text := strings.ReplaceAll(strings.Trim(fmt.Sprint(sizes), "[]"), " ", ", ")
	if len(sizes) == 1 {
		return text
	}
	return "(" + text + ")"
}
