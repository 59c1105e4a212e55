package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app/diceapp"
	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/param"
)

func (c *console) diceCommands() []*cobra.Command {
	root := &cobra.Command{
		Use:   "dice START",
		Args:  cobra.ArbitraryArgs,
		Short: c.lang.T("A laboratory of random sequences that can be repeated", "Лаборатория повторяемых случайных последовательностей"),
		Long: c.lang.T(`List the numbers that ale(x) gives from a start: a three-digit number or three
cards. Integers p below n come by method 1, x := ale(x), p := floor(n * x), or by
method 2, p := floor(n * ale(p / n)).`, `Вывести числа, которые ale(x) даёт из начала — трёхзначного числа или трёх карт.
Целые p меньше n получают способом 1: x := ale(x), p := floor(n * x), или
способом 2: p := floor(n * ale(p / n)).`),
		Example: c.lang.T("strateg dice QS 10H AD --below 100", "strateg dice дама пик, 10 червей, туз бубен --below 100") +
			"\nstrateg dice period 123 --generator middle-square\nstrateg dice period 123 --generator \"(21*X + 7) % 1000\"\nstrateg dice compare\nstrateg dice test 123 --method 2",
	}
	c.diceCommand(root, (*diceapp.Request).DeclareSequence, func(ctx context.Context, req diceapp.Request) error {
		if req.Start == "" && !c.json {
			return root.Help()
		}
		word, _, _ := strings.Cut(req.Start, " ")
		_, badStart := dice.ParseStart(req.Start)
		nearCommand := fault.Suggest(word, []string{"period", "compare", "test", "generators"}) != locale.Text{}
		if badStart != nil && nearCommand {
			return unknownCommand(root, word)
		}
		return c.emitOr(diceapp.Sequence(ctx, req))
	})

	period := c.diceCommand(&cobra.Command{
		Use:     "period START",
		Short:   c.lang.T("Find the tail and period of both methods", "Найти предпериод и период обоих способов"),
		Args:    arguments(1, many),
		Example: "strateg dice period 123 --generator middle-square",
	}, (*diceapp.Request).DeclarePeriod, func(ctx context.Context, req diceapp.Request) error {
		found, err := diceapp.Period(ctx, req)
		if err == nil {
			c.status = found.Status()
		}
		return c.emitOr(found, err)
	})

	compare := &cobra.Command{
		Use:     "compare",
		Short:   c.lang.T("Set the two methods side by side over all starts", "Сравнить два способа при всех началах"),
		Args:    arguments(0, 0),
		Example: "strateg dice compare --generator logistic --below 1000",
	}
	all := compare.Flags().Bool("all", false, c.lang.T("list every start", "вывести все начала"))
	c.diceCommand(compare, (*diceapp.Request).DeclareCompare, func(ctx context.Context, req diceapp.Request) error {
		var finish func()
		req.Progress, finish = c.progress(c.lang.T("Starts", "Начала"))
		table, err := diceapp.Compare(ctx, req)
		finish()
		if err == nil {
			table.ListAll = *all
		}
		return c.emitOr(table, err)
	})

	test := c.diceCommand(&cobra.Command{
		Use:     "test START",
		Short:   c.lang.T("Run a chi-squared test and draw a histogram", "Проверить критерием хи-квадрат и нарисовать гистограмму"),
		Args:    arguments(1, many),
		Example: "strateg dice test 123 --generator randu --below 20 --count 200000",
	}, (*diceapp.Request).DeclareTest, func(ctx context.Context, req diceapp.Request) error {
		return c.emitOr(diceapp.Test(ctx, req))
	})

	root.AddCommand(period, compare, test, &cobra.Command{
		Use:   "generators",
		Short: c.lang.T("List the generators and their formulas", "Перечислить генераторы и их формулы"),
		Args:  arguments(0, 0),
		RunE:  func(*cobra.Command, []string) error { return c.emit(diceapp.Generators(c.lang)) },
	})
	return []*cobra.Command{root}
}

// diceCommand gives a command the flags of a use case, and runs it with its
// arguments as the start.
func (c *console) diceCommand(
	cmd *cobra.Command,
	declare func(*diceapp.Request) param.List,
	run func(context.Context, diceapp.Request) error,
) *cobra.Command {
	var req diceapp.Request
	c.addFlags(cmd, declare(&req))
	c.formatsFor(cmd, "test")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		req.Start, req.Lang = strings.Join(args, " "), c.lang
		return run(cmd.Context(), req)
	}
	return cmd
}
