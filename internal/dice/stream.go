// Package dice makes random sequences that can be repeated: seeded streams for
// games and generated tasks, and the small generators ale(x) whose periods and
// faults a learner can study. Everything is integer arithmetic, so a seed gives
// the same numbers on every platform and in every release.
package dice

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
)

// A Source gives integers one after another: a Stream or a Sequence.
type Source interface {
	// Below returns one of 0..n-1.
	Below(n int) int
}

// A Stream is an endless sequence of random numbers that its seed fixes. It is
// SHA-256 of a key and a counter, so the numbers seen tell nothing of those to
// come, and anyone can recompute them; docs/dice.md has the recipe, which must
// never change. A Stream is not safe for concurrent use, except for Sub.
type Stream struct {
	key   [sha256.Size]byte
	block [sha256.Size]byte
	drawn uint64 // words so far
}

const wordsPerBlock = sha256.Size / 8

// New returns the stream of a seed, which may be any text.
func New(seed string) *Stream {
	return &Stream{key: sha256.Sum256([]byte("strateg dice 1:" + seed))}
}

// Sub returns the independent stream that has the given label under s. It does
// not depend on what has been drawn from s, nor draw from it.
func (s *Stream) Sub(label string) *Stream {
	var room [2 * sha256.Size]byte
	input := append(room[:0], s.key[:]...)
	input = append(input, '/')
	input = append(input, label...)
	return &Stream{key: sha256.Sum256(input)}
}

// Uint64 returns the next 64 bits.
func (s *Stream) Uint64() uint64 {
	word := s.drawn % wordsPerBlock
	if word == 0 {
		var input [sha256.Size + 1 + 8]byte
		copy(input[:], s.key[:])
		input[sha256.Size] = '#'
		binary.BigEndian.PutUint64(input[sha256.Size+1:], s.drawn/wordsPerBlock)
		s.block = sha256.Sum256(input[:])
	}
	s.drawn++
	return binary.BigEndian.Uint64(s.block[8*word:])
}

// Below returns one of 0..n-1, each as likely as the others. n must be positive.
func (s *Stream) Below(n int) int {
	if n <= 0 {
		panic("dice: Below needs a positive bound")
	}
	bound := uint64(n)
	for {
		// The first 2⁶⁴ mod n words would favour the small remainders.
		word := s.Uint64()
		if word >= bound || word >= -bound%bound {
			return int(word % bound)
		}
	}
}

// Between returns one of low..high, both included.
func (s *Stream) Between(low, high int) int { return low + s.Below(high-low+1) }

// Pick returns one of the items, of which there must be some.
func Pick[T any](s *Stream, items []T) T { return items[s.Below(len(items))] }

// NewSeed returns a seed that cannot be guessed: 128 bits from the operating
// system, in hexadecimal.
func NewSeed() string {
	var bits [16]byte
	rand.Read(bits[:])
	return hex.EncodeToString(bits[:])
}

// Hash returns the SHA-256 of a seed in hexadecimal. Shown before a game, it
// binds the program to the seed and does not give it away.
func Hash(seed string) string {
	sum := sha256.Sum256([]byte(seed))
	return hex.EncodeToString(sum[:])
}
