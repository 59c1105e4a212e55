package handin

import (
	"html"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A Found is a line in a chat, or what is left of one.
type Found struct {
	Line            // of a damaged one, only Variant, and 0 if even that is lost
	IsIntact   bool // its checksum agrees
	LineNumber int  // in the chat, from 1
	Text       string
}

// MaxLineSize is the most bytes of a line.
const MaxLineSize = 4000

var (
	// landmark matches either end of a line: its opening, or its code after an answer.
	landmark = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i:strateg) ?- ?(\d{1,4})(?:\s|$)|[\d?e] \[[0-9A-Z]{8}\]`)
	})
	afterOpening = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^([^:\[\]]*):([^:\[\]]*)\[\s*([0-9A-Za-z]{8})\s*\]`)
	})
	htmlTag = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`<[^<>\n]*>`) })
)

// Find returns the lines in a chat, whatever stands around them. A line may have been
// wrapped or quoted. One that has lost either end is still found, as damaged.
func Find(chat string) []Found {
	chat = plain(chat)
	var found []Found
	lineNumber := 1
	done := 0 // how much of the chat has been searched
	for {
		at := landmark().FindStringSubmatchIndex(chat[done:])
		if at == nil {
			return found
		}
		start, end := done+at[0], done+at[1]
		lineNumber += strings.Count(chat[done:start], "\n")
		var f Found
		if isOpening := at[2] >= 0; isOpening {
			variant, _ := strconv.Atoi(chat[done+at[2] : done+at[3]]) // it is a few digits
			f, end = readLine(chat, variant, start, end)
		} else {
			before := chat[max(done, end-MaxLineSize):end]
			f.Text = before[strings.LastIndexByte(before, '\n')+1:]
		}
		f.LineNumber = lineNumber
		f.Text = strings.Join(strings.Fields(strings.ToValidUTF8(f.Text, "")), " ")
		found = append(found, f)
		lineNumber += strings.Count(chat[start:end], "\n")
		done = end
	}
}

// readLine reads the line whose opening is chat[start:opened], and returns where it ends.
func readLine(chat string, variant, start, opened int) (f Found, end int) {
	rest := chat[opened:min(opened+MaxLineSize, len(chat))]
	if parts := afterOpening().FindStringSubmatch(rest); parts != nil {
		code := strings.ToUpper(parts[3])
		line := Line{Variant: variant, Name: unwrapped(parts[1]), Stamp: code[:stampLength]}
		for answer := range strings.SplitSeq(parts[2], ";") {
			line.Answers = append(line.Answers, unwrapped(answer))
		}
		if line.checksum() == code[stampLength:] {
			return Found{Line: line, IsIntact: true, Text: line.String()}, opened + len(parts[0])
		}
	}
	// What is left of it runs to its code, to the next opening or to the end of the chat's line.
	if chat[opened-1] == '\n' {
		rest = ""
	}
	rest, _, _ = strings.Cut(rest, "\n")
	if next := landmark().FindStringSubmatchIndex(rest); next != nil && next[2] >= 0 {
		rest = rest[:next[0]]
	} else if next != nil {
		rest = rest[:next[1]]
	}
	end = opened + len(rest)
	return Found{Line: Line{Variant: variant}, Text: chat[start:end]}, end
}

// unwrapped undoes the wrapping of a quoted letter.
func unwrapped(text string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(text, ">", " ")), " ")
}

// plain undoes what messengers and their exports do to text. Line breaks stay.
func plain(chat string) string {
	if strings.Contains(chat, "</div>") || strings.Contains(chat, "</html>") {
		chat = html.UnescapeString(htmlTag().ReplaceAllString(chat, " "))
	}
	chat = strings.ReplaceAll(chat, "\r\n", "\n")
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\r':
			return '\n'
		case unicode.IsSpace(r):
			return ' '
		case r < unicode.MaxASCII:
			return r
		case r == '−' || unicode.Is(unicode.Pd, r):
			return '-'
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, norm.NFC.String(chat))
}
