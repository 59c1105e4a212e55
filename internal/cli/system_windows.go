package cli

import (
	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"
	"golang.org/x/sys/windows"
)

// prepareSystem readies the console and returns the arguments to run with: a
// double click opens the web app. Go talks to the console in UTF-16, so
// Cyrillic needs no code page.
func prepareSystem(args []string) []string {
	cobra.MousetrapHelpText = ""
	for _, stream := range []windows.Handle{windows.Stdout, windows.Stderr} {
		var mode uint32
		if windows.GetConsoleMode(stream, &mode) == nil {
			_ = windows.SetConsoleMode(stream, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) // for colour
		}
	}
	if len(args) == 0 && mousetrap.StartedByExplorer() {
		return []string{"serve", "--open"}
	}
	return args
}
