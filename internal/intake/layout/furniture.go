package layout

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/strateg/strateg/internal/intake/notation"
)

// marginShare is how much of a page, at the top and at the bottom, can hold
// running headers and footers.
const marginShare = 0.14

// dropFurniture removes running headers, footers and page numbers: rows in the
// margin that stand apart from the body, and either recur at the same height or
// look like nothing that a task has.
func dropFurniture(pages []Page, sheets [][]row) {
	heights := map[string][]float64{} // at which each phrase stands, as shares of the page
	for i, rows := range sheets {
		for _, r := range rows {
			for _, phrase := range r.phrases() {
				heights[pattern(phrase)] = append(heights[pattern(phrase)], r.baseline/pages[i].Height)
			}
		}
	}
	for i, rows := range sheets {
		m := margins{pages[i].Height, len(pages), heights, pitch(rows), median(rows, func(r row) float64 { return r.size }), math.Inf(1)}
		for _, r := range rows {
			m.left = min(m.left, r.left())
		}
		rows = rows[m.furniture(rows):]
		slices.Reverse(rows)
		rows = rows[m.furniture(rows):]
		slices.Reverse(rows)
		sheets[i] = rows
	}
}

// margins is what tells the furniture of one page.
type margins struct {
	height            float64
	pages             int
	heights           map[string][]float64
	pitch, size, left float64 // of the body
}

// furniture counts the rows to drop from the start of rows, which run from the
// edge of the page inwards.
func (m margins) furniture(rows []row) int {
	count := 0
	for i, r := range rows {
		for _, phrase := range r.phrases() {
			if !m.isFurniture(phrase) {
				return count
			}
		}
		if i+1 == len(rows) || math.Abs(rows[i+1].baseline-r.baseline) > 1.2*m.pitch || r.size < 0.9*m.size || m.isOnEveryPage(r.phrases()[0]) {
			count = i + 1
		}
	}
	return count
}

// recurrence counts the times that a phrase stands at this height, and elsewhere.
func (m margins) recurrence(r row) (here, elsewhere int) {
	for _, share := range m.heights[pattern(r)] {
		if math.Abs(share-r.baseline/m.height) < 0.01 {
			here++
		} else {
			elsewhere++
		}
	}
	return here, elsewhere
}

// isOnEveryPage tells a header that touches the body. It is shorter than the
// first line of a task, which may also open every page.
func (m margins) isOnEveryPage(r row) bool {
	here, _ := m.recurrence(r)
	return here >= max(m.pages-1, 2) && len(r.words) < 8 && !endsWith(r.text(), ".,:;")
}

func (m margins) isFurniture(r row) bool {
	text, share := r.text(), r.baseline/m.height
	edge := min(share, 1-share)
	recurs, elsewhere := m.recurrence(r)
	ofGames := notation.SpeaksOfGames(text)
	switch {
	case edge > marginShare, (ofGames || startsWith(text, isSmallRussian)) && endsWith(text, ".?;:,"):
		return false
	case isHeading(text) && r.size > 0.95*m.size && (edge > 0.06 || recurs < 2):
		return false
	case isPageNumber(text): // unless it is the number of a task, or the end of a sentence
		return r.left() > m.left+4*m.size || !endsWith(text, ".)") && (share > 0.5 || edge < 0.07)
	case recurs >= 2 && recurs*3 >= m.pages && recurs > 2*elsewhere:
		return true
	}
	return !ofGames && (strings.Contains(text, "©") || strings.Contains(text, "://") || edge < 0.08 && r.size < 0.9*m.size)
}

func isSmallRussian(letter rune) bool { return letter >= 'а' && letter <= 'я' }

// phrases splits a row at its wide gaps.
func (r row) phrases() []row {
	var phrases []row
	for start, end := 0, 1; end <= len(r.words); end++ {
		if end == len(r.words) || r.words[end].Left-r.words[end-1].Right > 2*r.size {
			phrases = append(phrases, row{r.words[start:end], r.baseline, r.size})
			start = end
		}
	}
	return phrases
}

// pattern returns what stays of a phrase from page to page: its letters.
func pattern(r row) string {
	return strings.Map(func(letter rune) rune {
		if unicode.IsLetter(letter) {
			return unicode.ToLower(letter)
		}
		return -1
	}, r.text())
}

func isPageNumber(text string) bool {
	rest := strings.NewReplacer("страница", "", "стр.", "", "из", "", "page", "", "of", "").Replace(strings.ToLower(text))
	return strings.ContainsFunc(text, unicode.IsDigit) && strings.Trim(rest, "0123456789 /-–—.()[]") == ""
}
