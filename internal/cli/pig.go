package cli

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app/pigapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/pig"
)

func (c *console) pigCommands() []*cobra.Command {
	variants := &cobra.Command{
		Use: "variants", Short: c.lang.T("List the variants and their rules", "Перечислить варианты игры и их правила"), Args: arguments(0, 0),
		RunE: func(*cobra.Command, []string) error { return c.emit(pigapp.Variants(c.lang)) },
	}
	group := c.group("pig", c.lang.T("The dice game Pig: play it, solve it, compare strategies", "Игра в кости «Свинья»: сыграть, решить, сравнить стратегии"),
		c.pigPlay(), c.pigSolve(), c.pigAdvise(), c.pigMap(), c.pigDuel(), c.pigCounter(), c.pigRank(), variants)
	group.Long = c.lang.T(
		"Pig: roll a die as often as you dare, then bank the sum; a 1 ends the turn with\nnothing. The first to reach 100 wins.",
		"«Свинья»: бросайте кубик, сколько хватит смелости, и забирайте сумму; единица\nсжигает очки хода. Выигрывает тот, кто первым наберёт 100.")
	group.Example = "strateg pig play\nstrateg pig advise 41 49 22\nstrateg pig duel optimal hold-20"
	return []*cobra.Command{group}
}

// pigCommand gives a command the flags that choose the game, and runs it with them.
func (c *console) pigCommand(cmd *cobra.Command, run func(context.Context, pigapp.Request, []string) error) *cobra.Command {
	req, flags := pigapp.Request{Lang: c.lang}, cmd.Flags()
	flags.IntVar(&req.Goal, "goal", pig.DefaultGoal, c.lang.T("play to `N` points", "играть до `N` очков"))
	flags.IntVar(&req.Sides, "sides", 0, c.lang.T("dice with `N` sides, from 2 to 20 (default 6)", "кубики с `N` гранями, от 2 до 20 (по умолчанию 6)"))
	flags.StringVar(&req.Variant, "variant", "pig", c.lang.T("the variant `NAME`; see pig variants", "вариант игры `NAME`; см. pig variants"))
	weights := flags.String("weights", "", c.lang.T("a loaded die: a `LIST` of the weights of its faces, such as 1,1,1,1,1,2", "кубик с перекосом: `LIST` — веса граней, например 1,1,1,1,1,2"))
	_ = cmd.RegisterFlagCompletionFunc("variant", func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return pig.VariantNames(), cobra.ShellCompDirectiveNoFileComp
	})
	c.formatsFor(cmd, "play", "map", "counter", "rank")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if flags.Changed("sides") && req.Sides == 0 {
			return usage("A die has from 2 to %d sides, not 0.", "У кубика бывает от 2 до %d граней, а не 0.", pig.MaxSides)
		}
		if flags.Changed("weights") {
			if req.Weights, err = pig.ParseWeights(*weights); err != nil {
				return err
			}
		}
		report, finish := c.progress(c.lang.T("Pairs of scores", "Пары счетов"))
		defer finish()
		req.Solving = func(done, total int) {
			if done == total {
				finish()
			} else {
				report(done, total)
			}
		}
		return run(cmd.Context(), req, args)
	}
	return cmd
}

// formatsFor gives a command --format, with svg if it is among those that draw.
func (c *console) formatsFor(cmd *cobra.Command, drawing ...string) {
	formats := []string{"text", "md", "html"}
	if slices.Contains(drawing, cmd.Name()) {
		formats = append(formats, "svg")
	}
	c.formatFlag(cmd, formats...)
}

// withStrategies adds to a command's help and completion what a strategy may be.
func (c *console) withStrategies(cmd *cobra.Command) *cobra.Command {
	cmd.Long = strings.TrimSpace(cmd.Short+".\n"+cmd.Long) + c.lang.T(`

A strategy is optimal, hold-N (hold at N points), rolls-N (hold after N throws),
roll-once, keep-pace, four-turns, or your own condition for holding, in Python's
integer arithmetic over mine, theirs, turn and goal.`, `

Стратегия — это optimal, hold-N (стоп на N очках), rolls-N (стоп после N бросков),
roll-once, keep-pace, four-turns или своё условие остановки: целочисленное
выражение Python с именами mine (мой счёт), theirs (счёт соперника), turn (сумма
за ход) и goal (цель).`)
	cmd.ValidArgsFunction = cobra.FixedCompletions(pig.StrategyNames(), cobra.ShellCompDirectiveNoFileComp)
	return cmd
}

// emitOr prints a result, unless there was an error.
func (c *console) emitOr(r result, err error) error {
	if err != nil {
		return err
	}
	return c.emit(r)
}

// textSide returns the side of a map that is small enough for a terminal, or 0
// if the output is not plain text.
func (c *console) textSide(side int) int {
	if c.json || c.format != "" && c.format != string(doc.Text) {
		return 0
	}
	return side
}

func (c *console) pigSolve() *cobra.Command {
	cmd := &cobra.Command{
		Use: "solve", Short: c.lang.T("Find the optimal policy and the first player's chance", "Найти оптимальную стратегию и шанс первого игрока"), Args: arguments(0, 0),
		Example: "strateg pig solve --goal 500\nstrateg pig solve --variant big-pig --csv policy.csv",
	}
	csv := cmd.Flags().String("csv", "", c.lang.T("write the policy to `FILE`, or to standard output for -", "записать стратегию в `FILE`; «-» — в стандартный вывод"))
	everyTurn := cmd.Flags().Bool("every-turn", false, c.lang.T("give that table a row for every turn total", "дать в этой таблице строку для каждой суммы за ход"))
	force := cmd.Flags().Bool("force", false, c.lang.T("replace that file if it exists", "заменить этот файл, если он уже есть"))
	return c.pigCommand(cmd, func(ctx context.Context, req pigapp.Request, _ []string) error {
		err := pigapp.CheckCSV(req.Goal, *everyTurn)
		switch {
		case *csv == "" && *everyTurn:
			err = usage("The flag --every-turn needs --csv.", "Флаг --every-turn работает только вместе с --csv.")
		case *csv == "-" && c.json:
			err = usage("With --json, --csv needs the name of a file.", "Вместе с --json флагу --csv нужно имя файла.")
		case *csv != "" && *csv != "-" && err == nil:
			err = checkWritable(*csv, *force)
		}
		if err != nil {
			return err
		}
		solved, err := pigapp.Solve(ctx, req)
		write := func(w io.Writer) error { return solved.WriteCSV(ctx, w, *everyTurn) }
		switch {
		case err != nil, *csv == "":
		case *csv == "-":
			return outputError(write(c.out))
		default:
			err = writeFiles(*force, output{*csv, write})
		}
		return c.emitOr(solved, cmp.Or(ctx.Err(), err))
	})
}

func (c *console) pigAdvise() *cobra.Command {
	return c.pigCommand(&cobra.Command{
		Use: "advise MINE THEIRS TURN", Args: arguments(3, 3), Example: "strateg pig advise 41 49 22",
		Short: c.lang.T("Roll or hold, given both scores and the turn's total?", "Бросать или остановиться при таком счёте и сумме за ход?"),
	}, func(ctx context.Context, req pigapp.Request, args []string) error {
		var numbers [3]int
		for i, arg := range args {
			n, err := strconv.Atoi(arg)
			if err != nil {
				return usage("“%s” is not a number of points.", "«%s» — не число очков.", fault.Quote(arg))
			}
			numbers[i] = n
		}
		return c.emitOr(pigapp.Advise(ctx, pigapp.AdviseRequest{Request: req, Position: pig.Position{Mine: numbers[0], Theirs: numbers[1], Turn: numbers[2]}}))
	})
}

func (c *console) pigMap() *cobra.Command {
	cmd := &cobra.Command{
		Use: "map", Short: c.lang.T("Draw where the optimal policy holds", "Нарисовать, где останавливается оптимальная стратегия"), Args: arguments(0, 0),
		Example: "strateg pig map --format svg > policy.svg\nstrateg pig map --theirs 49",
	}
	theirs := cmd.Flags().Int("theirs", 0, c.lang.T("show every choice when the opponent has `N`", "показать все решения, когда у соперника `N`"))
	return c.pigCommand(cmd, func(ctx context.Context, req pigapp.Request, _ []string) error {
		req.MapSide = c.textSide(50)
		request := pigapp.MapRequest{Request: req}
		if cmd.Flags().Changed("theirs") {
			request.Theirs = theirs
		}
		return c.emitOr(pigapp.Map(ctx, request))
	})
}

func (c *console) pigDuel() *cobra.Command {
	cmd := c.withStrategies(&cobra.Command{
		Use: "duel A B", Short: c.lang.T("Compute the exact chances of one strategy against another", "Вычислить точные шансы одной стратегии против другой"), Args: arguments(2, 2),
		Example: "strateg pig duel optimal hold-20\nstrateg pig duel \"turn >= 21 + (theirs - mine) // 8\" hold-25 --games 100000",
	})
	games := cmd.Flags().Int("games", 0, c.lang.T("also simulate `N` games", "ещё и смоделировать `N` партий"))
	seed := cmd.Flags().String("seed", "1", c.lang.T("the `SEED` of the simulation", "зерно моделирования `SEED`"))
	return c.pigCommand(cmd, func(ctx context.Context, req pigapp.Request, args []string) error {
		if *games == 0 && (cmd.Flags().Changed("seed") || cmd.Flags().Changed("games")) {
			return usage("A simulation needs --games with a number above 0.", "Для моделирования нужен флаг --games с числом больше 0.")
		}
		var finish func()
		req.Crew.Progress, finish = c.progress(c.lang.T("Games", "Партии"))
		duel, err := pigapp.Duel(ctx, pigapp.DuelRequest{Request: req, A: args[0], B: args[1], Games: *games, Seed: *seed})
		finish()
		return c.emitOr(duel, err)
	})
}

func (c *console) pigCounter() *cobra.Command {
	return c.pigCommand(c.withStrategies(&cobra.Command{
		Use: "counter B", Short: c.lang.T("Find the best reply to a strategy", "Найти лучший ответ на стратегию"), Args: arguments(1, 1), Example: "strateg pig counter hold-20",
	}), func(ctx context.Context, req pigapp.Request, args []string) error {
		req.MapSide = c.textSide(25)
		return c.emitOr(pigapp.Counter(ctx, pigapp.CounterRequest{Request: req, Opponent: args[0]}))
	})
}

func (c *console) pigRank() *cobra.Command {
	return c.pigCommand(c.withStrategies(&cobra.Command{
		Use: "rank [STRATEGY...]", Short: c.lang.T("Play a round robin of strategies", "Провести круговой турнир стратегий"), Args: arguments(0, many),
		Example: "strateg pig rank\nstrateg pig rank hold-1..100 optimal --format svg > rank.svg",
	}), func(ctx context.Context, req pigapp.Request, args []string) error {
		var finish func()
		req.Crew.Progress, finish = c.progress(c.lang.T("Duels", "Поединки"))
		rank, err := pigapp.Rank(ctx, pigapp.RankRequest{Request: req, Strategies: args})
		finish()
		return c.emitOr(rank, err)
	})
}
