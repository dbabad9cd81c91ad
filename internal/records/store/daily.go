package store

import (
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
		"SELECT 1 FROM daily_tries WHERE day = ?1 UNION SELECT 1 FROM running WHERE day = ?1", day)
	return len(tries) > 0, err
}

// DaysCleared returns the days whose board was won, at any try, on the day itself or in a try that began ranked on it.
func (s *Store) DaysCleared() ([]string, error) {
	wins, err := s.results("WHERE day != '' AND outcome = 'won'")
	var days []string
	for _, win := range wins {
		if !win.Assisted || win.Helped || win.Ended.Format(time.DateOnly) == win.Day {
			days = append(days, win.Day)
		}
	}
	return days, err
}
