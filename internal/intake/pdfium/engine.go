// Package pdfium reads PDF files with a built-in copy of PDFium. That is
// WebAssembly, compiled on first use and run with no files and no network.
package pdfium

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

// memoryPages bounds the memory of one instance of PDFium, in pages of 64 KB.
const memoryPages = 512 << 20 >> 16

// sharedPool returns PDFium, compiled on first use. That takes seconds, so the
// machine code is kept in the user's cache folder where there is one.
var sharedPool = sync.OnceValues(func() (pdfium.Pool, error) {
	base, err := os.UserCacheDir()
	if err != nil {
		return compile(nil)
	}
	folder := filepath.Join(base, "strateg", "pdfium")
	cache, err := wazero.NewCompilationCacheWithDir(folder)
	if err != nil {
		return compile(nil)
	}
	pool, err := compile(cache)
	if err != nil {
		os.RemoveAll(folder) // damaged, or its disk is full
		return compile(nil)
	}
	return pool, nil
})

func compile(cache wazero.CompilationCache) (pdfium.Pool, error) {
	return webassembly.Init(webassembly.Config{
		Context:  experimental.WithCompilationWorkers(context.Background(), runtime.GOMAXPROCS(0)),
		MaxTotal: -1,
		FSConfig: wazero.NewFSConfig(), // no files at all
		Stdout:   io.Discard,
		Stderr:   io.Discard,
		RuntimeConfig: wazero.NewRuntimeConfig().
			WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
			WithCompilationCache(cache).
			WithMemoryLimitPages(memoryPages).
			WithDebugInfoEnabled(false).
			WithCloseOnContextDone(true),
	})
}
