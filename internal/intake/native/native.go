// Package native gathers the tools with which a program on an ordinary
// operating system reads files. A browser build hands in its own.
package native

import (
	"github.com/strateg/strateg/internal/intake"
	"github.com/strateg/strateg/internal/intake/pdfium"
	"github.com/strateg/strateg/internal/intake/tesseract"
)

// Tools returns the installed Tesseract and the built-in PDFium. Neither is
// looked for or started until a file needs it.
func Tools() intake.Tools {
	return intake.Tools{OCR: tesseract.Engine{}, PDF: pdfium.Engine{}}
}
