package marking

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/stones/classroom/roster"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
	"github.com/strateg/strateg/internal/stones/tutor/check"
)

// The versions of the key's format. A key has the earliest that can hold it, so
// that an older release opens all that it can.
const (
	OneTaskVersion      = 1
	SeveralTasksVersion = 2 // a variant's rules may be those of several tasks
)

// MaxVariants is the most variants in a set.
const MaxVariants = 5000

// A Key holds the answers of a set of variants.
type Key struct {
	Version  int          `json:"version"`
	Labels   []string     `json:"labels"`
	Variants []KeyVariant `json:"variants"`

	// What the students' sheets looked like and where they were, for their reviews. All may be empty.
	Lang    string `json:"lang"`
	Wording string `json:"wording"`
	Site    string `json:"site"`

	byNumber map[int]*KeyVariant
}

// A KeyVariant is a variant's line of the key.
type KeyVariant struct {
	Number  int       `json:"number"`
	Name    string    `json:"name"`  // of the student, if there was a roster
	Rules   string    `json:"rules"` // empty in a key made by hand
	Answers [][]int64 `json:"answers"`
}

// variant returns the variant of a number, or nil.
func (k *Key) variant(number int) *KeyVariant { return k.byNumber[number] }

// ReadKey reads a key as JSON, or as a table with a column of variants, one for
// each question, and perhaps those of names and rules.
func ReadKey(data []byte) (*Key, error) {
	key, err := decodeKey(data)
	if err != nil {
		return nil, err
	}
	if len(key.Variants) == 0 || len(key.Labels) == 0 {
		return nil, notKey()
	}
	if len(key.Variants) > MaxVariants || len(key.Labels) > sheet.MaxColumns {
		return nil, fault.Limit("too-large", "A key has at most %d variants and %d questions.",
			"В ключе может быть не больше %d вариантов и %d заданий.", MaxVariants, sheet.MaxColumns)
	}
	key.byNumber = map[int]*KeyVariant{}
	for i, v := range key.Variants {
		if key.variant(v.Number) != nil {
			return nil, fault.New("bad-key", "The key has variant %d twice. The key goes first, and the answers second.",
				"Вариант %d стоит в ключе дважды. Сначала указывается ключ, затем ответы.", v.Number)
		}
		hasGap := slices.ContainsFunc(v.Answers, func(answer []int64) bool { return len(answer) == 0 })
		if len(v.Answers) != len(key.Labels) || hasGap {
			return nil, fault.New("bad-key", "The key does not have one answer for each question of variant %d.",
				"В ключе нет ровно одного ответа на каждый вопрос варианта %d.", v.Number)
		}
		key.byNumber[v.Number] = &key.Variants[i]
	}
	return key, nil
}

func notKey() error {
	return fault.New("bad-key",
		"This is not a key. Give key.json or key.csv, as generate writes them, "+
			"or a table with the columns Variant, 19, 20 and 21.",
		"Это не ключ. Нужен файл key.json или key.csv, который записывает generate, "+
			"либо таблица со столбцами «Вариант», 19, 20 и 21.")
}

func decodeKey(data []byte) (*Key, error) {
	if bytes.HasPrefix(data, []byte("%PDF")) {
		return nil, notKey()
	}
	text := strings.TrimSpace(sheet.PlainText(data))
	if !strings.HasPrefix(text, "{") {
		return readKeyTable(data)
	}
	var key Key
	err := json.Unmarshal([]byte(text), &key)
	if key.Version > SeveralTasksVersion {
		return nil, fault.New("newer-version",
			"This key was made by a later release of Strateg (format %d). Update the program.",
			"Этот ключ создан более новым выпуском Strateg (формат %d). Обновите программу.", key.Version)
	}
	if err != nil || key.Version < OneTaskVersion {
		return nil, notKey()
	}
	return &key, nil
}

func readKeyTable(data []byte) (*Key, error) {
	tables, err := sheet.Read(data, func(row sheet.Row) int { return len(keyLabels(row)) })
	if err != nil {
		return nil, err
	}
	for _, table := range tables {
		header := slices.IndexFunc(table.Rows, func(row sheet.Row) bool { return keyLabels(row) != nil })
		if header >= 0 {
			return keyIn(table, header)
		}
	}
	return nil, notKey()
}

// keyLabels returns the labels of the questions, if the row is a key's header: the
// titles between the name and the statement, or else the numbers in its titles.
func keyLabels(row sheet.Row) []string {
	if len(columnsWhere(row, titlesVariant)) != 1 {
		return nil
	}
	statement := slices.IndexFunc(row.Cells, func(title string) bool { return title == "Statement" || title == "Условие" })
	if statement > 2 && titlesVariant(row.Cells[0]) && roster.TitlesName(row.Cells[1]) {
		return row.Cells[2:statement]
	}
	var labels []string
	for _, title := range withPartsJoined(row, nil).Cells {
		if number := questionNumber(title); number != "" {
			labels = append(labels, number)
		}
	}
	return labels
}

func keyIn(table sheet.Table, header int) (*Key, error) {
	titles := table.Rows[header]
	key := &Key{Version: SeveralTasksVersion, Labels: keyLabels(titles)}
	columns, err := layoutAt(table, header, key.Labels)
	if err != nil {
		return nil, err
	}
	rules := slices.IndexFunc(titles.Cells, func(title string) bool {
		return roster.Vocabulary{"rules", "правила"}.HasAny(roster.Words(title))
	})
	for _, row := range table.Rows[header+1:] {
		number, isNumbered := variantIn(row.Cell(columns.variant))
		if !isNumbered || columns.overflows(row) {
			return nil, fault.New("bad-key",
				"This row of the key has no number of a variant, or has more cells than the header. "+
					"The key goes first, and the answers second.",
				"В этой строке ключа нет номера варианта или ячеек больше, чем в заголовке. "+
					"Сначала указывается ключ, затем ответы.").At(columns.place(row))
		}
		v := KeyVariant{Number: number, Name: columns.names.NameIn(row), Rules: row.Cell(rules)}
		for question, column := range columns.answers {
			goesOn := titles.Cell(column+1) != ""
			answer, err := keyAnswer(columns.cellsOf(row, question), goesOn, key.Labels[question])
			if err != nil {
				return nil, fault.From(err).At(columns.place(row))
			}
			v.Answers = append(v.Answers, answer)
		}
		key.Variants = append(key.Variants, v)
	}
	return key, nil
}

// keyAnswer reads an answer from its cells. It goes on past the first only where a
// title such as 20.2 says so, since nothing else tells how many numbers it has.
func keyAnswer(cells []string, goesOn bool, label string) ([]int64, error) {
	if goesOn {
		return check.Parse(asTyped(joined(cells), 0))
	}
	if slices.ContainsFunc(cells[1:], wholeNumber().MatchString) {
		return nil, fault.New("bad-key",
			"A number stands in a column with no title after question %s. "+
				"If it is a part of the answer, put the answer in one cell; if not, give the column a title.",
			"После задания %s стоит число в столбце без заголовка. "+
				"Если это часть ответа, запишите ответ в одной ячейке; если нет, озаглавьте столбец.", fault.Quote(label))
	}
	return check.Parse(asTyped(cells[0], 0))
}
