package picture

import (
	"context"
	"errors"
	"slices"

	"minesweeper/game/solver"
)

const (
	// mostClashes is where counting them stops.
	mostClashes = 12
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

// overfull counts the numbers that have too few covered neighbours. It is a quick measure that goes past mostClashes.
func (b *board) overfull() int {
	count := 0
	for cell, number := range b.cells {
		if number > 0 && !b.isAtCut(cell) && b.countAround(cell, solver.Covered) < int(number) {
			count++
		}
	}
	return count
}

// countAround counts the neighbours that have a value.
func (b *board) countAround(cell int, value int8) int {
	count := 0
	for other := range b.neighbours(cell) {
		if b.cells[other] == value {
			count++
		}
	}
	return count
}

// renameToFit gives a group another likely name, where that ends clashes. It returns those that remain.
func (b *board) renameToFit() [][]int {
	const plausible = 0.06
	clashes := b.clashes()
	trouble, trials := len(clashes)+b.overfull(), 0
	for _, g := range b.groupsByLead() {
		ranked := g.ranked()
		for _, rival := range ranked[1:] {
			if trouble == 0 || trials == mostTrials || g.scores[rival] < g.scores[ranked[0]]-plausible {
				break
			}
			if !b.isNear(g, clashes) {
				continue
			}
			trials++
			before := g.symbol
			b.name(g, rival)
			left := b.clashes()
			// Lower numbers are always easier to fit, so a large group must gain much.
			if after := len(left) + b.overfull(); after < trouble-len(g.cells)/4 {
				clashes, trouble = left, after
			} else {
				b.name(g, before)
			}
		}
	}
	return clashes
}

// isNear reports whether a group has a cell in a clash, or next to one.
func (b *board) isNear(g *group, clashes [][]int) bool {
	for _, clue := range slices.Concat(clashes...) {
		if b.groupOf[clue] == g {
			return true
		}
		for cell := range b.neighbours(clue) {
			if b.groupOf[cell] == g {
				return true
			}
		}
	}
	return false
}

// markDoubts marks the glyphs that are unclear, and the cells that break a rule.
func (b *board) markDoubts(clashes [][]int) {
	for _, g := range b.groups {
		for _, cell := range g.cells {
			b.doubtful[cell] = !g.isClear()
		}
	}
	for _, r := range b.regions {
		for _, cell := range r.cells {
			b.doubtful[cell] = !r.isSure
		}
	}
	for _, clue := range slices.Concat(clashes...) {
		b.doubtful[clue] = true
		for cell := range b.neighbours(clue) {
			b.doubtful[cell] = b.doubtful[cell] || b.cells[cell] == 0
		}
	}
	for cell, value := range b.cells {
		for other := range b.neighbours(cell) {
			if value == 0 && b.cells[other] == solver.Covered {
				b.doubtful[cell], b.doubtful[other] = true, true
			}
		}
	}
}
