package solve

// A column is a list that grows by pages, so that it is never copied whole.
type column[T any] struct {
	pages [][]T
	size  int
}

// pageBits is the base-2 logarithm of the values in a page.
const pageBits = 14

func (c *column[T]) at(i int) *T { return &c.pages[i>>pageBits][i&(1<<pageBits-1)] }

func (c *column[T]) add(value T) {
	page := c.size >> pageBits
	if page == len(c.pages) {
		c.pages = append(c.pages, make([]T, 0, min(page, 1)<<pageBits)) // the first starts small
	}
	c.pages[page] = append(c.pages[page], value)
	c.size++
}
