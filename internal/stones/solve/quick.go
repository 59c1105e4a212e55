package solve

import "github.com/strateg/strateg/internal/stones/rules"

// QuickAnswer is Answer for a caller that needs only the numbers on the form. If the
// question asks for the least values and they come early, it tries the starts from the
// least up and stops at them. Fits and Count then cover only the values found.
func (s *Solver) QuickAnswer(q *rules.Question) (Answer, error) {
	const early = 500 // starts; past so many, proofs about whole ranges pay
	open := OpenUnknowns(s.game)
	asksLeast := q.Pick == rules.Least && len(q.Then) == 0 && !q.HasTotal()
	if !asksLeast || len(open) != 1 || !AsksForStart(s.game, q) {
		return s.Answer(q)
	}
	s.begin()
	fits := Set{Open: open, Partial: true}
	where := s.compile(q.Where)
	u := s.game.Setup.Unknowns[open[0]]
	unknowns := Unknowns(s.game, []int64{u.Lo})
	var start rules.Position
	for n := range min(u.Range().Size(), early) {
		value := u.Lo + n
		unknowns[open[0]] = value
		isFit := s.startAt(unknowns, &start) && s.holds(where, &start, 0, unknowns)
		if s.err != nil {
			return Answer{}, s.err
		}
		if isFit {
			fits.Runs = append(fits.Runs, Run{Lo: value, Hi: value})
		}
		if int64(len(fits.Runs)) == q.N || value == u.Hi {
			return Pick(s.game, q, fits)
		}
	}
	return s.Answer(q)
}
