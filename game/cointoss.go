package game

// hasCoinToss finds the commonest reason for a guess without playing: a mine that
// could move one step, with no safe cell placed to notice.
func (p *prover) hasCoinToss() bool {
	size := p.layout.size
	for _, mine := range p.allowed[:size.Mines] {
		row, column := size.RowColumn(int(mine))
		isAtEdge := row == 0 || column == 0 || row == size.Height-1 || column == size.Width-1
		if !isAtEdge && p.layout.Number(int(mine)) < 3 { // It needs three mines behind it.
			continue
		}
		for _, step := range [4][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			down, right := step[0], step[1]
			unseen := p.layout.isSafeAt(row+down, column+right) && size.Cell(row+down, column+right) != p.start
			for side := -1; side <= 1 && unseen; side++ {
				unseen = !p.layout.isSafeAt(row-down+side*right, column-right+side*down) && !p.layout.isSafeAt(row+2*down+side*right, column+2*right+side*down)
			}
			if unseen {
				return true
			}
		}
	}
	return false
}

// hasTossInASquare finds the next commonest: two mines on one diagonal of a 2x2 square, which
// could as well be on the other. Only a safe cell at one of the square's outer corners would notice.
func (p *prover) hasTossInASquare() bool {
	l, size := p.layout, p.layout.size
	for _, mine := range p.allowed[:size.Mines] {
		row, column := size.RowColumn(int(mine))
		for _, side := range [2]int{-1, 1} {
			other := size.Cell(row+1, column+side)
			if other == Outside || !l.IsMine(other) || l.IsMine(other-side) || l.IsMine(int(mine)+side) {
				continue
			}
			isSeen := l.isSafeAt(row-1, column-side) || l.isSafeAt(row-1, column+2*side) ||
				l.isSafeAt(row+2, column-side) || l.isSafeAt(row+2, column+2*side)
			if !isSeen {
				return true
			}
		}
	}
	return false
}

// isSafeAt is false off the board.
func (l *Layout) isSafeAt(row, column int) bool {
	cell := l.size.Cell(row, column)
	return cell != Outside && !l.IsMine(cell)
}
