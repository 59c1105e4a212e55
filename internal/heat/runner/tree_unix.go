//go:build unix && !linux

package runner

import (
	"os/exec"
	"syscall"
)

// A tree is a program and all that it starts: here, its process group.
type tree struct{ group int }

func startTree(cmd *exec.Cmd) (tree, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return tree{}, err
	}
	return tree{cmd.Process.Pid}, nil
}

func (t tree) kill() { _ = syscall.Kill(-t.group, syscall.SIGKILL) }

func (t tree) release() {}
