package store

import (
	"database/sql"
	"slices"

	"minesweeper/internal/records/history"
)

// Reviewed is a result with the summary of its review, which is "" if none is stored yet.
type Reviewed struct {
	history.Result
	Summary string
	// IsLoneReplay marks an imported game that did not come with its whole sitting.
	IsLoneReplay bool
}

// LatestUnaided returns the latest games that pass a filter and were not assisted, and the latest wins among those, the earliest first.
// It leaves out false starts: the games with a given summary, and of those with none yet, the ones that were given up or lost at once.
func (s *Store) LatestUnaided(filter history.Filter, most int, falseStart string) ([]Reviewed, error) {
	const isFalseStart = `coalesce((SELECT summary = ? FROM reviews WHERE number = results.number),
		10 * bbbv_done < bbbv AND (outcome = 'abandoned' OR time_ms <= 1500))`
	where, args := whereOf(filter)
	latest := func(condition string) string {
		return "SELECT * FROM (SELECT number FROM results " + where + " AND NOT assisted AND " + condition + orderBy(history.Order{}) + " LIMIT ?)"
	}
	return fetch(s, func(r *Reviewed, row scanner) error { return scanResult(&r.Result, row, &r.Summary, &r.IsLoneReplay) },
		"SELECT number, "+resultColumns+", coalesce(summary, ''), "+isLoneReplay+" FROM results LEFT JOIN reviews USING (number) WHERE number IN ("+
			latest("outcome = 'won'")+" UNION "+latest("(outcome = 'won' OR NOT "+isFalseStart+")")+") ORDER BY ended_at, number",
		slices.Concat(args, []any{most}, args, []any{falseStart, most})...)
}

// ImportedSummaries returns those of some imported games that had no help. It finds them by their negative IDs, which have an index.
func (s *Store) ImportedSummaries(most int) ([]string, error) {
	return fetch(s, oneColumn[string], "SELECT summary FROM results CROSS JOIN reviews USING (number) WHERE game < 0 AND NOT assisted ORDER BY game LIMIT ?", most)
}

// CountUnreviewed counts the games that have no summary.
func (s *Store) CountUnreviewed() (count int, err error) {
	err = s.fetchRow([]any{&count}, "SELECT (SELECT count(*) FROM results) - (SELECT count(*) FROM reviews)")
	return count, err
}

// NextUnreviewed returns the numbers, below one, of some games that have no summary, the highest first.
func (s *Store) NextUnreviewed(below int64, most int) ([]int64, error) {
	return fetch(s, oneColumn[int64], `SELECT number FROM results AS r
		WHERE number < ? AND NOT EXISTS (SELECT 1 FROM reviews WHERE number = r.number) ORDER BY number DESC LIMIT ?`, below, most)
}

// Unreviewed is a game to review. Game is nil if its replay cannot be read.
type Unreviewed struct {
	Number, ID int64
	Game       *history.Game
}

// ToReview returns the games that have some numbers, the highest first.
func (s *Store) ToReview(numbers []int64) (games []Unreviewed, err error) {
	page, err := s.replaysOf(numbers, "number DESC")
	for _, stored := range page {
		stored.path = nil // A review has no use for it, and it is most of a replay.
		g, _ := stored.decode()
		games = append(games, Unreviewed{stored.Number, stored.id, g})
	}
	return games, err
}

// SaveReviews stores summaries by the games' IDs, as a deleted game's number can be given to another.
func (s *Store) SaveReviews(summaries map[int64]string) error {
	return s.transaction(func(tx *sql.Tx) error {
		for id, summary := range summaries {
			if _, err := tx.Exec("INSERT OR REPLACE INTO reviews SELECT number, ? FROM results WHERE game = ?", summary, id); err != nil {
				return err
			}
		}
		return nil
	})
}
