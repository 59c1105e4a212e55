package judge

import (
	"context"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/need"
)

// A fake is a bot that runs in process: given the header, it returns its answer to each hint.
type fake func(heat.Setup) func(heat.Hint) heat.Point

func (bot fake) judge() *Judge {
	return &Judge{Exhaustive: AlwaysExhaustive, Parallel: 3, play: func(ctx context.Context, t Trial) (Game, error) {
		return t.Referee(answerer(bot(t.Setup))), ctx.Err()
	}}
}

// An answerer is a fake in the middle of a game. It quits by answering with gone.
type answerer func(heat.Hint) heat.Point

var gone = heat.Point{X: -1000}

func (answer answerer) Answer(_ int, hint heat.Hint) Reply {
	jump := answer(hint)
	if jump == gone {
		return Reply{Ending: Exited, Breach: Breach{ExitStatus: new(0)}}
	}
	return Reply{Jump: jump}
}

func (answerer) More(time.Duration) (string, bool) { return "", false }

// halver returns the bot of episode 1 with the named flaws.
func halver(flaws string) fake {
	flaw := func(name string) int { return min(strings.Count(" "+flaws+" ", " "+name+" "), 1) }
	return func(s heat.Setup) func(heat.Hint) heat.Point {
		size, at := [2]int{s.Size.W, s.Size.H}, [2]int{s.Start.X, s.Start.Y}
		if flaw("reads-h-first") > 0 {
			size[0], size[1] = size[1], size[0]
		}
		if flaw("reads-y-first") > 0 {
			at[0], at[1] = at[1], at[0]
		}
		if flaw("square") > 0 {
			size[1] = size[0]
		}
		walls := [2]int{size[0] - 1 + flaw("bound-w"), size[1] - 1 + flaw("bound-w")}
		low, high := [2]int{}, walls
		return func(hint heat.Hint) heat.Point {
			if flaw("resets") > 0 {
				low, high = [2]int{}, walls
			}
			jump := at
			for i, sign := range [2]int{hint.Step().X * (1 - 2*flaw("flips-x")), hint.Step().Y * (1 - 2*flaw("flips-y"))} {
				switch {
				case sign < 0:
					high[i] = at[i] - 1 + flaw("keeps-high")
				case sign > 0:
					low[i] = at[i] + 1 - flaw("keeps-low")
				case flaw("unpinned") == 0:
					low[i], high[i] = at[i], at[i]
				}
				switch {
				case flaw("walks") > 0:
					jump[i] += sign
				case flaw("x-first") > 0 && i == 1 && low[0] < high[0]:
					jump[i] = low[i]
				case flaw("two-thirds") > 0 && i == 0:
					jump[i] = (low[i] + 2*high[i]) / 3
				case flaw("quarters") > 0:
					jump[i] = (3*low[i] + high[i]) / 4
				case sign != 0 || flaw("holds-still") == 0:
					jump[i] = (low[i] + high[i] + flaw("rounds-up")) / 2
				}
				if flaw("stale") == 0 && (i == 0 || flaw("stale-y") == 0) {
					at[i] = jump[i]
				}
			}
			if flaw("prints-y-first") > 0 {
				return heat.Point{X: jump[1], Y: jump[0]}
			}
			return heat.Point{X: jump[0], Y: jump[1]}
		}
	}
}

func ours(s heat.Setup) func(heat.Hint) heat.Point {
	bot := heat.NewBot(s)
	return func(hint heat.Hint) heat.Point {
		bot, _ = bot.Hear(hint)
		bot = bot.Jump()
		return bot.Search.At
	}
}

// cycler jumps to what a function makes of the turn's number.
func cycler(window func(size heat.Size, turn int) heat.Point) fake {
	return func(s heat.Setup) func(heat.Hint) heat.Point {
		turn := -1
		return func(heat.Hint) heat.Point { turn++; return window(s.Size, turn) }
	}
}

func round(episode heat.Episode, w, h, x, y, jumps int) []Round {
	return []Round{{Test: heat.Test{Setup: heat.Setup{Episode: episode, Size: heat.Size{W: w, H: h}, Start: heat.Point{X: x, Y: y}}, Jumps: jumps}}}
}

func run(t *testing.T, j *Judge, rounds []Round) *Report {
	t.Helper()
	report, err := j.Run(t.Context(), rounds)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// checkLoss also checks that the games shown are lost, and true to their bombs.
func checkLoss(t *testing.T, name string, loss *Loss, want Mistake) {
	t.Helper()
	if loss == nil || loss.Mistake != want {
		t.Errorf("%s: got %+v, want %s", name, loss, want)
		return
	}
	for _, game := range []Game{loss.Game, loss.Shown().Game} {
		s := game.Begin()
		for _, turn := range game.Turns {
			if turn.Hint != s.HintFor(game.Bomb) || turn.Jump == game.Bomb {
				t.Errorf("%s: %+v is no true loss", name, game)
			}
			s = s.Jump(turn.Jump)
		}
	}
}

func TestMistakesOfEpisode1(t *testing.T) {
	for want, variants := range map[Mistake][]string{
		StalePosition: {"stale", "stale unpinned", "stale resets", "stale resets holds-still", "stale-y", "stale walks", "stale keeps-low keeps-high bound-w"},
		ForgetsBounds: {"resets", "resets unpinned", "resets unpinned holds-still", "resets keeps-low keeps-high bound-w"},
		Linear:        {"walks"},
		UnevenCut:     {"quarters", "two-thirds", "keeps-low", "keeps-low unpinned", "keeps-low keeps-high", "keeps-high rounds-up", "keeps-low keeps-high unpinned holds-still"},
		Outside:       {"bound-w rounds-up", "bound-w rounds-up unpinned"},
		FlippedAxis:   {"flips-y", "flips-x unpinned", "flips-x flips-y", "prints-y-first", "reads-h-first", "reads-y-first", "flips-y walks", "flips-y bound-w keeps-low"},
		TooManyJumps:  {"x-first"},
	} {
		for _, flaws := range variants {
			for _, rounds := range [][]Round{PublicRounds(1), round(1, 25, 33, 2, 29, 5), round(1, 256, 128, 0, 127, 8)} {
				if want == Outside && rounds[0].Size.W == 256 {
					continue // there the same flaw shows first as an uneven cut
				}
				report := run(t, halver(flaws).judge(), rounds)
				name := flaws + " from " + rounds[0].Size.String()
				if checkLoss(t, name, report.Failure, want); report.Failure != nil && report.Failure.Shown().Game.Size.Windows() > 200 {
					t.Errorf("%s: shown on %s", name, report.Failure.Shown().Game.Size)
				}
			}
		}
	}
	checkLoss(t, "constant", run(t, cycler(func(heat.Size, int) heat.Point { return heat.Point{} }).judge(), PublicRounds(1)).Failure, ForgetsBounds)
}

func TestAJumpLostOnATightBuildingIsOnlyAWarning(t *testing.T) {
	for flaws, want := range map[string]Mistake{"unpinned": UnpinnedAxis, "unpinned rounds-up": UnpinnedAxis} {
		report := run(t, halver(flaws).judge(), PublicRounds(1))
		if checkLoss(t, flaws, report.Warning, want); report.Failure != nil {
			t.Errorf("%s: fails with %+v", flaws, report.Failure)
		}
	}
	loss := run(t, halver("unpinned").judge(), round(1, 14, 14, 7, 7, 3)).Failure
	if checkLoss(t, "unpinned", loss, UnpinnedAxis); loss.Shown().Culprit != 1 || !loss.Shown().Slip.Exact || loss.Shown().Game.Size.Windows() >= 14*14 {
		t.Errorf("got %+v", loss)
	}
}

func TestMistakesOfEpisode2(t *testing.T) {
	for want, window := range map[Mistake]func(heat.Size, int) heat.Point{
		Linear:        func(s heat.Size, turn int) heat.Point { return heat.Point{X: turn % s.W, Y: turn / s.W % s.H} },
		Outside:       func(s heat.Size, _ int) heat.Point { return heat.Point{X: s.W} },
		StalePosition: func(s heat.Size, turn int) heat.Point { return heat.Point{Y: turn % 2 * (s.H - 1)} },
		WastedJump:    func(s heat.Size, _ int) heat.Point { return heat.Point{} },
	} {
		checkLoss(t, string(want), run(t, cycler(window).judge(), PublicRounds(2)).Failure, want)
	}
}

func TestAHeightTakenFromTheWidthIsNoUnevenCut(t *testing.T) {
	checkLoss(t, "square", run(t, halver("square").judge(), PublicRounds(1)).Failure, FlippedAxis)
}

func TestMisreadingsAreProved(t *testing.T) {
	misreader := func(m Misreading) fake {
		return func(s heat.Setup) func(heat.Hint) heat.Point {
			bot := heat.NewBot(s)
			return func(hint heat.Hint) heat.Point {
				if next, fits := bot.Hear(m.hint(hint)); fits {
					bot = next.Jump()
				}
				return m.jump(bot.Search.At)
			}
		}
	}
	for name, c := range map[string]struct {
		bot     fake
		episode heat.Episode
		want    Misreading
	}{
		"of episode 1": {halver(""), 2, OtherEpisode},
		"swaps":        {misreader(YBeforeX), 2, YBeforeX},
		"reverses":     {misreader(WarmerForColder), 2, WarmerForColder},
		"flips":        {halver("flips-y"), 1, ""},
		"walks":        {halver("walks"), 1, ""},
	} {
		loss := run(t, c.bot.judge(), PublicRounds(c.episode)).Failure
		if loss == nil || loss.Misreading != c.want || c.want == YBeforeX && loss.Mistake != FlippedAxis {
			t.Errorf("%s: got %+v", name, loss)
		}
	}
}

func TestCorrectBotsPass(t *testing.T) {
	for name, bot := range map[string]fake{"ours": ours, "down": halver(""), "up": halver("rounds-up"), "half-open": halver("keeps-high")} {
		report := run(t, bot.judge(), PublicRounds(1))
		if report.Failure != nil || report.Warning != nil && name != "half-open" {
			t.Errorf("%s: %+v, %+v", name, report.Failure, report.Warning)
		}
		for _, score := range report.Scores {
			if every := score.Size.Windows() <= 1000; score.Exhaustive != every || every && score.Games != score.Bombs() || (score.Allowed > score.Jumps) != (score.Name == "Tower") {
				t.Errorf("%s: %+v", name, score)
			}
		}
	}
	for _, tight := range PublicRounds(2)[8:] {
		if report := run(t, fake(ours).judge(), []Round{tight}); report.Warning != nil || report.Scores[0].Worst != tight.Jumps-2 {
			t.Errorf("got %+v", report)
		}
	}
}

func TestTheAdversaryFindsWhatASampleWouldMiss(t *testing.T) {
	// One wasted jump loses only the bombs that take all 13.
	wasteful := fake(func(s heat.Setup) func(heat.Hint) heat.Point {
		answer, first := halver("")(s), true
		return func(hint heat.Hint) heat.Point {
			if first {
				first = false
				return s.Start
			}
			return answer(hint)
		}
	})
	if report := run(t, wasteful.judge(), round(1, 1, 4097, 0, 0, 13)); report.Failure == nil || report.Scores[0].Games != 1 {
		t.Errorf("got %+v", report)
	}
}

func TestTheReportDoesNotDependOnParallelGames(t *testing.T) {
	one, many := halver("resets").judge(), halver("resets").judge()
	one.Parallel, many.Parallel = 1, 16
	if a, b := run(t, one, PublicRounds(1)), run(t, many, PublicRounds(1)); !reflect.DeepEqual(a, b) {
		t.Errorf("%+v\n%+v", a, b)
	}
}

func TestALateBotGetsASecondTry(t *testing.T) {
	for lateGames, wantFailure := range map[int]bool{1: false, 2: true} {
		j := halver("").judge()
		play := j.play
		j.Parallel, j.play = 1, func(ctx context.Context, t Trial) (Game, error) {
			game, err := play(ctx, t)
			if lateGames--; lateGames >= 0 {
				game.Ending = Late
			}
			return game, err
		}
		if failure := run(t, j, round(1, 3, 3, 0, 0, 2)).Failure; (failure != nil) != wantFailure || wantFailure && failure.Mistake != Timeout {
			t.Errorf("got %+v", failure)
		}
	}
}

func TestACutAtTwoThirdsIsUneven(t *testing.T) {
	checkLoss(t, "two-thirds", run(t, halver("two-thirds").judge(), round(1, 16, 8, 0, 0, 4)).Failure, UnevenCut)
}

func TestAQuickRunIsAFewDozenGames(t *testing.T) {
	runs := [][]Round{PublicRounds(1), round(2, 24, 24, 22, 13, 15)}
	if need.Required() {
		runs = append(runs, PublicRounds(2))
	}
	for _, rounds := range runs {
		j := fake(ours).judge()
		j.Quick = true
		report, games := run(t, j, rounds), 0
		for _, score := range report.Scores {
			games += score.Games
			if score.Exhaustive {
				t.Errorf("%+v is called exhaustive", score)
			}
		}
		if report.Failure != nil || len(report.Scores) != len(rounds) || games < 24 || games > 48 {
			t.Errorf("%d games in %+v", games, report)
		}
	}
}

func TestTheLikeliestLosersComeFirst(t *testing.T) {
	// This bot loses only where there is no jump to spare, first on the fourth building.
	report, games := run(t, halver("keeps-low").judge(), PublicRounds(1)), 0
	for _, score := range report.Scores {
		games += score.Games
	}
	if report.Failure == nil || games > 24 {
		t.Errorf("%d games in %+v", games, report)
	}
}
