// Package autoplay lets the solver play whole games, to measure how often it wins.
package autoplay

import (
	"context"
	"math"
	"sync"
	"sync/atomic"

	"minesweeper/game"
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
// Each goroutine calls progress with the share that is done, during a game and after it.
func Run(ctx context.Context, deal game.Dealing, start int, seed uint64, games, jobs int, progress func(float64)) (Tally, error) {
	playing, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var next, played, wins, cellsDone atomic.Int64
	var workers sync.WaitGroup
	for range min(jobs, games) {
		workers.Go(func() {
			p := player{advance: func(cells int) {
				progress(float64(cellsDone.Add(int64(cells))) / float64(deal.Cells()) / float64(games))
			}}
			for i := next.Add(1); i <= int64(games); i = next.Add(1) {
				won, err := p.play(playing, deal, start, BoardSeed(seed, int(i)))
				if err != nil {
					stop(err)
					return
				}
				played.Add(1)
				if won {
					wins.Add(1)
				}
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
