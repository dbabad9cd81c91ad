package stage

import (
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach"
	"minesweeper/internal/formats"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// Env is all that a mode is given.
type Env struct {
	Settings func() Settings
	Now      func() time.Time
	// Seed returns a new random number.
	Seed   func() uint64
	Runner *Runner
	Out    *Outbox

	Games    *records.Games
	Learning *records.Learning

	Input    Input
	Requests Requests
}

// Input is what a mode may ask of the mouse and the keys.
type Input interface {
	// PointedCell returns the cell that the player is pointing at, or game.Outside.
	PointedCell() int
	// PlaceCursor puts the cursor on a cell, and shows it.
	PlaceCursor(cell int)
	// CancelGesture forgets the buttons that are down.
	CancelGesture()
}

// Requests is how a mode asks to go elsewhere. The player is asked first if that would lose something.
type Requests interface {
	// Action returns what the shell does for a command that the mode leaves to it, or nil.
	Action(Command) func()
	// Do does a command as if its key had been pressed.
	Do(Command)
	// Prepare does work in the background, and runs what it returns, unless the player has moved on meanwhile.
	Prepare(Work)
	// Show puts a mode of the caller's own package on show.
	Show(Mode)

	// Choose is Play, and keeps the dealing for the games to come.
	Choose(game.Dealing)
	// Play starts a game, and PlayOn goes on with a replay's after some of its moves.
	Play(game.Dealing)
	PlayOn(replay Replay, moves int, at time.Duration)
	// PlayChapter starts the board that ends a chapter of the path.
	PlayChapter(chapter string, board coach.Board)
	// Watch shows a replay. The purpose is ReviewGame, Retry, or "" to play it.
	Watch(replay Replay, purpose Command)
	WatchRoute(*game.Layout)
	TakeLesson(name string)
	Drill(solver.Pattern)
	// Retry sets tasks about a game's mistakes, and offers the ways onward after them.
	Retry(tasks []coach.Task, onward func() []Action)
}

// Replay is a game to watch, and where it is from.
type Replay struct {
	*formats.Recording
	Dealing game.Dealing
	// File is the name of the file that it was read from, or "".
	File string
	// FromProgress leads back there when the replay is left.
	FromProgress bool
}

// FixedLayoutDealing is the dealing of a board whose mines were laid elsewhere.
func FixedLayoutDealing(size game.Size) game.Dealing {
	return game.Dealing{Size: size, FirstClick: game.FirstAnywhere}
}

// Offer returns the button of a command, labelled with a message.
func (e *Env) Offer(command Command, id string, values ...any) Action {
	return Action{Label: text.Get(id, values...), Command: command, Do: func() { e.Requests.Do(command) }}
}

// Today returns the day by the player's own clock, as [time.DateOnly] writes it.
func (e *Env) Today() string { return e.Now().Format(time.DateOnly) }
