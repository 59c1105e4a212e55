//go:build js && wasm

// Engine is the web app as WebAssembly. The site's worker starts it, and hands it
// the requests that a server would get; see files/worker.js.
package main

import (
	"bytes"
	"net/http"
	"runtime/debug"
	"syscall/js"

	"github.com/strateg/strateg/internal/intake"
	"github.com/strateg/strateg/internal/meter"
	"github.com/strateg/strateg/internal/web"
)

// A phone may close a tab that takes much more than 400 MB, and WebAssembly never
// gives memory back. So the solver's tables get less than on a computer, and
// garbage is collected before the heap grows far past them.
const (
	tableBytes   = 160 << 20
	collectAbove = 280 << 20
)

func main() {
	debug.SetMemoryLimit(collectAbove)
	worker := js.Global().Get("strateg")
	server := web.New(web.Options{
		Limits: meter.Limits{Memory: tableBytes},
		Tools:  intake.Tools{OCR: browserOCR{worker}},
		Games:  browserGames{worker},
	})
	worker.Call("started", js.FuncOf(func(_ js.Value, args []js.Value) any {
		request, respond := args[0], args[1]
		// A handler may wait for OCR, and a callback must not block.
		go func() { respond.Invoke(answer(server, request)) }()
		return nil
	}))
	select {}
}

// answer serves a request {method, path, headers, body}, and returns the response
// {status, headers, body}. Headers are lists of pairs, and bodies are bytes.
func answer(server http.Handler, request js.Value) js.Value {
	response := &recorder{header: http.Header{}, status: http.StatusOK}
	body := bytes.NewReader(bytesFrom(request.Get("body")))
	r, err := http.NewRequest(request.Get("method").String(), "http://site"+request.Get("path").String(), body)
	if err != nil {
		r, _ = http.NewRequest(http.MethodGet, "http://site/no-such-page", nil) // this one is valid
	}
	headers := request.Get("headers")
	for i := range headers.Length() {
		r.Header.Add(headers.Index(i).Index(0).String(), headers.Index(i).Index(1).String())
	}
	server.ServeHTTP(response, r)
	return response.value()
}

// A recorder keeps a response in memory.
type recorder struct {
	bytes.Buffer
	header http.Header
	status int
}

func (r *recorder) Header() http.Header    { return r.header }
func (r *recorder) WriteHeader(status int) { r.status = status }

func (r *recorder) value() js.Value {
	var headers []any
	for name := range r.header {
		headers = append(headers, []any{name, r.header.Get(name)})
	}
	return js.ValueOf(map[string]any{"status": r.status, "headers": headers, "body": bytesTo(r.Bytes())})
}

func bytesFrom(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func bytesTo(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// browserGames keeps unfinished games in the browser's storage.
type browserGames struct{ worker js.Value }

func (g browserGames) Load(id string) string { return g.worker.Call("loadGame", id).String() }
func (g browserGames) Save(id, game string)  { g.worker.Call("saveGame", id, game) }
