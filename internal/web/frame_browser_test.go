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

func TestALinkIsCopiedWithoutItsLanguage(t *testing.T) {
	path := pathOf(t, smallRules)
	b := browse(t, path+"?lang=en")
	b.Eval(`navigator.clipboard.writeText = async (text) => { window.copied = text }`)
	b.Click("[data-copy]")
	b.Want("#toast", "Copied")
	if copied := b.Eval("window.copied"); copied != b.URL+path {
		t.Errorf("%s is copied", copied)
	}
}
