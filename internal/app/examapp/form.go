package examapp

import (
	"slices"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/form"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/wording"
)

// Form returns a form filled in with the fullest reading of the task. It reports false,
// and the form is blank, if the game is not one of heaps.
func (t *Task) Form() (form.Form, bool) {
	if t.Confirmed != nil || len(t.Proposals) == 0 {
		return form.Of(t.Rules)
	}
	return form.Of(t.Proposals[0].Rules)
}

// FormExamples show what a form means so far, in numbers. Each is empty until the form
// says enough.
type FormExamples struct {
	Move string // «Из 10 за один ход можно получить 11 и 20.»
	End  string // «При 28 игра продолжается, при 29 окончена.»
}

// ExamplesOf returns the examples of a form.
func ExamplesOf(f form.Form, lang locale.Lang) FormExamples {
	game := f.Sketch()
	if game == nil {
		return FormExamples{}
	}
	w := wording.Words{Lang: lang, Game: game}
	return FormExamples{moveExample(w), endExample(w)}
}

// moveExample shows the moves from a position where as many as possible can be made.
func moveExample(w wording.Words) string {
	const positionsTried = 400
	var (
		from rules.Position
		next []string
	)
	for _, p := range examplePositions(w.Game)[:positionsTried] {
		steps, err := w.Game.Steps(p)
		if err != nil {
			return ""
		}
		if len(steps) > len(next) {
			reached := nextPositions(w, p)
			if len(reached) > len(next) {
				from, next = p, reached
			}
		}
	}
	if len(next) == 0 {
		return ""
	}
	const maxShown = 8
	if len(next) > maxShown {
		next = slices.Concat(next[:maxShown-2], []string{"…"}, next[len(next)-1:])
	}
	return w.T("From %s, one move gives %s.", "Из %s за один ход можно получить %s.", w.Position(from), w.Lang.Either(next))
}

// endExample shows two neighbouring positions, of which only one ends the game.
func endExample(w wording.Words) string {
	isOver := func(p rules.Position) bool {
		ending, err := w.Game.Ended(&p)
		return err == nil && ending != rules.Open
	}
	last := len(w.Game.Setup.Start) - 1
	for _, p := range examplePositions(w.Game) {
		below := p
		below[last]--
		going, over := below, p
		if isOver(going) {
			going, over = over, going
		}
		if isOver(over) && !isOver(going) {
			return w.T("At %s the game goes on; at %s it is over.", "При %s игра ещё идёт, а при %s уже окончена.",
				w.Position(going), w.Position(over))
		}
	}
	return ""
}

// KeptInWords words each rule that a form keeps though it has no field for it. While the
// form makes no task, a rule stands as it is written.
func KeptInWords(f form.Form, lang locale.Lang) []string {
	inWords := func(f form.Form) []string {
		task, _ := f.Rules()
		if task == nil || task.Game(nil) == nil {
			return nil
		}
		return readingInWords(wording.Words{Lang: lang, Game: task.Game(nil)})
	}
	worded := slices.Clone(f.Kept)
	if len(worded) == 0 {
		return nil
	}
	whole := inWords(f)
	for i := range f.Kept {
		without := f
		without.Kept = slices.Delete(slices.Clone(f.Kept), i, i+1)
		rest := inWords(without)
		at := slices.IndexFunc(whole, func(sentence string) bool { return !slices.Contains(rest, sentence) })
		if at >= 0 && rest != nil {
			worded[i] = whole[at]
		}
	}
	return worded
}
