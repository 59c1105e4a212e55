package layout

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"
)

// drawn returns the pages of a drawing, set in 10 points on A4.
func drawn(drawing string) (pages []Page) {
	for sheet := range strings.SplitSeq(drawing, "===\n") {
		page := Page{Height: 842}
		for y, line := range strings.Split(sheet, "\n") {
			x := func(offset int) float64 { return 5 * float64(utf8.RuneCountInString(line[:offset])) }
			for _, at := range regexp.MustCompile(`[^\s|]+|\|`).FindAllStringIndex(line, -1) {
				word := Word{Text: line[at[0]:at[1]], Left: x(at[0]), Right: x(at[1]), Baseline: 70 + 12*float64(y), Size: 10}
				if word.Text == "|" {
					page.Walls = append(page.Walls, Wall{X: word.Left, Top: word.Baseline - 10, Bottom: word.Baseline + 2})
				} else {
					page.Words = append(page.Words, word)
				}
			}
		}
		pages = append(pages, page)
	}
	return pages
}

func ofPlayers(text string) bool { return strings.Contains(text, "игрок") }

func TestPages(t *testing.T) {
	file, err := txtar.ParseFile("testdata/pages.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(file.Files); i += 2 {
		got, _ := Text(drawn(string(file.Files[i].Data)), ofPlayers)
		if diff := cmp.Diff(string(file.Files[i+1].Data), got+"\n"); diff != "" {
			t.Errorf("%s:\n%s", file.Files[i].Name, diff)
		}
	}
}

func TestDoubtsPointAtTheirWords(t *testing.T) {
	pages := drawn("Камней в куче\nстало 29 штук.")
	pages[0].Words[4].Rivals = []string{"20"}
	text, doubts := Text(pages, ofPlayers)
	if len(doubts) != 1 || text[doubts[0].Span.Start:doubts[0].Span.End] != "29" {
		t.Errorf("got %v in %q", doubts, text)
	}
}
