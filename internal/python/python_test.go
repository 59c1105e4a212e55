package python

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/python/pythontest"
	"github.com/strateg/strateg/internal/python/syntax"
)

var errOutOfSteps = errors.New("out of steps")

// execute runs a program within so many steps. A syntax error is given as an Error too.
func execute(source string, steps int64) (output string, err *Error) {
	file, syntaxErr := syntax.Parse(syntax.Tidy(source))
	if syntaxErr != nil && syntaxErr.Unsupported {
		return "", &Error{Kind: Unsupported, Line: syntaxErr.Line, Text: syntaxErr.Text}
	}
	if syntaxErr != nil {
		return "", &Error{Name: "SyntaxError", Line: syntaxErr.Line, Text: syntaxErr.Text}
	}
	m := New(file, Options{Spend: func(spent int64) error {
		steps -= spent
		if steps < 0 {
			return errOutOfSteps
		}
		return nil
	}})
	err = m.Run()
	return m.Output(), err
}

// outcomeOf runs a program, and reports whether it stayed within the subset and the limits.
func outcomeOf(source string) (outcome pythontest.Outcome, err *Error, ran bool) {
	outcome.Output, err = execute(source, 50e6)
	if err != nil {
		outcome.Exception = err.Name
	}
	return outcome, err, err == nil || err.Kind == Exception
}

type example struct {
	name, source string
	want         pythontest.Outcome
}

func examples(t testing.TB) []example {
	text, err := os.ReadFile("testdata/programs.txt")
	if err != nil {
		t.Fatal(err)
	}
	var all []example
	for _, part := range strings.Split(syntax.Tidy(string(text)), "\n### ")[1:] {
		var e example
		e.name, e.source, _ = strings.Cut(part, "\n")
		for line := range strings.Lines(e.source) {
			if strings.HasPrefix(line, "#> ") {
				e.want.Output += line[3:]
			} else if strings.HasPrefix(line, "#! ") {
				e.want.Exception = strings.TrimSpace(line[3:])
			}
		}
		all = append(all, e)
	}
	return all
}

func TestExamples(t *testing.T) {
	for _, e := range examples(t) {
		got, err, ran := outcomeOf(e.source)
		if !ran || got != e.want {
			t.Errorf("%s: got %v and\n%swant %s and\n%s", e.name, err, got.Output, e.want.Exception, e.want.Output)
		}
	}
}

func TestExamplesAreWhatCPythonPrints(t *testing.T) {
	all := examples(t)
	var sources []string
	for _, e := range all {
		sources = append(sources, e.source)
	}
	for i, got := range pythontest.Run(t, sources) {
		countsFrames := strings.Contains(all[i].name, "depth") // as only CPython 3.11 does
		if got != all[i].want && !countsFrames {
			t.Errorf("%s: CPython gives %+v", all[i].name, got)
		}
	}
}

func TestPastedCode(t *testing.T) {
	for name, source := range map[string]string{
		"no-break spaces":      "def f(s):\n\u00a0\u00a0\u00a0\u00a0return\u00a0s - 1\nprint('S', f(8))\n",
		"tabs and spaces":      "def f(s):\n\ts -= 1\n    return s\nprint('S', f(8))",
		"wide tabs":            "def f(s):\n\ts -= 1\n        return s\nprint('S', f(8))",
		"typographic signs":    "if 8 ≥ 1: print(“S”, 8 – 1)",
		"guillemets":           "print(«S», 8 − 1)",
		"an indented block":    "    def f(s):\n        return s - 1\n    print('S', f(8))\n",
		"its first line flush": "def f(s):\n        return s - 1\n    print('S', f(8))\n",
		"Windows":              "\uFEFFx = 7\r\nprint('S', \\\r\n  x)\r\n",
		"a Markdown block":     "```python\nprint(\u200b'S', 7)\n```\n",
	} {
		output, err := execute(source, 1e6)
		if output != "S 7\n" || err != nil {
			t.Errorf("%s: got %q, %v", name, output, err)
		}
	}
}

func TestErrorsHaveTheirKindAndLine(t *testing.T) {
	for _, c := range []struct {
		source string
		kind   ErrorKind
		line   int
	}{
		{"x = 1\nh = [f(1), f(2]\nprint(h)", Exception, 2},
		{"def f(s):\n    if any(s: return 1\n    return 2", Exception, 2},
		{"x = 1\nif x = 1:\n    pass", Exception, 2},
		{"if 1:\n    x = 1\n  y = 2\nz = 3", Exception, 3},
		{"def f(s):\n    return 1 // s\nprint(f(1),\n  f(0))", Exception, 2},
		{"x = 1\nx = input()", Unsupported, 2},
		{"x = 1\nopen('19.txt')", Unsupported, 2},
		{"import numpy", Unsupported, 1},
		{"import os\nos.system('ls')", Unsupported, 2},
		{"x = 1\nclass A: pass", Unsupported, 2},
		{"x = 2\nprint(x ** 64)", Unsupported, 2},
		{"print({'a', 'b'})", Unsupported, 1},
		{"print(x for x in [1])", Unsupported, 1},
		{"a = []\na.append(a)\nprint(a)", Unsupported, 3},
		{"x = " + strings.Repeat("(", 5000) + strings.Repeat(")", 5000), Unsupported, 1},
		{"x = " + strings.Repeat("1+", 5000) + "1", Unsupported, 1},
		{"while True:\n    print('spam')", Limit, 2},
		{"x = [0] * 10 ** 12", Limit, 1},
		{"x = 'ab'\nwhile True:\n    x += x", Limit, 3},
		{"x = None\nwhile True:\n    x = [x, x, x, x, x, x]", Limit, 3},
		{"import sys\nsys.setrecursionlimit(10 ** 9)\ndef f(s): return f(s + 1)\nf(0)", Limit, 3},
		{"x = [1]\nfor i in range(10 ** 5): x = map(abs, x)\nnext(x)", Limit, 3},
		{"while True: pass", Stopped, 1},
	} {
		_, err := execute(c.source, 50e6)
		if err == nil || err.Kind != c.kind || err.Line != c.line {
			t.Errorf("%.60q: got %#v", c.source, err)
		}
	}
}

// Any text gives a result or an Error at one of its lines, and never a panic.
func FuzzRun(f *testing.F) {
	for _, e := range examples(f) {
		for line := range strings.Lines(e.source) {
			f.Add(line)
		}
		f.Add(e.source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		_, err := execute(source, 100_000)
		lines := strings.Count(syntax.Tidy(source), "\n") + 1
		if err != nil && (err.Line < 1 || err.Line > lines) {
			t.Errorf("an error outside the text: %v", err)
		}
	})
}

const countingDown = `
def f(a, b, m):
    if a + b >= 77: return m % 2 == 0
    if m == 0: return 0
    h = [f(a + 1, b, m - 1), f(a * 2, b, m - 1), f(a, b + 1, m - 1), f(a, b * 2, m - 1)]
    return any(h) if m % 2 else all(h)
print([s for s in range(1, 70) if f(7, s, 4) and not f(7, s, 2)])
`

func BenchmarkCountingDown(b *testing.B) {
	for b.Loop() {
		output, err := execute(countingDown, 50e6)
		if output != "[30, 33]\n" {
			b.Fatal(output, err)
		}
	}
}
