package history

import (
	"time"
)

// Outcome is how a game first ended.
type Outcome string

// A game is abandoned if it is replaced after its first cell opened.
const (
	Won       Outcome = "won"
	Lost      Outcome = "lost"
	Abandoned Outcome = "abandoned"
)

// Figures measure how well a game was played.
type Figures struct {
	Time time.Duration
	// BBBV is the board's 3BV, and BBBVDone how much of it was cleared.
	BBBV, BBBVDone int
	Clicks         int
}

// Speed is the 3BV cleared a second. A game that took no time has none.
func (f Figures) Speed() (float64, bool) {
	if f.Time <= 0 {
		return 0, false
	}
	return float64(f.BBBVDone) / f.Time.Seconds(), true
}

// Efficiency is the 3BV cleared a click.
func (f Figures) Efficiency() float64 { return float64(f.BBBVDone) / float64(max(f.Clicks, 1)) }

// Result is a finished game.
type Result struct {
	// Number names the game to the store.
	Number int64
	Ended  time.Time
	Board
	Outcome Outcome
	// These are as in [Game].
	Assisted, Helped, Paused bool
	Day                      string
	Lent                     int

	// Imported says that the game came from a file, and NoFlags that it had no effective right click.
	Imported, NoFlags bool
	Figures
}

// Finished is a whole game, with how and when it ended.
type Finished struct {
	Game    Game
	Outcome Outcome
	Figures Figures
	Ended   time.Time
	// IsFromSet marks an imported game that came with all the others of its sitting, and so says something of the win rate.
	IsFromSet bool
}

// DailyResult is how the first try at a day's board ended.
type DailyResult struct {
	Day     string
	Outcome Outcome
	Time    time.Duration
	// Ranked says that the try was not assisted.
	Ranked bool
}
