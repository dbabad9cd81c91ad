package frame

import (
	"slices"

	"minesweeper/game"
	"minesweeper/internal/coach/explain"
)

// Marks is what is pointed out on some cells. Its zero value has none.
type Marks struct {
	pointers map[int]Pointer
	// groups has each shaded cell's group, whose badge is worded when it is read.
	groups map[int]*shownGroup
}

type shownGroup struct {
	explain.Group
	isApart bool
}

// MarksOf returns the marks of a page.
func MarksOf(size game.Size, page explain.Page) Marks {
	m := Marks{groups: make(map[int]*shownGroup)}
	for _, group := range page.Groups {
		m.shade(size, &shownGroup{Group: group})
	}
	m.Mark(ProvedMine, page.Mines...)
	m.Mark(ProvedSafe, page.Safe...)
	m.Mark(SupposedMine, page.SupposedMines...)
	m.Mark(SupposedSafe, page.SupposedSafe...)
	for _, cell := range page.Lit {
		m.change(cell, func(p *Pointer) { p.LightsCells = true })
	}
	for cell, order := range page.Order {
		m.change(cell, func(p *Pointer) { p.Order = uint8(order) })
	}
	for _, clue := range page.Clues {
		m.change(clue.Cell, func(p *Pointer) { p.Mark, p.Letter = Clue, uint8(clue.Letter+1) })
	}
	m.Mark(BrokenClue, page.Broken)
	return m
}

// At returns how a cell is pointed at.
func (m *Marks) At(cell int) Pointer {
	pointer := m.pointers[cell]
	if group := m.groups[cell]; group != nil {
		pointer.Shade.Badge, pointer.Shade.Figure = group.Badge(), group.Figure()
		if group.isApart {
			pointer.Shade.Badge = group.BadgeApart()
		}
	}
	return pointer
}

// MarkAt is At for the mark alone.
func (m *Marks) MarkAt(cell int) Mark { return m.pointers[cell].Mark }

// IsEmpty reports whether nothing is pointed at.
func (m *Marks) IsEmpty() bool { return len(m.pointers) == 0 }

// Mark points at cells. It passes over game.Outside.
func (m *Marks) Mark(mark Mark, cells ...int) {
	for _, cell := range cells {
		m.change(cell, func(p *Pointer) { p.Mark = mark })
	}
}

// Frame draws a line round a cell, whatever its mark.
func (m *Marks) Frame(cell int) {
	m.change(cell, func(p *Pointer) { p.Shade.Shaded = true })
}

func (m *Marks) change(cell int, change func(*Pointer)) {
	if cell == game.Outside {
		return
	}
	if m.pointers == nil {
		m.pointers = make(map[int]Pointer)
	}
	pointer := m.pointers[cell]
	change(&pointer)
	m.pointers[cell] = pointer
}

// shade joins a group's cells into one patch, and puts its badge on the middle one.
func (m *Marks) shade(size game.Size, group *shownGroup) {
	cells := slices.Sorted(slices.Values(group.Cells))
	shades := make([]Shade, len(cells))
	for i, cell := range cells {
		shades[i] = Shade{Shaded: true, Letter: uint8(group.Letter + 1), Joined: JoinedSides(size, cells, cell)}
	}
	badged := (len(cells) - 1) / 2
	joined := slices.IndexFunc(shades, func(s Shade) bool { return s.Joined != 0 })
	if joined >= 0 && shades[badged].Joined == 0 {
		badged = joined // On a cell that stands alone, the badge would seem to be that cell's.
	}
	shades[badged].ShowsBadge, group.isApart = true, !isOnePiece(size, cells)
	for i, cell := range cells {
		m.groups[cell] = group
		m.change(cell, func(p *Pointer) { p.Shade = shades[i] })
	}
}

// isOnePiece takes cells in order.
func isOnePiece(size game.Size, cells []int) bool {
	piece, isReached := []int{cells[0]}, map[int]bool{cells[0]: true}
	for i := 0; i < len(piece); i++ {
		row, column := size.RowColumn(piece[i])
		for _, step := range sideSteps {
			next := size.Cell(row+step[0], column+step[1])
			if _, isInGroup := slices.BinarySearch(cells, next); isInGroup && !isReached[next] {
				piece, isReached[next] = append(piece, next), true
			}
		}
	}
	return len(piece) == len(cells)
}

var sideSteps = map[Sides][2]int{Top: {-1, 0}, Bottom: {1, 0}, Left: {0, -1}, Right: {0, 1}}

// JoinedSides returns those on which some cells, in order, go on from one of them.
func JoinedSides(size game.Size, cells []int, cell int) (sides Sides) {
	row, column := size.RowColumn(cell)
	for side, step := range sideSteps {
		if _, joined := slices.BinarySearch(cells, size.Cell(row+step[0], column+step[1])); joined {
			sides |= side
		}
	}
	return sides
}

// MarkEvidence marks the cell that a verdict points to, if it does.
func (m *Marks) MarkEvidence(v game.Verdict) {
	switch {
	case v.Good:
	case v.Kind == game.ForcedGuess:
		m.Mark(WasBestGuess, v.Evidence)
	case v.Kind == game.KnownMine:
		m.Mark(Clue, v.Clues...)
	case v.Kind == game.WrongChord:
		m.Mark(CausedLoss, v.Evidence)
	default:
		m.Mark(WasSafe, v.Evidence)
	}
}
