package web

import "github.com/strateg/strateg/internal/stones/rules"

const maxStones = 210 // drawn in one heap: twenty rows

// A heap is a variable of the position. Its picture is Size wide and high.
type heap struct {
	Name          string
	Count, Change int64
	Size          int
	Stones        []stone
}

type stone struct {
	X, Y  int
	State string // "new" or "gone" by the last move, or empty
}

// heapsOf piles each heap's stones in a triangle that grows along its right
// side, so a move leaves the other stones where they were. All heaps share a scale.
func heapsOf(game *rules.Game, before, now []int64) []heap {
	const pitch = 20
	heaps, rows := make([]heap, len(now)), 5
	for i, variable := range game.Setup.Start {
		h := heap{Name: variable.Name, Count: now[i], Change: now[i] - before[i]}
		shown := max(now[i], before[i])
		if shown > maxStones {
			shown = now[i]
		}
		if variable.Free || shown > maxStones || game.Task.Items == rules.Numbers {
			shown = 0
		}
		for n, side, up := int64(0), 0, 0; n < shown; n++ {
			s := stone{X: side*pitch - up*pitch/2, Y: -up * pitch * 7 / 8}
			if n >= now[i] {
				s.State = "gone"
			} else if n >= before[i] {
				s.State = "new"
			}
			h.Stones = append(h.Stones, s)
			rows = max(rows, side+1)
			up++
			if up > side {
				side, up = side+1, 0
			}
		}
		heaps[i] = h
	}
	for i := range heaps {
		h := &heaps[i]
		h.Size = rows * pitch
		width := 0
		for _, s := range h.Stones {
			width = max(width, s.X)
		}
		for j := range h.Stones {
			h.Stones[j].X += (h.Size - width) / 2
			h.Stones[j].Y += h.Size - pitch/2
		}
	}
	return heaps
}
