package grid

// fit is how the numbers of a board agree with a legend.
type fit struct {
	// isPossible is set if each number has room for its mines, and no more known ones than it says.
	isPossible bool
	// isComplete is set if the numbers are true with a mine in every cell that is not open.
	isComplete bool
	// isUnflooded is set if what is taken for a zero touches a covered cell, which no game leaves so.
	isUnflooded bool
}

func (b *signBoard) fit(l legend) fit {
	f := fit{isPossible: true, isComplete: b.cut == 0}
	var buffer [8]int
	for cell, index := range b.cells {
		number, s := l[index], &b.signs[index]
		if number >= meansCovered {
			continue
		}
		var hidden, covered, mines meaning
		neighbours := b.size.Neighbours(cell, &buffer)
		if b.cut != 0 {
			hidden = meaning(len(buffer) - len(neighbours))
		}
		for _, neighbour := range neighbours {
			other := b.cells[neighbour]
			if l[other] < meansCovered {
				continue
			}
			hidden++
			switch {
			case l[other] == meansCovered:
				covered++
			// A flag may be wrong, but a sign is taken for one only if it could be right.
			case l[other] == meansMine, b.signs[other].usual != meansFlag:
				mines++
			}
		}
		isUnflooded := covered > 0 && number == meansZero && s.isOpen()
		if mines > number || hidden < number || isUnflooded && s.usual != meansZero {
			return fit{}
		}
		f.isComplete = f.isComplete && hidden == number
		f.isUnflooded = f.isUnflooded || isUnflooded
	}
	return f
}

// touchesOpenCells reports whether every cell with a sign has an open neighbour.
func (b *signBoard) touchesOpenCells(l legend, sign int) bool {
	var buffer [8]int
	for cell, index := range b.cells {
		touches := int(index) != sign
		for _, neighbour := range b.size.Neighbours(cell, &buffer) {
			touches = touches || l[b.cells[neighbour]] < meansCovered
		}
		if !touches {
			return false
		}
	}
	return true
}
