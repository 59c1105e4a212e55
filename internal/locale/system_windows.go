package locale

import "golang.org/x/sys/windows"

// System returns the language of the user's system, or English.
func System() Lang {
	tags, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(tags) == 0 {
		return EN
	}
	lang, _ := Parse(tags[0])
	return lang.Or(EN)
}
