package photo

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/strateg/strateg/internal/intake/notation"
)

// A screenshot has menus, buttons and advertisements around the text that is
// wanted. Lines that are surely on the subject are the seeds, and they mark out a
// column. Whatever stands beside the column is dropped. Within it, a line stays if
// it is part of a sentence: captions and buttons are not.

// A column is where the wanted text stands.
type column struct {
	span
	seeds []*line // from the top down
}

// isLegible reports whether most of a line was read with confidence.
func (l *line) isLegible() bool {
	sum, letters := 0.0, 0.0
	for _, w := range l.words {
		// Words weigh by their length, so that specks count for little.
		sum += float64(w.length()) * w.confidence
		letters += float64(w.length())
	}
	return letters > 0 && sum/letters >= legible
}

// knownWords counts the words of three letters or more that the subject uses, and all such words.
func (r *reading) knownWords(l *line) (known, all int) {
	for _, w := range l.words {
		if w.length() < 3 {
			continue
		}
		all++
		if w.isRussian() && r.subject.Knows(w.letters()) {
			known++
		}
	}
	return known, all
}

// isSeed reports whether a line is surely a part of the wanted text.
func (r *reading) isSeed(l *line) bool {
	known, all := r.knownWords(l)
	isMostlyKnown := known >= 3 && known*10 >= all*6
	return isMostlyKnown && l.isLegible() && r.subject.MayMatter(l.text())
}

// findColumns returns the columns of wanted text, or none if there is no such text.
func (r *reading) findColumns() []*column {
	var seeds []*line
	for _, l := range r.lines {
		if r.isSeed(l) {
			seeds = append(seeds, l)
		}
	}
	var columns []*column
	for _, seed := range longest(seeds, maxLines) {
		i := slices.IndexFunc(columns, func(c *column) bool { return c.holds(seed) })
		if i < 0 {
			i = len(columns)
			columns = append(columns, &column{span: across(seed.Rectangle)})
		}
		c := columns[i]
		c.span = span{min(c.from, seed.Min.X), max(c.to, seed.Max.X)}
		c.seeds = append(c.seeds, seed)
	}
	most := 0
	for _, c := range columns {
		slices.SortFunc(c.seeds, func(a, b *line) int { return cmp.Compare(a.Max.Y, b.Max.Y) })
		most = max(most, len(c.seeds))
	}
	// A list of titles in a side panel may be on the subject too, but it is short and has no sentences.
	return slices.DeleteFunc(columns, func(c *column) bool {
		hasSentence := slices.ContainsFunc(c.seeds, (*line).endsSentence)
		return !hasSentence && 3*len(c.seeds) < most
	})
}

// holds reports whether most of a line lies within the column.
func (c *column) holds(l *line) bool { return 2*c.overlap(across(l.Rectangle)) > l.Dx() }

// isOutdented reports whether a short line starts a little left of the column, as
// the last word of a paragraph does under an indented line. It has its row to itself.
func (r *reading) isOutdented(c *column, l *line) bool {
	isBeside := func(other *line) bool { return c.holds(other) && abs(other.Max.Y-l.Max.Y) < unit }
	return l.Min.X < c.from && l.Min.X > c.from-6*unit && !slices.ContainsFunc(r.lines, isBeside)
}

// hasInMargin reports whether a line is a number that stands just left of the column.
func (c *column) hasInMargin(l *line) bool {
	room := c.from - l.Max.X
	isNear := room > 0 && room < 7*unit
	return isNear && l.isLegible() && notation.IsTaskNumber(l.bareText())
}

// bareText leaves out what the frame around a number is read as.
func (l *line) bareText() string { return strings.Trim(l.text(), ".|[] ") }

// pitch returns the usual distance between the lines of a paragraph.
func (c *column) pitch() int {
	var steps []int
	for i := 1; i < len(c.seeds); i++ {
		if step := c.seeds[i].baseline() - c.seeds[i-1].baseline(); step > unit {
			steps = append(steps, step)
		}
	}
	if len(steps) == 0 {
		return 3 * unit
	}
	slices.Sort(steps)
	return min(steps[len(steps)/4], 4*unit)
}

func (l *line) endsSentence() bool { return endsWith(strings.TrimRight(l.text(), ")»\""), ".?!") }

// keepWanted drops the lines that are not a part of the wanted text. If there is
// no such text it keeps what is legible, so that the caller can say so.
func (r *reading) keepWanted() {
	columns := r.findColumns()
	if len(columns) == 0 || r.canvas.original.IsPage {
		r.keepLegible()
		return
	}
	wanted := map[*line]bool{}
	for _, c := range columns {
		var lines []*line
		for _, l := range r.lines {
			if c.hasInMargin(l) {
				l.replace(l.bareText())
				wanted[l] = true
			} else if (c.holds(l) || r.isOutdented(c, l)) && !r.dropIfCut(l) {
				lines = append(lines, l)
			}
		}
		for _, l := range r.sift(c, lines) {
			wanted[l] = true
		}
		r.noteSlivers(c)
	}
	r.lines = slices.DeleteFunc(r.lines, func(l *line) bool { return !wanted[l] })
	r.trimmed = true
}

// keepLegible drops dirt, and marks the lines of print that gave no words.
func (r *reading) keepLegible() {
	r.lines = slices.DeleteFunc(r.lines, func(l *line) bool { return !l.isLegible() && !l.isProse() })
	for _, l := range r.lines {
		if known, _ := r.knownWords(l); known == 0 && !l.isLegible() {
			l.replace(Illegible)
		}
	}
}

// replace gives a whole line a text that needs no further reading.
func (l *line) replace(text string) {
	l.words = []word{{text: text, box: l.Rectangle, glyphs: span{0, len(l.glyphs)}, settled: true}}
}

// sift returns those lines of a column that belong to its text.
func (r *reading) sift(c *column, lines []*line) []*line {
	pitch := c.pitch()
	top := c.seeds[0].baseline()
	bottom := c.seeds[len(c.seeds)-1].baseline()
	var kept []*line
	for i, l := range lines {
		s := setting{column: c, line: l, pitch: pitch, y: l.baseline()}
		s.isInside = s.y >= top && s.y <= bottom
		s.distance = max(top-s.y, 0)
		if len(kept) > 0 {
			s.before = kept[len(kept)-1]
		}
		if s.y > bottom && s.before != nil {
			s.distance = s.y - s.before.baseline()
		}
		isBelow := func(other *line) bool { return other.baseline() > s.y+unit && other.Min.X < l.Max.X }
		if next := slices.IndexFunc(lines[i:], isBelow); next >= 0 {
			s.after = lines[i+next]
		}
		if r.belongs(s) {
			kept = append(kept, l)
		} else if s.isInside && l.isLegible() && r.isWorthTelling(l) {
			r.leftOut = append(r.leftOut, l.text())
		}
	}
	return kept
}

// isWorthTelling reports whether a dropped line has words, and is no blank for an answer.
func (r *reading) isWorthTelling(l *line) bool {
	_, words := r.knownWords(l)
	return words > 0 && !isAnswerBlank(l)
}

// isAnswerBlank is true of «Ответ:» with the boxes or the few words after it.
func isAnswerBlank(l *line) bool {
	return strings.HasPrefix(strings.ToLower(l.text()), "ответ:") && len(l.words) <= 5
}

// A setting is a line with what stands around it.
type setting struct {
	column   *column
	line     *line
	before   *line // the last line that was kept; may be nil
	after    *line // may be nil
	y, pitch int
	isInside bool // there are seeds above it and below
	distance int  // from the text, if it is not inside
}

// belongs reports whether a line is a part of the text. It cuts a heading down
// to its name and number, and marks a line of the text that cannot be read.
func (r *reading) belongs(s setting) bool {
	l := s.line
	text := l.text()
	isSeed := slices.Contains(s.column.seeds, l)
	isSentence := endsWith(text, ".?!:;,") && slices.ContainsFunc(l.words, func(w word) bool { return w.length() > 3 })
	isFlush := l.Min.X-s.column.from < 5*unit
	mayBeText := l.isLegible() || isFlush
	isBeside := s.before != nil && s.y-s.before.baseline() < unit
	switch {
	case isSeed:
		return true
	case s.distance > 4*s.pitch, isAnswerBlank(l):
		return false
	case s.continuesSentence() && !isBeside && mayBeText:
		// After the last seed, a stop may just have been missed.
		isCaption := !s.isInside && !isSentence && startsWith(text, unicode.IsUpper)
		return !isCaption || r.subject.MayMatter(text)
	case s.opensSentence() && l.isLegible() && isFlush:
		return true
	case trimHeading(l):
		return true
	case !l.isLegible():
		isLost := l.isProse() && isFlush && s.distance < s.pitch*13/10
		if known, _ := r.knownWords(l); isLost && known < 2 {
			l.replace(Illegible)
		}
		return isLost
	case isBeside && !s.before.endsSentence():
		return s.isInside // a cell of a table, or a formula set apart
	}
	isAbove := !s.isInside && s.y < s.column.seeds[0].baseline()
	return isSentence || !isAbove && r.subject.MayMatter(text)
}

// continuesSentence reports whether the line before has left a sentence open.
func (s setting) continuesSentence() bool {
	if s.before == nil || s.before.endsSentence() {
		return false
	}
	return s.y-s.before.baseline() < 3*s.pitch
}

// opensSentence reports whether the next line goes on with this one's sentence.
func (s setting) opensSentence() bool {
	if s.after == nil || !s.after.isLegible() {
		return false
	}
	isFull := 10*s.line.Dx() > 6*s.column.length()
	isNext := s.after.baseline()-s.y < s.pitch*15/10
	goesOn := startsWith(s.after.text(), unicode.IsLower) || s.isInside && isFull
	return isNext && goesOn
}

// heading matches the start of a line such as «Тип 19 № 27802», after a list's number if it has one.
var heading = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(?:\S{1,3} )?(задание|задача|вопрос|вариант|тип)(?: ЕГЭ)? ?№? ?([0-9]{1,2})(?:[^0-9–-]|$)`)
})

// trimHeading reports whether a line is a heading. It drops the identifiers,
// levels and icons that sites add after the number, but not a sentence.
func trimHeading(l *line) bool {
	match := heading().FindStringSubmatch(l.text())
	if match == nil {
		return false
	}
	if len(l.words) > 3 && l.endsSentence() && l.words[len(l.words)-1].isRussian() {
		return true
	}
	name := match[1]
	if strings.EqualFold(name, "тип") {
		name = "Задание"
	}
	l.replace(name + " " + match[2] + ".")
	return true
}

// isCut reports whether the top or the bottom of the picture cuts through a line.
func (r *reading) isCut(l *line) (top, bottom bool) {
	above, below := 0, 0
	for _, b := range l.letters {
		touchesTop, touchesBottom := r.touchesEdge(b)
		if touchesTop {
			above++
		}
		if touchesBottom {
			below++
		}
	}
	return 2*above > len(l.letters), 2*below > len(l.letters)
}

// touchesEdge reports whether the picture ends right above a blot, or right below.
func (r *reading) touchesEdge(b blot) (top, bottom bool) {
	x := middleOf(b.Rectangle).X
	reach := int(r.canvas.scale) + 2
	return r.canvas.isOutside(x, b.Min.Y-reach), r.canvas.isOutside(x, b.Max.Y+reach-1)
}

// dropIfCut reports whether a line is cut too deep to be read, and notes the cut.
func (r *reading) dropIfCut(l *line) bool {
	top, bottom := r.isCut(l)
	if !top && !bottom {
		return false
	}
	known, all := r.knownWords(l)
	if all > 0 && known == all && l.isLegible() {
		return false
	}
	r.cutTop = r.cutTop || top
	r.cutBottom = r.cutBottom || bottom
	return true
}

// noteSlivers notes a line of which the picture shows only the tips of the
// letters, right above or below a column's text.
func (r *reading) noteSlivers(c *column) {
	const fewest = 10
	reach := 3 * c.pitch()
	above, below := 0, 0
	for _, b := range r.blots {
		if b.isLetter() || b.isTall() || c.overlap(across(b.Rectangle)) <= 0 {
			continue
		}
		top, bottom := r.touchesEdge(b)
		if top && c.seeds[0].Min.Y-b.Max.Y < reach {
			above++
		}
		if bottom && b.Min.Y-c.seeds[len(c.seeds)-1].Max.Y < reach {
			below++
		}
	}
	r.cutTop = r.cutTop || above >= fewest
	r.cutBottom = r.cutBottom || below >= fewest
}
