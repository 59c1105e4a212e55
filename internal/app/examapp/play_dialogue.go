package examapp

import (
	"context"
	"slices"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor/play"
	"github.com/strateg/strateg/internal/stones/wording"
)

// This file is what a game in progress says to the person.

// A StonesChoice is a legal move and what it leads to.
type StonesChoice struct {
	Move     string  `json:"move"`  // what to pass to Play
	Label    string  `json:"label"` // such as "×2 во второй куче"
	Sign     string  `json:"-"`     // the start of the label, such as "×2"
	Position []int64 `json:"position"`
	Outcome  string  `json:"outcome"` // for whoever makes it: "win", "loss", "draw" or "unknown"
	Moves    int64   `json:"moves"`   // that the winner needs, counting this one if it wins
	Prospect string  `json:"prospect"`
	Best     bool    `json:"best"`
}

// Choices returns the legal moves with their results; none if the game is over.
func (g *StonesGame) Choices(ctx context.Context) ([]StonesChoice, error) {
	g.begin(ctx)
	if g.Over() {
		return nil, nil
	}
	choices, err := play.Choices(g.appraiser, g.Turn())
	if err != nil {
		return nil, WordLimit(err)
	}
	w, best := g.words, solve.Best(choices)
	outcomes := [...]string{solve.Unknown: "unknown", solve.Win: "win", solve.Loss: "loss", solve.Draw: "draw"}
	all := make([]StonesChoice, len(choices))
	for i, c := range choices {
		all[i] = StonesChoice{
			Move:     play.Notation(w.Game, c.Step),
			Label:    w.MoveOn(g.Turn().Position, c.Step),
			Sign:     w.Move(g.Turn().Position, c.Step),
			Position: w.Game.Values(c.To),
			Outcome:  outcomes[c.Value.Outcome],
			Moves:    c.Value.Moves,
			Prospect: play.Prospect(w, g.appraiser, c),
			Best:     c.Value == best.Value,
		}
	}
	return all, nil
}

// Hint lists each move's result; of very many, only the best.
func (g *StonesGame) Hint(ctx context.Context) ([]doc.Block, error) {
	const maxRows = 24
	w := g.words
	choices, err := g.Choices(ctx)
	table := doc.Table{Columns: doc.Columns(w.T("Move", "Ход"), w.T("Position", "Позиция"), w.T("With best play", "При правильной игре"))}
	if all := len(choices); all > maxRows {
		choices = slices.DeleteFunc(choices, func(c StonesChoice) bool { return !c.Best })
		choices = choices[:min(len(choices), maxRows)]
		table.Caption = w.T("The best of %d moves", "Лучшие ходы (всего ходов: %d)", all)
	}
	styles := map[string]doc.Style{"win": doc.Good, "loss": doc.Bad}
	for _, c := range choices {
		row := append(doc.Cells(c.Label, wording.Tuple(c.Position)), doc.Styled(styles[c.Outcome], c.Prospect))
		table.Rows = append(table.Rows, row)
	}
	return []doc.Block{table}, err
}

// Prompt names the player to move.
func (g *StonesGame) Prompt() string { return g.words.Who(g.Turn().Mover) }

// News tells the moves made since its last call, the position and its moves.
func (g *StonesGame) News() []doc.Block {
	w := g.words
	var blocks []doc.Block
	if !g.introduced {
		blocks = g.introduction()
		g.introduced = true
	}
	var lines []doc.Paragraph
	if g.undone {
		lines = append(lines, doc.T(w.Lang, "The move is taken back.", "Ход отменён."))
		g.undone = false
	}
	for ; g.told < g.match.Len(); g.told++ {
		from := g.match.After(g.told)
		move := w.MoveTo(from.Position, g.match.After(g.told+1).Last)
		lines = append(lines, doc.T(w.Lang, "%d. %s: %s", "%d. %s: %s", g.told+1, w.Who(from.Mover), move))
	}
	turn := g.Turn()
	if g.Over() {
		lines = append(lines, doc.Styled(doc.Strong, locale.Capital(w.Result(turn.Ending, turn.Mover))+"."))
	} else if steps, err := w.Game.Steps(turn.Position); err == nil { // else the next move reports it
		lines = append(lines, doc.T(w.Lang, "Position **%s**. Moves: %s.", "Позиция **%s**. Ходы: %s.",
			w.PositionInPlay(turn.Position), play.Menu(w, turn.Position, steps)))
	}
	return append(blocks, doc.Join("\n", lines...))
}

func (g *StonesGame) introduction() []doc.Block {
	w := g.words
	who := w.T("You move for both players.", "Вы ходите за обоих игроков.")
	for _, side := range []rules.Side{rules.First, rules.Second} {
		if !g.Human(side.Other()) {
			who = w.T("You are %s; the program is %s.", "Вы — %s, программа — %s.", w.Who(side), w.Who(side.Other()))
		}
	}
	how := w.T("Type a move, or the position that it leads to; * and / will do for × and ÷.",
		"Вводите ход или позицию, к которой он ведёт; вместо × и ÷ можно писать * и /.")
	blocks := []doc.Block{RulesInWords(w), doc.P(who + " " + how)}
	if aim := g.Aim(); aim != "" {
		blocks = append(blocks, doc.Styled(doc.Strong, aim))
	}
	return append(blocks, horizonNote(w, g.appraiser.Horizon())...)
}

// Aim says what the person has to show in a game that tries out their answer. It
// is empty in any other.
func (g *StonesGame) Aim() string {
	if g.params.Within <= 0 {
		return ""
	}
	w := g.words
	return w.T("If this start fits the question, you can win within %s, whatever the program does.",
		"Если эта позиция подходит, вы выиграете не больше чем за %s при любой игре программы.", w.Moves(g.params.Within))
}
