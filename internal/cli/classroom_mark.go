package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/param"
	"github.com/strateg/strateg/internal/web"
)

// markFlags hold the command's request, and the file that it writes.
type markFlags struct {
	request classapp.MarkRequest
	out     string
	force   bool
}

func (f *markFlags) declare() param.List {
	out := locale.T("also save the marks to a `FILE`: .xlsx, .csv, .md or .html",
		"сохранить оценки ещё и в файл `FILE`: .xlsx, .csv, .md или .html")
	return append(f.request.Declare(),
		param.Text(&f.out, "out", "", out).Short("o").Check(f.checkOut),
		param.Switch(&f.force, "force", locale.T("replace the file if it exists", "заменить файл, если он уже есть")),
	)
}

func (f *markFlags) format() string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(f.out), "."))
}

func (f *markFlags) checkOut() error {
	if !slices.Contains(classapp.MarkFormats(), f.format()) {
		return usage("The name after --out must end in .%s.", "Имя после --out должно оканчиваться на .%s.",
			strings.Join(classapp.MarkFormats(), ", ."))
	}
	return checkWritable(f.out, f.force)
}

func (c *console) markCommand() *cobra.Command {
	var flags markFlags
	cmd := &cobra.Command{
		Use:   "mark KEY ANSWERS",
		Short: c.lang.T("Mark a class's answers", "Проверить ответы класса"),
		Long: c.lang.T(
			"Give each student's score, and group the class's mistakes by kind.\n\n"+
				"KEY is key.json or key.csv from generate. ANSWERS is a chat with the lines that the students sent,\n"+
				"or a table (CSV, .xlsx, .ods) with a header such as Name, Variant, 19, 20, 21. Give - to paste it.",
			"Выставить баллы каждому ученику и сгруппировать ошибки класса по видам.\n\n"+
				"KEY — файл key.json или key.csv от команды generate. ANSWERS — чат со строками от учеников\n"+
				"или таблица (CSV, .xlsx, .ods) с заголовком вроде Ученик, Вариант, 19, 20, 21. Чтобы вставить текст, укажите -."),
		Example: "strateg mark test/key.json chat.txt\nstrateg mark test/key.json answers.xlsx --out marks.xlsx",
		Args:    arguments(2, 2),
		RunE:    func(cmd *cobra.Command, args []string) error { return c.mark(cmd, args, flags) },
	}
	c.addFlags(cmd, flags.declare())
	c.formatFlag(cmd, "text", "md", "html")
	return cmd
}

func (c *console) mark(cmd *cobra.Command, args []string, flags markFlags) error {
	if args[1] == "-" && isTerminal(c.in) {
		c.warn(fault.Report{Message: c.lang.T(
			"Paste the chat or the table, then press Enter and Ctrl-D (on Windows, Ctrl-Z and Enter).",
			"Вставьте чат или таблицу, затем нажмите Enter и Ctrl-D (в Windows — Ctrl-Z и Enter).")})
	}
	files := c.sheetFiles(cmd, args)
	progress, finish := c.progress(c.lang.T("Marking", "Проверка"))
	request := flags.request
	request.Key, request.Answers = files[0], files[1]
	request.Linker = web.HomeworkPath
	request.Lang = c.lang
	request.Meter = watched(cmd, progress)
	result, err := promptly(cmd.Context(), classapp.Mark, request)
	finish()
	if err != nil {
		return err
	}
	if flags.out != "" {
		file, err := result.Sheet(flags.format())
		if err != nil {
			return err
		}
		if err := writeFiles(flags.force, outputOf(flags.out, file.Data)); err != nil {
			return err
		}
	}
	err = c.emit(result)
	c.status = result.Status()
	if c.status != fault.Done {
		c.warn(fault.Report{Message: c.lang.T("strateg: rows not marked: %d. %s", "strateg: не проверено строк: %d. %s",
			len(result.Unmatched), result.Unmatched[0].Error.Describe(c.lang))})
	}
	return err
}
