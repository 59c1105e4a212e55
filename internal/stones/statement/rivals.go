package statement

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/statement/page"
)

// This file deals with sentences that parse in two ways. Most such pairs mean the same,
// or one of the two makes no sense. So the task is read again with the other parse, and
// only if that too gives rules, and other ones, is the sentence refused.

// compareRivals refuses what depends on the choice between two parses.
func (d *document) compareRivals(layout page.Task, task *Task) {
	if len(task.Rules.Refusals) > 0 {
		return
	}
	items := d.at(usedPlaces(layout))
	for i, it := range items {
		if it.rival == nil {
			continue
		}
		other := d.readWithRival(items, i)
		if other == nil {
			continue
		}
		refusal := twoParses().At(d.source.Place(it.sentence))
		if gameOf(other) != gameOf(task.Rules) || len(other.Questions) != len(task.Rules.Questions) {
			task.Rules.Refusals = append(task.Rules.Refusals, refusal)
			return
		}
		for n, q := range task.Rules.Questions {
			if differ(q, other.Questions[n]) {
				task.Rules.Questions[n] = rules.Question{Label: q.Label, Span: q.Span, Refusal: refusal}
			}
		}
	}
}

// readWithRival returns the rules that a task's items give with the rival parse of the
// sentence that begins at one of them, or nil if that parse makes no sense.
func (d *document) readWithRival(items []item, at int) *rules.Task {
	rival := items[at].rival
	end := at + 1
	for end < len(items) && items[end].span().End <= rival.Span().End {
		end++
	}
	other := document{text: d.text, source: d.source}
	other.items = slices.Concat(items[:at], itemsOf(rival), items[end:])
	layouts := page.Cut(piecesOf(other.items))
	if len(layouts) != 1 {
		return nil
	}
	task := other.draft(layouts[0]).Rules
	refusedHere := slices.ContainsFunc(task.Questions, func(q rules.Question) bool {
		return q.Refusal != nil && overlap(q.Span, rival.Span())
	})
	if len(task.Refusals) > 0 || refusedHere {
		return nil
	}
	return task
}

// gameOf returns the rules of a task as text, without its questions, names and things.
func gameOf(task *rules.Task) string {
	game := *task
	game.Questions, game.Players, game.Items = nil, [2]rules.Player{}, ""
	return game.String()
}

// differ reports whether two readings of a question were both understood, and ask for other things.
func differ(a, b rules.Question) bool {
	if a.Refusal != nil || b.Refusal != nil {
		return false
	}
	return essence(a) != essence(b)
}

// essence returns a question as text, without what cannot change its answer.
func essence(q rules.Question) string {
	q.Label, q.Maybe, q.Unordered = "", nil, false
	if q.Where != nil && q.Where.Kind == rules.And {
		parts := slices.Clone(q.Where.Parts)
		slices.SortFunc(parts, compareConditions)
		q.Where = rules.Join(rules.And, parts...)
	}
	return (&rules.Task{Questions: []rules.Question{q}}).String()
}

func compareConditions(a, b *rules.Condition) int { return strings.Compare(a.String(), b.String()) }

func overlap(a, b fault.Span) bool { return a.Start < b.End && b.Start < a.End }
