package runner

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// A tree is a program and all that it starts. They share a process group, unless
// one leaves it as a daemon does; so this process also adopts the orphans among
// its descendants, and ends them.
type tree struct{ group int }

// running holds the groups of the trees that have not been released.
var running = struct {
	sync.Mutex
	groups map[int]bool
}{groups: map[int]bool{}}

var adoptOrphans = sync.OnceFunc(func() { _ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) })

func startTree(cmd *exec.Cmd) (tree, error) {
	adoptOrphans()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	running.Lock()
	defer running.Unlock()
	if err := cmd.Start(); err != nil {
		return tree{}, err
	}
	running.groups[cmd.Process.Pid] = true
	return tree{cmd.Process.Pid}, nil
}

func (t tree) kill() { _ = syscall.Kill(-t.group, syscall.SIGKILL) }

// release ends the orphans, once the program itself has been waited for. The
// death of one may orphan more.
func (t tree) release() {
	running.Lock()
	defer running.Unlock()
	delete(running.groups, t.group)
	for again := true; again; {
		again = false
		for _, child := range children() {
			group, err := syscall.Getpgid(child)
			inUse := running.groups[child] || running.groups[group] || group == syscall.Getpgrp()
			if err != nil || inUse {
				continue
			}
			if syscall.Kill(child, syscall.SIGKILL) == nil {
				_, _ = syscall.Wait4(child, nil, 0, nil)
				again = true
			}
		}
	}
}

// children lists this process's own children, adopted ones included.
func children() (pids []int) {
	lists, _ := filepath.Glob("/proc/self/task/*/children")
	for _, list := range lists {
		text, _ := os.ReadFile(list) // the thread may be gone
		for word := range strings.FieldsSeq(string(text)) {
			if pid, err := strconv.Atoi(word); err == nil {
				pids = append(pids, pid)
			}
		}
	}
	return pids
}
