package web

import (
	"slices"

	"github.com/strateg/strateg/internal/app/pigapp"
	"github.com/strateg/strateg/internal/pig"
)

// The limits of Pig on a server.
const (
	mostPigGoal   = 300
	mostPigThrows = 20_000_000  // of a simulation
	mostPigPairs  = 100_000_000 // of scores in a round robin
	mostPigMoves  = 5000        // of a game
)

func pigLimits() pigapp.Limits {
	return pigapp.Limits{Goal: mostPigGoal, Throws: mostPigThrows, Pairs: mostPigPairs}
}

func pigParameters(own ...parameter) []parameter {
	return append(own,
		parameter{Name: "goal", Type: "integer", Description: "The points that win: 100 by default, and at most 300."},
		parameter{Name: "sides", Type: "integer", Description: "The sides of a die, from 2 to 20; 6 by default."},
		parameter{Name: "variant", Type: "string", Description: "A name from /pig/variants; pig by default."},
		parameter{Name: "weights", Type: "string", Description: "A loaded die: the weight of each face, such as 1,1,1,1,1,2."})
}

func (s *Server) pigOperations() {
	const strategy = "optimal, hold-N, rolls-N, roll-once, keep-pace, four-turns, or a condition for holding over mine, theirs, turn and goal."
	addOperation(s, operation{Path: "/pig/solve", Summary: "The first player's chance with best play", Parameters: pigParameters()}, pigSolve)
	addOperation(s, operation{Path: "/pig/advise", Summary: "Roll or hold in a position", Parameters: pigParameters(
		parameter{Name: "mine", Type: "integer", Description: "The banked score of the player to move.", Required: true},
		parameter{Name: "theirs", Type: "integer", Description: "The opponent's score.", Required: true},
		parameter{Name: "turn", Type: "integer", Description: "The total of this turn.", Required: true},
	)}, pigAdvise)
	addOperation(s, operation{Path: "/pig/map", Summary: "Where the optimal policy holds", Parameters: pigParameters(
		parameter{Name: "theirs", Type: "integer", Description: "Also give every choice against this score."},
	)}, pigMap)
	addOperation(s, operation{Path: "/pig/duel", Summary: "The exact chances of one strategy against another", Parameters: pigParameters(
		parameter{Name: "a", Type: "string", Description: "The strategy whose chances are given: " + strategy, Required: true},
		parameter{Name: "b", Type: "string", Description: "Its opponent.", Required: true},
		parameter{Name: "games", Type: "integer", Description: "Also simulate so many games."},
		parameter{Name: "seed", Type: "string", Description: "The seed of the simulation; 1 by default."},
	)}, pigDuel)
	addOperation(s, operation{Path: "/pig/counter", Summary: "The best reply to a strategy", Parameters: pigParameters(
		parameter{Name: "b", Type: "string", Description: "The opponent: " + strategy, Required: true},
	)}, pigCounter)
	addOperation(s, operation{Path: "/pig/rank", Summary: "A round robin of strategies", Parameters: pigParameters(
		parameter{Name: "strategy", Type: "string", Description: "A strategy, or a range such as hold-15..30; by default the named strategies.", Repeated: true},
	)}, pigRank)
	addOperation(s, operation{Path: "/pig/variants", Summary: "The variants of Pig"},
		func(r *request) (*pigapp.VariantsResult, error) { return pigapp.Variants(r.lang), nil })
}

// quickPig reports whether a game is solved in a few milliseconds. Two-Dice Pig
// needs many passes, and loaded dice may.
func quickPig(p pig.Params) bool {
	return p.Goal <= pig.DefaultGoal && p.Sides <= 6 && len(p.Weights) == 0 && slices.Contains([]string{"", "pig", "piglet", "big-pig", "doubles-bust", "seven-busts"}, p.Variant)
}

// pigRequest reads the rules and the given numbers. It waits for the heavy
// queue unless both the work and the game are quick.
func (r *request) pigRequest(quick bool, own ...numberField) (req pigapp.Request, err error) {
	req = pigapp.Request{Params: pig.Params{Goal: pig.DefaultGoal, Variant: r.text("variant", "pig")}, Lang: r.lang, Limits: pigLimits(), Crew: pig.Crew{Workers: 1}}
	if !r.isAPI() {
		req.MapSide = 20 // fits a phone
		if r.flag("detail") {
			req.MapSide = 50 // the most at which cells explain themselves
		}
	}
	if err := r.numbers(append(own, numberField{"goal", &req.Goal}, numberField{"sides", &req.Sides})...); err != nil {
		return req, err
	}
	if req.Sides == 0 && r.text("sides", "") != "" {
		return req, badParameter("A die has from 2 to %d sides, not 0.", "У кубика бывает от 2 до %d граней, а не 0.", pig.MaxSides)
	}
	if weights := r.text("weights", ""); weights != "" {
		if req.Weights, err = pig.ParseWeights(weights); err != nil {
			return req, err
		}
	}
	if _, err := pig.NewRules(req.Params); err != nil || req.Goal > mostPigGoal {
		return req, nil // the use case refuses these at once
	}
	return req, r.heavyIf(!quick || !quickPig(req.Params))
}

func pigSolve(r *request) (*pigapp.SolveResult, error) {
	req, err := r.pigRequest(true)
	if err != nil {
		return nil, err
	}
	return pigapp.Solve(r.ctx, req)
}

func pigAdvise(r *request) (*pigapp.AdviseResult, error) {
	var at pig.Position
	req, err := r.pigRequest(true, numberField{"mine", &at.Mine}, numberField{"theirs", &at.Theirs}, numberField{"turn", &at.Turn})
	if err != nil {
		return nil, err
	}
	return pigapp.Advise(r.ctx, pigapp.AdviseRequest{Request: req, Position: at})
}

func pigMap(r *request) (*pigapp.MapResult, error) {
	theirs := new(int)
	req, err := r.pigRequest(true, numberField{"theirs", theirs})
	if err != nil {
		return nil, err
	}
	if r.text("theirs", "") == "" {
		theirs = nil
	}
	return pigapp.Map(r.ctx, pigapp.MapRequest{Request: req, Theirs: theirs})
}

func pigDuel(r *request) (*pigapp.DuelResult, error) {
	duel := pigapp.DuelRequest{A: r.text("a", ""), B: r.text("b", ""), Seed: r.text("seed", "1")}
	req, err := r.pigRequest(false, numberField{"games", &duel.Games})
	if err != nil {
		return nil, err
	}
	duel.Request = req
	return pigapp.Duel(r.ctx, duel)
}

func pigCounter(r *request) (*pigapp.CounterResult, error) {
	req, err := r.pigRequest(false)
	if err != nil {
		return nil, err
	}
	return pigapp.Counter(r.ctx, pigapp.CounterRequest{Request: req, Opponent: r.text("b", "")})
}

func pigRank(r *request) (*pigapp.RankResult, error) {
	req, err := r.pigRequest(false)
	if err != nil {
		return nil, err
	}
	return pigapp.Rank(r.ctx, pigapp.RankRequest{Request: req, Strategies: r.form["strategy"]})
}
