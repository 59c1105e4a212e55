package heatapp

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"strings"

	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/heat/judge"
	"github.com/strateg/strateg/internal/heat/tutor"
	"github.com/strateg/strateg/internal/locale"
)

// A JudgeRequest asks for a verdict on a bot. It runs a command with the
// rights of this process, so it must never come from a web page.
type JudgeRequest struct {
	heat.Setup             // with no Size, the public tests of the episode
	Jumps      int         // 0 means heat.UsualJumps
	Bomb       *heat.Point // to play one game only
	Command    []string    // or one source file
	Exhaustive bool
	StrictTime bool
	Seed       string
	Parallel   int // 0 means one game for each processor
	Progress   func(done, total int)
	Lang       locale.Lang
}

// A JudgeResult is the verdict on a bot.
type JudgeResult struct {
	Verdict    string          `json:"verdict"` // "pass" or "fail"
	Games      int             `json:"games"`
	Exhaustive bool            `json:"exhaustive"`
	Worst      int             `json:"worst"`
	Failure    *Loss           `json:"failure"`
	TightLoss  *Loss           `json:"tight_loss,omitempty"` // only a warning
	Game       *judge.Game     `json:"game,omitempty"`       // the one that was asked for, if it was won
	Buildings  []judge.Score   `json:"buildings"`
	Warnings   []*fault.Report `json:"warnings"`

	tutor tutor.Tutor
}

// A Loss is a game that a bot lost.
type Loss struct {
	LostGame
	Mistake judge.Mistake `json:"mistake"`
	Message string        `json:"message"`
	Shrunk  *LostGame     `json:"shrunk,omitempty"`

	loss *judge.Loss
}

// A LostGame is a game and the command that repeats it.
type LostGame struct {
	judge.Game
	Slip    *heat.Slip `json:"slip,omitempty"` // of the smallest game
	Command string     `json:"command"`
}

const (
	mostParallelGames = 64
	publicExhaustive  = 10_000 // windows; the larger public tests would take days
)

// Judge runs a bot on many games and, if it loses one, finds out why.
func Judge(ctx context.Context, req JudgeRequest) (*JudgeResult, error) {
	rounds, err := req.rounds()
	if err != nil {
		return nil, err
	}
	program, err := judge.Prepare(ctx, req.Command)
	if err != nil {
		return nil, err
	}
	defer program.Close()
	limits := judge.Lenient()
	if req.StrictTime {
		limits = judge.Strict()
	}
	j := judge.New(program, limits)
	j.Seed, j.Progress, j.Parallel = req.Seed, req.Progress, cmp.Or(req.Parallel, min(runtime.GOMAXPROCS(0), 16))
	if req.Exhaustive {
		if j.Exhaustive = judge.MostExhaustive; req.Size == (heat.Size{}) {
			j.Exhaustive = publicExhaustive
		}
	}
	report, err := j.Run(ctx, rounds)
	if err != nil {
		return nil, err
	}
	return req.result(report), nil
}

func (req JudgeRequest) rounds() ([]judge.Round, error) {
	switch {
	case len(req.Command) == 0 || req.Command[0] == "":
		return nil, fault.New("usage", "Name the bot: strateg heat judge -- python3 bot.py", "Укажите бота: strateg heat judge -- python3 bot.py")
	case req.Parallel < 0 || req.Parallel > mostParallelGames:
		return nil, fault.New("usage", "From 1 to %d games can run at once.", "Одновременно можно играть от 1 до %d партий.", mostParallelGames)
	case req.Size == heat.Size{}:
		return judge.PublicRounds(req.Episode), checkHeat(heat.Setup{Episode: req.Episode, Size: heat.Size{W: 2, H: 1}}, 0, nil)
	}
	if err := checkHeat(req.Setup, req.Jumps, req.Bomb); err != nil {
		return nil, err
	}
	if req.Exhaustive && req.Bomb == nil && req.Size.Windows() > judge.MostExhaustive {
		return nil, fault.Limit("too-many-games", "Every bomb of %s is %d games, and the limit is %d. Leave out --exhaustive, or take a smaller building.",
			"Все бомбы здания %s — это партий: %d, а предел — %d. Уберите --exhaustive или возьмите здание поменьше.", req.Size, req.Bombs(), judge.MostExhaustive)
	}
	test := heat.Test{Setup: req.Setup, Jumps: cmp.Or(req.Jumps, heat.UsualJumps(req.Setup)), Bomb: req.Bomb}
	return []judge.Round{{Test: test, Only: req.Bomb != nil}}, nil
}

func (req JudgeRequest) result(report *judge.Report) *JudgeResult {
	r := &JudgeResult{
		Verdict: "pass", Exhaustive: true, Failure: req.loss(report.Failure), TightLoss: req.loss(report.Warning), Game: report.Only,
		Buildings: report.Scores, Warnings: []*fault.Report{}, tutor: tutor.Tutor{Lang: req.Lang},
	}
	if r.Failure != nil {
		r.Verdict = "fail"
	}
	warn := func(warning *fault.Error) {
		if warning != nil {
			r.Warnings = append(r.Warnings, warning.Report(req.Lang))
		}
	}
	for _, score := range report.Scores {
		r.Games, r.Worst, r.Exhaustive = r.Games+score.Games, max(r.Worst, score.Worst), r.Exhaustive && score.Exhaustive
		warn(tutor.Raised(score))
	}
	warn(tutor.OtherEpisode(report.Failure))
	if report.Slow && !req.StrictTime {
		warn(fault.New("slow-bot", "Most turns took over 150 ms, which is CodinGame's limit. Check with --strict-time.",
			"Большинство ходов заняло больше 150 мс, а это предел CodinGame. Проверьте с --strict-time."))
	}
	if loss := report.Warning; loss != nil {
		warn(fault.New(string(loss.Mistake), "On a tight building of our own, the bot runs out of jumps (%s). %s",
			"В нашем здании без запаса боту не хватило прыжков (%s). %s", loss.Mistake, tutor.Mistake(loss.Mistake)))
	}
	return r
}

func (req JudgeRequest) loss(loss *judge.Loss) *Loss {
	if loss == nil {
		return nil
	}
	l := &Loss{LostGame{loss.Game, loss.Slip, req.repeat(loss.Game)}, loss.Mistake, tutor.Mistake(loss.Mistake).In(req.Lang), nil, loss}
	if loss.Small != nil {
		l.Shrunk, l.Slip = &LostGame{*loss.Small, loss.Slip, req.repeat(*loss.Small)}, nil
	}
	return l
}

// repeat returns the command that plays one game again.
func (req JudgeRequest) repeat(g judge.Game) string {
	command := "strateg heat judge"
	if g.Episode == heat.Distances {
		command += " --episode 2"
	}
	command += fmt.Sprintf(" --size %dx%d --start %d,%d --jumps %d --bomb %d,%d", g.Size.W, g.Size.H, g.Start.X, g.Start.Y, g.Jumps, g.Bomb.X, g.Bomb.Y)
	if req.StrictTime {
		command += " --strict-time"
	}
	command += " --"
	for _, word := range req.Command {
		command += " " + shellWord(word, runtime.GOOS == "windows")
	}
	return command
}

// shellWord quotes a word for a POSIX shell, or for PowerShell.
func shellWord(word string, powerShell bool) string {
	plain, quote := "_-./=:+", `'\''`
	if powerShell {
		plain, quote = plain+`\`, "''"
	}
	if word != "" && !strings.ContainsFunc(word, func(r rune) bool {
		return !(r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9' || strings.ContainsRune(plain, r))
	}) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", quote) + "'"
}

// Document returns the verdict, and the lost game if there is one.
func (r *JudgeResult) Document() doc.Document {
	t := r.tutor
	d := doc.Document{Lang: t.Lang}
	d.Add(t.Scores(r.Buildings))
	for _, warning := range r.Warnings {
		d.Add(doc.Note{Kind: doc.Warning, Text: doc.P(warning.Message)})
	}
	if r.Game != nil {
		d.Add(append(t.Judged(*r.Game), t.Debug(*r.Game)...)...)
	}
	if shown := cmp.Or(r.Failure, r.TightLoss); shown != nil {
		d.Add(doc.Heading{Text: string(shown.Mistake) + ": " + shown.Message})
		d.Add(t.Loss(shown.loss)...)
		d.Add(doc.P(t.T("To repeat this game:", "Повторить эту партию:")), doc.Code{Language: "sh", Text: cmp.Or(shown.Shrunk, &shown.LostGame).Command})
	}
	if r.Failure != nil {
		d.Add(doc.Note{Kind: doc.Failure, Text: doc.T(t.Lang, "**Fail**: `%s`.", "**Не пройдено**: `%s`.", string(r.Failure.Mistake))})
		return d
	}
	if r.Game == nil {
		d.Add(t.Coverage(r.Buildings))
	}
	d.Add(doc.Note{Kind: doc.Success, Text: doc.T(t.Lang, "**Pass**: %s, at worst %s.", "**Пройдено**: %s, в худшей — %s.",
		locale.Count(r.Games, "game|games", "партия|партии|партий"), tutor.Jumps(r.Worst))})
	return d
}
