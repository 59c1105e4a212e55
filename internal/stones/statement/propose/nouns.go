package propose

import "github.com/strateg/strateg/internal/stones/statement/words"

// findNouns learns from the text itself what it calls the heaps and what they hold, as
// in «в кувшине S камешков» and «срубают 4 головы», and gives all the forms of those
// words their kind.
func findNouns(text run) {
	for i, p := range text {
		previous, next := text.at(i-1), text.at(i+1)
		isSize := p.is(letter) || p.is(number) && p.number() > 3 && next.is(unknown, thing, and)
		isCounted := p.is(letter) || p.is(number) && text.before(i, or, comma, number).is(add, take)
		if isCounted && next.is(unknown, heap) && (p.is(letter) || !next.is(heap)) {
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
}

// learn gives a kind to a noun, and to the unknown words that begin as it does.
func learn(text run, noun *piece, k kind) {
	const shortestStem = 3
	letters := []rune(noun.word)
	if len(letters) <= shortestStem || !isCyrillic(noun.word) || noun.capital || words.LooksLikeVerb(noun.word) {
		return
	}
	stem := string(letters[:max(shortestStem, len(letters)-3)]) + "*"
	for _, p := range text.all(unknown, noun.kind) {
		if spells(p.word, stem) && !p.capital && !words.LooksLikeVerb(p.word) {
			p.kind = k
		}
	}
}
