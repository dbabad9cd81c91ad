package game

// A large board nearly always has an easy move somewhere, so its hard ideas must come while little
// is open. A dense part round the start is therefore searched first, as a board of its own.
const (
	partSide  = 26
	partCells = partSide * partSide
	// cellsForAMine is the part's density, unless the board is denser.
	cellsForAMine = 4
)

func (s *fiendishSearch) isLarge() bool {
	const narrow = 10 // Little is ever open across a strip.
	size := s.layout.size
	return size.Cells() > partCells && size.Mines > partCells/cellsForAMine && min(size.Width, size.Height) > narrow
}

// deal lays the mines afresh.
func (s *fiendishSearch) deal() {
	if !s.isLarge() {
		s.placeMines()
		return
	}
	whole := s.layout.size
	size := Size{Width: min(whole.Width, max(partSide, partCells/whole.Height))}
	size.Height = min(whole.Height, partCells/size.Width)
	size.Mines = max(size.Cells()/cellsForAMine, size.Cells()*whole.Mines/whole.Cells())
	row, column := whole.RowColumn(s.start)
	top, left := min(max(row-size.Height/2, 0), whole.Height-size.Height), min(max(column-size.Width/2, 0), whole.Width-size.Width)
	onWhole := func(cell int) int { return whole.Cell(top+cell/size.Width, left+cell%size.Width) }
	isInPart := func(cell int) bool { return size.Cell(cell/whole.Width-top, cell%whole.Width-left) != Outside }

	p, _ := newProver(s.ctx, size, size.Cell(row-top, column-left), s.source.Uint64(), nil) // A part of a valid board is valid.
	part := fiendishSearch{search: newSearch(p, Fiendish)}
	for cell := range size.Cells() {
		if len(size.Neighbours(cell, new([8]int))) < len(whole.Neighbours(onWhole(cell), new([8]int))) {
			part.cutEdge = append(part.cutEdge, cell)
		}
	}
	part.run() // If it fails, the next pass finds too few ideas.
	s.effort -= s.allowance / 8

	clear(s.layout.cells)
	for _, cell := range p.layout.Mines() {
		s.layout.cells[onWhole(cell)] = mineBit
	}
	for missing := whole.Mines - size.Mines; missing > 0; {
		if cell := s.below(whole.Cells()); !s.layout.IsMine(cell) && !isInPart(cell) {
			s.layout.cells[cell], missing = mineBit, missing-1
		}
	}
	s.layout.setNumbers()
}
