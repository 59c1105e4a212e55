package web

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestPigIsPlayedReviewedAndChanged(t *testing.T) {
	b := browse(t, "/pig?lang=en")
	b.Look("pig-setup")
	b.Click("#rules summary")
	b.Fill("#goal", "40")
	b.Fill("#seed", "7")
	b.Click("#begin")
	b.Want(".pig-stake", "6") // the seed's first turn is 6, 2, 2, 2
	b.Press("r")
	b.Want(".pig-stake", "8")
	b.Press(kb.Enter) // the focus is on Roll
	b.Click("#hints")
	b.Want("#advice", "Roll: it is better")
	b.Reload()
	b.Want("#hold", "+10")
	b.Look("pig-game")

	b.Eval(`new MutationObserver(() => { window.shown ||= !!document.querySelector(".playing .pig-felt.seat-1") }).observe(document.body, {subtree: true, childList: true})`)
	b.Click("#hold")
	b.Until("window.shown") // the opponent's throws are shown one by one
	b.Press(kb.Escape)
	for moves := 0; moves < 40 && !b.Has("#again"); moves++ {
		b.Press("h")
		b.Press(kb.Escape)
	}
	b.Want("#review", "The costliest mistakes")
	b.Wait("#chart figure")
	b.Click("#move-4")
	b.Want("#chosen", "with 10 at stake")
	b.Look("pig-review")
	b.Click("#chosen button")
	b.Want("#status", "practice")
	b.Want(".pig-stake", "12")
	b.Click("#language")
	for moves := 0; moves < 40 && !b.Has("#again"); moves++ {
		b.Press("r")
		b.Press(kb.Escape)
	}
	b.Want("#comparison", "Две партии рядом")
	b.Look("pig-branch-ru")
}

func TestSecretPigSurvivesAReload(t *testing.T) {
	b := browse(t, "/pig?lang=ru")
	b.Look("pig-setup-ru")
	b.Click("#begin")
	b.Press(kb.Escape)
	b.Click("#hold")
	b.Press(kb.Escape)
	before := b.Text("#turns")
	if b.Reload(); b.Text("#turns") != before || !strings.HasPrefix(b.Path(), pigLivePath) || b.Has("#undo, #turns a") {
		t.Errorf("%s shows %q after %q, or offers a way back", b.Path(), b.Text("#turns"), before)
	}
	b.Look("pig-game-ru")
}

func TestPigCalculationsInTheBrowser(t *testing.T) {
	b := browse(t, "/pig/duel?lang=en")
	b.Fill("#a", "turn >=")
	b.Click("#calculate")
	b.Wait(".notice.bad")
	b.Fill("#a", "optimal")
	b.Click("#games")
	b.Click("#calculate")
	b.Want(".pig-shares", "53.99%")
	b.Want("#answer", "20000")
	b.Look("pig-duel")
	b.Click("#to-counter")
	b.Want(".pig-shares", "55.49%")
	b.Look("pig-counter")
	b.Go("/pig/rank?lang=ru")
	b.Fill("#field", "hold-15..18\noptimal")
	b.Click("#calculate")
	b.Want("#answer tbody tr", "optimal")
	b.Look("pig-rank-ru")

	b.Go("/pig/map")
	b.Eval(`[...document.querySelectorAll(".doc-scroll")].find(e => e.querySelector(".doc-cell")).focus()`)
	b.Press(kb.ArrowRight)
	b.Want(".cell-words", "95–0")
	b.Look("pig-map-ru")
	b.Fill("#theirs", "49")
	b.Click("#calculate")
	b.Want("#answer figcaption", "49")
	b.Look("pig-turn-map-ru")
	b.Click("#to-advise")
	b.Fill("#turn", "27")
	b.Click("#calculate")
	b.Want(".pig-shares", "65,56%")
	b.Look("pig-advise-ru")
}

func TestDiceLaboratoryInTheBrowser(t *testing.T) {
	b := browse(t, "/dice?lang=en")
	b.Want("#answer", "0.110805272")
	b.Look("dice")
	b.Click("#to-test")
	b.Fill("#generator", "logistic")
	b.Want("#answer", "too uneven")
	if plots := b.Eval(`document.querySelectorAll("#answer figure:has(svg)").length`); plots != "2" {
		t.Errorf("%s plots, want the histogram and the neighbours", plots)
	}
	b.Click("#language")
	b.Look("dice-test-ru")
	b.Fill("#generator", "middle-square")
	b.Click("#to-period")
	b.Want("#answer", "Предпериод и период")
	b.Click("#to-compare")
	b.Want("#answer", "Медиана")
	b.Look("dice-compare-ru")
	b.Go("/dice")
	b.Click("#play")
	b.Wait("#roll")
}
