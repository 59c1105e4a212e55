package cli

import (
	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
)

func (c *console) pictureCommands() []*cobra.Command {
	return []*cobra.Command{c.treeCommand(), c.mapCommand()}
}

func (c *console) startFlag(cmd *cobra.Command, start *string) {
	cmd.Flags().StringVar(start, "start", "", c.lang.T(
		"the `START`: a value of the unknown, such as 31, or a whole position, such as 7,31",
		"начало `START`: значение неизвестного, например 31, или вся позиция, например 7,31"))
}

func (c *console) treeCommand() *cobra.Command {
	var (
		request examapp.TreeRequest
		table   bool
	)
	cmd := &cobra.Command{
		Use:   "tree TASK",
		Short: c.lang.T("Draw the tree of a winning strategy", "Нарисовать дерево выигрышной стратегии"),
		Long: c.lang.T(
			"Draw the tree of a winning strategy: one move for the winner, every move for the loser.\nWithout --start, draw the trees behind the answers.",
			"Нарисовать дерево выигрышной стратегии: у победителя один ход, у проигрывающего — все.\nБез --start рисуются деревья для ответов на вопросы."),
		Example: "strateg tree task.txt --start 7\nstrateg tree task.txt --question 21 --table\nstrateg tree task.txt --start 7 --full --depth 3 --format svg > tree.svg",
		Args:    arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			switch format := doc.Format(c.format); {
			case cmd.Flags().Changed("depth") && request.Depth == 0:
				request.Depth = -1 // out of range, not left to choose
			case table && format == doc.SVG:
				return usage("A table cannot be saved as SVG. Choose text, md or html.", "Таблицу нельзя сохранить в SVG. Выберите text, md или html.")
			case table:
				request.View = examapp.TreeTable
			case format == doc.Markdown || format == doc.HTML:
				request.View = examapp.TreePictureAndTable
			}
			if request.Task, err = c.readTask(cmd, args[0]); err != nil {
				return err
			}
			result, err := examapp.Tree(cmd.Context(), request)
			if err != nil {
				return err
			}
			err = c.emit(result)
			c.refuse("", result.Errors...)
			return err
		},
	}
	flags := cmd.Flags()
	c.startFlag(cmd, &request.Start)
	flags.StringVar(&request.Question, "question", "", c.lang.T("draw only for the question with this `LABEL`", "рисовать только для вопроса с номером `LABEL`"))
	flags.BoolVar(&request.Full, "full", false, c.lang.T("draw all moves of both players", "рисовать все ходы обоих игроков"))
	flags.IntVar(&request.Depth, "depth", 0, c.lang.T("stop after `N` moves, counting both players'", "остановиться после `N` ходов, считая ходы обоих"))
	flags.BoolVar(&table, "table", false, c.lang.T("show the tree as a table", "показать дерево в виде таблицы"))
	c.taskFlag(cmd)
	c.formatFlag(cmd, "text", "md", "html", "svg")
	return cmd
}

func (c *console) mapCommand() *cobra.Command {
	var request examapp.MapRequest
	cmd := &cobra.Command{
		Use:     "map TASK",
		Short:   c.lang.T("Draw who wins from each position, and in how many moves", "Показать, кто и за сколько ходов выигрывает в каждой позиции"),
		Example: "strateg map task.txt\nstrateg map task.txt --window a=1..20,b=25..40\nstrateg map task.txt --moves 2 --format svg > map.svg",
		Args:    arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if request.Task, err = c.readTask(cmd, args[0]); err != nil {
				return err
			}
			result, err := examapp.Map(cmd.Context(), request)
			if err != nil {
				return err
			}
			return c.emit(result)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&request.Window, "window", "", c.lang.T("show these `RANGES`, such as S=1..50 or a=1..9,b=1..9,c=5", "показать диапазоны `RANGES`, например S=1..50 или a=1..9,b=1..9,c=5"))
	flags.Int64Var(&request.Moves, "moves", 0, c.lang.T("show only wins within `N` moves", "показать только выигрыши не дольше чем за `N` ходов"))
	flags.StringVar(&request.Question, "question", "", c.lang.T("take the game of the question with this `LABEL`", "взять игру из вопроса с номером `LABEL`"))
	c.taskFlag(cmd)
	c.formatFlag(cmd, "text", "md", "html", "svg")
	return cmd
}
