package store

import (
	"cmp"
	"database/sql"
	"fmt"
	"slices"
	"time"

	"minesweeper/game"
	"minesweeper/internal/records/history"
)

// sighting is of a subject: a day's board, a layout, or the board of one game.
// The file decides ranks by these, as a game may be in another window, on another machine, or waiting to be resumed.
type sighting struct {
	subject string
	history.Sighting
}

func sightingOf(subject string, try int64, at time.Time) sighting {
	return sighting{subject, history.Sighting{Try: try, At: at}}
}

func daySubject(day string) string { return "day-" + day }
func gameSubject(id int64) string  { return fmt.Sprint("game-", id) }

func layoutSubject(layout *game.Layout) string {
	size := layout.Size()
	return fmt.Sprint("layout-", hashOf(fmt.Appendf(encodeLayout(layout), "%dx%d", size.Width, size.Height)))
}

// sightingsBy returns what a game has given away so far. A random layout cannot come again, so it needs none.
func sightingsBy(g *history.Game, now time.Time) (seen []sighting) {
	opens := func(m game.Move) bool { return m.Action == game.Open }
	if g.Layout != nil && (g.Origin != history.OriginDealt || g.Day != "") && slices.ContainsFunc(g.Moves, opens) {
		seen = append(seen, sightingOf(layoutSubject(g.Layout), g.ID, now))
		if g.Day != "" {
			seen = append(seen, sightingOf(daySubject(g.Day), g.ID, now))
		}
	}
	if g.Helped && !g.Counted {
		seen = append(seen, sightingOf(gameSubject(g.ID), history.NoTry, now))
	}
	return seen
}

// noteSightings puts each sighting after those of its subject that are here already, whatever the clock has done since.
func noteSightings(tx *sql.Tx, seen ...sighting) error {
	for _, s := range seen {
		_, err := tx.Exec("INSERT OR IGNORE INTO sightings SELECT ?1, ?2, max(?3, coalesce(max(at) + 1, 0)), ?4 FROM sightings WHERE subject = ?1",
			s.subject, s.Try, s.At.UnixMilli(), s.At.Format(time.DateOnly))
		if err != nil {
			return err
		}
	}
	return nil
}

// showToOthers notes that the running games on a layout, but for one, have had their mines shown.
func showToOthers(tx *sql.Tx, layout *game.Layout, except int64, now time.Time) error {
	size := layout.Size()
	others, err := allRows(tx, oneColumn[int64], "SELECT game FROM running JOIN running_layouts USING (game) WHERE game != ? AND board LIKE ? AND layout = ?",
		except, fmt.Sprintf("%dx%dx%%", size.Width, size.Height), encodeLayout(layout))
	for _, id := range others {
		if err == nil {
			err = noteSightings(tx, sightingOf(gameSubject(id), history.NoTry, now))
		}
	}
	return err
}

// MinesShown takes the rank from every unfinished game on a layout. It returns at once.
func (s *Store) MinesShown(layout *game.Layout) {
	now := s.Now()
	s.enqueue(job{
		sightings: []sighting{sightingOf(layoutSubject(layout), history.NoTry, now)},
		apply:     func(tx *sql.Tx, _ map[int64]saved) error { return showToOthers(tx, layout, history.NoTry, now) },
	})
}

// lowerRank marks a game by what was seen up to a moment. One that was not even the first on its board never began ranked.
func lowerRank(db querier, g *history.Game, until time.Time) error {
	const query = "SELECT try, at FROM sightings WHERE subject "
	read := func(s *history.Sighting, row scanner) error { return row.Scan(&s.Try, (*moment)(&s.At)) }
	ofGame, err := allRows(db, read, query+"= ?", gameSubject(g.ID))
	ofBoard, boardErr := allRows(db, read, query+"IN (SELECT subject FROM sightings WHERE try = ? AND try != 0)", g.ID)
	var begun time.Time
	for _, s := range ofBoard {
		if s.Try == g.ID && s.At.After(begun) {
			begun = s.At
		}
	}
	beganRanked := (g.Ranked() || g.Helped) && history.IsRanked(g.ID, begun, ofBoard)
	g.Assisted = !g.Ranked() || !beganRanked || !history.IsRanked(g.ID, until, append(ofGame, ofBoard...))
	g.Helped = g.Assisted && beganRanked
	return cmp.Or(err, boardErr)
}

// lowerResults applies the sightings that a merge has brought to the games that they may bear on.
func lowerResults(tx *sql.Tx) error {
	results, err := allRows(tx, func(f *history.Finished, row scanner) error {
		return row.Scan(&f.Game.ID, &f.Game.Assisted, &f.Game.Helped, (*moment)(&f.Ended))
	}, `SELECT game, assisted, helped, ended_at FROM results WHERE (NOT assisted OR helped)
		AND (day != '' OR EXISTS (SELECT 1 FROM sightings WHERE subject = 'game-' || game AND at <= ended_at))`)
	if err != nil {
		return err
	}
	for _, result := range results {
		g := &result.Game
		if err := lowerRank(tx, g, result.Ended); err != nil {
			return err
		}
		if _, err := tx.Exec("UPDATE results SET assisted = ?, helped = ? WHERE game = ?", g.Assisted, g.Helped, g.ID); err != nil {
			return err
		}
	}
	return nil
}

// IsRanked reports false if the file knows that a running or finished game has no rank.
func (s *Store) IsRanked(id int64) (bool, error) {
	g := history.Game{ID: id}
	err := s.read(func(c *connection) error {
		assisted, err := allRows(c.db, oneColumn[bool], "SELECT assisted FROM results WHERE game = ?", id)
		if g.Assisted = len(assisted) > 0 && assisted[0]; err != nil || len(assisted) > 0 {
			return err
		}
		return lowerRank(c.db, &g, s.Now())
	})
	return !g.Assisted, err
}
