package classroom

import (
	"slices"

	"github.com/strateg/strateg/internal/dice"
	"github.com/strateg/strateg/internal/locale"
)

// DefaultFamily is the family of variants when none is chosen.
const DefaultFamily = "two-heaps"

// FindFamily returns the model of a family of variants. Any task of the library is
// one; a name that is unknown is answered with the topics, which are the usual ones.
func FindFamily(name string) (Entry, error) {
	entry, err := Find(name)
	if err != nil {
		_, err = FindTopic(name)
	}
	return entry, err
}

// FamilyTitle returns the title of a family's topic, or else of its model.
func FamilyTitle(name string) locale.Text {
	if topic, err := FindTopic(name); err == nil {
		return topic.Title
	}
	entry, _ := Find(name)
	return entry.Title
}

// rungs are the families that Ladder draws from, by level. Each gives enough variants
// for a large class. Users keep seeds, so the lists must never change.
var rungs = [HardestLevel + 1][]string{
	1: {"one-heap", "bad-move", "coins"},
	2: {"two-heaps", "three-moves", "shrinking", "ranges", "counting", "numbers"},
	3: {"overshoot", "no-repeat", "guards", "endings", "other-heap", "supply", "three-heaps", "long-games"},
	4: {"once", "larger-smaller", "two-unknowns", "token"},
	5: {"unknown-goal", "single-moves", "draws"},
}

// Ladder returns so many families, from easy to hard, of which the last has the
// given level. They rise by one level at a time, spread evenly over the levels that
// there is room for. A family comes again only once its level has no other.
func Ladder(level, count int, seed string) []string {
	random := dice.New(seed).Sub("ladder")
	levels := min(level, count)
	unused := map[int][]string{}
	var families []string
	for fromTop := count - 1; fromTop >= 0; fromTop-- {
		rung := level - fromTop*levels/count
		if len(unused[rung]) == 0 {
			unused[rung] = slices.Clone(rungs[rung])
		}
		i := random.Between(0, len(unused[rung])-1)
		families = append(families, unused[rung][i])
		unused[rung] = slices.Delete(unused[rung], i, i+1)
	}
	return families
}
