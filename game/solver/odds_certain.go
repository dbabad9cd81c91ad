package solver

import (
	"context"
	"slices"
)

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
	s := borrow(ctx, p, limit)
	defer s.release()
	if err := s.settleCertain(p); err != nil {
		return nil, err
	}
	return &Certain{s.cells(s.provedSafe), s.settledMines(), s.exact}, nil
}

// FindEasy is [FindCertain] by single numbers alone, which also go by the flags that are provably mines. Flags may be nil.
func FindEasy(ctx context.Context, p Position, flags []bool) (*Certain, error) {
	if err := p.validateWith(flags); err != nil {
		return nil, err
	}
	s := borrow(ctx, p, 0)
	defer s.release()
	s.updateSafeAndMineCells()
	var certain *Certain
	for cell, flagged := range flags {
		if !flagged || s.sites[s.at(cell)].state != unknown {
			continue
		}
		if certain == nil {
			var err error
			if certain, err = FindCertain(ctx, p, DefaultLimit); err != nil {
				return nil, err
			}
		}
		if _, isMine := slices.BinarySearch(certain.Mines, cell); isMine {
			s.settle(s.at(cell), mine)
		}
	}
	s.updateSafeAndMineCells()
	return &Certain{s.cells(s.provedSafe), s.settledMines(), true}, nil
}

func (g *grid) settledMines() (cells []int) {
	for at, site := range g.sites {
		if site.state == mine {
			cells = append(cells, g.cell(int32(at)))
		}
	}
	return cells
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
