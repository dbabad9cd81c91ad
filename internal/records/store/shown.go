package store

import (
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"fmt"

	"minesweeper/game"
	"minesweeper/internal/records/history"
)

// Once a layout's mines have been shown, no unfinished game on it ranks. The file enforces that,
// as the game may be in another window, or waiting to be resumed.

// noGame stands for a game's ID where mines were shown outside any game.
const noGame = 0

// MinesShown takes the rank from every running game on a layout. It returns at once.
func (s *Store) MinesShown(layout *game.Layout) {
	s.enqueue(job{apply: func(tx *sql.Tx, _ map[int64]saved) error {
		if err := noteKnownLayout(tx, layout, noGame); err != nil {
			return err
		}
		return unrankOthers(tx, layout, noGame)
	}})
}

// IsRanked reports false if a running or finished game is stored as unranked.
func (s *Store) IsRanked(id int64) (bool, error) {
	unranked, err := fetch(s, oneColumn[int],
		"SELECT 1 FROM running WHERE game = ?1 AND assisted UNION SELECT 1 FROM results WHERE game = ?1 AND assisted", id)
	return len(unranked) == 0, err
}

// unrankOthers takes the rank from the running games on a layout, but for one.
func unrankOthers(tx *sql.Tx, layout *game.Layout, except int64) error {
	size := layout.Size()
	_, err := tx.Exec(`UPDATE running SET assisted = 1, helped = 1
		WHERE NOT assisted AND game != ? AND board LIKE ? AND game IN (SELECT game FROM running_layouts WHERE layout = ?)`,
		except, fmt.Sprintf("%dx%dx%%", size.Width, size.Height), encodeLayout(layout))
	return err
}

// layoutKey is a hash of a layout.
func layoutKey(layout *game.Layout) int64 {
	size := layout.Size()
	sum := sha256.Sum256(fmt.Appendf(encodeLayout(layout), "%dx%d", size.Width, size.Height))
	return int64(binary.BigEndian.Uint64(sum[:]))
}

// noteKnownLayout keeps the first game that showed a layout, which may yet turn out to be a day's board.
func noteKnownLayout(tx *sql.Tx, layout *game.Layout, id int64) error {
	_, err := tx.Exec("INSERT OR IGNORE INTO known_layouts VALUES (?, ?)", layoutKey(layout), id)
	return err
}

// noteTry keeps what a game gives away of a board that can be played again. Deleting its result leaves this alone.
func noteTry(tx *sql.Tx, g *history.Game) error {
	if !hasBegun(g) || g.Layout == nil || g.Origin == history.OriginDealt && g.Day == "" {
		return nil
	}
	if g.Day != "" {
		if _, err := tx.Exec("INSERT OR IGNORE INTO daily_tries VALUES (?, ?)", g.Day, g.ID); err != nil {
			return err
		}
	}
	return noteKnownLayout(tx, g.Layout, g.ID)
}

// keepRankLost marks a snapshot with what the file knows against its rank.
func keepRankLost(tx *sql.Tx, g *history.Game) error {
	g.Assisted = !g.Ranked()
	err := eachRow(tx, func(row scanner) error {
		g.Assisted = true
		return row.Scan(&g.Helped)
	}, "SELECT helped FROM running WHERE game = ? AND assisted", g.ID)
	if err != nil || g.Assisted || g.Day == "" || g.Layout == nil {
		return err
	}
	return tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM daily_tries WHERE day = ?2 AND game != ?1)
		OR EXISTS (SELECT 1 FROM known_layouts WHERE layout = ?3 AND game != ?1)`, g.ID, g.Day, layoutKey(g.Layout)).Scan(&g.Assisted)
}
