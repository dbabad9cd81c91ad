package study

import (
	"minesweeper/game"
	"minesweeper/internal/coach/partial"
	"minesweeper/internal/play/advice"
)

// editor is the position on show, with those that Undo and Redo go to.
type editor struct {
	draft           draft
	earlier, undone []draft
	edits           int
}

func (e *editor) Size() game.Size            { return e.draft.shape.Wide() }
func (e *editor) Tile(cell int) game.Tile    { return e.draft.cells[cell].tile }
func (e *editor) Position() *game.Position   { return e.draft.position().Position }
func (e *editor) Partial() *partial.Position { return e.draft.position() }
func (e *editor) Version() advice.Version    { return advice.Version{Undos: e.edits} }
func (e *editor) HasOdds() bool              { return e.draft.hasNumbers() }

func (e *editor) edit(next draft) {
	const mostCellsKept = 20_000_000
	e.earlier, e.undone = append(e.earlier, e.draft), nil
	if len(e.earlier)*len(next.cells) > mostCellsKept {
		e.earlier = e.earlier[1:]
	}
	e.draft = next
	e.edits++
}

// step goes to the latest draft of one list, and leaves the present one on the other.
func (e *editor) step(from, to *[]draft) {
	last := len(*from) - 1
	*to = append(*to, e.draft)
	e.draft, *from = (*from)[last], (*from)[:last]
	e.edits++
}
