package intake

import (
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/fault"
	"github.com/strateg/strateg/internal/intake/layout"
)

// spelt knows every word that has no "ъ", which stands for a misreading.
type spelt struct{ anySubject }

func (spelt) Knows(word string) bool { return !strings.Contains(word, "ъ") }

const (
	opening = "Двое по очереди кладут в общую кучу два камня или удваивают всё, что в ней лежит, и начинает всегда младший из них. "
	middle  = "Игра кончается, когда в куче станет 29 камней, и тот, кто сделал этот ход, считается победителем всей партии. "
	ending  = "Найдите наименьшее число камней, при котором первому игроку не помогут никакие хитрости и уловки."
)

func shots(texts ...string) (parts []Text) {
	for _, text := range texts {
		parts = append(parts, Text{Content: text, Recognised: true})
	}
	return parts
}

func TestScreenshotsAreChained(t *testing.T) {
	for name, parts := range map[string][]Text{
		"in order":       shots(opening+middle, middle+ending),
		"the other way":  shots(middle+ending, opening+middle),
		"half-cut lines": shots(opening+middle+"Наъдите наимъ 1 ъисло", "ъъ младъий из нъх. "+middle+ending),
		"misread once":   shots(opening+middle, strings.Replace(middle, "кончается", "конъается", 1)+ending),
		"three":          shots(middle[strings.Index(middle, "кто"):]+ending, opening, opening[strings.Index(opening, "лежит"):]+middle),
		"one within":     shots(middle, opening+middle+ending),
	} {
		if got := Join(Chain(parts, spelt{})).Content; got != opening+middle+ending {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestWhatOnlyLooksAlikeIsKept(t *testing.T) {
	whole := opening + middle + ending
	for name, parts := range map[string][]Text{
		"another number": shots(whole, strings.Replace(whole, "29", "31", 1)),
		"another word":   shots(whole, strings.Replace(whole, "станет", "лежит", 1)),
		"a few words":    shots(opening+"Игра кончается", "Игра кончается "+ending),
		"typed text":     {{Content: middle}, {Content: middle}},
	} {
		if got := Chain(parts, spelt{}); len(got) != 2 {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestDoubtsKeepToTheirWords(t *testing.T) {
	parts := shots(opening+middle, middle+ending)
	at := len(middle)
	parts[1].Doubts = []layout.Doubt{{Span: fault.Span{Start: at, End: at + len("Найдите")}}}
	got := Join(Chain(parts, spelt{}))
	if span := got.Doubts[0].Span; got.Content[span.Start:span.End] != "Найдите" {
		t.Errorf("got %+v", got)
	}
}

func TestALineThatNoPictureHasIsMarked(t *testing.T) {
	parts := shots(opening, ending)
	parts[0].CutBottom = true
	parts[1].CutTop = true
	if got := Join(Chain(parts, spelt{})).Content; !strings.Contains(got, "[неразборчиво]") {
		t.Errorf("got %q", got)
	}
}

func TestFootnoteMarksAreNoPowers(t *testing.T) {
	for text, want := range map[string]string{
		"до 67^2 камней\n^2 Из сборника.":        "до 67 камней\n Из сборника.",
		"до 2^7 камней^1\n^1 Из сборника.":       "до 2^7 камней\n Из сборника.",
		"до 9^2 или 67^2 камней\n^2 Из сборника": "до 9^2 или 67^2 камней\n^2 Из сборника",
	} {
		if got := (Text{Content: text}).withoutFootnoteMarks().Content; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
