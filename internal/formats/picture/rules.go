package picture

import (
	"context"
	"errors"
	"slices"

	"minesweeper/game/solver"
)

const (
	// mostClashes is where counting them stops.
	mostClashes = 5
	// mostTrials bounds the other names that are tried for groups.
	mostTrials = 40
	solverWork = 200_000
)

// clashes returns the sets of numbers that no layout can satisfy.
func (b *board) clashes() [][]int {
	p, cellAt := b.position()
	var found [][]int
	for len(found) < mostClashes {
		_, err := solver.Analyze(context.Background(), p, solverWork)
		impossible, ok := errors.AsType[*solver.ImpossibleError](err)
		if !ok || impossible.Conflict != solver.NumbersClash {
			break
		}
		var clash []int
		for _, clue := range impossible.Clues {
			// Covering them lets the next round find another clash.
			p.Cells[clue] = solver.Covered
			clash = append(clash, cellAt[clue])
		}
		found = append(found, clash)
	}
	return found
}

// position gives the solver the board with a line of covered cells beyond each edge that may be cut.
// It also returns the board's cell for each of the position's.
func (b *board) position() (solver.Position, []int) {
	known := b.known()
	p := solver.Position{Width: known.Dx(), Height: known.Dy()}
	p.Cells = slices.Repeat([]int8{solver.Covered}, p.Width*p.Height)
	cellAt := make([]int, len(p.Cells))
	for cell, value := range b.cells {
		at := b.place(cell).Sub(known.Min)
		p.Cells[at.Y*p.Width+at.X], cellAt[at.Y*p.Width+at.X] = value, cell
	}
	return p, cellAt
}

// renameToFit gives a group another likely name, where that ends clashes. It returns those that remain.
func (b *board) renameToFit() [][]int {
	const plausible = 0.06
	clashes, trials := b.clashes(), 0
	for _, g := range b.groupsByLead() {
		ranked := g.ranked()
		for _, rival := range ranked[1:] {
			if len(clashes) == 0 || trials == mostTrials || g.scores[rival] < g.scores[ranked[0]]-plausible {
				break
			}
			trials++
			before := g.symbol
			b.name(g, rival)
			// Lower numbers are always easier to fit, so a large group must gain much.
			if left := b.clashes(); len(left) < len(clashes)-len(g.cells)/4 {
				clashes = left
			} else {
				b.name(g, before)
			}
		}
	}
	return clashes
}

// markDoubts marks the glyphs that are unclear, and the cells that break a rule.
func (b *board) markDoubts(clashes [][]int) {
	clashing := slices.Concat(clashes...)
	for _, g := range b.groups {
		// If many of a group clash, its name may be wrong.
		fitting := samples(g.cells).without(func(cell int) bool { return slices.Contains(clashing, cell) })
		for _, cell := range g.cells {
			b.doubtful[cell] = !g.isClear() || 3*len(fitting) <= 2*len(g.cells)
		}
	}
	for _, r := range b.regions {
		for _, cell := range r.cells {
			b.doubtful[cell] = !r.isSure
		}
	}
	for _, clue := range clashing {
		b.doubtful[clue] = true
		for cell := range b.neighbours(clue) {
			b.doubtful[cell] = b.doubtful[cell] || b.isZero(cell)
		}
	}
	for cell := range b.cells {
		if b.isZero(cell) && b.touches(cell, b.isCovered) || b.isCovered(cell) && b.touches(cell, b.isZero) {
			b.doubtful[cell] = true
		}
	}
}
