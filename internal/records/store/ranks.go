package store

import (
	"time"

	"minesweeper/internal/records/history"
)

// isRankedWin is spelt as in the index best_times, which SQLite uses only then.
const isRankedWin = "outcome = 'won' AND assisted = 0"

// Fastest returns the ten fastest ranked wins that pass a filter. Of equal times, the earlier comes first.
func (s *Store) Fastest(filter history.Filter) ([]history.Result, error) {
	where, args := whereOf(filter)
	return s.results(where+" AND "+isRankedWin+orderBy(history.Order{By: history.ByTime, Ascending: true})+" LIMIT 10", args...)
}

// RankedWins returns the latest ranked wins that pass a filter, the newest first.
func (s *Store) RankedWins(filter history.Filter, most int) ([]history.Result, error) {
	where, args := whereOf(filter)
	// This avoids isRankedWin and its index, so that SQLite goes by date and stops early.
	return s.results(where+" AND outcome = 'won' AND NOT assisted"+orderBy(history.Order{})+" LIMIT ?", append(args, most)...)
}

// Averages returns the means of the last 5, 12 and 100 ranked wins that pass a filter, as far as there are so many.
func (s *Store) Averages(filter history.Filter) ([]history.Average, error) {
	wins, err := s.RankedWins(filter, 100)
	var averages []history.Average
	var sum history.Figures
	for i, win := range wins {
		sum.Time += win.Time
		sum.BBBVDone += win.BBBVDone
		sum.Clicks += win.Clicks
		if count := i + 1; count == 5 || count == 12 || count == 100 {
			speed, _ := sum.Speed()
			mean := (sum.Time / time.Duration(count)).Round(time.Millisecond)
			averages = append(averages, history.Average{Wins: count, Time: mean, Speed: speed, Efficiency: sum.Efficiency()})
		}
	}
	return averages, err
}

// Standing returns where the game with an ID stands.
func (s *Store) Standing(id int64) (standing history.Standing, err error) {
	wins, err := s.results("WHERE game = ? AND "+isRankedWin, id)
	if len(wins) == 0 {
		return history.Standing{}, err
	}
	win := wins[0]
	standing.Overall, err = s.rank(win, history.Filter{Board: &win.Board})
	if err == nil && win.NoFlags {
		standing.NoFlags, err = s.rank(win, history.Filter{Board: &win.Board, NoFlags: true})
	}
	return standing, err
}

func (s *Store) rank(win history.Result, among history.Filter) (r history.Rank, err error) {
	where, args := whereOf(among)
	own := []any{win.Time.Milliseconds(), win.Ended.UnixMilli(), win.Number}
	err = s.fetchRow([]any{&r.Place, &r.Of, (*milliseconds)(&r.Margin)},
		`SELECT 1 + count(*) FILTER (WHERE (time_ms, ended_at, number) < (?1, ?2, ?3)), 1 + count(*), max(coalesce(min(time_ms) - ?1, 0), 0)
		FROM results `+where+" AND number != ?3 AND "+isRankedWin, append(own, args...)...)
	return r, err
}

// Best returns the best time of the ranked wins that pass a filter, and how many they are.
func (s *Store) Best(filter history.Filter) (best time.Duration, wins int, err error) {
	where, args := whereOf(filter)
	err = s.fetchRow([]any{(*milliseconds)(&best), &wins}, "SELECT coalesce(min(time_ms), 0), count(*) FROM results "+where+" AND "+isRankedWin, args...)
	return best, wins, err
}

// BestTime is [Store.Best] without the count, for which every win must be read.
func (s *Store) BestTime(filter history.Filter) (best time.Duration, err error) {
	where, args := whereOf(filter)
	err = s.fetchRow([]any{(*milliseconds)(&best)}, "SELECT coalesce(min(time_ms), 0) FROM results "+where+" AND "+isRankedWin, args...)
	return best, err
}

// CountWins counts the games that were won, with or without help, up to a limit.
func (s *Store) CountWins(most int) (int, error) {
	wins, err := fetch(s, oneColumn[int], "SELECT 1 FROM results WHERE outcome = 'won' LIMIT ?", most)
	return len(wins), err
}
