package autoplay

import (
	"context"
	"math/rand/v2"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// player keeps its memory from one game to the next.
type player struct {
	// advance hears how many more cells are done with. A game has as many as its board.
	advance  func(cells int)
	reported int

	tracker solver.Tracker
	seen    solver.Position
	layout  *game.Layout
}

// play opens every cell that is proved safe, and takes the best guess when there
// is none. The layout answers only for the cells that are opened.
func (p *player) play(ctx context.Context, deal game.Dealing, start int, seed uint64) (won bool, err error) {
	if p.layout, err = deal.Layout(ctx, start, seed, nil); err != nil {
		return false, err
	}
	size := deal.Size
	p.tracker.Reset(size.Width, size.Height, size.Mines)
	p.seen, p.reported = game.CoveredPosition(size).Position, 0
	defer p.report(size.Cells())
	chosen := []int{start}
	for opened := range size.Cells() - size.Mines {
		if len(chosen) == 0 {
			if cell, ok := p.tracker.NextSafe(); ok {
				chosen = append(chosen, cell)
			}
		}
		if len(chosen) == 0 {
			p.report(opened)
			if chosen, err = p.think(ctx, deal.Guesses, seed); err != nil {
				return false, err
			}
		}
		cell := chosen[len(chosen)-1]
		chosen = chosen[:len(chosen)-1]
		if p.layout.IsMine(cell) {
			return false, ctx.Err()
		}
		p.seen.Cells[cell] = int8(p.layout.Number(cell))
		p.tracker.Reveal(cell, p.layout.Number(cell))
	}
	return true, ctx.Err()
}

func (p *player) report(cellsDone int) {
	p.advance(cellsDone - p.reported)
	p.reported = cellsDone
}

// think returns the cells to open once the simple rules are stuck. If they are guesses, the rule has had its say on the mines.
func (p *player) think(ctx context.Context, rule game.Guesses, seed uint64) ([]int, error) {
	a, err := solver.Analyze(ctx, p.seen, solver.DefaultLimit)
	if err != nil {
		return nil, err
	}
	if len(a.Safe) > 0 {
		return a.Safe, nil
	}
	var cells []int
	if rule != game.ByLuck && len(p.seen.Cells) > 4*blockSide*blockSide {
		cells = p.guessInEachBlock(ctx, a, seed)
	}
	if cells == nil {
		guess, _ := a.BestGuess(ctx) // With no safe cell, it fails only if the context has ended.
		cells = []int{guess.Cell}
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	ruling, err := game.GambleOn(p.seen, p.layout, cells).Rule(ctx, rule, seed)
	if ruling.Layout != nil {
		p.layout = ruling.Layout
	}
	return cells, err
}

const blockSide = 16

// guessInEachBlock returns the safest cell of each block, to open as one move. A ruling costs a pass over the board,
// and a large board has guesses in proportion, so one at a time would take quadratic time. All the cells are safe in one
// imagined layout, so a fair rule can always hold them. It returns nil if none can be imagined.
func (p *player) guessInEachBlock(ctx context.Context, a *solver.Analysis, seed uint64) []int {
	imagined, err := solver.Sample(ctx, p.seen, solver.Wish{}, rand.New(rand.NewPCG(seed, uint64(p.reported))), solver.DefaultLimit)
	if err != nil {
		return nil
	}
	width := p.seen.Width
	across := width/blockSide + 1
	safest := slices.Repeat([]int{game.Outside}, across*(p.seen.Height/blockSide+1))
	for cell, number := range p.seen.Cells {
		if len(imagined) > 0 && imagined[0] == cell {
			imagined = imagined[1:]
		} else if number == solver.Covered {
			best := &safest[cell/width/blockSide*across+cell%width/blockSide]
			if *best == game.Outside || a.Probability[cell] < a.Probability[*best] {
				*best = cell
			}
		}
	}
	return slices.DeleteFunc(safest, func(cell int) bool { return cell == game.Outside })
}
