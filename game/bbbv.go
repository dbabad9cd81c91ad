package game

// BBBV returns the 3BV: the fewest clicks that clear the board without chords.
// That is one for each opening, and one for each number that no opening shows.
func (l *Layout) BBBV() int {
	_, total := l.bbbv(make([]Tile, len(l.cells)))
	return total
}

// BBBV returns how much of the layout's 3BV is cleared, and all of it. See [Layout.BBBV].
func (g *Game) BBBV() (done, total int) {
	if g.layout == nil {
		return 0, 0
	}
	return g.layout.bbbv(g.tiles)
}

// bbbv scans the board once. A solvedCount gives the same figures, but is slow to set up on a huge board.
func (l *Layout) bbbv(tiles []Tile) (done, total int) {
	shown := make([]bool, len(l.cells))
	count := func(isDone bool) {
		total++
		if isDone {
			done++
		}
	}
	for cell, value := range l.cells {
		if value == 0 && !shown[cell] {
			count(l.showOpening(cell, shown, tiles))
		}
	}
	for cell := range l.cells {
		if !shown[cell] && !l.IsMine(cell) {
			count(tiles[cell].IsNumber())
		}
	}
	return done, total
}

// showOpening marks the cells that a click on a zero shows, a run of zeros at a
// time, and reports whether all of those zeros are open.
func (l *Layout) showOpening(first int, shown []bool, tiles []Tile) (allOpen bool) {
	width := l.size.Width
	allOpen = true
	for stack := []int{first}; len(stack) > 0; {
		seed := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if shown[seed] {
			continue
		}
		// The run is from left to right, with the number at each end if there is one.
		rowStart, left, right := seed-seed%width, seed, seed
		for left > rowStart && l.cells[left] == 0 {
			left--
		}
		for right < rowStart+width-1 && l.cells[right] == 0 {
			right++
		}
		for cell := left; cell <= right; cell++ {
			shown[cell] = true
			allOpen = allOpen && (l.cells[cell] != 0 || tiles[cell].IsNumber())
		}
		for _, step := range [2]int{-width, width} {
			for cell := left + step; cell <= right+step && cell >= 0 && cell < len(l.cells); cell++ {
				if l.cells[cell] != 0 {
					shown[cell] = true
				} else if !shown[cell] && (cell == left+step || l.cells[cell-1] != 0) {
					stack = append(stack, cell)
				}
			}
		}
	}
	return allOpen
}
