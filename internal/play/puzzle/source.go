package puzzle

import (
	"context"
	"time"

	"minesweeper/internal/coach"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/records"
)

// Source is where the tasks come from, and what becomes of their results.
type Source struct {
	Tasks []coach.Task
	// More, unless it is nil, makes the task of any index, in the background. The source then ends only with its time.
	More  func(ctx context.Context, index int) (coach.Task, error)
	Title func() string
	// Caption is the message that says how far it has come.
	Caption  string
	IsLesson bool
	// Again, unless it is nil, starts it anew.
	Again func()

	// TimeLeft, unless it is nil, is its clock. Against a clock there is no help, and any answer leads on at once.
	TimeLeft func() (left time.Duration, runs bool)
	// Score, unless it is nil, hears how each task went.
	Score func(coach.Task, Result)
	// BeginTry returns the try at a task that is a whole puzzle, and SaveTry hears of each change to that.
	BeginTry func(*puzzles.Puzzle) *records.PuzzleTry
	SaveTry  func(*records.PuzzleTry)
	// Left, unless it is nil, is called if the player goes elsewhere before the end.
	Left func()
	// Describe, unless it is nil, adds to every panel.
	Describe func(*frame.Task)
	// Finished, unless it is nil, is called after the last task. The conclusion then stays on show.
	Finished   func([]Result)
	Conclusion func([]Result) frame.Basics
}

// Result is how a task went.
type Result struct {
	index          int
	missed, helped bool
	Took           time.Duration
	// Praise is set once the task is solved.
	Praise func() frame.Basics
}

// IsClean is true of a task that was solved at the first try, and with no help.
func (r Result) IsClean() bool { return !r.missed && !r.helped }

// Dot shows the result in a row of them.
func (r Result) Dot() frame.Dot {
	if r.helped && !r.missed {
		return frame.Helped
	}
	return frame.DotOf(r.IsClean())
}
