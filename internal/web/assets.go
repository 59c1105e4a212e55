package web

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"net/http"
	"path"
	"sync"

	"github.com/strateg/strateg/internal/doc"
)

//go:embed static
var staticFiles embed.FS

type asset struct {
	data    []byte
	version string // changes with the data, so browsers may keep the file for ever
}

var assets = sync.OnceValue(func() map[string]asset {
	all := map[string]asset{}
	add := func(name string, data []byte) { all[name] = asset{data, fmt.Sprintf("%.5x", sha256.Sum256(data))} }
	entries, _ := staticFiles.ReadDir("static") // embedded files are always there
	for _, entry := range entries {
		data, _ := staticFiles.ReadFile("static/" + entry.Name())
		add(entry.Name(), data)
	}
	add("doc.css", []byte(doc.Stylesheet()))
	return all
})

// StaticFiles returns the styles, scripts, fonts and icons of the pages, by name.
func StaticFiles() map[string][]byte {
	files := map[string][]byte{}
	for name, file := range assets() {
		files[name] = file.data
	}
	return files
}

func assetPath(name string) string { return "/static/" + name + "?v=" + assets()[name].version }

// assetType does not ask the system, since Windows may call a script plain text.
func assetType(name string) string {
	switch path.Ext(name) {
	case ".css":
		return "text/css; charset=utf-8"
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".svg":
		return "image/svg+xml"
	case ".woff2":
		return "font/woff2"
	}
	return textType
}

func serveAsset(r *request) error {
	name := r.http.PathValue("name")
	file, ok := assets()[name]
	if !ok {
		return notFound()
	}
	// A module that another imports has no version in its address, and must not outlive a release.
	if path.Ext(name) != ".js" {
		r.w.Header().Set("Cache-Control", "public, max-age=86400")
	}
	if r.form.Get("v") == file.version {
		r.w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	return r.send(http.StatusOK, assetType(name), file.data)
}
