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
	paradigm
}

// The table of word forms. The dictionary form of a word tells its row.
var (
	unchanged = []string{""}
	adjective = []string{"ый", "ий", "ой", "ая", "яя", "ое", "ее", "ые", "ие", "ого", "его", "ому", "ему",
		"ым", "им", "ом", "ем", "ей", "ую", "юю", "ых", "их", "ыми", "ими"}
	nounInA       = []string{"а", "ы", "и", "е", "у", "ой", "ей", "", "ам", "ами", "ах"}
	nounInYa      = []string{"я", "и", "е", "ю", "ей", "й", "ь", "ям", "ями", "ях"}
	nounInO       = []string{"о", "а", "у", "ом", "е", "", "ам", "ами", "ах"}
	nounInE       = []string{"е", "я", "ю", "ем", "и", "й", "ям", "ями", "ях"}
	nounHard      = []string{"", "а", "у", "ом", "ем", "е", "ы", "и", "ов", "ей", "ам", "ами", "ах"}
	nounSoft      = []string{"ь", "я", "ю", "ем", "е", "и", "ей", "ью", "ям", "ями", "ях"}
	nounInJ       = []string{"й", "я", "ю", "ем", "е", "и", "ев", "ям", "ями", "ях"}
	verbInIt      = []string{"ить", "ит", "ят", "ат", "им", "ишь", "ил", "ила", "ило", "или", "ив", "ите", "ьте", "и", "ь", "я"}
	verbInVowel   = []string{"ть", "ет", "ют", "ем", "ешь", "л", "ла", "ло", "ли", "в", "я", "й", "йте"}
	verbInOvat    = []string{"овать", "ует", "уют", "уем", "овал", "овала", "овало", "овали", "овав", "уя", "уй", "уйте"}
	participlesIt = []string{"ивш", "ящ", "ащ"}
	participles   = []string{"вш", "ющ"}
	participlesOv = []string{"овавш", "ующ"}
)

// stemsOf returns the stems of a word given in its dictionary form. The forms of
// an irregular word are not guessed: a grammar lists them.
func stemsOf(lemma string) []stem {
	word, reflexive := strings.CutSuffix(lemma, "ться")
	if reflexive {
		word += "ть"
	}
	var root string
	ends := func(endings ...string) bool {
		return slices.ContainsFunc(endings, func(ending string) (ok bool) {
			root, ok = strings.CutSuffix(word, ending)
			return ok
		})
	}
	with := func(text string, endings []string) stem { return stem{text, paradigm{endings: endings}} }
	switch {
	case ends("овать"):
		return []stem{{root, paradigm{verbInOvat, participlesOv, reflexive}}}
	case ends("ить"):
		return []stem{{root, paradigm{verbInIt, participlesIt, reflexive}}}
	case ends("ать", "ять", "еть", "уть"):
		return []stem{{strings.TrimSuffix(word, "ть"), paradigm{verbInVowel, participles, reflexive}}}
	case ends("ый", "ий", "ой"):
		return []stem{with(root, adjective)}
	case ends("ень"): // камень, камня
		return []stem{with(word, unchanged), with(root+"н", nounSoft)}
	case ends("ок"): // мешок, мешка; but игрок, игрока
		return []stem{with(word, nounHard), with(root+"к", nounHard[1:])}
	case ends("ка"): // кучка, кучек; стопка, стопок
		return []stem{with(root+"к", nounInA), with(root+"ек", unchanged), with(root+"ок", unchanged)}
	case ends("а"):
		return []stem{with(root, nounInA)}
	case ends("я"):
		return []stem{with(root, nounInYa)}
	case ends("ло"): // число, чисел
		return []stem{with(root+"л", nounInO), with(root+"ел", unchanged)}
	case ends("о"):
		return []stem{with(root, nounInO)}
	case ends("е"):
		return []stem{with(root, nounInE)}
	case ends("ь"):
		return []stem{with(root, nounSoft)}
	case ends("й"):
		return []stem{with(root, nounInJ)}
	}
	return []stem{with(word, nounHard)}
}

func (p *paradigm) takes(ending string) bool {
	if p.reflexive {
		if !strings.HasSuffix(ending, "ся") && !strings.HasSuffix(ending, "сь") {
			return false
		}
		ending = ending[:len(ending)-len("ся")]
	}
	for _, suffix := range p.participles {
		if rest, ok := strings.CutPrefix(ending, suffix); ok && slices.Contains(adjective, rest) {
			return true
		}
	}
	return slices.Contains(p.endings, ending)
}
