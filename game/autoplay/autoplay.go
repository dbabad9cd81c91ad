// Package autoplay lets the solver play whole games, to measure how often it wins.
package autoplay

import (
	"context"
	"math"
	"sync"
	"sync/atomic"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// BestStart is the first cell that wins most often: a corner, or where an opening
// is promised, a little way in so that the opening has room to grow.
func BestStart(size game.Size, rule game.FirstClick) int {
	if rule != game.FirstOpening {
		return 0
	}
	// An opening spreads less among many mines, and then does better a step further in.
	const crowded = 0.18
	inset := 2
	if max(size.Width, size.Height) >= 16 && float64(size.Mines) > crowded*float64(size.Cells()) {
		inset = 3
	}
	return size.Cell(min(inset, size.Height/2), min(inset, size.Width/2))
}

// Tally is the games that the solver has finished.
type Tally struct {
	Games, Wins int
}

// Rate is the share of games won.
func (t Tally) Rate() float64 { return float64(t.Wins) / float64(max(t.Games, 1)) }

// Interval95 is Wilson's 95% interval for the win rate, which holds near 0 and 1 too.
func (t Tally) Interval95() (low, high float64) {
	const z = 1.959963984540054
	if t.Games == 0 {
		return 0, 1
	}
	n, p := float64(t.Games), t.Rate()
	centre, spread := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return min(max((centre-spread)/(1+z*z/n), 0), p), max(min((centre+spread)/(1+z*z/n), 1), p)
}

// Run lets the solver play games on several goroutines. Game i's board
// follows from the seed and i alone, so the number of jobs changes no result.
// If the context ends, it returns the games finished until then, and no error.
func Run(ctx context.Context, deal game.Dealing, start int, seed uint64, games, jobs int, finished func()) (Tally, error) {
	playing, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var next, played, wins atomic.Int64
	var workers sync.WaitGroup
	for range min(jobs, games) {
		workers.Go(func() {
			var player Player
			for i := next.Add(1); i <= int64(games); i = next.Add(1) {
				won, err := player.Play(playing, deal, start, BoardSeed(seed, int(i)))
				if err != nil {
					stop(err)
					return
				}
				played.Add(1)
				if won {
					wins.Add(1)
				}
				finished()
			}
		})
	}
	workers.Wait()
	tally := Tally{int(played.Load()), int(wins.Load())}
	if ctx.Err() != nil {
		return tally, nil
	}
	return tally, context.Cause(playing)
}

// BoardSeed is the seed of one game of a run. The first is number 1.
func BoardSeed(seed uint64, number int) uint64 { return scramble(scramble(seed) + uint64(number)) }

// scramble keeps the boards of neighbouring seeds apart.
func scramble(x uint64) uint64 {
	for range 2 {
		x = (x ^ x>>31) * 0xD6E8FEB86659FD93
	}
	return x ^ x>>32
}

// Player keeps its memory from one game to the next.
type Player struct {
	// Guess, unless it is nil, takes the place of the solver's best guess.
	Guess func(context.Context, *solver.Analysis) (solver.Guess, bool)

	tracker solver.Tracker
	seen    solver.Position
}

// Play opens every cell that is proved safe, and takes the best guess when there
// is none. The layout answers only for the cells that are opened.
func (p *Player) Play(ctx context.Context, deal game.Dealing, start int, seed uint64) (won bool, err error) {
	layout, err := deal.Layout(ctx, start, seed, nil)
	if err != nil {
		return false, err
	}
	size := deal.Size
	p.tracker.Reset(size.Width, size.Height, size.Mines)
	p.seen = solver.Position{Width: size.Width, Height: size.Height, Mines: size.Mines, Cells: p.seen.Cells[:0]}
	for range size.Cells() {
		p.seen.Cells = append(p.seen.Cells, solver.Covered)
	}
	referee := newReferee(layout, deal.Guesses, seed)
	chosen := []int{start}
	for covered := size.Cells() - size.Mines; covered > 0; {
		if len(chosen) == 0 {
			chosen, err = p.think(ctx, chosen)
			if err != nil {
				return false, err
			}
		}
		cell := chosen[len(chosen)-1]
		chosen = chosen[:len(chosen)-1]
		layout, err = referee.open(ctx, cell)
		if err != nil {
			return false, err
		}
		if layout.IsMine(cell) {
			return false, ctx.Err()
		}
		p.seen.Cells[cell] = int8(layout.Number(cell))
		p.tracker.Reveal(cell, layout.Number(cell))
		covered--
	}
	return true, ctx.Err()
}

// think appends the cells to open next. It needs the full solver only when the simple rules are stuck.
func (p *Player) think(ctx context.Context, cells []int) ([]int, error) {
	if cell, ok := p.tracker.NextSafe(); ok {
		return append(cells, cell), nil
	}
	analysis, err := solver.Analyze(ctx, p.seen, solver.DefaultLimit)
	if err != nil {
		return nil, err
	}
	if guess, ok := p.guess(ctx, analysis); ok {
		return append(cells, guess.Cell), nil
	}
	return append(cells, analysis.Safe...), ctx.Err()
}

func (p *Player) guess(ctx context.Context, a *solver.Analysis) (solver.Guess, bool) {
	if p.Guess != nil {
		return p.Guess(ctx, a)
	}
	return a.BestGuess(ctx)
}
