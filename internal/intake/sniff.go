package intake

import (
	"bytes"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/intake/charset"
)

// A Kind is a format of input, by its name in JSON.
type Kind string

// The kinds. Whatever is not recognised is tried as Plain.
const (
	Plain Kind = "text"
	Docx  Kind = "docx"
	ODT   Kind = "odt"
	RTF   Kind = "rtf"
	HTML  Kind = "html"
	PDF   Kind = "pdf"
	Photo Kind = "photo"
)

// Sniff tells the kind of a file from its first bytes.
func Sniff(data []byte) Kind {
	head := data[:min(len(data), 2048)]
	switch {
	case hasMark(head, 0, "\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a"),
		hasMark(head, 0, "RIFF") && hasMark(head, 8, "WEBP"),
		hasMark(head, 0, "BM") && hasMark(head, 6, "\x00\x00\x00\x00"):
		return Photo
	case hasMark(head, 0, "PK\x03\x04") && hasMark(head, 30, "mimetype"):
		return ODT
	case hasMark(head, 0, "PK\x03\x04"):
		return Docx
	case hasMark(head, 0, `{\rtf`):
		return RTF
	case hasMark(head, 0, "%PDF-", "\uFEFF%PDF-"), bytes.Contains(head, []byte("\n%PDF-")):
		return PDF
	case isWebPage(head):
		return HTML
	}
	return Plain
}

// isWebPage knows a page or a part of one by its first tag, and a page saved as
// a single file by its mail headers.
func isWebPage(head []byte) bool {
	if !bytes.ContainsAny(head, "</") {
		return false // it has neither a tag nor a media type
	}
	text, _ := charset.Decode(head)
	text = strings.ToLower(strings.TrimSpace(text))
	rest, tagged := strings.CutPrefix(text, "<")
	if !tagged {
		return strings.Contains(text, "mime-version:") && strings.Contains(text, "multipart/related")
	}
	if strings.HasPrefix(rest, "!--") || strings.Contains(text, "<html") || strings.HasPrefix(rest, "!doctype html") {
		return true
	}
	name := rest[:max(strings.IndexAny(rest, " \t\n/>"), 0)]
	return strings.Contains(" head body meta title style script div p span table h1 h2 h3 h4 article section main ol ul ", " "+name+" ")
}

// hasMark reports whether any of the marks stands at an offset.
func hasMark(data []byte, offset int, marks ...string) bool {
	rest := data[min(offset, len(data)):]
	return slices.ContainsFunc(marks, func(mark string) bool { return bytes.HasPrefix(rest, []byte(mark)) })
}
