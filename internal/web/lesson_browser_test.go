package web

import (
	"testing"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/web/browsertest"
)

func TestALessonGoesAStepAtATime(t *testing.T) {
	inBothLanguages(t, "/", func(t *testing.T, b *browsertest.Tab, lang locale.Lang, look func(string)) {
		shows := func(selector string) bool {
			return b.Eval("String(document.querySelector('"+selector+"').checkVisibility())") == "true"
		}
		b.Fill("#text", statement)
		b.Click("#solve")
		b.Click("#view-solution")
		b.Click("#stepwise")
		if shows("#card-0 .lesson-body") || shows("#card-1") {
			t.Error("a step is shown before its prediction")
		}
		b.Fill("#card-0 input", "14")
		b.Click("#card-0 .guess .primary")
		b.Want("#card-0 .verdict", lang.T("Not yet", "Пока нет"))
		look("lesson-guess")
		b.Fill("#card-0 input", "S = 15")
		b.Click("#card-0 .guess .primary")
		b.Want("#card-0 .verdict", lang.T("Right", "Верно"))
		b.Wait("#card-0 figure")

		b.Click("#next")
		b.Want("#card-1 .guess", lang.T("do both moves lead to 15–29?", "оба хода ведут в 15–29?"))
		b.Click("#card-1 [data-lesson=reveal]")
		b.Want("#card-1 figure", "×2: 14 → 28")
		look("lesson-step")
		if shows("#card-2") {
			t.Error("the next step is shown too soon")
		}
		b.Click("#whole")
		b.Want("#result", lang.T("Answer: 12", "Ответ: 12"))
	})
}

func TestAWideMapOpensOnAnAnswerAndKeepsItsRowNumbers(t *testing.T) {
	b := browse(t, "/")
	b.Fill("#text", "start a = 7, b = S\nS in 1..69\nmove +1\nmove *2\nend a + b >= 77\n"+
		"ask all S where first wins by 2 and not first wins by 1")
	b.Click("#solve")
	b.Click("#view-map")
	b.Click("#wide")
	b.Until(`(() => {
		const map = document.querySelector(".doc-pinning");
		const [frame, ring, rows] = [map, [...map.querySelectorAll(".doc-ring")].at(-1), map.querySelector(".doc-pinned")]
			.map((element) => element.getBoundingClientRect());
		return ring.left >= frame.left && ring.right <= frame.right && Math.abs(rows.left - frame.left) < 1;
	})()`)
	b.Look("map-wide")
}
