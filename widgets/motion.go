//go:build cgo

package widgets

import (
	"math"
	"time"

	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/widgets/internal/style"
)

// motion is an animation: a wave that runs outwards from a cell. Ahead of it the cells keep
// their old pictures, so it is only the difference between two frames, shown gradually.
type motion struct {
	timer *qt.QTimer
	kind  frame.MotionKind
	// row and column are where the wave began, in the grid.
	row, column int
	began       time.Time
	// front is how many cells it has run, and reach how many it must.
	front, reach float64
}

// An opening is the shortest, as a fast player is waiting for its numbers.
var motionLengths = map[frame.MotionKind]time.Duration{
	frame.Opening: 120 * time.Millisecond, frame.Loss: 320 * time.Millisecond, frame.Win: 380 * time.Millisecond,
}

const (
	frameInterval = 16 * time.Millisecond
	// mostCellsInMotion is the largest view that can be repainted many times in a moment without delaying input.
	mostCellsInMotion = 2500
	// glowWidth is how many cells a win's band of light covers.
	glowWidth = 3
)

func (b *BoardWidget) startMotion(event frame.Motion) {
	m := &b.motion
	m.stop()
	origin := b.widgetOf(event.From)
	if b.session.Settings().NoMotion || style.Current().Bevelled || len(b.cells) > mostCellsInMotion || origin == nil {
		return
	}
	m.kind, m.row, m.column, m.began, m.front = event.Kind, origin.row, origin.column, time.Now(), 1.5
	farthest := math.Hypot(float64(max(m.row, b.view.rows-1-m.row)), float64(max(m.column, b.view.columns-1-m.column)))
	m.reach = farthest + glowWidth
	m.timer.Start(frameInterval)
}

// stop leaves it to the caller to draw what was still held back.
func (m *motion) stop() {
	if m.kind != frame.NoMotion {
		m.kind = frame.NoMotion
		m.timer.Stop()
	}
}

func (m *motion) advance() {
	share := float64(time.Since(m.began)) / float64(motionLengths[m.kind])
	if share >= 1 {
		m.stop()
	} else {
		m.front = max(m.front, share*m.reach)
		m.timer.Start(frameInterval)
	}
}

// at reports whether the wave has yet to come to a place in the grid, and whether it lights it up.
func (m *motion) at(row, column int) (ahead, glowing bool) {
	if m.kind == frame.NoMotion {
		return false, false
	}
	behind := m.front - math.Hypot(float64(row-m.row), float64(column-m.column))
	return behind < 0, m.kind == frame.Win && behind >= 0 && behind < glowWidth
}
