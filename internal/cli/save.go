package cli

import (
	"cmp"
	"crypto/rand"
	"io"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"github.com/strateg/strateg/internal/fault"
)

// An output is a file to write. Its content need not fit in memory.
type output struct {
	name  string
	write func(io.Writer) error
}

func outputOf(name string, content []byte) output {
	return output{name, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	}}
}

// checkAbsent refuses a name that is taken.
func checkAbsent(name string) error {
	if _, err := os.Lstat(name); err == nil {
		return fault.New("file-exists", "The file %s exists. Add --force to replace it.",
			"Файл %s уже есть. Чтобы заменить его, добавьте --force.", fault.Quote(name))
	}
	return nil
}

// checkWritable finds, before any work is done, what would stop writeFiles.
func checkWritable(name string, force bool) error {
	if err := checkAbsent(name); err != nil && !force {
		return err
	}
	if old, err := os.Stat(name); err == nil && !old.Mode().IsRegular() && !old.IsDir() {
		return nil // to open and close a pipe would end its reader
	}
	var trial draft
	err := trial.fill(outputOf(name, nil))
	trial.discard()
	return writeError(name, err)
}

// checkFolder is checkWritable for writeFolder.
func checkFolder(folder string, force bool, names []string) error {
	unmake, err := makeFolder(folder)
	defer unmake()
	for i := 0; err == nil && i < len(names); i++ {
		err = checkWritable(filepath.Join(folder, names[i]), force)
	}
	return err
}

// writeFiles writes all the files whole, or changes none: so a full disk cannot
// leave new worksheets beside an old key. Only with force does it replace a file.
func writeFiles(force bool, files ...output) error {
	drafts := make([]draft, len(files))
	defer func() {
		for _, d := range drafts {
			d.discard()
		}
	}()
	for i, file := range files {
		if err := checkAbsent(file.name); err != nil && !force {
			return err
		}
		if err := drafts[i].fill(file); err != nil {
			return writeError(file.name, err)
		}
	}
	for i, d := range drafts {
		if err := d.publish(); err != nil {
			return writeError(files[i].name, err)
		}
	}
	return nil
}

// writeFolder is writeFiles into a folder that it makes if need be, and then
// does not leave behind empty.
func writeFolder(folder string, force bool, files []output) error {
	unmake, err := makeFolder(folder)
	if err == nil {
		err = writeFiles(force, files...)
	}
	if err != nil {
		unmake()
	}
	return err
}

// makeFolder returns a way to remove the folders that it made, even if it fails.
func makeFolder(folder string) (unmake func(), err error) {
	var made []string // the innermost first
	name := filepath.Clean(folder)
	for checkAbsent(name) == nil && name != filepath.Dir(name) {
		made = append(made, name)
		name = filepath.Dir(name)
	}
	return func() {
		for _, name := range made {
			_ = os.Remove(name) // an empty folder does no harm
		}
	}, writeError(folder, os.MkdirAll(folder, 0o777))
}

// writeError blames the file, unless its content failed for a reason of its own.
func writeError(name string, err error) error {
	if err == nil {
		return nil
	}
	if known := fault.From(err); known.Code != "failed" {
		return known
	}
	return fault.Writing(fault.Quote(name), err)
}

// A draft is a temporary file beside the one that it is to become.
type draft struct{ temporary, target string }

func (d *draft) fill(file output) error {
	old, absent := os.Stat(file.name)
	if absent == nil && !old.Mode().IsRegular() { // a device or a pipe is written to, not replaced
		device, err := os.OpenFile(file.name, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return cmp.Or(file.write(device), device.Close())
	}
	linked, _ := filepath.EvalSymlinks(file.name) // a link stays a link
	target := cmp.Or(linked, file.name)
	beside := filepath.Join(filepath.Dir(target), ".strateg-"+rand.Text())
	temporary, err := os.OpenFile(beside, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	*d = draft{temporary.Name(), target}
	if absent == nil {
		_ = temporary.Chmod(old.Mode().Perm()) // some file systems have no modes
	}
	return cmp.Or(file.write(temporary), temporary.Sync(), temporary.Close())
}

func (d draft) publish() error {
	if d.temporary == "" {
		return nil
	}
	return atomic.ReplaceFile(d.temporary, d.target)
}

func (d draft) discard() {
	if d.temporary != "" {
		_ = os.Remove(d.temporary) // one that was published is gone already
	}
}
