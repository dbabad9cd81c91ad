package viewer

import (
	"slices"
	"time"

	"minesweeper/game"
	"minesweeper/internal/formats"
	"minesweeper/internal/formats/replay"
	"minesweeper/internal/play/advice"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
)

// playbackInterval is short enough for the pointer and the timeline to glide.
const playbackInterval = 20 * time.Millisecond

// playback is a recorded game at some moment. Its time is from, plus the clock's reading times the speed.
type playback struct {
	*replay.Player
	clock mode.Clock
	from  time.Duration
	// speed is an index into frame.Speeds.
	speed int
}

func newPlayback(r *formats.Recording, clock mode.Clock) *playback {
	return &playback{Player: replay.NewPlayer(r), clock: clock, speed: slices.Index(frame.Speeds(), 1)}
}

func (p *playback) Size() game.Size          { return p.Game().Size() }
func (p *playback) Tile(cell int) game.Tile  { return p.Game().Tile(cell) }
func (p *playback) Position() *game.Position { return p.Game().Visible() }
func (p *playback) Version() advice.Version  { return advice.Version{Undos: p.Index()} }
func (p *playback) HasOdds() bool            { return !p.isOver() }
func (p *playback) isOver() bool             { return p.Game().Status().Over() }
func (p *playback) stop()                    { p.clock.Run(false) }

func (p *playback) time() time.Duration {
	return min(p.from+time.Duration(float64(p.clock.Read())*frame.Speeds()[p.speed]), p.Duration())
}

func (p *playback) setTime(at time.Duration) {
	running := p.clock.IsRunning()
	p.from = at
	p.clock.StopAt(0)
	p.clock.Run(running)
}

func (p *playback) setSpeed(speed int) {
	p.setTime(p.time())
	p.speed = speed
}

// tick plays the moves whose time has come, and reports whether there were any.
func (p *playback) tick() bool {
	if !p.clock.IsRunning() {
		return false
	}
	now := p.time()
	p.clock.Run(now < p.Duration())
	moves := p.movesBy(now)
	if moves <= p.Index() {
		return false
	}
	p.Seek(moves)
	return true
}

func (p *playback) movesBy(at time.Duration) int {
	if at >= p.Duration() {
		return p.Len()
	}
	return p.MovesBy(at)
}

// goTo stops after a number of moves, at a time.
func (p *playback) goTo(moves int, at time.Duration) {
	p.stop()
	p.setTime(at)
	p.Seek(moves)
}
