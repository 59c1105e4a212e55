package expr

import "math/bits"

// primeSize is how many ordinary parts of an expression take as long to compute
// as one test for a prime.
const primeSize = 64

// witnesses are the first twelve primes. No composite number below 2**64 passes
// the Miller–Rabin test for all of them, so isPrime is exact.
var witnesses = [...]uint64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}

// isPrime divides by the witnesses first, which settles most numbers quickly.
func isPrime(number int64) bool {
	if number < 2 {
		return false
	}
	n := uint64(number)
	for _, prime := range witnesses {
		if n%prime == 0 {
			return n == prime
		}
		if prime*prime > n {
			return true
		}
	}
	for _, witness := range witnesses {
		if provesComposite(witness, n) {
			return false
		}
	}
	return true
}

// provesComposite is one round of the Miller–Rabin test of an odd n.
func provesComposite(witness, n uint64) bool {
	twos := bits.TrailingZeros64(n - 1)
	x := uint64(1)
	for exponent := (n - 1) >> twos; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			x = timesModulo(x, witness, n)
		}
		witness = timesModulo(witness, witness, n)
	}
	if x == 1 {
		return false
	}
	for range twos {
		if x == n-1 {
			return false
		}
		x = timesModulo(x, x, n)
	}
	return true
}

// timesModulo returns a × b mod n through 128 bits, so that it cannot overflow.
func timesModulo(a, b, n uint64) uint64 {
	high, low := bits.Mul64(a, b)
	return bits.Rem64(high, low, n)
}

// primality says whether the numbers of a range are prime.
func (r Range) primality() Truth {
	switch {
	case r.IsPoint():
		return TruthOf(isPrime(r.Lo))
	case r.Hi < 2:
		return No
	}
	return Maybe
}
