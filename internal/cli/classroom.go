package cli

import (
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

func (c *console) classroomCommands() []*cobra.Command {
	return []*cobra.Command{
		c.libraryCommand(),
		c.similarCommand(),
		c.rosterCommand(),
		c.generateCommand(),
		c.markCommand(),
		c.homeworkCommand(),
		c.reviewCommand(),
	}
}

// orLibraryTask returns the built-in task of a name that no file has, and else the file.
func orLibraryTask(file examapp.File) examapp.File {
	if file.Err == nil {
		return file
	}
	if info, err := os.Lstat(file.Name); err == nil && !info.IsDir() {
		return file
	}
	if task, ok := classapp.LibraryFile(file.Name); ok {
		return task
	}
	if hint := fault.Suggest(file.Name, classapp.LibraryNames()); hint.En != "" && filepath.Ext(file.Name) == "" {
		hinted := *fault.From(file.Err)
		hinted.Text = locale.T("%s%s", "%s%s", hinted.Text, hint)
		file.Err = &hinted
	}
	return file
}

func (c *console) libraryCommand() *cobra.Command {
	var request classapp.LibraryRequest
	cmd := &cobra.Command{
		Use:   "library [NAME]",
		Short: c.lang.T("List the built-in tasks, or show one", "Показать встроенные задачи или одну из них"),
		Long: c.lang.T("List the built-in tasks, or show the statement of one.\nIts name stands for a TASK in any command, unless a file has that name.",
			"Показать список встроенных задач или условие одной из них.\nЕё имя заменяет TASK в любой команде, если нет файла с таким именем."),
		Example: "strateg library\nstrateg library --topic two-heaps --level 3\nstrateg library overshoot\nstrateg explain overshoot",
		Args:    arguments(0, 1),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return classapp.LibraryNames(), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			request.Lang = c.lang
			if len(args) > 0 {
				request.Name = args[0]
			}
			result, err := classapp.Library(cmd.Context(), request)
			if err != nil {
				return err
			}
			return c.emit(result)
		},
	}
	c.addFlags(cmd, request.Declare())
	c.formatFlag(cmd, "text", "md", "html")
	return cmd
}

func (c *console) similarCommand() *cobra.Command {
	var request classapp.SimilarRequest
	cmd := &cobra.Command{
		Use:     "similar TASK",
		Short:   c.lang.T("Find built-in tasks like this one, and say how they differ", "Найти похожие встроенные задачи и показать отличия"),
		Example: "strateg similar task.txt",
		Args:    arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			task, err := c.readTask(cmd, args[0])
			if err != nil {
				return err
			}
			request.Task = task
			result, err := promptly(cmd.Context(), classapp.Similar, request)
			if err != nil {
				return err
			}
			return c.emit(result)
		},
	}
	c.addFlags(cmd, request.Declare())
	c.taskFlag(cmd)
	c.formatFlag(cmd, "text", "md", "html")
	return cmd
}
