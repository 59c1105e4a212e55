package web

import (
	"testing"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/web/browsertest"
)

func TestConfirmingAReadingInABrowser(t *testing.T) {
	inBothLanguages(t, "/", func(t *testing.T, b *browsertest.Tab, lang locale.Lang, look func(string)) {
		b.Fill("#text", retold)
		b.Click("#solve")
		b.Want("h1", lang.T("Is that right?", "Я понял так. Верно?"))
		b.Want("#unused", "сгрёб")
		if b.Has(".answer") {
			t.Error("an answer is shown before the reading is confirmed")
		}
		look("offer")
		b.Click("#confirm")
		b.Want("[data-rule=question-2] .answer", "7 13")
		look("confirmed")
		b.Click("#view-solution")
		b.Reload()
		b.Want("#confirmed", lang.T("confirmed by the user", "подтверждено пользователем"))

		b.Go("/")
		b.Fill("#text", unrounded)
		b.Click("#solve")
		b.Want(".point", lang.T("From 11, can one move give 5 and 10?", "Из 11 можно получить 5 и 10?"))
		look("point")
		b.Click(".point .other:last-child")
		b.Want(".answer", "21")

		b.Go("/")
		b.Fill("#text", withBan)
		b.Click("#solve")
		b.Want("#doubted", "нельзя")
		if b.Has("#confirm") {
			t.Error("a reading that may lack a rule has an easy yes")
		}
		look("doubted")
		b.Click("#to-form")
		b.Want("#move-example", "20")
		look("form-filled")
		b.Fill("#move2-n", "3")
		b.Click("#solve")
		b.Want(".answer", "10")
		b.Want("#confirmed", lang.T("confirmed by the user", "подтверждено пользователем"))
	})
}

func TestTheEmptyFormInABrowser(t *testing.T) {
	inBothLanguages(t, "/", func(t *testing.T, b *browsertest.Tab, lang locale.Lang, look func(string)) {
		b.Click("#empty-form")
		b.Click("#solve")
		b.Want("#move1-n-problem", lang.T("Enter a number", "Впишите число"))
		look("form-empty")
		b.Click("#move1-n")
		b.Press("1")
		b.Click("#move2-n")
		b.Press("2")
		b.Want("#move-example", lang.T("From 10, one move gives 11 or 20", "Из 10 за один ход можно получить 11 или 20"))
		b.Fill("#heaps", "2")
		b.Wait("#heap2")
		b.Fill("#heap1", "7")
		b.Click("#end-n")
		b.Press("77")
		b.Want("#end-example", "(8, 69)")
		look("form")
		b.Click("#solve")
		b.Want("[data-rule=question-1] .answer", "18")
		b.Want("[data-rule=question-2] .answer", "31 34")
		b.Want("[data-rule=question-3] .answer", "30")
	})
}
