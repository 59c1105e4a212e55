// Bench measures the program as whole processes, each beside its baseline in the
// same run, and checks that the answers agree. It needs gcc, Python and Tesseract, runs from
// the root of the checkout, and exits with 1 if a target is missed.
//
//	go run ./internal/cmd/bench
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
)

const baselines = "internal/cmd/bench/baselines"

// A bench is one run of all the benchmarks.
type bench struct {
	dir, strateg, python string
	missed               bool
}

func main() {
	log.SetFlags(0)
	dir, err := os.MkdirTemp("", "strateg-bench")
	if err != nil {
		log.Fatal(err)
	}
	b := &bench{dir: dir, strateg: filepath.Join(dir, "strateg")}
	err = b.run()
	os.RemoveAll(dir)
	if err != nil {
		log.Fatal(err)
	}
	if b.missed {
		os.Exit(1)
	}
}

func (b *bench) run() error {
	os.Setenv("CGO_ENABLED", "0")
	// The interpreter itself, since "python3" may be a slow wrapper.
	python, err := once([]string{"python3", "-c", "import sys; print(sys.executable)"})
	if err != nil {
		return err
	}
	b.python = strings.TrimSpace(python.output)
	for _, build := range [][]string{
		{"go", "build", "-o", b.strateg, "./cmd/strateg"},
		{"gcc", "-O2", "-o", filepath.Join(b.dir, "two_heaps"), baselines + "/two_heaps.c"},
		{"gcc", "-O2", "-o", filepath.Join(b.dir, "pig_iteration"), baselines + "/pig_iteration.c"},
	} {
		if _, err := once(build); err != nil {
			return err
		}
	}
	fmt.Printf("%s/%s, %d cores, %s; medians\n\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	fmt.Println("| Work | Strateg | Baseline | Ratio | Target | |\n|---|---|---|---|---|---|")
	for _, step := range []func() error{b.lookAhead, b.wholeGame, b.pig, b.statement, b.screenshot, b.variants, b.growth} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) row(met bool, cells ...any) {
	for _, cell := range cells {
		fmt.Printf("| %v ", cell)
	}
	fmt.Println(map[bool]string{true: "| met |", false: "| MISSED |"}[met])
	b.missed = b.missed || !met
}

// solve returns the command that solves a text.
func (b *bench) solve(text string) []string {
	file, err := os.CreateTemp(b.dir, "task")
	if err == nil {
		_, err = file.WriteString(text)
		file.Close()
	}
	if err != nil {
		log.Fatal(err)
	}
	return []string{b.strateg, "solve", "--json", file.Name()}
}

func twoHeaps(first, goal int, questions ...string) string {
	return fmt.Sprintf("start a = %d, b = S\nS in 1..%d\nmove +1\nmove *2\nend a + b >= %d\nask %s\n", first, goal-first-1, goal, strings.Join(questions, "\nask "))
}

// agree checks that solve printed the baseline's lines.
func agree(ours, baseline timing) error {
	var result struct {
		Tasks []struct{ Questions []struct{ Answer []int64 } }
	}
	if err := json.Unmarshal([]byte(ours.output), &result); err != nil {
		return err
	}
	lines := ""
	for _, q := range result.Tasks[0].Questions {
		lines += strings.Trim(fmt.Sprint(q.Answer), "[]") + "\n"
	}
	if lines != strings.ReplaceAll(baseline.output, "\r", "") {
		return fmt.Errorf("the answers differ: ours are\n%sand the baseline's\n%s", lines, baseline.output)
	}
	return nil
}

func (b *bench) lookAhead() error {
	ours, baseline, err := pair(5, b.solve(twoHeaps(7, 20001,
		"all S where second wins by 1",
		"all S where first wins by 2 and not first wins by 1",
		"all S where second wins by 2 and not second wins by 1")),
		[]string{b.python, baselines + "/look_ahead.py", "20001"})
	if err != nil {
		return err
	}
	b.row(baseline.over(ours) >= 40, "Three questions on (7, S), +1 ×2, up to 20001", ours, baseline, baseline.over(ours), "40× `look_ahead.py`")
	return agree(ours, baseline)
}

func (b *bench) wholeGame() error {
	ours, baseline, err := pair(9, b.solve(twoHeaps(1, 10000, "count S where first wins")), []string{filepath.Join(b.dir, "two_heaps"), "10000"})
	if err != nil {
		return err
	}
	b.row(baseline.over(ours) >= 1 && ours.bytes <= baseline.bytes, "The whole game from (1, S), up to 10000: 50 million positions",
		ours, baseline, baseline.over(ours), "no slower or larger than `two_heaps.c`")
	return agree(ours, baseline)
}

func (b *bench) pig() error {
	command := func(goal string) []string { return []string{b.strateg, "pig", "solve", "--json", "--goal", goal} }
	baseline, err := once([]string{filepath.Join(b.dir, "pig_iteration"), "500"})
	if err != nil {
		return err
	}
	ours, large, err := pair(11, command("500"), command("1000"))
	if err != nil {
		return err
	}
	b.row(baseline.over(ours) >= 200, "Optimal Pig, goal 500", ours, baseline, baseline.over(ours), "200× `pig_iteration.c`")
	b.row(large.bytes < 64e6, "Optimal Pig, goal 1000", large, "", "", "under 64 MB")

	var result struct {
		Chance float64 `json:"first_player_wins"`
	}
	if err := json.Unmarshal([]byte(ours.output), &result); err != nil {
		return err
	}
	if want, _ := strconv.ParseFloat(strings.TrimSpace(baseline.output), 64); math.Abs(result.Chance-want) > 1e-9 {
		return fmt.Errorf("the chances differ: %v and %v", result.Chance, want)
	}
	return nil
}

func (b *bench) statement() error {
	ours, baseline, err := pair(101, []string{b.strateg, "solve", "examples/two-heaps.txt"}, []string{b.python, "-c", "pass"})
	if err == nil {
		b.row(baseline.over(ours) >= 1, "An ordinary statement", ours, baseline, baseline.over(ours), "no slower than `python3 -c pass`")
	}
	return err
}

func (b *bench) generate(count int) []string {
	return []string{b.strateg, "generate", "--json", "--seed", "1", "--count", strconv.Itoa(count)}
}

func (b *bench) variants() error {
	_, ours, err := pair(5, b.generate(1), b.generate(1000))
	if err == nil {
		b.row(ours.seconds < 2, "1,000 checked variants", ours, "", "", "under 2 s")
	}
	return err
}

// growth compares each job with one ten times as large.
func (b *bench) growth() error {
	const most = 12 // ten, and a margin for noise
	statement, err := os.ReadFile("examples/two-heaps.txt")
	if err != nil {
		return err
	}
	tasks := func(count int) []string { return b.solve(strings.Repeat(string(statement)+"\n\n", count)) }
	game := func(goal int) []string { return b.solve(twoHeaps(1, goal, "count S where first wins")) }
	fmt.Println("\n| Job | Usual | Ten times as large | Time | Memory | |\n|---|---|---|---|---|---|")
	for _, job := range []struct {
		name         string
		usual, large []string
	}{
		{"Positions: 20 and 200 million", game(6325), game(20000)},
		{"Tasks in a file: 300 and 3,000", tasks(300), tasks(3000)},
		{"Variants: 100 and 1,000", b.generate(100), b.generate(1000)},
	} {
		usual, large, err := pair(3, job.usual, job.large)
		if err != nil {
			return err
		}
		memory := ratio(float64(large.bytes) / float64(max(usual.bytes, 1)))
		b.row(large.over(usual) <= most && memory <= most, job.name, usual, large, large.over(usual), memory)
	}
	return nil
}
