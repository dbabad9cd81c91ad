package store

import (
	"cmp"
	"database/sql"
	"slices"

	"minesweeper/game"
	"minesweeper/internal/records/history"
)

const resultColumns = "ended_at, board, outcome, time_ms, assisted, helped, paused, day, lent, imported, no_flags, bbbv, bbbv_done, clicks"

// scanResult reads a row of the number, resultColumns and any more.
func scanResult(r *history.Result, row scanner, more ...any) error {
	fields := []any{
		&r.Number, (*moment)(&r.Ended), (*boardKey)(&r.Board), &r.Outcome, (*milliseconds)(&r.Time), &r.Assisted, &r.Helped, &r.Paused,
		&r.Day, &r.Lent, &r.Imported, &r.NoFlags, &r.BBBV, &r.BBBVDone, &r.Clicks,
	}
	return row.Scan(append(fields, more...)...)
}

// insertResult does nothing if the game has a result already: its first ending stands.
// A game that has just been played has no fingerprint yet.
func insertResult(tx executor, finished history.Finished, fingerprint *int64) error {
	g, f := finished.Game, finished.Figures
	numbers, err := allRows(tx, oneColumn[int64], `INSERT INTO results (game, fingerprint, `+resultColumns+`)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (game) DO NOTHING RETURNING number`,
		g.ID, fingerprint, finished.Ended.UnixMilli(), boardKey(g.Ranking()), finished.Outcome, f.Time.Milliseconds(),
		!g.Ranked(), g.Helped, g.Paused, g.Day, g.Lent, g.Origin == history.OriginImported, flaggedNoMine(&g),
		f.BBBV, f.BBBVDone, f.Clicks)
	if err != nil || len(numbers) == 0 {
		return err
	}
	_, err = tx.Exec("INSERT OR REPLACE INTO replays (number, origin, start, layout, moves, helped_moves, path) VALUES (?, ?, ?, ?, ?, ?, ?)",
		numbers[0], g.Origin, g.Start, encodeLayout(g.Layout), encodeMoves(g.Moves), encodeAscending(g.HelpedMoves), encodePath(g.Path))
	return err
}

// finishGame adds a game's result, unless it has one. Its ending shows the mines, even if it is not its first.
func finishGame(tx *sql.Tx, finished history.Finished) error {
	g := &finished.Game
	if err := cmp.Or(lowerRank(tx, g, finished.Ended), showToOthers(tx, g.Layout, g.ID, finished.Ended)); err != nil {
		return err
	}
	if err := noteCleared(tx, finished); err != nil || g.Counted {
		return err
	}
	return insertResult(tx, finished, nil)
}

// Delete deletes one result and its replay.
func (s *Store) Delete(number int64) error {
	return s.executeNow("DELETE FROM results WHERE number = ?", number)
}

// ClearResults deletes every result and replay. Running games, settings, facts and sightings stay.
func (s *Store) ClearResults() error {
	return s.executeNow("DELETE FROM replays; DELETE FROM results")
}

// executeNow runs a statement after all that was saved before it. Unlike a save, it is not tried again if it fails.
func (s *Store) executeNow(statement string, args ...any) error {
	if err := s.Flush(); err != nil {
		return err
	}
	return s.transaction(func(tx *sql.Tx) error {
		_, err := tx.Exec(statement, args...)
		return err
	})
}

// flaggedNoMine reports whether the game had no effective right click, which makes it a no-flag game.
func flaggedNoMine(g *history.Game) bool {
	flagsMine := func(m game.Move) bool {
		return m.Action.IsMark() && m.Cell >= 0 && m.Cell < g.Layout.Size().Cells() && g.Layout.IsMine(m.Cell)
	}
	if !slices.ContainsFunc(g.Moves, flagsMine) {
		return true
	}
	// Playing the moves takes many times as long, and is needed only if that flag may have been taken back.
	wasUndone := slices.ContainsFunc(g.Moves, func(m game.Move) bool { return m.Action == game.Undo })
	return wasUndone && g.Played().Counters(g.Time, nil).Effective.Right == 0
}
