// Package partial answers a position from another game, of which something may not be known: the mine total,
// whether the board goes on beyond an edge, or what lies under a button.
//
// What it calls safe or a mine holds whatever the unknown is. Where that gives no answer, it tries the likely
// assumptions, the least first, and says which it needed. It never offers a cell that the player cannot see.
package partial

import (
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/formats"
	"minesweeper/internal/text"
)

// Shape is what is known of a board besides its cells.
type Shape struct {
	// Size is that of the part in view. Its mines are the whole board's, or [solver.UnknownMines].
	game.Size
	// Cut is the edges at which the board may go on. InDoubt is those of them at which it may also end.
	Cut, InDoubt game.Edges
	// MinesInView counts the flagged ones too. It is unknown until the player has given the mines left, and said that all the rest is finished.
	MinesInView int
}

// ShapeOf returns the shape of a board that is all in view.
func ShapeOf(size game.Size) Shape { return Shape{Size: size, MinesInView: solver.UnknownMines} }

// Wide is the size with a line beyond each cut edge. Cells are numbered in it.
func (s Shape) Wide() game.Size { return s.Widened(s.Cut) }

// Beyond returns the edges that a cell lies beyond: none if it is in view, and two at a corner.
func (s Shape) Beyond(cell int) (edges game.Edges) {
	wide := s.Wide()
	row, column := wide.RowColumn(cell)
	for i, isOutermost := range [...]bool{row == 0, row == wide.Height-1, column == 0, column == wide.Width-1} {
		if isOutermost {
			edges |= 1 << i
		}
	}
	return edges & s.Cut
}

// Position is what a player sees of a board.
type Position struct {
	// Position has the lines beyond the cut edges.
	*game.Position
	Shape Shape
	// Hidden lists the cells that something lies over, in order. They are given as covered.
	Hidden []int
	// Doubtful lists the cells that may have been misread.
	Doubtful []int
	// LastHint is the one that the player was last given, or nil.
	LastHint *explain.Explanation
}

// Whole returns a position that is all in view.
func Whole(p *game.Position) *Position {
	return &Position{Position: p, Shape: ShapeOf(game.SizeOf(p.Position))}
}

// Read returns the position of a document, which must have one.
func Read(doc *formats.Document) *Position {
	p := &Position{Position: doc.Position.Widened(doc.Cut), Shape: ShapeOf(doc.Size)}
	p.Hidden, p.Doubtful = doc.Widen(doc.HiddenCells()), doc.Widen(doc.DoubtfulCells())
	p.Shape.Cut, p.Shape.InDoubt = doc.Cut, doc.InDoubt
	return p
}

// Shows reports whether the player can see a cell.
func (p *Position) Shows(cell int) bool {
	_, isHidden := slices.BinarySearch(p.Hidden, cell)
	return !isHidden && (p.Shape.Cut == 0 || p.Shape.Beyond(cell) == 0)
}

// Shown returns those of some cells that the player can see.
func (p *Position) Shown(cells []int) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return !p.Shows(cell) })
}

// IsPart reports whether there may be cells that the player cannot see.
func (p *Position) IsPart() bool { return p.Shape.Cut != 0 || len(p.Hidden) > 0 }

// HasCount reports whether the player has given a number of mines that the solver can count down from.
func (p *Position) HasCount() bool {
	return p.Mines != solver.UnknownMines || p.Shape.MinesInView != solver.UnknownMines
}

// FlagCount is how many flags are in view.
func (p *Position) FlagCount() (count int) {
	for _, isFlagged := range p.Flags {
		if isFlagged {
			count++
		}
	}
	return count
}

// DoubtNotes names a document's cells to check, by rows and columns that count the lines beyond its cut edges.
func DoubtNotes(doc *formats.Document) []string {
	hidden := doc.HiddenCells()
	doubtful := slices.DeleteFunc(doc.DoubtfulCells(), func(cell int) bool { return slices.Contains(hidden, cell) })
	return formats.DoubtNotes(doc.Size.Widened(doc.Cut), doc.Widen(doubtful))
}

// EdgeList names some edges for a person: "top and left".
func EdgeList(edges game.Edges) string {
	names := edges.Names()
	for i, name := range names {
		names[i] = text.Get("partial.edge." + name)
	}
	return text.List(names...)
}
