//go:build !linux

package solve

// newTable returns a slice of zeros.
func newTable[T score | uint32](size int64) []T { return make([]T, size) }
