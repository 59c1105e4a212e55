package notation

import (
	"regexp"
	"strings"
	"sync"
)

var raisedNumber = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\^(?:[0-9]+|\([0-9]+\)\))`)
})

// FootnoteMarks returns the starts and ends of the raised numbers in a text that
// are marks of footnotes, and not powers. A note opens a line with its raised
// number, so if that number is raised in just one other place, both are marks.
// Where it is raised more often than it has notes, all are kept.
func FootnoteMarks(text string) [][]int {
	if !strings.Contains(text, "\n^") {
		return nil
	}
	places := raisedNumber().FindAllStringIndex(text, -1)
	notes, uses := map[string]int{}, map[string]int{}
	for _, place := range places {
		number := text[place[0]:place[1]]
		if place[0] > 0 && text[place[0]-1] == '\n' {
			notes[number]++
		} else {
			uses[number]++
		}
	}
	var marks [][]int
	for _, place := range places {
		number := text[place[0]:place[1]]
		if notes[number] == uses[number] {
			marks = append(marks, place)
		}
	}
	return marks
}
