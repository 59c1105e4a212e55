// Package crowd starts the web app on loopback, and measures it while a bounded
// number of clients send it tasks. It runs from the root of the checkout.
package crowd

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// A Server is a running web app.
type Server struct {
	url     string // of solve
	command *exec.Cmd
	client  *http.Client
	samples []sample
}

// A sample is a task, and what the command line prints for it.
type sample struct{ task, answer []byte }

// Start runs a program's web app on a free port. The caller must stop it.
func Start(program string) (*Server, error) {
	samples, err := readSamples(program)
	if err != nil {
		return nil, err
	}
	s := &Server{
		command: exec.Command(program, "serve", "--addr", "127.0.0.1:0", "--lang", "ru", "--json"),
		client:  &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: Clients + GreedyClients}},
		samples: samples,
	}
	output, err := s.command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	err = s.command.Start()
	if err != nil {
		return nil, err
	}
	var places struct{ URL string }
	err = json.NewDecoder(output).Decode(&places)
	if err != nil {
		s.Stop()
		return nil, fmt.Errorf("the server did not start: %w", err)
	}
	s.url = places.URL + "api/v1/solve"
	return s, nil
}

// Stop ends the server at once.
func (s *Server) Stop() {
	_ = s.command.Process.Kill()
	_ = s.command.Wait() // reports only that it was killed
}

func readSamples(program string) ([]sample, error) {
	var samples []sample
	for _, file := range []string{"examples/one-heap.txt", "examples/two-heaps.txt"} {
		task, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		answer, err := exec.Command(program, "solve", "--lang", "ru", "--json", file).Output()
		if err != nil {
			return nil, fmt.Errorf("solving %s: %w", file, err)
		}
		samples = append(samples, sample{task, answer})
	}
	return samples, nil
}

// solve returns the status 0 if there was no whole response.
func (s *Server) solve(ctx context.Context, task []byte) (status int, answer []byte) {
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
func (s *Server) residentMB() int {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.command.Process.Pid))
	_, rest, _ := strings.Cut(string(status), "VmRSS:")
	var kilobytes int
	_, _ = fmt.Sscan(rest, &kilobytes)
	return kilobytes >> 10
}

// processorTime is 0 on a system other than Linux.
func (s *Server) processorTime() time.Duration {
	const user, system = 11, 12 // fields after the program's name
	const tick = 10 * time.Millisecond
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.command.Process.Pid))
	fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
	if len(fields) <= system {
		return 0
	}
	userTicks, _ := strconv.Atoi(string(fields[user]))
	systemTicks, _ := strconv.Atoi(string(fields[system]))
	return time.Duration(userTicks+systemTicks) * tick
}
