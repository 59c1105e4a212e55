package web

import "testing"

func TestLanguageAndThemeAreRemembered(t *testing.T) {
	b := browse(t, "/nowhere?lang=en")
	b.Want("h1", "No such page")
	b.Click("#language")
	b.Want("h1", "Такой страницы нет")
	b.Look("error")
	b.Click("#theme")
	b.Go("/elsewhere")
	b.Want("h1", "Такой страницы нет")
	if scheme := b.Eval("getComputedStyle(document.documentElement).colorScheme"); scheme != "dark" {
		t.Errorf("the theme is %s after a change to dark", scheme)
	}
}
