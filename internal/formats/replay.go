package formats

import (
	"fmt"
	"time"

	"minesweeper/game"
	"minesweeper/game/input"
)

// Event is a button's action over a cell, which may be game.Outside.
type Event struct {
	Kind input.EventKind
	Cell int
	At   time.Duration
	// Point is where in the replay's path the pointer then was.
	Point int
}

// Aids says whether a game was played with help.
type Aids uint8

// Most files do not say.
const (
	AidsUnknown Aids = iota
	AidsNone
	AidsUsed
)

// Replay is a recording of the mouse. Its times are the file's, which may begin before the game's clock does.
type Replay struct {
	// Events leaves out the pointer's movements, but for one that ends the recording.
	Events []Event
	// Path has each place that the pointer went to.
	Path          []game.Point
	QuestionMarks bool
	// ChordOnClick makes a plain click on an open cell a chord.
	ChordOnClick bool

	// What the file says of the game, as in a [Recording].
	Aids                      Aids
	NoGuess, Paused, Official bool
	Guesses                   game.Guesses
	Dealt                     string
	// A file gives either of these dates, or none.
	Started, Ended time.Time
	// Player is the name in the file, or "". No recording takes it, so it is never stored or written.
	Player string
}

// add records an event at a position in pixels.
func (r *Replay) add(size game.Size, cellSize int, kind input.EventKind, x, y int, at time.Duration) {
	cell := game.Outside
	if x >= 0 && y >= 0 {
		cell = size.Cell(y/cellSize, x/cellSize)
	}
	if kind != input.PresetFlag && kind != input.MarksSwitched {
		r.moveTo(game.Point{At: at, X: float32(x) / float32(cellSize), Y: float32(y) / float32(cellSize)})
	}
	if n := len(r.Events); n > 0 && r.Events[n-1].Kind == input.Moved {
		r.Events = r.Events[:n-1]
	}
	r.Events = append(r.Events, Event{kind, cell, at, max(len(r.Path)-1, 0)})
}

func (r *Replay) moveTo(point game.Point) {
	if n := len(r.Path); n == 0 || r.Path[n-1].X != point.X || r.Path[n-1].Y != point.Y {
		r.Path = append(r.Path, point)
	}
}

// Recording is a played game, ready to be shown or written.
type Recording struct {
	Game *game.Game
	// Time is the clock at the end, which in an unfinished game may be past the last move.
	Time time.Duration
	// Path is the pointer's way while the clock ran, in order of time. It may be empty.
	Path []game.Point
	// Ended is the date of the end, or zero if that is not known.
	Ended time.Time

	// HelpedMoves are the indexes of the moves that a hint or the odds gave, in order.
	HelpedMoves []int

	Aids            Aids
	NoGuess, Paused bool
	Guesses         game.Guesses
	// Official says that a ranking program dealt the board by its standard rules.
	Official bool
	// Dealt names the first click, the grade and the guesses in a file of our own, such as "safe random luck". It may be "".
	Dealt string
}

// Fair reports whether the game is known to have had no help and no pause.
func (r *Recording) Fair() bool { return r.Aids == AidsNone && !r.Paused }

// Counters returns the figures of the whole game.
func (r *Recording) Counters() game.Counters { return r.Game.Counters(r.Time, r.Path) }

// started is the date of the start, as if there had been no pause.
func (r *Recording) started() time.Time { return r.Ended.Add(-r.Time) }

// FileName proposes a name with no extension, such as "expert_48.213s_3bv212" or "20x20x30_7.500s_3bv11_lost".
func (r *Recording) FileName() string {
	size := r.Game.Size()
	board := fmt.Sprintf("%dx%dx%d", size.Width, size.Height, size.Mines)
	for _, preset := range game.Presets() {
		if preset.Size == size {
			board = preset.Name
		}
	}
	_, bbbv := r.Game.BBBV()
	name := fmt.Sprintf("%s_%ss_3bv%d", board, formatSeconds(r.Time), bbbv)
	switch r.Game.Status() {
	case game.Won:
		return name
	case game.Lost:
		return name + "_lost"
	}
	return name + "_unfinished"
}

func formatSeconds(t time.Duration) string {
	return fmt.Sprintf("%d.%03d", t/time.Second, t.Milliseconds()%1000)
}

// sinceEpoch returns the date that a file gives in microseconds, or zero for one that cannot be meant.
func sinceEpoch(microseconds int64) time.Time {
	date := time.UnixMicro(microseconds)
	if date.Year() <= 1970 || date.Year() > 9999 {
		return time.Time{}
	}
	return date
}
