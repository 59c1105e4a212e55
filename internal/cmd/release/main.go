// Release builds an archive for each system, and their checksums. It runs from
// the root of the checkout, and the same source gives the same bytes.
//
//	go run ./internal/cmd/release [-out dist] [-version v1.2.3] [OS/ARCH...]
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/cmd/licence"
)

func main() {
	log.SetFlags(0)
	out := flag.String("out", "dist", "the folder for the archives")
	version := flag.String("version", "", "the version; by default from git")
	flag.Parse()
	targets := flag.Args()
	if len(targets) == 0 {
		targets = strings.Fields("linux/amd64 linux/arm64 windows/amd64 windows/arm64 darwin/amd64 darwin/arm64")
	}
	if *version == "" {
		described, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
		if err != nil {
			log.Fatal("git cannot name the version; give -version")
		}
		*version = strings.TrimSpace(string(described))
	}
	if err := release(*out, *version, targets); err != nil {
		log.Fatal(err)
	}
}

func release(out, version string, targets []string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums strings.Builder
	for _, target := range targets {
		system, arch, _ := strings.Cut(target, "/")
		files, err := contents(version, system, arch)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		folder := fmt.Sprintf("strateg_%s_%s_%s", version, system, arch)
		name, pack := folder+".tar.gz", packTar
		if system == "windows" {
			name, pack = folder+".zip", packZip
		}
		archive, err := pack(folder, files)
		if err == nil {
			err = os.WriteFile(filepath.Join(out, name), archive, 0o644)
		}
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), []byte(sums.String()), 0o644)
}

// A file is one member of an archive.
type file struct {
	name    string
	mode    os.FileMode
	content []byte
}

// contents builds the program, and returns it with the manual, the examples and
// the licences of all that is linked in.
func contents(version, system, arch string) ([]file, error) {
	dir, err := os.MkdirTemp("", "strateg-release")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	program := "strateg"
	if system == "windows" {
		program += ".exe"
	}
	target := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + arch}
	flags := "-s -w -X github.com/strateg/strateg/internal/app.version=" + version
	build := exec.Command("go", "build", "-trimpath", "-ldflags", flags, "-o", filepath.Join(dir, program), "./cmd/strateg")
	build.Env = append(os.Environ(), target...)
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		return nil, err
	}
	files, err := readFiles(filepath.Join(dir, program), 0o755, filepath.Base)
	if err != nil {
		return nil, err
	}
	for _, pattern := range []string{"README*.md", "LICENSE", "docs/*", "docs/*/*", "examples/*", "examples/*/*"} {
		found, err := readFiles(pattern, 0o644, filepath.ToSlash)
		if err != nil {
			return nil, err
		}
		files = append(files, found...)
	}
	licences, err := licence.Of("./cmd/strateg", target)
	for _, name := range slices.Sorted(maps.Keys(licences)) {
		files = append(files, file{"licences/" + name, 0o644, licences[name]})
	}
	return files, err
}

// readFiles reads the files that match a pattern, and passes over folders.
func readFiles(pattern string, mode os.FileMode, name func(path string) string) ([]file, error) {
	paths, err := filepath.Glob(pattern)
	if err != nil {
		return nil, err
	}
	var files []file
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || info.IsDir() {
			continue
		}
		content, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files = append(files, file{name(path), mode, content})
	}
	return files, nil
}
