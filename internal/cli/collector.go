package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// collectAbove is the size in bytes near which garbage is collected at once.
	// Without it, the tables of one large game may still wait for the collector
	// while those of the next are made.
	collectAbove = 800 << 20

	// By default Go collects whenever the heap has doubled. With a small heap that
	// is every few tasks, so a small one may grow by more: by about spareBytes, but
	// by maxGrowth percent at most.
	spareBytes  = 16 << 20
	maxGrowth   = 400
	usualGrowth = 100
)

// tuneCollector sets when garbage is collected, unless the user has done so.
func tuneCollector() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(collectAbove)
	}
	if os.Getenv("GOGC") == "" {
		allowGrowth(maxGrowth)
	}
}

// allowGrowth lets the heap grow by a percentage until the next collection, and
// after that by what suits the size that it then has.
func allowGrowth(percent uint64) {
	debug.SetGCPercent(int(percent))
	garbage := new([32]byte) // large enough to be freed on its own
	runtime.AddCleanup(garbage, func(struct{}) {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		suitable := 100 * spareBytes / max(live[0].Value.Uint64(), 1)
		allowGrowth(min(max(suitable, usualGrowth), maxGrowth))
	}, struct{}{})
}
