package solve

import (
	"slices"

	"github.com/strateg/strateg/internal/stones/rules"
)

// A numbering gives positions the numbers 0, 1, 2 and so on, as they are first seen.
//
// It is a hash table with open addressing and linear probing. A large one is far
// larger than the processor's caches, so its time goes on waiting for memory, and
// it is laid out to wait seldom. An entry of the index holds a number plus one in
// its low bits. The bits that are left over hold the same bits of the position's
// hash, so a position is hardly ever fetched only to find that it is another.
type numbering struct {
	width int       // slots of a position
	size  int       // positions
	pages [][]int64 // their slots, in order
	index []uint32  // a power of two long and at most half full; 0 is an empty entry

	fetched uint32 // the sum of what was only fetched, so that the compiler keeps the reads
}

// positionPageBits is the base-2 logarithm of the positions in a page.
const positionPageBits = 18

func newNumbering(width int) *numbering {
	return &numbering{width: width, index: make([]uint32, 256)}
}

// at returns the slots of the position with the given number.
func (n *numbering) at(number int) []int64 {
	first := number & (1<<positionPageBits - 1) * n.width
	return n.pages[number>>positionPageBits][first : first+n.width]
}

// hashOf mixes slots. The multiplier is 2**64 over the golden ratio.
func hashOf(slots []int64) uint32 {
	var hash uint64
	for _, value := range slots {
		hash = (hash ^ uint64(value)) * 0x9e3779b97f4a7c15
		hash ^= hash >> 32
	}
	return uint32(hash)
}

// lookup returns the number of p, if it has one.
func (n *numbering) lookup(p *rules.Position) (number int, found bool) {
	slots := p[:n.width]
	return n.find(slots, hashOf(slots))
}

// find is lookup for slots whose hash is known.
func (n *numbering) find(slots []int64, hash uint32) (number int, found bool) {
	mask := uint32(len(n.index) - 1)
	for place := hash & mask; n.index[place] != 0; place = (place + 1) & mask {
		entry := n.index[place]
		number = int(entry&mask) - 1
		if entry&^mask == hash&^mask && slices.Equal(n.at(number), slots) {
			return number, true
		}
	}
	return 0, false
}

// numberAll appends to numbers the number of each position, given the slots of
// each in turn. A new position gets the next number.
func (n *numbering) numberAll(all []int64, numbers []int32) []int32 {
	var buffer [fetchedTogether]uint32
	for some := range slices.Chunk(all, fetchedTogether*n.width) {
		hashes := buffer[:0]
		for slots := range slices.Chunk(some, n.width) {
			hashes = append(hashes, hashOf(slots))
		}
		n.fetch(hashes)
		for i, hash := range hashes {
			slots := some[i*n.width : (i+1)*n.width]
			number, found := n.find(slots, hash)
			if !found {
				number = n.add(slots, hash)
			}
			numbers = append(numbers, int32(number))
		}
	}
	return numbers
}

// fetchedTogether is how many hashes are given to fetch.
const fetchedTogether = 64

// fetch brings the entries for some hashes into the cache. These reads do not
// depend on each other, so the processor waits for all of them at once.
func (n *numbering) fetch(hashes []uint32) {
	mask := uint32(len(n.index) - 1)
	var sum uint32
	for _, hash := range hashes {
		sum += n.index[hash&mask]
	}
	n.fetched = sum
}

// add numbers a position that is new.
func (n *numbering) add(slots []int64, hash uint32) (number int) {
	number = n.size
	n.size++
	page := number >> positionPageBits
	if page == len(n.pages) {
		room := min(page, 1) * n.width << positionPageBits // the first starts small
		n.pages = append(n.pages, newTable[int64](int64(room))[:0])
	}
	n.pages[page] = append(n.pages[page], slots...)
	n.enter(number, hash)
	if 2*n.size > len(n.index) {
		n.grow()
	}
	return number
}

// enter puts a number in the index.
func (n *numbering) enter(number int, hash uint32) {
	mask := uint32(len(n.index) - 1)
	place := hash & mask
	for n.index[place] != 0 {
		place = (place + 1) & mask
	}
	n.index[place] = hash&^mask | uint32(number+1)
}

// grow doubles the index.
func (n *numbering) grow() {
	n.index = newTable[uint32](2 * int64(len(n.index)))
	var buffer [fetchedTogether]uint32
	for first := 0; first < n.size; first += len(buffer) {
		hashes := buffer[:min(len(buffer), n.size-first)]
		for i := range hashes {
			hashes[i] = hashOf(n.at(first + i))
		}
		n.fetch(hashes)
		for i, hash := range hashes {
			n.enter(first+i, hash)
		}
	}
}

// bytes bounds the memory in use, with room for the next growth of the index.
func (n *numbering) bytes() int64 { return 8*int64(n.size)*int64(n.width) + 8*int64(len(n.index)) }
