package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/need"
)

// contents returns the text of each file in a folder.
func contents(t *testing.T, folder string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, entry := range entries {
		text, _ := os.ReadFile(filepath.Join(folder, entry.Name())) // a folder has none
		files[entry.Name()] = string(text)
	}
	return files
}

func TestAFailedWriteChangesNoFile(t *testing.T) {
	for code, cause := range map[string]error{"cannot-write": syscall.ENOSPC, "interrupted": context.Canceled} {
		folder := t.TempDir()
		sheets, key := filepath.Join(folder, "sheets"), filepath.Join(folder, "key")
		if err := writeFiles(false, outputOf(sheets, []byte("old")), outputOf(key, []byte("old"))); err != nil {
			t.Fatal(err)
		}
		halfWritten := func(w io.Writer) error {
			_, _ = io.WriteString(w, "ne")
			return cause
		}
		if err := writeFiles(true, outputOf(sheets, []byte("new")), output{key, halfWritten}); err == nil || fault.From(err).Code != code {
			t.Errorf("got %v, want %s", err, code)
		}
		fresh := filepath.Join(folder, "fresh", "inner")
		if writeFolder(fresh, false, []output{{filepath.Join(fresh, "key"), halfWritten}}) == nil {
			t.Error("no error in a new folder")
		}
		if diff := cmp.Diff(map[string]string{"sheets": "old", "key": "old"}, contents(t, folder)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestAReplacedFileKeepsItsLinkAndMode(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs links and modes")
	}
	folder := t.TempDir()
	file, link := filepath.Join(folder, "file"), filepath.Join(folder, "link")
	for _, err := range []error{os.WriteFile(file, nil, 0o600), os.Symlink(file, link), writeFiles(true, outputOf(link, []byte("new")))} {
		if err != nil {
			t.Fatal(err)
		}
	}
	if info, _ := os.Stat(file); contents(t, folder)["file"] != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("got %v with the mode %v", contents(t, folder), info.Mode())
	}
}

// commandLines returns one use of each command that works on a task or writes a file.
func commandLines(t *testing.T, folder string) [][]string {
	task, out := filepath.Join(need.Root(t), "examples", "one-heap.rules"), filepath.Join(folder, "out")
	return [][]string{
		{"solve", task}, {"rules", task}, {"explain", task}, {"tree", task}, {"map", task}, {"check", task, "1", "2", "3"},
		{"program", task}, {"play", task}, {"similar", task}, {"generate", "--out", out, "--export", "md"}, {"pig", "solve", "--goal", "20", "--csv", out},
	}
}

func TestAnInterruptedCommandSaysSoAndLeavesNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	folder := t.TempDir()
	for _, args := range commandLines(t, folder) {
		var out, errOut bytes.Buffer
		c := &console{in: strings.NewReader(""), out: &out, errOut: &errOut}
		status := c.run(ctx, append(args, "--json", "--lang", "ru"))
		var object struct{ Error fault.Report }
		if err := json.Unmarshal(out.Bytes(), &object); err != nil || status != fault.Interrupted || object.Error.Message != "Прервано." {
			t.Errorf("%s: status %d, %s%s", args[0], status, &out, &errOut)
		}
		if left := contents(t, folder); len(left) > 0 {
			t.Fatalf("%s left %v", args[0], left)
		}
	}
}

func TestAnUnwritablePlaceIsFoundBeforeTheWork(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel() // so any work would end as interrupted
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	out := filepath.Join(file, "out.csv")
	for _, args := range [][]string{{"generate", "--out", out}, {"mark", file, file, "--out", out}, {"pig", "solve", "--csv", out}} {
		var errOut bytes.Buffer
		c := &console{in: strings.NewReader(""), out: io.Discard, errOut: &errOut}
		if status := c.run(ctx, append(args, "--lang", "en")); status != fault.Refused || !strings.Contains(errOut.String(), "Cannot write") {
			t.Errorf("%s: status %d, %s", args[0], status, &errOut)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestOutputThatCannotBeWrittenIsAnError(t *testing.T) {
	for _, args := range append(commandLines(t, t.TempDir())[:10], []string{"--version"}, []string{"--help"}) {
		var errOut bytes.Buffer
		c := &console{in: strings.NewReader(""), out: fullDisk{}, errOut: &errOut}
		if status := c.run(t.Context(), append(args, "--lang", "en")); status != fault.Refused || !strings.Contains(errOut.String(), "the disk is full") {
			t.Errorf("%s: status %d, %s", args[0], status, &errOut)
		}
	}
}
