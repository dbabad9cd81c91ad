// Package formats reads and writes the boards, positions and replays that
// players exchange, one file a format. It turns replays into button events and
// leaves playing them to its caller.
package formats

import (
	"slices"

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
	// Cut is the edges at which a position's board may go on. InDoubt is those of them at which it may also end.
	Cut, InDoubt game.Edges
}

// layoutDocument passes on a reader's error. The replay may be nil.
func layoutDocument(format string, layout *game.Layout, replay *Replay, err error) (*Document, error) {
	if err != nil {
		return nil, err
	}
	return &Document{Format: format, Size: layout.Size(), Layout: layout, Start: game.Outside, Replay: replay}, nil
}

// PositionDocument returns a position that is from no file.
func PositionDocument(p *game.Position) *Document {
	return &Document{Size: game.SizeOf(p.Position), Position: p, Start: game.Outside}
}

func gridDocument(b *grid.Board, err error) (*Document, error) {
	if err != nil {
		return nil, err
	}
	return &Document{
		Format: b.Format, Size: b.Size, Layout: b.Layout, Start: b.Start, Position: b.Position, Notes: b.Notes, Cut: b.InDoubt, InDoubt: b.InDoubt,
	}, nil
}

// Widen numbers some cells as they are with a line beyond each cut edge.
func (d *Document) Widen(cells []int) []int {
	cells = slices.Clone(cells)
	for i, cell := range cells {
		cells[i] = d.Size.WidenedCell(d.Cut, cell)
	}
	return cells
}
