package web

import (
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/web/browsertest"
)

// endlessProgram recurses as deep as the interpreter allows, which a browser's own stack would not.
const endlessProgram = `import sys
sys.setrecursionlimit(9000)
def f(s):
    return any(f(t) for t in [s + 1])
print(f(1))
`

func TestDebuggingInABrowser(t *testing.T) {
	inBothLanguages(t, pathOf(t, debugTask), func(t *testing.T, b *browsertest.Tab, lang locale.Lang, look func(string)) {
		b.Click("#view-debug")
		b.Fill("#my-program", slipProgram)
		b.Click("#debug-hint")
		b.Want("#result", lang.T("Line 4", "Строка 4"))
		if strings.Contains(b.Text("#result"), "s * 2") {
			t.Error("a hint shows the fix")
		}
		b.Click("#debug")
		b.Want("#result", "s * 2")
		b.Click("#fixed-fold summary")
		look("debug")
		b.Fill("#my-program", endlessProgram)
		b.Click("#debug")
		b.Want("#result", "RecursionError")

		b.Click("#view-program")
		b.Want("#program", "def f(")
		look("short-program")
		b.Click("#other-style")
		b.Want("#program", "def win(")

		b.Click("#view-sheet")
		b.Want("#result", lang.T("=IF(", "=ЕСЛИ("))
		look("sheet")
		if !strings.HasPrefix(b.Fetch("#download-sheet"), "PK") {
			t.Error("the workbook does not download")
		}
	})
}
