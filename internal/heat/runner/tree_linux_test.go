package runner

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/strateg/strateg/internal/need"
)

func TestNoProcessIsLeftOver(t *testing.T) {
	need.Program(t, "setsid")
	list := filepath.Join(t.TempDir(), "pids")
	// The bot replies only once a child, and a daemon with a child of its own, are running.
	script := `echo $$ >> "$0"; sleep 300 & echo $! >> "$0"
		(setsid sh -c 'echo $$ >> "$0"; sleep 300 & echo $! >> "$0"; echo 7 7; wait' "$0" &)
		exec sleep 300`
	if report := run(t, judgeOf(unhurried, need.Program(t, "sh"), "-c", script, list), oneGame()); report.Failure != nil {
		t.Fatalf("got %+v", report.Failure)
	}
	text, _ := os.ReadFile(list)
	words := strings.Fields(string(text))
	if len(words) != 4 {
		t.Fatalf("the bot started %v", words)
	}
	for _, word := range words {
		if pid, _ := strconv.Atoi(word); syscall.Kill(pid, 0) != syscall.ESRCH {
			t.Errorf("process %d is left over", pid)
		}
	}
}
