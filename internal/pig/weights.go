package pig

import (
	"math/big"
	"regexp"
	"strings"

	"github.com/strateg/strateg/internal/fault"
)

// ParseWeights reads the weights of a loaded die, such as "1,1,2" or
// "0.25 1/4 0.5", as the least whole numbers in the same proportion.
func ParseWeights(text string) ([]int, error) {
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",;: \t", r) })
	if len(words) < 2 || len(words) > MaxSides {
		return nil, fault.New("bad-weights", "Give a weight for each face, from 2 to %d of them, such as 1,1,1,1,1,2.", "Укажите вес каждой грани, от 2 до %d чисел, например 1,1,1,1,1,2.", MaxSides)
	}
	number := regexp.MustCompile(`^(0|[1-9]\d{0,11})(\.\d{1,12}|/[1-9]\d{0,11})?$`)
	ratios, unit := make([]*big.Rat, len(words)), new(big.Rat) // unit is their greatest common measure
	for i, word := range words {
		if !number.MatchString(word) {
			return nil, fault.New("bad-weights", "“%s” is not a weight. A weight is a number such as 2, 0.15 or 1/6.", "«%s» — не вес. Вес — это число, например 2, 0.15 или 1/6.", fault.Quote(word))
		}
		ratios[i], _ = new(big.Rat).SetString(word)
		// The measure of p/q and r/s is gcd(p·s, r·q) / (q·s).
		a := new(big.Int).Mul(unit.Num(), ratios[i].Denom())
		b := new(big.Int).Mul(ratios[i].Num(), unit.Denom())
		unit.SetFrac(a.GCD(nil, nil, a, b), new(big.Int).Mul(unit.Denom(), ratios[i].Denom()))
	}
	weights := make([]int, len(words))
	for i, ratio := range ratios {
		if ratio.Sign() == 0 {
			continue
		}
		if ratio.Quo(ratio, unit).Cmp(big.NewRat(MaxWeight, 1)) > 0 {
			return nil, fault.Limit("bad-weights", "These weights are too fine: as whole numbers they must not pass %d.", "Веса слишком дробные: в целых числах они не должны превышать %d.", MaxWeight)
		}
		weights[i] = int(ratio.Num().Int64())
	}
	return weights, nil
}
