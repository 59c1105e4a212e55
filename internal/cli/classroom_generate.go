package cli

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app/classapp"
	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
)

// generateFlags are the flags of generate that are not part of its request.
type generateFlags struct {
	like, roster, out string
	formats           []string
	force             bool
}

func (c *console) generateCommand() *cobra.Command {
	var (
		request classapp.GenerateRequest
		flags   generateFlags
	)
	cmd := &cobra.Command{
		Use:   "generate",
		Short: c.lang.T("Make checked variants for a class", "Составить проверенные варианты для класса"),
		Long: c.lang.T(
			"Make variants that differ in their numbers and answers, each solved before it is accepted.\n"+
				"With --out, write worksheets, a key and solutions into a folder; otherwise print the variants and the key.",
			"Составить варианты с разными числами и ответами; каждый проверяется решателем.\n"+
				"С --out в папку записываются листы с заданиями, ключ и решения, иначе варианты и ключ выводятся на экран.") + c.familyList(),
		Example: "strateg generate --count 30 --seed 11a --out test\n" +
			"strateg generate --family overshoot --roster class.txt --out test --export pdf,docx,xlsx\n" +
			"strateg generate --like task.txt --count 10 --out quiz --export moodle",
		Args: arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error { return c.generate(cmd, request, flags) },
	}
	set, formats := cmd.Flags(), strings.Join(classapp.ExportFormats(), ", ")
	set.StringVar(&request.Family, "family", "", c.lang.T("the `FAMILY` of games (default two-heaps)", "семейство игр `FAMILY` (по умолчанию two-heaps)"))
	set.StringVar(&flags.like, "like", "", c.lang.T("change the numbers of this `TASK` instead", "вместо семейства взять за образец задачу `TASK`"))
	set.IntVar(&request.Count, "count", 0, c.lang.T("make `N` variants (default one, or one for each student)", "составить `N` вариантов (по умолчанию один или по числу учеников)"))
	set.StringVar(&flags.roster, "roster", "", c.lang.T("a `FILE` of the students' names: text, CSV or .xlsx", "файл `FILE` со списком учеников: текст, CSV или .xlsx"))
	set.StringVar(&request.Seed, "seed", "", c.lang.T("any `TEXT`; the same seed gives the same variants", "любой текст `TEXT`; с тем же зерном получатся те же варианты"))
	set.StringVarP(&flags.out, "out", "o", "", c.lang.T("write the files into this `FOLDER`", "записать файлы в папку `FOLDER`"))
	set.StringSliceVar(&flags.formats, "export", nil, c.lang.T("the `FORMATS` of the files: %s or all (default pdf)", "форматы файлов `FORMATS`: %s или all (по умолчанию pdf)", formats))
	set.BoolVar(&flags.force, "force", false, c.lang.T("replace files that exist", "заменять существующие файлы"))
	_ = cmd.RegisterFlagCompletionFunc("family", c.completeTopic)
	completeWith(cmd, "export", append(classapp.ExportFormats(), "all")...)
	c.taskFlag(cmd)
	c.formatFlag(cmd, "text", "md", "html")
	return cmd
}

func (c *console) familyList() string {
	list := c.lang.T("\n\nFamilies (strateg library FAMILY shows the model):", "\n\nСемейства (образец покажет strateg library FAMILY):")
	for _, topic := range classapp.Topics(c.lang) {
		list += "\n  " + topic.Name + strings.Repeat(" ", max(1, 16-len(topic.Name))) + topic.Title
	}
	return list
}

func (c *console) generate(cmd *cobra.Command, request classapp.GenerateRequest, flags generateFlags) error {
	err := flags.check(cmd, request)
	if flags.like != "" && err == nil {
		request.Like, err = c.readTask(cmd, flags.like)
	}
	if err != nil {
		return err
	}
	if flags.roster != "" {
		roster := c.sheetFile(cmd, flags.roster)
		request.Roster = &roster
	}
	progress, finish := c.progress(c.lang.T("Variants", "Варианты"))
	defer finish()
	request.Lang = c.lang
	request.Meter = watched(cmd, progress)
	result, err := classapp.Generate(cmd.Context(), request)
	if finish(); err != nil {
		return err
	} else if flags.out == "" {
		return c.emit(result)
	}

	files, err := classapp.Export(cmd.Context(), classapp.ExportRequest{Variants: result, Formats: flags.formats, Progress: progress})
	if finish(); err != nil {
		return err
	}
	saved := savedVariants{GenerateResult: result}
	var outputs []output
	for _, file := range files {
		name := filepath.Join(flags.out, file.Name)
		saved.Files, outputs = append(saved.Files, name), append(outputs, outputOf(name, file.Data))
	}
	if err := writeFolder(flags.out, flags.force, outputs); err != nil {
		return err
	}
	for _, warning := range result.PrintWarnings(flags.formats) {
		c.caution(warning)
	}
	return c.emit(saved)
}

// check refuses flags that do not go together, and files that cannot be written, before any work is done.
func (f generateFlags) check(cmd *cobra.Command, request classapp.GenerateRequest) error {
	names, err := classapp.ExportNames(f.formats)
	existing, _ := os.Stat(f.out)
	switch given := cmd.Flags().Changed; {
	case err != nil:
		return err
	case given("count") && request.Count < 1:
		return usage("--count must be at least 1.", "Значение --count должно быть не меньше 1.")
	case f.out == "" && (given("export") || given("out")):
		return usage("Name a folder for the files, as in --out test.", "Укажите папку для файлов, например --out test.")
	case f.like == "" && (given("like") || given("task")):
		return usage("Name the model task, as in --like task.txt.", "Укажите задачу-образец, например --like task.txt.")
	case f.roster == "" && given("roster"):
		return usage("Name the roster's file, as in --roster class.txt.", "Укажите файл со списком, например --roster class.txt.")
	case existing != nil && !existing.IsDir():
		return usage("%s is a file, but --out names a folder for the files.", "%s — это файл, а после --out указывается папка для файлов.", fault.Quote(f.out))
	case f.out == "":
		return nil
	}
	return checkFolder(f.out, f.force, names)
}

// sheetFile reads a roster, a key or a table of answers.
func (c *console) sheetFile(cmd *cobra.Command, name string) examapp.File {
	file := examapp.File{Name: name}
	file.Data, file.Err = c.readFile(cmd.Context(), name, classapp.MaxSheetSize)
	return file
}

// savedVariants are variants that have been written to files, the last of which is the key.
type savedVariants struct {
	*classapp.GenerateResult
	Files []string `json:"files"`
}

func (s savedVariants) Document() doc.Document {
	return doc.Document{Lang: s.Lang, Blocks: []doc.Block{
		doc.T(s.Lang, "Variants made and checked: %d. The seed is `%s`.", "Составлено и проверено вариантов: %d. Зерно: `%s`.", len(s.Variants), s.Seed),
		doc.List{Items: doc.Cells(s.Files...)},
		doc.T(s.Lang, "To mark the answers: `strateg mark %s ANSWERS`", "Проверить ответы: `strateg mark %s ОТВЕТЫ`", s.Files[len(s.Files)-1]),
	}}
}
