package play

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/tutor"
	"github.com/strateg/strateg/internal/stones/wording"
)

// spelling brings the ways in which people type signs down to one.
func spelling(text string) string {
	text = strings.ToLower(strings.Join(strings.Fields(text), ""))
	return strings.NewReplacer(
		"×", "*", "·", "*", "x", "*", "х", "*",
		"//", "/", "÷", "/", ":", "/",
		"−", "-", "–", "-",
		"→", "", "->", "",
	).Replace(text)
}

// stepNames returns the spellings that name a step, apart from its bare position.
func stepNames(w wording.Words, from rules.Position, step rules.Step) []string {
	var names []string
	for _, lang := range []locale.Lang{locale.EN, locale.RU} {
		w.Lang = lang
		move := w.Move(from, step)
		names = append(names, move, w.MoveOn(from, step), w.MoveTo(from, step), move+w.Position(step.To))
		if step.Heap >= 0 {
			heap := w.Game.Names[step.Heap]
			names = append(names, heap+move, move+heap)
		}
	}
	for i, name := range names {
		names[i] = spelling(name)
	}
	return names
}

// ReadMove finds the move that a person typed: its sign ("+1", "*2", "b*2"), the
// position that it leads to ("14", "7 28"), or its Notation.
func ReadMove(w wording.Words, t Turn, typed string) (rules.Step, error) {
	steps, err := playableSteps(w.Game.Steps, t)
	if err != nil {
		return rules.Step{}, err
	}
	typed = strings.TrimSpace(typed)
	spelt := spelling(typed)
	values, _ := tutor.TypedNumbers(typed)
	if len(w.Game.Setup.Start) == 1 && strings.HasPrefix(typed, "+") {
		values = nil // "+8" adds 8; it does not make the heap 8
	}
	for _, named := range []func(rules.Step) bool{
		func(step rules.Step) bool { return Notation(w.Game, step) == typed },
		func(step rules.Step) bool { return slices.Contains(stepNames(w, t.Position, step), spelt) },
		func(step rules.Step) bool { return slices.Equal(w.Game.Values(step.To), values) },
	} {
		matching := slices.DeleteFunc(slices.Clone(steps), func(step rules.Step) bool { return !named(step) })
		meant := tutor.GroupByTarget(matching)
		if len(meant) == 1 {
			return meant[0][0], nil
		} else if len(meant) > 1 {
			return rules.Step{}, ambiguous(w, t, typed, meant)
		}
	}
	if typed == "" {
		return rules.Step{}, refuseMove(w, "illegal-move", func(w wording.Words) string {
			return w.T("Type a move: %s.", "Введите ход: %s.", Menu(w, t.Position, steps))
		})
	}
	return rules.Step{}, refuseMove(w, "illegal-move", func(w wording.Words) string {
		return w.T("“%s” is not a move from %s. The moves are: %s.", "«%s» — не ход из позиции %s. Возможные ходы: %s.",
			fault.Quote(typed), w.PositionInPlay(t.Position), Menu(w, t.Position, steps))
	})
}

// refuseMove words a refusal in both languages.
func refuseMove(w wording.Words, code string, say func(wording.Words) string) *fault.Error {
	return fault.New(code, "%s", "%s", locale.Text{
		En: say(wording.Words{Lang: locale.EN, Game: w.Game}),
		Ru: say(wording.Words{Lang: locale.RU, Game: w.Game}),
	})
}

func ambiguous(w wording.Words, t Turn, typed string, meant [][]rules.Step) error {
	return refuseMove(w, "ambiguous-move", func(w wording.Words) string {
		var ways []string
		for _, group := range meant[:min(len(meant), maxInMenu)] {
			way := w.ShortMove(t.Position, group[0])
			if spelling(way) == spelling(typed) {
				way = Notation(w.Game, group[0])
				way += w.T(" (rule %d)", " (правило %d)", group[0].Move+1)
			}
			ways = append(ways, way)
		}
		return w.T("“%s” can mean more than one move. Type %s.", "«%s» можно понять по-разному. Введите %s.", fault.Quote(typed), w.Either(ways))
	})
}

const maxInMenu = 12

// Menu lists moves on one line, leaving out the middle of a long list.
func Menu(w wording.Words, from rules.Position, steps []rules.Step) string {
	var items []string
	for _, step := range slices.Concat(tutor.GroupByTarget(slices.Clone(steps))...) {
		items = append(items, wording.Unbroken(w.ShortMove(from, step)+" → "+w.Position(step.To)))
	}
	if len(items) > maxInMenu {
		items = slices.Replace(items, maxInMenu/2, len(items)-maxInMenu/3, "…")
	}
	return strings.Join(items, "; ")
}
