//go:build ignore

// Episode 1, with one search for each axis.
package main

import (
	"fmt"
	"strings"
)

type axis struct{ at, low, high int }

func (a *axis) next(hint, less, more string) int {
	switch {
	case strings.Contains(hint, less):
		a.high = a.at - 1
	case strings.Contains(hint, more):
		a.low = a.at + 1
	default:
		a.low, a.high = a.at, a.at
	}
	a.at = (a.low + a.high) / 2
	return a.at
}

func main() {
	var w, h, jumps, x, y int
	fmt.Scan(&w, &h, &jumps, &x, &y)
	across, down := axis{x, 0, w - 1}, axis{y, 0, h - 1}
	for {
		var hint string
		if _, err := fmt.Scan(&hint); err != nil {
			return
		}
		fmt.Println(across.next(hint, "L", "R"), down.next(hint, "U", "D"))
	}
}
