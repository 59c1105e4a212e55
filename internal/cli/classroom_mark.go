package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/fault"
)

func (c *console) markCommand() *cobra.Command {
	var (
		out   string
		force bool
	)
	cmd := &cobra.Command{
		Use:   "mark KEY ANSWERS",
		Short: c.lang.T("Mark a class's answers", "Проверить ответы класса"),
		Long: c.lang.T(
			"Give each student's score, and group the class's mistakes by kind.\n\n"+
				"KEY is key.json or key.csv from generate. ANSWERS is a CSV or .xlsx file with a header:\nthe student's name, the variant, and a column for each question, such as Name, Variant, 19, 20, 21.",
			"Выставить баллы каждому ученику и сгруппировать ошибки класса по видам.\n\n"+
				"KEY — файл key.json или key.csv от команды generate. ANSWERS — таблица CSV или .xlsx с заголовком:\nимя ученика, вариант и по столбцу на задание, например Ученик, Вариант, 19, 20, 21."),
		Example: "strateg mark test/key.json answers.csv\nstrateg mark test/key.json answers.xlsx --out marks.xlsx",
		Args:    arguments(2, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			format := strings.ToLower(strings.TrimPrefix(filepath.Ext(out), "."))
			if cmd.Flags().Changed("out") && !slices.Contains(classapp.MarkFormats(), format) {
				return usage("The name after --out must end in .%s.", "Имя после --out должно оканчиваться на .%s.", strings.Join(classapp.MarkFormats(), ", ."))
			} else if out != "" {
				if err := checkWritable(out, force); err != nil {
					return err
				}
			}
			progress, finish := c.progress(c.lang.T("Marking", "Проверка"))
			result, err := classapp.Mark(cmd.Context(), classapp.MarkRequest{Key: c.sheetFile(cmd, args[0]), Answers: c.sheetFile(cmd, args[1]), Lang: c.lang, Meter: watched(cmd, progress)})
			if finish(); err != nil {
				return err
			}
			if out != "" {
				file, err := result.Sheet(format)
				if err == nil {
					err = writeFiles(force, outputOf(out, file.Data))
				}
				if err != nil {
					return err
				}
			}
			err = c.emit(result)
			if c.status = result.Status(); c.status != fault.Done {
				c.warn(fault.Report{Message: c.lang.T("strateg: rows not marked: %d. %s", "strateg: не проверено строк: %d. %s",
					len(result.Unmatched), result.Unmatched[0].Error.Describe(c.lang))})
			}
			return err
		},
	}
	cmd.Flags().StringVarP(&out, "out", "o", "", c.lang.T("also save the marks to a `FILE`: .xlsx, .csv, .md or .html", "сохранить оценки ещё и в файл `FILE`: .xlsx, .csv, .md или .html"))
	cmd.Flags().BoolVar(&force, "force", false, c.lang.T("replace the file if it exists", "заменить файл, если он уже есть"))
	c.formatFlag(cmd, "text", "md", "html")
	return cmd
}
