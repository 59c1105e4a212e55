package cli

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/natefinch/atomic"

	"github.com/strateg/strateg/internal/fault"
)

// readFile returns the content of a file, or of standard input for "-". It stops
// one byte past the limit, so that the caller can refuse what is too long.
func (c *console) readFile(ctx context.Context, name string, limit int64) ([]byte, error) {
	var (
		content bytes.Buffer
		done    = make(chan error, 1)
	)
	go func() { // a terminal or a pipe may block past Ctrl-C
		source := c.in
		if name != "-" {
			file, err := os.Open(name)
			if err != nil {
				done <- err
				return
			}
			defer file.Close()
			source = file
		}
		_, err := content.ReadFrom(io.LimitReader(source, limit+1))
		done <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-done:
		if err != nil {
			return nil, fault.Reading(fault.Quote(name), err)
		}
		return content.Bytes(), nil
	}
}

// checkAbsent refuses a name that is taken.
func checkAbsent(name string) error {
	if _, err := os.Lstat(name); err == nil {
		return fault.New("file-exists", "The file %s exists. Add --force to replace it.",
			"Файл %s уже есть. Чтобы заменить его, добавьте --force.", fault.Quote(name))
	}
	return nil
}

// writeFile writes a file whole or not at all. Only with force does it replace one.
func writeFile(name string, content []byte, force bool) error {
	if err := checkAbsent(name); err != nil && !force {
		return err
	}
	old, err := os.Stat(name)
	isNew := errors.Is(err, fs.ErrNotExist)
	if err == nil && !old.Mode().IsRegular() {
		err = os.WriteFile(name, content, 0) // a device or a pipe is written to, not replaced
	} else if err = atomic.WriteFile(name, bytes.NewReader(content)); err == nil && isNew {
		_ = os.Chmod(name, 0o644) // some file systems have no modes
	}
	if err != nil {
		return fault.Writing(fault.Quote(name), err)
	}
	return nil
}
