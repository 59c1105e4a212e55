package cli

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/strateg/strateg/internal/meter"
)

// progress returns a function that shows how far long work has come, and one to
// call when it ends. Quick work shows nothing. A terminal gets a bar, and
// anything else a line every few seconds. report is safe for concurrent use.
func (c *console) progress(title string) (report func(done, total int), finish func()) {
	const barWidth = 24
	var (
		lock     sync.Mutex
		terminal = isTerminal(c.errOut)
		pause    = 5 * time.Second
		drawn    int
	)
	if terminal {
		pause = 200 * time.Millisecond
	}
	next := time.Now().Add(pause)
	report = func(done, total int) {
		lock.Lock()
		defer lock.Unlock()
		if total <= 0 || time.Now().Before(next) {
			return
		}
		next = time.Now().Add(pause)
		if !terminal {
			fmt.Fprintf(c.errOut, "%s: %d/%d\n", title, done, total)
			return
		}
		full := min(barWidth, barWidth*done/total)
		bar := strings.Repeat("█", full) + strings.Repeat("░", barWidth-full)
		line := fmt.Sprintf("%s %s %d/%d", title, bar, done, total)
		drawn = max(drawn, len([]rune(line)))
		fmt.Fprintf(c.errOut, "\r%-*s", drawn, line)
	}
	finish = func() {
		lock.Lock()
		defer lock.Unlock()
		if drawn > 0 {
			fmt.Fprintf(c.errOut, "\r%*s\r", drawn, "")
		}
		drawn = 0
	}
	return report, finish
}

// searchWatcher shows how near a long search is to its limit.
func (c *console) searchWatcher() meter.SearchWatcher {
	report, finish := c.progress(c.lang.T("Searching, percent of the limit", "Перебор, процентов от предела"))
	show := func(percent int) { report(percent, 100) }
	return meter.SearchWatcher{Show: show, Finish: finish}
}
