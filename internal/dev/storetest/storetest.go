// Package storetest makes up a long history of games, for benchmarks.
package storetest

import (
	"errors"
	"time"

	"minesweeper/game"
	"minesweeper/internal/records/history"
	"minesweeper/internal/records/store"
)

// Fill stores finished games of 200 moves each in dir, spread over five presets.
func Fill(dir string, games int) error {
	db := store.OpenToWrite(dir, nil)
	moves := make([]game.Move, 200)
	for i := range moves {
		moves[i] = game.Move{Cell: i % 81, At: time.Duration(i) * 300 * time.Millisecond}
	}
	presets := game.Presets()[:5]
	for i := range games {
		g := history.Game{ID: int64(i + 1), Board: history.Board{Dealing: game.Dealing{Size: presets[i%len(presets)].Size}}, Moves: moves, Assisted: i%7 == 0}
		layout, err := game.Deal(g.Size, game.FirstOpening, 0, uint64(i))
		if err != nil {
			return errors.Join(err, db.Close())
		}
		g.Layout = layout
		g.Time = time.Duration(30_000+i*7919%60_000) * time.Millisecond
		outcome := []history.Outcome{history.Won, history.Lost, history.Abandoned}[i%3]
		db.Finish(g, outcome, history.Figures{Time: g.Time, BBBV: 100, BBBVDone: 100, Clicks: len(moves)}, nil)
	}
	return db.Close()
}
