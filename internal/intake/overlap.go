package intake

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// Two screenshots overlap if the end of one says what the start of the other
// does. The two readings of it are seldom the same, so they are aligned as
// sequences of words, by dynamic programming: each match scores, and each
// difference costs. A misreading costs little, and so does whatever stands at the
// very edge of a picture. But a number or a sound word that differs further in
// rules the overlap out, because variants of one task differ in just that way.

const (
	leastOverlap = 9 // the score of five words
	longestEnd   = 400
	edgeWords    = 12 // as many as a line that is cut, or hidden under a bar, may have

	matchScore  = 2
	misreadCost = 1
	edgeCost    = 4
	impossible  = 1 << 20
)

// An overlap is the best alignment of the end of an upper text with the start of a lower one.
type overlap struct {
	score              int
	upperCut, lowerCut int  // the same place in both, in bytes
	contained          bool // the upper text has the whole of the lower
}

// A token is a word or a number.
type token struct {
	text   string // in lower case
	start  int
	sound  bool // it is a number, or a known word that is too long to be a speck
	atEdge bool
}

var tokenPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\pL+|[0-9]+`) })

func tokensOf(text string, subject Subject) []token {
	var tokens []token
	for _, at := range tokenPattern().FindAllStringIndex(text, -1) {
		t := token{text: strings.ToLower(text[at[0]:at[1]]), start: at[0]}
		if t.text == "s" {
			t.text = "5" // readings often differ on it
		}
		isLong := len([]rune(t.text)) > 2 || t.text == "не"
		t.sound = t.isNumber() || isLong && subject.Knows(t.text)
		tokens = append(tokens, t)
	}
	return tokens
}

func (t token) isNumber() bool { return unicode.IsDigit([]rune(t.text)[0]) }

// skipCost is the cost of a token that the other text lacks.
func (t token) skipCost() int {
	switch {
	case !t.sound:
		return misreadCost
	case t.atEdge:
		return edgeCost
	}
	return impossible
}

// pairScore is the score of two tokens in the same place.
func pairScore(a, b token) int {
	switch {
	case a.text == b.text:
		return matchScore
	case !a.sound || !b.sound, differInEnding(a, b):
		return -misreadCost
	case a.atEdge || b.atEdge:
		return -edgeCost
	}
	return -impossible
}

// differInEnding is true of two forms of one word, whose last letter is easily misread.
func differInEnding(a, b token) bool {
	const lastLetter = 2 // bytes
	isWord := !a.isNumber() && len(a.text) == len(b.text) && len(a.text) > 3*lastLetter
	return isWord && a.text[:len(a.text)-lastLetter] == b.text[:len(b.text)-lastLetter]
}

// An alignment is the best way to reach one cell of the table.
type alignment struct {
	score    int
	from     [2]int // the cell before
	matching bool   // the step from there is a match
}

// findOverlap returns the best overlap of two texts. Its score is 0 if there is none.
func findOverlap(upperText, lowerText string, subject Subject) overlap {
	upper := tokensOf(upperText, subject)
	lower := tokensOf(lowerText, subject)
	isLowerWhole := len(lower) <= longestEnd
	upper = upper[max(len(upper)-longestEnd, 0):]
	lower = lower[:min(len(lower), longestEnd)]
	for i := range min(edgeWords, len(upper)) {
		upper[len(upper)-1-i].atEdge = true
	}
	for j := range min(edgeWords, len(lower)) {
		lower[j].atEdge = true
	}
	table := align(upper, lower)

	// The overlap runs to the end of the upper text, or else of the lower one.
	var best overlap
	var end [2]int
	for j, cell := range table[len(upper)] {
		if cell.score > best.score {
			best.score = cell.score
			end = [2]int{len(upper), j}
		}
	}
	for i := 0; i < len(upper) && isLowerWhole; i++ {
		// A text is dropped only if it is matched all but word for word.
		score := table[i][len(lower)].score
		if score > best.score && score >= matchScore*len(lower)-edgeCost {
			best = overlap{score: score, contained: true}
		}
	}
	// The cut is made at the middle one of the matches on the way back from the end.
	var matches [][2]int
	for at := end; at[1] > 0 && !best.contained; at = table[at[0]][at[1]].from {
		if table[at[0]][at[1]].matching {
			matches = append(matches, at)
		}
	}
	if len(matches) > 0 {
		middle := matches[len(matches)/2]
		best.upperCut = upper[middle[0]-1].start
		best.lowerCut = lower[middle[1]-1].start
	}
	return best
}

// align returns the table whose cell (i, j) is the best alignment of the first j
// lower tokens with upper ones that end at i.
func align(upper, lower []token) [][]alignment {
	table := make([][]alignment, len(upper)+1)
	for i := range table {
		table[i] = make([]alignment, len(lower)+1)
		for j := 1; j <= len(lower); j++ {
			ways := []alignment{{score: table[i][j-1].score - lower[j-1].skipCost(), from: [2]int{i, j - 1}}}
			if i > 0 {
				pair := pairScore(upper[i-1], lower[j-1])
				ways = append(ways,
					alignment{table[i-1][j-1].score + pair, [2]int{i - 1, j - 1}, pair == matchScore},
					alignment{table[i-1][j].score - upper[i-1].skipCost(), [2]int{i - 1, j}, false})
			}
			table[i][j] = slices.MaxFunc(ways, func(a, b alignment) int { return a.score - b.score })
		}
	}
	return table
}
