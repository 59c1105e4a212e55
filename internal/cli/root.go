// Package cli is the command line: a thin front over package app.
package cli

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app"
	"github.com/strateg/strateg/internal/fault"
)

// Main runs the program as a process and returns its exit status.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	// With this, a closed pipe is a failed write, and the command can tidy up.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	tuneCollector()

	c := &console{in: os.Stdin, out: os.Stdout, errOut: os.Stderr}
	return int(c.run(ctx, prepareSystem(os.Args[1:])))
}

func (c *console) run(ctx context.Context, args []string) (status fault.Status) {
	defer func() {
		if cause := recover(); cause != nil {
			status = c.fail(app.Crashed(cause))
		}
	}()
	if err := c.readGlobalFlags(args); err != nil {
		return c.fail(err)
	}
	root := c.rootCommand()
	root.SetArgs(args)
	if err := root.ExecuteContext(ctx); err != nil {
		return c.fail(err)
	}
	return c.status
}

func (c *console) rootCommand() *cobra.Command {
	root := c.group("strateg", c.lang.T(
		"An exact solver and tutor for small games: exam tasks 19-21, Pig and Heat Detector",
		"Точный решатель и репетитор для небольших игр: задания 19–21 ЕГЭ, «Свинья» и «Тепловой детектор»"))
	root.Example = "strateg solve task.txt\nstrateg explain task.txt\nstrateg check task.txt 14 \"7 13\" 12\nstrateg serve --open"
	withoutCommand := root.RunE
	root.RunE = func(cmd *cobra.Command, args []string) error {
		switch wanted, _ := cmd.Flags().GetBool("version"); {
		case !wanted:
			return withoutCommand(cmd, args)
		case c.json:
			return c.printText("version", app.Version())
		}
		return c.print("strateg " + app.Version() + "\n")
	}
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetIn(c.in)
	root.SetOut(c.out)
	root.SetErr(c.errOut)

	flags := root.PersistentFlags()
	flags.String("lang", "", c.lang.T("language of the output: `ru|en`", "язык вывода: `ru|en`"))
	completeWith(root, "lang", "ru", "en")
	flags.Bool("json", false, c.lang.T("print one JSON object", "вывести один объект JSON"))
	flags.BoolP("help", "h", false, c.lang.T("show help", "показать справку"))
	root.Flags().Bool("version", false, c.lang.T("show the version", "показать версию"))

	for _, section := range []struct {
		id, title string
		commands  []*cobra.Command
	}{
		{"exam", c.lang.T("Exam games", "Игры из ЕГЭ"), slices.Concat(
			c.solveCommands(), c.explainCommands(), c.checkCommands(), c.pictureCommands(), c.playCommands())},
		{"teach", c.lang.T("For teachers", "Учителю"), c.classroomCommands()},
		{"games", c.lang.T("Other games", "Другие игры"), slices.Concat(c.pigCommands(), c.diceCommands(), c.heatCommands())},
		{"general", c.lang.T("General", "Общее"), slices.Concat(c.serveCommands(), c.replayCommands(), c.completionCommands())},
	} {
		root.AddGroup(&cobra.Group{ID: section.id, Title: section.title})
		for _, command := range section.commands {
			command.GroupID = section.id
			root.AddCommand(command)
		}
	}
	c.localizeHelp(root)
	root.SetFlagErrorFunc(c.flagError)
	return root
}
