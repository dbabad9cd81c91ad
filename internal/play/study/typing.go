package study

import (
	"minesweeper/game"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/text"
)

// Move puts the cursor on the cell that was clicked. Only a right click changes it, so a slip spoils no number.
func (m *Mode) Move(move game.Move) {
	if move.Cell == game.Outside {
		return
	}
	m.Cursor, m.chosen = move.Cell, true
	marks := move.Action == game.Flag || move.Action == game.FlagOrQuestion
	switch tile := m.Tile(move.Cell); {
	case marks && tile == game.Flagged:
		m.typeAtCursor(game.Covered)
	case marks && tile == game.Covered:
		m.typeAtCursor(game.Flagged)
	}
}

func (m *Mode) typeAtCursor(tile game.Tile) {
	m.Out.ClearNews()
	m.chosen = true
	if m.editor.draft.shape.isBeyondCut(m.Cursor) {
		m.Out.Tell(text.Get("study.beyond_cut"))
		return
	}
	next, count := m.editor.draft.with(m.Cursor, tile)
	if count > 1 {
		m.Out.Tell(text.Get("study.corrected", "Count", count))
	} else {
		m.Out.Announce(frame.TileName(tile))
	}
	m.editor.edit(next)
	m.showEdited()
}

func (m *Mode) reshape(to frame.Shape) {
	if shape(to) != m.editor.draft.shape {
		m.Out.ClearNews()
		m.editor.edit(m.editor.draft.reshaped(shape(to)))
		m.showEdited()
	}
}

func (m *Mode) undo() {
	m.editor.step(&m.editor.earlier, &m.editor.undone)
	m.Out.Announce(text.Get("game.undone"))
	m.showEdited()
}

func (m *Mode) redo() {
	m.editor.step(&m.editor.undone, &m.editor.earlier)
	m.Out.Announce(text.Get("game.redone"))
	m.showEdited()
}

func (m *Mode) showEdited() {
	m.Cursor = min(m.Cursor, m.Size().Cells()-1)
	m.Input.Cancel()
	m.Out.Request(mode.Solved{Position: m.Position().Position})
	m.explain()
}
