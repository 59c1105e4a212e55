package cli

import (
	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
)

func (c *console) pictureCommands() []*cobra.Command {
	return []*cobra.Command{c.treeCommand(), c.mapCommand()}
}

func (c *console) treeCommand() *cobra.Command {
	var request examapp.TreeRequest
	cmd := &cobra.Command{
		Use:   "tree TASK",
		Short: c.lang.T("Draw the tree of a winning strategy", "Нарисовать дерево выигрышной стратегии"),
		Long: c.lang.T(
			"Draw the tree of a winning strategy: one move for the winner, every move for the loser.\nWithout --start, draw the trees behind the answers.",
			"Нарисовать дерево выигрышной стратегии: у победителя один ход, у проигрывающего — все.\nБез --start рисуются деревья для ответов на вопросы."),
		Example: "strateg tree task.txt --start 7\nstrateg tree task.txt --question 21 --table\nstrateg tree task.txt --start 7 --full --depth 3 --format svg > tree.svg",
		Args:    arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			format := doc.Format(c.format)
			if request.View == examapp.TreeTable && format == doc.SVG {
				return usage("A table cannot be saved as SVG. Choose text, md or html.", "Таблицу нельзя сохранить в SVG. Выберите text, md или html.")
			}
			hasRoomForBoth := format == doc.Markdown || format == doc.HTML
			if hasRoomForBoth && request.View != examapp.TreeTable {
				request.View = examapp.TreePictureAndTable
			}
			request.Task, err = c.readTask(cmd, args[0])
			if err != nil {
				return err
			}
			result, err := promptly(cmd.Context(), examapp.Tree, request)
			if err != nil {
				return err
			}
			err = c.emit(result)
			c.refuse("", result.Errors...)
			return err
		},
	}
	c.addFlags(cmd, request.Declare())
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
			request.Task, err = c.readTask(cmd, args[0])
			if err != nil {
				return err
			}
			result, err := promptly(cmd.Context(), examapp.Map, request)
			if err != nil {
				return err
			}
			return c.emit(result)
		},
	}
	c.addFlags(cmd, request.Declare())
	c.taskFlag(cmd)
	c.formatFlag(cmd, "text", "md", "html", "svg")
	return cmd
}
