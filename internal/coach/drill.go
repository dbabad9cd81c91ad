package coach

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// Drill is a small position in which one pattern is the next move.
type Drill struct {
	Pattern solver.Pattern
	// The position's flags are all provably mines.
	game.Position
	// Layout is one that fits, so that cells can be opened.
	Layout *game.Layout
	// Safe is every provably safe cell, in row order.
	Safe []int
}

// NewDrill plays small boards until one reaches a good position for the pattern. A seed gives
// the same drill on every machine. It fails only for an unknown pattern, or if the context ends.
func NewDrill(ctx context.Context, pattern solver.Pattern, seed uint64) (*Drill, error) {
	recipe, known := drillRecipes[pattern]
	if !known {
		return nil, fmt.Errorf("no pattern is named %q", pattern)
	}
	random := rand.New(rand.NewPCG(seed, uint64(slices.Index(solver.Patterns(), pattern))))
	search := drillSearch{drillRecipe: recipe, pattern: pattern, random: random}
	// These are drawn once, or the kinds that are quickest to find would crowd out the others.
	search.grid = drillGrids[random.IntN(len(drillGrids))]
	search.symmetry = symmetry(random.IntN(symmetries))
	search.hidesFlags = pattern == solver.Single && random.IntN(2) == 0
	tryOneBoard := search.playOneBoard
	if pattern == solver.LongChain {
		tryOneBoard = search.tangleOneBoard
	}
	for ctx.Err() == nil {
		drill, err := tryOneBoard(ctx)
		if drill != nil || err != nil {
			return drill, err
		}
	}
	return nil, ctx.Err()
}

type drillSearch struct {
	drillRecipe
	pattern  solver.Pattern
	random   *rand.Rand
	grid     *smallGrid
	symmetry symmetry
	// hidesFlags leaves the mines for the learner to find as well.
	hidesFlags bool
}

// playOneBoard plays as someone who knows everything but the pattern, and so is left facing it.
// It returns nil if the board ends without a good drill.
func (s *drillSearch) playOneBoard(ctx context.Context) (*Drill, error) {
	board := s.deal()
	for board.unopenedSafe() != 0 && board.wall.isIntact(board) {
		drill, safe, err := s.consider(ctx, board, board.playAllBut(s.pattern))
		if drill != nil || err != nil {
			return drill, err
		}
		board.moveOn(safe, s.random)
	}
	return nil, nil
}
