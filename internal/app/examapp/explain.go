package examapp

import (
	"context"
	"slices"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/explain"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
)

// An ExplainRequest asks for the worked solution of a task.
type ExplainRequest struct {
	Task     *Task
	Question string // the label of the only question to explain; empty for all
	Pictures bool   // add the strategy trees and the map

	// Separately makes each question's solution stand alone. Otherwise a solution
	// cites the steps of those before it.
	Separately bool
}

// An ExplainResult is a worked solution.
type ExplainResult struct {
	Rules     string              `json:"rules"`
	Warnings  []fault.Report      `json:"warnings"`
	Questions []ExplainedQuestion `json:"questions"`
	Solution  string              `json:"solution,omitempty"` // as plain text, of a task with no question

	task   *Task
	survey []doc.Block // of a task with no question
	maps   []doc.Block
}

// An ExplainedQuestion is an answer with its solution, or why there is none.
type ExplainedQuestion struct {
	SolvedQuestion
	Solution string `json:"solution,omitempty"` // Blocks as plain text, without pictures

	// Blocks are the question as understood, the steps, the checks, the answer, its
	// warnings and any trees. They have no heading.
	Blocks []doc.Block `json:"-"`
}

// Explain writes the solution of each question, from the end backwards. A question
// that is refused or past a limit is reported in the result, and does not stop the rest.
func Explain(ctx context.Context, r ExplainRequest) (*ExplainResult, error) {
	t := r.Task
	if refusal := t.Refusal(); refusal != nil {
		return nil, refusal
	}
	chosen, err := t.questionLabelled(r.Question)
	if err != nil {
		return nil, err
	}
	result := &ExplainResult{Rules: t.Rules.String(), Warnings: t.reports(t.Warnings), Questions: []ExplainedQuestion{}, task: t}
	prover, checked := proof.New(t.work(ctx)), explain.Checked{}
	if len(t.Rules.Questions) == 0 {
		if err := result.surveyStarts(ctx, prover, r.Pictures); err != nil {
			return nil, err
		}
	}
	for i := range t.Rules.Questions {
		if chosen != nil && chosen != &t.Rules.Questions[i] {
			continue
		}
		if r.Separately {
			prover, checked = proof.New(t.work(ctx)), explain.Checked{}
		}
		explained, err := t.explain(ctx, prover, checked, i, r.Pictures)
		if err != nil {
			return nil, err
		}
		result.Questions = append(result.Questions, explained)
		result.Warnings = append(result.Warnings, explained.Warnings...)
	}
	if r.Pictures {
		result.maps = t.explainingMaps(ctx, r.Question, result.Questions)
	}
	return result, ctx.Err()
}

func (t *Task) explain(ctx context.Context, prover *proof.Prover, checked explain.Checked, index int, pictures bool) (ExplainedQuestion, error) {
	solved := t.answer(ctx, index)
	explained := ExplainedQuestion{SolvedQuestion: solved}
	if solved.Error != nil {
		explained.Blocks = solved.Blocks(t)
		return explained, ctx.Err()
	}
	q, w := solved.Question, t.Words(solved.Game)
	if refusal := t.explainRefuses(q); refusal != nil {
		explained.Blocks = append(solved.Blocks(t), doc.Note{Text: doc.P(refusal.Text.In(t.Lang))})
		explained.Error = t.Fault(refusal, q.Span).Report(t.Lang)
		return explained, nil
	}
	answer, err := solve.Pick(solved.Game, q, solved.Fits)
	if err != nil {
		return explained, WordLimit(err)
	}
	argument, err := prover.Prove(t.Solver(ctx, q), q, answer)
	if err != nil {
		return explained, WordLimit(err)
	}
	form := doc.T(t.Lang, "**Answer: %s**", "**Ответ: %s**", solved.Written())
	if len(solved.Answer) == 0 {
		form = doc.T(t.Lang, "**Answer: no value fits.**", "**Ответ: подходящих значений нет.**")
	}
	explained.Blocks = slices.Concat([]doc.Block{doc.P(w.Question(q))}, explain.Proof(w, argument, solved.Label, checked), []doc.Block{form})
	for _, warning := range solved.Warnings {
		explained.Blocks = append(explained.Blocks, doc.Note{Kind: doc.Warning, Text: doc.P(warning.Message)})
	}
	explained.Solution = doc.Document{Lang: t.Lang, Blocks: explained.Blocks}.String()
	if pictures && len(argument.Checks) > 0 {
		explained.Blocks = append(explained.Blocks, t.explainingTrees(ctx, q, solved.Label)...)
	}
	return explained, nil
}

// surveyStarts explains who wins from each start of a task with no question.
func (result *ExplainResult) surveyStarts(ctx context.Context, prover *proof.Prover, pictures bool) error {
	t := result.task
	solver := t.Solver(ctx, nil)
	argument, err := prover.Survey(solver)
	if err != nil {
		return WordLimit(err)
	}
	result.survey = explain.Proof(t.Words(solver.Game()), argument, "", explain.Checked{})
	result.Solution = doc.Document{Lang: t.Lang, Blocks: result.survey}.String()
	if pictures && len(argument.Checks) > 0 {
		result.survey = append(result.survey, t.explainingTrees(ctx, nil, "")...)
	}
	return nil
}

// explainingTrees draws the strategies behind an answer. A solution is whole
// without its pictures, so one that is past a limit is left out.
func (t *Task) explainingTrees(ctx context.Context, q *rules.Question, label string) (blocks []doc.Block) {
	trees, err := &TreeResult{}, error(nil)
	if q == nil {
		trees, err = Tree(ctx, TreeRequest{Task: t})
	} else {
		err = trees.drawAnswers(ctx, TreeRequest{Task: t}, q, label)
	}
	if err != nil {
		return nil
	}
	for _, drawn := range trees.Trees {
		tree := drawn.Tree.Picture()
		tree.Caption = drawn.Tree.Summary()
		blocks = append(append(blocks, tree), drawn.Tree.Remarks()...)
	}
	return blocks
}

// explainingMaps draws who wins where, as far ahead as the questions look.
func (t *Task) explainingMaps(ctx context.Context, label string, questions []ExplainedQuestion) []doc.Block {
	moves, unlimited := int64(2), len(questions) == 0
	for _, q := range questions {
		q.Question.Where.Walk(func(c *rules.Condition) {
			moves, unlimited = max(moves, c.By), unlimited || c.By == rules.NoLimit || c.Kind == rules.Draw
		})
	}
	if unlimited || moves > mostMapMoves {
		moves = 0
	}
	maps, err := Map(ctx, MapRequest{Task: t, Question: label, Moves: moves})
	if err != nil {
		return nil
	}
	return maps.Document().Blocks
}

// Errors returns the questions that were refused or past a limit.
func (result *ExplainResult) Errors() (errors []fault.Report) {
	for _, q := range result.Questions {
		if q.Error != nil {
			errors = append(errors, *q.Error)
		}
	}
	return errors
}

// Document shows the rules as understood, and then Blocks.
func (result *ExplainResult) Document() doc.Document {
	t := result.task
	d := doc.Document{Title: t.Lang.T("Worked solution", "Решение"), Lang: t.Lang}
	if game := t.Rules.Game(nil); game != nil {
		d.Add(RulesInWords(t.Words(game)))
	}
	for _, warning := range t.reports(t.Warnings) {
		d.Add(doc.Note{Kind: doc.Warning, Text: doc.P(warning.Describe(t.Lang))})
	}
	d.Add(result.Blocks(1)...)
	return d
}

// Blocks returns the method, each question's solution under a heading of the given
// level, and any map.
func (result *ExplainResult) Blocks(level int) []doc.Block {
	lang := result.task.Lang
	blocks := []doc.Block{explain.Method(lang)}
	if result.survey != nil {
		blocks = append(append(blocks, doc.Heading{Level: level, Text: lang.T("Who wins", "Кто выигрывает")}), result.survey...)
	}
	for _, q := range result.Questions {
		blocks = append(append(blocks, doc.Heading{Level: level, Text: lang.T("Question %s", "Вопрос %s", q.Label)}), q.Blocks...)
	}
	if result.maps != nil {
		blocks = append(append(blocks, doc.Heading{Level: level, Text: lang.T("Map of the game", "Карта игры")}), result.maps...)
	}
	return blocks
}

// A PrimerResult is one page on the method of the exam's games.
type PrimerResult struct {
	Text string `json:"text"`

	page doc.Document
}

// Primer returns the page that explain prints when it has no task.
func Primer(lang locale.Lang) *PrimerResult {
	page := explain.Primer(lang)
	page.Add(doc.T(lang, "For your own task, run `strateg explain TASK`; `strateg check` finds the mistake in your answer.",
		"Свою задачу разберёт `strateg explain TASK`, а ошибку в ответе найдёт `strateg check`."))
	return &PrimerResult{Text: page.String(), page: page}
}

// Document returns the page.
func (result *PrimerResult) Document() doc.Document { return result.page }
