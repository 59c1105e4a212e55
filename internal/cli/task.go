package cli

import (
	"github.com/spf13/cobra"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake"
	"github.com/strateg/strateg/internal/intake/native"
	"github.com/strateg/strateg/internal/meter"
)

// taskFlag gives a command that takes a TASK the flags that choose and read it.
func (c *console) taskFlag(cmd *cobra.Command) { c.addFlags(cmd, c.task.DeclareOne()) }

// taskRequest reads the files of TASK arguments. Call finish when the work on them ends.
func (c *console) taskRequest(cmd *cobra.Command, names ...string) (r examapp.TaskRequest, finish func()) {
	r = c.task
	r.Lang = c.chosenLang
	r.SystemLang = c.lang
	r.Tools = native.Tools()
	for _, name := range names {
		if name == "-" && isTerminal(c.in) {
			c.warn(fault.Report{Message: c.lang.T("Paste the task, then press Enter and Ctrl-D (on Windows, Ctrl-Z and Enter).",
				"Вставьте условие, затем нажмите Enter и Ctrl-D (в Windows — Ctrl-Z и Enter).")})
		}
		file := examapp.File{Name: name}
		file.Data, file.Err = c.readFile(cmd.Context(), name, intake.MaxFileSize)
		r.Files = append(r.Files, orLibraryTask(file))
	}
	progress, finish := c.progress(c.lang.T("Working", "Обработка"))
	r.Meter = watched(cmd, progress)
	r.Meter.OnSearch(c.searchWatcher())
	if c.canAsk() {
		r.Confirm = func(t *examapp.Task) {
			finish()
			c.confirm(cmd.Context(), t)
		}
	}
	return r, finish
}

// watched returns a meter for a command's work, which shows its progress.
func watched(cmd *cobra.Command, progress func(done, total int)) *meter.Meter {
	m := meter.Default(cmd.Context())
	m.OnProgress(progress)
	return m
}

// readTask reads the one task that a command is about, takes its language, and
// passes on the reader's warnings.
func (c *console) readTask(cmd *cobra.Command, name string) (*examapp.Task, error) {
	request, finish := c.taskRequest(cmd, name)
	task, err := promptly(cmd.Context(), examapp.ReadTask, request)
	finish()
	if task != nil {
		c.lang = task.Lang
	}
	if err != nil {
		return nil, err
	}
	for _, warning := range task.Warnings {
		c.caution(*warning.Report(c.lang))
	}
	return task, nil
}

// caution prints a warning on standard error.
func (c *console) caution(warning fault.Report) {
	c.warn(fault.Report{Message: c.lang.T("Warning: ", "Внимание: ") + warning.Describe(c.lang)})
}

// refuse prints errors that did not stop the command, and sets its exit status.
func (c *console) refuse(about string, errors ...fault.Report) {
	for _, err := range errors {
		c.warn(fault.Report{Message: "strateg: " + about + err.Describe(c.lang)})
		c.status = max(c.status, err.Status)
	}
}
