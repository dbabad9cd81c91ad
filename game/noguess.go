package game

import "context"

// DealNoGuess returns a layout that proof alone can clear from the cell start,
// which it treats as [FirstOpening] does. The same arguments always give the
// same layout. It calls progress, unless that is nil, with a number that
// rises from 0 towards 1. Its effort is bounded: it fails with a [*NoBoardError], or if the context ends.
func DealNoGuess(ctx context.Context, size Size, start int, seed uint64, progress func(float64)) (*Layout, error) {
	p, err := newProver(ctx, size, start, seed, progress)
	if err != nil {
		return nil, err
	}
	defer trackers.Put(p.tracker)
	// Players have shared seeds of the boards that dealAgain and repair give, so those two must never change.
	if !p.isHopeless() && (p.dealAgain() || p.repair() || p.persist()) {
		return p.layout, nil
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return nil, &NoBoardError{size, p.obstacle()}
}

func (d *dealer) obstacle() Obstacle {
	switch size := d.layout.size; {
	case len(d.kept) < 2:
		return NoOpening
	case min(size.Width, size.Height) < 3:
		return TooNarrow
	}
	return TooCrowded
}

// dealAgain tries fresh layouts, which keeps every no-guess board equally likely.
// It is worth it while few guesses are to be expected, which is about cells * density^4.
func (p *prover) dealAgain() bool {
	const mostDeals, mostExpectedGuesses = 200, 1.5
	size := p.layout.size
	cells, density := float64(size.Cells()), float64(size.Mines)/float64(size.Cells())
	expectedGuesses := cells * density * density * density * density
	if expectedGuesses > mostExpectedGuesses {
		return false
	}
	// Skipping a hopeless layout saves effort, which would change the boards that repair gives.
	// So the second test is used only on sizes that never get as far as repair.
	isSureToSucceed := expectedGuesses < 1 && min(size.Width, size.Height) >= 16 && cells <= 1000
	for deal := 0; deal < mostDeals && p.canGoOn(); deal++ {
		p.placeMines()
		if p.hasCoinToss() || isSureToSucceed && p.hasTossInASquare() {
			continue
		}
		if p.clears() {
			return true
		}
	}
	return false
}

// persist takes over where repair has failed. It starts afresh, and also moves the mines that seal a region off.
func (p *prover) persist() bool {
	if p.hasFewLayouts() {
		p.effort = mostEffort(p.layout.size)
		return p.tryEveryLayout()
	}
	return p.isWorthSearching() && newSearch(p, AnyGrade).run()
}

// isWorthSearching is false where all that a search could find is a heap of mines beside an empty field.
func (d *dealer) isWorthSearching() bool {
	size := d.layout.size
	return d.obstacle() == TooCrowded && 2*size.Mines <= size.Cells()
}
