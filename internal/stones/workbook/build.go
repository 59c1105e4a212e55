package workbook

import (
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A builder lays the workbook out, and notes each thing that it does as a step for
// the learner. With one heap the tables are columns of one sheet; with two, each
// has a sheet of its own.
type builder struct {
	*model
	wording.Words

	sheets []*sheet
	names  []definedName
	steps  []Step

	front  *sheet // the goal and the answers
	starts *sheet // a row for each size of the unknown heap
	row    int    // the next free one of the front
}

func (b *builder) goalName() string { return b.T("Goal", "Цель") }

func (b *builder) capName() string { return b.T("Cap", "Предел") }

// heapName names the cell of a question's fixed heap. Questions with one size share it.
func (b *builder) heapName(q question) string {
	name := b.T("Heap", "Куча")
	first := slices.IndexFunc(b.questions, func(other question) bool { return other.fixed == q.fixed })
	if first > 0 {
		name += "_" + strconv.Itoa(first+1)
	}
	return name
}

// tableName names the table of the games that are won within so many plies.
func (b *builder) tableName(plies int) string {
	if plies%2 == 1 {
		return b.T("Win_%d", "Выигрыш_%d", (plies+1)/2)
	}
	return b.T("Loss_%d", "Проигрыш_%d", plies/2)
}

func (b *builder) addSheet(name string, widths ...int) *sheet {
	s := newSheet(name, widths...)
	b.sheets = append(b.sheets, s)
	return s
}

func (b *builder) step(text, formula string) {
	if formula != "" {
		formula = typed(formula, b.Lang)
	}
	b.steps = append(b.steps, Step{text, formula})
}

func (b *builder) build() {
	b.front = b.addSheet(b.T("Answers", "Ответы"), 24, 16, 70)
	b.row = 1
	b.addInputs()
	if len(b.heaps) == 1 {
		b.starts = b.addSheet(b.T("Table", "Таблица"), 8, 14)
		b.addSizes()
		b.addTables()
	} else {
		b.addTables()
		b.starts = b.addSheet(b.T("Starts", "Перебор"), 8, 14)
		b.addSizes()
	}
	b.addQuestions()
	b.addRules()
	b.addSteps()
}

// addLine writes a row of the front sheet, and returns the place of its value.
func (b *builder) addLine(label string, value cell, note string) position {
	at := position{b.row, 2}
	b.front.put(position{b.row, 1}, text(label, result))
	b.front.put(at, value)
	b.front.put(position{b.row, 3}, text(note, prose))
	b.row++
	return at
}

// addInputs writes the cells that a user may change, and names them.
func (b *builder) addInputs() {
	g := b.grid
	var filled []string
	add := func(name string, value int64, note string) {
		at := b.addLine(name, numeric(value, input), note)
		b.names = append(b.names, definedName{name, area{at, at}.absolute(b.front)})
		filled = append(filled, b.T("%s: %d, named %s", "%s: %d, имя %s", at.String(), value, name))
	}
	add(b.goalName(), b.end.value, b.T("Change it, and the answers change. The tables have room for %d to %d.",
		"Измените её — изменятся ответы. Таблиц хватает на значения от %d до %d.", g.lowestGoal, g.highestGoal))
	if b.lose != nil {
		add(b.capName(), b.lose.value, b.T("Whoever goes past it loses.", "Кто перейдёт его, проигрывает."))
	}
	for _, q := range b.questions {
		isNew := !slices.ContainsFunc(b.names, func(defined definedName) bool { return defined.name == b.heapName(q) })
		if len(b.heaps) == 2 && isNew {
			add(b.heapName(q), q.fixed, b.T("The heap whose size is known.", "Куча, размер которой известен."))
		}
	}
	b.row++
	b.step(b.T("On the sheet “%s”, enter the task's numbers, and name each cell in the box to the left of the formula bar. %s.",
		"На листе «%s» введите числа из условия и дайте каждой ячейке имя в поле слева от строки формул. %s.",
		b.front.name, strings.Join(filled, "; ")), "")
}

// inRangeFormula tests that the tables serve the numbers on the front sheet.
func (b *builder) inRangeFormula(q question) string {
	g := b.grid
	tests := []string{b.goalName() + ">=" + number(g.lowestGoal), b.goalName() + "<=" + number(g.highestGoal)}
	if b.lose != nil {
		tests = append(tests, b.capName()+">="+b.goalName(), b.capName()+"<="+number(g.last[0]))
	}
	if len(b.heaps) == 2 {
		tests = append(tests, b.heapName(q)+">="+number(g.first), b.heapName(q)+"<="+number(g.last[1-q.slot]))
	}
	return call("AND", tests...)
}

// lastSize returns the greatest size of an unknown heap in the tables.
func (b *builder) lastSize() (last int64) {
	for _, q := range b.questions {
		last = max(last, b.grid.last[q.slot])
	}
	return last
}

// lineOf returns the row or the column of a heap's size; the first holds the headings.
func (b *builder) lineOf(size int64) int { return int(size-b.grid.first) + 2 }

func (b *builder) sizeAt(line int) int64 { return int64(line-2) + b.grid.first }

func (b *builder) addSizes() {
	b.starts.frozen = position{2, 2}
	b.starts.put(position{1, 1}, text(b.questions[0].unknown.Name, heading))
	for size := b.grid.first; size <= b.lastSize(); size++ {
		b.starts.put(position{b.lineOf(size), 1}, numeric(size, heading))
	}
	b.step(b.T("On a new sheet, “%s”, fill column A from A2 down with the heap's sizes from %d to %d.",
		"На новом листе «%s» заполните столбец A, начиная с A2, размерами кучи от %d до %d.",
		b.starts.name, b.grid.first, b.lastSize()), "")
}

// A table is the place of one step of the ladder.
type table struct {
	sheet *sheet
	area  area
	at    place // the position of its first cell
}

// corner returns a reference to the first cell of a table, for the first cell of another.
func (t table) corner(from table) string {
	if t.sheet == from.sheet {
		return t.area.from.String()
	}
	return t.sheet.name + "!" + t.area.from.String()
}

// newTable makes room for a table: a column, or a sheet with a heap along each side.
func (b *builder) newTable(name string) table {
	g := b.grid
	if len(b.heaps) == 1 {
		column := len(b.starts.cells[1]) + 1
		b.starts.put(position{1, column}, text(name, heading))
		return table{b.starts, area{position{2, column}, position{b.lineOf(g.last[0]), column}}, placeAt("$A2")}
	}
	s := b.addSheet(name, 5)
	s.frozen = position{2, 2}
	for size := g.first; size <= g.last[0]; size++ {
		s.put(position{b.lineOf(size), 1}, numeric(size, heading))
	}
	for size := g.first; size <= g.last[1]; size++ {
		s.put(position{1, b.lineOf(size)}, numeric(size, heading))
	}
	return table{s, area{position{2, 2}, position{b.lineOf(g.last[0]), b.lineOf(g.last[1])}}, placeAt("$A2", "B$1")}
}

// fillTable puts a formula in a table, with the values that it gives.
func (b *builder) fillTable(t table, formula string, valueAt func(point) int64) {
	t.sheet.fill(t.area, formula, func(at position) cell {
		p := point{b.sizeAt(at.row)}
		if len(b.heaps) == 2 {
			p[1] = b.sizeAt(at.column)
		}
		return numeric(valueAt(p), plain)
	})
	t.sheet.rules = append(t.sheet.rules, colouring{t.area, b.isOverFormula(t.at), grey})
}

// where says how to fill a table.
func (b *builder) where(t table) string {
	if len(b.heaps) == 1 {
		return b.T("Type this in %s, and fill it down to %s", "Введите в %s и протяните до %s", t.area.from.String(), t.area.to.String())
	}
	return b.T("On a sheet “%s” with those headings, type this in %s, and fill it over %s",
		"На листе «%s» с такими заголовками введите в %s и протяните на %s", t.sheet.name, t.area.from.String(), t.area.String())
}

// addTables writes the table of best moves, and then the ladder.
func (b *builder) addTables() {
	g := b.grid
	if len(b.heaps) == 2 {
		b.step(b.T("Each table has a sheet with these headings: the first heap from %d to %d in column A from A2 down, "+
			"and the second from %[1]d to %[3]d in row 1 from B1 on. Make one such sheet, and copy it.",
			"Каждой таблице нужен лист с заголовками: первая куча от %d до %d — в столбце A, начиная с A2; "+
				"вторая от %[1]d до %[3]d — в строке 1, начиная с B1. Сделайте один такой лист и копируйте его.",
			g.first, g.last[0], g.last[1]), "")
	}
	var best, first table
	if b.lose == nil {
		best = b.addBestTable()
	}
	for plies := 1; plies <= b.depth; plies++ {
		name := b.tableName(plies)
		t := b.newTable(name)
		if plies == 1 {
			first = t
		}
		bestCell := ""
		if b.lose == nil {
			bestCell = best.corner(t)
		}
		formula := b.ladderFormula(plies, t.at, bestCell, first.corner(t))
		b.fillTable(t, formula, func(p point) int64 {
			if g.isWon(plies, p) {
				return 1
			}
			return 0
		})
		ones := colouring{t.area, t.area.from.String() + "=1", []colour{red, green}[plies%2]}
		t.sheet.rules = append(t.sheet.rules, ones)
		b.names = append(b.names, definedName{name, t.area.absolute(t.sheet)})
		b.step(b.T("%s %s; then name that range %s:", "%s %s; затем дайте этому диапазону имя %s:", b.meaning(plies), b.where(t), name), formula)
	}
	b.step(b.T("To see the pattern, colour the ones in each of these tables: Conditional Formatting, “equal to” 1.",
		"Чтобы увидеть закономерность, раскрасьте единицы в этих таблицах: «Условное форматирование», «равно» 1."), "")
}

// addBestTable writes the first table, coloured where one move reaches the goal.
func (b *builder) addBestTable() table {
	t := b.newTable(b.T("Best_move", "Лучший_ход"))
	formula := b.bestFormula(t.at)
	b.fillTable(t, formula, b.grid.best)
	wins := t.area.from.String() + signs[b.end.op] + b.goalName()
	t.sheet.rules = append(t.sheet.rules, colouring{t.area, wins, green})
	b.step(b.T("Find how near to the goal the strongest move gets. %s:", "Найдите, как близко к цели подводит самый сильный ход. %s:",
		b.where(t)), formula)
	b.step(b.T("Colour that range by Conditional Formatting with this formula. The coloured cells reach the goal in one move; "+
		"the losses in one move lie along their edge:",
		"Раскрасьте этот диапазон условным форматированием по формуле. Из цветных клеток цель достижима за один ход, "+
			"а вдоль их края лежат проигрыши за один ход:"), wins)
	return t
}

// meaning says what a one in a table stands for.
func (b *builder) meaning(plies int) locale.Text {
	switch {
	case plies == 1:
		return locale.T("Mark with 1 where the player to move wins at once.", "Отметьте единицей позиции, где ходящий выигрывает сразу.")
	case plies%2 == 0:
		return locale.T("A position is lost if every move leads to %s: MIN of ones and zeros means “all”.",
			"Позиция проигрышная, если все ходы ведут в %s: МИН из нулей и единиц означает «все».", b.tableName(plies-1))
	}
	return locale.T("A position is won if it wins at once, or some move leads to %s: MAX means “at least one”.",
		"Позиция выигрышная, если есть выигрыш сразу или ход в %s: МАКС означает «хотя бы один».", b.tableName(plies-1))
}

// addQuestions gives each question a column of the sizes that fit, and its answer.
func (b *builder) addQuestions() {
	for _, q := range b.questions {
		title := b.T("Question %s", "Вопрос %s", q.Label)
		column := len(b.starts.cells[1]) + 1
		fits := area{position{2, column}, position{b.lineOf(b.grid.last[q.slot]), column}}
		formula := b.fitFormula(q, "$A2")
		b.starts.put(position{1, column}, text(title, heading))
		b.starts.fill(fits, formula, func(at position) cell {
			if b.grid.fits(q, b.sizeAt(at.row)) {
				return numeric(b.sizeAt(at.row), plain)
			}
			return cell{}
		})
		b.starts.rules = append(b.starts.rules, colouring{fits, fits.from.String() + `<>""`, yellow})
		b.step(b.T("%s. On the sheet “%s”, list the values that fit. Type this in %s, and fill it down to %s:",
			"%s. На листе «%s» выпишите подходящие значения. Введите в %s и протяните до %s:",
			title, b.starts.name, fits.from.String(), fits.to.String()), formula)
		if q.Pick != rules.All {
			b.step(b.T("Read the answer off that column, or put this in a free cell:",
				"Ответ виден в этом столбце; можно и ввести в свободную ячейку:"), pickFormula(q, fits.String()))
		}
		asked := wording.Words{Lang: b.Lang, Game: b.task.Game(q.Question.Question)}.Question(q.Question.Question)
		b.addLine(title, b.answerCell(q, fits.absolute(b.starts)), asked)
	}
}

// answerCell returns a question's answer, which turns to a warning if the tables are too small.
func (b *builder) answerCell(q question, fits string) cell {
	answer := text(wording.Numbers(q.Answer.Form, " "), result)
	formula := pickFormula(q, fits)
	answer.isNumber = len(q.Answer.Form) == 1 && !strings.HasPrefix(formula, "TRIM")
	none := `"` + b.T("none", "нет") + `"`
	if q.Else != nil {
		none = number(q.Else[0])
	} else if len(q.Answer.Form) == 0 {
		answer.value = strings.Trim(none, `"`)
	}
	if q.Pick != rules.Count {
		formula = call("IF", call("COUNT", fits)+"=0", none, formula)
	}
	outside := `"` + b.T("past the tables", "за пределами таблиц") + `"`
	return answer.computed(call("IF", b.inRangeFormula(q), formula, outside))
}

func (b *builder) addRules() {
	b.row++
	b.front.put(position{b.row, 1}, text(b.T("The task as given", "Исходное условие"), result))
	for _, sentence := range b.Rules() {
		b.front.put(position{b.row, 3}, text(sentence.Text, prose))
		b.row++
	}
}

// addSteps writes the steps on a sheet of their own, with the formulas as text.
func (b *builder) addSteps() {
	if b.Lang != locale.RU {
		b.step("In a Russian spreadsheet, arguments are separated by semicolons, and the functions are ЕСЛИ (IF), "+
			"И (AND), ИЛИ (OR), НЕ (NOT), МАКС (MAX), МИН (MIN), ИНДЕКС (INDEX), ЕСЛИОШИБКА (IFERROR), ЦЕЛОЕ (INT), "+
			"ОСТАТ (MOD), СЧЁТ (COUNT), НАИМЕНЬШИЙ (SMALL), НАИБОЛЬШИЙ (LARGE) and СЖПРОБЕЛЫ (TRIM).", "")
	}
	s := b.addSheet(b.T("By hand", "Как построить"), 4, 70, 70)
	for i, step := range b.steps {
		s.put(position{i + 1, 1}, numeric(int64(i+1), heading))
		s.put(position{i + 1, 2}, text(step.Text, prose))
		s.put(position{i + 1, 3}, text(step.Formula, code))
	}
}
