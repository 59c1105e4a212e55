package photo

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/phototest"
)

const sentence = "Игроки ходят по очереди и берут камни. "

// vocabulary is a subject that knows the words of a string.
type vocabulary string

func (v vocabulary) Knows(word string) bool { return slices.Contains(strings.Fields(string(v)), word) }
func (vocabulary) IsAbout(text string) bool { return strings.Contains(text, "камн") }
func (v vocabulary) MayMatter(line string) bool {
	return v.IsAbout(line) || strings.Contains(line, "ход")
}

func decoded(t *testing.T, file []byte) *Picture {
	picture, err := Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// linesOf finds the lines of a picture, and does not read them.
func linesOf(t *testing.T, picture *Picture) *reading {
	s, ok := newSheet(picture.Shades)
	if !ok {
		t.Fatal("no text is found")
	}
	return newReading(nil, picture, s, vocabulary(""))
}

func countGlyphs(r *reading) (counts []int) {
	for _, l := range r.lines {
		counts = append(counts, len(l.glyphs))
	}
	return counts
}

func TestAProgressiveJPEGHasALowerLimit(t *testing.T) {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 8, 8)), nil); err != nil {
		t.Fatal(err)
	}
	data := file.Bytes()
	frame := data[bytes.Index(data, []byte("\xff\xc0")):]
	copy(frame[5:], "\x20\x00\x20\x00") // 8192×8192
	if _, err := Decode(data); !errors.Is(err, ErrDamaged) {
		t.Errorf("an ordinary file is not decoded as far as it goes: %v", err)
	}
	frame[1] = 0xc2
	if _, err := Decode(data); err == nil || fault.From(err).Code != "too-large" {
		t.Errorf("got %v", err)
	}
}

func TestSignsAreToldByTheirInk(t *testing.T) {
	for i, font := range phototest.Fonts(t) {
		page := phototest.Page(t, "1 ≤ S < 47, 2 ≥ K > 6, N = 5", font, 2*unit)
		var boxes []image.Rectangle
		for _, b := range blotsOf(page) {
			boxes = append(boxes, b.Rectangle)
		}
		slices.SortFunc(boxes, func(a, b image.Rectangle) int { return a.Min.X - b.Min.X })
		got := ""
		for _, glyph := range stacked(boxes) {
			if sign := signOf(page, glyph); sign != 0 {
				got += string(sign)
			}
		}
		if got != "≤<≥>=" {
			t.Errorf("font %d: got %q", i, got)
		}
	}
}

func TestLinesAreFoundInAPhoto(t *testing.T) {
	page := phototest.Page(t, strings.Repeat(strings.Repeat(sentence, 2)+"\n", 4), phototest.GoFont(t), 24)
	for turns := range 2 {
		r := linesOf(t, decoded(t, phototest.Photo(t, page, turns, uint64(turns))))
		r.lines = slices.DeleteFunc(r.lines, func(l *line) bool { return !l.isProse() })
		if len(r.lines) != 4 {
			t.Fatalf("%d quarter turns: got %d lines", turns, len(r.lines))
		}
		for _, l := range r.lines {
			if slope := l.baselineAt(l.Min.X) - l.baselineAt(l.Max.X); abs(slope) > unit/2 {
				t.Errorf("%d quarter turns: a line drops by %d pixels", turns, slope)
			}
		}
	}
}

func TestBlurDoesNotTurnThePage(t *testing.T) {
	page := phototest.Page(t, strings.Repeat(sentence, 20), phototest.GoFont(t), 17)
	s, ok := newSheet(soften(soften(page)))
	if !ok || math.Abs(s.angle) > 0.01 {
		t.Errorf("got %+v", s.angle)
	}
}

func TestNoLetterIsLostToColourOrPen(t *testing.T) {
	page := phototest.Page(t, strings.Repeat(sentence+"\n", 3), phototest.GoFont(t), 30)
	want := countGlyphs(linesOf(t, &Picture{Shades: page}))
	paint := func(area image.Rectangle, pen color.Color) func(*image.RGBA) {
		return func(p *image.RGBA) { draw.Draw(p, area, image.NewUniform(pen), image.Point{}, draw.Src) }
	}
	secondLine := image.Rect(0, 97, page.Rect.Dx(), 134)
	recolour := func(change func(uint8) color.RGBA) func(*image.RGBA) {
		return func(p *image.RGBA) {
			for y := secondLine.Min.Y; y < secondLine.Max.Y; y++ {
				for x := range secondLine.Max.X {
					p.SetRGBA(x, y, change(page.GrayAt(x, y).Y))
				}
			}
		}
	}
	for name, spoil := range map[string]func(*image.RGBA){
		"orange":      recolour(func(s uint8) color.RGBA { return color.RGBA{255, 165 + s/3, s, 255} }),
		"pale grey":   recolour(func(s uint8) color.RGBA { return color.RGBA{192 + s/4, 192 + s/4, 192 + s/4, 255} }),
		"highlighted": recolour(func(s uint8) color.RGBA { return color.RGBA{s, s, 0, 255} }),
		"selected": func(p *image.RGBA) {
			for y := 99; y < 132; y++ {
				for x := 165; x < 262; x++ {
					ink := 255 - page.GrayAt(x, y).Y
					p.SetRGBA(x, y, color.RGBA{50 + ink/5*4, 100 + ink/5*3, 255, 255})
				}
			}
		},
		"underlined":   paint(image.Rect(100, 125, 500, 128), color.Black),
		"framed":       paint(image.Rect(50, 40, 53, 200), color.Black),
		"drawn beside": paint(image.Rect(700, 60, 708, 160), color.RGBA{200, 0, 0, 255}),
	} {
		picture := image.NewRGBA(page.Rect)
		draw.Draw(picture, page.Rect, page, image.Point{}, draw.Src)
		spoil(picture)
		got := countGlyphs(linesOf(t, &Picture{Shades: reduce(picture, 1), colours: picture}))
		if !slices.EqualFunc(got, want, func(a, b int) bool { return abs(a-b) <= 1 }) {
			t.Errorf("%s: the lines have %v glyphs, want %v", name, got, want)
		}
	}
}

func TestWordsGetTheirOwnInk(t *testing.T) {
	l := linesOf(t, &Picture{Shades: phototest.Page(t, "нам по он не взять сто монет", phototest.GoFont(t), 34)}).lines[0]
	at := func(text string, from, to int) word { return word{text: text, box: l.box(span{from, to})} }
	// «не» is passed over, and the box of «сто» runs into the next word.
	read := []word{at("нам", 0, 3), at("по", 3, 5), at("он", 5, 7), at("взять", 9, 14), at("сто", 14, 19), at("монет", 17, 22)}
	var got []span
	for _, w := range l.align(read, span{0, len(l.glyphs)}) {
		got = append(got, w.glyphs)
	}
	if want := []span{{0, 3}, {3, 5}, {5, 7}, {7, 9}, {9, 14}, {14, 17}, {17, 22}}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

// blind is an engine that sees nothing.
type blind struct{}

func (blind) Ready(context.Context) error                    { return nil }
func (blind) Recognise(context.Context, Job) (string, error) { return "", nil }

func TestInkThatGaveNoWordsIsMarked(t *testing.T) {
	page := phototest.Page(t, "берут камни по очереди\nповторять ход соперника нельзя\nберут не камни по очереди", phototest.GoFont(t), 34)
	r := linesOf(t, &Picture{Shades: page})
	r.engine = blind{}
	r.subject = vocabulary("берут камни по очереди")
	for i, skipped := range map[int]int{0: 0, 2: 2} {
		l := r.lines[i]
		at := func(text string, from, to int) word {
			return word{text: text, box: l.box(span{from, to}), confidence: 95}
		}
		read := []word{at("берут", 0, 5), at("камни", 5+skipped, 10+skipped), at("по", 10+skipped, 12+skipped), at("очереди.", 12+skipped, 19+skipped)}
		l.words = l.align(read, span{0, len(l.glyphs)})
	}
	r.keepWanted()
	if err := r.verify(t.Context()); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, l := range r.lines {
		got = append(got, l.text())
	}
	if want := []string{"берут камни по очереди.", Illegible, "берут " + Illegible + " камни по очереди."}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestSlipsOfOneLetter(t *testing.T) {
	r := reading{subject: vocabulary("камней у вани для два выиграть")}
	for read, want := range map[string][]string{
		"Камнсй,":   {"Камней,"},
		"уВани":     {"у Вани"},
		"выигать":   {"выиграть"},
		"выиг'рать": {"выиграть"},
		"дла":       {"два", "для"},
		"кам4ей":    {"кам4ей"}, // a digit is never repaired
		"соперник":  {"соперник"},
	} {
		w := word{text: read, confidence: 60}
		r.respell(&w, word{})
		if got := append([]string{w.text}, w.rivals...); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", read, got)
		}
	}
}

func TestBracketsAreMatched(t *testing.T) {
	for read, want := range map[string]string{"(10, 5},": "(10, 5),", "{7, S)": "(7, S)", "{1, 2}": "{1, 2}", "[1; 50)": "[1; 50)"} {
		first, second, _ := strings.Cut(read, " ")
		words := []*word{{text: first}, {text: second}}
		matchBrackets(words)
		if got := words[0].text + " " + words[1].text; got != want {
			t.Errorf("%s: got %s", read, got)
		}
	}
}

func TestAgree(t *testing.T) {
	for _, c := range []struct {
		russian, english, want string
		same                   bool
	}{
		{"1 < 5 < 29.", "1 <S< 29.", "1 < S < 29.", true},
		{"5$,", "Ss,", "S,", true},
		{"5", "5", "5", true},
		{"З", "3", "3", true},
		{"1", "I", "1", true},
		{"№", "N", "N", true},
		{"значение$", "3HaueHueS", "значение$", false},
		{"19", "10", "19", false},
		{"12", "1, 2", "12", false},
		{"+2", "*2", "+2", false},
		{"7", "", "7", false},
	} {
		if got, same := agree(c.russian, c.english); got != c.want || same != c.same {
			t.Errorf("agree(%q, %q) = %q, %v", c.russian, c.english, got, same)
		}
	}
}

func TestOutvote(t *testing.T) {
	for _, c := range []struct {
		first, english, third string
		want                  []string // the reading, and its rivals
	}{
		{"19", "10", "10", []string{"10"}},
		{"19", "10", "19", []string{"19", "10"}},
		{"4, 5", "4,", "4,", []string{"4, 5", "4,"}},
		{"19", "Ky4e", "19", []string{"19"}},
		{"19", "10", "18", []string{"19", "10", "18", Unconfirmed}},
		{"19", "", "", []string{"19", Unconfirmed}},
		{"", "7", "", []string{"7", Unconfirmed}},
	} {
		w := word{text: c.first, confidence: 90}
		w.outvote(word{text: c.english, confidence: 90}, word{text: c.third, confidence: 90})
		if got := append([]string{w.text}, w.rivals...); !slices.Equal(got, c.want) {
			t.Errorf("%q, %q, %q: got %q", c.first, c.english, c.third, got)
		}
	}
}

// replay is an engine that gives one table for every job.
type replay struct {
	blind
	table string
}

func (r replay) Recognise(context.Context, Job) (string, error) { return r.table, nil }

func FuzzTable(f *testing.F) {
	row := func(left, text string) string {
		return "5\t1\t1\t1\t1\t1\t" + left + "\t20\t90\t20\t95\t" + text + "\n"
	}
	f.Add(row("50", "камни") + row("150", "берут") + row("250", "ходят") + row("350", "1<$<2⁷"))
	f.Add(row("50", "Игроки") + row("150", "камней.") + row("-9", "|") + row("400", "{5"))
	page := phototest.Page(f, "камни берут ходят 1 ≤ S < 2", phototest.GoFont(f), 34)
	f.Fuzz(func(t *testing.T, table string) {
		got, err := Read(t.Context(), replay{table: table}, &Picture{Shades: page}, vocabulary("камни берут ходят"))
		for _, w := range got.Words {
			if w.Text == "" || err != nil {
				t.Errorf("got %+v, %v", w, err)
			}
		}
	})
}

func TestTheInkCountsTheDigits(t *testing.T) {
	page := phototest.Page(t, "камней в куче 50, ходов по 111 за раз", phototest.GoFont(t), 34)
	l := linesOf(t, &Picture{Shades: page}).lines[0]
	fifty, ones := span{11, 14}, span{21, 24}
	for text, want := range map[string]bool{"50,": true, "30": true, "530,": false, "5,": false} {
		if l.fitsInk(text, fifty) != want {
			t.Errorf("%s for 50: fits is %v", text, !want)
		}
	}
	if !l.fitsInk("111", ones) || l.fitsInk("11", ones) {
		t.Error("111 is miscounted")
	}
}
