package game

import (
	"slices"
	"time"
)

const (
	// readingTime is the least in which anyone reads a new opening and acts on it.
	readingTime = 500 * time.Millisecond
	// burstTime is how long speed players go on clicking far from the numbers, in the hope of a second opening.
	burstTime = 1500 * time.Millisecond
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
	// Marks from before the first click rest on nothing, and say nothing.
	turns := g.turns[slices.IndexFunc(g.turns, func(t turn) bool { return t.move.Action == Open }):]
	var last time.Duration
	for i, turn := range turns {
		if isNoPlainClick(turn) || 10*i >= g.size.Cells()-g.size.Mines { // A dense board may have no opening.
			return false
		}
		if last = turn.move.At; g.tiles[turn.move.Cell] == 0 {
			isFromNumbers := g.touchesNumber(m.Cell, func(int) bool { return true })
			isSoon := m.At > last && (m.At-last <= readingTime || m.At-last <= burstTime && !isFromNumbers)
			return isSoon && !slices.ContainsFunc(turns[i:], isNoPlainClick)
		}
	}
	return !g.isPlainMine(m.Cell) || m.At > last && m.At-last <= readingTime
}

func isNoPlainClick(t turn) bool { return t.move.Action != Open }
