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
	return []*cobra.Command{c.libraryCommand(), c.similarCommand(), c.generateCommand(), c.markCommand()}
}

// orLibraryTask returns the built-in task of a name that no file has, and else the file.
func orLibraryTask(file examapp.File) examapp.File {
	if file.Err == nil {
		return file
	} else if info, err := os.Lstat(file.Name); err == nil && !info.IsDir() {
		return file
	} else if task, ok := classapp.LibraryFile(file.Name); ok {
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
			if request.Lang = c.lang; len(args) > 0 {
				request.Name = args[0]
			}
			result, err := classapp.Library(cmd.Context(), request)
			if err != nil {
				return err
			}
			return c.emit(result)
		},
	}
	cmd.Flags().StringVar(&request.Topic, "topic", "", c.lang.T("only the tasks of this `TOPIC`", "только задачи по теме `TOPIC`"))
	cmd.Flags().IntVar(&request.Level, "level", 0, c.lang.T("only the tasks of level `N`, from 1 to 5", "только задачи уровня `N`, от 1 до 5"))
	_ = cmd.RegisterFlagCompletionFunc("topic", c.completeTopic)
	c.formatFlag(cmd, "text", "md", "html")
	return cmd
}

func (c *console) completeTopic(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	var names []string
	for _, topic := range classapp.Topics(c.lang) {
		names = append(names, cobra.CompletionWithDesc(topic.Name, topic.Title))
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

func (c *console) similarCommand() *cobra.Command {
	var count int
	cmd := &cobra.Command{
		Use:     "similar TASK",
		Short:   c.lang.T("Find built-in tasks like this one, and say how they differ", "Найти похожие встроенные задачи и показать отличия"),
		Example: "strateg similar task.txt",
		Args:    arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if count < 1 {
				return usage("--count must be at least 1.", "Значение --count должно быть не меньше 1.")
			}
			task, err := c.readTask(cmd, args[0])
			if err != nil {
				return err
			}
			result, err := classapp.Similar(cmd.Context(), classapp.SimilarRequest{Task: task, Count: count})
			if err != nil {
				return err
			}
			return c.emit(result)
		},
	}
	cmd.Flags().IntVar(&count, "count", classapp.DefaultSimilar, c.lang.T("list `N` tasks", "показать `N` задач"))
	c.taskFlag(cmd)
	c.formatFlag(cmd, "text", "md", "html")
	return cmd
}
