package cli

import (
	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app/examapp"
)

func (c *console) solveCommands() []*cobra.Command {
	return []*cobra.Command{c.solveCommand(), c.rulesCommand()}
}

func (c *console) solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve TASK...",
		Short: c.lang.T("Answer the questions of a task", "Решить задачу и дать ответы"),
		Long: c.lang.T(
			"Print the rules as they were understood, and the answers as they go on the exam form.\n\n"+
				"A TASK is a file, or - for standard input, with a Russian statement or with rules:\ntext, Word, PDF, a saved web page or a photo.",
			"Показать, как поняты правила, и дать ответы в том виде, как их пишут в бланк.\n\n"+
				"TASK — файл (или - для стандартного ввода) с условием или с правилами:\nтекст, Word, PDF, сохранённая веб-страница или фотография."),
		Example: "strateg solve task.txt\nstrateg solve paper.pdf\nstrateg solve --join page1.jpg page2.jpg",
		Args:    arguments(1, many),
		RunE: func(cmd *cobra.Command, args []string) error {
			request, finish := c.taskRequest(cmd, args...)
			result, err := promptly(cmd.Context(), examapp.Solve, request)
			finish()
			if err != nil {
				return err
			}
			c.lang = result.Lang()
			err = c.emit(result)
			for i, task := range result.Tasks {
				about := ""
				if len(result.Tasks) > 1 {
					about = result.Title(i) + ". "
				}
				c.refuse(about, task.Errors()...)
			}
			return err
		},
	}
	c.addFlags(cmd, c.task.Declare())
	c.formatFlag(cmd, "text", "md", "html")
	return cmd
}

func (c *console) rulesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "rules TASK...",
		Short:   c.lang.T("Print a task in the rules language, to check or change it", "Записать задачу на языке правил, чтобы проверить или изменить её"),
		Example: "strateg rules task.txt > task.rules",
		Args:    arguments(1, many),
		RunE: func(cmd *cobra.Command, args []string) error {
			request, finish := c.taskRequest(cmd, args...)
			result, err := promptly(cmd.Context(), examapp.Rules, request)
			finish()
			if err != nil {
				return err
			}
			c.lang = result.Lang
			if c.json {
				err = c.printJSON(result)
			} else {
				err = c.print(result.Rules)
			}
			for _, warning := range result.Warnings {
				c.caution(warning)
			}
			c.refuse("", result.Errors...)
			return err
		},
	}
	c.addFlags(cmd, c.task.Declare())
	return cmd
}
