package cli

import (
	"bufio"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/strateg/strateg/internal/app/examapp"
	"github.com/strateg/strateg/internal/doc"
)

// canAsk reports whether there is a person to ask about a reading.
func (c *console) canAsk() bool { return !c.json && isTerminal(c.in) && isTerminal(c.errOut) }

// confirm shows a task's likeliest reading on standard error, and accepts the one that
// the person chooses. Anything but a clear choice leaves the task refused.
func (c *console) confirm(ctx context.Context, t *examapp.Task) {
	d := doc.Document{Lang: t.Lang, Blocks: t.ProposalBlocks(1)}
	choices := []int{0}
	for _, point := range t.Points() {
		lines := []doc.Paragraph{doc.P(point.Question), doc.T(t.Lang, "  1  Yes", "  1  Да")}
		for _, option := range point.Others {
			choices = append(choices, option.Proposal)
			lines = append(lines, doc.P(fmt.Sprintf("  %d  %s", len(choices), option.Text)))
		}
		d.Add(doc.Join("\n", lines...))
	}
	prompt := t.Lang.T("Solve it so? (yes/no)", "Решать так? (да/нет)")
	if len(choices) > 1 {
		prompt = t.Lang.T("Type a number, or Enter if none is right", "Введите номер или Enter, если всё не так")
	}
	if doc.Render(c.errOut, d, doc.Text, terminalOptions(c.errOut)) != nil {
		return
	}
	fmt.Fprintf(c.errOut, "\n%s > ", prompt)
	typed := c.typedLine(ctx)
	fmt.Fprintln(c.errOut)

	t.Declined = true
	if len(choices) == 1 && slices.Contains([]string{"y", "yes", "д", "да", "ага", "верно"}, typed) {
		typed = "1"
	}
	n, err := strconv.Atoi(typed)
	if err == nil && n >= 1 && n <= len(choices) {
		t.Accept(t.Proposals[choices[n-1]])
	}
}

// typedLine waits for a line, in lower case. It is empty after Ctrl-C or Ctrl-D.
func (c *console) typedLine(ctx context.Context) string {
	typed := make(chan string, 1)
	go func() { // a terminal may block past Ctrl-C
		text, _ := readLine(bufio.NewReader(c.in))
		typed <- strings.ToLower(text)
	}()
	select {
	case <-ctx.Done():
		return ""
	case text := <-typed:
		return text
	}
}
