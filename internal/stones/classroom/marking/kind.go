package marking

import (
	"slices"

	"github.com/strateg/strateg/internal/locale"
	"github.com/strateg/strateg/internal/stones/tutor/check"
	"github.com/strateg/strateg/internal/stones/wording"
)

// A Kind is a kind of wrong answer: a mistake that package check knows, or one of those below.
type Kind struct {
	Code  string
	Title locale.Text

	isTelling bool // an answer to another task would seldom be of this kind
}

// The kinds that need no rules to be seen.
var (
	blank = Kind{
		Code:  "blank",
		Title: locale.Text{En: "no answer", Ru: "нет ответа"},
	}
	unreadable = Kind{
		Code:  "unreadable",
		Title: locale.Text{En: "the answer cannot be read", Ru: "ответ не удалось прочитать"},
	}
	runTogether = Kind{
		Code:      "run-together",
		Title:     locale.Text{En: "the numbers run together", Ru: "числа записаны слитно"},
		isTelling: true,
	}
	wrongCount = Kind{
		Code:  "wrong-count",
		Title: locale.Text{En: "too many numbers or too few", Ru: "чисел больше или меньше, чем нужно"},
	}
	otherVariant = Kind{
		Code:  "other-variant",
		Title: locale.Text{En: "the answers of another variant", Ru: "ответы другого варианта"},
	}
	unknownCause = Kind{
		Code:  "other",
		Title: locale.Text{En: "no known cause", Ru: "причина не определена"},
	}
)

func kindOf(mistake check.Mistake) Kind {
	// These two causes are just what the answers to another sheet look like.
	fitsOtherSheet := mistake.Code == check.WrongRange || mistake.Code == check.OtherNumbers
	isTelling := !mistake.Faint && !fitsOtherSheet
	return Kind{Code: string(mistake.Code), Title: mistake.Code.Title(), isTelling: isTelling}
}

// plainKind says what can be told of a wrong answer from the right one alone.
func plainKind(given, right []int64) Kind {
	switch {
	case slices.Equal(slices.Sorted(slices.Values(given)), slices.Sorted(slices.Values(right))):
		return kindOf(check.Mistake{Code: check.Order})
	case wording.Numbers(given, "") == wording.Numbers(right, ""):
		return runTogether
	case len(given) != len(right):
		return wrongCount
	}
	return unknownCause
}
