package photo

import (
	"image"
	"slices"
	"strings"
)

// Tesseract may pass over a short word or a whole line in silence, and a task
// without «не» is another task. So what it read is compared with where the ink is.

// letters returns the middle of each letter in the first drawing.
func (r *reading) letters() []image.Point {
	from, _ := r.sheet.bounds()
	level := r.sheet.level()
	middles := make([]image.Point, len(r.sheet.letters))
	for i, letter := range r.sheet.letters {
		p := level(letter)
		middles[i] = image.Pt(int((p.x-from.x)*r.scale), int((p.y-from.y)*r.scale))
	}
	return middles
}

// markGaps puts an empty word wherever a letter lies between the words of a line.
func (r *reading) markGaps(words []word) []word {
	letters := r.letters()
	var marked []word
	for line := range linesOf(words) {
		box := boxOf(line)
		left := box.Min.X - 4*firstHeight
		for i := range len(line) + 1 {
			right := box.Max.X + 4*firstHeight
			if i < len(line) {
				right = line[i].box.Min.X
			}
			gap := image.Rectangle{image.Pt(left, box.Min.Y), image.Pt(right, box.Max.Y)}
			if gap.Dx() > firstHeight && slices.ContainsFunc(letters, func(at image.Point) bool { return at.In(gap.Inset(firstHeight / 3)) }) {
				marked = append(marked, word{box: gap, line: line[0].line})
			}
			if i < len(line) {
				marked, left = append(marked, line[i]), line[i].box.Max.X
			}
		}
	}
	return marked
}

// fillGap gives an empty word what another reading has there, unless that is a
// part of a neighbour whose box was off.
func (r *reading) fillGap(i int, other []word) {
	gap := &r.words[i]
	for _, w := range other {
		if !w.box.Min.Add(w.box.Max).Div(2).In(gap.box) || w.letters() == "" || w.confidence < sure {
			continue
		}
		repeats := slices.ContainsFunc(r.words[max(i-1, 0):min(i+2, len(r.words))], func(near word) bool {
			return near.letters() == w.letters() || (isFormula(w) || len(w.text) > 4) && strings.Contains(near.letters(), w.letters())
		})
		if !repeats && (isFormula(w) || r.isKnown(w)) {
			gap.text = strings.TrimSpace(gap.text + " " + sAsS().ReplaceAllString(w.text, "S"))
			if isFormula(w) {
				gap.rivals = []string{Unconfirmed}
			}
		}
	}
}

// Illegible stands for a line that has letters but gave no words, so that a task
// is not solved without it.
const Illegible = "[неразборчиво]"

func (r *reading) missedLines() []word {
	const fewestLetters = 10
	var read []image.Rectangle
	for line := range linesOf(r.words) {
		read = append(read, boxOf(line).Inset(-firstHeight/3))
	}
	missed := slices.DeleteFunc(r.letters(), func(at image.Point) bool { return slices.ContainsFunc(read, at.In) })
	slices.SortFunc(missed, func(a, b image.Point) int { return a.Y - b.Y })
	var lines []word
	for start := 0; start < len(missed); start++ {
		var box image.Rectangle
		end := start
		for ; end < len(missed) && missed[end].Y-missed[start].Y <= firstHeight/3; end++ {
			box = box.Union(image.Rectangle{missed[end], missed[end]}.Inset(-firstHeight / 2))
		}
		if n := end - start; n >= fewestLetters && box.Dx() < 3*n*firstHeight {
			lines, start = append(lines, word{text: Illegible, box: box, line: -1 - len(lines)}), end-1
		}
	}
	return lines
}
