package coach

import (
	"context"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// consider returns the board as a drill, if it makes a good one. It also returns the cells that
// are now known to be safe: those that the player spared, or all of them if the solver was asked.
func (s *drillSearch) consider(ctx context.Context, board *drillBoard, spared cellSet) (*Drill, cellSet, error) {
	if !s.mayBeDrill(board, spared) {
		return nil, spared, nil
	}
	certain, err := solver.FindCertain(ctx, asDealt.position(board), solver.DefaultLimit)
	if err != nil {
		return nil, 0, err
	}
	safe := setOf(certain.Safe)
	drill, err := s.examine(ctx, board, safe)
	return drill, safe, err
}

// mayBeDrill rules out most positions before the solver is asked.
func (s *drillSearch) mayBeDrill(board *drillBoard, spared cellSet) bool {
	frontier := board.frontier().count()
	if frontier < s.leastFrontier || board.open.count() < s.grid.all.count()/4 {
		return false
	}
	if s.pattern == solver.Counting && board.undecided().count() > mostCountedCells {
		return false
	}
	return (spared != 0) == s.isSimple && s.isHardToHit(spared.count(), frontier)
}

func (s *drillSearch) isHardToHit(safe, candidates int) bool {
	return 100*safe <= s.mostSafePercent*candidates
}

// examine returns the board as a drill, or nil if the solver finds it a poor one.
func (s *drillSearch) examine(ctx context.Context, board *drillBoard, safe cellSet) (*Drill, error) {
	candidates := board.frontier()
	if s.pattern == solver.Counting {
		candidates = board.undecided()
	}
	if safe == 0 || !s.isHardToHit(safe.count(), candidates.count()) {
		return nil, nil
	}
	position := game.Position{Position: s.symmetry.position(board), Flags: s.symmetry.flags(board)}
	drill := &Drill{Pattern: s.pattern, Position: position, Safe: s.symmetry.cells(board.grid, safe)}
	if s.hidesFlags {
		clear(drill.Flags)
	}
	for _, check := range []func(context.Context, *Drill) (bool, error){usesTotalOnlyToCount, s.hasShortHints} {
		passed, err := check(ctx, drill)
		if !passed {
			return nil, err
		}
	}
	layout, err := game.NewLayout(drill.Width, drill.Height, s.symmetry.cells(board.grid, board.mines))
	drill.Layout = layout
	return drill, err
}

// usesTotalOnlyToCount reports whether the numbers alone prove every safe cell, or none in a counting drill.
func usesTotalOnlyToCount(ctx context.Context, drill *Drill) (bool, error) {
	numbers := drill.Position.Position
	numbers.Mines = solver.UnknownMines
	certain, err := solver.FindCertain(ctx, numbers, solver.DefaultLimit)
	if err != nil {
		return false, err
	}
	if drill.Pattern == solver.Counting {
		return len(certain.Safe) == 0, nil
	}
	return len(certain.Safe) == len(drill.Safe), nil
}

// hasShortHints reports whether every hint is short and names the pattern.
// A hint prefers the safe cell nearest to its start, so starting on each of them brings up every hint.
func (s *drillSearch) hasShortHints(ctx context.Context, drill *Drill) (bool, error) {
	var numbers []int
	for _, near := range drill.Safe {
		hint, err := solver.FindHint(ctx, drill.Position.Position, drill.Flags, near, solver.DefaultLimit)
		if err != nil {
			return false, err
		}
		if hint.Pattern != s.pattern || !s.allows(hint) {
			return false, nil
		}
		numbers = append(numbers, hint.Steps[0].Clues...)
	}
	return s.pattern != solver.LongChain || !touchesEasierMine(ctx, drill, numbers), nil
}

// touchesEasierMine reports whether one of some numbers touches a mine that has no flag, and that a learner would find first.
func touchesEasierMine(ctx context.Context, drill *Drill, numbers []int) bool {
	p := drill.Position.Position
	var tracker solver.Tracker
	if tracker.Load(ctx, p, drill.Flags) != nil {
		return true // It was cancelled.
	}
	tracker.NextSafeUpTo(solver.TopLevel - 1) // It finds no safe cell, but every easier mine.
	isEasierMine := func(cell int) bool {
		return p.Cells[cell] == solver.Covered && !drill.Flags[cell] && !tracker.Undecided(cell)
	}
	return slices.ContainsFunc(numbers, func(number int) bool {
		return slices.ContainsFunc(game.SizeOf(p).Neighbours(number, new([8]int)), isEasierMine)
	})
}
