package marking

import (
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/classroom/handin"
	"github.com/strateg/strateg/internal/stones/classroom/roster"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
)

// A chatReader sorts the lines of a chat. A line that comes again, as when it is
// forwarded or quoted, counts once. Of a student's different lines, the last counts.
type chatReader struct {
	key     *Key
	columns layout // of a row that is just the answers
	pile    Pile

	paperOf map[string]int   // the index in the pile, by variant and name
	intact  map[int][]string // the texts of the whole lines, by variant
	foreign []handin.Found   // whole, but written for other sheets
}

// readChat returns nothing if a text has no line at all.
func readChat(text string, key *Key) (*Pile, error) {
	lines := handin.Find(text)
	if len(lines) == 0 {
		return nil, nil
	}
	if len(lines) > sheet.MaxRows {
		return nil, fault.Limit("too-large", "A chat may hold at most %d lines of answers.",
			"В чате может быть не больше %d строк с ответами.", sheet.MaxRows)
	}
	c := &chatReader{key: key, paperOf: map[string]int{}, intact: map[int][]string{}}
	c.columns = layout{variant: -1, header: sheet.Row{Cells: key.Labels}}
	for i := range key.Labels {
		c.columns.answers = append(c.columns.answers, i)
	}
	seen := map[string]bool{}
	var damaged []handin.Found
	for _, line := range lines {
		switch {
		case seen[line.Text]:
		case line.IsIntact:
			c.addIntact(line)
		default:
			damaged = append(damaged, line)
		}
		seen[line.Text] = true
	}
	if len(c.pile.Papers) == 0 && len(c.foreign) > 0 {
		return nil, fault.New("wrong-key",
			"This seems to be the wrong key: the chat's lines (%d) were written for other sheets. "+
				"Take the key, or the page, with which this homework was made.",
			"Похоже, это не тот ключ: строки в чате (%d) написаны к другим листам. "+
				"Возьмите ключ или страницу именно этого домашнего задания.", len(c.foreign))
	}
	for _, line := range damaged {
		c.addDamaged(line)
	}
	c.noteForeign()
	return &c.pile, nil
}

func placeOf(line handin.Found) fault.Place {
	return fault.Place{Line: line.LineNumber, Column: 1, Quote: fault.Quote(line.Text)}
}

func (c *chatReader) addIntact(line handin.Found) {
	c.intact[line.Variant] = append(c.intact[line.Variant], line.Text)
	v := c.key.variant(line.Variant)
	if v == nil || line.Stamp != handin.Stamp(v.Number, v.Answers) || len(line.Answers) != len(v.Answers) {
		c.foreign = append(c.foreign, line)
		return
	}
	paper := Paper{
		Place:   placeOf(line),
		Name:    line.Name,
		Variant: strconv.Itoa(line.Variant),
		row:     sheet.Row{Cells: line.Answers},
		columns: c.columns,
		isTyped: true,
	}
	if roster.Key(line.Name) == roster.Key(v.Name) {
		paper.Name = v.Name // with the signs that a line drops
	}
	student := paper.Variant + " " + roster.Key(paper.Name)
	earlier, isResent := c.paperOf[student]
	if !isResent {
		c.paperOf[student] = len(c.pile.Papers)
		c.pile.Papers = append(c.pile.Papers, paper)
		return
	}
	c.pile.Warnings = append(c.pile.Warnings, fault.New("sent-again",
		"This student sent other answers later, in line %d. The later ones are marked.",
		"Позже, в строке %d, этот ученик прислал другие ответы. Проверены более поздние.",
		line.LineNumber).At(c.pile.Papers[earlier].Place))
	c.pile.Papers[earlier] = paper
}

func (c *chatReader) addDamaged(line handin.Found) {
	// A reply quotes the start of a message, and that is no damage.
	start := strings.TrimRight(line.Text, ".… ")
	if slices.ContainsFunc(c.intact[line.Variant], func(whole string) bool { return strings.HasPrefix(whole, start) }) {
		return
	}
	paper := Paper{Place: placeOf(line), columns: c.columns}
	if v := c.key.variant(line.Variant); v != nil {
		paper.Name = v.Name
	}
	if _, hasWhole := c.paperOf[strconv.Itoa(line.Variant)+" "+roster.Key(paper.Name)]; hasWhole {
		c.pile.Warnings = append(c.pile.Warnings, fault.New("damaged-line",
			"This line is cut or altered. The student's whole line is marked instead.",
			"Эта строка обрезана или изменена. Вместо неё проверена целая строка этого ученика.").At(paper.Place))
		return
	}
	paper.Flaw = fault.New("damaged-line",
		"This line is cut or altered: its code does not fit. Ask the student to copy it again, whole.",
		"Строка обрезана или изменена: код не сходится. Попросите ученика скопировать её ещё раз целиком.")
	c.pile.Papers = append(c.pile.Papers, paper)
}

func (c *chatReader) noteForeign() {
	if len(c.foreign) == 0 {
		return
	}
	var names []string
	for _, line := range c.foreign {
		names = append(names, fault.Quote(line.Name))
	}
	c.pile.Warnings = append(c.pile.Warnings, fault.New("other-homework",
		"Lines written for another homework are passed over: %s.",
		"Пропущены строки, написанные к другому заданию: %s.", strings.Join(names, "; ")))
}
