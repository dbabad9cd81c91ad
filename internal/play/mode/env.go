package mode

import (
	"time"

	"minesweeper/game/input"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/records"
)

// Env is all that a mode is given.
type Env struct {
	Settings func() Settings
	Now      func() time.Time
	// Seed returns a new random number.
	Seed   func() uint64
	Runner *background.Runner
	// Opening is a file, a stored game or a puzzle on its way to being shown.
	Opening background.Job
	Out     *frame.Outbox
	Input   *Input

	Games    *records.Games
	Learning *records.Learning
}

// Input is how the mouse and the keys stand.
type Input struct {
	input.Pointer
	// Over is the cell under the mouse, or game.Outside.
	Over int
	// UsesKeys is set while the keys were used last, and so the cursor shows.
	UsesKeys bool
}

// Prepare does work in the background, and runs what it returns, unless the player has moved on meanwhile.
func (e *Env) Prepare(work background.Work) {
	e.Runner.Run(&e.Opening, background.FullWait, work)
}

// Today returns the day by the player's own clock, as [time.DateOnly] writes it.
func (e *Env) Today() string { return e.Now().Format(time.DateOnly) }
