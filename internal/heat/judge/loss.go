package judge

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/meter"
)

// A Loss is a lost game, examined.
type Loss struct {
	Example          // as it was found
	Small   *Example // the same mistake on a smaller building, if it shows there
	Mistake Mistake

	Misreading     Misreading // the cause, if one is proved
	WonWithoutSame int        // games, for IgnoresSame

	slow bool // the bot would have won with more jumps
}

// An Example is a lost game and the place where it went wrong.
type Example struct {
	Game    Game
	Culprit int        // the jump that shows the mistake, from 1; or 0
	Finding *Finding   // why that jump is wrong, in episode 2
	Slip    *heat.Slip // if the bot kept to the protocol, or there is a finding
}

// Shown returns the example that is best to look at.
func (l *Loss) Shown() *Example {
	if l.Small != nil {
		return l.Small
	}
	return &l.Example
}

// examineTime bounds the further games that a slow bot is made to play.
const examineTime = 45 * time.Second

// examine names the mistake of a lost game and may look for a smaller example.
func (j *Judge) examine(ctx context.Context, game Game, shrink bool) (*Loss, error) {
	loss := &Loss{Example: Example{Game: game}, Mistake: symptom(game)}
	longWaits := loss.Mistake == NoOutput || loss.Mistake == Timeout || game.Ending == Unfinished
	if longWaits {
		return loss, nil
	}
	limited, cancel := context.WithTimeout(ctx, examineTime)
	defer cancel()
	err := j.findCause(limited, loss)
	if err == nil && shrink {
		err = j.shrink(limited, loss)
	}
	outOfTime := ctx.Err() == nil && errors.Is(err, context.DeadlineExceeded)
	if err != nil && !outOfTime { // what was found in time stands
		return nil, err
	}
	if loss.Small != nil && loss.Finding != nil {
		loss.Slip = &heat.Slip{Jump: loss.Finding.Jump}
	}
	return loss, loss.Shown().locate(ctx, loss.Mistake)
}

// findCause replaces the symptom of a loss with its cause, as far as further games show it.
func (j *Judge) findCause(ctx context.Context, loss *Loss) error {
	lost := loss.Game
	if !lost.lostPromptly() {
		return nil
	}
	if lost.Episode == heat.Distances {
		loss.adopt(newTrace(lost, lost).finding())
	} else if lost.outplayed() {
		loss.Mistake = diagnoseDirections(lost, nil)
	}

	var probed []Game
	if lost.outplayed() {
		again, err := j.playFairly(ctx, Trial{Test: sameGame(lost), careful: true})
		if err != nil {
			return err
		}
		if again.Ending == ExtraLine {
			*loss = Loss{Example: Example{Game: again}, Mistake: BadOutput}
			return nil
		}
		probed, err = j.probe(ctx, lost.Episode)
		if err != nil {
			return err
		}
		if lost.Episode == heat.Directions {
			loss.Mistake = diagnoseDirections(lost, probed)
		}
	}

	var err error
	loss.Misreading, err = j.misreading(ctx, lost.Episode)
	switch {
	case err != nil:
		return err
	case loss.Misreading == YBeforeX && lost.outplayed():
		loss.Mistake, loss.Finding = FlippedAxis, nil
	case lost.Episode == heat.Distances:
		return j.diagnoseDistances(ctx, loss, probed)
	}
	return nil
}

// adopt makes a finding the cause of the loss. With none, only the symptom is known.
func (l *Loss) adopt(finding *Finding) {
	l.Finding, l.Mistake = finding, symptom(l.Game)
	if finding != nil {
		l.Mistake = finding.Mistake
	}
}

// diagnoseDistances finds the cause of a loss in episode 2.
func (j *Judge) diagnoseDistances(ctx context.Context, loss *Loss, probed []Game) error {
	all := append([]Game{loss.Game}, probed...)
	switch {
	case loss.Misreading == OtherEpisode, loss.Misreading == YBeforeX:
		loss.adopt(nil) // its jumps do not mean what they seem to
		return nil
	case loss.Misreading == WarmerForColder:
		loss.adopt(newTrace(loss.Game, loss.Game).firstSideKept())
		return nil
	case len(probed) > 0 && crawls(all, 1):
		loss.Mistake, loss.Finding = Linear, nil
		return nil
	case len(probed) > 0 && alwaysBounce(all):
		loss.Mistake, loss.Finding = StalePosition, nil
		return nil
	}

	followed, err := j.follow(ctx, loss.Game)
	if err != nil {
		return err
	}
	loss.adopt(followed.finding())
	loss.slow = followed.slow
	same := followed.misreadSame()
	if same == nil {
		return nil
	}
	loss.WonWithoutSame, err = j.winsWithoutSame(ctx, followed)
	if loss.WonWithoutSame > 0 {
		loss.adopt(same)
	}
	return err
}

// sameGame returns the test that plays a game again.
func sameGame(g Game) heat.Test { return heat.Test{Setup: g.Setup, Jumps: g.Jumps, Bomb: &g.Bomb} }

// ampleJumps returns an allowance with which any bot that narrows its bounds finds the bomb.
func ampleJumps(g Game) int { return max(g.Jumps, 3*heat.UsualJumps(g.Setup)) }

// follow traces a lost game. If the jumps ran out, it lets the bot play the game
// again with more, to see where it was going.
func (j *Judge) follow(ctx context.Context, lost Game) (trace, error) {
	test := sameGame(lost)
	test.Jumps = ampleJumps(lost)
	if lost.Ending != OutOfJumps || test.Jumps == lost.Jumps {
		return newTrace(lost, lost), nil
	}
	longer, err := j.playFairly(ctx, Trial{Test: test})
	played := len(lost.Turns)
	goesOn := len(longer.Turns) > played && slices.Equal(longer.Turns[:played], lost.Turns)
	if !goesOn { // the bot is random, or minds its allowance
		longer = lost
	}
	return newTrace(lost, longer), err
}

// locate points at the jump that shows a mistake, and at the slip.
func (e *Example) locate(ctx context.Context, mistake Mistake) error {
	e.Culprit = culprit(e.Game, mistake)
	if e.Game.outplayed() {
		slip, err := e.Game.Slip(meter.Default(ctx))
		if err != nil {
			return err
		}
		e.Slip = &slip
	}
	if e.Finding == nil {
		return nil
	}
	// The last chance of a sure win may come long after the first wrong jump, which is the one to mend.
	e.Culprit = e.Finding.Jump
	if e.Slip == nil || e.Slip.Jump != e.Culprit {
		e.Slip = &heat.Slip{Jump: e.Culprit}
	}
	advice, err := heat.Advise(meter.Default(ctx), e.Game.Searches()[e.Culprit-1])
	e.Finding.Better = &advice
	return err
}
