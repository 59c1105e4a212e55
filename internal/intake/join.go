package intake

import (
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/photo"
)

// Chain joins the screenshots that overlap, in whatever order they were given,
// and takes once what two of them show. It returns the texts that are left, each
// in the place of its earliest part. Only recognised texts are joined: typed
// text that repeats is meant to.
func Chain(parts []Text, subject Subject) []Text {
	const maxCompared = 12 // of a longer list, only neighbours are
	parts = slices.Clone(parts)
	for {
		// Each round joins the pair that overlaps the most.
		var best overlap
		var upper, lower int
		for i, first := range parts {
			for j, second := range parts {
				isNear := j == i+1 || j != i && len(parts) <= maxCompared
				if !isNear || !first.Recognised || !second.Recognised {
					continue
				}
				if found := findOverlap(first.Content, second.Content, subject); found.score > best.score {
					best = found
					upper, lower = i, j
				}
			}
		}
		if best.score < leastOverlap {
			return parts
		}
		parts[min(upper, lower)] = best.splice(parts[upper], parts[lower])
		parts = slices.Delete(parts, max(upper, lower), max(upper, lower)+1)
	}
}

// splice joins two texts in the middle of their overlap, far from the edge of
// either picture.
func (o overlap) splice(upper, lower Text) Text {
	if o.contained {
		return upper
	}
	upper = upper.Replace(fault.Span{Start: o.upperCut, End: len(upper.Content)}, "")
	lower = lower.Replace(fault.Span{End: o.lowerCut}, "")
	upper.CutBottom = false
	return concatenate(upper, "", lower)
}

// Join returns the text of parts that follow each other and do not overlap.
func Join(parts []Text) Text {
	joined := parts[0]
	for _, next := range parts[1:] {
		joined.Content = strings.TrimRight(joined.Content, "\n")
		between := "\n"
		if joined.CutBottom && next.CutTop { // neither picture has the whole of that line
			between = "\n" + photo.Illegible + "\n"
		}
		joined = concatenate(joined, between, next)
	}
	return joined
}

// concatenate returns two texts as one, with some words between them.
func concatenate(first Text, between string, second Text) Text {
	moved := second.Replace(fault.Span{}, first.Content+between)
	return Text{
		Content:    moved.Content,
		Kind:       second.Kind,
		Recognised: first.Recognised || second.Recognised,
		Doubts:     slices.Concat(first.Doubts, moved.Doubts),
		Warnings:   slices.Concat(first.Warnings, second.Warnings),
		CutTop:     first.CutTop,
		CutBottom:  first.CutBottom || second.CutBottom,
	}
}
