package frame

import (
	"minesweeper/game"
	"minesweeper/internal/text"
)

// Played is a game, or a puzzle in play.
type Played interface {
	Size() game.Size
	Tile(cell int) game.Tile
	Flags() int
	Score() int
	Status() game.Status
}

// ShowMove announces a move that has changed a game's board, and animates an opening.
func (o *Outbox) ShowMove(g Played, m game.Move, opened int) {
	o.Announce(moveText(g, m, opened))
	if m.Action == game.Open && opened > 1 {
		o.Motion = Motion{Opening, m.Cell}
	}
}

func moveText(g Played, m game.Move, opened int) string {
	switch {
	case m.Action == game.Undo:
		return text.Get("game.undone")
	case m.Action == game.Redo:
		return text.Get("game.redone")
	case opened == 1 && m.Action == game.Open:
		return text.Get("game.opened_number", "Number", int(g.Tile(m.Cell)))
	case opened > 0:
		return text.Get("game.opened", "Count", opened)
	case g.Tile(m.Cell) == game.Flagged:
		return text.Get("game.flag_set", "Count", g.Size().Mines-g.Flags())
	case g.Tile(m.Cell) == game.Questioned:
		return text.Get("game.question_set")
	}
	return text.Get("game.mark_removed")
}
