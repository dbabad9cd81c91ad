package mode

import (
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/formats"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/records/history"
)

// The requests that a mode, the guide or a dialog can make. The player is asked first if one would lose something.
type (
	// Show puts a mode on show.
	Show struct{ Mode Mode }
	// GameBegun says that the live mode has a new game on its board.
	GameBegun struct{}

	// Play starts a game. With Keep, its dealing is that of the games to come.
	Play struct {
		Dealing game.Dealing
		Keep    bool
	}
	// PlayOn goes on with a replay's game after some of its moves.
	PlayOn struct {
		Replay Replay
		Moves  int
		At     time.Duration
	}
	// PlayChapter starts the board that ends a chapter of the path.
	PlayChapter struct {
		Chapter string
		Board   coach.ChapterBoard
	}
	// PlayCounted starts a board on which every click counts: each empty one and each spare flag is shown at once.
	PlayCounted struct{}
	// PlayDaily starts the board of a day, or goes on with it.
	PlayDaily struct{ Day string }

	// Watch shows a replay. The purpose is frame.ReviewGame, frame.Retry, or "" to play it.
	Watch struct {
		Replay  Replay
		Purpose frame.Command
	}
	// WatchRoute shows the fewest clicks that clear a layout.
	WatchRoute struct{ Layout *game.Layout }
	// ReviewStored opens a stored game. Leaving it leads back to Progress.
	ReviewStored struct{ Result history.Result }
	// Solved says that a position's answer is on show, which costs the rank of a game that it is from.
	Solved struct{ Position solver.Position }

	// TakeLesson starts one of [coach.Lessons].
	TakeLesson struct{ Name string }
	// Drill starts a round of one pattern.
	Drill struct{ Pattern solver.Pattern }
	// PractisePar starts a round of positions to clear within a par of clicks.
	PractisePar struct{}
	// OpenPuzzle sets the puzzle of a code.
	OpenPuzzle struct{ Code string }
	// RatedPuzzles sets one under some rules, at the player's rating or some points from it.
	RatedPuzzles struct {
		Rules  rules.Set
		Offset int
	}
	// SolveDaily sets the puzzle of a day.
	SolveDaily struct{ Day string }
	// Retry sets tasks about a game's mistakes, and offers the ways onward after them.
	Retry struct {
		Tasks  []coach.Task
		Onward func() []frame.Action
	}
)

func (Show) IsRequest()         {}
func (GameBegun) IsRequest()    {}
func (Play) IsRequest()         {}
func (PlayOn) IsRequest()       {}
func (PlayChapter) IsRequest()  {}
func (PlayDaily) IsRequest()    {}
func (Watch) IsRequest()        {}
func (WatchRoute) IsRequest()   {}
func (ReviewStored) IsRequest() {}
func (Solved) IsRequest()       {}
func (TakeLesson) IsRequest()   {}
func (Drill) IsRequest()        {}
func (PractisePar) IsRequest()  {}
func (PlayCounted) IsRequest()  {}
func (OpenPuzzle) IsRequest()   {}
func (RatedPuzzles) IsRequest() {}
func (SolveDaily) IsRequest()   {}
func (Retry) IsRequest()        {}

// PracticeFor returns what works on a habit, and the message of its button.
func PracticeFor(habit review.HabitKind) (practice frame.Request, label string) {
	switch habit {
	case review.ExtraClicks:
		return PractisePar{}, "speed.offer.par"
	case review.LongPauses:
		return frame.Practise, "speed.offer.patterns"
	case review.SlowPace:
		return frame.Rush, "speed.offer.rush"
	}
	return PlayCounted{}, "speed.offer.counted"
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
