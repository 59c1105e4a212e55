// Package charset decodes text whose encoding is not declared: UTF-8, UTF-16,
// Windows-1251, KOI8-R or CP866.
package charset

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// sampleSize bounds the bytes that a guess looks at.
const sampleSize = 64 << 10

// Decode returns data as UTF-8 with LF line ends and no byte order mark. It
// reports false if data is not text.
func Decode(data []byte) (text string, ok bool) {
	if from := detect(data); from != nil {
		decoded, err := from.NewDecoder().Bytes(data)
		if err != nil {
			return "", false
		}
		data = decoded
	}
	text = strings.ToValidUTF8(string(data), string(utf8.RuneError))
	// Joined files repeat the mark, and DOS editors end a file with Ctrl-Z.
	text = strings.ReplaceAll(strings.TrimRight(text, "\x1a\x00"), "\uFEFF", "")
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	if strings.Contains(text, "\x1b[") { // copied from a terminal
		text = regexp.MustCompile(`\x1b\[[0-9;]*m`).ReplaceAllString(text, "")
	}
	return strings.ReplaceAll(text, "\x00", " "), isText(text) && (text != "" || len(data) < 8)
}

// detect returns the encoding of data, or nil for UTF-8.
func detect(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case starts("\xff\xfe\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	// Russian in UTF-16 is often valid UTF-8 too, so it is tried first.
	case starts("\xff\xfe"), hasHighBytes(data, 1):
		return utf16.UTF16(utf16.LittleEndian, utf16.IgnoreBOM)
	case starts("\xfe\xff"), hasHighBytes(data, 0):
		return utf16.UTF16(utf16.BigEndian, utf16.IgnoreBOM)
	case isMostlyUTF8(data):
		return nil
	}
	return likeliestCodePage(data)
}

// hasHighBytes reports whether every other byte, from the given offset, is
// nearly always the high byte of a Latin or a Cyrillic letter in UTF-16.
func hasHighBytes(data []byte, offset int) bool {
	data = data[:min(len(data), sampleSize)]
	high := 0
	for i := offset; i < len(data); i += 2 {
		if data[i] == 0x00 || data[i] == 0x04 {
			high++
		}
	}
	return high > 0 && high*4 >= len(data)/2*3
}

// isMostlyUTF8 forgives a few broken letters, as in a file that was cut short.
func isMostlyUTF8(data []byte) bool {
	if utf8.Valid(data) {
		return true
	}
	whole, broken := 0, 0
	for len(data) > 0 {
		letter, size := utf8.DecodeRune(data)
		if size > 1 {
			whole++
		} else if letter == utf8.RuneError {
			broken++
		}
		data = data[size:]
	}
	return whole >= 10*broken
}

// likeliestCodePage picks the code page in which data looks most like Russian.
func likeliestCodePage(data []byte) *charmap.Charmap {
	for len(data) > 0 && data[0] < utf8.RuneSelf {
		data = data[1:]
	}
	data = data[:min(len(data), sampleSize)]
	best := charmap.Windows1251
	bestScore := russianness(data, best)
	for _, page := range []*charmap.Charmap{charmap.KOI8R, charmap.CodePage866} {
		if score := russianness(data, page); score > bestScore {
			best, bestScore = page, score
		}
	}
	return best
}

// russianness rewards common letters within words, in either case, and
// punishes what the wrong code page makes: box drawing, letters of other
// languages, and capitals after small letters.
func russianness(data []byte, page *charmap.Charmap) int {
	const rareToCommon = "ъёфэщцюшжхйчбзгьыяупдмклврстниаео"
	score, previous := 0, ' '
	for _, b := range data {
		letter := page.DecodeByte(b)
		rank := strings.IndexRune(rareToCommon, unicode.ToLower(letter)) // two bytes a letter
		switch {
		case b < utf8.RuneSelf, strings.ContainsRune("\u00a0\u00ad«»–—№…“”„’•·", letter):
		case rank < 0, unicode.IsUpper(letter) && unicode.IsLower(previous):
			score -= 40
		case unicode.Is(unicode.Cyrillic, previous):
			score += rank / 2
		}
		previous = letter
	}
	return score
}

// isText allows the stray control characters that a paste can bring.
func isText(text string) bool {
	controls := 0
	for i := range len(text) {
		if b := text[i]; b < '\t' || b > '\r' && b < 0x1b {
			controls++
		}
	}
	return controls*50 <= len(text)
}
