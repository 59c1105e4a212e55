package propose

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/rules"
)

// This file finds the players. No list could hold all names, so a word is taken for one by
// where it stands: in a pair, before a verb of winning, with a capital in mid-sentence.

// A candidate is a word, in all its cases, that may be a player's name.
type candidate struct {
	mentions run
	score    int
}

// A name needs this score: more than a word gets for a capital letter alone.
const nameScore = 4

// findCast finds the players' names, and makes their mentions into pieces of the kinds
// player and ofPlayer. It returns them in the order of their first mention.
func findCast(text run) (run, []rules.Player) {
	text = joinLongNames(text)
	found := candidates(text)
	for _, c := range found {
		if c.score > 2 {
			c.score += len(c.mentions) - 1
		}
	}
	found = slices.DeleteFunc(found, func(c *candidate) bool { return c.score < nameScore })
	slices.SortStableFunc(found, func(a, b *candidate) int { return b.score - a.score })
	found = found[:min(len(found), 2)]
	slices.SortFunc(found, func(a, b *candidate) int { return a.mentions[0].span.Start - b.mentions[0].span.Start })

	var cast []rules.Player
	for i, c := range found {
		name := c.nominative()
		cast = append(cast, playerOf(name))
		for _, mention := range c.mentions {
			mention.kind, mention.person, mention.numbers = ofPlayer, i+1, nil
			if mention.word == name.word || slices.Contains([]string{"ты", "вы"}, mention.word) {
				mention.kind = player
			}
		}
	}
	findNouns(text)
	return findInitials(text, completeCast(text, cast))
}

// joinLongNames makes one piece of a name such as «Дед Мороз». Its last word stands for it.
func joinLongNames(text run) run {
	for i := len(text) - 1; i > 0; i-- {
		title, name := text[i-1], text[i]
		isTitle := title.is(unknown) && title.capital && !text.at(i-2).is(line, stop)
		isName := name.is(unknown, heName, sheName) && name.capital
		if isTitle && isName && isLongWord(title) {
			name.span = name.span.Join(title.span)
			text = slices.Delete(text, i-1, i)
		}
	}
	return text
}

func isLongWord(p *piece) bool { return utf8.RuneCountInString(p.word) > 1 }

// candidates scores the words that could be names by where they stand.
func candidates(text run) []*candidate {
	var found []*candidate
	byStem := map[string]*candidate{}
	for i, p := range text {
		if !mayBeName(text, i) {
			continue
		}
		stem := stemOfName(p)
		if byStem[stem] == nil {
			byStem[stem] = new(candidate)
			found = append(found, byStem[stem])
			playsMachine := p.is(you, machine) && text.has(you) && text.has(machine)
			if stem == "пет" || stem == "ван" || playsMachine {
				byStem[stem].score = nameScore
			}
		}
		byStem[stem].mentions = append(byStem[stem].mentions, p)
		byStem[stem].score += scoreMention(text, i)
	}
	return found
}

func mayBeName(text run, i int) bool {
	p := text[i]
	if p.is(you) {
		return text.has(machine, opponent) && !text.has(heName, sheName)
	}
	isSmallWord := p.is(plain) && p.capital && utf8.RuneCountInString(p.word) > 2
	followsLead := text.at(i-1).is(unknown, and, moveWord, ordinal) || text.at(i-1).isAny("котором", "которых", "игре", "что")
	// A name may be spelt as a small word is: Том.
	isOddlyCapital := isSmallWord && (followsLead || text.at(i+1).is(opens))

	return (p.is(unknown, heName, sheName, machine) || isOddlyCapital) && isLongWord(p)
}

// scoreMention tells how much one mention of a word looks like that of a player.
func scoreMention(text run, i int) int {
	p, score := text[i], 0
	opensSentence := text.at(i-1).is(line, stop) || text.at(i-3).is(line, stop)
	looksNamed := p.is(heName, sheName) || p.capital && !text.at(i-1).is(line, stop, semi, item, label)
	if looksNamed {
		score += 2
	}
	isName := func(q *piece) bool {
		bothCapital := q.is(unknown, plain) && q.capital && p.capital
		isAlike := q.is(unknown) && (q.capital == p.capital || opensSentence)
		return q.is(heName, sheName, machine, you) || bothCapital || isAlike
	}
	opensPair := text.at(i+1).is(and) && isName(text.at(i+2))
	paired := opensPair || text.at(i-1).is(and) && isName(text.at(i-2))
	takesTurn := text.at(i-1).is(plays, opens, ordinal) || text.at(i+1).is(plays, opens, ordinal)
	if looksNamed && takesTurn {
		score += 2
	}
	if paired {
		score += 3
	}
	if text.at(i-1).is(moveWord) && text.at(i+1).is(punctuation...) || text.at(i+1).is(opens) {
		score++
	}
	if p.is(heName, sheName) && text.around(i, stop, line).has(win) {
		score++
	}
	next := text.after(i, not, may, could, surely, atOnce, ordinal, moveWord)
	acts := next.is(win, lose, mistake, strategy) || text.at(i+1).is(plays) || text.at(i-1).is(opens)
	standsOut := looksNamed || p.capital || p.is(you, machine)
	if acts && (standsOut || !text.at(i+1).is(unknown)) {
		score++
	}
	if acts && standsOut {
		score++
	}
	return score
}

// stemOfName returns what all the cases of a name have in common.
func stemOfName(p *piece) string {
	if p.is(you) {
		return "ты"
	}
	stem := p.word
	for _, ending := range strings.Fields("иного иной ином ин ого ому ой ей ом ем ая ую ый а я и ы е у ю ь й") {
		cut, found := strings.CutSuffix(stem, ending)
		possessive := strings.HasPrefix(ending, "ин")
		leavesStem := found && utf8.RuneCountInString(cut) >= 2
		if leavesStem && (!possessive || p.is(heName)) {
			stem = cut
			break
		}
	}
	// The last letters of Артём and Андрей look like endings, so their other cases lose them too.
	for _, tail := range []string{"ем", "ом", "е"} {
		cut, found := strings.CutSuffix(stem, tail)
		if found && utf8.RuneCountInString(cut) > 2 {
			return cut
		}
	}
	// Some names lose a vowel: Павел, Павла.
	for _, forms := range [][2]string{{"ел", "л"}, {"ец", "ц"}, {"яц", "йц"}, {"ок", "к"}, {"ек", "к"}, {"ес", "с"}, {"ев", "ьв"}} {
		if cut, found := strings.CutSuffix(stem, forms[0]); found {
			return cut + forms[1]
		}
	}
	return stem
}

// nominative returns the mention that is most likely in the nominative.
func (c *candidate) nominative() *piece {
	rank := func(p *piece) int {
		last, _ := utf8.DecodeLastRuneInString(p.word)
		oblique := slices.ContainsFunc([]string{"ой", "ом", "ем", "ин", "ого"}, func(ending string) bool {
			return strings.HasSuffix(p.word, ending)
		})
		isInstrumental := p.is(heName, sheName) && last == 'й'
		takesEndings := slices.ContainsFunc(c.mentions, func(longer *piece) bool {
			return longer.word != p.word && strings.HasPrefix(longer.word, p.word)
		})
		switch {
		case last == 'м' && takesEndings:
			return 0 // Артём, beside «Артёма»
		case oblique || isInstrumental || strings.ContainsRune("иыеую", last):
			return 2
		case last == 'а' || last == 'я':
			return 1
		}
		return 0
	}
	return slices.MinFunc(c.mentions, func(a, b *piece) int { return cmp.Compare(rank(a), rank(b)) })
}

// PlayerNamed returns the player who has a name, with the gender that the name suggests.
func PlayerNamed(name string) rules.Player {
	word := strings.ToLower(strings.ReplaceAll(name, "ё", "е"))
	known, _ := russian().lookUp(word)
	named := rules.Player{Name: name}
	if known.kind != heName && (strings.HasSuffix(word, "а") || strings.HasSuffix(word, "я")) {
		named.Gender = locale.Feminine
	}
	return named
}

// playerOf returns the player whom a word names.
func playerOf(p *piece) rules.Player {
	if p.is(you) {
		return rules.Player{Name: "Игрок"}
	}
	name := p.word
	if stem, found := strings.CutSuffix(name, "и"); found && p.is(heName, sheName) {
		name = stem + "я"
		if strings.HasSuffix(stem, "ш") || strings.HasSuffix(stem, "к") {
			name = stem + "а"
		}
	}
	return PlayerNamed(locale.Capital(name))
}

// completeCast gives names to the players whom the text does not name.
func completeCast(text run, cast []rules.Player) []rules.Player {
	usual := []rules.Player{{Name: "Петя"}, {Name: "Ваня"}}
	lettered := letteredPlayers(text)
	switch {
	case len(cast) == 2:
		return cast
	case len(cast) == 0 && lettered != nil && !lettered[0].isWord("п"):
		lettered[0].kind, lettered[0].person, lettered[0].letter = player, 1, 0
		lettered[1].kind, lettered[1].person, lettered[1].letter = player, 2, 0
		return []rules.Player{{Name: strings.ToUpper(lettered[0].word)}, {Name: strings.ToUpper(lettered[1].word)}}
	case len(cast) == 1 && cast[0] == usual[0]:
		return usual
	case len(cast) == 1 && cast[0] == usual[1]:
		for _, p := range text.all(people...) {
			p.person = 2
		}
		return usual
	case len(cast) == 1:
		return append(cast, rules.Player{Name: "Соперник"})
	case slices.ContainsFunc(text, func(p *piece) bool { return p.word == "п" }):
		return usual
	}
	return []rules.Player{{Name: "первый игрок"}, {Name: "второй игрок"}}
}

// letteredPlayers returns the two letters of «игроки А и Б», or nil.
func letteredPlayers(text run) run {
	isLetter := func(p *piece) bool {
		isUnknown := p != nil && (p.letter == 'S' || p.letter == 'K')
		isSingle := p != nil && p.capital && !isLongWord(p)
		return isSingle && !isUnknown
	}
	for i, p := range text {
		isPair := p.is(and) && isLetter(text.at(i-1)) && isLetter(text.at(i+1))
		if isPair && !text.at(i-2).is(heap) && !text.at(i-2).isAny("числ*") {
			return run{text[i-1], text[i+1]}
		}
	}
	return nil
}

// findInitials reads «П» and «В» as the players, and «В2» as a win on the second move.
func findInitials(text run, cast []rules.Player) (run, []rules.Player) {
	for i := 0; i < len(text); i++ {
		p, next := text[i], text.at(i+1)
		person := slices.IndexFunc(cast, func(c rules.Player) bool {
			return strings.HasPrefix(strings.ToLower(c.Name), p.word)
		})
		isTaken := p.person != 0 || p.is(letter) && p.letter > 'B'
		if utf8.RuneCountInString(p.word) != 1 || person < 0 || isTaken {
			continue
		}
		switch {
		case next.is(number) && next.span.Start == p.span.End && next.number() <= 4:
			p.kind, p.person = code, person+1
			p.numbers = next.numbers
			p.span.End = next.span.End
			text = slices.Delete(text, i+1, i+2)
		case isInitial(text, i):
			p.kind, p.person, p.letter = player, person+1, 0
			p.word = "" // no phrase may take it for a preposition
		}
	}
	return text, cast
}

// isInitial reports whether a single letter is a player's initial and not a preposition.
func isInitial(text run, i int) bool {
	p, next := text[i], text.at(i+1)
	if p.is(unknown) {
		return true
	}
	acts := next.is(win, lose, not, may, surely, atOnce, plays) || next.is(punctuation...) && next.word != "-"
	startsSentence := text.at(i-1).is(line, stop, semi, item, label, colon, closing)
	timed := next.word == "за" || next.is(ordinal) && strings.HasSuffix(next.word, "ым")
	isNoPreposition := acts || timed || !startsSentence
	return p.capital && isNoPreposition
}

// firstPerson returns which of the cast moves first: the one who is named nearest to
// words such as «первым ходит». It returns 0 if the sentences do not say.
func firstPerson(game []*sentence) int {
	for _, s := range game {
		for i, p := range s.run {
			turn := turnTold(s.run, i)
			if turn == 0 || p.person != 0 {
				continue
			}
			named := nearestName(s.run, i)
			if named == nil {
				continue
			}
			if turn == 1 {
				return named.person
			}
			return 3 - named.person
		}
	}
	return 0
}

// turnTold returns 1 or 2 if the piece with index i says that somebody moves first or
// second, and else 0.
func turnTold(s run, i int) int64 {
	p := s[i]
	if !p.is(opens, onMove, ordinal, player, nthHeap) || s.clause(i).has(endWords...) {
		return 0
	}
	isTurn := p.is(onMove, ordinal, player, nthHeap) && p.parts.deep().has(ordinal) || p.is(ordinal)
	namesNoHeap := !p.is(nthHeap) || len(p.parts) == 1
	switch {
	case p.is(opens):
		return 1
	case isTurn && p.number() <= 2 && namesNoHeap:
		return p.number()
	}
	return 0
}

// nearestName returns the name that words at index i speak of, or nil. One of a pair
// such as «Петя и Ваня» is not singled out by standing near.
func nearestName(s run, i int) *piece {
	var best *piece
	bestDistance := 7
	for j, p := range s {
		const reach = 12 // pieces
		isFar := max(i, j)-min(i, j) > reach
		isOpposed := s.at(j - 1).isWord("против")
		if p.person == 0 || p.is(code) {
			continue
		}
		if isFar || isOpposed {
			continue
		}
		distance := 0
		for _, q := range s[min(i, j)+1 : max(i, j)+1] {
			switch {
			case q.is(comma, semi, closing, but):
				distance += 3
			case !q.is(plays, open, dash, colon):
				distance++
			}
		}
		isAgain := slices.ContainsFunc(s[:j], func(q *piece) bool { return q.person == p.person })
		followsName := s.at(j-1).is(and, comma) && s.at(j-2).is(people...) && s[j-2].person != 0
		opensPair := s.at(j+1).is(and) && s.at(j+2).is(people...)
		inPair := followsName && !isAgain || opensPair
		if inPair && !s.at(j+1).is(open) {
			continue
		}
		if distance < bestDistance || distance == bestDistance && s.at(i-1).is(open) {
			best, bestDistance = p, distance
		}
	}
	return best
}
