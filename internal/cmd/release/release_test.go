package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/need"
)

func TestUnpackedReleaseSolves(t *testing.T) {
	if !need.Required() {
		t.Skip("builds the whole program anew; set STRATEG_TEST_ALL=1")
	}
	tar, out := need.Program(t, "tar"), t.TempDir()
	t.Chdir(need.Root(t))
	if err := release(out, "v0.0.0-test", []string{runtime.GOOS + "/" + runtime.GOARCH}); err != nil {
		t.Fatal(err)
	}
	t.Chdir(out)
	sums, _ := os.ReadFile("SHA256SUMS")
	sum, name, _ := strings.Cut(strings.TrimSpace(string(sums)), "  ")
	if archive, _ := os.ReadFile(name); fmt.Sprintf("%x", sha256.Sum256(archive)) != sum {
		t.Errorf("the checksum of %s is not %s", name, sum)
	}
	folder, _ := filepath.Abs(fmt.Sprintf("strateg_v0.0.0-test_%s_%s", runtime.GOOS, runtime.GOARCH))
	for _, step := range [][]string{
		{"", tar, "-xf", name},
		{"strateg v0.0.0-test", folder + "/strateg", "--version"},
		{"31 34", folder + "/strateg", "solve", folder + "/examples/two-heaps.rules"},
	} {
		if output, err := exec.Command(step[1], step[2:]...).CombinedOutput(); err != nil || !strings.Contains(string(output), step[0]) {
			t.Fatalf("%v: %v\n%s", step[1:], err, output)
		}
	}
}

func TestZipHoldsTheFiles(t *testing.T) {
	packed, err := packZip("folder", []file{{"docs/a.md", 0o644, []byte("куча")}})
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}
	if content, err := fs.ReadFile(archive, "folder/docs/a.md"); string(content) != "куча" {
		t.Errorf("got %q, %v", content, err)
	}
}
