package store

import (
	"database/sql"
	"errors"
	"time"

	"minesweeper/internal/records/history"
)

const resultColumns = "ended_at, board, outcome, time_ms, assisted, helped, paused, day, lent, imported, no_flags, bbbv, bbbv_done, clicks"

// scanResult reads a row of the number, resultColumns and any more.
func scanResult(r *history.Result, row scanner, more ...any) error {
	var ended int64
	fields := []any{
		&r.Number, &ended, (*boardKey)(&r.Board), &r.Outcome, (*milliseconds)(&r.Time), &r.Assisted, &r.Helped, &r.Paused,
		&r.Day, &r.Lent, &r.Imported, &r.NoFlags, &r.BBBV, &r.BBBVDone, &r.Clicks,
	}
	err := row.Scan(append(fields, more...)...)
	r.Ended = time.UnixMilli(ended)
	return err
}

// insertResult reports false if the game has a result already: its first ending stands.
// A game that has just been played has no fingerprint yet.
func insertResult(tx *sql.Tx, finished history.Finished, fingerprint *int64) (inserted bool, err error) {
	g, f := finished.Game, finished.Figures
	var number int64
	err = tx.QueryRow(`INSERT INTO results (game, fingerprint, `+resultColumns+`)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (game) DO NOTHING RETURNING number`,
		g.ID, fingerprint, finished.Ended.UnixMilli(), boardKey(g.Ranking()), finished.Outcome, f.Time.Milliseconds(),
		!g.Ranked(), g.Helped, g.Paused, g.Day, g.Lent, g.Origin == history.OriginImported, flaggedNoMine(&g),
		f.BBBV, f.BBBVDone, f.Clicks).Scan(&number)
	if errors.Is(err, sql.ErrNoRows) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	_, err = tx.Exec("INSERT OR REPLACE INTO replays (number, origin, start, layout, moves, helped_moves, path) VALUES (?, ?, ?, ?, ?, ?, ?)",
		number, g.Origin, g.Start, encodeLayout(g.Layout), encodeMoves(g.Moves), encodeAscending(g.HelpedMoves), encodePath(g.Path))
	return err == nil, err
}

// finishGame adds a game's result, unless it has one. Its ending shows the mines, even if it is not its first.
func finishGame(tx *sql.Tx, finished history.Finished) error {
	g := &finished.Game
	if err := keepRankLost(tx, g); err != nil {
		return err
	}
	if err := noteTry(tx, g); err != nil {
		return err
	}
	if err := unrankOthers(tx, g.Layout, g.ID); err != nil || g.Counted {
		return err
	}
	_, err := insertResult(tx, finished, nil)
	return err
}

// Delete deletes one result and its replay.
func (s *Store) Delete(number int64) error {
	return s.executeNow("DELETE FROM results WHERE number = ?", number)
}

// ClearResults deletes every result and replay. Running games, settings, the coach's progress and which days were tried stay.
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
