package photo

import (
	"image"
	"iter"
	"strings"
	"unicode"
)

// A word is as Tesseract read it, or several that make one formula.
type word struct {
	text       string
	box        image.Rectangle
	line       int
	confidence float64 // up to 100
	rivals     []string
	settled    bool // it needs no further reading
}

func linesOf(words []word) iter.Seq[[]word] {
	return func(yield func([]word) bool) {
		for start, end := 0, 1; end <= len(words); end++ {
			if end == len(words) || words[end].line != words[start].line {
				if !yield(words[start:end]) {
					return
				}
				start = end
			}
		}
	}
}

func boxOf(words []word) (box image.Rectangle) {
	for _, w := range words {
		box = box.Union(w.box)
	}
	return box
}

func scaled(r image.Rectangle, by float64) image.Rectangle {
	scale := func(n int) int { return int(float64(n)*by + 0.5) }
	return image.Rect(scale(r.Min.X), scale(r.Min.Y), scale(r.Max.X), scale(r.Max.Y))
}

// within returns what another reading has in the place of w, as one word.
// Tesseract's boxes can be a letter or two off, so it looks wider if it must.
func (w word) within(other []word) word {
	if found := wordsAt(w.box, other); found.text != "" {
		return found
	}
	return w.around(other)
}

func (w word) around(other []word) word {
	return wordsAt(image.Rect(w.box.Min.X-2*firstHeight, w.box.Min.Y, w.box.Max.X+2*firstHeight, w.box.Max.Y), other)
}

func wordsAt(box image.Rectangle, words []word) word {
	found := word{confidence: 100}
	for _, o := range words {
		shared := box.Intersect(o.box)
		if 2*shared.Dx() > min(box.Dx(), o.box.Dx()) && 2*shared.Dy() > min(box.Dy(), o.box.Dy()) {
			found.text = strings.TrimSpace(found.text + " " + o.text)
			found.confidence = min(found.confidence, o.confidence)
		}
	}
	return found
}

// letters returns the word in lower case, without the punctuation around it.
func (w word) letters() string {
	return strings.ToLower(strings.TrimFunc(w.text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }))
}
