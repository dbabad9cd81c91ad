package stage

import (
	"time"

	"minesweeper/game"
	"minesweeper/internal/text"
)

// EasyMovesPace is the time between two rounds of the moves that are played for the player.
const EasyMovesPace = 60 * time.Millisecond

// ShowMove announces a move that has changed a game's board, and animates an opening.
func (o *Outbox) ShowMove(g *game.Game, m game.Move, opened int) {
	o.Announce(moveText(g, m, opened))
	if m.Action == game.Open && opened > 1 {
		o.Motion = Motion{Opening, m.Cell}
	}
}

func moveText(g *game.Game, m game.Move, opened int) string {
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

// OpenHinted is Hint's second press: it opens the hinted cell by a mode's own moves, and first takes any flag off it.
func (a *Advice) OpenHinted(move func(game.Move)) {
	cell := a.Hinted()
	if a.mode.Tile(cell) == game.Flagged {
		move(game.Move{Action: game.Flag, Cell: cell})
	}
	a.base.Spotlight(cell)
	move(game.Move{Action: game.Open, Cell: cell})
}
