package fault

import (
	"strings"

	"github.com/strateg/strateg/internal/locale"
)

// Suggest returns " Did you mean …?" with the known name that is nearest to a
// mistyped one, or an empty text if none is near.
func Suggest(name string, known []string) locale.Text {
	typed := []rune(strings.ToLower(name))
	best := ""
	limit := (len(typed) + 4) / 3 // a suggestion must need fewer edits than this
	for _, candidate := range known {
		letters := []rune(strings.ToLower(candidate))
		if len(typed) > len(letters)+limit {
			continue
		}
		if d := editDistance(typed, letters); d < limit {
			best, limit = candidate, d
		}
	}
	if best == "" {
		return locale.Text{}
	}
	return locale.T(" Did you mean “%s”?", " Может быть, «%s»?", best)
}

// editDistance counts the letters inserted, deleted, replaced or swapped. In its
// table, d[i][j] is the distance between the first i letters of a and the first j of b.
func editDistance(a, b []rune) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			case endsSwapped(a[:i], b[:j]):
				d[i][j] = 1 + min(d[i-2][j-2], d[i-1][j], d[i][j-1])
			default:
				d[i][j] = 1 + min(d[i-1][j-1], d[i-1][j], d[i][j-1])
			}
		}
	}
	return d[len(a)][len(b)]
}

// endsSwapped reports whether two words end in the same two letters, in opposite order.
func endsSwapped(a, b []rune) bool {
	if len(a) < 2 || len(b) < 2 {
		return false
	}
	return a[len(a)-1] == b[len(b)-2] && a[len(a)-2] == b[len(b)-1]
}
