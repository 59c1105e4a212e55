package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app/examapp"
)

func (c *console) playCommands() []*cobra.Command {
	var request examapp.PlayRequest
	cmd := &cobra.Command{
		Use:   "play TASK",
		Short: c.lang.T("Play a task's game against perfect play", "Сыграть в игру из задачи против безошибочного соперника"),
		Long: c.lang.T(
			"Play a task's game against perfect play, and see at the end where the win was lost.\nWithout --start, you get a start that your side can win.",
			"Сыграть в игру из задачи против безошибочного соперника и увидеть в конце, где упущен выигрыш.\nБез --start выбирается начало, в котором ваша сторона может выиграть."),
		Example: "strateg play task.txt\nstrateg play task.txt --start 12 --side second --hints\nstrateg play task.txt --save game.json",
		Args:    arguments(1, 1),
	}
	c.addFlags(cmd, request.Declare())
	s := c.sittingFlags(cmd)
	c.taskFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if args[0] == "-" && !isTerminal(c.in) {
			return usage("play reads your moves from standard input, so the task must be in a file.",
				"Команда play читает ходы со стандартного ввода, поэтому задача должна быть в файле.")
		} else if sameFile(args[0], s.save) {
			return usage("The record would replace the task. Save under another name.", "Запись заменила бы задачу. Сохраните партию под другим именем.")
		}
		request.Task, err = c.readTask(cmd, args[0])
		if err != nil {
			return err
		}
		game, err := examapp.Play(cmd.Context(), request)
		if err != nil {
			return err
		}
		return c.play(cmd.Context(), game, *s)
	}
	return []*cobra.Command{cmd}
}

func (c *console) stonesReplayer() replayer {
	return replayer{game: examapp.StonesRecord, playOn: func(ctx context.Context, b branch) error {
		game, err := examapp.ResumeStones(ctx, examapp.StonesRecordRequest{Record: b.kept, Lang: c.lang})
		if err != nil {
			return err
		}
		return c.play(ctx, game, b.sitting)
	}}
}
