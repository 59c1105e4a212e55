// Site builds the web app as static files that need no server: the same handlers
// and templates run in the browser as WebAssembly. docs/site.md is the manual.
//
//	go run ./internal/cmd/site [-version v1.2.3] [-tessdata FOLDER] FOLDER
//
// It runs from the root of the checkout, and writes:
//
//	index.html, service-worker.js, manifest.webmanifest
//	app-HASH/      the engine, scripts, styles and fonts of this release
//	ocr-VERSION/   Tesseract and its models, loaded with the first picture
//	licences/
//
// The two folders are named by their content, so a browser can never mix releases.
package main

import (
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A site is the content of files, by their paths with forward slashes.
type site map[string][]byte

// add puts the files of another site into a folder of this one.
func (s site) add(folder string, files site) {
	for name, content := range files {
		s[path.Join(folder, name)] = content
	}
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("site: ")
	version := flag.String("version", "", "the version to show at the foot of each page")
	tessdata := flag.String("tessdata", "", "a `folder` with rus.traineddata and eng.traineddata, if they are not to come from Debian")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: go run ./internal/cmd/site [-version v1.2.3] [-tessdata FOLDER] FOLDER")
	}
	if err := run(flag.Arg(0), *version, *tessdata); err != nil {
		log.Fatal(err)
	}
}

func run(folder, version, tessdata string) error {
	if err := checkReplaceable(folder); err != nil {
		return err
	}
	ocr, ocrLicences, err := fetchOCR(tessdata)
	if err != nil {
		return err
	}
	engine, licences, err := buildEngine(version)
	if err != nil {
		return err
	}
	files, err := assemble(engine)
	if err != nil {
		return err
	}
	maps.Copy(licences, ocrLicences)
	files.add(ocrFolder, ocr)
	files.add("licences", licences)
	if err := files.write(folder); err != nil {
		return err
	}
	fmt.Printf("The site is in %s. Its engine is %.1f MB gzipped.\n", folder, float64(len(engine[engineFile]))/1e6)
	return nil
}

// isOurs reports whether a name in the output folder is one that a build writes.
func isOurs(name string) bool {
	isFolder := strings.HasPrefix(name, "app-") || strings.HasPrefix(name, "ocr-") || name == "licences"
	return isFolder || slices.Contains([]string{"index.html", serviceWorkerFile, manifestFile}, name)
}

// checkReplaceable refuses a folder in which a build would replace somebody's files.
func checkReplaceable(folder string) error {
	if _, err := os.Stat(filepath.Join(folder, serviceWorkerFile)); err == nil {
		return nil // an earlier build
	}
	entries, _ := os.ReadDir(folder) // a missing folder is made
	for _, entry := range entries {
		if isOurs(entry.Name()) {
			return fmt.Errorf("%s has %s, which is not from an earlier build; choose another folder", folder, entry.Name())
		}
	}
	return nil
}

// write puts the site in a folder, in place of an earlier build. Other files stay.
func (s site) write(folder string) error {
	entries, _ := os.ReadDir(folder) // a missing folder is made
	for _, entry := range entries {
		if !isOurs(entry.Name()) {
			continue
		}
		if err := os.RemoveAll(filepath.Join(folder, entry.Name())); err != nil {
			return err
		}
	}
	for name, content := range s {
		file := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
