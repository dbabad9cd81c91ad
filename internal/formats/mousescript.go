package formats

import (
	"math"
	"slices"
	"time"

	"minesweeper/game"
	"minesweeper/game/input"
)

// writtenCellSize is the size in pixels of a cell in the replays that are written.
const writtenCellSize = 16

type pixel struct{ x, y int }

// outsidePixel is the one place that stands for all that is off the board.
func outsidePixel(size game.Size) pixel {
	return pixel{size.Width * writtenCellSize, size.Height * writtenCellSize}
}

// stroke is an event as it is written.
type stroke struct {
	kind input.EventKind
	pixel
	at time.Duration
}

func (r *Recording) hasQuestionMarks() bool {
	return slices.ContainsFunc(r.Game.Moves(), func(m game.Move) bool { return m.Action == game.FlagOrQuestion })
}

// script returns what a mouse must do to play the recording, with times that never go back.
// Moves that were undone are left out, as no format can take one back.
func (r *Recording) script(withQuestionMarks bool) []stroke {
	g := game.NewOn(r.Game.Layout())
	m := mouse{size: g.Size(), ahead: r.Path, cell: game.Outside, pixel: outsidePixel(g.Size())}
	marking := r.hasQuestionMarks()
	for _, move := range r.Game.StandingMoves() {
		flags := g.Flags()
		changed := g.Apply(move)
		isMark := move.Action.IsMark()
		if isMark && changed && g.Flags() == flags && !withQuestionMarks {
			continue // There is no question mark to clear.
		}
		if g.Status().Over() {
			m.follow(len(game.PathUntil(m.ahead, move.At)))
		} else if g.Status() == game.Playing {
			m.approach(move)
		}
		// A right click that marks nothing is timed at its release, when the pointer may have gone on to another open cell.
		if isMark && !changed && len(r.Path) > 0 && (m.cell == game.Outside || g.Tile(m.cell).IsNumber()) {
			move.Cell = m.cell
		}
		m.settleOn(move.Cell)
		if isMark && withQuestionMarks && marking != (move.Action == game.FlagOrQuestion) {
			marking = !marking
			m.write(input.MarksSwitched, move.At)
		}
		for _, kind := range buttonsFor(move.Action) {
			m.write(kind, move.At)
		}
	}
	if !g.Status().Over() {
		m.follow(len(game.PathUntil(m.ahead, r.Time)))
		m.write(input.Moved, r.Time)
	}
	return m.strokes
}

// buttonsFor returns the press and release that stand for a move in a file.
func buttonsFor(action game.Action) [2]input.EventKind {
	switch action {
	case game.Open:
		return [2]input.EventKind{input.LeftDown, input.LeftUp}
	case game.Chord:
		return [2]input.EventKind{input.MiddleDown, input.MiddleUp}
	}
	return [2]input.EventKind{input.RightDown, input.RightUp}
}

// mouse follows a recorded path, and writes down what it does.
type mouse struct {
	size    game.Size
	ahead   []game.Point
	strokes []stroke
	// Where it is, which may not be written yet.
	cell int
	pixel
	// The lengths of the recorded path and the written one so far.
	recorded, written odometer
}

// approach follows the path up to a move. Of the points that share its time, the first on its cell is the click's.
func (m *mouse) approach(move game.Move) {
	m.follow(len(game.PathUntil(m.ahead, move.At-1)))
	if m.cell != move.Cell {
		isOnCell := func(p game.Point) bool { return p.Cell(m.size) == move.Cell }
		m.follow(slices.IndexFunc(game.PathUntil(m.ahead, move.At), isOnCell) + 1)
	}
}

func (m *mouse) follow(points int) {
	for _, point := range m.ahead[:points] {
		m.cell, m.pixel = point.Cell(m.size), outsidePixel(m.size)
		if m.cell != game.Outside {
			x, y := float64(point.X)*writtenCellSize, float64(point.Y)*writtenCellSize
			m.recorded.goTo(x, y)
			m.pixel = pixel{int(x), int(y)}
		}
		if m.isWorthWriting() {
			m.write(input.Moved, point.At)
		}
	}
	m.ahead = m.ahead[points:]
}

// isWorthWriting keeps the path's length true. Cut to whole pixels, a finer path turns into a staircase
// that is up to a quarter longer, so a small step waits while it would make the written path the longer one.
func (m *mouse) isWorthWriting() bool {
	const smallStep, rounding = 4, 0.5
	if len(m.strokes) > 0 && m.strokes[len(m.strokes)-1].pixel == m.pixel {
		return false
	}
	step := m.written.distanceTo(float64(m.x), float64(m.y))
	return m.cell == game.Outside || step > smallStep || m.written.length+step <= m.recorded.length+rounding
}

// settleOn jumps to the middle of a cell unless the mouse is on it, as it need not be for a move made by key.
func (m *mouse) settleOn(cell int) {
	if cell == m.cell {
		return
	}
	m.cell, m.pixel = cell, outsidePixel(m.size)
	if cell != game.Outside {
		row, column := m.size.RowColumn(cell)
		m.pixel = pixel{column*writtenCellSize + writtenCellSize/2, row*writtenCellSize + writtenCellSize/2}
	}
}

func (m *mouse) write(kind input.EventKind, at time.Duration) {
	if len(m.strokes) > 0 {
		at = max(at, m.strokes[len(m.strokes)-1].at)
	}
	// What is written before the path begins, such as an early flag, is not part of its length.
	if m.cell != game.Outside && m.recorded.started {
		m.written.goTo(float64(m.x), float64(m.y))
	}
	m.strokes = append(m.strokes, stroke{kind, m.pixel, max(at, 0)})
}

// odometer adds up the straight lines between places.
type odometer struct {
	started      bool
	x, y, length float64
}

func (o *odometer) distanceTo(x, y float64) float64 {
	if !o.started {
		return 0
	}
	return math.Hypot(x-o.x, y-o.y)
}

func (o *odometer) goTo(x, y float64) { *o = odometer{true, x, y, o.length + o.distanceTo(x, y)} }
