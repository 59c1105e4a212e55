//go:build !windows

package locale

import "os"

// System returns the language of the user's system, or English.
func System() Lang {
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if tag := os.Getenv(name); tag != "" {
			lang, _ := Parse(tag)
			return lang.Or(EN)
		}
	}
	return EN
}
