package heat

// A sweep is the strategy of episode 2 for a building of any size: locate the
// bomb's column without leaving the row, then find the bomb in that column. If
// turned, rows and columns exchange their parts.
type sweep struct {
	turned bool
	size   Size  // as turned
	at     Point // as turned
	line   *line // of the present phase
	left   stretch
	jumps  int // enough to finish the phase
	column int // once it is known
}

// newSweep takes the axes in the order that looks cheaper on a few columns.
func newSweep(setup Setup) sweep {
	straight := beginSweep(false, setup.Size, setup.Start)
	turned := beginSweep(true, Size{setup.Size.H, setup.Size.W}, setup.Start.Swapped())
	saving := straight.estimate() - turned.estimate()
	// On a tie the longer side goes first, and a single row or column last.
	rowsFirst := setup.Size.W > 1 && (setup.Size.H > setup.Size.W || setup.Size.H == 1)
	if saving > 0 || saving == 0 && rowsFirst {
		return turned
	}
	return straight
}

// beginSweep plans the first phase.
func beginSweep(turned bool, size Size, start Point) sweep {
	s := sweep{turned: turned, size: size, at: start, line: &line{length: size.W}}
	s.left = stretch{span{0, size.W - 1}, perch{start.X, 0}}
	s.jumps = s.line.solve(s.left)
	return s
}

// located reports whether the first phase has just ended.
func (s sweep) located() bool { return !s.line.lands && s.left.count() == 1 }

// descent returns the second phase, not yet planned.
func (s sweep) descent() sweep {
	s.column = s.left.lo
	s.line = &line{length: s.size.H, room: max(s.column, s.size.W-1-s.column), lands: true}
	s.left = stretch{span{0, s.size.H - 1}, perch{s.at.Y, abs(s.at.X - s.column)}}
	return s
}

// planned begins the second phase, if the first has just ended.
func (s sweep) planned() strategy {
	if s.located() {
		s = s.descent()
		s.jumps = s.line.solve(s.left)
	}
	return s
}

func (s sweep) promises(_ Search, jumps int) bool {
	if s.located() {
		s = s.descent()
		return jumps > 0 && s.line.attempt(s.left, jumps)
	}
	return s.line.lands && s.jumps <= jumps
}

// estimate adds to the first phase the second, for a typical column.
func (s sweep) estimate() int {
	s.left.span, s.at.X = span{s.size.W / 2, s.size.W / 2}, s.size.W/4
	second := s.descent()
	return s.jumps + second.line.solve(second.left)
}

// window returns the window of a perch, as turned.
func (s sweep) window(to perch) Point {
	switch {
	case !s.line.lands:
		return Point{to.at, s.at.Y}
	case to.off == s.left.off:
		return Point{s.at.X, to.at}
	case s.column+to.off < s.size.W:
		return Point{s.column + to.off, to.at}
	}
	return Point{s.column - to.off, to.at}
}

func (s sweep) next(Search) Point {
	to, _ := s.line.next(s.left, s.jumps)
	if s.turned {
		return s.window(to).Swapped()
	}
	return s.window(to)
}

// after keeps the part of the stretch that the hint names.
func (s sweep) after(hint Hint) strategy {
	to, jumps := s.line.next(s.left, s.jumps)
	parts := s.line.parts(s.left, to)
	s.at, s.jumps = s.window(to), jumps
	switch hint {
	case Warmer:
		s.left = parts[0]
	case Colder:
		s.left = parts[1]
	default:
		s.left = parts[2]
	}
	return s
}
