package fault

import (
	"strings"
	"testing"
)

func TestPlace(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		text := strings.Repeat("куча камней"+end, 500) + "ещё  одно" + end + "\x1bслово"
		at := strings.Index(text, "одно")
		place := NewSource(text).Place(Span{at, len(text)})
		if place.Line != 501 || place.Column != 6 || place.Quote != "одно \uFFFDслово" {
			t.Errorf("with %q: %+v", end, place)
		}
	}
}

func TestSuggest(t *testing.T) {
	known := []string{"move", "start", "end"}
	for typed, want := range map[string]string{"mvoe": "move", "Strat": "start", "banana": ""} {
		if got := Suggest(typed, known).En; (got == "") != (want == "") || !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
}
