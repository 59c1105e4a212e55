package doc

import (
	"encoding/xml"
	"io"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/strateg/strateg/internal/locale"
)

func render(t interface{ Fatal(...any) }, d Document, f Format, o Options) string {
	var out strings.Builder
	if err := Render(&out, d, f, o); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func cells(columns, rows int, class func(x, y int) int) [][]uint8 {
	all := make([][]uint8, rows)
	for y := range all {
		for x := range columns {
			all[y] = append(all[y], uint8(class(x, y)))
		}
	}
	return all
}

func series(name string, n int, f func(x float64) float64) Series {
	s := Series{Name: name}
	for x := range n {
		s.Points = append(s.Points, Point{float64(x + 1), f(float64(x + 1))})
	}
	return s
}

// gallery has every block, with each of its texts passed through say.
func gallery(say func(string) string) Document {
	legend := []Class{{say("W1"), say("wins at once"), Green, 0}, {"L1", "loses", Red, 0}, {"W2", "wins later", Green, 2}}
	rising := series(say("rising"), 6, func(x float64) float64 { return x * x / 40 })
	falling := series("falling", 6, func(x float64) float64 { return 1 / x })
	chart := func(kind ChartKind, labels ...string) Chart {
		return Chart{Caption: say("Chances"), Kind: kind, X: Scale{Title: say("turn")}, Y: Scale{Title: say("chance"), Percent: true},
			Series: []Series{rising, falling}, Guides: []Guide{{0.5, say("even")}}, Labels: labels}
	}
	return Document{Title: say("Gallery"), Lang: locale.EN, Blocks: []Block{
		Heading{1, say("Prose")},
		T(locale.EN, "A paragraph with **%s** words and `%s` in it, long enough to be wrapped where the line of a terminal ends.", "", say("strong"), say("a + b >= 77")),
		List{Numbered: true, Items: []Paragraph{P(say("First.")), Styled(Good, say("Second."))}},
		Note{Warning, P(say("Two readings."))},
		Code{say("python"), say("def f(s):\n\treturn s * 2\n")},
		Details{say("More"), []Block{Table{Caption: say("Moves"), Columns: []Column{{say("Move"), false}, {"Heap", true}}, Rows: []Row{Cells(say("+1"), "8"), Cells("×2", "14")}}}},
		Heading{2, say("Pictures")},
		Tree{say("Strategy"), Node{Label: say("7"), Children: []Node{{Label: "14", Edge: say("×2"), Dashed: true, Note: say("loses"), Children: []Node{
			{Label: "15", Edge: "+1", Children: []Node{{Label: "30", Edge: "×2", Dashed: true, Boxed: true, Tone: Green, Note: say("wins")}}},
			{Label: "28", Edge: "×2", Children: []Node{{Label: "56", Edge: "×2", Dashed: true, Boxed: true, Tone: Green}}},
		}}}}, []string{say("Start"), "Petya, move 1"}, TreeLegend{say("Petya"), "Vanya", "the end"}},
		Map{Caption: say("Strip"), X: Axis{Title: say("S"), First: 1}, Legend: legend, Cells: cells(29, 1, func(x, _ int) int { return x / 5 % 3 }),
			Describe: func(x, _ int) string { return say("cell") }},
		Ribbon{
			Caption: say("Ribbon"), Legend: legend, Hops: []Hop{{From: 1, To: 2, Label: say("+1")}, {From: 1, To: 1, Label: "pass"}},
			Stretches: []Stretch{{Label: say("1–13")}, {Label: "14", Class: 1, Ringed: true}, {Label: "15–29", Class: 2}},
		},
		Map{Caption: "Rings", Legend: legend, Cells: cells(3, 2, func(x, y int) int { return x }), Roomy: true,
			Rings: []Spot{{1, 0}}, RingLabel: say("answer"), Arrows: []Arrow{{Spot{1, 0}, Spot{2, 1}}}},
		Map{Caption: "Grid", X: Axis{Title: "b", First: 8}, Y: Axis{Title: say("a"), Labels: []string{say("one"), "two", "three"}}, Legend: legend,
			Cells: cells(12, 3, func(x, y int) int { return (x + y) / 2 % 3 })},
		Building{Caption: say("Building"), Width: 10, Height: 6, Regions: []Region{{Class{"#", say("possible"), Amber, 1}, []Rect{{Spot{5, 2}, Spot{9, 5}}}}},
			Marks: []Mark{{Spot{1, 1}, say("0"), say("start"), Blue}, {Spot{7, 3}, "*", "bomb", Red}}, Path: []Spot{{1, 1}, {7, 3}}},
		chart(Lines), chart(Scatter), chart(Bars, say("one"), "two", "three", "four", "five", "six"),
	}}
}

func asIs(text string) string { return text }

func TestGallery(t *testing.T) {
	for format, name := range map[Format]string{Text: "testdata/gallery.txt", Markdown: "testdata/gallery.md"} {
		got := render(t, gallery(asIs), format, Options{})
		if os.Getenv("STRATEG_TEST_UPDATE") != "" {
			if err := os.WriteFile(name, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		want, _ := os.ReadFile(name)
		if diff := cmp.Diff(strings.ReplaceAll(string(want), "\r", ""), got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

var ansi = regexp.MustCompile("\x1b\\[[0-9;]+m")

func TestColorOnlyAddsToText(t *testing.T) {
	plain, colored := gallery(asIs).String(), render(t, gallery(asIs), Text, Options{Color: true})
	if colored == plain {
		t.Error("there is no colour")
	}
	trimmed := regexp.MustCompile(" +\n").ReplaceAllString(ansi.ReplaceAllString(colored, ""), "\n")
	if diff := cmp.Diff(plain, trimmed); diff != "" {
		t.Error(diff)
	}
}

func TestTextKeepsToTheWidth(t *testing.T) {
	for _, width := range []int{48, 60, 80} {
		for line := range strings.Lines(render(t, gallery(asIs), Text, Options{Width: width})) {
			if columnsOf(line)-1 > width {
				t.Errorf("wider than %d: %s", width, line)
			}
		}
	}
}

// markup returns the names of all elements and attributes of well-formed XML.
func markup(t interface{ Fatal(...any) }, text string) map[string]bool {
	names := map[string]bool{}
	for decoder := xml.NewDecoder(strings.NewReader(strings.ReplaceAll(text, "<br>", ""))); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			return names
		} else if err != nil {
			t.Fatal(err)
		}
		if element, ok := token.(xml.StartElement); ok {
			names[element.Name.Local] = true
			for _, attribute := range element.Attr {
				names[attribute.Name.Local] = true
			}
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	d := gallery(func(text string) string { return text + "\"' onload=\"x\"><script>&\x1b[2J\x00\xff\u202e\n``` **" })
	for _, text := range []string{string(Fragment(d)), render(t, d, SVG, Options{})} {
		names := markup(t, text)
		if !names["svg"] || names["script"] || names["onload"] || names["style"] {
			t.Errorf("markup: %v", names)
		}
	}
	for _, format := range []Format{Text, Markdown, HTML, SVG} {
		if out := render(t, d, format, Options{}); strings.ContainsAny(out, "\x1b\x00\u202e") {
			t.Errorf("%s has control characters", format)
		}
	}
}

func TestMarkdownEscapes(t *testing.T) {
	for _, test := range []struct {
		block Block
		want  string
	}{
		{P("<b>[a](b) *c* & S < 5"), `\<b>\[a\](b) \*c\* \& S < 5`},
		{P("- a\n19. b\n# c\n    1.5 d"), "\\- a\\\n19\\. b\\\n\\# c\\\n1.5 d"},
		{Styled(Mono, "a`b"), "`` a`b ``"},
		{Paragraph{{"(7)", Strong}, {"th", Plain}, {" ok ", Strong}}, "<b>(7)</b>th **ok**"},
		{Code{Text: "```"}, "````\n```\n````"},
		{Table{Rows: []Row{{P("a|b\nc"), Styled(Mono, "|")}}}, "|  |  |\n| --- | --- |\n| a\\|b<br>c | `\\|` |"},
	} {
		if got := render(t, Document{Blocks: []Block{test.block}}, Markdown, Options{}); got != test.want+"\n" {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestArgumentsAreNotMarkup(t *testing.T) {
	got := T(locale.RU, "", "**%[2]s** `%[1]d` %[3]s %[4]s", 7, "a**`\x11", Styled(Good, "да"), locale.T("no", "нет"))
	want := Paragraph{{"a**`\ufffd", Strong}, {" ", Plain}, {"7", Mono}, {" ", Plain}, {"да", Good}, {" нет", Plain}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestShortFormulasStayWhole(t *testing.T) {
	for _, want := range []string{
		"", " a  b ", "ends when a_+_b_≥_77; whoever", "where 1_≤_S_≤_69.", "from (7,_31) or (4,_7,_−2), then 5, 6",
		"a_+_b_+_c_+_d_+_e_+_f_+ g_≥_100", "(step 2), 14 and (so, it says)",
	} {
		if got := strings.ReplaceAll(Tie(strings.ReplaceAll(want, "_", " ")), "\u00a0", "_"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got, want := string(Prose("if <b> < 5")), `if <span class="doc-whole">&lt;b&gt; &lt; 5</span>`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAWideTreeHasAnOutlineForPhones(t *testing.T) {
	node := Node{Label: "(17, 60)", Edge: "×2", Boxed: true, Note: "выиграл Ваня"}
	for range 4 {
		node = Node{Label: "(16, 30)", Edge: "+1", Children: []Node{node, node}}
	}
	tree := Tree{Root: node}
	outline, wide := tree.outline(), tree.figure(locale.RU).panels[0]
	if outline.width > outlineWidth+2 || !strings.Contains(string(Fragment(Document{Blocks: []Block{tree}})), "doc-narrow") {
		t.Errorf("a phone gets a tree %v wide", outline.width)
	}
	if got, want := strings.Count(outline.body.String(), "<text"), strings.Count(wide.body.String(), "<text"); got != want {
		t.Errorf("the outline has %d labels, the tree %d", got, want)
	}
}

func TestWrapLosesNoWord(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var p Paragraph
		for _, text := range rapid.SliceOfN(rapid.StringMatching(`[aя界 \n]{0,12}`), 0, 6).Draw(t, "runs") {
			p = append(p, Run{text, Style(len(p) % 2)})
		}
		limit, all := rapid.IntRange(1, 20).Draw(t, "limit"), ""
		for _, line := range p.wrap(limit) {
			if all += line.String() + " "; columnsOf(line.String()) > limit && strings.Contains(line.String(), " ") {
				t.Fatalf("%q is too long", line)
			}
		}
		if diff := cmp.Diff(strings.Fields(p.String()), strings.Fields(all)); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestLargePicturesStaySmall(t *testing.T) {
	for _, test := range []struct {
		block Block
		says  string
	}{
		{Map{Legend: []Class{{Symbol: "."}, {Symbol: "#"}}, Cells: cells(1000, 1000, func(x, y int) int { return min(x/(y+1), 1) })}, "one row in"},
		{Building{Width: 10000, Height: 10000, Regions: []Region{{Class{Symbol: "#"}, []Rect{{Spot{4321, 77}, Spot{4321, 77}}}}}}, "block of"},
		{Chart{Y: Scale{Title: "root"}, Series: []Series{series("", 100_000, math.Sqrt)}}, "root"},
	} {
		for _, format := range []Format{Text, SVG} {
			if out := render(t, Document{Blocks: []Block{test.block}}, format, Options{}); len(out) > 40_000 || !strings.Contains(out, test.says) {
				t.Errorf("%T as %s: %d bytes, which should say %q", test.block, format, len(out), test.says)
			}
		}
	}
}

func TestOneWindowOfALargeBuildingShows(t *testing.T) {
	b := Building{Width: 9999, Height: 9999, Regions: []Region{{Class{Symbol: "#"}, []Rect{{Spot{4321, 77}, Spot{4321, 77}}}}}}
	if text := (Document{Blocks: []Block{b}}).String(); strings.Count(text, "#") != 1 {
		t.Error(text)
	}
}

func TestOddBlocksRender(t *testing.T) {
	odd := []Series{{}, {Points: []Point{{1, math.NaN()}, {math.Inf(1), 2}, {3, -5}, {3, -5}}}}
	d := Document{Blocks: []Block{
		Heading{}, Paragraph{}, List{}, Note{}, Code{}, Table{}, Details{}, Tree{}, Map{}, Building{}, Chart{}, Chart{Kind: Bars},
		Map{Cells: [][]uint8{{}}}, Map{Cells: [][]uint8{{9}, {}, {1, 2}}, Marks: []Mark{{At: Spot{-1, 50}}}},
		Chart{Series: odd}, Chart{Kind: Bars, Series: odd}, Chart{Kind: Scatter, Series: odd},
	}}
	for _, format := range []Format{Text, Markdown, HTML, SVG} {
		if out := render(t, d, format, Options{Width: 1}); strings.Contains(out, "NaN") || strings.Contains(out, "%!") {
			t.Errorf("%s:\n%s", format, out)
		}
	}
	if Render(io.Discard, Document{Blocks: []Block{P("words")}}, SVG, Options{}) == nil {
		t.Error("an image with no picture is accepted")
	}
}

func TestTreeLabelsNeverOverlap(t *testing.T) {
	label := rapid.StringMatching(`[0-9Ж,]{0,14}`)
	var grow func(t *rapid.T, depth int) Node
	grow = func(t *rapid.T, depth int) Node {
		n := Node{Label: label.Draw(t, "label"), Edge: label.Draw(t, "edge"), Note: label.Draw(t, "note")}
		for range rapid.IntRange(0, depth).Draw(t, "children") {
			n.Children = append(n.Children, grow(t, depth-1))
		}
		return n
	}
	text := regexp.MustCompile(`<g font-size="(\d+)"([^>]*)><text x="([\d.]+)" y="([\d.]+)">([^<]*)`)
	rapid.Check(t, func(t *rapid.T) {
		panel := Tree{Root: grow(t, 3), Levels: []string{"Start", "Пятачок, ход 1", "Ваня"}}.figure(locale.EN).panels[0]
		var boxes [][4]float64
		for _, m := range text.FindAllStringSubmatch(panel.body.String(), -1) {
			number := func(i int) float64 { v, _ := strconv.ParseFloat(m[i], 64); return v }
			width, left := font{size: number(1)}.measure(m[5]), number(3)
			if strings.Contains(m[2], "middle") {
				left -= width / 2
			}
			box := [4]float64{left, number(4) - number(1)*0.8, left + width, number(4) + number(1)*0.2}
			for _, other := range boxes {
				if box[0] < other[2] && other[0] < box[2] && box[1] < other[3] && other[1] < box[3] {
					t.Fatalf("%q at %v meets %v", m[5], box, other)
				}
			}
			if boxes = append(boxes, box); box[0] < 0 || box[2] > panel.width || box[3] > panel.height {
				t.Fatalf("%q at %v is cut off", m[5], box)
			}
		}
		if len(boxes) == 0 {
			t.Fatal("no label was found")
		}
	})
}

func TestAnImageHasItsSmallTables(t *testing.T) {
	chart := Chart{Series: []Series{{Points: []Point{{X: 0, Y: 0}, {X: 1, Y: 1}}}}}
	for rows, drawn := range map[int]bool{2: true, 50: false} {
		table := Table{Columns: Columns("first", "second")}
		for range rows {
			table.Rows = append(table.Rows, Cells("<cell>"))
		}
		if image := render(t, Document{Blocks: []Block{chart, table}}, SVG, Options{}); strings.Contains(image, "&lt;cell&gt;") != drawn {
			t.Errorf("%d rows: %s", rows, image)
		}
	}
}
