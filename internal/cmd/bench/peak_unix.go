//go:build unix

package main

import (
	"os"
	"runtime"
	"syscall"
)

// peakBytes returns a finished process's greatest resident size. On Linux it is
// never below that of the parent when the process started.
func peakBytes(state *os.ProcessState) int64 {
	peak := int64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak * 1024
}
