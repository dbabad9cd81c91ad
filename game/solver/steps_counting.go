package solver

// totalProof finds the numbers that, with the mine total, prove a cell safe.
func (s *solver) totalProof(p Position, cell int) *Proof {
	target := s.at(cell)
	clues, conflict := s.cluesWithTotal(p, target, mine)
	proof := s.newProof(target, clues)
	proof.UsesTotal, proof.Conflict = true, conflict
	return proof
}

// cluesWithTotal finds few numbers that, with the mine total, rule out what is supposed of a site.
func (s *solver) cluesWithTotal(p Position, target int32, supposed knowledge) ([]int32, Conflict) {
	trial := borrow(s.engine.ctx, p, s.engine.left)
	defer trial.release()
	conflict := TotalUnreachable
	enough := func(clues []int32) bool {
		if !trial.engine.spend(len(s.sites)*siteWork + len(clues)*ruleWork) {
			return false
		}
		trial.loadOnly(&s.grid, clues)
		trial.settle(target, supposed)
		found, possible := trial.solve()
		if !possible {
			conflict = found
		}
		return !possible
	}
	enough(s.liveClues())
	clues := shrink(s.clues, &trial.engine.budget, enough)
	s.engine.left = trial.engine.left
	return clues, conflict
}

// loadOnly copies a grid's unknown cells, and of its numbers only the given ones.
func (g *grid) loadOnly(from *grid, clues []int32) {
	g.reset(from.width, from.height, from.minesLeft)
	g.unknownCells = from.unknownCells
	for at, s := range from.sites {
		if s.state != unknown {
			g.sites[at].state = wall
		}
	}
	for _, at := range clues {
		g.sites[at] = from.sites[at]
		g.sites[at].queued = 0
		g.noteClue(at)
	}
}
