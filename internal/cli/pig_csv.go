package cli

import (
	"bytes"
	"io"
	"os"

	"github.com/natefinch/atomic"

	"github.com/strateg/strateg/internal/fault"
)

// streamFile is writeFile for content that may not fit in memory. It replaces
// any file of that name.
func streamFile(name string, write func(io.Writer) error) error {
	old, absent := os.Stat(name)
	if absent == nil && !old.Mode().IsRegular() {
		var content bytes.Buffer
		if err := write(&content); err != nil {
			return err
		}
		return writeFile(name, content.Bytes(), true)
	}
	reader, writer := io.Pipe()
	defer reader.Close()
	go func() { writer.CloseWithError(write(writer)) }()
	if err := atomic.WriteFile(name, reader); err != nil {
		return fault.Writing(fault.Quote(name), err)
	}
	if absent != nil {
		_ = os.Chmod(name, 0o644) // some file systems have no modes
	}
	return nil
}
