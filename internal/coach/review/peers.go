package review

import (
	"math"
	"time"

	"minesweeper/game"
)

// Line is a figure that changes with the pace: its value at none, and its rise for each second a 3BV.
type Line [2]float64

// At returns the figure at a pace.
func (l Line) At(pace float64) float64 { return max(l[0]+l[1]*pace, 0) }

// Group is the players of one style on one board.
type Group struct {
	// Fastest and Slowest are paces.
	Fastest, Slowest float64
	// Shares are of the time, for each part after Useful.
	Shares    [len(partKeys) - 1]Line
	ClickRate Line
}

// Peers has a group for intermediate and for expert, each without flags and with them.
type Peers [2][2]Group

// GroupOf reports false for a board that is like neither.
func (p *Peers) GroupOf(size game.Size, e Effort) (*Group, bool) {
	density, board, style := float64(size.Mines)/float64(size.Cells()), 0, 0
	if density > 0.18 {
		board = 1
	}
	if e.UsesFlags() {
		style = 1
	}
	return &p[board][style], size.Cells() >= 200 && size.Cells() <= smallBoard && density >= 0.14 && density <= 0.23
}

// leastSolved is the 3BV that a game needs for its pace to be compared.
const leastSolved = 20

// isFastest reports whether nobody in the tournament was a tenth faster.
func (p *Peers) isFastest(size game.Size, e Effort, games int) bool {
	group, ok := p.GroupOf(size, e)
	return ok && e.Solved >= leastSolved*games && e.Pace() < 1.1*group.Fastest
}

// Faster returns what the same games take players of the same style who are a fifth faster, or else the fastest. Only its useful clicks are counted.
// It reports false where the tournament has nothing to say: for a player far slower than its slowest, or among its fastest.
func (p *Peers) Faster(size game.Size, e Effort, games int) (theirs Split, ok bool) {
	const faster, farSlower = 1.2, 1.6
	group, ok := p.GroupOf(size, e)
	if !ok || e.Solved < leastSolved*games || e.Pace() > farSlower*group.Slowest || p.isFastest(size, e, games) {
		return theirs, false
	}
	pace := max(e.Pace()/faster, group.Fastest)
	all := time.Duration(pace * float64(e.Solved) * float64(time.Second))
	pace = min(pace, group.Slowest)
	for i, share := range group.Shares {
		theirs[i+1].Time = time.Duration(float64(all) * share.At(pace))
	}
	theirs[Useful] = Spent{int(math.Round(group.ClickRate.At(pace) * float64(e.Solved))), all - theirs.Time()}
	return theirs, true
}
