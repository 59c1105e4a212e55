package sheet

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/intake/charset"
)

// An archive is a ZIP file that is being read: a workbook, or text files that were packed to be sent.
type archive struct {
	files []*zip.File
	left  int64 // bytes that may still be unpacked
}

var errTooLarge = errors.New("too large")

func isArchive(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

func openArchive(data []byte) (*archive, error) {
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	return &archive{files: reader.File, left: MaxSize}, nil
}

// readArchive returns the tables in a ZIP file of any kind.
func readArchive(data []byte, score func(Row) int) ([]Table, error) {
	a, err := openArchive(data)
	if err != nil {
		return nil, worded(err)
	}
	if a.isWorkbook() {
		tables, err := a.worksheets()
		return tables, worded(err)
	}
	texts, err := a.texts(".csv", ".tsv", ".txt")
	if err != nil || len(texts) == 0 {
		return nil, worded(errors.Join(err, fs.ErrNotExist))
	}
	var tables []Table
	for _, file := range texts {
		table, err := readText(file.text, score)
		if err != nil {
			return nil, err
		}
		table.Name = clean(file.name)
		tables = append(tables, table)
	}
	return tables, nil
}

// worded returns an error of reading an archive as a user should see it; nil stays nil.
func worded(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, errTooLarge):
		return tooLarge()
	}
	return notTable()
}

func (a *archive) isWorkbook() bool {
	return a.find(excelMain) != nil || a.find(openDocumentMain) != nil
}

func (a *archive) worksheets() ([]Table, error) {
	if a.find(excelMain) != nil {
		return readExcel(a)
	}
	return readOpenDocument(a)
}

func (a *archive) find(name string) *zip.File {
	for _, file := range a.files {
		if strings.EqualFold(file.Name, name) {
			return file
		}
	}
	return nil
}

// spend counts bytes that were unpacked or copied, so that a small file cannot fill the memory.
func (a *archive) spend(size int) error {
	a.left -= int64(size)
	if a.left < 0 {
		return errTooLarge
	}
	return nil
}

// open returns a file's content. The reader fails past the size that the file declares.
func (a *archive) open(file *zip.File) (io.Reader, error) {
	if file == nil {
		return nil, fs.ErrNotExist
	}
	if err := a.spend(int(min(file.UncompressedSize64, MaxSize+1))); err != nil {
		return nil, err
	}
	return file.Open()
}

func (a *archive) openXML(name string) (*xml.Decoder, error) {
	content, err := a.open(a.find(name))
	if err != nil {
		return nil, err
	}
	return xml.NewDecoder(content), nil
}

type textFile struct{ name, text string }

// texts returns the files with some extensions, without those that a Mac adds.
func (a *archive) texts(extensions ...string) ([]textFile, error) {
	var texts []textFile
	for _, file := range a.files {
		name := path.Base(file.Name)
		if strings.HasPrefix(name, "._") || !slices.Contains(extensions, strings.ToLower(path.Ext(name))) {
			continue
		}
		content, err := a.open(file)
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(content)
		if err != nil {
			return nil, err
		}
		text, isText := charset.Decode(data)
		if !isText {
			return nil, fs.ErrInvalid
		}
		texts = append(texts, textFile{strings.ToValidUTF8(name, "?"), text})
	}
	return texts, nil
}

// PlainText returns all that a file says, for a search: the text itself, the text
// files of an archive, or the rows of a workbook. It is empty for any other file.
func PlainText(data []byte) string {
	if len(data) > MaxSize {
		return ""
	}
	if !isArchive(data) {
		text, _ := charset.Decode(data)
		return text
	}
	a, err := openArchive(data)
	if err != nil {
		return ""
	}
	var lines []string
	if !a.isWorkbook() {
		texts, _ := a.texts(".csv", ".tsv", ".txt", ".html", ".json") // Read reports a broken file
		for _, file := range texts {
			lines = append(lines, file.text)
		}
		return strings.Join(lines, "\n")
	}
	tables, _ := a.worksheets()
	for _, table := range tables {
		for _, row := range table.Rows {
			lines = append(lines, row.String())
		}
	}
	return strings.Join(lines, "\n")
}
