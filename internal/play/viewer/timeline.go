package viewer

import (
	"slices"
	"time"

	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

func (m *Mode) togglePlaying() {
	p := m.playback
	plays := !p.clock.IsRunning()
	if plays && p.Index() == p.Len() {
		m.goTo(0, 0)
	}
	m.Advice.ResetHintState()
	p.clock.Run(plays)
}

func (m *Mode) Tick() {
	if m.playback.tick() {
		m.showLastMove()
	}
}

// showLastMove puts the cursor on it, and marks the key moment that the board stands at.
func (m *Mode) showLastMove() {
	if last, ok := m.playback.Game().LastMove(); ok {
		m.Spotlight(last.Cell)
	}
	m.Advice.ResetHintState()
	m.markMoment()
}

func (m *Mode) goTo(moves int, at time.Duration) {
	m.playback.goTo(moves, at)
	m.showLastMove()
}

func (m *Mode) goToEnd() { m.goTo(m.playback.Len(), m.playback.Duration()) }

// stopAt is goTo, and says where that is.
func (m *Mode) stopAt(moves int, at time.Duration) {
	m.goTo(moves, at)
	m.Out.Announce(text.Get("viewer.move", "Move", moves, "Moves", m.playback.Len()), m.spokenMoment())
}

// step goes back or on, to the next move that changes the board.
func (m *Mode) step(command frame.Command) {
	p := m.playback
	if command == frame.Back {
		p.Step(-1)
	} else {
		p.Step(1)
	}
	m.stopAt(p.Index(), p.TimeOf(p.Index()))
}

func (m *Mode) timeline() *frame.Timeline {
	p := m.playback
	t := &frame.Timeline{
		At: p.time(), Duration: p.Duration(), Playing: p.clock.IsRunning(), Speed: p.speed, Moments: m.cards(slices.Concat(m.keyMoments, m.partMoments)),
		Seek: func(at time.Duration) { m.stopAt(p.movesBy(at), at) }, SetSpeed: p.setSpeed,
	}
	if m.report != nil {
		t.Moves = m.report.Openings
	}
	if m.part != nil {
		t.Part, t.PartClicks = m.part.Part, m.part.times
	}
	return t
}
