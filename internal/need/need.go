// Package need lets a test ask for what a machine with only Go lacks. The test
// is skipped with a reason, or fails if STRATEG_TEST_ALL is set, as it is in CI.
package need

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Missing skips or fails the test for lack of the named thing.
func Missing(t testing.TB, what string) {
	t.Helper()
	if Required() {
		t.Fatalf("needs %s, and STRATEG_TEST_ALL forbids skipping", what)
	}
	t.Skipf("needs %s", what)
}

// Required reports whether every test must run.
func Required() bool { return os.Getenv("STRATEG_TEST_ALL") != "" }

// Program returns the path of the first of the named programs that is installed.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, "the program "+names[0])
	return ""
}

// Shared returns the path of a file in the folder "shared" beside the checkout.
func Shared(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(Root(t), "..", "shared", filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		Missing(t, "../shared/"+name)
	}
	return path
}

// Root returns the folder of the checkout.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatal("no go.mod above the test's folder")
	return ""
}
