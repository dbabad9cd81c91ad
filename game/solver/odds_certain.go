package solver

import "context"

// Certain is the covered cells that are the same in every layout.
type Certain struct {
	// Safe and Mines are in row order.
	Safe, Mines []int
	// Exact is false if the work limit was reached. The lists are then true, but may be short.
	Exact bool
}

// FindCertain is [Analyze] without the odds, so it also takes a position with [UnknownMines].
func FindCertain(ctx context.Context, p Position, limit int) (*Certain, error) {
	if err := p.validate(); err != nil {
		return nil, err
	}
	s := borrowToSolve(ctx, p, limit)
	defer s.release()
	if err := s.settleCertain(p); err != nil {
		return nil, err
	}
	return &Certain{s.inRowOrder(s.provedSafe), s.inRowOrder(s.provedMines), s.exact}, nil
}

// settleCertain solves p, which s is loaded with, by the mine total too if that is known.
func (s *solver) settleCertain(p Position) error {
	conflict, possible := NumbersClash, s.solveNumbers()
	if possible && p.Mines != UnknownMines {
		conflict, possible = s.settleByTotal()
	}
	if !possible {
		return impossible(s.engine.ctx, p, conflict, s.clash)
	}
	return s.engine.ctx.Err()
}
