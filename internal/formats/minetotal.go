package formats

import (
	"minesweeper/game/solver"
	"minesweeper/internal/text"
)

// SetMines gives a position the mine total that it lacks. A total that the file states must be the same.
func (d *Document) SetMines(mines int) error {
	size := d.Size
	if size.Mines != solver.UnknownMines && size.Mines != mines {
		return text.Error("reading.other_total", "Stated", size.Mines, "Given", mines)
	}
	size.Mines = mines
	if err := size.Validate(); err != nil {
		return err
	}
	d.Size = size
	if d.Position != nil {
		d.Position.Mines = mines
	}
	return nil
}
