package replay

import (
	"sort"
	"time"

	"minesweeper/game"
	"minesweeper/internal/formats"
)

// Player is a recorded game at any moment: its timeline, and the times and the pointer that go with it.
// It has no clock. To show the moment t, call Seek(MovesBy(t)); after a Step, the moment is TimeOf(Index()).
type Player struct {
	*game.Timeline
	recording *formats.Recording
	// times has the moment after each number of moves. It never goes back, though the times in a file can.
	times []time.Duration
}

// NewPlayer returns a player that is before the first move. The recording must not change while it is in use.
func NewPlayer(r *formats.Recording) *Player {
	moves := r.Game.Moves()
	times := make([]time.Duration, len(moves)+1)
	for i, move := range moves {
		times[i+1] = max(times[i], move.At)
	}
	return &Player{game.NewTimeline(r.Game), r, times}
}

// Duration is how long the recording runs.
func (p *Player) Duration() time.Duration { return max(p.recording.Time, p.times[p.Len()]) }

// TimeOf returns the moment at which a number of moves, from 0 to Len, had been made.
func (p *Player) TimeOf(moves int) time.Duration { return p.times[moves] }

// MovesBy returns how many moves had been made by a time.
func (p *Player) MovesBy(at time.Duration) int {
	return sort.Search(p.Len(), func(i int) bool { return p.times[i+1] > at })
}

// Trail returns the pointer's way during the span before a time, oldest first, since it last came onto the board.
// It ends where the pointer then was, and is empty if that was off the board or is not recorded.
func (p *Player) Trail(at, span time.Duration) []game.Point {
	path := game.PathUntil(p.recording.Path, at)
	start := len(path)
	for start > 0 && path[start-1].Cell(p.Game().Size()) != game.Outside {
		start--
		if path[start].At <= at-span {
			break
		}
	}
	return path[start:]
}

// Counters returns the figures of the moves on show, with the clock at a time.
func (p *Player) Counters(at time.Duration) game.Counters {
	return p.Game().Counters(at, p.recording.Path)
}
