// Package app holds what the use cases share. Each package beneath it has one
// function for each thing that a user can ask for, which the command line and the
// web app both call.
//
// Such a function takes a request, and returns a result, which is both the JSON
// object and, through its Document method, what a person reads.
package app

import (
	"runtime/debug"
	"strings"

	"github.com/strateg/strateg/internal/fault"
)

// version is set by the release build.
var version string

// Version names this build of the program.
func Version() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "devel"
}

// Crashed returns the error to show for a recovered panic.
func Crashed(cause any) *fault.Error {
	return fault.New("internal", "This is a bug in Strateg, not your mistake; please report it with your input: %v",
		"Это ошибка в программе Strateg, а не ваша; сообщите о ней и приложите ввод: %v", cause)
}

// Tightened returns a limit, or the lower one that a front asks for. Zero asks for none.
func Tightened[N int | int64](limit, asked N) N {
	if asked == 0 {
		return limit
	}
	return min(limit, asked)
}
