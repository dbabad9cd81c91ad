package store

import (
	"database/sql"
	"time"

	"minesweeper/internal/records/history"
)

// DailyResults returns the first try of each day in a month that has one, by [Game.Day].
func (s *Store) DailyResults(year int, month time.Month) (map[string]history.DailyResult, error) {
	start := time.Date(year, month, 1, 0, 0, 0, 0, time.UTC)
	from, to := start.Format(time.DateOnly), start.AddDate(0, 1, -1).Format(time.DateOnly)
	// A try that began ranked is the first, even if another window finished a later one sooner.
	tries, err := s.results("WHERE day != '' AND day BETWEEN ? AND ? ORDER BY assisted AND NOT helped, ended_at, number", from, to)
	first := make(map[string]history.DailyResult)
	for _, try := range tries {
		if _, found := first[try.Day]; !found {
			first[try.Day] = history.DailyResult{Day: try.Day, Outcome: try.Outcome, Time: try.Time, Ranked: !try.Assisted}
		}
	}
	return first, err
}

// DailyTried reports whether a day's board was ever begun, or has a running game.
func (s *Store) DailyTried(day string) (bool, error) {
	tries, err := fetch(s, oneColumn[int],
		"SELECT 1 FROM sightings WHERE subject = ? UNION SELECT 1 FROM running WHERE day = ?", daySubject(day), day)
	return len(tries) > 0, err
}

// noteCleared adds a fact if a win, at any try, keeps its day in the streak.
func noteCleared(tx *sql.Tx, finished history.Finished) error {
	g := &finished.Game
	if g.Day == "" || finished.Outcome != history.Won {
		return nil
	}
	cleared := NamedFact(ClearedFact, g.Day, finished.Ended)
	begunOn, err := allRows(tx, oneColumn[string], "SELECT date FROM sightings WHERE subject = ? AND try = ?", daySubject(g.Day), g.ID)
	if err != nil || !history.KeepsStreak(g.Day, append(begunOn, cleared.Date)...) {
		return err
	}
	return cleared.insert(tx)
}
