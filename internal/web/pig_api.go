package web

import (
	"github.com/strateg/strateg/internal/app/pigapp"
)

// The limits of Pig on a server.
const (
	maxPigGoal   = 300
	maxPigThrows = 20_000_000  // of a simulation
	maxPigPairs  = 100_000_000 // of scores in a round robin
	maxPigMoves  = 5000        // of a game
)

// The scores along a side of a map on a page.
const (
	phoneMapSide    = 20
	detailedMapSide = 50 // the most at which cells explain themselves
)

func pigLimits() pigapp.Limits {
	return pigapp.Limits{Goal: maxPigGoal, Throws: maxPigThrows, Pairs: maxPigPairs}
}

func (s *Server) pigOperations() {
	addUseCase(s, operation{Path: "/pig/solve", Summary: "The first player's chance with best play"},
		(*pigapp.Request).Declare, pigSolve)
	addUseCase(s, operation{Path: "/pig/advise", Summary: "Roll or hold in a position"},
		(*pigapp.AdviseRequest).Declare, pigAdvise)
	addUseCase(s, operation{Path: "/pig/map", Summary: "Where the optimal policy holds"},
		(*pigapp.MapRequest).Declare, pigMap)
	addUseCase(s, operation{Path: "/pig/duel", Summary: "The exact chances of one strategy against another"},
		(*pigapp.DuelRequest).Declare, pigDuel)
	addUseCase(s, operation{Path: "/pig/counter", Summary: "The best reply to a strategy"},
		(*pigapp.CounterRequest).Declare, pigCounter)
	addUseCase(s, operation{Path: "/pig/rank", Summary: "A round robin of strategies"},
		(*pigapp.RankRequest).Declare, pigRank)
	addUseCase(s, operation{Path: "/pig/variants", Summary: "The variants of Pig"}, noParams, pigVariants)
}

// completePig adds to a request about Pig what the server decides.
func (r *request) completePig(req *pigapp.Request) {
	req.Lang = r.lang
	req.Limits = pigLimits()
	req.Meter = r.meter
	switch {
	case r.isAPI():
	case r.flag("detail"):
		req.MapSide = detailedMapSide
	default:
		req.MapSide = phoneMapSide
	}
}

func pigSolve(r *request, req pigapp.Request) (*pigapp.SolveResult, error) {
	r.completePig(&req)
	return pigapp.Solve(r.ctx, req)
}

func pigAdvise(r *request, req pigapp.AdviseRequest) (*pigapp.AdviseResult, error) {
	r.completePig(&req.Request)
	return pigapp.Advise(r.ctx, req)
}

func pigMap(r *request, req pigapp.MapRequest) (*pigapp.MapResult, error) {
	r.completePig(&req.Request)
	return pigapp.Map(r.ctx, req)
}

func pigDuel(r *request, req pigapp.DuelRequest) (*pigapp.DuelResult, error) {
	r.completePig(&req.Request)
	return pigapp.Duel(r.ctx, req)
}

func pigCounter(r *request, req pigapp.CounterRequest) (*pigapp.CounterResult, error) {
	r.completePig(&req.Request)
	return pigapp.Counter(r.ctx, req)
}

func pigRank(r *request, req pigapp.RankRequest) (*pigapp.RankResult, error) {
	r.completePig(&req.Request)
	return pigapp.Rank(r.ctx, req)
}

func pigVariants(r *request, _ struct{}) (*pigapp.VariantsResult, error) {
	return pigapp.Variants(r.lang), nil
}
