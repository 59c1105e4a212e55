// Load starts the web app on loopback and measures it under a bounded load:
// first ordinary tasks alone, then beside more oversized games than its queue
// holds. Run it from the root of the checkout:
//
//	go build ./cmd/strateg && go run ./internal/cmd/load
//
// It exits with 1 if a target is missed.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	clients      = 50
	targetRate   = 500
	greedy       = 24 // clients with oversized games
	greedyPause  = 250 * time.Millisecond
	mostGrowthMB = 8

	oversized = "start a = 5, b = S, c = 3\nS in 1..1000\nmove +1\nmove *2\nend a + b + c >= 1000000\nask count S where first wins\n"
)

// A sample is a task, and what the command line prints for it.
type sample struct{ task, answer []byte }

type server struct {
	url     string
	process *os.Process
	client  *http.Client
}

func main() {
	program := flag.String("program", "./strateg", "the program to measure")
	length := flag.Duration("time", 20*time.Second, "the length of each of the two rounds")
	flag.Parse()
	if err := run(*program, *length); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run(program string, length time.Duration) error {
	samples, err := readSamples(program)
	if err != nil {
		return err
	}
	command := exec.Command(program, "serve", "--addr", "127.0.0.1:0", "--lang", "ru", "--json")
	output, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return err
	}
	defer command.Wait()
	defer command.Process.Kill()
	var places struct{ URL string }
	if err := json.NewDecoder(output).Decode(&places); err != nil {
		return fmt.Errorf("the server did not start: %w", err)
	}
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: clients + greedy}}
	s := server{places.URL + "api/v1/solve", command.Process, client}

	calm := s.round(samples, length, 0)
	fmt.Println("ordinary tasks:        ", calm)
	crowded := s.round(samples, length, greedy)
	fmt.Println("beside oversized games:", crowded)

	var missed []error
	check := func(met bool, what string) {
		if !met {
			missed = append(missed, errors.New(what))
		}
	}
	check(calm.rate() >= targetRate, "fewer than 500 solves a second")
	check(calm.failed+crowded.failed == 0, "some requests failed")
	check(calm.memory[len(calm.memory)-1] <= calm.memory[0]+mostGrowthMB, "memory grew")
	check(crowded.turnedAway > 0 && len(crowded.waits) > 0, "oversized games were not refused while ordinary ones were answered")
	return errors.Join(missed...)
}

func readSamples(program string) (samples []sample, err error) {
	for _, file := range []string{"examples/one-heap.txt", "examples/two-heaps.txt"} {
		var s sample
		s.task, err = os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		s.answer, err = exec.Command(program, "solve", "--lang", "ru", "--json", file).Output()
		if err != nil {
			return nil, fmt.Errorf("solving %s: %w", file, err)
		}
		samples = append(samples, s)
	}
	return samples, nil
}

// A tally is the outcome of one round.
type tally struct {
	length                      time.Duration
	waits                       []time.Duration // for each right answer, sorted
	failed, refused, turnedAway int
	work                        time.Duration // the server's processor time, which other programs do not change
	memory                      []int         // MB, after each quarter of the round
}

func (t *tally) rate() float64 { return float64(len(t.waits)) / t.length.Seconds() }

func (t *tally) String() string {
	text := fmt.Sprintf("%.0f solves/s, %d failed, memory %v MB", t.rate(), t.failed, t.memory)
	if n := len(t.waits); n > 0 {
		text += fmt.Sprintf(", wait %d ms (median), %d ms (99%%)", t.waits[n/2].Milliseconds(), t.waits[n*99/100].Milliseconds())
	}
	if n := len(t.waits); n > 0 && t.refused+t.turnedAway == 0 {
		text += fmt.Sprintf(", %.2f ms of processor time each", t.work.Seconds()*1000/float64(n))
	}
	if t.refused+t.turnedAway > 0 {
		text += fmt.Sprintf("; oversized: %d got 422, %d got 429", t.refused, t.turnedAway)
	}
	return text
}

func (s server) round(samples []sample, length time.Duration, greedy int) *tally {
	ctx, stop := context.WithCancel(context.Background())
	var (
		t       = &tally{}
		lock    sync.Mutex
		running sync.WaitGroup
		opened  = time.Now()
		worked  = s.processorTime()
	)
	for i := range clients + greedy {
		ordinary, asked := i < clients, samples[i%len(samples)]
		if !ordinary {
			asked.task = []byte(oversized)
		}
		running.Go(func() {
			for {
				began := time.Now()
				status, answer := s.solve(ctx, asked.task)
				if ctx.Err() != nil {
					return
				}
				lock.Lock()
				switch {
				case ordinary && status == http.StatusOK && bytes.Equal(answer, asked.answer):
					t.waits = append(t.waits, time.Since(began))
				case !ordinary && status == http.StatusUnprocessableEntity:
					t.refused++
				case !ordinary && status == http.StatusTooManyRequests:
					t.turnedAway++
				default:
					t.failed++
				}
				lock.Unlock()
				if !ordinary {
					time.Sleep(greedyPause)
				}
			}
		})
	}
	for range 4 {
		time.Sleep(length / 4)
		t.memory = append(t.memory, s.residentMB())
	}
	stop()
	t.length, t.work = time.Since(opened), s.processorTime()-worked
	running.Wait()
	slices.Sort(t.waits)
	return t
}

// solve returns the status 0 if there was no whole response.
func (s server) solve(ctx context.Context, task []byte) (status int, answer []byte) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.url, bytes.NewReader(task))
	if err != nil {
		return 0, nil
	}
	response, err := s.client.Do(request)
	if err != nil {
		return 0, nil
	}
	defer response.Body.Close()
	answer, err = io.ReadAll(response.Body)
	if err != nil {
		return 0, nil
	}
	return response.StatusCode, answer
}

// residentMB is 0 on a system other than Linux.
func (s server) residentMB() int {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Pid))
	_, rest, _ := strings.Cut(string(status), "VmRSS:")
	var kilobytes int
	_, _ = fmt.Sscan(rest, &kilobytes)
	return kilobytes >> 10
}

// processorTime is 0 on a system other than Linux.
func (s server) processorTime() (total time.Duration) {
	const user, system, tick = 11, 12, 10 * time.Millisecond // fields after the program's name
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.process.Pid))
	if fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:]); len(fields) > system {
		for _, field := range fields[user : system+1] {
			ticks, _ := strconv.Atoi(string(field))
			total += time.Duration(ticks) * tick
		}
	}
	return total
}
