package classroom

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/charset"
	"github.com/strateg/strateg/internal/stones/classroom/sheet"
)

// KeyVersion is the version of the key's format.
const KeyVersion = 1

// MaxVariants is the most variants in a set.
const MaxVariants = 5000

// A Key holds the answers of a set of variants.
type Key struct {
	Version  int          `json:"version"`
	Labels   []string     `json:"labels"`
	Variants []KeyVariant `json:"variants"`
}

// A KeyVariant is a variant's line of the key.
type KeyVariant struct {
	Number  int       `json:"number"`
	Name    string    `json:"name"`  // of the student, if there was a roster
	Rules   string    `json:"rules"` // empty in a key made by hand
	Answers [][]int64 `json:"answers"`
}

// ReadKey reads a key as JSON, or as a table with a column of variants, one for
// each question, and perhaps those of names and rules.
func ReadKey(data []byte) (*Key, error) {
	read := readKeyTable
	if len(data) <= sheet.MaxSize && !bytes.HasPrefix(data, []byte("PK")) {
		if text, _ := charset.Decode(data); strings.HasPrefix(strings.TrimSpace(text), "{") {
			read, data = readKeyJSON, []byte(text)
		}
	}
	key, err := read(data)
	if err != nil {
		return nil, err
	}
	if len(key.Variants) == 0 || len(key.Labels) == 0 {
		return nil, notKey()
	}
	if len(key.Variants) > MaxVariants || len(key.Labels) > sheet.MaxColumns {
		return nil, fault.Limit("too-large", "A key has at most %d variants and %d questions.", "В ключе может быть не больше %d вариантов и %d заданий.", MaxVariants, sheet.MaxColumns)
	}
	seen := map[int]bool{}
	for _, v := range key.Variants {
		if seen[v.Number] {
			return nil, fault.New("bad-key", "The key has variant %d twice. The key goes first, and the answers second.",
				"Вариант %d стоит в ключе дважды. Сначала указывается ключ, затем ответы.", v.Number)
		} else if len(v.Answers) != len(key.Labels) || slices.ContainsFunc(v.Answers, func(answer []int64) bool { return len(answer) == 0 }) {
			return nil, fault.New("bad-key", "The key does not have one answer for each question of variant %d.", "В ключе нет ровно одного ответа на каждый вопрос варианта %d.", v.Number)
		}
		seen[v.Number] = true
	}
	return key, nil
}

func notKey() error {
	return fault.New("bad-key", "This is not a key. Give key.json or key.csv, as generate writes them, or a table with the columns Variant, 19, 20 and 21.",
		"Это не ключ. Нужен файл key.json или key.csv, который записывает generate, либо таблица со столбцами «Вариант», 19, 20 и 21.")
}

func readKeyJSON(data []byte) (*Key, error) {
	var key Key
	switch err := json.Unmarshal(data, &key); {
	case key.Version > KeyVersion:
		return nil, fault.New("newer-version", "This key was made by a later release of Strateg (format %d). Update the program.",
			"Этот ключ создан более новым выпуском Strateg (формат %d). Обновите программу.", key.Version)
	case err != nil || key.Version < 1:
		return nil, notKey()
	}
	return &key, nil
}

func readKeyTable(data []byte) (*Key, error) {
	if bytes.HasPrefix(data, []byte("%PDF")) {
		return nil, notKey()
	}
	tables, err := sheet.Read(data, func(row sheet.Row) int { return len(keyLabels(row)) })
	if err != nil {
		return nil, err
	}
	for _, table := range tables {
		if header := slices.IndexFunc(table.Rows, func(row sheet.Row) bool { return keyLabels(row) != nil }); header >= 0 {
			return keyIn(table, header)
		}
	}
	return nil, notKey()
}

// keyLabels returns the labels of the questions, if the row is a key's header: the
// numbers in its titles, or else the titles between the name and the statement.
func keyLabels(row sheet.Row) (labels []string) {
	if len(columnsWhere(row, titlesVariant)) != 1 {
		return nil
	}
	if end := slices.IndexFunc(row.Cells, func(title string) bool { return title == "Statement" || title == "Условие" }); end > 2 && titlesVariant(row.Cells[0]) && titlesName(row.Cells[1]) {
		return row.Cells[2:end]
	}
	for _, title := range withPartsJoined(row, nil).Cells {
		words := tokens(title)
		if first := slices.IndexFunc(words, isNumber); first >= 0 && titlesQuestion(title, words[first]) {
			labels = append(labels, words[first])
		}
	}
	return labels
}

func keyIn(table sheet.Table, header int) (*Key, error) {
	key := &Key{Version: KeyVersion, Labels: keyLabels(table.Rows[header])}
	columns, err := layoutAt(table, header, key.Labels)
	if err != nil {
		return nil, err
	}
	rules := slices.IndexFunc(table.Rows[header].Cells, func(title string) bool { return hasWord(title, "rules", "правила") })
	for _, row := range table.Rows[header+1:] {
		v := KeyVariant{Name: nameIn(row, columns.names), Rules: row.Cell(rules)}
		var ok bool
		if v.Number, ok = variantIn(row.Cell(columns.variant)); !ok || columns.overflows(row) {
			return nil, fault.New("bad-key", "This row of the key has no number of a variant, or has more cells than the header. The key goes first, and the answers second.",
				"В этой строке ключа нет номера варианта или ячеек больше, чем в заголовке. Сначала указывается ключ, затем ответы.").At(at(row))
		}
		for question, column := range columns.answers {
			cells := columns.cellsOf(row, question)
			if table.Rows[header].Cell(column+1) == "" { // no title says that the next cell is a part of the answer
				if slices.ContainsFunc(cells[1:], wholeNumber().MatchString) {
					return nil, fault.New("bad-key", "A number stands in a column with no title after question %s. If it is a part of the answer, put the answer in one cell; if not, give the column a title.",
						"После задания %s стоит число в столбце без заголовка. Если это часть ответа, запишите ответ в одной ячейке; если нет, озаглавьте столбец.", fault.Quote(key.Labels[question])).At(at(row))
				}
				cells = cells[:1]
			}
			answer, err := parseAnswer(joined(cells), 0)
			if err != nil {
				return nil, fault.From(err).At(at(row))
			}
			v.Answers = append(v.Answers, answer)
		}
		key.Variants = append(key.Variants, v)
	}
	return key, nil
}
