package game

import "time"

const (
	// readingTime is the least in which anyone reads a new opening and acts on it.
	readingTime = 500 * time.Millisecond
)

// IsBlind reports whether a move is one of the clicks that start a game without reading it: those in search of
// an opening, and those that follow it too soon to rest on it. A mark or a chord ends them.
func (g *Game) IsBlind(m Move) bool {
	if m.Action != Open || len(g.Targets(m)) == 0 {
		return false
	}
	if g.score == 0 {
		return true
	}
	var last time.Duration
	for i, turn := range g.turns {
		if turn.move.Action != Open || 10*i >= g.size.Cells()-g.size.Mines { // A dense board may have no opening.
			return false
		}
		if last = turn.move.At; g.tiles[turn.move.Cell] == 0 {
			return false
		}
	}
	return !g.isPlainMine(m.Cell) || m.At > last && m.At-last <= readingTime
}
