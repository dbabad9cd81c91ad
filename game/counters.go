package game

import (
	"math"
	"time"
)

// Counters are the figures that speed players compare, as the ranking programs define them.
// Each ratio is a method, which also reports whether it is defined: most are not before the first cell opens.
type Counters struct {
	Size   Size
	Time   time.Duration
	Clicks Clicks
	// Effective counts the left clicks that opened a safe cell, the first flag on each mine,
	// and the chords that opened a cell. A move that was undone is not effective.
	Effective Clicks
	// BBBVDone is how much of the 3BV is cleared. See [Layout.BBBV].
	BBBV, BBBVDone int
	// Openings are the connected groups of zeros, and Islands those of numbers with no zero beside them.
	Openings, Islands int
	// Path is how far the pointer went over the board, in the pixels of a 16-pixel cell.
	Path float64
}

// Counters returns the game's figures at a time on its clock. The path, in order of time, may run past it.
func (g *Game) Counters(at time.Duration, path []Point) Counters {
	c := Counters{Size: g.size, Time: at, Clicks: g.clicks, Path: pathLength(g.size, PathUntil(path, at))}
	if g.layout != nil {
		c.Effective = g.effectiveClicks()
		solved := g.readSolved()
		defer solved.Unlock()
		c.BBBVDone, c.BBBV, c.Openings, c.Islands = solved.done, solved.total, solved.openings, solved.islands
	}
	return c
}

func (g *Game) effectiveClicks() Clicks {
	var effective Clicks
	flagged := make([]uint64, len(g.tiles)/64+1) // a bit a cell
	for _, turn := range g.turns {
		cell := turn.move.Cell
		switch action := turn.move.Action; {
		case action == Chord:
			effective.Double++
		case action == Open && !g.layout.IsMine(cell):
			effective.Left++
		case action != Open && g.layout.IsMine(cell) && flagged[cell/64]&(1<<(cell%64)) == 0:
			effective.Right++
			flagged[cell/64] |= 1 << (cell % 64)
		}
	}
	return effective
}

func ratio(count int, per float64) (float64, bool) {
	if per <= 0 {
		return 0, false
	}
	return float64(count) / per, true
}

// NoFlags reports whether the game had no effective right click: one that put a flag on a mine.
func (c Counters) NoFlags() bool { return c.Effective.Right == 0 }

// BBBVPerSecond is the solved 3BV over the time.
func (c Counters) BBBVPerSecond() (float64, bool) { return ratio(c.BBBVDone, c.Time.Seconds()) }

// ClicksPerSecond is all the clicks over the time.
func (c Counters) ClicksPerSecond() (float64, bool) { return ratio(c.Clicks.Total(), c.Time.Seconds()) }

// EstimatedSeconds is how long the whole board takes at the pace so far.
func (c Counters) EstimatedSeconds() (float64, bool) {
	times, ok := ratio(c.BBBV, float64(c.BBBVDone))
	return c.Time.Seconds() * times, ok
}

// Efficiency, or IOE, is the solved 3BV over the clicks.
func (c Counters) Efficiency() (float64, bool) { return ratio(c.BBBVDone, float64(c.Clicks.Total())) }

// Correctness is the share of the clicks that were effective.
func (c Counters) Correctness() (float64, bool) {
	return ratio(c.Effective.Total(), float64(c.Clicks.Total()))
}

// Throughput is the solved 3BV over the effective clicks.
func (c Counters) Throughput() (float64, bool) {
	return ratio(c.BBBVDone, float64(c.Effective.Total()))
}

var stnbScales = map[Size]float64{{8, 8, 10}: 36, {16, 16, 40}: 162, {30, 16, 99}: 435}

// STNB rates a game's speed on one scale for the three ranked boards. It is not defined on others.
func (c Counters) STNB() (float64, bool) {
	scale, isRanked := stnbScales[c.Size]
	speed, ok := ratio(c.BBBVDone, math.Pow(c.Time.Seconds(), 1.7))
	if !isRanked || !ok || c.BBBV == 0 {
		return 0, false
	}
	return scale * speed * math.Sqrt(float64(c.BBBVDone)/float64(c.BBBV)), true
}
