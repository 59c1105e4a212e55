package words

import (
	"slices"
	"strings"
)

// A paradigm is the endings that a stem takes.
type paradigm struct {
	endings     []string
	participles []string // suffixes that take the endings of an adjective
	reflexive   bool     // every form ends in -ся or -сь
}

// A stem is the part of a word that does not change.
type stem struct {
	text string
	*paradigm
}

// The table of word forms. The dictionary form of a word tells its row.
var (
	unchanged = paradigm{endings: []string{""}}
	adjective = paradigm{endings: []string{"ый", "ий", "ой", "ая", "яя", "ое", "ее", "ые", "ие", "ого", "его", "ому", "ему",
		"ым", "им", "ом", "ем", "ей", "ую", "юю", "ых", "их", "ыми", "ими"}}
	nounInA  = paradigm{endings: []string{"а", "ы", "и", "е", "у", "ой", "ей", "", "ам", "ами", "ах"}}
	nounInYa = paradigm{endings: []string{"я", "и", "е", "ю", "ей", "й", "ь", "ям", "ями", "ях"}}
	nounInO  = paradigm{endings: []string{"о", "а", "и", "у", "ом", "е", "", "ам", "ами", "ах"}}
	nounInE  = paradigm{endings: []string{"е", "я", "ю", "ем", "и", "й", "ям", "ями", "ях"}}
	nounHard = paradigm{endings: []string{"", "а", "у", "ом", "ем", "е", "ы", "и", "ов", "ей", "ам", "ами", "ах"}}
	nounSoft = paradigm{endings: []string{"ь", "я", "ю", "ем", "е", "и", "ей", "ью", "ям", "ями", "ях"}}
	nounInJ  = paradigm{endings: []string{"й", "я", "ю", "ем", "е", "и", "ев", "ям", "ями", "ях"}}
	verbInIt = paradigm{participles: []string{"ивш", "ящ", "ащ"},
		endings: []string{"ить", "ит", "ят", "ат", "им", "ишь", "ил", "ила", "ило", "или", "ив", "ите", "ьте", "и", "ь", "я"}}
	verbInVowel = paradigm{participles: []string{"вш", "ющ"},
		endings: []string{"ть", "ет", "ют", "ем", "ешь", "л", "ла", "ло", "ли", "в", "я", "й", "йте"}}
	verbInOvat = paradigm{participles: []string{"овавш", "ующ"},
		endings: []string{"овать", "ует", "уют", "уем", "овал", "овала", "овало", "овали", "овав", "уя", "уй", "уйте"}}
	// The singular and the plural of the present, which Inflect lets stand for each other.
	verbNumbers = paradigm{endings: []string{"ет", "ют", "ит", "ят", "ат", "ется", "ются", "ится", "ятся"}}
)

// stemsOf returns the stems of a word given in its dictionary form; the second may be
// empty. The forms of an irregular word are not guessed: a grammar lists them.
func stemsOf(lemma string) (stem, stem) {
	if verb, reflexive := strings.CutSuffix(lemma, "ться"); reflexive {
		s, _ := stemsOf(verb + "ть")
		return stem{s.text, &paradigm{s.endings, s.participles, true}}, stem{}
	}
	var root string
	ends := func(endings ...string) bool {
		return slices.ContainsFunc(endings, func(ending string) (ok bool) {
			root, ok = strings.CutSuffix(lemma, ending)
			return ok
		})
	}
	row := &nounHard
	switch {
	case ends("ать", "ять", "еть", "уть") && !strings.HasSuffix(lemma, "овать"):
		return stem{strings.TrimSuffix(lemma, "ть"), &verbInVowel}, stem{}
	case ends("ень"): // камень, камня
		return stem{lemma, &unchanged}, stem{root + "н", &nounSoft}
	case ends("ок"): // игрок, игрока; but мешок, мешка
		return stem{lemma, &nounHard}, stem{root + "к", &nounHard}
	case ends("чка", "шка"): // кучка, кучек
		root = strings.TrimSuffix(lemma, "ка")
		return stem{root + "к", &nounInA}, stem{root + "ек", &unchanged}
	case ends("ка"): // стопка, стопок
		return stem{root + "к", &nounInA}, stem{root + "ок", &unchanged}
	case ends("ло"): // число, чисел
		return stem{root + "л", &nounInO}, stem{root + "ел", &unchanged}
	case ends("овать"):
		row = &verbInOvat
	case ends("ить"):
		row = &verbInIt
	case ends("лий", "рий", "ений"): // Василий, Юрий
		root, row = strings.TrimSuffix(lemma, "й"), &nounInJ
	case ends("ый", "ий", "ой"):
		row = &adjective
	case ends("а"):
		row = &nounInA
	case ends("я"):
		row = &nounInYa
	case ends("о"):
		row = &nounInO
	case ends("е"):
		row = &nounInE
	case ends("ь"):
		row = &nounSoft
	case ends("й"):
		row = &nounInJ
	}
	return stem{root, row}, stem{}
}

func (p *paradigm) takes(ending string) bool {
	if p.reflexive {
		if !strings.HasSuffix(ending, "ся") && !strings.HasSuffix(ending, "сь") {
			return false
		}
		ending = ending[:len(ending)-len("ся")]
	}
	for _, suffix := range p.participles {
		if rest, ok := strings.CutPrefix(ending, suffix); ok && slices.Contains(adjective.endings, rest) {
			return true
		}
	}
	return slices.Contains(p.endings, ending)
}

var verbEndings = []string{"ет", "ит", "ют", "ут", "ят", "ат", "ть", "ти", "ся", "ал", "ил", "али", "или", "те", "ен", "ена", "ено", "ены"}

// LooksLikeVerb reports whether a word, known or not, ends as verbs do.
func LooksLikeVerb(word string) bool {
	return len(word) > shortestStem*letterSize &&
		slices.ContainsFunc(verbEndings, func(ending string) bool { return strings.HasSuffix(word, ending) })
}
