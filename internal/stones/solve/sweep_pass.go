package solve

// These loops take nearly all the time of a large game.

// repeat sets every cell to a value, by copies that double in length.
func repeat[S score](cells []S, value S) {
	if len(cells) == 0 {
		return
	}
	cells[0] = value
	for done := 1; done < len(cells); done *= 2 {
		copy(cells[done:], cells[:done])
	}
}

// lower brings each cell down to every stride-th of the others.
func lower[S score](cells, others []S, stride int) {
	if stride == 1 {
		others = others[:len(cells)]
		for i, other := range others {
			cells[i] = min(cells[i], other)
		}
		return
	}
	for i := range cells {
		cells[i] = min(cells[i], others[i*stride])
	}
}

// settleDown turns the cells from last down to first, which hold the least score
// of their other moves, into their own scores, given the shifts within the row.
func settleDown[S score](row []S, first, last int, shifts []int) {
	if len(shifts) == 1 && shifts[0] == 1 { // the neighbour stays in a register
		neighbour, cells := int64(row[last+1]), row[first:last+1]
		for i := len(cells) - 1; i >= 0; i-- {
			neighbour = before(min(int64(cells[i]), neighbour))
			cells[i] = S(neighbour)
		}
		return
	}
	for i := last; i >= first; i-- {
		settle(row, i, shifts)
	}
}

// settleUp is settleDown from first up to last.
func settleUp[S score](row []S, first, last int, shifts []int) {
	for i := first; i <= last; i++ {
		settle(row, i, shifts)
	}
}

// settle finishes one cell, whose shifts lead to finished cells.
func settle[S score](row []S, i int, shifts []int) {
	least := row[i]
	for _, shift := range shifts {
		least = min(least, row[i+shift])
	}
	row[i] = before(least)
}
