package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/cmd/licence"
)

const (
	enginePackage = "./internal/cmd/site/engine"
	engineFile    = "engine.wasm.gz"
)

// buildEngine compiles the app for a browser. It returns the engine with the
// script that Go needs to run it, and the licences of all that is linked in.
func buildEngine(version string) (files, licences site, err error) {
	if _, err := os.Stat(enginePackage); err != nil {
		return nil, nil, fmt.Errorf("run this from the root of the checkout: %w", err)
	}
	scratch, err := os.MkdirTemp("", "strateg-site")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(scratch)
	target := []string{"GOOS=js", "GOARCH=wasm"}
	module := filepath.Join(scratch, "engine.wasm")
	flags := "-s -w -X github.com/strateg/strateg/internal/app.version=" + version
	build := exec.Command("go", "build", "-trimpath", "-ldflags", flags, "-o", module)
	build.Args = slices.Concat(build.Args, inliningFlags(), []string{enginePackage})
	build.Env = append(os.Environ(), target...)
	if _, err := output(build, "to compile the engine"); err != nil {
		return nil, nil, err
	}
	engine, err := os.ReadFile(module)
	if err != nil {
		return nil, nil, err
	}
	root, err := output(exec.Command("go", "env", "GOROOT"), "to find its own files")
	if err != nil {
		return nil, nil, err
	}
	runner, err := os.ReadFile(filepath.Join(strings.TrimSpace(root), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, nil, err
	}
	licences, err = licence.Of(enginePackage, target)
	return site{engineFile: packed(engine), "wasm_exec.js": runner}, licences, err
}

// inliningFlags switch inlining off in most packages, which makes the engine a tenth
// smaller, but not in those whose loops a user waits for.
func inliningFlags() []string {
	const ours = "-gcflags=github.com/strateg/strateg/internal/"
	flags := []string{ours + "...=-l"}
	for _, idle := range []string{"crypto", "net", "encoding", "html", "text", "log", "codeberg.org", "golang.org/x/net"} {
		flags = append(flags, "-gcflags="+idle+"/...=-l")
	}
	for _, busy := range []string{"meter", "expr", "stones/rules", "stones/solve", "intake/photo", "python", "pig", "dice"} {
		flags = append(flags, ours+busy+"=")
	}
	return flags
}

// packed compresses a large file, since a plain file server will not.
func packed(content []byte) []byte {
	var out bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // the level is valid
	_, _ = packer.Write(content)                                 // a buffer takes everything
	_ = packer.Close()
	return out.Bytes()
}

// output runs a tool, and says which one is missing or has failed, and what it was for.
func output(command *exec.Cmd, purpose string) (string, error) {
	tool := command.Args[0]
	if command.Err != nil {
		return "", fmt.Errorf("%s is needed %s, and is not installed", tool, purpose)
	}
	var complaints strings.Builder
	command.Stderr = &complaints
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s failed %s: %w\n%s", tool, purpose, err, complaints.String())
	}
	return string(printed), nil
}
