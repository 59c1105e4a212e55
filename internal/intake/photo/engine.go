package photo

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/png"
	"strconv"
	"strings"
)

// An Engine is Tesseract in any form: a program, or a library in a browser.
// It must be safe for concurrent use.
type Engine interface {
	// Ready returns an error for the user if no picture can be read. It is cheap.
	Ready(ctx context.Context) error
	// Recognise returns the words of a picture in Tesseract's TSV format.
	Recognise(ctx context.Context, job Job) (tsv string, err error)
}

// A Job is one run of an engine. A picture usually takes two or three: a whole
// page in Russian, and then small sheets of cut-out words.
type Job struct {
	PNG          []byte     // level black text on white
	Language     string     // Russian or English
	Segmentation string     // the page segmentation mode, as a number
	Variables    []Variable // the same in every job
}

// A Variable is one of Tesseract's parameters.
type Variable struct{ Name, Value string }

// The languages of jobs, by the names of Tesseract's models.
const (
	Russian = "rus"
	English = "eng"
)

// ErrNoLanguage is what an engine returns if it lacks the English model.
// Numbers are then checked with the Russian one.
var ErrNoLanguage = errors.New("the language is not installed")

// oneBlock is the segmentation mode for a single column of lines.
const oneBlock = "6"

// recognise returns the words of a picture.
func recognise(ctx context.Context, engine Engine, picture *image.Gray, language string) ([]word, error) {
	file, err := compress(picture)
	if err != nil {
		return nil, err
	}
	table, err := engine.Recognise(ctx, Job{
		PNG:          file,
		Language:     language,
		Segmentation: oneBlock,
		Variables: []Variable{
			{"user_defined_dpi", "300"},
			{"tessedit_do_invert", "0"}, // the text is never light on dark
			{"textord_all_prop", "1"},   // no search for fixed-width type
		},
	})
	return parseWords(table), err
}

// compress makes a PNG file. With a palette the encoder does not search for
// filters, which is its slow part.
func compress(picture *image.Gray) ([]byte, error) {
	shades := make(color.Palette, 256)
	for i := range shades {
		shades[i] = color.Gray{Y: uint8(i)}
	}
	paletted := &image.Paletted{Pix: picture.Pix, Stride: picture.Stride, Rect: picture.Rect, Palette: shades}
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	err := encoder.Encode(&file, paletted)
	return file.Bytes(), err
}

// The columns of Tesseract's table.
const (
	levelColumn      = 0
	leftColumn       = 6
	topColumn        = 7
	widthColumn      = 8
	heightColumn     = 9
	confidenceColumn = 10
	textColumn       = 11
)

// parseWords reads Tesseract's table, in which a row of level 5 is a word.
func parseWords(table string) []word {
	var words []word
	for row := range strings.Lines(table) {
		cells := strings.Split(row, "\t")
		if len(cells) != textColumn+1 {
			continue
		}
		text := strings.TrimSpace(cells[textColumn])
		if cells[levelColumn] != "5" || text == "" {
			continue
		}
		number := func(column int) int {
			value, _ := strconv.ParseFloat(cells[column], 64)
			return int(value)
		}
		corner := image.Pt(number(leftColumn), number(topColumn))
		box := image.Rect(0, 0, number(widthColumn), number(heightColumn)).Add(corner)
		words = append(words, word{text: text, box: box, confidence: float64(number(confidenceColumn))})
	}
	return words
}
