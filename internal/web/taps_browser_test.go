package web

import (
	"strconv"
	"strings"
	"testing"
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
