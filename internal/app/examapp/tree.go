package examapp

import (
	"context"
	"fmt"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor"
	"github.com/strateg/strateg/internal/stones/tutor/picture"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A TreeRequest asks for the tree of a start, or with no start for the trees
// behind the answers.
type TreeRequest struct {
	Task     *Task
	Start    string // as typed: "31", "(7, 31)", "S=31"
	Question string // the label of the only question to draw, or whose game the Start is in
	Full     bool   // all moves of both players
	Depth    int    // in moves of either player; 0 chooses
	View     TreeView
}

// A TreeView is the way in which a document shows a tree.
type TreeView int

// The views.
const (
	TreePicture TreeView = iota
	TreeTable
	TreePictureAndTable
)

// A TreeResult holds trees.
type TreeResult struct {
	Trees    []DrawnTree    `json:"trees"`
	Warnings []fault.Report `json:"warnings"`
	Errors   []fault.Report `json:"errors,omitempty"` // of questions that got no tree

	lang locale.Lang
	view TreeView
}

// A DrawnTree is the tree of one start.
type DrawnTree struct {
	Question string `json:"question,omitempty"`
	Outlook
	Strategy  bool     `json:"strategy"`          // the winner has one move in each position
	Blunder   bool     `json:"blunder,omitempty"` // the first move is a bad one, and the winner is who wins after it
	Depth     int      `json:"depth"`
	Truncated bool     `json:"truncated"`
	Horizon   int64    `json:"horizon,omitempty"`
	Root      TreeNode `json:"root"`

	Tree    *picture.GameTree `json:"-"`
	heading string
	words   wording.Words
}

// A TreeNode is a position in a tree.
type TreeNode struct {
	Position []int64    `json:"position"`
	Player   string     `json:"player,omitempty"` // who moved into it
	Move     string     `json:"move,omitempty"`
	Final    bool       `json:"final"`
	Note     string     `json:"note,omitempty"`
	Children []TreeNode `json:"children,omitempty"`
	Omitted  int        `json:"omitted,omitempty"` // children
}

// Tree draws the winner's strategy, or all moves.
func Tree(ctx context.Context, r TreeRequest) (*TreeResult, error) {
	t := r.Task
	if r.Depth < 0 || r.Depth > picture.MaxTreeDepth {
		return nil, fault.New("usage", "The depth must be from 1 to %d moves.", "Глубина должна быть от 1 до %d ходов.", picture.MaxTreeDepth).LimitIf(r.Depth > 0)
	}
	chosen, err := t.questionLabelled(r.Question)
	if err != nil {
		return nil, err
	}
	result := &TreeResult{Warnings: t.reports(t.Warnings), lang: t.Lang, view: r.View}
	for i := range t.Rules.Questions {
		q := &t.Rules.Questions[i]
		if r.Start != "" || chosen != nil && chosen != q {
			continue
		}
		err := result.drawAnswers(ctx, r, q, t.Label(i))
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err != nil {
			result.Errors = append(result.Errors, *t.Fault(err, q.Span).Report(t.Lang))
		}
	}
	if result.Trees != nil {
		return result, nil
	}
	start, err := t.chooseStart(ctx, chosen, r.Start, rules.First)
	if err != nil {
		return nil, WordLimit(err)
	}
	solver := t.Solver(ctx, chosen)
	options := picture.TreeOptions{Full: r.Full, Depth: r.Depth}
	tree, err := drawTree(t.Words(solver.Game()), tutor.NewAppraiser(solver), start, options)
	if err != nil {
		return nil, WordLimit(err)
	}
	result.Trees = []DrawnTree{tree}
	return result, nil
}

// drawAnswers adds the trees of the starts that stand behind a question's answer.
func (result *TreeResult) drawAnswers(ctx context.Context, r TreeRequest, q *rules.Question, label string) error {
	if q.Refusal != nil {
		return q.Refusal
	}
	solver := r.Task.Solver(ctx, q)
	w := r.Task.Words(solver.Game())
	starts, err := namedStarts(w, solver, q)
	if err != nil {
		return err
	}
	appraiser := tutor.NewAppraiser(solver)
	for _, start := range starts {
		options := picture.TreeOptions{Full: r.Full, Depth: r.Depth}
		if !r.Full && !q.AsksWhoWins() {
			options.Opening, err = picture.Blunder(solver, q.Where, start.at)
			if err != nil {
				return err
			}
		}
		tree, err := drawTree(w, appraiser, start.at, options)
		if err != nil {
			return err
		}
		tree.Question = label
		tree.heading = w.T("Question %s: %s", "Вопрос %s: %s", label, start.name)
		result.Trees = append(result.Trees, tree)
	}
	return nil
}

// A namedStart is a start, and how a question calls it: "S = 31" or "(6, 22)".
type namedStart struct {
	at   rules.Position
	name string
}

// namedStarts returns the starts that a question gives, or a few behind its answer.
func namedStarts(w wording.Words, solver *solve.Solver, q *rules.Question) (named []namedStart, err error) {
	if q.AsksWhoWins() {
		given, err := w.Game.Starts(q)
		for _, start := range given {
			named = append(named, namedStart{start, w.Position(start)})
		}
		return named, err
	}
	starts, err := answerStarts(solver, q)
	for _, unknowns := range starts {
		start, err := w.Game.Place(unknowns...)
		if err != nil {
			return nil, err
		}
		values := make([]string, len(unknowns))
		for i, u := range w.Game.Setup.Unknowns {
			values[i] = fmt.Sprintf("%s = %d", u.Name, unknowns[i])
		}
		named = append(named, namedStart{start, strings.Join(values, ", ")})
	}
	return named, err
}

func drawTree(w wording.Words, a *tutor.Appraiser, start rules.Position, o picture.TreeOptions) (DrawnTree, error) {
	tree, err := picture.Tree(w, a, start, o)
	if err != nil {
		return DrawnTree{}, err
	}
	var convert func(n *picture.TreeNode, ply int) TreeNode
	convert = func(n *picture.TreeNode, ply int) TreeNode {
		node := TreeNode{
			Position: w.Game.Values(n.Position),
			Final:    n.Ending != rules.Open,
			Note:     tree.Note(n, ply),
			Omitted:  n.Omitted,
		}
		for _, child := range n.Children {
			next := convert(child, ply+1)
			next.Player = rules.Side(ply % 2).String()
			next.Move = tree.Moves(n, child)
			node.Children = append(node.Children, next)
		}
		return node
	}
	return DrawnTree{
		Outlook: outlookOf(tree.Value, rules.First), Strategy: tree.Strategy, Blunder: o.Opening != nil,
		Depth: tree.Depth, Truncated: tree.Cut, Horizon: a.Horizon(),
		Root: convert(tree.Root, 0), Tree: tree, words: w,
	}, nil
}

// Document shows each tree under the result of its start.
func (result *TreeResult) Document() doc.Document {
	d := doc.Document{Title: result.lang.T("Game tree", "Дерево игры"), Lang: result.lang}
	for _, drawn := range result.Trees {
		if drawn.heading != "" {
			d.Add(doc.Heading{Level: 1, Text: drawn.heading})
		}
		d.Add(doc.P(drawn.Tree.Summary()))
		if !drawn.Strategy {
			d.Add(horizonNote(drawn.words, drawn.Horizon)...)
		}
		switch result.view {
		case TreePicture:
			d.Add(drawn.Tree.Picture())
		case TreeTable:
			d.Add(drawn.Tree.Table())
		case TreePictureAndTable:
			table := drawn.Tree.Table()
			table.Caption = d.Lang.T("The same as a table", "То же в виде таблицы")
			d.Add(drawn.Tree.Picture(), table)
		}
		d.Add(drawn.Tree.Remarks()...)
	}
	return d
}
