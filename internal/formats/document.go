// Package formats reads and writes the boards, positions and replays that
// players exchange, one file a format. It turns replays into button events and
// leaves playing them to its caller.
package formats

import (
	"minesweeper/game"
	"minesweeper/internal/formats/grid"
	"minesweeper/internal/formats/picture"
)

// MaxFileSize is the most bytes that are read.
const MaxFileSize = 64 << 20

// Document is what a file holds: a layout, a position, or a replay and its layout.
type Document struct {
	Format string
	Size   game.Size
	Layout *game.Layout
	// Start is the cell to open first, or game.Outside.
	Start int
	// Position comes with a Layout too where it gives every mine away.
	Position *game.Position
	Replay   *Replay
	// Picture is set if the position was read from a screenshot.
	Picture *picture.Reading
	// Notes are whole sentences that say how the board was read, where that was not plain.
	Notes []string
	// TotalAssumed is set if the position gave no mine total, and has the one that is standard for its size.
	TotalAssumed bool
}

func layoutDocument(format string, layout *game.Layout) *Document {
	return &Document{Format: format, Size: layout.Size(), Layout: layout, Start: game.Outside}
}

func gridDocument(b *grid.Board, err error) (*Document, error) {
	if err != nil {
		return nil, err
	}
	return &Document{Format: b.Format, Size: b.Size, Layout: b.Layout, Start: b.Start, Position: b.Position, Notes: b.Notes}, nil
}

// DoubtfulCells returns the cells of a screenshot that may have been misread. It is nil for any other document.
func (d *Document) DoubtfulCells() []int {
	if d.Picture == nil {
		return nil
	}
	cells := []int{}
	for cell, isDoubtful := range d.Picture.Doubtful {
		if isDoubtful {
			cells = append(cells, cell)
		}
	}
	return cells
}
