package store

import (
	"cmp"
	"database/sql"
	"errors"
	"time"

	"minesweeper/game"
	"minesweeper/internal/records/history"
)

// saved is how much of a running game the file has.
type saved struct {
	layout        *game.Layout
	moves, points int
}

const runningColumns = "board, origin, chosen, chapter, day, seed, start, time_ms, lent, helped_moves, assisted, helped, paused, counted"

// saveGame writes only what is new, so its cost does not grow with the board or the game.
func (s *Store) saveGame(tx *sql.Tx, g history.Game, has saved, now time.Time) (saved, error) {
	err := lowerRank(tx, &g, now)
	exec := func(statement string, args ...any) {
		if err == nil {
			_, err = tx.Exec(statement, append([]any{g.ID}, args...)...)
		}
	}
	if has == (saved{}) { // What the file holds of it is not known, so it is written whole.
		exec("DELETE FROM running WHERE game = ?")
	}
	exec(`INSERT INTO running (game, owner, saved_at, `+runningColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (game) DO UPDATE SET (saved_at, `+runningColumns+`) = (?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17)`,
		s.window, time.Now().UnixMilli(), boardKey(g.Board), g.Origin, optionalDealing(g.Chosen), g.Chapter, g.Day, int64(g.Seed), g.Start,
		g.Time.Milliseconds(), g.Lent, encodeAscending(g.HelpedMoves), g.Assisted, g.Helped, g.Paused, g.Counted)
	if err == nil && g.Layout != nil && g.Layout != has.layout {
		err = showToOthers(tx, g.Layout, g.ID, now)
		exec("INSERT OR REPLACE INTO running_layouts VALUES (?, ?)", encodeLayout(g.Layout))
	}
	if len(g.Moves) > has.moves {
		exec("INSERT OR REPLACE INTO running_moves VALUES (?, ?, ?)", has.moves, encodeMoves(g.Moves[has.moves:]))
	}
	if len(g.Path) > has.points {
		exec("INSERT OR REPLACE INTO running_paths VALUES (?, ?, ?)", has.points, encodePath(g.Path[has.points:]))
	}
	return saved{g.Layout, len(g.Moves), len(g.Path)}, err
}

// Resume takes over the latest running game that no live window has. It returns nil if there is none.
// One that cannot be read is dropped. The store has reported any error that it returns.
func (s *Store) Resume() (*history.Game, error) { return s.resume("ORDER BY saved_at DESC") }

// ResumeDaily is Resume for the games on a day's board. It takes the first try before any other.
func (s *Store) ResumeDaily(day string) (*history.Game, error) {
	return s.resume("AND day = ? ORDER BY assisted, helped DESC, saved_at DESC", day)
}

func (s *Store) resume(which string, args ...any) (*history.Game, error) {
	var g *history.Game
	err := s.write(func(c *connection) (err error) {
		g, err = s.adoptOrphan(c.db, which, args)
		return err
	})
	if err != nil {
		s.reportSaving(err)
	}
	return g, err
}

func (s *Store) adoptOrphan(db *sql.DB, which string, args []any) (*history.Game, error) {
	if err := cmp.Or(s.disownDead(db), s.takeUpSeenFiles(db)); err != nil {
		return nil, err
	}
	orphans, err := allRows(db, oneColumn[int64], "SELECT game FROM running WHERE owner IS NULL "+which, args...)
	for _, id := range orphans {
		g, err := s.adopt(db, id)
		if errors.Is(err, errBadGame) {
			err = s.dropBadGame(db, id)
		}
		if err != nil || g != nil {
			return g, err
		}
	}
	return nil, err
}

// adopt returns nil if another window was quicker.
func (s *Store) adopt(db *sql.DB, id int64) (g *history.Game, err error) {
	err = transaction(db, func(tx *sql.Tx) error {
		taken, err := allRows(tx, oneColumn[int64], "UPDATE running SET owner = ? WHERE game = ? AND owner IS NULL RETURNING game", s.window, id)
		if len(taken) == 0 {
			return err
		}
		if g, err = loadRunning(tx, id); err != nil {
			return err
		}
		return lowerRank(tx, g, s.Now())
	})
	if err != nil {
		return nil, err
	}
	return g, nil
}

func loadRunning(tx *sql.Tx, id int64) (*history.Game, error) {
	g := &history.Game{ID: id}
	err := eachRow(tx, func(row scanner) error { return scanRunning(g, row) },
		"SELECT "+runningColumns+", layout IS NOT NULL, layout FROM running LEFT JOIN running_layouts USING (game) WHERE game = ?", id)
	if err == nil {
		g.Moves, err = joinRuns(tx, decodeMoves, "SELECT first, moves FROM running_moves WHERE game = ? ORDER BY first", id)
	}
	if err == nil {
		g.Path, err = joinRuns(tx, decodePath, "SELECT first, path FROM running_paths WHERE game = ? ORDER BY first", id)
	}
	return g, err
}

func scanRunning(g *history.Game, row scanner) error {
	var seed int64
	var hasLayout bool
	var helpedMoves, layout []byte
	err := row.Scan((*boardKey)(&g.Board), &g.Origin, (*optionalDealing)(&g.Chosen), &g.Chapter, &g.Day, &seed, &g.Start, (*milliseconds)(&g.Time),
		&g.Lent, &helpedMoves, &g.Assisted, &g.Helped, &g.Paused, &g.Counted, &hasLayout, &layout)
	if err == nil {
		g.HelpedMoves, err = decodeAscending(helpedMoves)
	}
	if err != nil {
		return errBadGame
	}
	g.Seed = uint64(seed)
	if hasLayout {
		g.Layout, err = decodeLayout(g.Size, layout)
	}
	return err
}

// joinRuns puts together the moves or points that were saved a few at a time.
func joinRuns[T any](tx *sql.Tx, decode func([]byte) ([]T, error), query string, id int64) ([]T, error) {
	var all []T
	err := eachRow(tx, func(row scanner) error {
		var first int
		var data []byte
		if row.Scan(&first, &data) != nil || first != len(all) {
			return errBadGame
		}
		run, err := decode(data)
		all = append(all, run...)
		return err
	}, query, id)
	return all, err
}
