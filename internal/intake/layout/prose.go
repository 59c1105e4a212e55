package layout

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/notation"
)

// placeTaskNumbers turns each number in the margin into the heading of the
// paragraph beside it, though it may stand lower than the first line.
func placeTaskNumbers(rows []row) []row {
	body, numbers := splitMargin(rows)
	step := pitch(body)
	previous := -1 // the last row that got a number
	for _, number := range numbers {
		i, _ := slices.BinarySearchFunc(body, number.Baseline-0.6*step, func(r row, y float64) int {
			return cmp.Compare(r.baseline, y)
		})
		i = min(i, len(body)-1)
		// A number in a table may be centred on its task, and then need not open a sentence.
		if !opensSentence(body, i) {
			for i > previous+1 && body[i].baseline-body[i-1].baseline < 1.25*step {
				i--
			}
		}
		continues := i > 0 && endsWith(body[i-1].text(), ":;,")
		if i <= previous || continues || startsWith(body[i].text(), unicode.IsLower) {
			continue // better lost than set within a sentence
		}
		number.Text += "."
		number.Rivals = nil
		body[i].words = slices.Insert(slices.Clone(body[i].words), 0, number)
		previous = i
	}
	return body
}

// splitMargin takes out the numbers that stand to the left of all the prose.
func splitMargin(rows []row) (body []row, numbers []Word) {
	isProse := func(w Word) bool { return !notation.IsTaskNumber(w.Text) }
	margin := math.Inf(1)
	for _, r := range rows {
		i := slices.IndexFunc(r.words, isProse)
		if i >= 0 && len(r.words) > 3 {
			margin = min(margin, r.words[i].Left)
		}
	}
	if math.IsInf(margin, 1) {
		return rows, nil
	}
	for _, r := range rows {
		first := r.words[0]
		if !isProse(first) && first.Right < margin-0.4*r.size {
			numbers = append(numbers, first)
			r.words = r.words[1:]
		}
		if len(r.words) > 0 {
			body = append(body, r)
		}
	}
	return body, numbers
}

func opensSentence(rows []row, i int) bool {
	afterStop := i == 0 || endsSentence(rows[i-1].text())
	return afterStop && startsWith(rows[i].text(), unicode.IsUpper)
}

// prose gathers columns into one text.
type prose struct {
	text   strings.Builder
	doubts []Doubt
	last   string  // the line before
	room   float64 // left at its end
}

// column adds the rows of one column.
func (p *prose) column(rows []row) {
	step := pitch(rows)
	edge := 0.0
	for _, r := range rows {
		edge = max(edge, r.right())
	}
	for i, r := range rows {
		line := r.text()
		if notation.IsAnswerBlank(line) {
			p.room = math.Inf(1)
			continue
		}
		apart := i > 0 && r.baseline-rows[i-1].baseline > 1.5*step
		switch {
		case p.last == "":
		case apart && !startsWith(line, unicode.IsLower):
			p.text.WriteString("\n\n")
		case p.wrapsInto(r) && !opensItem(r, i == 0):
			p.text.WriteByte(' ')
		default:
			p.text.WriteByte('\n')
		}
		p.write(r)
		p.last = line
		p.room = edge - r.right()
	}
}

// wrapsInto reports whether the last line ended only because the first word of
// the next row did not fit.
func (p *prose) wrapsInto(r row) bool {
	first := r.words[0]
	isFull := p.room < first.Right-first.Left+2*r.size
	return isFull && len(p.last) > 30 && !endsWith(p.last, ".?!:;-")
}

func (p *prose) write(r row) {
	for i, word := range r.words {
		if i > 0 {
			p.text.WriteByte(' ')
		}
		start := p.text.Len()
		if i == 0 && isNoteMark(r) {
			p.text.WriteByte('^')
		}
		p.text.WriteString(word.Text)
		if len(word.Rivals) > 0 {
			span := fault.Span{Start: start, End: p.text.Len()}
			p.doubts = append(p.doubts, Doubt{span, word.Rivals, word.CutOut})
		}
	}
}

// isNoteMark reports whether a row opens with a raised number, as a footnote does.
func isNoteMark(r row) bool {
	first := r.words[0]
	isRaised := r.baseline-first.Baseline > 0.2*r.size
	return isRaised && first.Size < 0.9*r.size && notation.IsTaskNumber(first.Text)
}

// opensItem reports whether a row looks like the start of an item of a list or
// of a heading. At the top of a column, a capital is sign enough.
func opensItem(r row, top bool) bool {
	first := r.words[0].Text
	isBullet := strings.Contains("•–—−-", first)
	isLabel := endsWith(first, ")") && utf8.RuneCountInString(first) <= 2
	if isBullet || isLabel || isHeading(r.text()) {
		return true
	}
	return top && startsWith(first, unicode.IsUpper)
}

// isHeading reports whether a line opens a task, a question or a variant.
func isHeading(line string) bool {
	words := strings.Fields(strings.ReplaceAll(line, "№", "№ "))
	if len(words) < 2 || startsWith(words[0], unicode.IsLower) {
		return false
	}
	return slices.Contains([]string{"задание", "задача", "вопрос", "вариант", "№"}, strings.ToLower(words[0]))
}
