package cli

import (
	"bufio"
	"context"
	"io"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app/heatapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/heat"
	"github.com/strateg/strateg/internal/heat/runner"
)

func (c *console) heatCommands() []*cobra.Command {
	return []*cobra.Command{c.group("heat",
		c.lang.T("Heat Detector: find the bomb, or the bug in your bot", "«Тепловой детектор»: найти бомбу или ошибку в своём боте"),
		c.heatJudge(), c.heatExplain(), c.heatSolve(), c.heatPlay(), c.heatBot())}
}

func (c *console) heatBot() *cobra.Command {
	return &cobra.Command{
		Use:     "bot",
		Short:   c.lang.T("Play CodinGame's protocol on standard input and output", "Играть по протоколу CodinGame через стандартный ввод и вывод"),
		Example: "printf '4 8\\n40\\n2 3\\nDR\\nD\\n' | strateg heat bot\nstrateg heat judge -- strateg heat bot",
		Args:    arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if c.json {
				return c.collectJumps(cmd.Context())
			}
			return c.runHeatBot(cmd.Context(), c.print)
		},
	}
}

// collectJumps keeps standard output to one JSON object.
func (c *console) collectJumps(ctx context.Context) error {
	jumps := []heat.Point{}
	err := c.runHeatBot(ctx, func(line string) error {
		jump, _ := heat.ParseJump(line)
		jumps = append(jumps, jump)
		return nil
	})
	if err != nil {
		return err
	}
	return c.printJSON(map[string][]heat.Point{"jumps": jumps})
}

// runHeatBot feeds standard input to our bot, and hands each of its lines to reply.
func (c *console) runHeatBot(ctx context.Context, reply func(string) error) error {
	done := make(chan error, 1)
	go func() { // a terminal or a pipe may block past Ctrl-C
		var bot heatapp.Bot
		input := bufio.NewReader(c.in)
		for {
			line, err := readLine(input)
			if err == nil {
				line, err = bot.Feed(line)
			}
			if err == nil && line != "" {
				err = reply(line)
			}
			if err != nil {
				done <- err
				return
			}
		}
	}()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case err := <-done:
		if err == io.EOF {
			return nil
		}
		return err
	}
}

func (c *console) heatSolve() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "solve --size WxH",
		Short:   c.lang.T("Say how many jumps a building takes", "Сказать, сколько прыжков нужно в здании"),
		Example: "strateg heat solve --size 1x80 --start 0,1 --jumps 6\nstrateg heat solve --episode 2 --size 8x8",
		Args:    arguments(0, 0),
	}
	req := heatapp.SolveRequest{Lang: c.lang}
	params := c.addFlags(cmd, req.Declare())
	c.formatFlag(cmd, "text", "md", "html")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if !params.Given("size") {
			return usage("Give the building, such as --size 25x33.", "Укажите здание, например --size 25x33.")
		}
		return c.emitOr(heatapp.Solve(cmd.Context(), req))
	}
	return cmd
}

func (c *console) heatExplain() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "explain",
		Short:   c.lang.T("Walk through one search, with pictures", "Разобрать один поиск по шагам, с рисунками"),
		Example: "strateg heat explain --size 25x33 --start 2,29 --bomb 24,2\nstrateg heat explain --episode 2 --format svg > search.svg",
		Args:    arguments(0, 0),
	}
	req := heatapp.ExplainRequest{Lang: c.lang}
	c.addFlags(cmd, req.Declare())
	c.formatFlag(cmd, "text", "md", "html", "svg")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return c.emitOr(heatapp.Explain(cmd.Context(), req))
	}
	return cmd
}

func (c *console) heatPlay() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "play",
		Short:   c.lang.T("Search for the bomb, or hide it from our bot", "Искать бомбу или прятать её от нашего бота"),
		Example: "strateg heat play\nstrateg heat play --episode 2 --size 8x8 --hints\nstrateg heat play --hide --save game.json",
		Args:    arguments(0, 0),
	}
	req := heatapp.PlayRequest{Lang: c.lang}
	c.addFlags(cmd, req.Declare())
	hide := cmd.Flags().Bool("hide", false, c.lang.T("hide the bomb and give the hints", "прятать бомбу и давать подсказки"))
	sitting := c.sittingFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		req.Role = heatapp.Seek
		if *hide {
			req.Role = heatapp.Hide
		}
		game, err := heatapp.Play(cmd.Context(), req)
		if err != nil {
			return err
		}
		return c.play(cmd.Context(), game, *sitting)
	}
	return cmd
}

func (c *console) heatReplayer() replayer {
	return replayer{game: "heat", playOn: func(ctx context.Context, b branch) error {
		game, err := heatapp.Resume(ctx, heatapp.ResumeRequest{Record: b.kept, Lang: c.lang})
		if err != nil {
			return err
		}
		return c.play(ctx, game, b.sitting)
	}}
}

func (c *console) heatJudge() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "judge -- COMMAND...",
		Short: c.lang.T("Test your bot, and find its mistake", "Проверить вашего бота и найти в нём ошибку"),
		Long: c.lang.T(
			"Test your bot, and find its mistake. Give a command, or a source file:\n%s\nWith no --size, the public tests are used.\nThe bot runs with your own rights, so judge only code that you trust.",
			"Проверить вашего бота и найти в нём ошибку. Укажите команду или исходный файл:\n%s\nБез --size берутся открытые тесты.\nБот работает с вашими правами, поэтому проверяйте только код, которому доверяете.",
			strings.Join(runner.Extensions(), " ")),
		Example: "strateg heat judge -- bot.py\nstrateg heat judge --episode 2 --quick -- Player.java\nstrateg heat judge --size 50x50 --jumps 6 --exhaustive -- ruby bot.rb",
		Args:    arguments(0, many),
	}
	req := heatapp.JudgeRequest{Launch: runner.Launch, Lang: c.lang}
	c.addFlags(cmd, req.Declare())
	c.formatFlag(cmd, "text", "md", "html")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		// The bots are in groups of their own, which a closing terminal does not reach.
		ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGHUP, syscall.SIGQUIT)
		defer stop()
		progress, finish := c.progress(c.lang.T("Games", "Партии"))
		req.Command = args
		req.Progress = progress
		result, err := heatapp.Judge(ctx, req)
		finish()
		if err != nil {
			return err
		}
		if result.Failure != nil {
			c.status = fault.Wrong
		}
		return c.emit(result)
	}
	return cmd
}
