package runner

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/strateg/strateg/internal/heat"
)

// A process is a running program that cannot block us or fill our memory: its
// input is queued, its output is read only as fast as it is wanted, and of its
// standard error only an excerpt is kept.
type process struct {
	input  chan string
	output chan []byte   // closed at the end of the stream
	exited chan struct{} // closed when the program itself has ended
	debug  excerpt

	cmd        *exec.Cmd
	tree       tree
	closeInput func()
	pipes      []*os.File    // our ends of standard input, output and error
	stopped    chan struct{} // closed when nobody wants more output
	drained    chan struct{} // closed at the end of standard error
}

// start runs a command with some more variables in its environment.
func start(argv []string, env ...string) (*process, error) {
	p := &process{
		input:   make(chan string, heat.MaxJumps+1),
		output:  make(chan []byte),
		exited:  make(chan struct{}),
		stopped: make(chan struct{}),
		drained: make(chan struct{}),
		cmd:     exec.Command(argv[0], argv[1:]...),
	}
	p.closeInput = sync.OnceFunc(func() { close(p.input) })
	var theirs []*os.File
	defer func() { closeAll(theirs) }()
	for stream := range 3 {
		ours, its, err := os.Pipe()
		if err != nil {
			closeAll(p.pipes)
			return nil, err
		}
		if stream == 0 { // standard input is the one that we write
			ours, its = its, ours
		}
		p.pipes = append(p.pipes, ours)
		theirs = append(theirs, its)
	}
	p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = theirs[0], theirs[1], theirs[2]
	p.cmd.Env = append(environment(), env...)
	var err error
	p.tree, err = startTree(p.cmd)
	if err != nil {
		closeAll(p.pipes)
		return nil, err
	}
	go p.feed(p.pipes[0])
	go p.listen(p.pipes[1])
	go func() {
		_, _ = io.Copy(&p.debug, p.pipes[2])
		close(p.drained)
	}()
	go func() {
		_ = p.cmd.Wait() // the status is in ProcessState
		close(p.exited)
	}()
	return p, nil
}

// environment returns our own, less PYTHONUNBUFFERED. Editors and containers
// often set it, and it would hide a missing flush.
func environment() []string {
	return slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return strings.EqualFold(name, "PYTHONUNBUFFERED")
	})
}

func closeAll(files []*os.File) {
	for _, file := range files {
		file.Close()
	}
}

func (p *process) feed(stdin *os.File) {
	for text := range p.input {
		_, _ = stdin.WriteString(text) // a program may stop reading; its output tells the rest
	}
	stdin.Close()
}

func (p *process) listen(stdout *os.File) {
	defer close(p.output)
	for {
		chunk := make([]byte, 512)
		n, err := stdout.Read(chunk)
		if err != nil {
			return
		}
		select {
		case p.output <- chunk[:n]:
		case <-p.stopped:
			return
		}
	}
}

// status returns how the program ended, or nil while it runs.
func (p *process) status() *os.ProcessState {
	select {
	case <-p.exited:
		return p.cmd.ProcessState
	default:
		return nil
	}
}

// stop ends the program and all that it started.
func (p *process) stop() {
	p.tree.kill()
	_ = p.cmd.Process.Kill() // in case it has left its own tree
	<-p.exited
	p.tree.release()
	p.closeInput()
	close(p.stopped)
	select {
	case <-p.drained:
	case <-time.After(time.Second): // something out of our reach holds the pipe
	}
	closeAll(p.pipes)
}

// An excerpt keeps the beginning and the end of a stream.
type excerpt struct {
	lock       sync.Mutex
	head, tail []byte
	cut        bool
}

const excerptHalf = 2048 // bytes

func (e *excerpt) Write(data []byte) (int, error) {
	e.lock.Lock()
	defer e.lock.Unlock()
	room := min(excerptHalf-len(e.head), len(data))
	e.head = append(e.head, data[:room]...)
	e.tail = append(e.tail, data[room:]...)
	over := len(e.tail) - excerptHalf
	if over > 0 {
		e.tail = slices.Delete(e.tail, 0, over)
		e.cut = true
	}
	return len(data), nil
}

// String returns the text kept, with a line "…" for what was left out.
func (e *excerpt) String() string {
	e.lock.Lock()
	defer e.lock.Unlock()
	head, gap, tail := e.head, "", e.tail
	if e.cut {
		gap = "\n…\n"
		if end := bytes.LastIndexByte(head, '\n'); end > 0 {
			head = head[:end]
		}
		if _, rest, _ := bytes.Cut(tail, []byte("\n")); len(rest) > 0 {
			tail = rest
		}
	}
	return strings.ToValidUTF8(string(head)+gap+string(tail), "\uFFFD")
}
