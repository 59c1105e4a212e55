package examapp

import (
	"context"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/tutor/explain"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
)

// A PrimerResult is a short lesson on the method of the exam's games.
type PrimerResult struct {
	Text string `json:"text"`

	page doc.Document
}

// Primer returns the lesson that explain prints when it has no task.
func Primer(ctx context.Context, lang locale.Lang) (*PrimerResult, error) {
	page, err := PrimerPage(ctx, lang)
	if err != nil {
		return nil, err
	}
	page.Add(doc.T(lang, "For your own task, run `strateg explain TASK`; `strateg check` finds the mistake in your answer.",
		"Свою задачу разберёт `strateg explain TASK`, а ошибку в ответе найдёт `strateg check`."))
	return &PrimerResult{Text: page.String(), page: page}, nil
}

// Document returns the lesson.
func (result *PrimerResult) Document() doc.Document { return result.page }

// PrimerPage returns the primer with no advice on commands. Its pictures and its
// program are made from its two games, just as a task's are.
func PrimerPage(ctx context.Context, lang locale.Lang) (doc.Document, error) {
	oneHeap, parts, err := illustrated(ctx, lang, explain.PrimerGame)
	if err != nil {
		return doc.Document{}, err
	}
	_, twoHeapParts, err := illustrated(ctx, lang, explain.PrimerTwoHeaps)
	if err != nil {
		return doc.Document{}, err
	}
	program, err := Program(ctx, ProgramRequest{Task: oneHeap})
	if err != nil {
		return doc.Document{}, err
	}
	figures := explain.PrimerFigures{Program: doc.Code{Language: "python", Text: program.Program}}
	for _, part := range parts {
		switch drawn := part.Blocks[len(part.Blocks)-1].(type) {
		case doc.Ribbon:
			figures.Ladder = drawn // the last one has all the rungs
		case doc.Tree:
			if part.Check != nil && part.Check.Value.Moves == 2 && figures.Strategy == nil {
				figures.Strategy = drawn
			}
		}
	}
	for _, part := range twoHeapParts {
		if part.Step != nil && part.Step.Kind == proof.Weakest {
			figures.Line = part.Blocks[len(part.Blocks)-1]
		}
	}
	return explain.Primer(lang, figures), nil
}

// illustrated explains the usual questions about a game, with pictures.
func illustrated(ctx context.Context, lang locale.Lang, game string) (task *Task, parts []explain.Part, err error) {
	task, err = ReadTask(ctx, TaskRequest{Files: []File{{Data: []byte(game + explain.PrimerQuestions)}}, Lang: lang})
	if err != nil {
		return nil, nil, err
	}
	solution, err := Explain(ctx, ExplainRequest{Task: task, Lesson: true})
	if err != nil {
		return nil, nil, err
	}
	for _, q := range solution.Questions {
		parts = append(parts, q.Steps.Parts...)
	}
	return task, parts, nil
}
