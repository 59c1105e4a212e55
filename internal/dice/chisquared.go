package dice

import (
	"math"
)

// LeastExpected is the least mean count in a cell for which the chi-squared
// test can be trusted.
const LeastExpected = 5

// A Test is Pearson's chi-squared test of counts that should be equal.
type Test struct {
	ChiSquared float64 `json:"chi_squared"`
	Freedom    int     `json:"degrees_of_freedom"`
	PValue     float64 `json:"p_value"` // the chance that a fair source is at least this uneven
}

// ChiSquared tests two or more counts, which must not all be 0.
func ChiSquared(counts []int) Test {
	total := 0
	for _, count := range counts {
		total += count
	}
	t := Test{Freedom: len(counts) - 1}
	expected := float64(total) / float64(len(counts))
	for _, count := range counts {
		t.ChiSquared += (float64(count) - expected) * (float64(count) - expected) / expected
	}
	t.PValue = chiSquaredTail(t.ChiSquared, t.Freedom)
	return t
}

// chiSquaredTail returns the regularised upper gamma function Q(k/2, x/2), built
// up from Q(1/2) or Q(0) by Q(a+1, y) = Q(a, y) + yᵃ·e⁻ʸ / Γ(a+1).
func chiSquaredTail(x float64, freedom int) float64 {
	if x == 0 {
		return 1
	}
	y, tail := x/2, 0.0
	if freedom%2 == 1 {
		tail = math.Erfc(math.Sqrt(y))
	}
	for twice := freedom % 2; twice < freedom; twice += 2 {
		a := float64(twice) / 2
		logGamma, _ := math.Lgamma(a + 1)
		tail += math.Exp(a*math.Log(y) - y - logGamma)
	}
	return min(tail, 1)
}

// A Census counts the integers that a source gave, and then its pairs and its
// triples in a row, which do not overlap. A sequence can be even one at a time
// and still give itself away in longer runs. The runs are left out when there
// are too few for a test.
type Census [][]int

// TakeCensus draws count integers below n.
func TakeCensus(sequence *Sequence, n, count int) (Census, error) {
	census := Census{make([]int, n)}
	cells := int64(n)
	for length := 2; length <= 3; length++ {
		cells *= int64(n)
		if cells*LeastExpected > int64(count/length) {
			break
		}
		census = append(census, make([]int, cells))
	}
	run := make([]int, len(census)) // the run so far of each length, as a number in base n
	for drawn := 1; drawn <= count && sequence.Err() == nil; drawn++ {
		p := sequence.Below(n)
		for i, counts := range census {
			run[i] = run[i]*n + p
			if drawn%(i+1) == 0 {
				counts[run[i]]++
				run[i] = 0
			}
		}
	}
	return census, sequence.Err()
}
