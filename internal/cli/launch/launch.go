// Package launch is what the command line asks of the window. The two share it, and neither imports the other.
package launch

import (
	"minesweeper/game"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/formats"
)

// Options are how a session starts.
type Options struct {
	DataDir string
	// Resume continues the saved game, if there is one.
	Resume bool
	// File, if not nil, is shown at the start.
	File     *formats.Document
	FileName string
	// Import, if not "", is a backup or other collection that the window is to import.
	Import string
	// Day, if not "", asks for that day's board.
	Day string
	// Puzzle, if not "", is the code of one to show. Rules, if not nil, asks for a rated puzzle under them.
	Puzzle string
	Rules  *rules.Set
	// Seed, if not nil, is the first game's.
	Seed *uint64

	// These stand in for the stored settings during this run, where they are not zero.
	Dealing       func(stored game.Dealing) game.Dealing
	QuestionMarks *bool
	Language      string
}
