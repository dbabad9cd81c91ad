package history

import (
	"time"
)

// Totals sums up the games on one board.
type Totals struct {
	Board
	// Played counts the games that began ranked. Each was Won, Lost or Abandoned without help, or was Helped.
	Played, Won, Lost, Abandoned, Helped int
	Streak, BestStreak                   int
	// BestInHundred is the most wins in 100 games running.
	BestInHundred int
	// AssistedPlayed and AssistedWon include the Helped games.
	AssistedPlayed, AssistedWon int
	// Imported games count in no other field. Those of a whole sitting count as if played here, and not in this one.
	Imported int
}

// WinRate is the share of the games played that were won. With none, there is no rate.
func (t Totals) WinRate() (float64, bool) {
	return float64(t.Won) / float64(max(t.Played, 1)), t.Played > 0
}

// Games counts each game once.
func (t Totals) Games() int { return t.Played - t.Helped + t.AssistedPlayed + t.Imported }

// Average is the mean of some of the latest ranked wins.
type Average struct {
	Wins int
	Time time.Duration
	// Speed is their 3BV a second and Efficiency their 3BV a click, taken together.
	Speed, Efficiency float64
}

// Standing is where a game stands among the ranked wins on its board, and among those with no flags.
type Standing struct{ Overall, NoFlags Rank }

// Rank is a place among wins. Its zero value is for a game that has none.
type Rank struct {
	// Place counts from 1. A time that only equals an earlier one comes after it.
	Place, Of int
	// Margin is how much faster the game in first place is than the next. It is 0 for any other, and for an only win.
	Margin time.Duration
}

// Runs returns the records of wins in 100 games, and in a row.
func (t Totals) Runs() Values {
	return Values{WinsInHundred: float64(t.BestInHundred), WinsInARow: float64(t.BestStreak)}
}
