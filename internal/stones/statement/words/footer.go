package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const longestFooterLine = 300 // bytes

var (
	footerStarts = []string{"©", "согласия статград", "копирование не допускается",
		"демонстрационный вариант", "информатика. ", "информатика, ", "информатика и икт"}
	// taskStems are parts of words that a task has and a footer has not.
	taskStems = []string{"кам", "куч", "ход", "игр", "найд", "значени", "задани", "ответ", "только", "вместо"}
)

// skipFooter passes, at the start of a line, the footer of a printed page and the
// head of the next, with which a copy from a PDF cuts a sentence in two. Within a
// sentence, it passes the page's number among them too.
func (c *cleaner) skipFooter() {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(c.text[max(0, c.at-16):c.at], " \r\n"))
	numberAllowed := unicode.IsLetter(last) || last == ',' || last == '-'
	found := false
	for at, lines := c.at, 0; at < len(c.text) && lines < 16; lines++ {
		line, _, ends := strings.Cut(c.text[at:min(len(c.text), at+longestFooterLine)], "\n")
		if !ends {
			return
		}
		at += len(line) + 1
		line = strings.TrimSpace(line)
		switch {
		case line == "":
		case isFooter(line) && (numberAllowed || !startsDigit(line)):
			found = true
		case numberAllowed && len(line) <= 7 && strings.Trim(line, "0123456789 /") == "":
			numberAllowed = false
		default:
			return
		}
		if found {
			c.at = at
		}
	}
}

func isFooter(line string) bool {
	if isAddress(strings.TrimLeft(line, "0123456789 ")) {
		return true
	}
	if first, _ := utf8.DecodeRuneInString(line); !strings.ContainsRune("©сСкКдДиИ", first) {
		return false
	}
	line = strings.ToLower(line)
	begins := slices.ContainsFunc(footerStarts, func(start string) bool { return strings.HasPrefix(line, start) })
	return begins && !slices.ContainsFunc(taskStems, func(stem string) bool { return strings.Contains(line, stem) })
}

// isAddress reports whether a line is only a site's address, as a watermark is.
func isAddress(line string) bool {
	if strings.HasPrefix(line, "http") {
		return !strings.Contains(line, " ")
	}
	_, zone, dotted := strings.Cut(line, ".")
	const addressLetters = "abcdefghijklmnopqrstuvwxyz0123456789-_./@"
	isLatin := strings.Trim(strings.ToLower(line), addressLetters) == ""
	return dotted && isLatin && len(latinPrefix(zone)) > 1
}
