package store

import "time"

// DailyResult is how the first try at a day's board ended.
type DailyResult struct {
	Day     string
	Outcome Outcome
	Time    time.Duration
	// Ranked says that the try was not assisted.
	Ranked bool
	// Number names the game to [Store.Replay].
	Number int64
}

// DailyResults returns the first try of each day in a month that has one, by [Game.Day].
func (s *Store) DailyResults(year int, month time.Month) (map[string]DailyResult, error) {
	first := time.Date(year, month, 1, 0, 0, 0, 0, time.UTC)
	return s.firstTries(first.Format(time.DateOnly), first.AddDate(0, 1, -1).Format(time.DateOnly))
}

func (s *Store) firstTries(from, to string) (map[string]DailyResult, error) {
	// A try that began ranked is the first, even if another window finished a later one sooner.
	tries, err := s.results("WHERE day != '' AND day BETWEEN ? AND ? ORDER BY assisted AND NOT helped, ended_at, number", from, to)
	first := make(map[string]DailyResult)
	for _, try := range tries {
		if _, found := first[try.Day]; !found {
			first[try.Day] = DailyResult{try.Day, try.Outcome, try.Time, !try.Assisted, try.Number}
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

// DailyStreak counts the days in a row whose first try was a ranked win.
// They run up to today, or to yesterday while today's board has no result.
func (s *Store) DailyStreak(today string) (int, error) {
	day, err := time.Parse(time.DateOnly, today)
	if err != nil {
		return 0, err
	}
	tries, err := s.firstTries("", today)
	if _, finished := tries[today]; !finished {
		day = day.AddDate(0, 0, -1)
	}
	for streak := 0; ; streak++ {
		try := tries[day.AddDate(0, 0, -streak).Format(time.DateOnly)]
		if try.Outcome != Won || !try.Ranked {
			return streak, err
		}
	}
}
