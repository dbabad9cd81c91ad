package main

import (
	"context"
	"math"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/game/solver/prospect"
)

// playout is a game that is scored by its odds in place of its luck. Every guess survives, by moving
// the mines if need be, and the score is the product of the chances that they had. Its mean is the
// win rate, but it varies far less than a win or a loss does.
type playout struct {
	size    game.Size
	seed    uint64
	mines   []bool
	seen    solver.Position
	tracker solver.Tracker
	study   prospect.Study
}

func (p *playout) begin(ctx context.Context, b boards, seed uint64) error {
	layout, err := b.Deal.Layout(ctx, b.Start, seed, nil)
	if err != nil {
		return err
	}
	size := b.Deal.Size
	p.size, p.seed, p.mines = size, seed, p.mines[:0]
	p.seen = solver.Position{Width: size.Width, Height: size.Height, Mines: size.Mines, Cells: p.seen.Cells[:0]}
	for cell := range size.Cells() {
		p.mines, p.seen.Cells = append(p.mines, layout.IsMine(cell)), append(p.seen.Cells, solver.Covered)
	}
	p.tracker.Reset(size.Width, size.Height, size.Mines)
	p.open(b.Start)
	return nil
}

// set makes p a copy of another playout, with which it shares no memory.
func (p *playout) set(other *playout) {
	p.size, p.seed, p.seen, p.study = other.size, other.seed, other.seen, other.study
	p.mines, p.seen.Cells = slices.Clone(other.mines), slices.Clone(other.seen.Cells)
	p.tracker.Set(&other.tracker)
}

func (p *playout) open(cell int) {
	var buffer [8]int
	number := 0
	for _, neighbour := range p.size.Neighbours(cell, &buffer) {
		if p.mines[neighbour] {
			number++
		}
	}
	p.seen.Cells[cell] = int8(number)
	p.tracker.Reveal(cell, number)
}

// advance opens cells until none is safe.
func (p *playout) advance(ctx context.Context) (*solver.Analysis, error) {
	for {
		for cell, ok := p.tracker.NextSafe(); ok; cell, ok = p.tracker.NextSafe() {
			p.open(cell)
		}
		a, err := solver.Analyze(ctx, p.seen, solver.DefaultLimit)
		if err != nil || len(a.Safe) == 0 {
			return a, err
		}
		for _, cell := range a.Safe {
			p.open(cell)
		}
	}
}

// survive opens a guess. The analysis is of the position before it.
func (p *playout) survive(ctx context.Context, a *solver.Analysis, cell int) error {
	if p.mines[cell] {
		if err := p.redeal(ctx, a, cell); err != nil {
			return err
		}
	}
	p.open(cell)
	return nil
}

// finish plays to the end, and returns the score from here on. Playouts of one game
// often meet again, so they may share the scores that are known; nil shares none.
func (p *playout) finish(ctx context.Context, known map[uint64]float64) (float64, error) {
	a, err := p.advance(ctx)
	if err != nil {
		return 0, err
	}
	visible, whole := p.keys(a)
	for _, key := range []uint64{visible, whole} {
		if score, ok := known[key]; ok {
			return score, nil
		}
	}
	guess, mustGuess := a.StudyGuess(ctx, p.study)
	if !mustGuess {
		return 1, ctx.Err()
	}
	key, score := visible, guess.WinChance
	if guess.Reason != solver.Endgame {
		if err := p.survive(ctx, a, guess.Cell); err != nil {
			return 0, err
		}
		rest, err := p.finish(ctx, known)
		if err != nil {
			return 0, err
		}
		key, score = whole, (1-guess.Risk)*rest
	}
	if known != nil {
		known[key] = score
	}
	return score, nil
}

// keys name what is left to play: by the cells in doubt and their odds, and by those and their mines.
func (p *playout) keys(a *solver.Analysis) (visible, whole uint64) {
	mix := func(key, value uint64) uint64 {
		key = (key ^ value) * 0x9E3779B97F4A7C15
		return key ^ key>>29
	}
	whole = 1
	for cell, risk := range a.Probability {
		if inDoubt(risk) {
			visible = mix(visible, uint64(cell)<<32|uint64(math.Round(risk*1e9)))
			if p.mines[cell] {
				whole = mix(whole, uint64(cell))
			}
		}
	}
	return visible, mix(whole, visible)
}

func inDoubt(risk float64) bool { return risk > 0 && risk < 1 }
