package frame

import (
	"time"

	"minesweeper/game"
	"minesweeper/internal/coach/review"
)

// Strip is the row below the board: a [BoardName], a [Timeline], an [Editor] or [Dots].
type Strip interface{ isStrip() }

func (*BoardName) isStrip() {}
func (*Timeline) isStrip()  {}
func (*Editor) isStrip()    {}
func (*Dots) isStrip()      {}

// BoardName names the game's board, on a button that opens New game.
type BoardName struct {
	Name Action
	// Traits say how it is dealt, and whether it is assisted.
	Traits []string
}

// Timeline is a replay's controls.
type Timeline struct {
	At, Duration time.Duration
	Playing      bool
	// Speed is an index into [Speeds].
	Speed int
	// Moves are the times of the moves that opened cells, in order. Each took the time since the one before.
	Moves []time.Duration
	// PartClicks are the times of the clicks of the Part that is chosen, if one is.
	Part       review.Part
	PartClicks []time.Duration
	// Moments are marked above them.
	Moments []Moment

	Seek     func(at time.Duration)
	SetSpeed func(speed int)
}

// Speeds returns how many times as fast as life a replay can play.
func Speeds() []float64 { return []float64{0.25, 0.5, 1, 2, 4, 8} }

// Editor is the keys of a study, which call [Board.Type], and the size of its part in view.
type Editor struct {
	// Size may have [solver.UnknownMines].
	Size   game.Size
	Resize func(game.Size)
}

// Dots is how far a lesson, a round or a puzzle has come.
type Dots struct {
	Dots []Dot
	// Caption says the same in words.
	Caption string
}
