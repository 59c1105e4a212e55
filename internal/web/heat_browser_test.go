package web

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestHeatIsPlayedByTapAndByKeys(t *testing.T) {
	b := browse(t, "/heat?lang=en")
	b.Look("heat-setup")
	b.Click("#own summary")
	b.Fill("#bomb", "7,5")
	b.Click("#begin")
	b.Want("#signal", "Down and right")
	b.Click("#windows") // its middle
	b.Want("#at", "(5, 6)")
	b.Reload()
	b.Want("#signal", "Up and right")
	b.Click("#hints")
	b.Want("#advice", "(8, 3)")
	b.Look("heat-game")
	b.Eval(`document.getElementById("facade").focus()`)
	b.Press(kb.ArrowRight + kb.ArrowRight + kb.ArrowUp + kb.Enter)
	b.Want("#signal", "You win!")
	b.Want("#review", "Our bot takes")
	b.Look("heat-won")
	b.Click("#bot")
	b.Want("#step", "Jump 1 of")
	b.Click("#next")
	b.Want("#step", "Jump 2 of")
	b.Look("heat-explain")
	for range 2 {
		b.Press(kb.Enter)
	}
	b.Want("#words", "The bomb is there")
}

func TestLargeBuildingIsAimedAt(t *testing.T) {
	b := browse(t, "/heat?lang=ru")
	b.Look("heat-setup-ru")
	b.Click("#episode-2")
	b.Click("#huge")
	b.Click("#chase")
	b.Click("#begin")
	b.Click("#windows")
	b.Until(`Math.abs(x.value - 500) < 8 && Math.abs(y.value - 500) < 8 && aim.getAttribute("visibility") == "visible"`)
	b.Want("#at", "(0, 0)") // a tap only aims
	b.Fill("#x", "699")
	b.Fill("#y", "400")
	b.Click("#right")
	b.Click("#jump")
	b.Want("#at", "(700, 400)")
	b.Want("#signal", "Теплее")
	b.Click("#windows")
	b.Look("heat-large-ru")

	b.Go("/heat?lang=en")
	b.Click("#own summary")
	b.Fill("#size", "9999x9999")
	b.Fill("#bomb", "9990,9995")
	b.Click("#begin")
	b.Fill("#x", "9985")
	b.Fill("#y", "9988")
	b.Click("#jump")
	b.Want(".heat-night figcaption", "close-up")
	b.Look("heat-close-up")
	b.Click("#zoom")
	b.Want(".heat-night figcaption", "250×250")
}

func TestBombIsHiddenFromTheBot(t *testing.T) {
	b := browse(t, "/heat?lang=ru")
	b.Click("#small")
	b.Click("#hide")
	b.Click("#begin")
	if !b.Has("#answer-UL:disabled") {
		t.Error("a hint that points out of the building is open")
	}
	b.Click("#answer-DR")
	b.Look("heat-hide-ru")
	b.Click("#answer-FOUND")
	b.Want("#signal", "Бот выиграл")

	b.Go("/heat/solve?episode=2&size=15x15&start=3,6")
	b.Want("#worst", "8")
	b.Look("heat-solve-ru")
	b.Click("#hardest")
	b.Click("#next")
	b.Want("#step", "Прыжок 2 из 8")
	b.Look("heat-explain-ru")
}
