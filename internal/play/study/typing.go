package study

import (
	"minesweeper/game"
	"minesweeper/internal/coach/partial"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/text"
)

// Move puts the cursor on the cell that was clicked. Only a right click changes it, so a slip spoils no number.
// A click beyond a cut edge says that the board ends there.
func (m *Mode) Move(move game.Move) {
	if move.Cell == game.Outside {
		return
	}
	if beyond := m.shape().Beyond(move.Cell); beyond != 0 {
		if isCorner := len(beyond.Names()) > 1; !isCorner {
			m.switchEdge(beyond)
		}
		return
	}
	m.Cursor, m.chosen, m.focusAsked = move.Cell, true, 0
	switch tile := m.Tile(move.Cell); {
	case !move.Action.IsMark():
	case tile == game.Flagged:
		m.typeAtCursor(game.Covered)
	case tile == game.Covered:
		m.typeAtCursor(game.Flagged)
	}
}

func (m *Mode) typeAtCursor(tile game.Tile) {
	m.Out.ClearNews()
	m.chosen = true
	if m.shape().Beyond(m.Cursor) != 0 {
		m.Out.Tell(text.Get("study.unseen"))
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
	m.focusAsked = 0
	inView := m.editor.draft.reshaped(partial.ShapeOf(m.shape().Size)).position()
	m.Out.Request(mode.Solved{Position: inView.Position.Position})
	m.explain()
}
