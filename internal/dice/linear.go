package dice

import "cmp"

// The period of a linear generator, X → (a·X + c) mod m, needs no walk.
//
// If a start ever comes back, then modulo each prime power of m it is either
// fixed, or moved by an invertible map. Those maps form a group of m·φ(m)
// elements, so the start is back after m·φ(m) steps, and its period divides that
// number. The period is found by dividing out each prime for as long as the start
// still comes back. Any number of steps is taken at once, by squaring the map.

// A linearMap is X → (a·X + c) mod m, for m up to 2³².
type linearMap struct{ a, c, m uint64 }

// returnTime returns the period of a start that a linear generator brings back,
// and 0 in any other case.
func (g Generator) returnTime(start uint64) int64 {
	if !g.linear {
		return 0
	}
	atZero, errZero := g.Next(0)
	atOne, errOne := g.Next(1)
	_, errLast := g.Next(g.Modulus - 1) // if a linear formula overflows, it does so at an end
	if cmp.Or(errZero, errOne, errLast) != nil {
		return 0
	}
	f := linearMap{a: (atOne + g.Modulus - atZero) % g.Modulus, c: atZero, m: g.Modulus}
	return int64(f.returnTime(start))
}

func (f linearMap) apply(x uint64) uint64 { return (f.a*x + f.c) % f.m }

// after returns where so many steps take x.
func (f linearMap) after(x, steps uint64) uint64 {
	for ; steps > 0; steps /= 2 {
		if steps%2 == 1 {
			x = f.apply(x)
		}
		f = linearMap{a: f.a * f.a % f.m, c: f.apply(f.c), m: f.m}
	}
	return x
}

// returnTime returns the least number of steps that brings a start back, or 0 if none does.
func (f linearMap) returnTime(start uint64) uint64 {
	primes := primeFactors(f.m)
	totient := f.m
	for _, p := range primes {
		totient = totient / p * (p - 1)
	}
	steps := f.m * totient
	if f.after(start, steps) != start {
		return 0
	}
	for _, p := range append(primes, primeFactors(totient)...) {
		for steps%p == 0 && f.after(start, steps/p) == start {
			steps /= p
		}
	}
	return steps
}

// primeFactors returns the primes that divide n, each once.
func primeFactors(n uint64) []uint64 {
	var primes []uint64
	for p := uint64(2); p*p <= n; p++ {
		if n%p == 0 {
			primes = append(primes, p)
		}
		for n%p == 0 {
			n /= p
		}
	}
	if n > 1 {
		primes = append(primes, n)
	}
	return primes
}
