package examapp

import (
	"context"
	"slices"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/expr"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/explain"
	"github.com/strateg/strateg/internal/stones/tutor/picture"
	"github.com/strateg/strateg/internal/stones/tutor/proof"
)

// An ExplainRequest asks for the worked solution of a task.
type ExplainRequest struct {
	Task     *Task
	Question string // the label of the only question to explain; empty for all
	Pictures bool   // add a picture to each step, a tree to each check, and the map
	Lesson   bool   // add only the pictures of the steps and checks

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

	// Survey is the solution of a task with no question.
	Survey explain.Solution `json:"-"`

	task *Task
	maps []doc.Block
}

// An ExplainedQuestion is an answer with its solution, or why there is none.
type ExplainedQuestion struct {
	SolvedQuestion
	Solution string `json:"solution,omitempty"` // Blocks as plain text, without pictures

	// Blocks are all that follows, as running text with no heading.
	Blocks []doc.Block `json:"-"`

	Asked   string           `json:"-"` // the question as understood; empty if it has no solution
	Steps   explain.Solution `json:"-"`
	Form    doc.Paragraph    `json:"-"` // the answer
	Remarks []doc.Block      `json:"-"` // on the answer: its warnings and conventions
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
	result := &ExplainResult{
		Rules:     t.Rules.String(),
		Warnings:  t.reports(t.Warnings),
		Questions: []ExplainedQuestion{},
		task:      t,
	}
	for i := range t.Rules.Questions {
		if chosen == nil || chosen == &t.Rules.Questions[i] {
			result.Questions = append(result.Questions, ExplainedQuestion{SolvedQuestion: t.answer(ctx, i)})
		}
	}
	lesson := newLesson(ctx, r)
	if len(t.Rules.Questions) == 0 {
		if err := lesson.survey(ctx, result); err != nil {
			return nil, err
		}
	}
	for i := range result.Questions {
		if r.Separately {
			lesson = newLesson(ctx, r)
		}
		q := &result.Questions[i]
		lesson.teacher.Enough = enoughFor(result.Questions[i:])
		if err := lesson.explain(ctx, q); err != nil {
			return nil, err
		}
		result.Warnings = append(result.Warnings, q.Warnings...)
	}
	if r.Pictures {
		result.maps = t.explainingMaps(ctx, r.Question, result.Questions)
	}
	return result, ctx.Err()
}

// enoughFor returns a value above which no start matters to the questions. There is
// one if they ask for the least starts of a game in which every move shrinks the heap.
func enoughFor(questions []ExplainedQuestion) int64 {
	var greatest int64
	for _, q := range questions {
		if len(q.Answer) == 0 || q.Question.Pick != rules.Least || hasSeveralPicks(q.Question) {
			return expr.Infinity
		}
		if !solve.AsksForStart(q.Game, q.Question) || slices.ContainsFunc(q.Game.Task.Moves, mayGrow) {
			return expr.Infinity
		}
		greatest = max(greatest, slices.Max(q.Answer))
	}
	const fewestNeighbours = 20
	return greatest + min(max(greatest/4, fewestNeighbours), expr.Infinity-greatest)
}

func mayGrow(m rules.Move) bool {
	return m.Change != rules.Subtract && m.Change != rules.Divide && m.Change != rules.DivideUp
}

// A lesson explains questions in turn, so that the later ones can cite the earlier.
type lesson struct {
	ExplainRequest
	prover      *proof.Prover
	teacher     *explain.Teacher
	illustrator *picture.Illustrator
}

func newLesson(ctx context.Context, r ExplainRequest) *lesson {
	return &lesson{
		ExplainRequest: r,
		prover:         proof.New(r.Task.work(ctx)),
		teacher:        explain.NewTeacher(),
		illustrator:    &picture.Illustrator{},
	}
}

// explain writes the solution of a question that has been answered.
func (l *lesson) explain(ctx context.Context, q *ExplainedQuestion) (err error) {
	t := l.Task
	if q.Error != nil {
		q.Blocks = q.SolvedQuestion.Blocks(t)
		return ctx.Err()
	}
	answer := solve.Answer{Form: q.Answer, Starts: q.Verdicts}
	if !q.Question.AsksWhoWins() {
		answer, err = solve.Pick(q.Game, q.Question, q.Fits)
		if err != nil {
			return WordLimit(err)
		}
	}
	solver := t.Solver(ctx, q.Question)
	argument, err := l.prover.Prove(solver, q.Question, answer)
	if err != nil {
		return WordLimit(err)
	}
	w := t.Words(q.Game)
	q.Asked = w.Question(q.Question)
	q.Steps = l.teacher.Explain(w, argument, q.Label)
	q.Form = q.form(t)
	for _, warning := range q.Warnings {
		q.Remarks = append(q.Remarks, doc.Note{Kind: doc.Warning, Text: doc.P(warning.Message)})
	}
	q.Remarks = append(q.Remarks, q.Steps.Notes...)
	q.Solution = doc.Document{Lang: t.Lang, Blocks: q.runningText()}.String()
	l.illustrate(solver, argument, q.Steps)
	q.Blocks = q.runningText()
	return nil
}

// form words the answer as it goes on the exam form.
func (q *ExplainedQuestion) form(t *Task) doc.Paragraph {
	if len(q.Answer) == 0 {
		return doc.T(t.Lang, "**Answer: no value fits.**", "**Ответ: подходящих значений нет.**")
	}
	form := doc.T(t.Lang, "**Answer: %s**", "**Ответ: %s**", q.Written())
	if q.Question.Pick == rules.Winner {
		form = doc.Join(" ", form, doc.P("("+q.Remark(t)+")"))
	}
	return form
}

func (q *ExplainedQuestion) runningText() []doc.Block {
	return slices.Concat([]doc.Block{doc.P(q.Asked)}, q.Steps.Blocks(), []doc.Block{q.Form}, q.Remarks)
}

// illustrate adds a picture to each part of a solution, if pictures are wanted.
func (l *lesson) illustrate(solver *solve.Solver, argument *proof.Proof, solution explain.Solution) {
	if !l.Pictures && !l.Lesson {
		return
	}
	l.illustrator.Turn(l.Task.Words(solver.Game()), solver, argument, l.teacher.Enough)
	for i := range solution.Parts {
		part := &solution.Parts[i]
		switch {
		case part.Check != nil:
			part.Blocks = append(part.Blocks, l.illustrator.Check(part.Check)...)
		case part.Trials:
			part.Blocks = append(part.Blocks, l.illustrator.Trials(part.Step)...)
		case part.Step != nil:
			part.Blocks = append(part.Blocks, l.illustrator.Step(part.Step)...)
		}
	}
}

// survey explains who wins from each start of a task with no question.
func (l *lesson) survey(ctx context.Context, result *ExplainResult) error {
	t := l.Task
	solver := t.Solver(ctx, nil)
	argument, err := l.prover.Survey(solver)
	if err != nil {
		return WordLimit(err)
	}
	result.Survey = l.teacher.Explain(t.Words(solver.Game()), argument, "")
	result.Solution = doc.Document{Lang: t.Lang, Blocks: result.Survey.Blocks()}.String()
	l.illustrate(solver, argument, result.Survey)
	return nil
}

// explainingMaps draws who wins where, as far ahead as the questions look.
func (t *Task) explainingMaps(ctx context.Context, label string, questions []ExplainedQuestion) []doc.Block {
	moves := int64(2)
	unlimited := len(questions) == 0
	for _, q := range questions {
		unlimited = unlimited || q.Question.AsksWhoWins()
		q.Question.Where.Walk(func(c *rules.Condition) {
			moves = max(moves, c.By)
			unlimited = unlimited || c.By == rules.NoLimit || c.Kind == rules.Draw
		})
	}
	if unlimited || moves > maxMapMoves {
		moves = 0
	}
	maps, err := Map(ctx, MapRequest{Task: t, Question: label, Moves: moves, Focused: true})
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
	section := func(title string, content []doc.Block) {
		if content != nil {
			blocks = append(blocks, doc.Heading{Level: level, Text: title})
			blocks = append(blocks, content...)
		}
	}
	section(lang.T("Who wins", "Кто выигрывает"), result.Survey.Blocks())
	for _, q := range result.Questions {
		section(lang.T("Question %s", "Вопрос %s", q.Label), q.Blocks)
	}
	section(lang.T("Map of the game", "Карта игры"), result.maps)
	return blocks
}
