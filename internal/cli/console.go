package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"golang.org/x/term"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/locale"
)

// A console is one run of the program: its streams, language and exit status.
type console struct {
	in          io.Reader
	out, errOut io.Writer

	chosenLang locale.Lang // by --lang or STRATEG_LANG; may be empty
	lang       locale.Lang // of all output; a Russian statement may change it
	json       bool
	format     string              // set by formatFlag
	task       examapp.TaskRequest // as far as the flags set it

	status     fault.Status // to exit with, where a command prints a result that is not a success
	wroteJSON  bool
	listsTasks bool // the JSON object has "tasks" even on an error
}

// readGlobalFlags finds --lang and --json ahead of cobra, since help and usage
// errors depend on them.
func (c *console) readGlobalFlags(args []string) error {
	tag := os.Getenv("STRATEG_LANG")
	for i, arg := range args {
		if arg == "--" {
			break
		}
		name, value, hasValue := strings.Cut(arg, "=")
		isOfOtherGame := i > 0 && (args[i-1] == "pig" || args[i-1] == "heat")
		switch {
		case name == "--json":
			on, _ := strconv.ParseBool(value)
			c.json = on || !hasValue
		case name == "--lang" && hasValue:
			tag = value
		case name == "--lang" && i+1 < len(args):
			tag = args[i+1]
		case arg == "solve" && !isOfOtherGame:
			c.listsTasks = true
		}
	}
	chosen, known := locale.Parse(tag)
	c.chosenLang = chosen
	c.lang = chosen.Or(locale.System())
	if !known && tag != "" && !isCompletion(args) {
		return usage("There is no language “%s”. Choose ru or en.", "Языка «%s» нет. Выберите ru или en.", fault.Quote(tag))
	}
	return nil
}

// A result is what a use case returns: a JSON object that can also be read.
type result interface{ Document() doc.Document }

// emit prints a result as JSON, or as a document in the chosen format.
func (c *console) emit(r result) error {
	if c.json {
		return c.printJSON(r)
	}
	return c.show(r.Document())
}

// show prints a document in the chosen format.
func (c *console) show(d doc.Document) error {
	return outputError(doc.Render(c.out, d, doc.Format(c.format), terminalOptions(c.out)))
}

// print prints text as it stands.
func (c *console) print(text string) error {
	_, err := io.WriteString(c.out, text)
	return outputError(err)
}

func (c *console) printJSON(object any) error {
	c.wroteJSON = true
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	if isTerminal(c.out) {
		encoder.SetIndent("", "  ")
	}
	return outputError(encoder.Encode(object))
}

func outputError(err error) error { return writeError("stdout", err) }

// warn tells the user of a problem on standard error.
func (c *console) warn(report fault.Report) { fmt.Fprintln(c.errOut, report.Describe(c.lang)) }

// fail reports the error that ends the run, and returns its status.
func (c *console) fail(err error) fault.Status {
	report := fault.From(err).Report(c.lang)
	fmt.Fprintln(c.errOut, "strateg:", report.Describe(c.lang))
	if c.json && !c.wroteJSON {
		type failure struct {
			Error *fault.Report `json:"error"`
			Tasks []failure     `json:"tasks,omitempty"`
		}
		object := failure{Error: report}
		if c.listsTasks {
			object.Tasks = []failure{object}
		}
		_ = c.printJSON(object) // the error is on standard error already
	}
	return report.Status
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func terminalOptions(w io.Writer) doc.Options {
	if !isTerminal(w) {
		return doc.Options{}
	}
	width, _, _ := term.GetSize(int(w.(*os.File).Fd()))
	hasColours := os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	return doc.Options{Width: min(width, 120), Color: hasColours}
}
