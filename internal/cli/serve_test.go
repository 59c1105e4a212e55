package cli

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/fault"
)

func TestServeAnswersUntilItIsStopped(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, out := io.Pipe()
	status := make(chan fault.Status)
	go func() {
		ended := (&console{out: out, errOut: io.Discard}).run(ctx, []string{"serve", "--lan", "--addr", "127.0.0.1:0", "--lang", "en"})
		out.Close()
		status <- ended
	}()
	text := ""
	for lines := bufio.NewScanner(printed); !strings.Contains(text, "Ctrl-C") && lines.Scan(); {
		text += lines.Text() + "\n"
	}
	url := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(text)
	if url == "" || !strings.Contains(text, "█ ▄▄▄▄▄ █") || !strings.Contains(text, "phones cannot reach it") {
		t.Fatalf("it prints:\n%s", text)
	}
	const task = "start a = S\nS in 1..29\nmove +1\nmove *2\nend a >= 30\nask min S where second wins by 1\n"
	response, err := http.Post(url+"api/v1/solve", "text/plain", strings.NewReader(task))
	if err != nil {
		t.Fatal(err)
	}
	served, _ := io.ReadAll(response.Body)
	var solved strings.Builder
	(&console{in: strings.NewReader(task), out: &solved, errOut: io.Discard}).run(ctx, []string{"solve", "-", "--json", "--lang", "en"})
	if string(served) != solved.String() || !strings.Contains(solved.String(), `"answer":[14]`) {
		t.Errorf("the API gives %s, and the command %s", served, &solved)
	}
	if stop(); <-status != fault.Done {
		t.Error("stopping is a failure")
	}
}

func TestOnlyAChosenPortMustBeFree(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	other, err := listen("", false, taken.Addr().(*net.TCPAddr).Port)
	if err != nil || !other.Addr().(*net.TCPAddr).IP.IsLoopback() {
		t.Fatal("with the default port taken:", other, err)
	}
	other.Close()
	for address, code := range map[string]string{taken.Addr().String(): "cannot-listen", "8080": "usage", "127.0.0.1:70000": "usage"} {
		if _, err := listen(address, false, 0); err == nil || fault.From(err).Code != code {
			t.Errorf("%s: %v", address, err)
		}
	}
}
