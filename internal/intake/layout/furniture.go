package layout

import (
	"math"
	"slices"
	"strings"
	"unicode"
)

// marginShare is how much of a page, at the top and at the bottom, can hold
// running headers and footers.
const marginShare = 0.14

// dropFurniture removes running headers, footers and page numbers: rows in the
// margin that stand apart from the body, and either recur at the same height or
// look like nothing that a task has.
func dropFurniture(pages []Page, sheets [][]row, wanted func(text string) bool) {
	heights := map[string][]float64{} // at which each phrase stands, as shares of the page
	for i, rows := range sheets {
		for _, r := range rows {
			for _, phrase := range r.phrases() {
				heights[pattern(phrase)] = append(heights[pattern(phrase)], r.baseline/pages[i].Height)
			}
		}
	}
	for i, rows := range sheets {
		if pages[i].Trimmed {
			continue
		}
		m := margins{
			height:  pages[i].Height,
			pages:   len(pages),
			heights: heights,
			wanted:  wanted,
			pitch:   pitch(rows),
			size:    usualSize(rows),
			left:    math.Inf(1),
		}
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
	wanted            func(text string) bool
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
		standsApart := i+1 == len(rows) || math.Abs(rows[i+1].baseline-r.baseline) > 1.2*m.pitch
		if standsApart || m.isSmall(r) || m.isOnEveryPage(r.phrases()[0]) {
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

func (m margins) isSmall(r row) bool { return r.size < 0.9*m.size }

// isFurniture reports whether a phrase may be a part of a header or a footer.
func (m margins) isFurniture(r row) bool {
	text := r.text()
	share := r.baseline / m.height
	edge := min(share, 1-share) // how far it is from the top or the bottom
	recurs, elsewhere := m.recurrence(r)
	wanted := m.wanted(text)

	isProse := (wanted || startsWith(text, isSmallRussian)) && endsWith(text, ".?;:,")
	isTitle := isHeading(text) && r.size > 0.95*m.size
	isRunningTitle := edge <= 0.06 && recurs >= 2
	switch {
	case edge > marginShare, isProse, isTitle && !isRunningTitle:
		return false
	case isPageNumber(text): // unless it is the number of a task, or the end of a sentence
		isIndented := r.left() > m.left+4*m.size
		isOutermost := share > 0.5 || edge < 0.07
		return isIndented || isOutermost && !endsWith(text, ".)")
	case recurs >= 2 && recurs*3 >= m.pages && recurs > 2*elsewhere:
		return true
	case wanted:
		return false
	}
	isCredit := strings.Contains(text, "©") || strings.Contains(text, "://")
	return isCredit || edge < 0.08 && m.isSmall(r)
}

func isSmallRussian(letter rune) bool { return letter >= 'а' && letter <= 'я' }

// phrases splits a row at its wide gaps.
func (r row) phrases() []row {
	var phrases []row
	start := 0
	for end := 1; end <= len(r.words); end++ {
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

// isPageNumber knows forms such as «- 3 -» and «стр. 3 из 12».
func isPageNumber(text string) bool {
	rest := strings.NewReplacer("страница", "", "стр.", "", "из", "", "page", "", "of", "").Replace(strings.ToLower(text))
	return strings.ContainsFunc(text, unicode.IsDigit) && strings.Trim(rest, "0123456789 /-–—.()[]") == ""
}
