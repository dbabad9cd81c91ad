package game

import (
	"context"
	"sync"

	"minesweeper/game/solver"
)

// searchLimit stops far short of the solver's own limit, so that Hint always finds what a prover did.
const searchLimit = solver.DefaultLimit / 20

// mostEffort is counted in cells opened and mines moved.
func mostEffort(size Size) int { return 10_000_000 + 150*size.Cells() }

// prover plays a layout by proof alone. Its tracker sees only the numbers that it opens.
type prover struct {
	*dealer
	ctx    context.Context
	effort int

	progress           func(float64)
	furthest, reported float64

	tracker *solver.Tracker
	// nextSafe is the tracker's cheap rules, or as many of them as a grade allows.
	nextSafe func() (cell int, ok bool)
	opened   []bool
	covered  int // safe cells still to open
	frontier []int
	nearby   []int
}

// trackers spares a run of small deals from growing the same tables for each, which is a tenth of their time.
var trackers = sync.Pool{New: func() any { return new(solver.Tracker) }}

func newProver(ctx context.Context, size Size, start int, seed uint64, progress func(float64)) (*prover, error) {
	d, err := newDealer(size, FirstOpening, start, seed)
	if err != nil {
		return nil, err
	}
	p := &prover{dealer: d, ctx: ctx, effort: mostEffort(size), progress: progress, opened: make([]bool, size.Cells())}
	p.tracker = trackers.Get().(*solver.Tracker)
	p.nextSafe = p.tracker.NextSafe
	return p, nil
}

func (p *prover) canGoOn() bool { return p.effort > 0 && p.ctx.Err() == nil }

// clears plays the layout from the start, and reports whether it needs no guess.
func (p *prover) clears() bool {
	p.begin()
	return p.advance()
}

func (p *prover) begin() {
	size := p.layout.size
	p.tracker.Reset(size.Width, size.Height, size.Mines)
	clear(p.opened)
	p.covered = size.Cells() - size.Mines
	p.effort -= size.Cells() / 8
	p.open(p.start)
	p.openSafeCells()
}

func (p *prover) open(cell int) {
	p.opened[cell] = true
	p.covered--
	p.effort--
	p.tracker.Reveal(cell, p.layout.Number(cell))
}

// openSafeCells opens all that the cheap rules prove, and reports whether there was any.
func (p *prover) openSafeCells() bool {
	before := p.covered
	for cell, ok := p.nextSafe(); ok; cell, ok = p.nextSafe() {
		p.open(cell)
	}
	return p.covered < before
}

// advance plays on until the board is clear, or until no proof is found.
func (p *prover) advance() bool {
	for p.covered > 0 && p.canGoOn() {
		p.frontier = p.tracker.Frontier(p.frontier[:0])
		p.effort -= 4 * len(p.frontier)
		if !p.tracker.Search(p.ctx, searchLimit) || !p.openSafeCells() {
			break
		}
	}
	p.report()
	return p.covered == 0
}

// report counts getting across the board as half of the work. How many more
// passes it takes is not known, but for the bound on the effort.
func (p *prover) report() {
	if p.progress == nil {
		return
	}
	size := p.layout.size
	p.furthest = max(p.furthest, 1-float64(p.covered)/float64(size.Cells()-size.Mines))
	spent := 1 - float64(max(p.effort, 0))/float64(mostEffort(size))
	p.reported = max(p.reported, (p.furthest+spent)/2)
	p.progress(p.reported)
}
