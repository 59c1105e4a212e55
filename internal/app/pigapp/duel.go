package pigapp

import (
	"cmp"
	"context"

	"github.com/strateg/strateg/internal/app"
	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/pig"
	"github.com/strateg/strateg/internal/pig/tutor"
)

// A DuelRequest asks for the chances of strategy A against B.
type DuelRequest struct {
	Request
	A, B  string
	Games int    // to simulate as well; may be 0
	Seed  string // of the simulation; a new one is drawn if it is empty
}

// A DuelResult gives the chances of A.
type DuelResult struct {
	shared
	A string `json:"a"`
	B string `json:"b"`
	pig.Seats
	CoinToss   float64     `json:"coin_toss"`
	MeanThrows float64     `json:"mean_throws"`
	Simulation *Simulation `json:"simulation,omitempty"`
	verdict    pig.Verdict
}

// A Simulation gives A's results in all games, and by seat.
type Simulation struct {
	Seed string `json:"seed"`
	Estimate
	MovingFirst  Estimate `json:"moving_first"`
	MovingSecond Estimate `json:"moving_second"`
}

// An Estimate is a count of wins and the 95% confidence interval of their chance.
type Estimate struct {
	pig.Tally
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

func newEstimate(t pig.Tally) Estimate {
	low, high := t.Interval()
	return Estimate{t, low, high}
}

// Duel computes a duel exactly, and simulates it if asked.
func Duel(ctx context.Context, req DuelRequest) (_ *DuelResult, err error) {
	defer wordError(&err)
	r, err := req.duelRules()
	switch {
	case err != nil:
		return nil, err
	case req.Games < 0:
		return nil, fault.New("bad-games", "The number of games cannot be negative.", "Число партий не может быть отрицательным.")
	case req.Games > MaxGames:
		return nil, fault.Limit("simulation-limit", "A simulation has at most %d games.", "В моделировании может быть не больше %d партий.", MaxGames)
	}
	a, err := pig.ParseStrategy(ctx, r, req.A)
	if err != nil {
		return nil, err
	}
	b, err := pig.ParseStrategy(ctx, r, req.B)
	if err != nil {
		return nil, err
	}
	v, err := pig.Duel(ctx, r, a, b)
	if err != nil {
		return nil, err
	}
	result := &DuelResult{
		shared:     newShared(req.Lang, r),
		A:          a.Name,
		B:          b.Name,
		Seats:      v.Wins,
		CoinToss:   v.Wins.CoinToss(),
		MeanThrows: v.Throws.CoinToss(),
		verdict:    v,
	}
	if req.Games == 0 {
		return result, nil
	}
	throws := result.MeanThrows * float64(req.Games)
	most := app.Tightened(maxThrows, req.Limits.Throws)
	if throws > float64(most) {
		return nil, fault.Limit("simulation-limit", "These games would take about %.2g throws, and the limit is %.2g. Ask for fewer games.",
			"На эти партии ушло бы около %.2g бросков, а предел — %.2g. Уменьшите число партий.", throws, float64(most))
	}
	seed := cmp.Or(req.Seed, dice.NewSeed()[:8])
	t, err := pig.Simulate(ctx, r, a, b, req.Games, seed, req.Crew)
	if err != nil {
		return nil, err
	}
	result.Simulation = &Simulation{
		Seed:         seed,
		Estimate:     newEstimate(pig.Tally{Games: req.Games, Wins: t[0].Wins + t[1].Wins}),
		MovingFirst:  newEstimate(t[0]),
		MovingSecond: newEstimate(t[1]),
	}
	return result, nil
}

// Document gives the exact chances, and the simulation beside them.
func (r *DuelResult) Document() doc.Document {
	blocks := tutor.Duel(r.lang, r.rules, r.A, r.B, r.verdict)
	s := r.Simulation
	if s != nil {
		expectedWins := r.MovingFirst*float64(s.MovingFirst.Games) + r.MovingSecond*float64(s.MovingSecond.Games)
		exact := [3]float64{r.MovingFirst, r.MovingSecond, expectedWins / float64(s.Games)}
		tallies := [3]pig.Tally{s.MovingFirst.Tally, s.MovingSecond.Tally, s.Tally}
		blocks = append(blocks, tutor.Simulation(r.lang, r.rules, r.A, s.Seed, tallies, exact)...)
	}
	return r.document(blocks)
}

// A CounterRequest asks for the best reply to a strategy.
type CounterRequest struct {
	Request
	Opponent string
}

// A CounterResult gives the chances of the best reply, and where it departs
// from the optimal policy.
type CounterResult struct {
	shared
	Opponent string `json:"opponent"`
	pig.Seats
	CoinToss       float64         `json:"coin_toss"`
	OptimalWins    pig.Seats       `json:"optimal_wins"`
	DepartureCount int             `json:"departure_count"`
	Departures     []pig.Departure `json:"departures"` // those that bring the most
	pig.Sample                     // of the reply; 0 where the opponent never has that score
	reply          *pig.Reply
	optimal        pig.Sample
}

// Counter finds the best reply to a strategy.
func Counter(ctx context.Context, req CounterRequest) (_ *CounterResult, err error) {
	defer wordError(&err)
	r, err := req.duelRules()
	if err != nil {
		return nil, err
	}
	opponent, err := pig.ParseStrategy(ctx, r, req.Opponent)
	if err != nil {
		return nil, err
	}
	reply, err := pig.Counter(ctx, r, opponent)
	if err != nil {
		return nil, err
	}
	result := &CounterResult{
		shared:         newShared(req.Lang, r),
		Opponent:       opponent.Name,
		Seats:          reply.Wins,
		CoinToss:       reply.Wins.CoinToss(),
		OptimalWins:    reply.OptimalWins,
		DepartureCount: reply.Departures,
		Departures:     append([]pig.Departure{}, reply.Greatest...),
		reply:          reply,
	}
	result.Sample, err = pig.NewSample(ctx, r.Goal, req.mapSide(), reply.HoldAt)
	if err != nil {
		return nil, err
	}
	result.optimal, err = reply.Optimal.Sample(ctx, req.mapSide())
	return result, err
}

// Document compares the reply with the optimal policy.
func (r *CounterResult) Document() doc.Document {
	return r.document(tutor.Counter(r.lang, r.rules, r.Opponent, r.reply, r.Sample, r.optimal))
}

// A RankRequest asks for a round robin.
type RankRequest struct {
	Request
	Strategies []string // and ranges; if none, the named strategies
}

// A RankResult is the outcome of a round robin.
type RankResult struct {
	shared
	Standings  []tutor.Standing `json:"standings"`
	Strategies []string         `json:"strategies"`
	Wins       [][]float64      `json:"wins"` // of each of Strategies against each, with a coin toss for the start
}

// Rank plays every strategy against every other.
func Rank(ctx context.Context, req RankRequest) (_ *RankResult, err error) {
	defer wordError(&err)
	r, err := req.duelRules()
	if err != nil {
		return nil, err
	}
	if len(req.Strategies) == 0 {
		req.Strategies = []string{pig.Optimal, "hold-20", "hold-25", "roll-once"}
		if r.Goal == pig.DefaultGoal {
			req.Strategies = append(req.Strategies, "keep-pace", "four-turns")
		}
	}
	field, err := pig.ParseStrategies(ctx, r, req.Strategies)
	if err != nil {
		return nil, err
	}
	if len(field) < 2 {
		return nil, fault.New("too-few-strategies", "A round robin needs at least two different strategies.", "Для турнира нужны хотя бы две разные стратегии.")
	}
	duels := int64(len(field) * (len(field) - 1) / 2)
	most := app.Tightened(maxPairs, req.Limits.Pairs) / int64(r.Goal*r.Goal)
	if duels > most {
		return nil, fault.Limit("field-limit", "At the goal %d a round robin has at most %d duels, and this one has %d. Name fewer strategies.",
			"При цели %d в турнире может быть не больше %d поединков, а в этом их %d. Укажите меньше стратегий.", r.Goal, most, duels)
	}
	result := &RankResult{shared: newShared(req.Lang, r)}
	for _, s := range field {
		result.Strategies = append(result.Strategies, s.Name)
	}
	result.Wins, err = pig.RoundRobin(ctx, r, field, req.Crew)
	if err != nil {
		return nil, err
	}
	result.Standings = tutor.Standings(result.Strategies, result.Wins)
	return result, nil
}

// Document gives the standings as a table and a picture.
func (r *RankResult) Document() doc.Document {
	return r.document(tutor.Rank(r.lang, r.rules, r.Strategies, r.Wins, r.Standings))
}
