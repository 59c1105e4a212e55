package examapp

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/stones/statement"
)

// readFiles returns the tasks of the request's files. A file that cannot be read
// stands in the result as a refused task. The only error is the context's.
func (r TaskRequest) readFiles(ctx context.Context) ([]*Task, error) {
	r.Meter = meter.For(ctx, r.Meter)
	var tasks []*Task
	var parts []intake.Text // of one text, if the files are to be joined
	for _, file := range r.Files {
		text, err := r.readFile(ctx, file)
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil:
			tasks = append(tasks, refusedFile(file.Name, fault.From(err)))
		case r.Join:
			parts = append(parts, text)
		default:
			tasks = append(tasks, shareMeter(r.Meter, tasksIn(ctx, file.Name, text))...)
		}
	}
	if tasks != nil || parts == nil {
		return tasks, ctx.Err()
	}
	name := r.Files[len(r.Files)-1].Name
	text, err := joinTexts(parts)
	if err != nil {
		return []*Task{refusedFile(name, err)}, nil
	}
	return shareMeter(r.Meter, tasksIn(ctx, name, text)), ctx.Err()
}

func (r TaskRequest) readFile(ctx context.Context, file File) (intake.Text, error) {
	if file.Err != nil {
		return intake.Text{}, file.Err
	}
	return intake.Read(ctx, file.Data, intake.Options{Tools: r.Tools, Subject: games{}, Progress: r.Meter.Progress})
}

// joinTexts makes one text of several.
func joinTexts(parts []intake.Text) (intake.Text, *fault.Error) {
	size := 0
	for _, part := range parts {
		size += len(part.Content)
	}
	if size > 3*intake.MaxTextSize { // a byte of an old encoding may take three
		return intake.Text{}, fault.Limit("too-large",
			"The joined text is longer than %d MB.", "Объединённый текст длиннее %d МБ.", intake.MaxTextSize>>20)
	}
	pieces := intake.Chain(parts, games{})
	return intake.Join(inReadableOrder(pieces)), nil
}

// inReadableOrder puts a few pictures that do not overlap in the order in which
// they read best. The given order stands unless another is better.
func inReadableOrder(pieces []intake.Text) []intake.Text {
	const maxPieces = 4
	isTyped := func(t intake.Text) bool { return !t.Recognised || len(t.Content) > maxMendedText }
	if len(pieces) < 2 || len(pieces) > maxPieces || slices.ContainsFunc(pieces, isTyped) {
		return pieces
	}
	var best []intake.Text
	least := math.MaxInt
	for _, order := range permutations(pieces) {
		if weight := weightOf(troublesIn(intake.Join(order).Content)); weight < least {
			best, least = order, weight
		}
	}
	return best
}

// permutations returns every order of the pieces, the given one first.
func permutations(pieces []intake.Text) [][]intake.Text {
	if len(pieces) == 1 {
		return [][]intake.Text{pieces}
	}
	var all [][]intake.Text
	for i, first := range pieces {
		for _, rest := range permutations(slices.Concat(pieces[:i], pieces[i+1:])) {
			all = append(all, append([]intake.Text{first}, rest...))
		}
	}
	return all
}

// games is the intake.Subject of exam tasks.
type games struct{}

// Knows reports whether the reader's vocabulary has a word.
func (games) Knows(word string) bool {
	_, known := statement.Lemma(word)
	return known
}

// IsAbout looks for the words that no page of a game task does without.
func (games) IsAbout(text string) bool {
	return hasStem(text, "игрок", "выигр", "камн", "куч", "побед", "стратеги")
}

// MayMatter also looks for the words of moves, bans and questions.
func (g games) MayMatter(line string) bool {
	return g.IsAbout(line) || hasStem(line, "ход", "нельзя", "можно", "может", "запрещ", "разрешен", "кроме",
		"значени", "наимень", "наиболь", "минимал", "максимал", "проигр", "ничь")
}

func hasStem(text string, stems ...string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(stems, func(stem string) bool { return strings.Contains(text, stem) })
}
