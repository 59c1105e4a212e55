package solve

import (
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"
)

// newTable returns a slice of zeros. Mapping the pages of a large one takes as long
// as filling them. So it asks Linux for pages of 2 MB rather than 4 KB, and to map
// them ahead on another core. Both are only advice: a refusal changes no result.
func newTable[T score | uint32](size int64) []T {
	const large = 4 << 20
	table := make([]T, size)
	bytes := size * int64(unsafe.Sizeof(T(0)))
	if bytes < large {
		return table
	}
	start := unsafe.Pointer(&table[0])
	toNextPage := -uintptr(start) % uintptr(unix.Getpagesize())
	pages := unsafe.Slice((*byte)(start), bytes)[toNextPage:]
	_ = unix.Madvise(pages, unix.MADV_HUGEPAGE)
	go mapAhead(pages)
	return table
}

// mapAhead maps the pages a part at a time. One call for a whole table could not
// be interrupted, and would hold up Ctrl-C.
func mapAhead(pages []byte) {
	const partSize = 8 << 20
	for part := range slices.Chunk(pages, partSize) {
		if unix.Madvise(part, unix.MADV_POPULATE_WRITE) != nil {
			return
		}
	}
}
