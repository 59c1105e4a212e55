package web

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/strateg/strateg/internal/web/browsertest"
)

func TestADoubleTapIsOneMove(t *testing.T) {
	// The second tap comes once the first is answered, and is stamped 150 ms after it.
	const doubleTap = `(() => {
		const tap = (time) => {
			const click = new MouseEvent("click", {bubbles: true, cancelable: true, clientX: 9, clientY: 9});
			Object.defineProperty(click, "timeStamp", {value: time});
			document.querySelector(BUTTON).dispatchEvent(click);
		};
		document.addEventListener("swapped", () => {
			tap(1150);
			window.tappedTwice = true;
		}, {once: true});
		tap(1000);
	})(), ""`
	for _, c := range []struct{ page, begin, button string }{
		{"/heat", "#begin", "#jump"},
		{"/pig", "#begin", ".pig-buttons button"},
	} {
		b := browse(t, c.page)
		b.Click(c.begin)
		b.Until(`!document.querySelector(".playing")`)
		b.Eval(`(() => { window.sent = 0; addEventListener("submit", () => sent++); return "" })()`)
		b.Eval(strings.Replace(doubleTap, "BUTTON", strconv.Quote(c.button), 1))
		b.Until("window.tappedTwice")
		if sent := b.Eval("String(sent)"); sent != "1" {
			t.Errorf("%s: %s moves were sent", c.page, sent)
		}
	}
}

// wantOnScreen checks that the given edge of an element, top or bottom, is in view.
func wantOnScreen(t *testing.T, b *browsertest.Tab, selector, edge string) {
	t.Helper()
	const bar = 60 // pixels of navigation at the foot of a phone
	place := fmt.Sprintf("document.querySelector(%q).getBoundingClientRect().%s", selector, edge)
	if b.Eval(fmt.Sprintf("String(%s >= 0 && %[1]s <= innerHeight - %d)", place, bar)) != "true" {
		t.Errorf("%s: the %s of %s is at %s", b.Path(), edge, selector, b.Eval("String("+place+")"))
	}
}

func TestTheGamesAnswersAreOnAPhonesScreen(t *testing.T) {
	b := browse(t, "/dice?lang=ru")
	b.Fill("#formula", "(21*X + 7) % 1000")
	b.Fill("#start", "QS QS QS")
	b.Click("#to-period")
	b.Want("#answer", "% 1000")
	b.Want("#answer", "Карта QS повторяется")
	wantOnScreen(t, b, "#answer table", "top")
	b.Look("dice-formula")

	b.Go("/heat/explain?episode=2&lang=ru")
	b.Click("#next")
	wantOnScreen(t, b, "#next", "top")
	wantOnScreen(t, b, "#words [data-announce]", "bottom")
	b.Look("heat-step")

	b.Go("/heat?lang=ru")
	below := `document.querySelector("#begin").getBoundingClientRect().top >=
		document.querySelector("#hide").getBoundingClientRect().bottom`
	if b.Eval("String("+below+")") != "true" {
		t.Error("the button covers the choices")
	}
	b.Look("heat-setup")
}
