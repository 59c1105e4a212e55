package pig

import "context"

// A Review prices every move of a game by the chances of optimal players.
//
// The first player's chance moves only when a player chooses the worse option,
// which is a cost, or when a throw lands above or below its mean, which is luck.
// So each player's Start + Luck + Skill is their End: 1 or 0 in a finished game.
type Review struct {
	Moves    []PricedMove
	Accounts [2]Account
}

// A PricedMove is a move with what it did to the chance of its player.
type PricedMove struct {
	Move
	Advice Advice  // before it
	Cost   float64 // of the choice; positive for a mistake
	Luck   float64 // of the throw
	Chance float64 // of the first player, afterwards
}

// An Account splits one player's result.
type Account struct {
	Start    float64 `json:"start"`    // the chance before the first throw
	Luck     float64 `json:"luck"`     // OwnLuck less the opponent's
	Skill    float64 `json:"skill"`    // the opponent's Cost less this player's
	End      float64 `json:"end"`      // the chance now
	OwnLuck  float64 `json:"own_luck"` // of the player's own throws
	Cost     float64 `json:"cost"`     // of the player's own mistakes
	Choices  int     `json:"choices"`  // not counting the throws that start a turn
	Mistakes int     `json:"mistakes"`
}

// Review reviews the game so far.
func (g *Game) Review(ctx context.Context) (*Review, error) {
	s, err := g.Rules.Solution(ctx)
	if err != nil {
		return nil, err
	}
	review := &Review{}
	start := s.FirstPlayerWins()
	chance, advice := start, s.Advise(Position{})
	for _, move := range g.Moves() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		priced := PricedMove{Move: move, Advice: advice}
		mover := move.Before.Mover
		account := &review.Accounts[mover]
		if !move.Forced() {
			account.Choices++
			if !advice.Tie && advice.Holds != (move.Choice == Hold) {
				priced.Cost = max(advice.Gain, -advice.Gain)
				account.Mistakes++
			}
		}
		theirs := 1.0 // the chance of whoever is to move next, or has won
		if !move.After.Over {
			advice = s.Advise(move.After.View().Position)
			theirs = advice.Best()
		}
		if move.Choice == Roll {
			priced.Luck = chanceOf(mover, move.After.Mover, theirs) - priced.Advice.Roll
		}
		chance = chanceOf(0, move.After.Mover, theirs)
		priced.Chance = chance
		account.Cost += priced.Cost
		account.OwnLuck += priced.Luck
		review.Moves = append(review.Moves, priced)
	}
	for player := range review.Accounts {
		own, other := &review.Accounts[player], &review.Accounts[1-player]
		own.Start = chanceOf(player, 0, start)
		own.End = chanceOf(player, 0, chance)
		own.Luck = own.OwnLuck - other.OwnLuck
		own.Skill = other.Cost - own.Cost
	}
	return review, nil
}

// chanceOf returns a player's chance, given that of the same or the other player.
func chanceOf(player, known int, chance float64) float64 {
	if player == known {
		return chance
	}
	return 1 - chance
}
