package cli

import (
	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
)

func (c *console) explainCommands() []*cobra.Command {
	var request examapp.ExplainRequest
	cmd := &cobra.Command{
		Use:   "explain [TASK]",
		Short: c.lang.T("Write the worked solution of a task, or with no task teach the method", "Написать решение задачи, а без задачи — объяснить метод"),
		Long: c.lang.T(
			"Write the solution as a teacher would: from the end backwards, with the reason why\nno other value fits and a check of each answer against every reply.\n\n"+
				"With no TASK, print one page on the method and the usual mistakes.",
			"Написать решение так, как это сделал бы учитель: с конца, с объяснением, почему\nне подходят другие значения, и с проверкой каждого ответа на все ходы соперника.\n\n"+
				"Без TASK — показать одну страницу о методе и типичных ошибках."),
		Example: "strateg explain\nstrateg explain task.txt --question 20\nstrateg explain task.txt --format html > solution.html",
		Args:    arguments(0, 1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if len(args) == 0 {
				for _, flag := range []string{"question", "pictures", "task"} {
					if cmd.Flags().Changed(flag) {
						return usage("--%s needs a task. Usage: %s", "Для --%s нужна задача. Вызов: %s", flag, useLine(cmd))
					}
				}
				primer, err := examapp.Primer(cmd.Context(), c.lang)
				if err != nil {
					return err
				}
				return c.emit(primer)
			}
			request.Task, err = c.readTask(cmd, args[0])
			if err != nil {
				return err
			}
			if doc.Format(c.format) == doc.Text && !c.json && isTerminal(c.out) {
				request.Task.Warnings = nil // they have just been printed
			}
			if !cmd.Flags().Changed("pictures") {
				request.Pictures = doc.Format(c.format) == doc.HTML
			}
			request.Pictures = request.Pictures && !c.json
			result, err := promptly(cmd.Context(), examapp.Explain, request)
			if err != nil {
				return err
			}
			err = c.emit(result)
			c.refuse("", result.Errors()...)
			return err
		},
	}
	c.addFlags(cmd, request.Declare())
	c.taskFlag(cmd)
	c.formatFlag(cmd, "text", "md", "html")
	return []*cobra.Command{cmd}
}
