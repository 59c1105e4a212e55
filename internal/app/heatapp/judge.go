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
	"github.com/strateg/strateg/internal/param"
)

// A JudgeRequest asks for a verdict on a bot. Only the command line has a
// launcher to give: it runs the command with the user's own rights.
type JudgeRequest struct {
	heat.Setup             // with no Size, the public tests of the episode
	Jumps      int         // 0 means heat.UsualJumps
	Bomb       *heat.Point // to play one game only
	Command    []string    // or one source file
	Exhaustive bool
	Quick      bool
	StrictTime bool
	Seed       string
	Parallel   int // 0 means one game for each processor

	Launch   judge.Launcher
	Progress func(done, total int)
	Lang     locale.Lang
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

	quick bool
	tutor tutor.Tutor
}

// A Loss is a game that a bot lost.
type Loss struct {
	LostGame
	Mistake judge.Mistake `json:"mistake"`
	Message string        `json:"message"`
	Shrunk  *LostGame     `json:"shrunk,omitempty"`

	PublicTest string `json:"public_test,omitempty"` // whose building this is
	PublicBomb *bool  `json:"public_bomb,omitempty"` // the bomb is that test's own; nil if that is not known

	loss *judge.Loss
}

// A LostGame is a game and the command that repeats it.
type LostGame struct {
	judge.Game
	Slip    *heat.Slip `json:"slip,omitempty"`
	Command string     `json:"command"`
}

const (
	maxParallelGames   = 64
	usualParallelGames = 16     // at most, on a machine with many processors
	publicExhaustive   = 10_000 // windows; the larger public tests would take days
)

// Judge runs a bot on many games and, if it loses one, finds out why.
func Judge(ctx context.Context, req JudgeRequest) (*JudgeResult, error) {
	rounds, err := req.rounds()
	if err != nil {
		return nil, err
	}
	limits := judge.Lenient()
	if req.StrictTime {
		limits = judge.Strict()
	}
	program, err := req.Launch(ctx, req.Command, limits)
	if err != nil {
		return nil, err
	}
	defer program.Close()

	j := judge.New(program)
	j.Seed = req.Seed
	j.Quick = req.Quick
	j.Progress = req.Progress
	j.Parallel = cmp.Or(req.Parallel, min(runtime.GOMAXPROCS(0), usualParallelGames))
	if req.Exhaustive && req.isPublic() {
		j.Exhaustive = publicExhaustive
	} else if req.Exhaustive {
		j.Exhaustive = judge.MaxExhaustive
	}
	report, err := j.Run(ctx, rounds)
	if err != nil {
		return nil, err
	}
	return req.result(report), nil
}

// isPublic reports whether the bot is judged on the public tests.
func (req JudgeRequest) isPublic() bool { return req.Size == heat.Size{} }

// rounds checks the request, and returns the buildings to judge on.
func (req JudgeRequest) rounds() ([]judge.Round, error) {
	switch {
	case len(req.Command) == 0 || req.Command[0] == "":
		return nil, param.Usage("Name the bot: strateg heat judge -- python3 bot.py", "Укажите бота: strateg heat judge -- python3 bot.py")
	case req.Parallel < 0 || req.Parallel > maxParallelGames:
		return nil, param.Usage("From 1 to %d games can run at once.", "Одновременно можно играть от 1 до %d партий.", maxParallelGames)
	case req.Quick && req.Exhaustive:
		return nil, param.Usage("--quick does not go with --exhaustive.", "--quick не сочетается с --exhaustive.")
	case req.isPublic():
		return judge.PublicRounds(req.Episode), checkEpisode(req.Episode)
	}
	if err := checkGame(req.Setup, req.Jumps, req.Bomb); err != nil {
		return nil, err
	}
	if req.Exhaustive && req.Bomb == nil && req.Size.Windows() > judge.MaxExhaustive {
		return nil, fault.Limit("too-many-games", "Every bomb of %s is %d games, and the limit is %d. Leave out --exhaustive, or take a smaller building.",
			"Все бомбы здания %s — это партий: %d, а предел — %d. Уберите --exhaustive или возьмите здание поменьше.", req.Size, req.Bombs(), judge.MaxExhaustive)
	}
	test := heat.Test{Setup: req.Setup, Jumps: cmp.Or(req.Jumps, heat.UsualJumps(req.Setup)), Bomb: req.Bomb}
	return []judge.Round{{Test: test, Only: req.Bomb != nil}}, nil
}

func (req JudgeRequest) result(report *judge.Report) *JudgeResult {
	r := &JudgeResult{
		Verdict:    "pass",
		Exhaustive: true,
		Failure:    req.loss(report.Failure),
		TightLoss:  req.loss(report.Warning),
		Game:       report.Only,
		Buildings:  report.Scores,
		Warnings:   []*fault.Report{},
		quick:      req.Quick,
		tutor:      tutor.Tutor{Lang: req.Lang},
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
		r.Games += score.Games
		r.Worst = max(r.Worst, score.Worst)
		r.Exhaustive = r.Exhaustive && score.Exhaustive
		warn(tutor.Raised(score))
	}
	warn(tutor.OtherEpisode(report.Failure))
	if report.Slow && !req.StrictTime {
		warn(fault.New("slow-bot", "Most turns took over 150 ms, which is CodinGame's limit. Check with --strict-time.",
			"Большинство ходов заняло больше 150 мс, а это предел CodinGame. Проверьте с --strict-time."))
	}
	if report.Warning != nil {
		mistake := report.Warning.Mistake
		warn(fault.New(string(mistake), "On a tight building of our own, the bot runs out of jumps (%s). %s",
			"В нашем здании без запаса боту не хватило прыжков (%s). %s", mistake, tutor.Mistake(mistake)))
	}
	return r
}

func (req JudgeRequest) loss(examined *judge.Loss) *Loss {
	if examined == nil {
		return nil
	}
	l := &Loss{
		LostGame: req.lostGame(examined.Example),
		Mistake:  examined.Mistake,
		Message:  tutor.Mistake(examined.Mistake).In(req.Lang),
		loss:     examined,
	}
	if examined.Small != nil {
		l.Shrunk = new(req.lostGame(*examined.Small))
	}
	test, _ := heat.PublicTest(l.Setup)
	l.PublicTest = test.Name
	if test.Bomb != nil {
		l.PublicBomb = new(*test.Bomb == l.Bomb)
	}
	return l
}

func (req JudgeRequest) lostGame(example judge.Example) LostGame {
	return LostGame{Game: example.Game, Slip: example.Slip, Command: req.repeat(example.Game)}
}

// repeat returns the command that plays one game again.
func (req JudgeRequest) repeat(g judge.Game) string {
	command := "strateg heat judge"
	if g.Episode == heat.Distances {
		command += " --episode 2"
	}
	command += fmt.Sprintf(" --size %dx%d --start %d,%d", g.Size.W, g.Size.H, g.Start.X, g.Start.Y)
	command += fmt.Sprintf(" --jumps %d --bomb %d,%d", g.Jumps, g.Bomb.X, g.Bomb.Y)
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
	plain := "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./=:+"
	quote := `'\''`
	if powerShell {
		plain += `\`
		quote = "''"
	}
	if word != "" && strings.Trim(word, plain) == "" {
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
	shown := cmp.Or(r.Failure, r.TightLoss)
	if shown != nil {
		d.Add(doc.Heading{Text: string(shown.Mistake) + ": " + shown.Message})
		d.Add(t.Loss(shown.loss)...)
		d.Add(doc.P(t.T("To repeat this game:", "Повторить эту партию:")))
		d.Add(doc.Code{Language: "sh", Text: cmp.Or(shown.Shrunk, &shown.LostGame).Command})
	}
	if r.Failure != nil {
		d.Add(doc.Note{Kind: doc.Failure, Text: doc.T(t.Lang, "**Fail**: `%s`.", "**Не пройдено**: `%s`.", string(r.Failure.Mistake))})
		return d
	}
	if r.Game == nil {
		d.Add(t.Coverage(r.Buildings, r.quick))
	}
	d.Add(doc.Note{Kind: doc.Success, Text: doc.T(t.Lang, "**Pass**: %s, at worst %s.", "**Пройдено**: %s, в худшей — %s.",
		tutor.Games(r.Games), tutor.Jumps(r.Worst))})
	return d
}
