package heat

import (
	"fmt"
	"strconv"
	"strings"
)

// Header returns the three lines that open a game.
func (t Test) Header() string {
	return fmt.Sprintf("%d %d\n%d\n%s", t.Size.W, t.Size.H, t.Jumps, t.Start.Line())
}

// Line returns a jump as a bot prints it.
func (p Point) Line() string { return fmt.Sprintf("%d %d\n", p.X, p.Y) }

// ParseLine reads a line of exactly count whole numbers, each of 32 bits. It
// allows any spaces around them, and a carriage return.
func ParseLine(line string, count int) ([]int, bool) {
	words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t\r\n", r) })
	if len(words) != count {
		return nil, false
	}
	numbers := make([]int, count)
	for i, word := range words {
		n, err := strconv.ParseInt(word, 10, 32)
		if err != nil {
			return nil, false
		}
		numbers[i] = int(n)
	}
	return numbers, true
}

// ParseJump reads a bot's reply. The window may be outside the building.
func ParseJump(line string) (Point, bool) {
	numbers, ok := ParseLine(line, 2)
	if !ok {
		return Point{}, false
	}
	return Point{numbers[0], numbers[1]}, true
}

// EpisodeOf returns the episode that a first hint opens.
func EpisodeOf(first Hint) (Episode, bool) {
	if first == Unknown {
		return Distances, true
	}
	return Directions, first.Step() != Point{}
}
