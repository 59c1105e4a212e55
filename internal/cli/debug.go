package cli

import (
	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/param"
)

func (c *console) debugCommand() *cobra.Command {
	var request examapp.DebugRequest
	cmd := &cobra.Command{
		Use:   "debug TASK PROGRAM",
		Short: c.lang.T("Find why your Python program gives the wrong answer", "Найти, почему ваша программа на Python даёт неверный ответ"),
		Long: c.lang.T(
			"Run your Python program for a task. If it is wrong, show what game it really plays,\n"+
				"the line, and the smallest change that mends it. Python need not be installed.\n\n"+
				"PROGRAM is a file, or - to paste the code.",
			"Запустить вашу программу на Python для задачи. Если она неверна, показать, в какую игру\n"+
				"она играет на самом деле, строку с ошибкой и исправление. Устанавливать Python не нужно.\n\n"+
				"PROGRAM — файл или «-», чтобы вставить код."),
		Example: "strateg debug task.txt 19.py\nstrateg debug task.txt 20.py --question 20 --hint",
		Args:    arguments(2, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			var err error
			request.Task, request.Program, err = c.readTaskAndProgram(cmd, args[0], args[1])
			if err != nil {
				return err
			}
			result, err := promptly(cmd.Context(), examapp.Debug, request)
			if err != nil {
				return err
			}
			c.status = result.Status()
			err = c.emit(result)
			c.refuse("", result.Errors...)
			return err
		},
	}
	c.addFlags(cmd, request.Declare())
	c.taskFlag(cmd)
	c.formatFlag(cmd, "text", "md", "html")
	return cmd
}

func (c *console) readTaskAndProgram(cmd *cobra.Command, taskName, programName string) (*examapp.Task, string, error) {
	if taskName == "-" && programName == "-" {
		return nil, "", param.Usage("Only one of the task and the program can come from standard input.",
			"Со стандартного ввода можно прочитать что-то одно: задачу или программу.")
	}
	task, err := c.readTask(cmd, taskName)
	if err != nil {
		return nil, "", err
	}
	if programName == "-" && isTerminal(c.in) {
		c.warn(fault.Report{Message: c.lang.T("Paste the program, then press Enter and Ctrl-D (on Windows, Ctrl-Z and Enter).",
			"Вставьте программу, затем нажмите Enter и Ctrl-D (в Windows — Ctrl-Z и Enter).")})
	}
	program, err := c.readFile(cmd.Context(), programName, examapp.MaxProgramBytes)
	return task, string(program), err
}
