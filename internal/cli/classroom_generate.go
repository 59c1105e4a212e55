package cli

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/param"
	"github.com/strateg/strateg/internal/web"
)

// generateFlags hold the command's requests, and the files that it reads and writes.
type generateFlags struct {
	request classapp.GenerateRequest
	export  classapp.ExportRequest

	models, rosters []string
	out             string
	force           bool
}

func (f *generateFlags) declare() param.List {
	like := locale.T("change the numbers of this `TASK` instead; repeat it for several tasks on a sheet",
		"вместо семейства взять за образец задачу `TASK`; для нескольких задач на листе повторите флаг")
	roster := locale.T("a `FILE` of the students' names: text, CSV, .xlsx or .ods",
		"файл `FILE` со списком учеников: текст, CSV, .xlsx или .ods")
	out := locale.T("write the files into this `FOLDER`", "записать файлы в папку `FOLDER`")
	files := param.List{
		param.Texts(&f.models, "like", like),
		param.Texts(&f.rosters, "roster", roster),
		param.Text(&f.out, "out", "", out).Short("o"),
		param.Switch(&f.force, "force", locale.T("replace files that exist", "заменять существующие файлы")),
	}
	return slices.Concat(f.request.Declare(), f.export.Declare(), files)
}

func (c *console) generateCommand() *cobra.Command {
	var flags generateFlags
	cmd := &cobra.Command{
		Use:   "generate",
		Short: c.lang.T("Make checked variants for a class", "Составить проверенные варианты для класса"),
		Long: c.lang.T(
			"Make variants that differ in their numbers and answers, each solved before it is accepted.\n"+
				"With --out, write worksheets, a key and solutions into a folder; otherwise print the variants and the key.\n"+
				"With --site, each student also gets a link and a QR code to their own sheet.",
			"Составить варианты с разными числами и ответами; каждый проверяется решателем.\n"+
				"С --out в папку записываются листы с заданиями, ключ и решения, иначе варианты и ключ выводятся на экран.\n"+
				"С --site каждый ученик получает ещё ссылку и QR-код на свой лист.") + c.familyList(),
		Example: "strateg generate --count 30 --seed 11a --out test\n" +
			"strateg generate --family one-heap,two-heaps,overshoot --roster class.xlsx --out test --export pdf,docx\n" +
			"strateg generate --level 3 --tasks 4 --roster class.xlsx --site https://example.org/strateg --out homework\n" +
			"strateg generate --like task.txt --count 10 --out quiz --export moodle",
		Args: arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error { return c.generate(cmd, flags) },
	}
	c.addFlags(cmd, flags.declare())
	c.taskFlag(cmd)
	c.formatFlag(cmd, "text", "md", "html")
	return cmd
}

func (c *console) familyList() string {
	list := c.lang.T("\n\nFamilies, with their levels (strateg library FAMILY shows the model):",
		"\n\nСемейства и их уровни (образец покажет strateg library FAMILY):")
	for _, topic := range classapp.Topics(c.lang) {
		gap := strings.Repeat(" ", max(1, 16-len(topic.Name)))
		list += "\n  " + topic.Name + gap + strconv.Itoa(topic.Level) + "  " + topic.Title
	}
	return list
}

func (c *console) generate(cmd *cobra.Command, flags generateFlags) error {
	if err := flags.check(cmd); err != nil {
		return err
	}
	request, err := c.withInputs(cmd, flags)
	if err != nil {
		return err
	}
	progress, finish := c.progress(c.lang.T("Variants", "Варианты"))
	defer finish()
	request.Meter = watched(cmd, progress)
	result, err := promptly(cmd.Context(), classapp.Generate, request)
	finish()
	if err != nil {
		return err
	}
	if flags.out == "" {
		return c.emit(result)
	}

	flags.export.Variants = result
	flags.export.Progress = progress
	files, err := promptly(cmd.Context(), classapp.Export, flags.export)
	finish()
	if err != nil {
		return err
	}
	saved := savedVariants{GenerateResult: result}
	var outputs []output
	for _, file := range files {
		name := filepath.Join(flags.out, file.Name)
		saved.Files = append(saved.Files, name)
		outputs = append(outputs, outputOf(name, file.Data))
	}
	if err := writeFolder(flags.out, flags.force, outputs); err != nil {
		return err
	}
	for _, warning := range result.PrintWarnings(flags.export.Formats) {
		c.caution(warning)
	}
	return c.emit(saved)
}

// withInputs returns the request with its models and names. The names are shown
// before any work is done, so that a misread list is seen at once.
func (c *console) withInputs(cmd *cobra.Command, flags generateFlags) (classapp.GenerateRequest, error) {
	request := flags.request
	for _, name := range flags.models {
		model, err := c.readTask(cmd, name)
		if err != nil {
			return request, err
		}
		request.Like = append(request.Like, model)
	}
	request.Lang = c.lang
	request.Linker = web.HomeworkPath
	if flags.rosters == nil {
		return request, nil
	}
	list, err := c.readRoster(cmd, flags.rosters)
	if err != nil {
		return request, err
	}
	request.Names = list.Names
	if !c.json {
		c.warn(fault.Report{Message: list.Summary()})
	}
	for _, warning := range list.Warnings {
		c.caution(warning)
	}
	return request, nil
}

// check refuses flags that do not go together, and files that cannot be written, before any work is done.
func (f generateFlags) check(cmd *cobra.Command) error {
	names, err := classapp.ExportNames(f.export.Formats, f.request.Site != "")
	existing, _ := os.Stat(f.out)
	given := cmd.Flags().Changed
	switch {
	case err != nil:
		return err
	case f.out == "" && (given("export") || given("out")):
		return usage("Name a folder for the files, as in --out test.", "Укажите папку для файлов, например --out test.")
	case slices.Contains(f.models, "") || f.models == nil && given("task"):
		return usage("Name the model task, as in --like task.txt.", "Укажите задачу-образец, например --like task.txt.")
	case slices.Contains(f.rosters, ""):
		return usage("Name the roster's file, as in --roster class.txt.",
			"Укажите файл со списком, например --roster class.txt.")
	case existing != nil && !existing.IsDir():
		return usage("%s is a file, but --out names a folder for the files.",
			"%s — это файл, а после --out указывается папка для файлов.", fault.Quote(f.out))
	case f.out == "":
		return nil
	}
	return checkFolder(f.out, f.force, names)
}

// sheetFiles reads rosters, a key or a class's answers.
func (c *console) sheetFiles(cmd *cobra.Command, names []string) []examapp.File {
	var files []examapp.File
	for _, name := range names {
		data, err := c.readFile(cmd.Context(), name, classapp.MaxSheetSize)
		files = append(files, examapp.File{Name: name, Data: data, Err: err})
	}
	return files
}

// savedVariants are variants that have been written to files, the last of which is the key.
type savedVariants struct {
	*classapp.GenerateResult
	Files []string `json:"files"`
}

func (s savedVariants) Document() doc.Document {
	lang := s.Lang
	d := doc.Document{Lang: lang}
	d.Add(doc.T(lang, "Variants made and checked: %d. The seed is `%s`.",
		"Составлено и проверено вариантов: %d. Зерно: `%s`.", len(s.Variants), s.Seed))
	d.Add(doc.List{Items: doc.Cells(s.Files...)})
	if s.Site != "" {
		d.Add(doc.P(classapp.HomeworkCaution().In(lang)))
	}
	d.Add(doc.T(lang, "To mark the answers: `strateg mark %s ANSWERS`",
		"Проверить ответы: `strateg mark %s ОТВЕТЫ`", s.Files[len(s.Files)-1]))
	return d
}

func (c *console) rosterCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "roster FILE...",
		Short: c.lang.T("Show how a class list is read", "Показать, как прочитан список класса"),
		Long: c.lang.T("Show the names in a class list, with the variants that they will get, and the rows that are passed over.",
			"Показать имена из списка класса с номерами их вариантов и пропущенные строки."),
		Example: "strateg roster class.xlsx",
		Args:    arguments(1, many),
		RunE: func(cmd *cobra.Command, args []string) error {
			list, err := c.readRoster(cmd, args)
			if err != nil {
				return err
			}
			return c.emit(list)
		},
	}
	c.formatFlag(cmd, "text", "md", "html")
	return cmd
}

// readRoster reads the class lists in some files.
func (c *console) readRoster(cmd *cobra.Command, names []string) (*classapp.RosterResult, error) {
	read := func(_ context.Context, files []examapp.File) (*classapp.RosterResult, error) {
		return classapp.ReadRoster(c.lang, files...)
	}
	return promptly(cmd.Context(), read, c.sheetFiles(cmd, names))
}
