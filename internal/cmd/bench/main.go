// Bench measures the program as whole processes, each beside its baseline in the
// same run, and checks that the answers agree. It needs gcc, Python and Tesseract,
// runs from the root of the checkout, and exits with 1 if a target is missed.
//
//	go run ./internal/cmd/bench [-earlier PROGRAM] [-only NAMES]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/strateg/strateg/internal/cmd/figures"
)

const baselines = "internal/cmd/bench/baselines"

// A bench is one run of the benchmarks.
type bench struct {
	folder  string // for programs and their input
	strateg string
	earlier string // an earlier build, or ""
	table   *figures.Table
}

// A benchmark adds one or more rows to the table.
type benchmark struct {
	name    string
	measure func(*bench) error
}

var benchmarks = []benchmark{
	{"statement", (*bench).statement},
	{"questions", (*bench).threeQuestions},
	{"whole", (*bench).wholeGame},
	{"pig", (*bench).pig},
	{"screenshot", (*bench).screenshot},
	{"variants", (*bench).variants},
	{"web", (*bench).web},
	{"oversized", (*bench).oversized},
	{"endless", (*bench).endless},
	{"numbers", (*bench).spacedNumbers},
	{"interrupt", (*bench).interrupt},
	{"growth", (*bench).growth},
}

func main() {
	var names []string
	for _, benchmark := range benchmarks {
		names = append(names, benchmark.name)
	}
	earlier := flag.String("earlier", "", "an earlier build, as the baseline of the rows that have no other")
	only := flag.String("only", strings.Join(names, ","), "the benchmarks to run")
	flag.Parse()
	log.SetFlags(0)
	chosen := strings.Split(*only, ",")
	for _, name := range chosen {
		if !slices.Contains(names, name) {
			log.Fatalf("there is no benchmark %q; choose from %s", name, strings.Join(names, ", "))
		}
	}
	err := measureAll(*earlier, chosen)
	if err != nil {
		log.Fatal(err)
	}
}

func measureAll(earlier string, chosen []string) error {
	folder, err := os.MkdirTemp("", "strateg-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	b := &bench{folder: folder, strateg: filepath.Join(folder, "strateg"), earlier: earlier}
	build := job{command: []string{"go", "build", "-o", b.strateg, "./cmd/strateg"}, env: []string{"CGO_ENABLED=0"}}
	_, err = build.once()
	if err != nil {
		return err
	}
	b.table = figures.NewTable(os.Stdout)
	for _, benchmark := range benchmarks {
		if !slices.Contains(chosen, benchmark.name) {
			continue
		}
		err := benchmark.measure(b)
		if err != nil { // the other figures are still worth having
			fmt.Fprintln(os.Stderr, err)
			b.table.Add(figures.Row{Work: benchmark.name, Ours: "could not be measured"})
		}
	}
	return b.table.Err()
}

// run returns the job of running the program.
func (b *bench) run(args ...string) job { return command(append([]string{b.strateg}, args...)...) }

// solve returns the job of solving a text.
func (b *bench) solve(text string) job { return b.run("solve", "--json", b.file(text)) }

// file writes a text to a new file, and returns its name.
func (b *bench) file(text string) string {
	file, err := os.CreateTemp(b.folder, "input")
	if err != nil {
		log.Fatal(err)
	}
	defer file.Close()
	_, err = file.WriteString(text)
	if err != nil {
		log.Fatal(err)
	}
	return file.Name()
}

// compile builds a baseline that is written in C, and returns the program.
func (b *bench) compile(name string) (string, error) {
	program := filepath.Join(b.folder, name)
	_, err := command("gcc", "-O2", "-o", program, baselines+"/"+name+".c").once()
	return program, err
}
