package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// The third-party files of OCR are pinned by version and by SHA-256. The library is
// Tesseract as the makers of tesseract.js compile it. The models are Debian's
// tessdata_fast, the same that the command line uses there.
const (
	libraryVersion = "7.0.0"
	librarySum     = "ba584355515eaff877552022853c0e71f2cb70466e759d1d6940484929718ee0"
	modelsVersion  = "1:4.1.0-2"
	ocrFolder      = "ocr-" + libraryVersion + "-4.1.0"
)

var models = []struct{ language, sum string }{
	{"rus", "e16e5e036cce1d9ec2b00063cf8b54472625b9e14d893a169e2b0dedeb4df225"},
	{"eng", "7d4322bd2a7749724879683fc3912cb542f19906c83bcc1a52132556427170b2"},
}

const modelsNotice = `rus.traineddata and eng.traineddata are from tessdata_fast 4.1.0, as Debian packages it.
Copyright 1988-1995 Hewlett Packard Company, 2006-2022 Google Inc.
They are under the Apache License 2.0, whose text is in LICENSE.
`

// fetchOCR returns the files that read pictures in a browser, and their licences.
func fetchOCR(tessdata string) (files, licences site, err error) {
	scratch, err := os.MkdirTemp("", "strateg-ocr")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(scratch)
	library, err := fetchLibrary(scratch)
	if err != nil {
		return nil, nil, err
	}
	files = site{}
	for _, core := range []string{"tesseract-core-simd-lstm", "tesseract-core-lstm"} {
		files[core+".js"] = library["package/"+core+".js"]
		files[core+".wasm.gz"] = packed(library["package/"+core+".wasm"])
	}
	for _, model := range models {
		content, err := fetchModel(model.language, model.sum, tessdata, scratch)
		if err != nil {
			return nil, nil, err
		}
		files[model.language+".traineddata.gz"] = packed(content)
	}
	licences = site{
		"tesseract.js-core/LICENSE": library["package/LICENSE"],
		"tessdata/LICENSE":          library["package/LICENSE"],
		"tessdata/NOTICE":           []byte(modelsNotice),
	}
	return files, licences, nil
}

func fetchLibrary(scratch string) (site, error) {
	pack := exec.Command("npm", "pack", "--silent", "--prefer-offline", "tesseract.js-core@"+libraryVersion)
	pack.Dir = scratch
	name, err := output(pack, "to fetch Tesseract for the browser")
	if err != nil {
		return nil, err
	}
	archive, err := readPinned(filepath.Join(scratch, strings.TrimSpace(name)), librarySum)
	if err != nil {
		return nil, err
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		return nil, err
	}
	return untar(unpacked)
}

// fetchModel takes a model from the given folder, or else from where Debian
// installs it, or else from Debian's package.
func fetchModel(language, sum, tessdata, scratch string) ([]byte, error) {
	const installed = "usr/share/tesseract-ocr/5/tessdata"
	name := language + ".traineddata"
	if tessdata != "" {
		return readPinned(filepath.Join(tessdata, name), sum)
	}
	if content, err := readPinned(filepath.Join("/", installed, name), sum); err == nil {
		return content, nil
	}
	purpose := "to fetch " + name + " (or give its folder with -tessdata)"
	download := exec.Command("apt-get", "download", "tesseract-ocr-"+language+"="+modelsVersion)
	download.Dir = scratch
	if _, err := output(download, purpose); err != nil {
		return nil, err
	}
	packages, _ := filepath.Glob(filepath.Join(scratch, "tesseract-ocr-"+language+"_*.deb")) // the pattern is valid
	for _, file := range packages {
		if _, err := output(exec.Command("dpkg-deb", "--extract", file, scratch), purpose); err != nil {
			return nil, err
		}
	}
	return readPinned(filepath.Join(scratch, installed, name), sum)
}

func readPinned(file, sum string) ([]byte, error) {
	content, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	if got := fmt.Sprintf("%x", sha256.Sum256(content)); got != sum {
		return nil, fmt.Errorf("%s is not the pinned version: its SHA-256 is %s, not %s", filepath.Base(file), got, sum)
	}
	return content, nil
}

func untar(archive io.Reader) (site, error) {
	files := site{}
	members := tar.NewReader(archive)
	for {
		header, err := members.Next()
		if err == io.EOF {
			return files, nil
		}
		if err != nil {
			return nil, err
		}
		files[header.Name], err = io.ReadAll(members)
		if err != nil {
			return nil, err
		}
	}
}
