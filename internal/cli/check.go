package cli

import (
	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app/examapp"
)

func (c *console) checkCommands() []*cobra.Command {
	return []*cobra.Command{c.checkCommand(), c.programCommand(), c.debugCommand(), c.sheetCommand()}
}

func (c *console) checkCommand() *cobra.Command {
	var request examapp.CheckRequest
	cmd := &cobra.Command{
		Use:   "check TASK ANSWER...",
		Short: c.lang.T("Mark your answers, and find the mistake in a wrong one", "Проверить ваши ответы и найти ошибку в неверном"),
		Long: c.lang.T(
			"Mark your answers. A wrong one gets lines of play that refute it, and its likely cause.\n\n"+
				"Give one ANSWER for each question: several numbers in quotes, _ to skip the question,\nnone if no value fits. Put -- before the answers if one starts with a minus.",
			"Проверить ваши ответы. Для неверного показать опровергающие партии и вероятную ошибку.\n\n"+
				"На каждый вопрос — один ANSWER: несколько чисел — в кавычках, _ пропускает вопрос,\n«нет» — подходящих значений нет. Если ответ начинается с минуса, поставьте перед ответами --."),
		Example: "strateg check task.txt 14 \"7 13\" 12\nstrateg check task.txt _ 7,14 _ --hint\nstrateg check task.txt --hint",
		Args:    arguments(1, many),
		RunE: func(cmd *cobra.Command, args []string) error {
			task, err := c.readTask(cmd, args[0])
			if err != nil {
				return err
			}
			request.Task = task
			request.Answers = args[1:]
			result, err := promptly(cmd.Context(), examapp.Check, request)
			if err != nil {
				return err
			}
			err = c.emit(result)
			c.status = result.Status()
			c.refuse("", result.Errors()...)
			return err
		},
	}
	c.addFlags(cmd, request.Declare())
	c.taskFlag(cmd)
	c.formatFlag(cmd, "text", "md", "html")
	return cmd
}

func (c *console) programCommand() *cobra.Command {
	var request examapp.ProgramRequest
	cmd := &cobra.Command{
		Use:   "program TASK",
		Short: c.lang.T("Print the Python program that solves a task", "Показать программу на Python, которая решает задачу"),
		Long: c.lang.T(
			"Print a short Python program for this very task, as you would write it in the exam.\nIt prints one line for each question: its answer.",
			"Показать короткую программу на Python именно для этой задачи — такую, какую пишут на экзамене.\nОна печатает по строке на каждый вопрос: его ответ."),
		Example: "strateg program task.txt > task.py\nstrateg program task.txt --style full | python3",
		Args:    arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			task, err := c.readTask(cmd, args[0])
			if err != nil {
				return err
			}
			request.Task = task
			result, err := promptly(cmd.Context(), examapp.Program, request)
			if err != nil {
				return err
			}
			if c.json {
				err = c.printJSON(result)
			} else {
				err = c.print(result.Program)
			}
			for _, warning := range result.Warnings[len(task.Warnings):] { // readTask has printed the reader's
				c.caution(warning)
			}
			c.refuse("", result.Errors...)
			return err
		},
	}
	c.addFlags(cmd, request.Declare())
	c.taskFlag(cmd)
	return cmd
}
