package pig

// The order in which Solve takes the pairs of scores.
//
// Call the lower score of a pair its row, and the higher its column. A pair needs
// only pairs in its own row and further right, and pairs in its own column and
// higher up. So the columns are cut into bands, and the rows pass through them
// from the highest band to the lowest, like parts on a conveyor. Each band has a
// goroutine, and keeps its few planners in the processor's cache. Every pair gets
// the same inputs as in one long loop, so the result does not depend on timing.
//
// The work is in the chances of the player who is behind, which may be tiny and
// keep their digits: the leader's turns are planned in chances less 1.

import (
	"sync"

	"github.com/strateg/strateg/internal/meter"
)

const (
	bandWidth = 64 // columns
	batchRows = 16 // rows that are handed on at once
)

// A scoreRow is the pairs with one lower score, solved from the goal down to some column.
type scoreRow struct {
	low    int
	leader planner // of the turns of the player who is ahead

	// The trailer's chance at the last pair, and with a point more. Their ratio
	// changes slowly along the row, which gives the next pair a good first guess.
	last, lastAbove float64
}

// A band solves the columns from first up to first+len(trailers).
type band struct {
	*Solution
	wiped    []float64
	first    int
	trailers []planner // of the turns of the player who is behind, by column
	room     []worth
}

// solvePairs solves every pair once, given the chances that follow a wipe.
func (s *Solution) solvePairs(m *meter.Meter, c *climb, wiped []float64) error {
	goal := s.Rules.Goal
	var bands sync.WaitGroup
	defer bands.Wait()
	var entrance chan []scoreRow // of the highest band so far
	for first := 0; first < goal; first += bandWidth {
		b := &band{
			Solution: s,
			wiped:    wiped,
			first:    first,
			trailers: make([]planner, min(bandWidth, goal-first)),
			room:     make([]worth, s.stride),
		}
		in, out := make(chan []scoreRow, 1), entrance
		bands.Go(func() { b.run(in, out) })
		entrance = in
	}
	defer close(entrance)

	var batch []scoreRow
	for low := goal - 1; low >= 0; low-- {
		rows := goal - low
		if err := m.Spend(pairSteps * int64(rows)); err != nil {
			return err
		}
		batch = append(batch, scoreRow{low: low, leader: newPlanner(s.holdings(low, 0), c, goal, nil)})
		if low%batchRows == 0 {
			entrance <- batch
			batch = make([]scoreRow, 0, batchRows)
		}
		if s.Rules.Solving != nil {
			s.Rules.Solving(rows*(rows+1)/2, goal*(goal+1)/2)
		}
	}
	return nil
}

// run solves the band's part of each row, and hands on the rows that go further.
// The lowest band has no out.
func (b *band) run(in <-chan []scoreRow, out chan<- []scoreRow) {
	for batch := range in {
		for i := range batch {
			b.solve(&batch[i])
		}
		if batch[len(batch)-1].low < b.first {
			out <- batch
		}
	}
	if out != nil {
		close(out)
	}
}

// solve carries a row through the band.
func (b *band) solve(row *scoreRow) {
	goal, odds := b.Rules.Goal, &b.Rules.odds
	low, leader := row.low, &row.leader
	leader.swept = b.room
	pair := pair{bust: odds.bust, second: side{planner: leader, wipe: float64(odds.wipe * (b.wiped[low] - 1))}}
	for high := b.first + len(b.trailers) - 1; high >= max(low, b.first); high-- {
		trailer := &b.trailers[high-b.first]
		if high == low { // from here down, this score is the higher one
			*trailer = leader.lifted()
		}
		pair.first.planner = trailer
		pair.first.wipe = float64(odds.wipe * b.wiped[high])

		above := trailer.at(low + 1)
		guess := above
		if row.lastAbove > 0 {
			guess = min(above, row.last/row.lastAbove*above)
		}
		moving, waiting := pair.solve(guess)
		row.last, row.lastAbove = waiting, above

		leader.stored[high] = -moving
		trailer.stored[low] = waiting
		b.stops[low*goal+high] = stop(&pair.second.plan, high)
		b.stops[high*goal+low] = stop(&pair.first.plan, low)
		leader.settle(&pair.second.plan)
		trailer.settle(&pair.first.plan)
	}
}

// lifted returns a planner that goes on from where p is, in plain chances.
func (p *planner) lifted() planner {
	next := *p
	next.lift = 1
	next.ceiling = p.ceiling + p.bust + p.wipe
	next.peaks = make([]peak, 0, 48)
	next.findPeaks()
	return next
}

// stop returns a plan's entry in Solution.stops.
func stop(p *plan, banked int) uint16 {
	if p.plain {
		return uint16(p.wall-banked) + plainStop
	}
	return uint16(p.wall - banked)
}
