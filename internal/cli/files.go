package cli

import (
	"bytes"
	"context"
	"io"
	"os"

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
