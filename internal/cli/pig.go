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
	"github.com/strateg/strateg/internal/param"
	"github.com/strateg/strateg/internal/pig"
)

func (c *console) pigCommands() []*cobra.Command {
	variants := &cobra.Command{
		Use:   "variants",
		Short: c.lang.T("List the variants and their rules", "Перечислить варианты игры и их правила"),
		Args:  arguments(0, 0),
		RunE:  func(*cobra.Command, []string) error { return c.emit(pigapp.Variants(c.lang)) },
	}
	group := c.group("pig", c.lang.T("The dice game Pig: play it, solve it, compare strategies", "Игра в кости «Свинья»: сыграть, решить, сравнить стратегии"),
		c.pigPlay(), c.pigSolve(), c.pigAdvise(), c.pigMap(), c.pigDuel(), c.pigCounter(), c.pigRank(), variants)
	group.Long = c.lang.T(
		"Pig: roll a die as often as you dare, then bank the sum; a 1 ends the turn with\nnothing. The first to reach 100 wins.",
		"«Свинья»: бросайте кубик, сколько хватит смелости, и забирайте сумму; единица\nсжигает очки хода. Выигрывает тот, кто первым наберёт 100.")
	group.Example = "strateg pig play\nstrateg pig advise 41 49 22\nstrateg pig duel optimal hold-20"
	return []*cobra.Command{group}
}

// pigCommand gives a command the flags of a use case, whose request has the given
// shared part, and shows the progress of solving while it runs.
func (c *console) pigCommand(
	cmd *cobra.Command,
	shared *pigapp.Request,
	params param.List,
	run func(ctx context.Context, args []string) error,
) *cobra.Command {
	c.addFlags(cmd, params)
	c.formatsFor(cmd, "play", "map", "counter", "rank")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		report, finish := c.progress(c.lang.T("Pairs of scores", "Пары счетов"))
		defer finish()
		shared.Lang = c.lang
		shared.Solving = func(done, total int) {
			if done == total {
				finish()
			} else {
				report(done, total)
			}
		}
		return run(cmd.Context(), args)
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
integer arithmetic over mine, theirs, turn, rolls (throws in this turn) and goal.`, `

Стратегия — это optimal, hold-N (стоп на N очках), rolls-N (стоп после N бросков),
roll-once, keep-pace, four-turns или своё условие остановки: целочисленное
выражение Python с именами mine (мой счёт), theirs (счёт соперника), turn (сумма
за ход), rolls (бросков за ход) и goal (цель).`)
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
		Use:     "solve",
		Short:   c.lang.T("Find the optimal policy and the first player's chance", "Найти оптимальную стратегию и шанс первого игрока"),
		Args:    arguments(0, 0),
		Example: "strateg pig solve --goal 500\nstrateg pig solve --variant big-pig --csv policy.csv",
	}
	csv := cmd.Flags().String("csv", "", c.lang.T("write the policy to `FILE`, or to standard output for -", "записать стратегию в `FILE`; «-» — в стандартный вывод"))
	everyTurn := cmd.Flags().Bool("every-turn", false, c.lang.T("give that table a row for every turn total", "дать в этой таблице строку для каждой суммы за ход"))
	force := cmd.Flags().Bool("force", false, c.lang.T("replace that file if it exists", "заменить этот файл, если он уже есть"))
	var req pigapp.Request
	return c.pigCommand(cmd, &req, req.Declare(), func(ctx context.Context, _ []string) error {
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
	cmd := &cobra.Command{
		Use:     "advise MINE THEIRS TURN",
		Short:   c.lang.T("Roll or hold, given both scores and the turn's total?", "Бросать или остановиться при таком счёте и сумме за ход?"),
		Example: "strateg pig advise 41 49 22",
		Args:    arguments(3, 3),
	}
	var req pigapp.AdviseRequest
	return c.pigCommand(cmd, &req.Request, req.Declare(), func(ctx context.Context, args []string) error {
		for i, points := range []*int{&req.Mine, &req.Theirs, &req.Turn} {
			n, err := strconv.Atoi(args[i])
			if err != nil {
				return usage("“%s” is not a number of points.", "«%s» — не число очков.", fault.Quote(args[i]))
			}
			*points = n
		}
		return c.emitOr(pigapp.Advise(ctx, req))
	})
}

func (c *console) pigMap() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "map",
		Short:   c.lang.T("Draw where the optimal policy holds", "Нарисовать, где останавливается оптимальная стратегия"),
		Example: "strateg pig map --format svg > policy.svg\nstrateg pig map --theirs 49",
		Args:    arguments(0, 0),
	}
	var req pigapp.MapRequest
	return c.pigCommand(cmd, &req.Request, req.Declare(), func(ctx context.Context, _ []string) error {
		req.MapSide = c.textSide(50)
		return c.emitOr(pigapp.Map(ctx, req))
	})
}

func (c *console) pigDuel() *cobra.Command {
	cmd := c.withStrategies(&cobra.Command{
		Use:     "duel A B",
		Short:   c.lang.T("Compute the exact chances of one strategy against another", "Вычислить точные шансы одной стратегии против другой"),
		Example: "strateg pig duel optimal hold-20\nstrateg pig duel \"rolls >= 5 or turn >= 20\" hold-25 --games 100000",
		Args:    arguments(2, 2),
	})
	var req pigapp.DuelRequest
	params := req.Declare()
	return c.pigCommand(cmd, &req.Request, params, func(ctx context.Context, args []string) error {
		wantsSimulation := params.Given("seed") || params.Given("games")
		if wantsSimulation && req.Games == 0 {
			return usage("A simulation needs --games with a number above 0.", "Для моделирования нужен флаг --games с числом больше 0.")
		}
		req.A, req.B = args[0], args[1]
		var finish func()
		req.Crew.Progress, finish = c.progress(c.lang.T("Games", "Партии"))
		duel, err := pigapp.Duel(ctx, req)
		finish()
		return c.emitOr(duel, err)
	})
}

func (c *console) pigCounter() *cobra.Command {
	cmd := c.withStrategies(&cobra.Command{
		Use:     "counter B",
		Short:   c.lang.T("Find the best reply to a strategy", "Найти лучший ответ на стратегию"),
		Example: "strateg pig counter hold-20",
		Args:    arguments(1, 1),
	})
	var req pigapp.CounterRequest
	return c.pigCommand(cmd, &req.Request, req.Declare(), func(ctx context.Context, args []string) error {
		req.Opponent = args[0]
		req.MapSide = c.textSide(25)
		return c.emitOr(pigapp.Counter(ctx, req))
	})
}

func (c *console) pigRank() *cobra.Command {
	cmd := c.withStrategies(&cobra.Command{
		Use:     "rank [STRATEGY...]",
		Short:   c.lang.T("Play a round robin of strategies", "Провести круговой турнир стратегий"),
		Example: "strateg pig rank\nstrateg pig rank hold-1..100 optimal --format svg > rank.svg",
		Args:    arguments(0, many),
	})
	var req pigapp.RankRequest
	return c.pigCommand(cmd, &req.Request, req.Declare(), func(ctx context.Context, args []string) error {
		req.Strategies = args
		var finish func()
		req.Crew.Progress, finish = c.progress(c.lang.T("Duels", "Поединки"))
		rank, err := pigapp.Rank(ctx, req)
		finish()
		return c.emitOr(rank, err)
	})
}
