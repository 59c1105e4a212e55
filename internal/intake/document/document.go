// Package document reads the text of Word, OpenDocument, RTF and HTML files,
// without what a reader of the page would not take for the body: headers,
// footers, notes, comments, and hidden or struck text.
package document

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/strateg/strateg/internal/fault"
)

// The limits on a document.
const (
	MaxUnpacked = 100 << 20 // bytes, of the parts that are read
	maxNodes    = 3_000_000
	maxDepth    = 400
	maxText     = 20 << 20 // numbering and styles can make far more text than they take
)

// A Document is the body of a file.
type Document struct {
	Text     string
	Pictures []Picture // those that stand on their own, in order
}

// A Picture unpacks the bytes of an image file.
type Picture func() ([]byte, error)

// Errors that mean the same for every format.
var (
	ErrDamaged     = errors.New("the file is damaged")
	ErrEncrypted   = errors.New("the file is protected by a password")
	ErrNotDocument = errors.New("the archive is not a text document")
)

func tooComplex() error {
	return fault.Limit("too-large",
		"The document is too large or too deeply nested to read. Copy the tasks into a smaller file.",
		"Документ слишком велик или слишком сложно устроен. Скопируйте задания в файл поменьше.")
}

// ReadOffice reads a .docx or an .odt file.
func ReadOffice(ctx context.Context, data []byte) (Document, error) {
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return Document{}, ErrDamaged
	}
	a := &archive{ctx: ctx, parts: map[string]*zip.File{}, left: MaxUnpacked}
	for _, file := range files.File {
		a.parts[strings.ToLower(strings.ReplaceAll(file.Name, `\`, "/"))] = file
	}
	if a.parts["content.xml"] != nil {
		return readODT(a)
	}
	return readDocx(a)
}

// An archive unpacks the parts of an office file within one budget.
type archive struct {
	ctx   context.Context
	parts map[string]*zip.File // by name in lower case
	left  uint64
}

// read returns nil for a part that is absent.
func (a *archive) read(name string) ([]byte, error) {
	file := a.parts[strings.ToLower(strings.TrimPrefix(name, "/"))]
	switch {
	case file == nil:
		return nil, nil
	case file.Flags&1 != 0:
		return nil, ErrEncrypted
	case file.UncompressedSize64 > a.left: // package zip holds a part to its stated size
		return nil, fault.Limit("too-large",
			"Unpacked, the document is larger than %d MB. Copy the tasks into a smaller file.",
			"В распакованном виде документ больше %d МБ. Скопируйте задания в файл поменьше.", MaxUnpacked>>20)
	}
	a.left -= file.UncompressedSize64
	part, err := file.Open()
	if err != nil {
		return nil, ErrDamaged
	}
	defer part.Close()
	data, err := io.ReadAll(part)
	if err != nil {
		return nil, ErrDamaged
	}
	return data, nil
}

// tree returns nil for a part that is absent.
func (a *archive) tree(name string) (*node, error) {
	data, err := a.read(name)
	if data == nil {
		return nil, err
	}
	return parseXML(a.ctx, data)
}

func (a *archive) picture(name string) Picture {
	return func() ([]byte, error) { return a.read(name) }
}
