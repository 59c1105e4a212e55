package sheet

import (
	"archive/zip"
	"bytes"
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

// A workbook is an .xlsx file that is being read.
type workbook struct {
	archive *zip.Reader
	left    int64     // bytes that may still be unpacked
	texts   []string  // shared between cells
	dates   []bool    // by style: its numbers show as dates or times
	epoch   time.Time // the date that is stored as 0
}

// A richText is a cell's text, whole or in runs.
type richText struct {
	Text string   `xml:"t"`
	Runs []string `xml:"r>t"`
}

var escapedLetter = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`) })

func (t richText) String() string {
	return escapedLetter().ReplaceAllStringFunc(t.Text+strings.Join(t.Runs, ""), func(code string) string {
		letter, _ := strconv.ParseUint(code[2:6], 16, 16)
		return string(rune(letter))
	})
}

func readWorkbook(data []byte) ([]Table, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, notTable()
	}
	var (
		w    = &workbook{archive: archive, left: MaxSize}
		book struct {
			Properties struct {
				From1904 bool `xml:"date1904,attr"`
			} `xml:"workbookPr"`
			Sheets []struct {
				Name string `xml:"name,attr"`
				ID   string `xml:"id,attr"`
			} `xml:"sheets>sheet"`
		}
		links struct {
			All []struct {
				ID     string `xml:"Id,attr"`
				Target string `xml:"Target,attr"`
			} `xml:"Relationship"`
		}
	)
	for _, err := range []error{w.decode("xl/workbook.xml", &book), w.decode("xl/_rels/workbook.xml.rels", &links), w.readTexts(), w.readStyles()} {
		if err != nil {
			return nil, worded(err)
		}
	}
	if w.epoch = time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC); book.Properties.From1904 {
		w.epoch = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
	}
	parts := map[string]string{}
	for _, link := range links.All {
		if parts[link.ID] = path.Join("xl", link.Target); strings.HasPrefix(link.Target, "/") {
			parts[link.ID] = link.Target[1:]
		}
	}
	var tables []Table
	for _, sheet := range book.Sheets {
		table := Table{Name: clean(sheet.Name)}
		if err := w.readRows(parts[sheet.ID], &table); err != nil {
			return nil, worded(err)
		}
		tables = append(tables, table)
	}
	return tables, nil
}

var errTooLarge = errors.New("too large")

func worded(err error) error {
	if errors.Is(err, errTooLarge) {
		return tooLarge()
	}
	return notTable()
}

// open returns a decoder of a part, which must fit in what may still be unpacked.
func (w *workbook) open(name string) (*xml.Decoder, error) {
	for _, file := range w.archive.File {
		if !strings.EqualFold(file.Name, name) {
			continue
		}
		if file.UncompressedSize64 > uint64(w.left) { // the reader fails past the size that is declared
			return nil, errTooLarge
		}
		w.left -= int64(file.UncompressedSize64)
		content, err := file.Open()
		return xml.NewDecoder(content), err
	}
	return nil, fs.ErrNotExist
}

func (w *workbook) decode(name string, into any) error {
	decoder, err := w.open(name)
	if err != nil {
		return err
	}
	return decoder.Decode(into)
}

func (w *workbook) readTexts() error {
	var shared struct {
		Texts []richText `xml:"si"`
	}
	if err := w.decode("xl/sharedStrings.xml", &shared); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, text := range shared.Texts {
		w.texts = append(w.texts, text.String())
	}
	return nil
}

var literalInFormat = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|\\.|(?i:general)`) })

func (w *workbook) readStyles() error {
	type format struct {
		ID   int    `xml:"numFmtId,attr"`
		Code string `xml:"formatCode,attr"`
	}
	var styles struct {
		Formats []format `xml:"numFmts>numFmt"`
		Cells   []format `xml:"cellXfs>xf"`
	}
	if err := w.decode("xl/styles.xml", &styles); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	custom := map[int]bool{}
	for _, f := range styles.Formats {
		custom[f.ID] = strings.ContainsAny(strings.ToLower(literalInFormat().ReplaceAllString(f.Code, "")), "dmyhs")
	}
	for _, style := range styles.Cells {
		w.dates = append(w.dates, custom[style.ID] || 14 <= style.ID && style.ID <= 22 || 45 <= style.ID && style.ID <= 47)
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

func (w *workbook) readRows(part string, table *Table) error {
	decoder, err := w.open(part)
	for line := 0; err == nil; {
		var token xml.Token
		token, err = decoder.Token()
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == "row" {
			var row struct {
				Line  int          `xml:"r,attr"`
				Cells []storedCell `xml:"c"`
			}
			if err = decoder.DecodeElement(&row, &start); err == nil {
				line = max(line+1, row.Line)
				err = w.addRow(table, line, row.Cells)
			}
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (w *workbook) addRow(table *Table, line int, stored []storedCell) error {
	var cells []string
	column := -1
	for _, cell := range stored {
		column++
		if letters := strings.TrimRight(cell.Place, "0123456789"); letters != "" && len(letters) <= 3 {
			column = -1
			for _, letter := range strings.ToUpper(letters) {
				column = (column+1)*26 + int(letter-'A')
			}
		}
		switch text := w.text(cell); {
		case text == "":
		case column >= MaxColumns:
			return errTooLarge
		case column < len(cells):
			return errors.New("cells out of order")
		default:
			if w.left -= int64(len(text) + column - len(cells)); w.left < 0 { // a shared text counts each time
				return errTooLarge
			}
			cells = append(append(cells, make([]string, column-len(cells))...), text)
		}
	}
	if table.add(line, cells) != nil {
		return errTooLarge
	}
	return nil
}

// text returns a cell much as a spreadsheet shows it.
func (w *workbook) text(cell storedCell) string {
	number, err := strconv.ParseFloat(cell.Value, 64)
	switch {
	case cell.Type == "inlineStr":
		return cell.Inline.String()
	case cell.Value == "" && cell.Formula != "" && cell.Type != "str": // never computed
		return "=" + cell.Formula
	case cell.Type == "s":
		if index, err := strconv.Atoi(cell.Value); err == nil && index >= 0 && index < len(w.texts) {
			return w.texts[index]
		}
		return "#REF!"
	case cell.Type == "b":
		return strings.ToUpper(strconv.FormatBool(number != 0))
	case err != nil || cell.Type != "" && cell.Type != "n":
		return cell.Value
	case cell.Style >= 0 && cell.Style < len(w.dates) && w.dates[cell.Style] && math.Abs(number) < 3e6:
		return w.epoch.AddDate(0, 0, int(number)).Format(time.DateOnly)
	}
	number, _ = strconv.ParseFloat(strconv.FormatFloat(number, 'g', 15, 64), 64) // 7.1299999999999999 was typed as 7.13
	return strconv.FormatFloat(number, 'f', -1, 64)
}
