package propose

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/stones/statement/words"
)

// findNouns learns from the text itself what it calls the heaps and what they hold, as
// in «в кувшине S камешков» and «срубают 4 головы», and gives all the forms of those
// words their kind.
func findNouns(text run) {
	for i, p := range text {
		previous, next := text.at(i-1), text.at(i+1)
		isLarge := p.is(number) && p.number() > 3
		isSize := p.is(letter) || isLarge && next.is(unknown, thing, and)
		isAmount := p.is(number) && (p.number() > 3 || text.before(i, or, comma, number).is(add, take))
		isCounted := p.is(letter) || isAmount && !text.at(i-1).is(line)
		isChosen := previous.isAny("в", "во", "на", "из", "с", "со", "к") && p.isAny("одну", "одной", "одном", "одного", "любую", "любой", "двух", "обеих", "обоих")
		if isChosen && next.is(unknown) && !text.at(i+2).is(people...) {
			learn(text, next, heap)
			continue
		}
		isNoun := next.is(unknown) || next.is(heap) && p.is(letter)
		if isCounted && isNoun {
			learn(text, next, thing)
		}
		if previous.is(begin) {
			i--
		}
		isPlace := text.at(i-2).isAny("в", "во", "на") || text.at(i-3).isAny("в", "на") && text.at(i-2).is(number, ordinal)
		if isSize && isPlace && text.at(i-1).is(unknown) {
			learn(text, text[i-1], heap)
		}
	}
	findSingles(text)
}

// findSingles takes a thing in the singular, with no number, for one: «добавляют камень».
func findSingles(text run) {
	for i, p := range text {
		verb := text.before(i, number, other)
		opensList := text.at(i+1).is(or) && text.after(i+1).is(scaleUp, scaleDown, grow, shrink, multiply, divide)
		isKnown := p.is(thing) && (verb.is(add, take, plus, minus) || opensList)
		isNew := p.is(unknown) && verb.is(add, take) && opensList
		isTaken := isKnown || isNew
		if !isTaken || !isSingular(p.word) {
			continue
		}
		option := text.around(i, or, comma, semi, stop, line, closing, colon)
		hasAmount := slices.ContainsFunc(option[max(slices.Index(option, verb), 0):], func(q *piece) bool {
			next := text.at(slices.Index(text, q) + 1)
			isOne := q.isAny("одну", "одной", "одно", "одного", "одном", "один")
			namesHeap := isOne && !next.is(thing) && text.at(slices.Index(text, q)-1).is(plain)
			isAmount := q.is(number) && !namesHeap || q.is(share, asMany, times)
			return isAmount || q.isAny("последн*", "люб*") && next == p
		})
		if !hasAmount {
			p.kind, p.numbers = number, []int64{1}
		}
	}
}

// isSingular reports whether a noun may be in the accusative singular.
func isSingular(word string) bool {
	if words.LooksLikeVerb(word) {
		return false
	}
	if slices.Contains([]string{"камень", "камешек", "камушек", "орешек", "желудь", "рубль", "деталь", "печенье"}, word) {
		return true
	}
	last, _ := utf8.DecodeLastRuneInString(word)
	isPlural := strings.ContainsRune("иыаяйевьм", last) || strings.HasSuffix(word, "ек") || strings.HasSuffix(word, "ах")
	return !isPlural && !slices.Contains([]string{"монет", "конфет", "яблок", "карт", "книг", "марок", "пуговиц"}, word)
}

// learn gives a kind to a noun, and to the unknown words that begin as it does.
func learn(text run, noun *piece, k kind) {
	const shortestStem = 3
	letters := []rune(noun.word)
	isNoNoun := !isCyrillic(noun.word) || noun.capital
	if len(letters) <= shortestStem || isNoNoun || words.LooksLikeVerb(noun.word) {
		return
	}
	stem := string(letters[:max(shortestStem, len(letters)-3)]) + "*"
	for _, p := range text.all(unknown, noun.kind) {
		if spells(p.word, stem) && !p.capital && !words.LooksLikeVerb(p.word) {
			p.kind = k
		}
	}
}
