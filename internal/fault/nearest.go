package fault

import (
	"strings"

	"github.com/strateg/strateg/internal/locale"
)

// Suggest returns " Did you mean …?" with the known name that is nearest to a
// mistyped one, or an empty text if none is near.
func Suggest(name string, known []string) locale.Text {
	typed := []rune(strings.ToLower(name))
	best, limit := "", (len(typed)+4)/3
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

// editDistance counts the letters inserted, deleted, replaced or swapped.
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
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				d[i][j] = 1 + min(d[i-2][j-2], d[i-1][j], d[i][j-1])
			default:
				d[i][j] = 1 + min(d[i-1][j-1], d[i-1][j], d[i][j-1])
			}
		}
	}
	return d[len(a)][len(b)]
}
