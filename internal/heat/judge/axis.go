package judge

import "github.com/strateg/strateg/internal/heat"

// An axis is x or y, for reasoning that is the same along both.
type axis int

const (
	alongX axis = iota
	alongY
)

var axes = []axis{alongX, alongY}

func (a axis) other() axis { return alongX + alongY - a }

// of returns a window's coordinate.
func (a axis) of(p heat.Point) int {
	if a == alongX {
		return p.X
	}
	return p.Y
}

// shift returns the window that is so many further along the axis.
func (a axis) shift(p heat.Point, by int) heat.Point {
	if a == alongX {
		return heat.Point{X: p.X + by, Y: p.Y}
	}
	return heat.Point{X: p.X, Y: p.Y + by}
}

// bounds returns the first and the last coordinate of a box.
func (a axis) bounds(box heat.Box) (low, high int) {
	if a == alongX {
		return box.Left, box.Right
	}
	return box.Top, box.Bottom
}

func abs(n int) int { return max(n, -n) }

// distance returns the larger of the distances along the two axes.
func distance(p, q heat.Point) int { return max(abs(p.X-q.X), abs(p.Y-q.Y)) }
