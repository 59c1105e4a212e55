// Load measures the web app on loopback under a bounded load: first ordinary tasks
// alone, then beside oversized games. It runs from the root of the checkout, and
// exits with 1 if a target is missed.
//
//	go run ./internal/cmd/load
package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/strateg/strateg/internal/cmd/figures"
	"github.com/strateg/strateg/internal/cmd/load/crowd"
)

// maxGrowthMB is how much the server's memory may grow in a round of ordinary tasks.
const maxGrowthMB = 8

func main() {
	program := flag.String("program", "", "the program to measure, if not a new build of the checkout")
	length := flag.Duration("time", 20*time.Second, "the length of each of the two rounds")
	flag.Parse()
	err := run(*program, *length)
	if err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run(program string, length time.Duration) error {
	if program == "" {
		folder, err := os.MkdirTemp("", "strateg-load")
		if err != nil {
			return err
		}
		defer os.RemoveAll(folder)
		program = filepath.Join(folder, "strateg.exe") // the ending is for Windows, and harms nowhere
		output, err := exec.Command("go", "build", "-o", program, "./cmd/strateg").CombinedOutput()
		if err != nil {
			return fmt.Errorf("building: %w\n%s", err, output)
		}
	}
	server, err := crowd.Start(program)
	if err != nil {
		return err
	}
	defer server.Stop()

	table := figures.NewTable(os.Stdout)
	server.Round(length/10, 0) // lets the heap reach its working size
	calm := server.Round(length, 0)
	table.Add(calm.Row())
	first, last := calm.Memory[0], calm.Memory[len(calm.Memory)-1]
	table.Add(figures.Row{
		Work:   "The server's memory meanwhile",
		Ours:   fmt.Sprintf("%d MB, then %d MB", first, last),
		Target: fmt.Sprintf("grows by %d MB at most", maxGrowthMB),
		Met:    last <= first+maxGrowthMB,
	})
	crowded := server.Round(length, crowd.GreedyClients)
	table.Add(figures.Row{
		Work:   fmt.Sprintf("The same clients, while %d more send oversized games", crowd.GreedyClients),
		Ours:   fmt.Sprintf("%v, up to %d MB", crowded, slices.Max(crowded.Memory)),
		Target: "both kinds are served, and none fails",
		Met:    crowded.Failed == 0 && crowded.Refused > 0 && crowded.Rate() > 0,
	})
	return table.Err()
}
