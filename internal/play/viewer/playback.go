package viewer

import (
	"slices"
	"time"

	"minesweeper/game"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/text"
)

// playbackInterval is short enough for the pointer and the timeline to glide.
const playbackInterval = 20 * time.Millisecond

// playback moves a viewer through its game. Its time is from, plus the clock's reading times the speed.
type playback struct {
	mode  *Mode
	clock stage.Clock
	from  time.Duration
	// speed is an index into stage.Speeds.
	speed int
}

func newPlayback(m *Mode) playback {
	return playback{mode: m, clock: m.NewClock(), speed: slices.Index(stage.Speeds(), 1)}
}

func (p *playback) time() time.Duration {
	return min(p.from+time.Duration(float64(p.clock.Read())*stage.Speeds()[p.speed]), p.mode.player.Duration())
}

func (p *playback) setTime(at time.Duration) {
	running := p.clock.IsRunning()
	p.from = at
	p.clock.StopAt(0)
	p.clock.Run(running)
}

func (p *playback) stop() { p.clock.Run(false) }

func (p *playback) toggle() {
	player, plays := p.mode.player, !p.clock.IsRunning()
	if plays && player.Index() == player.Len() {
		p.goTo(0, 0)
	}
	p.mode.Advice.ResetHintState()
	p.clock.Run(plays)
}

func (p *playback) tick() {
	if !p.clock.IsRunning() {
		return
	}
	now := p.time()
	if moves := p.movesBy(now); moves > p.mode.player.Index() {
		p.show(moves)
	}
	p.clock.Run(now < p.mode.player.Duration())
}

func (p *playback) movesBy(at time.Duration) int {
	if at >= p.mode.player.Duration() {
		return p.mode.player.Len()
	}
	return p.mode.player.MovesBy(at)
}

// show puts the board after a number of moves on show, with the cursor on the last.
func (p *playback) show(moves int) {
	m := p.mode
	m.player.Seek(moves)
	if last, ok := m.game().LastMove(); ok && last.Cell != game.Outside {
		m.Spotlight(last.Cell)
	}
	m.Advice.ResetHintState()
	m.reviewer.markMoment()
}

// goTo stops the playback after a number of moves, at a time.
func (p *playback) goTo(moves int, at time.Duration) {
	p.stop()
	p.setTime(at)
	p.show(moves)
}

func (p *playback) goToEnd() { p.goTo(p.mode.player.Len(), p.mode.player.Duration()) }

// stopAt is goTo, and says where that is.
func (p *playback) stopAt(moves int, at time.Duration) {
	m := p.mode
	p.goTo(moves, at)
	m.Out.Announce(text.Get("viewer.move", "Move", moves, "Moves", m.player.Len()), m.reviewer.spokenMoment())
}

// step goes back or on, to the next move that changes the board.
func (p *playback) step(command stage.Command) {
	player := p.mode.player
	if command == stage.Back {
		player.Step(-1)
	} else {
		player.Step(1)
	}
	p.stopAt(player.Index(), player.TimeOf(player.Index()))
}

func (p *playback) timeline() *stage.Timeline {
	t := &stage.Timeline{
		At: p.time(), Duration: p.mode.player.Duration(), Playing: p.clock.IsRunning(), Speed: p.speed,
		Moments: p.mode.reviewer.moments(),
		Seek:    func(at time.Duration) { p.stopAt(p.movesBy(at), at) },
		SetSpeed: func(speed int) {
			p.setTime(p.time())
			p.speed = speed
		},
	}
	if report := p.mode.reviewer.report; report != nil {
		t.Moves = report.Openings
	}
	return t
}
