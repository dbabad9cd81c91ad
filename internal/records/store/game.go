package store

import (
	"slices"

	"minesweeper/game"
	"minesweeper/internal/records/history"
)

func hasBegun(g *history.Game) bool {
	return slices.ContainsFunc(g.Moves, func(m game.Move) bool { return m.Action == game.Open })
}

// flaggedNoMine reports whether the game had no effective right click, which makes it a no-flag game.
func flaggedNoMine(g *history.Game) bool {
	flagsMine := func(m game.Move) bool {
		return isFlag(m) && m.Cell >= 0 && m.Cell < g.Layout.Size().Cells() && g.Layout.IsMine(m.Cell)
	}
	if !slices.ContainsFunc(g.Moves, flagsMine) {
		return true
	}
	// Playing the moves takes many times as long, and is needed only if that flag may have been taken back.
	wasUndone := slices.ContainsFunc(g.Moves, func(m game.Move) bool { return m.Action == game.Undo })
	return wasUndone && g.Played().Counters(g.Time, nil).Effective.Right == 0
}

func isFlag(m game.Move) bool { return m.Action == game.Flag || m.Action == game.FlagOrQuestion }
