package photo

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/phototest"
)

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
		page := phototest.Page(t, "1 ≤ S < 47, 2 ≥ K > 6, N = 5", font, 2*firstHeight)
		if got := string(signsIn(page, page.Rect)); got != "≤<≥>=" {
			t.Errorf("font %d: got %q", i, got)
		}
	}
}

func TestLinesAreLevelled(t *testing.T) {
	page := phototest.Page(t, strings.Repeat("Игроки ходят по очереди и берут камни. ", 8), phototest.GoFont(t), 20)
	for turns := range 2 {
		picture, err := Decode(phototest.Photo(t, page, turns, uint64(turns)))
		if err != nil {
			t.Fatal(err)
		}
		s, ok := newSheet(picture.Shades)
		if !ok {
			t.Fatal("no text is found")
		}
		// Four lines, and the margins; at 1° of skew there would be room for another.
		from, to := s.bounds()
		if height := to.y - from.y - 8*s.height; math.Abs(height-3*26) > 12 {
			t.Errorf("%d quarter turns: the text is %.0f pixels high", turns, height)
		}
	}
}

func TestAgree(t *testing.T) {
	for _, c := range []struct {
		russian, english, want string
		same                   bool
	}{
		{"1 < 5 < 29.", "1 <S< 29.", "1 < S < 29.", true},
		{"5$,", "S,", "S,", true},
		{"5", "5", "5", true},
		{"З", "3", "3", true},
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
	} {
		w := word{text: c.first, confidence: 90}
		w.outvote(word{text: c.english, confidence: 90}, word{text: c.third, confidence: 90})
		if got := append([]string{w.text}, w.rivals...); !slices.Equal(got, c.want) {
			t.Errorf("%q, %q, %q: got %q", c.first, c.english, c.third, got)
		}
	}
}

func TestOnlyTheFirstUnknownHeapIsRestored(t *testing.T) {
	for read, want := range map[string]string{
		"было|5|камней,|1 ≤ S ≤ 9":                 "было|S|камней,|1 ≤ S ≤ 9",
		"былобкамней; 1 ≤S≤ 9":                     "былоSкамней; 1 ≤S≤ 9",
		"было|S|камней,|и|5|камней;|1 ≤ S ≤ 9":     "было|S|камней,|и|5|камней;|1 ≤ S ≤ 9",
		"было|5|камней,|во|второй|S|камней;|S ≥ 1": "было|5|камней,|во|второй|S|камней;|S ≥ 1",
	} {
		var words []word
		for text := range strings.SplitSeq(read, "|") {
			words = append(words, word{text: text})
		}
		restoreUnknownHeap(words)
		for i, text := range strings.Split(want, "|") {
			if words[i].text != text {
				t.Errorf("%s: got %q for %q", read, words[i].text, text)
			}
		}
	}
}

func TestALineWithoutWordsIsMarked(t *testing.T) {
	s, _ := newSheet(phototest.Page(t, "Повторять ход соперника нельзя никому.", phototest.GoFont(t), 20))
	r := reading{sheet: s}
	r.picture, r.scale = s.draw(firstHeight)
	if words := r.page().Words; len(words) != 1 || words[0].Text != Illegible {
		t.Errorf("got %+v", words)
	}
}
