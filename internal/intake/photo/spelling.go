package photo

import (
	"slices"
	"strings"
	"unicode"
)

// isKnown reports whether the subject uses every word of a reading.
func (r *reading) isKnown(w word) bool {
	for part := range strings.FieldsFuncSeq(strings.ToLower(w.text), isPunctuation) {
		isInitial := len([]rune(part)) == 1 && strings.Contains(w.text, part+".")
		if !isInitial && !r.subject.Knows(part) {
			return false
		}
	}
	return true
}

// respell settles a word from its two readings. One that is known beats one that
// is not. If both are, as «девять» and «десять» are, the word is in doubt. If
// neither is, a slip of one letter is repaired.
func (r *reading) respell(w *word, other word) {
	otherIsKnown := other.letters() != "" && r.isKnown(other)
	differs := other.letters() != w.letters()
	switch {
	case !r.isKnown(*w) && other.isFormula(): // a repair would lose the number
		w.rivals = append(w.rivals, withS(other.text))
	case !r.isKnown(*w) && otherIsKnown:
		w.text = other.text
	case !r.isKnown(*w) && (differs || min(w.confidence, other.confidence) < certain):
		r.repair(w, other)
	case !r.isKnown(*w): // read twice for certain, it may well be a word that the subject lacks
		likely, _ := r.neighbours(w.letters())
		for _, fix := range likely {
			w.rivals = append(w.rivals, w.respelt(fix))
		}
	case !otherIsKnown || !differs:
	case slices.Contains(strings.Fields(other.letters()), w.letters()):
		w.text = other.text // a short word beside it was lost
	case w.length() > 2 && other.length() > 2:
		w.rivals = []string{other.text}
	}
}

// repair replaces an unknown word by a known one that differs in one letter or
// in a lost space. If there are several, the others become its rivals. A word
// with a digit is never repaired.
func (r *reading) repair(w *word, other word) {
	const shortest, maxRivals = 2, 3
	var fixes []string
	for _, read := range []word{*w, other} {
		fits := read.length() >= shortest && read.length() <= longestWord
		if !fits || strings.ContainsFunc(read.text, unicode.IsDigit) {
			continue
		}
		likely, possible := r.neighbours(read.letters())
		if likely == nil {
			likely = possible
		}
		for _, fix := range likely {
			if !slices.Contains(fixes, fix) {
				fixes = append(fixes, fix)
			}
		}
	}
	isLong := w.isRussian() && w.length() >= 8 && w.length() <= longestWord
	isShaky := w.confidence < sure || other.letters() != w.letters()
	if fixes == nil && isLong && isShaky {
		fixes = r.withPairReplaced(w.letters())
	}
	original := *w
	for i, fix := range fixes[:min(len(fixes), 1+maxRivals)] {
		if i == 0 {
			w.text = original.respelt(fix)
		} else {
			w.rivals = append(w.rivals, original.respelt(fix))
		}
	}
}

// respelt returns the word with other letters, and with its own capital and punctuation.
func (w word) respelt(letters string) string {
	core := w.core()
	head, _, isSplit := strings.Cut(letters, " ")
	if isSplit && strings.Replace(letters, " ", "", 1) == w.letters() {
		letters = core[:len(head)] + " " + core[len(head):]
	} else if startsWith(core, unicode.IsUpper) {
		letters = capitalised(letters)
	}
	return strings.Replace(w.text, core, letters, 1)
}

func capitalised(text string) string {
	letters := []rune(text)
	letters[0] = unicode.ToUpper(letters[0])
	return string(letters)
}

// longestWord bounds the search for repairs, in letters.
const longestWord = 25

// alphabet is the Russian letters, the commonest first.
const alphabet = "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэф"

// lookAlikes are the groups of letters that are most often taken for one another.
var lookAlikes = []string{"инпйшцмл", "еосаэё", "взб", "тгп", "лд", "ьыъ", "шщ", "чу", "кх", "ця"}

func looksLike(a, b rune) bool {
	return slices.ContainsFunc(lookAlikes, func(group string) bool {
		return strings.ContainsRune(group, a) && strings.ContainsRune(group, b)
	})
}

// neighbours returns the known words that are one slip away from a word: those
// that a likely slip gives, and the others.
func (r *reading) neighbours(text string) (likely, possible []string) {
	letters := []rune(text)
	if len(letters) > longestWord {
		return nil, nil
	}
	try := func(list *[]string, candidate string) {
		if r.subject.Knows(candidate) && !slices.Contains(*list, candidate) {
			*list = append(*list, candidate)
		}
	}
	// At each place a space or a letter may be lost, or a letter added or misread.
	for i := range len(letters) + 1 {
		head, tail := string(letters[:i]), string(letters[i:])
		if r.areTwoWords(head, tail) {
			likely = append(likely, head+" "+tail)
		}
		for _, letter := range alphabet {
			try(&possible, head+string(letter)+tail)
		}
		if i == len(letters) {
			break
		}
		rest := string(letters[i+1:])
		if unicode.IsLetter(letters[i]) {
			try(&possible, head+rest)
		} else {
			try(&likely, head+rest)
		}
		for _, letter := range alphabet {
			if looksLike(letters[i], letter) {
				try(&likely, head+string(letter)+rest)
			} else {
				try(&possible, head+string(letter)+rest)
			}
		}
	}
	return likely, possible
}

// areTwoWords reports whether a space may have been lost between two known words.
func (r *reading) areTwoWords(head, tail string) bool {
	isWord := len([]rune(head)) > 1 || slices.Contains([]string{"в", "у", "и", "с", "к"}, head)
	areKnown := r.subject.Knows(head) && r.subject.Knows(tail)
	return isWord && areKnown && len([]rune(tail)) > 2
}

// withPairReplaced returns the known words that differ from a word in two letters
// side by side, which is what one blot on a long word does.
func (r *reading) withPairReplaced(text string) []string {
	letters := []rune(text)
	var found []string
	for i := range len(letters) - 1 {
		head, tail := string(letters[:i]), string(letters[i+2:])
		for _, first := range alphabet {
			for _, second := range alphabet {
				if candidate := head + string(first) + string(second) + tail; r.subject.Knows(candidate) {
					found = append(found, candidate)
				}
			}
		}
	}
	return found
}

// restoreAbbreviations restores «т.е.», whose stops are often lost.
func restoreAbbreviations(words []*word) {
	for i := 1; i < len(words); i++ {
		bare := strings.Join(strings.FieldsFunc(words[i].text, isPunctuation), "")
		if bare == "те" && strings.HasSuffix(words[i-1].text, ",") {
			words[i].text = "т.е."
		}
	}
}
