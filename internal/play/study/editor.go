package study

import (
	"minesweeper/game"
	"minesweeper/internal/play/stage"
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
	if m.draft.shape.isBeyondCut(m.Cursor) {
		m.Out.Tell(text.Get("study.beyond_cut"))
		return
	}
	next, count := m.draft.with(m.Cursor, tile)
	if count > 1 {
		m.Out.Tell(text.Get("study.corrected", "Count", count))
	} else {
		m.Out.Announce(stage.TileName(tile))
	}
	m.edit(next)
}

func (m *Mode) reshape(to stage.Shape) {
	if shape(to) != m.draft.shape {
		m.Out.ClearNews()
		m.edit(m.draft.reshaped(shape(to)))
	}
}

func (m *Mode) edit(next draft) {
	const mostCellsKept = 20_000_000
	m.earlier, m.undone = append(m.earlier, m.draft), nil
	if len(m.earlier)*len(next.cells) > mostCellsKept {
		m.earlier = m.earlier[1:]
	}
	m.show(next)
}

// stepHistory goes to the latest draft of one list, and leaves the present one on the other.
func (m *Mode) stepHistory(from, to *[]draft, announcement string) {
	last := len(*from) - 1
	next := (*from)[last]
	*from, *to = (*from)[:last], append(*to, m.draft)
	m.Out.Announce(announcement)
	m.show(next)
}

func (m *Mode) show(next draft) {
	m.draft = next
	m.edits++
	m.Cursor = min(m.Cursor, len(next.cells)-1)
	m.Input.CancelGesture()
	m.solving(next.position().Position)
	m.explain()
}
