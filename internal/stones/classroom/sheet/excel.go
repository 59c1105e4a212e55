package sheet

import (
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"math"
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

// excelMain is the part of an .xlsx file that lists its sheets.
const excelMain = "xl/workbook.xml"

// A workbook is an .xlsx file that is being read.
type workbook struct {
	*archive
	texts []string  // shared between cells
	dates []bool    // by style: its numbers show as dates or times
	epoch time.Time // the date that is stored as 0
}

// A richText is a cell's text, whole or in runs.
type richText struct {
	Text string   `xml:"t"`
	Runs []string `xml:"r>t"`
}

// escapedLetter matches Excel's way to write a letter that XML cannot hold.
var escapedLetter = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`) })

func (t richText) String() string {
	return escapedLetter().ReplaceAllStringFunc(t.Text+strings.Join(t.Runs, ""), func(code string) string {
		letter, _ := strconv.ParseUint(code[2:6], 16, 16)
		return string(rune(letter))
	})
}

// readExcel returns the worksheets of an .xlsx file.
func readExcel(a *archive) ([]Table, error) {
	var book struct {
		Properties struct {
			From1904 bool `xml:"date1904,attr"`
		} `xml:"workbookPr"`
		Sheets []struct {
			Name string `xml:"name,attr"`
			ID   string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	w := &workbook{archive: a, epoch: time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)}
	parts, err := w.readLinks()
	err = errors.Join(err, w.decode(excelMain, &book), w.readTexts(), w.readStyles())
	if err != nil {
		return nil, err
	}
	if book.Properties.From1904 {
		w.epoch = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
	}
	var tables []Table
	for _, sheet := range book.Sheets {
		table := Table{Name: clean(sheet.Name)}
		if err := w.readRows(parts[sheet.ID], &table); err != nil {
			return nil, err
		}
		tables = append(tables, table)
	}
	return tables, nil
}

func (w *workbook) decode(name string, into any) error {
	decoder, err := w.openXML(name)
	if err != nil {
		return err
	}
	return decoder.Decode(into)
}

// readLinks returns the name of each part by the id that the workbook knows it by.
func (w *workbook) readLinks() (map[string]string, error) {
	var links struct {
		All []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	err := w.decode("xl/_rels/workbook.xml.rels", &links)
	parts := map[string]string{}
	for _, link := range links.All {
		name, isAbsolute := strings.CutPrefix(link.Target, "/")
		if !isAbsolute {
			name = path.Join("xl", name)
		}
		parts[link.ID] = name
	}
	return parts, err
}

func (w *workbook) readTexts() error {
	var shared struct {
		Texts []richText `xml:"si"`
	}
	err := w.decode("xl/sharedStrings.xml", &shared)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, text := range shared.Texts {
		w.texts = append(w.texts, text.String())
	}
	return nil
}

// literalInFormat matches the parts of a number format whose letters do not stand for a date's.
var literalInFormat = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|\\.|(?i:general)`)
})

func (w *workbook) readStyles() error {
	type format struct {
		ID   int    `xml:"numFmtId,attr"`
		Code string `xml:"formatCode,attr"`
	}
	var styles struct {
		Formats []format `xml:"numFmts>numFmt"`
		Cells   []format `xml:"cellXfs>xf"`
	}
	err := w.decode("xl/styles.xml", &styles)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	isCustomDate := map[int]bool{}
	for _, f := range styles.Formats {
		code := strings.ToLower(literalInFormat().ReplaceAllString(f.Code, ""))
		isCustomDate[f.ID] = strings.ContainsAny(code, "dmyhs")
	}
	for _, style := range styles.Cells {
		isBuiltInDate := 14 <= style.ID && style.ID <= 22
		isBuiltInTime := 45 <= style.ID && style.ID <= 47
		w.dates = append(w.dates, isCustomDate[style.ID] || isBuiltInDate || isBuiltInTime)
	}
	return nil
}

// A storedCell is a cell as a worksheet holds it.
type storedCell struct {
	Place   string   `xml:"r,attr"`
	Type    string   `xml:"t,attr"`
	Style   int      `xml:"s,attr"`
	Value   string   `xml:"v"`
	Formula string   `xml:"f"`
	Inline  richText `xml:"is"`
}

// column returns the cell's column from 0. A cell with no place follows the previous one.
func (c storedCell) column(previous int) int {
	letters := strings.TrimRight(c.Place, "0123456789")
	if letters == "" || len(letters) > 3 {
		return previous + 1
	}
	column := -1
	for _, letter := range strings.ToUpper(letters) {
		column = (column+1)*26 + int(letter-'A')
	}
	return column
}

func (w *workbook) readRows(part string, table *Table) error {
	decoder, err := w.openXML(part)
	if err != nil {
		return err
	}
	line := 0
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		start, _ := token.(xml.StartElement)
		if start.Name.Local != "row" {
			continue
		}
		var row struct {
			Line  int          `xml:"r,attr"`
			Cells []storedCell `xml:"c"`
		}
		if err := decoder.DecodeElement(&row, &start); err != nil {
			return err
		}
		line = max(line+1, row.Line)
		if err := w.addRow(table, line, row.Cells); err != nil {
			return err
		}
	}
}

func (w *workbook) addRow(table *Table, line int, stored []storedCell) error {
	var cells []string
	column := -1
	for _, cell := range stored {
		column = cell.column(column)
		text := w.text(cell)
		gap := column - len(cells)
		switch {
		case text == "":
			continue
		case gap < 0:
			return errors.New("cells out of order")
		case column >= MaxColumns || w.spend(len(text)+gap) != nil: // a shared text counts each time
			return errTooLarge
		}
		cells = append(cells, make([]string, gap)...)
		cells = append(cells, text)
	}
	if table.add(line, cells) != nil {
		return errTooLarge
	}
	return nil
}

// text returns a cell much as a spreadsheet shows it.
func (w *workbook) text(cell storedCell) string {
	const lastDay = 3e6 // past the year 9999
	number, err := strconv.ParseFloat(cell.Value, 64)
	isNumber := err == nil && (cell.Type == "" || cell.Type == "n")
	isDate := cell.Style >= 0 && cell.Style < len(w.dates) && w.dates[cell.Style]
	switch {
	case cell.Type == "inlineStr":
		return cell.Inline.String()
	case cell.Value == "" && cell.Formula != "" && cell.Type != "str": // never computed
		return "=" + cell.Formula
	case cell.Type == "s":
		return w.sharedText(cell.Value)
	case cell.Type == "b":
		return strings.ToUpper(strconv.FormatBool(number != 0))
	case !isNumber:
		return cell.Value
	case isDate && math.Abs(number) < lastDay:
		return w.epoch.AddDate(0, 0, int(number)).Format(time.DateOnly)
	}
	return asTyped(number)
}

func (w *workbook) sharedText(reference string) string {
	index, err := strconv.Atoi(reference)
	if err != nil || index < 0 || index >= len(w.texts) {
		return "#REF!"
	}
	return w.texts[index]
}

// asTyped returns a stored number as it was typed: 7.1299999999999999 was 7.13.
func asTyped(number float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(number, 'g', 15, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}
