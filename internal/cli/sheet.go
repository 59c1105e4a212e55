package cli

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/param"
)

type sheetFlags struct {
	out   string
	force bool
}

func (f *sheetFlags) declare() param.List {
	out := param.Text(&f.out, "out", "", locale.T("write the workbook to `FILE.xlsx`", "записать таблицу в `FILE.xlsx`"))
	out.Required().Check(func() error {
		if !strings.EqualFold(filepath.Ext(f.out), ".xlsx") {
			return param.Usage("The workbook's name must end in .xlsx.", "Имя файла с таблицей должно кончаться на .xlsx.")
		}
		return nil
	})
	force := locale.T("replace the file if it exists", "заменить файл, если он уже есть")
	return param.List{out, param.Switch(&f.force, "force", force)}
}

func (c *console) sheetCommand() *cobra.Command {
	var flags sheetFlags
	cmd := &cobra.Command{
		Use:   "sheet TASK",
		Short: c.lang.T("Solve a task in a spreadsheet", "Решить задачу в электронной таблице"),
		Long: c.lang.T(
			"Write a workbook for Excel or LibreOffice that solves a task of one or two heaps with\n"+
				"live formulas, and print the steps to build it by hand.",
			"Записать книгу для Excel или LibreOffice, которая решает задачу с одной или двумя кучами\n"+
				"формулами, и показать, как построить её самому."),
		Example: "strateg sheet task.txt --out task.xlsx",
		Args:    arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			task, err := c.readTask(cmd, args[0])
			if err != nil {
				return err
			}
			result, err := promptly(cmd.Context(), examapp.Sheet, task)
			if err != nil {
				return err
			}
			err = writeFiles(flags.force, outputOf(flags.out, result.Workbook()))
			if err != nil {
				return err
			}
			result.File = flags.out
			err = c.emit(result)
			c.refuse("", result.Errors...)
			return err
		},
	}
	c.addFlags(cmd, flags.declare())
	c.taskFlag(cmd)
	c.formatFlag(cmd, "text", "md", "html")
	return cmd
}
