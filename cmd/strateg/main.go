// Strateg is an exact solver and tutor for small games.
package main

import (
	"os"

	"github.com/strateg/strateg/internal/cli"
)

func main() { os.Exit(cli.Main()) }
