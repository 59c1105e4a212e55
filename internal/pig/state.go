package pig

import "github.com/strateg/strateg/internal/dice"

// A State is a moment of a game. Players are numbered 0 and 1, and the zero
// State is the start.
type State struct {
	Scores [2]int
	Banks  [2]int // turns banked since the last wipe
	Turns  [2]int // turns finished
	Mover  int
	Turn   int  // the total not yet banked
	Rolls  int  // throws in this turn
	Over   bool // Mover has won
}

// View returns the state as the player to move sees it.
func (s State) View() View {
	return View{Position{s.Scores[s.Mover], s.Scores[1-s.Mover], s.Turn}, s.Rolls, s.Banks[s.Mover]}
}

// throw applies the outcome of a throw.
func (s *State) throw(o Outcome, goal int) {
	switch o.Effect {
	case Add:
		s.Turn += o.Points
		s.Rolls++
		if s.Scores[s.Mover]+s.Turn >= goal {
			s.Scores[s.Mover] += s.Turn
			s.Turn, s.Over = 0, true
		}
	case Wipe:
		s.Scores[s.Mover], s.Banks[s.Mover] = 0, 0
		s.pass()
	case Bust:
		s.pass()
	}
}

// hold banks the turn.
func (s *State) hold() {
	s.Scores[s.Mover] += s.Turn
	s.Banks[s.Mover]++
	s.pass()
}

// pass gives the move to the other player.
func (s *State) pass() {
	s.Turns[s.Mover]++
	s.Mover, s.Turn, s.Rolls = 1-s.Mover, 0, 0
}

// cast fills faces with a throw of the dice.
func (r *Rules) cast(source dice.Source, faces []int) {
	for i := range faces {
		face, lot := 1, source.Below(r.totalWeight())
		for ; lot >= r.weight(face); face++ {
			lot -= r.weight(face)
		}
		faces[i] = face
	}
}
