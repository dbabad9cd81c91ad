package solver

import (
	"context"
	"math"
)

// IsCoinToss reports whether a cell is part of a 50/50 that nothing can ever settle, whether or not
// other cells are safe. Such a guess costs the same whenever it is taken. It is false if the analysis is not exact.
func (a *Analysis) IsCoinToss(ctx context.Context, cell int) bool {
	const rounding = 1e-6 // The odds only spare the work. They decide nothing.
	if !a.Exact || cell < 0 || cell >= len(a.Probability) || math.Abs(a.Probability[cell]-0.5) > rounding {
		return false
	}
	heads, tails := a.supposing(ctx, cell, mine), a.supposing(ctx, cell, safe)
	defer heads.release()
	defer tails.release()
	return heads.exact && tails.exact && areTwins(&heads.grid, &tails.grid)
}

// supposing returns a solver in which all that follows from one cell is settled. Call release when done.
func (a *Analysis) supposing(ctx context.Context, cell int, state knowledge) *solver {
	s := borrowToSolve(ctx, a.position, DefaultLimit)
	s.settle(s.at(cell), state)
	_, possible := s.solve()
	s.exact = s.exact && possible
	return s
}

// areTwins reports whether the cells that are opposite in two grids can all change at once, unseen
// by the mine total and by every other cell that could ever be opened.
func areTwins(one, other *grid) bool {
	change := func(at int32) int {
		a, b := one.sites[at].state, other.sites[at].state
		return int(bit(a == mine && b == safe)) - int(bit(a == safe && b == mine))
	}
	balance, seen := 0, make(map[int32]int)
	for site := range one.sites {
		if difference := change(int32(site)); difference != 0 {
			balance += difference
			for _, step := range one.around {
				seen[int32(site)+step] += difference
			}
		}
	}
	for at, difference := range seen {
		a, b := one.sites[at].state, other.sites[at].state
		neverOpens := a == wall || a == mine && b == mine
		if difference != 0 && change(at) == 0 && !neverOpens {
			return false
		}
	}
	return balance == 0
}
