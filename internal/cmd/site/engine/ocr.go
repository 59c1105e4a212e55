//go:build js && wasm

package main

import (
	"context"
	"syscall/js"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/photo"
)

// browserOCR reads pictures with the Tesseract that the worker loads on first use.
type browserOCR struct{ worker js.Value }

func (browserOCR) Ready(context.Context) error { return nil }

func (o browserOCR) Recognise(_ context.Context, job photo.Job) (string, error) {
	variables := []any{[]any{"tessedit_pageseg_mode", job.Segmentation}}
	for _, variable := range job.Variables {
		variables = append(variables, []any{variable.Name, variable.Value})
	}
	result := make(chan js.Value, 1)
	done := js.FuncOf(func(_ js.Value, args []js.Value) any {
		result <- args[0]
		return nil
	})
	defer done.Release()
	o.worker.Call("recognise", bytesTo(job.PNG), job.Language, variables, done)
	table := <-result
	if table.IsNull() {
		return "", fault.New("no-ocr",
			"The part that reads pictures could not be loaded. It needs the network the first time: connect and try again, or paste the task as text.",
			"Не удалось загрузить распознавание снимков. В первый раз для этого нужен интернет: подключитесь и повторите или вставьте условие текстом.")
	}
	return table.String(), nil
}
