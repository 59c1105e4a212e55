package intake

import (
	"slices"
	"strings"
)

// Join returns the text of two files that follow each other. Successive
// screenshots tend to overlap; what the second repeats is left out.
func Join(first, second Text) Text {
	head := strings.TrimRight(first.Content, "\n")
	skip := 0
	if first.Recognised && second.Recognised {
		skip = overlap(head, second.Content)
	}
	if skip == 0 {
		head += "\n"
	}
	joined := Text{
		Content: head + second.Content[skip:], Kind: second.Kind, Recognised: first.Recognised || second.Recognised,
		Doubts: slices.Clone(first.Doubts), Warnings: slices.Concat(first.Warnings, second.Warnings),
	}
	for _, doubt := range second.Doubts {
		if doubt.Span.Start >= skip {
			doubt.Span.Start += len(head) - skip
			doubt.Span.End += len(head) - skip
			joined.Doubts = append(joined.Doubts, doubt)
		}
	}
	return joined
}

// overlap returns how many bytes at the start of second repeat, word for word,
// the end of first. A few words may do so by chance, and do not count.
func overlap(first, second string) int {
	const fewest, most = 6, 400
	ending, opening := strings.Fields(first), strings.Fields(second)
	for n := min(len(ending), len(opening), most); n >= fewest; n-- {
		if slices.Equal(ending[len(ending)-n:], opening[:n]) {
			end := 0
			for _, word := range opening[:n] {
				end += strings.Index(second[end:], word) + len(word)
			}
			return end
		}
	}
	return 0
}
