package main

// This file has the rows whose baseline is another program for the same work.

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/cmd/figures"
)

// compared returns the row of work that must be so many times as fast as its baseline.
func compared(work string, ours timing, name string, baseline timing, target float64) figures.Row {
	ratio := baseline.seconds / ours.seconds
	return figures.Row{
		Work:     work,
		Ours:     ours.String(),
		Baseline: fmt.Sprintf("`%s`: %v", name, baseline),
		Ratio:    figures.Times(ratio),
		Target:   fmt.Sprintf("%g×", target),
		Met:      ratio >= target,
	}
}

// twoHeaps returns the rules of a game with the moves +1 and ×2.
func twoHeaps(first, goal int, questions ...string) string {
	const format = "start a = %d, b = S\nS in 1..%d\nmove +1\nmove *2\nend a + b >= %d\nask %s\n"
	return fmt.Sprintf(format, first, goal-first-1, goal, strings.Join(questions, "\nask "))
}

// wholeTwoHeaps returns rules whose question needs every position of the game.
func wholeTwoHeaps(goal int) string { return twoHeaps(1, goal, "count S where first wins") }

// agree checks that solve printed the baseline's lines.
func agree(ours, baseline timing) error {
	var result struct {
		Tasks []struct{ Questions []struct{ Answer []int64 } }
	}
	err := json.Unmarshal([]byte(ours.output), &result)
	if err != nil {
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

// barePython returns the system's own interpreter, if there is one. The python3 on the
// path may be a slow wrapper, or load many packages as it starts.
func barePython() string {
	const system = "/usr/bin/python3"
	_, err := os.Stat(system)
	if err != nil {
		return "python3"
	}
	return system
}

func (b *bench) statement() error {
	runs, err := byTurns(101, b.run("solve", "examples/two-heaps.txt"), command(barePython(), "-c", "pass"))
	if err != nil {
		return err
	}
	b.table.Add(compared("An ordinary statement, from start to answer", runs[0], "python3 -c pass", runs[1], 1.3))
	return nil
}

func (b *bench) threeQuestions() error {
	ours := b.solve(twoHeaps(7, 20001,
		"all S where second wins by 1",
		"all S where first wins by 2 and not first wins by 1",
		"all S where second wins by 2 and not second wins by 1"))
	// The interpreter itself, since the python3 on the path may be a slow wrapper.
	found, err := command("python3", "-c", "import sys; print(sys.executable)").once()
	if err != nil {
		return err
	}
	baseline, err := byTurns(3, command(strings.TrimSpace(found.output), baselines+"/look_ahead.py", "20001"))
	if err != nil {
		return err
	}
	runs, err := byTurns(31, ours) // so short a run needs more rounds
	if err != nil {
		return err
	}
	b.table.Add(compared("Three questions on (7, S), +1 ×2, up to 20001", runs[0], "look_ahead.py", baseline[0], 200))
	return agree(runs[0], baseline[0])
}

func (b *bench) wholeGame() error {
	program, err := b.compile("two_heaps")
	if err != nil {
		return err
	}
	runs, err := byTurns(9, b.solve(wholeTwoHeaps(10000)), command(program, "10000"))
	if err != nil {
		return err
	}
	ours, baseline := runs[0], runs[1]
	row := compared("The whole game from (1, S), up to 10000: 50 million positions", ours, "two_heaps.c", baseline, 2)
	row.Target += ", in no more memory"
	row.Met = row.Met && ours.bytes <= baseline.bytes
	b.table.Add(row)
	return agree(ours, baseline)
}

func (b *bench) pig() error {
	program, err := b.compile("pig_iteration")
	if err != nil {
		return err
	}
	baseline, err := command(program, "500").once()
	if err != nil {
		return err
	}
	toGoal := func(goal string) job { return b.run("pig", "solve", "--json", "--goal", goal) }
	runs, err := byTurns(11, toGoal("500"), toGoal("1000"))
	if err != nil {
		return err
	}
	ours, large := runs[0], runs[1]
	b.table.Add(compared("Optimal Pig, goal 500", ours, "pig_iteration.c", baseline, 500))
	b.table.Add(figures.Row{
		Work:   "Optimal Pig, goal 1000",
		Ours:   large.String(),
		Target: "under 64 MB",
		Met:    large.bytes < 64e6,
	})

	var result struct {
		Chance float64 `json:"first_player_wins"`
	}
	err = json.Unmarshal([]byte(ours.output), &result)
	if err != nil {
		return err
	}
	want, _ := strconv.ParseFloat(strings.TrimSpace(baseline.output), 64)
	if math.Abs(result.Chance-want) > 1e-9 {
		return fmt.Errorf("the chances differ: %v and %v", result.Chance, want)
	}
	return nil
}

// screenshotFile shows examples/two-heaps.txt as a site would, 1,280 pixels wide.
const screenshotFile = baselines + "/screenshot.png"

// screenshot compares the processor time of solving a screenshot with that of one
// plain run of Tesseract on it.
func (b *bench) screenshot() error {
	tesseract := command("tesseract", screenshotFile, "stdout", "-l", "rus")
	tesseract.env = []string{"OMP_THREAD_LIMIT=1"} // threads would only add to the baseline
	runs, err := byTurns(3, b.run("solve", "--json", screenshotFile), tesseract)
	if err != nil {
		return err
	}
	ours, plain := runs[0].cpu, runs[1].cpu
	b.table.Add(figures.Row{
		Work:     "A screenshot",
		Ours:     figures.Seconds(ours) + " of CPU",
		Baseline: "`tesseract -l rus`: " + figures.Seconds(plain) + " of CPU",
		Ratio:    figures.Times(ours/plain) + " as long",
		Target:   "2.5× as long at most",
		Met:      ours/plain <= 2.5,
	})
	return nil
}
