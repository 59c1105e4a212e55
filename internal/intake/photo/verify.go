package photo

import (
	"context"
	"errors"
	"image"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// sure is the confidence at which a reading counts as evidence on its own.
const sure = 70

// Unconfirmed is the rival of a number that no other reading saw.
const Unconfirmed = "?"

var (
	// The Russian model has no S, and writes 5, $ or § for it.
	figures         = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[0-9S$§]+|[+*]`) })
	sAsS            = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[5S]?[$§][5S$§]?`) })
	heapBeforeRange = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(.*(?:было|[-–—]))?(?:[5бЗ]?S?|S5)( ?камней[;,] ?(?:[0-9]+ ?[≤<] ?S|S ?[≥>≤<]).*)`)
	})
	// A 5 or an 8 between two signs, or before the only one, is no number.
	sInRange = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`([<≤] ?)[58]( ?[<≤])|^(\(?)[58]( ?[<≤>≥] ?[0-9]+[.,;)]*$)`)
	})
)

// verify checks the first reading against others, and repairs it.
func (r *reading) verify(ctx context.Context) error {
	r.words = r.markGaps(joinFormulas(r.dropSpecks()))
	second, err := r.again(ctx, English, secondHeight, isFormula)
	if errors.Is(err, ErrNoLanguage) {
		second, err = r.again(ctx, Russian, secondHeight, isFormula)
	}
	if err != nil {
		return err
	}
	for i := range r.words {
		w := &r.words[i]
		if !isFormula(*w) {
			w.settled = w.confidence >= sure && r.isKnown(*w) // a gap has no confidence
			continue
		}
		for _, other := range []word{w.within(second), w.around(second)} {
			if text, same := agree(w.text, other.text); same && !w.settled {
				// Where only one model sees S, it may be 5 after all.
				if seen := min(letterSs(w.text), letterSs(other.text)); seen < strings.Count(text, "S") {
					w.rivals = []string{strings.Replace(text, "S", "5", 1)}
				}
				w.text, w.settled = text, true
			}
		}
	}
	third, err := r.again(ctx, "rus", thirdHeight, func(w word) bool { return !w.settled })
	if err != nil {
		return err
	}
	lines := map[int]image.Rectangle{}
	for line := range linesOf(r.words) {
		lines[line[0].line] = boxOf(line)
	}
	previous := ""
	for i := range r.words {
		w := &r.words[i]
		switch {
		case w.text == "":
			r.fillGap(i, third)
		case !w.settled && isFormula(*w):
			w.outvote(w.within(second), w.within(third))
		case !w.settled:
			r.respell(w, wordsAt(w.box, third))
		}
		if isFormula(*w) {
			r.restoreSigns(w, lines[w.line])
			w.restoreS(previous)
		}
		// The stops of «т.е.» are often lost.
		if w.letters() == "те" && i > 0 && strings.HasSuffix(r.words[i-1].text, ",") {
			w.text = "т.е."
		}
		previous = w.letters()
	}
	// A stroke that no other reading takes for 1 is the edge of a frame. Empty gaps go too.
	r.words = slices.DeleteFunc(r.words, func(w word) bool { return len(w.text) <= 1 && strings.Contains("|[]!", w.text) })
	restoreListLetters(r.words)
	restoreUnknownHeap(r.words)
	return nil
}

func (r *reading) isKnown(w word) bool { return w.letters() == "" || r.known(w.letters()) }

// isFormula reports whether a word is or may be a number, a variable or a sign.
func isFormula(w word) bool {
	core := strings.Trim(w.text, ".,;:()")
	return strings.ContainsAny(w.text, "0123456789S$§<>=≤≥№|") ||
		utf8.RuneCountInString(core) == 1 && strings.Contains("ЗзбМ[]!", core) && w.text != "б)"
}

// dropSpecks removes what dirt is read as, and restores the bullets of lists.
func (r *reading) dropSpecks() []word {
	var kept []word
	for line := range linesOf(r.words) {
		isDirt := !slices.ContainsFunc(line, func(w word) bool {
			return utf8.RuneCountInString(w.letters()) > 1 && (w.confidence > legible || r.known(w.letters())) ||
				w.confidence > legible && (isFormula(w) || r.known(w.letters()))
		})
		if isDirt && !slices.ContainsFunc(line, func(w word) bool { return len(w.text) > 1 && isFormula(w) }) {
			continue // if it was a line of text, missedLines will find it
		}
		if strings.EqualFold(line[0].text, "ответ:") && len(line) <= 5 { // and the boxes to write it in
			line = line[:1]
		}
		for i, w := range line {
			if i == 0 && len(line) > 1 && !isFormula(line[1]) && utf8.RuneCountInString(w.text) == 1 && strings.Contains("®©°*»«е•·", w.text) {
				w.text = "•"
			}
			if w.text = strings.Trim(w.text, "®‚‘’'`_°^\\"); w.text != "" && w.text != "й" {
				kept = append(kept, w)
			}
		}
	}
	return kept
}

// joinFormulas makes one word of «1 < S < 29», since readings space it differently.
func joinFormulas(words []word) []word {
	var joined []word
	for _, w := range words {
		if n := len(joined) - 1; n >= 0 && isFormula(w) && isFormula(joined[n]) &&
			w.line == joined[n].line && (w.box.Min.X-joined[n].box.Max.X < 2*firstHeight || strings.ContainsAny(w.text[:1], "<>=")) {
			last := &joined[n]
			last.text, last.box, last.confidence = last.text+" "+w.text, last.box.Union(w.box), min(last.confidence, w.confidence)
			continue
		}
		joined = append(joined, w)
	}
	return joined
}

// agree reports whether a Russian reading and another have the same numbers,
// and returns the first with the Latin letters that the other has seen.
func agree(russian, other string) (string, bool) {
	if other == "" {
		return russian, false
	}
	if strings.Trim(other, ".,;:()") == "N" && strings.Contains("№М", strings.Trim(russian, ".,;:()")) {
		return other, true
	}
	if other == "s" || strings.HasPrefix(other, "s,") {
		other = "S" + other[1:]
	}
	theirs := figures().FindAllString(sAsS().ReplaceAllString(other, "S"), -1)
	for _, text := range []string{russian, lettersAsDigits(russian)} {
		n, same := 0, true
		text = figures().ReplaceAllStringFunc(sAsS().ReplaceAllString(text, "S"), func(ours string) string {
			n++
			same = same && n <= len(theirs) && strings.ReplaceAll(ours, "S", "5") == strings.ReplaceAll(theirs[n-1], "S", "5")
			if same && !strings.Contains(ours, "S") {
				return theirs[n-1]
			}
			return ours
		})
		if same && n == len(theirs) && signsRead(other) > signsRead(text) && strings.Trim(text+other, "0123456789S<>= .,;") == "" {
			return other, true
		} else if same && n == len(theirs) {
			return text, true
		}
	}
	return russian, false
}

func signsRead(text string) int {
	return len(strings.FieldsFunc(" "+text+" ", func(r rune) bool { return strings.ContainsRune("<>=", r) })) - 1
}

func letterSs(text string) int { return strings.Count(sAsS().ReplaceAllString(text, "S"), "S") }

// lettersAsDigits replaces the letters that look like digits, unless they are part of a word.
func lettersAsDigits(text string) string {
	digits := strings.NewReplacer("З", "3", "з", "3", "б", "6", "О", "0", "о", "0", "|", "1", "[", "1", "]", "1", "!", "1").Replace(text)
	if strings.ContainsFunc(digits, func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }) {
		return text
	}
	return digits
}

// outvote settles a formula on which the first two readings differ. The two
// models together outvote one. The Russian model twice does not outvote a clear
// English reading, because it tends to repeat its mistake.
func (w *word) outvote(second, third word) {
	if text, same := agree(third.text, second.text); same && figures().MatchString(text) {
		switch {
		case w.confidence >= sure && digitsIn(w.text) > digitsIn(text): // digits are dropped more often than made up
			w.text, w.rivals = sAsS().ReplaceAllString(w.text, "S"), []string{text}
		case w.confidence >= sure && third.confidence < sure && sameShape(w.text, text):
			w.text, w.rivals = text, []string{w.text}
		default:
			w.text = text
		}
		return
	}
	text, confirmed := agree(w.text, third.text)
	w.text = sAsS().ReplaceAllString(text, "S")
	for _, other := range []word{second, third} {
		if _, same := agree(w.text, other.text); !same && sameShape(w.text, other.text) && (!confirmed || other.confidence >= sure) {
			theirs := figures().FindAllString(sAsS().ReplaceAllString(other.text, "S"), -1)
			w.rivals = append(w.rivals, figures().ReplaceAllStringFunc(w.text, func(string) (next string) {
				next, theirs = theirs[0], theirs[1:]
				return next
			}))
		}
	}
	if !confirmed && strings.ContainsFunc(w.text, unicode.IsDigit) {
		w.rivals = append(w.rivals, Unconfirmed)
	}
}

// digitsIn counts digits, and S, which one reading may take for a digit.
func digitsIn(text string) int {
	return len(strings.Join(figures().FindAllString(sAsS().ReplaceAllString(text, "S"), -1), ""))
}

// sameShape reports whether two readings have as many numbers, and the second
// is not Russian misread as Latin letters and digits.
func sameShape(ours, theirs string) bool {
	count := func(text string) int { return len(figures().FindAllString(text, -1)) }
	letters := func(text string) bool {
		return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) && r != 'S' })
	}
	return count(ours) == count(theirs) && (letters(ours) || !letters(theirs))
}

// respell takes another reading of a word if only that one is a known word. If
// both are, as «девять» and «десять» are, the word is in doubt.
func (r *reading) respell(w *word, other word) {
	parts := strings.Fields(other.text)
	if len(parts) == 0 || other.letters() == "" || slices.ContainsFunc(parts, func(part string) bool { return !r.isKnown(word{text: part}) }) {
		return
	}
	if !r.isKnown(*w) {
		w.text = other.text
	} else if len(parts) == 1 && other.letters() != w.letters() && len(w.letters()) > 4 {
		w.rivals = []string{other.text}
	}
}

// restoreS reads 5 or 8 as S where a number makes no sense.
func (w *word) restoreS(previous string) {
	restore := func(text string) string {
		text = sInRange().ReplaceAllString(text, "${1}${3}S${2}${4}")
		text = strings.Replace(text, "значение5", "значение S", 1)
		if strings.HasPrefix(previous, "значени") && slices.Contains([]string{"5", "8"}, strings.Trim(text, ",.")) {
			return "S" + text[1:]
		}
		return text
	}
	w.text = restore(w.text)
	for i, rival := range w.rivals {
		w.rivals[i] = restore(rival)
	}
	w.rivals = slices.DeleteFunc(w.rivals, func(rival string) bool { return rival == w.text })
}

// restoreUnknownHeap reads «5 камней; 1 ≤ S» as «S камней» if nothing before it
// has introduced S.
func restoreUnknownHeap(words []word) {
	for i, w := range words {
		phrase := w.text
		for _, next := range words[i+1 : min(i+4, len(words))] {
			phrase += " " + next.text
		}
		// The letter is lost altogether only where the words are run together.
		if m := heapBeforeRange().FindStringSubmatchIndex(phrase); m != nil && m[4] > 0 && m[4] <= len(w.text) && (m[4] > m[3] || m[4] < len(w.text)) {
			words[i].text, words[i].rivals = w.text[:max(m[3], 0)]+"S"+w.text[m[4]:], nil
			return
		}
		if strings.Contains(w.text, "S") {
			return
		}
	}
}

// restoreListLetters reads the item after «а)» as «б)», which both models take for «6)».
func restoreListLetters(words []word) {
	last := ""
	for i, w := range words {
		if rest, six := strings.CutPrefix(w.text, "6)"); six && last == "а)" {
			words[i].text, words[i].rivals = "б)"+rest, nil
		}
		if strings.HasSuffix(w.text, ")") && utf8.RuneCountInString(w.text) == 2 {
			last = words[i].text
		}
	}
}
