// Package heat is Heat Detector (CodinGame's Shadows of the Knight): its rules
// and protocol, what the hints prove, exact optima, and a bot for each episode.
//
// A bomb is behind one window of a building. A turn is a hint and then a jump,
// and the game is won by landing on the bomb. In episode 1 the hint is the
// bomb's direction; in episode 2 it says whether the last jump came closer.
package heat

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
)

// The limits of a game.
const (
	MaxSide  = 10000
	MaxJumps = 1000
)

// An Episode is the kind of hints that a game has.
type Episode int

// The episodes.
const (
	Directions Episode = 1
	Distances  Episode = 2
)

// Other returns the other episode.
func (e Episode) Other() Episode { return Directions + Distances - e }

// A Point is a window; (0, 0) is the top left, and Y grows downwards. In JSON
// it is [x, y].
type Point struct{ X, Y int }

func (p Point) String() string { return fmt.Sprintf("(%d, %d)", p.X, p.Y) }

// Swapped returns p with its coordinates exchanged.
func (p Point) Swapped() Point { return Point{p.Y, p.X} }

// Minus returns the step that leads from q to p.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// norm returns the square of the length of a step.
func (p Point) norm() int { return p.X*p.X + p.Y*p.Y }

// MarshalJSON writes [x, y].
func (p Point) MarshalJSON() ([]byte, error) { return json.Marshal([2]int{p.X, p.Y}) }

// UnmarshalJSON reads [x, y].
func (p *Point) UnmarshalJSON(data []byte) error { return unmarshalPair(data, &p.X, &p.Y) }

// A Size is the width and height of a building. In JSON it is [w, h].
type Size struct{ W, H int }

func (s Size) String() string { return fmt.Sprintf("%d×%d", s.W, s.H) }

// Windows returns the number of windows.
func (s Size) Windows() int { return s.W * s.H }

// Has reports whether p is a window of the building.
func (s Size) Has(p Point) bool { return s.Box().Has(p) }

// Box returns the bounds of the whole building.
func (s Size) Box() Box { return Box{0, s.W - 1, 0, s.H - 1} }

// MarshalJSON writes [w, h].
func (s Size) MarshalJSON() ([]byte, error) { return json.Marshal([2]int{s.W, s.H}) }

// UnmarshalJSON reads [w, h].
func (s *Size) UnmarshalJSON(data []byte) error { return unmarshalPair(data, &s.W, &s.H) }

func unmarshalPair(data []byte, first, second *int) error {
	var pair []int
	if err := json.Unmarshal(data, &pair); err != nil {
		return err
	}
	if len(pair) != 2 {
		return fmt.Errorf("%d numbers in place of a pair", len(pair))
	}
	*first, *second = pair[0], pair[1]
	return nil
}

// A Setup is what a bot knows before the first hint, apart from its allowance
// of jumps. The start is never the bomb.
type Setup struct {
	Episode Episode `json:"episode"`
	Size    Size    `json:"size"`
	Start   Point   `json:"start"`
}

// Bombs returns the number of windows that may hide the bomb.
func (s Setup) Bombs() int { return s.Size.Windows() - 1 }

// A Hint is a line of the protocol that opens a turn.
type Hint string

// The hints of episode 2.
const (
	Unknown Hint = "UNKNOWN"
	Warmer  Hint = "WARMER"
	Colder  Hint = "COLDER"
	Same    Hint = "SAME"
)

// compass holds the hints of episode 1 by the signs of their steps, row by row.
var compass = [9]Hint{"UL", "U", "UR", "L", "", "R", "DL", "D", "DR"}

// Step returns the signs of the way to the bomb, for a hint of episode 1.
func (h Hint) Step() Point {
	i := slices.Index(compass[:], h)
	if i >= 0 {
		return Point{i%3 - 1, i/3 - 1}
	}
	return Point{}
}

// Direction returns the hint of episode 1 that leads from one window to another.
func Direction(from, to Point) Hint {
	return compass[3*cmp.Compare(to.Y, from.Y)+cmp.Compare(to.X, from.X)+4]
}

// Warmth returns the hint of episode 2 after a jump.
func Warmth(from, to, bomb Point) Hint {
	now, before := to.Minus(bomb).norm(), from.Minus(bomb).norm()
	switch {
	case now < before:
		return Warmer
	case now > before:
		return Colder
	}
	return Same
}

// A Turn is a hint and the jump that answered it.
type Turn struct {
	Hint Hint  `json:"hint"`
	Jump Point `json:"jump"`
}
