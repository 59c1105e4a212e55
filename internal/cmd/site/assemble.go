package main

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/web"
)

//go:embed files
var ownFiles embed.FS

const (
	serviceWorkerFile = "service-worker.js"
	manifestFile      = "manifest.webmanifest"
)

// A build is what the site's scripts need to know about the release.
type build struct {
	Version     string   `json:"version"`
	EngineBytes int      `json:"engineBytes"`
	OCR         string   `json:"ocr"`             // its folder
	Files       []string `json:"files,omitempty"` // to keep for use offline
}

// declaration returns a build as JavaScript. Sites in different folders of one host
// share the browser's caches, so the names of a site's caches start with its folder.
func (b build) declaration(folderURL string) string {
	object, _ := json.Marshal(b) // it has only strings and numbers
	return fmt.Sprintf("const build = { ...%s, cache: `strateg ${%s.pathname} ` };\n", object, folderURL)
}

// assemble returns the site around an engine, all but OCR and the licences.
func assemble(engine site) (site, error) {
	app, err := appFiles(engine)
	if err != nil {
		return nil, err
	}
	release := build{Version: app.digest(), EngineBytes: len(engine[engineFile]), OCR: ocrFolder}
	app["build.js"] = []byte("export " + release.declaration(`new URL("..", import.meta.url)`))
	serviceWorker := app[serviceWorkerFile]
	delete(app, serviceWorkerFile)

	folder := "app-" + release.Version
	index, err := indexPage(app["first-ru.html"], folder)
	if err != nil {
		return nil, err
	}
	files := site{manifestFile: manifest(folder)}
	files.add(folder, app)
	release.Files = append([]string{"./"}, slices.Sorted(maps.Keys(files))...)
	files["index.html"] = index
	files[serviceWorkerFile] = append([]byte(release.declaration(`new URL(".", location)`)), serviceWorker...)
	return files, nil
}

// appFiles returns the pages' own files with the site's on top, so that the site's
// host.js takes the place of the server's.
func appFiles(engine site) (site, error) {
	app := site(web.StaticFiles())
	entries, err := ownFiles.ReadDir("files")
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		app[entry.Name()], err = ownFiles.ReadFile("files/" + entry.Name())
		if err != nil {
			return nil, err
		}
	}
	for name, content := range app {
		if path.Ext(name) == ".js" || path.Ext(name) == ".css" {
			app[name] = withoutLayout(content)
		}
	}
	for _, lang := range []locale.Lang{locale.RU, locale.EN} {
		app["first-"+string(lang)+".html"], err = firstPage(lang)
		if err != nil {
			return nil, err
		}
	}
	for _, side := range iconSides {
		app[iconFile(side)], err = drawIcon(side)
		if err != nil {
			return nil, err
		}
	}
	maps.Copy(app, engine)
	return app, nil
}

// withoutLayout drops the indents and comment lines of a script or style, since a
// plain host sends them uncompressed. None of ours has a string of several lines.
func withoutLayout(source []byte) []byte {
	var kept []byte
	for line := range bytes.Lines(source) {
		code := bytes.TrimSpace(line)
		isStyleComment := bytes.HasPrefix(code, []byte("/*")) && bytes.Index(code, []byte("*/")) == len(code)-2
		if len(code) > 0 && !isStyleComment && !bytes.HasPrefix(code, []byte("//")) {
			kept = append(append(kept, code...), '\n')
		}
	}
	return kept
}

// digest returns a short name that changes with any of the files.
func (s site) digest() string {
	sum := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s)) {
		fmt.Fprintf(sum, "%s %d %s", name, len(s[name]), s[name])
	}
	return fmt.Sprintf("%.6x", sum.Sum(nil))
}
