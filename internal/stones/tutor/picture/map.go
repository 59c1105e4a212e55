// Package picture draws an exam game: trees of its moves, and maps of who wins where.
package picture

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/solve"
	"github.com/strateg/strateg/internal/stones/tutor"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A GameMap says who wins, and in how many moves, in each cell of a window.
type GameMap struct {
	Window
	Cells   [][]MapCell // by row, then column
	Answers []Answer    // the picture rings those that it shows

	words     wording.Words
	appraiser *tutor.Appraiser
}

// A MapCell is the value of a position as a start of the game.
type MapCell struct {
	Value    solve.Value
	Over     bool // the game has ended there
	Excluded bool // the task does not allow such a start
}

// Symbol returns "W2" where the player to move wins in two moves, "L2" where the
// opponent does, "=" for a draw, "?" for a win that is out of sight, "·" where
// the game is over and "×" for a start that is excluded.
func (c MapCell) Symbol() string {
	switch {
	case c.Excluded:
		return "×"
	case c.Over:
		return "·"
	case c.Value.Outcome == solve.Win:
		return fmt.Sprint("W", c.Value.Moves)
	case c.Value.Outcome == solve.Loss:
		return fmt.Sprint("L", c.Value.Moves)
	case c.Value.Outcome == solve.Draw:
		return "="
	}
	return "?"
}

// Map fills a window.
func Map(w wording.Words, a *tutor.Appraiser, window Window) (*GameMap, error) {
	m := &GameMap{Window: window, Cells: make([][]MapCell, 1), words: w, appraiser: a}
	if window.Rows != nil {
		m.Cells = make([][]MapCell, window.Rows.Size())
	}
	for row := range m.Cells {
		m.Cells[row] = make([]MapCell, window.Columns.Size())
		for column := range m.Cells[row] {
			p, allowed, err := m.Position(column, row)
			cell := MapCell{Excluded: true}
			if allowed {
				cell, err = m.cellAt(p)
			}
			if err != nil {
				return nil, err
			}
			m.Cells[row][column] = cell
		}
	}
	return m, nil
}

// cellAt judges a position that the task allows.
func (m *GameMap) cellAt(p rules.Position) (cell MapCell, err error) {
	ending, err := m.appraiser.Solver().Ending(p)
	cell.Over = ending != rules.Open
	if !cell.Over && err == nil {
		cell.Value, err = m.appraiser.Value(p)
	}
	return cell, err
}

// OfStarts reports whether the map's axes are the task's unknowns.
func (m *GameMap) OfStarts() bool {
	return slices.Contains(m.words.Game.Setup.UnknownNames(), m.Columns.Name)
}

// Position returns the position of a cell, and whether it can be one.
func (m *GameMap) Position(column, row int) (p rules.Position, allowed bool, err error) {
	g := m.words.Game
	values := append(slices.Clip(m.Fixed), tutor.Bound{Name: m.Columns.Name, From: m.Columns.From + int64(column)})
	if m.Rows != nil {
		values = append(values, tutor.Bound{Name: m.Rows.Name, From: m.Rows.From + int64(row)})
	}
	p, unknowns, err := tutor.PlaceAt(g, values)
	if err != nil || tutor.HasNegativeHeap(g, p) {
		return p, false, err
	}
	if len(g.Setup.Given) > 0 && m.OfStarts() {
		admitted, err := g.Admits.Compile(g.Setup.UnknownNames())(unknowns)
		return p, admitted != 0 && err == nil, err
	}
	return p, true, nil
}

// Why explains a cell: by the one move that wins, or by all the moves that do
// not. It uses the solver, and gives the bare result if that has been stopped.
func (m *GameMap) Why(column, row int) string {
	w, cell := m.words, m.Cells[row][column]
	p, _, _ := m.Position(column, row)
	text := w.Position(p) + ": " + m.meaning(cell, w.Moves(cell.Value.Moves)) + "."
	if cell.Over || cell.Excluded {
		return text
	}
	if reason, err := m.reason(p, cell.Value); err == nil {
		return text + " " + reason
	}
	return text
}

// afterMove says briefly what a move leaves to the opponent.
func (m *GameMap) afterMove(cell MapCell) string {
	w := m.words
	if _, decided := cell.Value.Winner(rules.First); !decided {
		return m.meaning(cell, "")
	}
	return w.T("for the opponent, %s", "у соперника %s", valueMeaning(w, cell.Value, w.Moves(cell.Value.Moves)))
}

// reason lists the moves that give a position its value.
func (m *GameMap) reason(p rules.Position, v solve.Value) (string, error) {
	const maxListed = 8
	w := m.words
	steps, err := m.appraiser.Solver().Steps(p)
	if v.Outcome == solve.Win && err == nil {
		steps[0], err = m.appraiser.WinningStep(p, v)
		steps = steps[:1]
	}
	var moves []string
	groups := tutor.GroupByTarget(steps)
	for _, group := range groups[:min(len(groups), maxListed)] {
		if err != nil {
			break
		}
		var after MapCell
		after, err = m.cellAt(group[0].To)
		result := m.afterMove(after)
		if ending, _ := w.Game.Ending(group[0].To); ending == rules.Forfeited {
			result = w.T("a losing ending", "проигрышное окончание")
		} else if after.Over {
			result = w.T("the end", "конец игры")
		}
		moves = append(moves, fmt.Sprintf("%s → %s — %s", w.Move(p, group[0]), w.Position(group[0].To), result))
	}
	if len(groups) > maxListed {
		moves = append(moves, "…")
	}
	list := strings.Join(moves, "; ")
	switch v.Outcome {
	case solve.Win:
		return w.T("One good move is enough: %s.", "Достаточно одного хорошего хода: %s.", list), err
	case solve.Loss:
		return w.T("Every move lets the opponent win: %s.", "Любой ход даёт выиграть сопернику: %s.", list), err
	}
	return w.T("The moves: %s.", "Ходы: %s.", list), err
}

// meaning words a cell, with the given words for its number of moves.
func (m *GameMap) meaning(cell MapCell, moves string) string {
	w, v := m.words, cell.Value
	winner, decided := v.Winner(rules.First)
	switch {
	case cell.Excluded:
		return w.T("the task has no such start", "такого начала в задаче нет")
	case cell.Over:
		return w.T("the game is already over", "игра уже окончена")
	case !decided:
		return m.appraiser.Outlook(w, v, rules.First)
	case v.Moves == 0:
		return w.T("every move loses at once", "любой ход сразу проигрывает")
	case m.OfStarts():
		return w.T("%s wins in %s", "%s выигрывает за %s", w.Who(winner), moves)
	case v.Outcome == solve.Win:
		return w.T("whoever moves wins in %s", "тот, чей ход, выигрывает за %s", moves)
	}
	return w.T("whoever moves loses: the opponent wins in %s", "тот, чей ход, проигрывает: соперник выигрывает за %s", moves)
}

// caption says what the map shows, with the ranges of its axes and the values that are
// fixed.
func (m *GameMap) caption() string {
	w := m.words
	caption := w.T("Who wins from each position", "Кто выигрывает в каждой позиции")
	if m.OfStarts() {
		caption = w.T("Who wins from each start", "Кто выигрывает при каждом начале")
	}
	bounds := slices.Concat([]tutor.Bound{m.Columns}, m.Fixed)
	if m.Rows != nil {
		bounds = slices.Insert(bounds, 0, *m.Rows)
	}
	var parts []string
	for _, b := range bounds {
		part := wording.Between(b.Name, b.From, b.To)
		if title := axisTitle(w, b.Name); title != b.Name {
			part = title + " " + w.Interval(b.From, b.To)
		}
		parts = append(parts, wording.Unbroken(part))
	}
	if m.Partial {
		caption += w.T(" (a part of the game)", " (часть игры)")
	}
	return caption + ": " + strings.Join(parts, ", ")
}

// Picture draws the map. Its cells explain themselves with Why.
func (m *GameMap) Picture() doc.Map {
	w := m.words
	picture := doc.Map{Caption: m.caption(), Describe: m.Why}
	picture.X = doc.Axis{Title: axisTitle(w, m.Columns.Name), First: m.Columns.From}
	if m.Rows != nil {
		picture.Y = doc.Axis{Title: axisTitle(w, m.Rows.Name), First: m.Rows.From}
		picture.Roomy = m.Columns.Size() <= Focused.columns.whole
	}
	m.paint(&picture)
	m.ringAnswers(&picture)
	return picture
}

// paint gives a picture its cells and its legend.
func (m *GameMap) paint(picture *doc.Map) {
	// Longer wins share a class where there is no room for their number.
	longest := int64(99)
	if !doc.Lettered(len(m.Cells[0]), len(m.Cells)) {
		longest = listedMoves
	}
	classOf := func(cell MapCell) MapCell {
		cell.Value.Moves = min(cell.Value.Moves, longest+1)
		return cell
	}
	index := map[MapCell]uint8{}
	for _, cell := range slices.Concat(m.Cells...) {
		index[classOf(cell)] = 0
	}
	listed := map[solve.Outcome]bool{}
	for _, cell := range slices.SortedFunc(maps.Keys(index), legendOrder) {
		class := m.class(cell, longest)
		// One line of the legend stands for all the longer wins, and one for the losses.
		if isDeep := cell.Value.Moves > listedMoves; isDeep && !listed[cell.Value.Outcome] {
			listed[cell.Value.Outcome] = true
			class.Label = m.meaning(cell, m.words.T("%s or more", "%s или больше", m.words.Moves(cell.Value.Moves)))
		}
		index[cell] = uint8(len(picture.Legend))
		picture.Legend = append(picture.Legend, class)
	}
	for _, cells := range m.Cells {
		row := make([]uint8, len(cells))
		for i, cell := range cells {
			row[i] = index[classOf(cell)]
		}
		picture.Cells = append(picture.Cells, row)
	}
}

// ringAnswers rings the cells of the answers, and names them in the legend.
func (m *GameMap) ringAnswers(picture *doc.Map) {
	w := m.words
	var questions []string
	shown := map[string][]string{}
	for _, answer := range m.Answers {
		spot, found := m.spotOf(answer)
		if !found {
			continue
		}
		picture.Rings = append(picture.Rings, spot)
		name := w.Position(answer.Start)
		if m.OfStarts() && m.Rows == nil {
			name = fmt.Sprint(m.Columns.From + int64(spot.X))
		}
		if shown[answer.Question] == nil {
			questions = append(questions, answer.Question)
		}
		shown[answer.Question] = append(shown[answer.Question], name)
	}
	var labels []string
	for _, q := range questions {
		labels = append(labels, wording.Unbroken(w.T("question %s: ", "вопрос %s: ", q))+strings.Join(shown[q], ", "))
	}
	picture.RingLabel = strings.Join(labels, "; ")
}

// spotOf returns the cell of an answer, if the map has it.
func (m *GameMap) spotOf(answer Answer) (spot doc.Spot, found bool) {
	g := m.words.Game
	place := func(b *tutor.Bound) (int, bool) {
		value := int64(0)
		if i := slices.Index(g.Setup.UnknownNames(), b.Name); i >= 0 {
			value = answer.Unknowns[i]
		} else {
			value = answer.Start[slices.Index(g.Names, b.Name)]
		}
		return int(value - b.From), b.From <= value && value <= b.To
	}
	spot.X, found = place(&m.Columns)
	if found && m.Rows != nil {
		spot.Y, found = place(m.Rows)
	}
	if !found {
		return spot, false
	}
	p, allowed, _ := m.Position(spot.X, spot.Y) // the map has computed it
	return spot, allowed && p == answer.Start
}

// legendOrder puts decided cells first, in the order in which they are found.
func legendOrder(a, b MapCell) int {
	rank := func(c MapCell) int64 {
		if _, decided := c.Value.Winner(rules.First); decided {
			return 2*c.Value.Moves + int64(c.Value.Outcome)
		}
		return 1 << 20
	}
	return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Symbol(), b.Symbol()))
}

// class returns the look of a cell. Wins in more than the longest moves lose their number.
func (m *GameMap) class(cell MapCell, longest int64) doc.Class {
	w, v := m.words, cell.Value
	class := doc.Class{Symbol: cell.Symbol(), Tone: doc.Blank}
	if _, decided := v.Winner(rules.First); decided {
		class = valueClass(w, v)
	} else if v.Outcome == solve.Draw {
		class = outcomeClass(w, solve.Draw)
	}
	class.Label = ""
	if v.Moves <= listedMoves {
		class.Label = m.meaning(cell, w.Moves(v.Moves))
	}
	if v.Moves > longest {
		class.Symbol = mark(w, v.Outcome) + "+"
	}
	return class
}

// Remarks returns what a reader must know to read the map rightly.
func (m *GameMap) Remarks() []doc.Block {
	g := m.words.Game
	// Hidden slots, but for the last, hold the past or the turn.
	if m.OfStarts() || !strings.HasSuffix(g.Names[len(g.Names)-2], "'") {
		return nil
	}
	return []doc.Block{doc.Styled(doc.Muted, m.words.T(
		"Each cell is taken as the start of a game. In mid-game the same position may have another result, since here the moves depend on more than the position.",
		"Каждая клетка считается началом партии. В середине партии у той же позиции итог может быть другим: здесь ходы зависят не только от позиции."))}
}
