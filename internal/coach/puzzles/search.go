package puzzles

import (
	"context"
	"math/rand/v2"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
)

// Wish is the kind of puzzle to search for.
type Wish struct {
	// Rating is from LowestRating to HighestRating.
	Rating int
	// OneIdea, unless it is 0, asks for a puzzle of one idea, of that level. The rating then only gives its size.
	OneIdea int
}

// New searches for a puzzle. Within one release, a seed gives the same on every machine. It fails only if the context ends.
//
// It gives clues on a random board until proof clears it. Then it moves mines and clues, and keeps each change that
// leaves the puzzle no further from the wish. For speed it goes by rough costs, and the full rating accepts or rejects the result.
func New(ctx context.Context, wish Wish, seed uint64) (*Puzzle, error) {
	const mostAims = 4
	random := rand.New(rand.NewPCG(seed, uint64(wish.Rating)))
	for ctx.Err() == nil {
		s := newPuzzleSearch(ctx, wish, random)
		s.giveClues()
		for aims := 0; aims < mostAims && s.climb(); aims++ {
			p := From(ctx, s.layout(), cellsOf(s.isGiven))
			if p == nil {
				break
			}
			if fitting := wish.fit(ctx, p); fitting != nil {
				return fitting, ctx.Err()
			}
			if costOf(p.Ideas) > costFor(wish.Rating) || wish.OneIdea > 0 {
				break
			}
			s.aim = s.now.cost + roughCosts[2] + slack
		}
	}
	return nil, ctx.Err()
}

// fit returns the puzzle, or what is left of it after its first idea or two, if that meets the wish. Otherwise it is nil.
func (w Wish) fit(ctx context.Context, p *Puzzle) *Puzzle {
	const nearEnough, mostSkipped, mostIdeas = 100, 2, 10
	for skipped := range min(mostSkipped+1, len(p.Ideas)) {
		rest := p.Ideas[skipped:]
		rating := ratingOf(costOf(rest))
		fits := max(rating-w.Rating, w.Rating-rating) <= nearEnough && len(rest) <= mostIdeas
		if w.OneIdea > 0 {
			fits = len(p.Ideas) == 1 && min(rest[0].Level, 4) == w.OneIdea
		}
		if fits && !slices.ContainsFunc(rest, func(idea Idea) bool { return idea.IsTooLong }) {
			return p.after(ctx, skipped)
		}
	}
	return nil
}

type puzzleSearch struct {
	ctx    context.Context
	wish   Wish
	random *rand.Rand
	size   game.Size
	// aim is the rough cost to reach, and topLevel that of the hardest step allowed.
	aim, topLevel int

	isMine, isGiven []bool
	numbers         []int

	tracker solver.Tracker
	now     roughPlay
}

func newPuzzleSearch(ctx context.Context, wish Wish, random *rand.Rand) *puzzleSearch {
	above := wish.Rating - LowestRating

	size := game.Size{Width: 6 + (above+random.IntN(400))/400, Height: 5 + (above+random.IntN(400))/440}
	percentMines := 20 + above/130 + random.IntN(4)
	size.Mines = size.Cells() * percentMines / 100
	s := &puzzleSearch{
		ctx: ctx, wish: wish, random: random, size: size, aim: costFor(wish.Rating),
		isMine: make([]bool, size.Cells()), isGiven: make([]bool, size.Cells()), numbers: make([]int, size.Cells()),
	}
	// One idea may take up to two thirds of a puzzle.
	s.topLevel = 2
	for s.topLevel < solver.TopLevel && roughCosts[s.topLevel+1]*3 <= s.aim*2 {
		s.topLevel++
	}
	if wish.OneIdea > 0 {
		s.topLevel, s.aim = wish.OneIdea, roughCosts[wish.OneIdea]
	}
	for _, cell := range random.Perm(size.Cells())[:size.Mines] {
		s.toggleMine(cell)
	}
	return s
}

func (s *puzzleSearch) toggleMine(cell int) {
	s.isMine[cell] = !s.isMine[cell]
	change := -1
	if s.isMine[cell] {
		change = 1
	}
	for _, neighbour := range s.size.Neighbours(cell, new([8]int)) {
		s.numbers[neighbour] += change
	}
}

// giveClues gives one wherever the play is stuck, beside the open cells if it can, so that the puzzle grows from one place.
func (s *puzzleSearch) giveClues() {
	for s.now = s.play(); !s.now.isCleared; s.now = s.play() {
		frontier, clue := s.tracker.Frontier(nil), game.Outside
		for _, cell := range s.random.Perm(s.size.Cells()) {
			if s.isMine[cell] || !s.tracker.Undecided(cell) {
				continue
			}
			clue = cell
			if slices.ContainsFunc(frontier, func(open int) bool { return s.size.IsCloseBy(cell, open) }) {
				break
			}
		}
		s.isGiven[clue] = true
	}
}

// shortfall is how far a play's cost is from the aim, and its ideas past the most that suit the rating.
func (s *puzzleSearch) shortfall(p roughPlay) int {
	mostIdeas := 1 + (s.wish.Rating-LowestRating+100)/220
	if s.wish.OneIdea > 0 {
		mostIdeas = 1
	}
	return max(p.cost-s.aim-slack, s.aim-p.cost-slack, 0)*100/s.aim + 15*max(p.ideas-mostIdeas, 0)
}

// climb reports whether it has reached a puzzle that is good, and of about the cost that it aims for.
func (s *puzzleSearch) climb() bool {
	const goodEnough = 10
	for tries := 600; tries > 0 && s.distanceFromWish(s.now) > goodEnough && s.ctx.Err() == nil; tries-- {
		undo := s.change()
		if next := s.play(); next.isCleared && s.distanceFromWish(next) <= s.distanceFromWish(s.now) {
			s.now = next
		} else {
			undo()
		}
	}
	return s.distanceFromWish(s.now) <= goodEnough
}

// change moves a mine a short way, covers a given cell, or gives another in its place.
func (s *puzzleSearch) change() (undo func()) {
	for {
		a := s.random.IntN(s.size.Cells())
		row, column := s.size.RowColumn(a)
		b := s.size.Cell(row+s.random.IntN(5)-2, column+s.random.IntN(5)-2)
		if b == game.Outside || s.isMine[b] || s.isGiven[b] {
			continue
		}
		var swap func()
		switch {
		case s.isMine[a]:
			swap = func() { s.toggleMine(a); s.toggleMine(b) }
		case s.isGiven[a] && s.random.IntN(2) == 0:
			swap = func() { s.isGiven[a] = !s.isGiven[a] }
		case s.isGiven[a]:
			swap = func() { s.isGiven[a], s.isGiven[b] = s.isGiven[b], s.isGiven[a] }
		default:
			continue
		}
		swap()
		return swap
	}
}

// slack is how far a rough cost may be from the aim, as with few ideas it can only move in large steps.
const slack = 45

// distanceFromWish is in about percent.
func (s *puzzleSearch) distanceFromWish(p roughPlay) int {
	if !p.isCleared || p.ideas == 0 {
		return 1000
	}
	safeCells := s.size.Cells() - s.size.Mines
	distance := s.shortfall(p)
	// No corner should be idle: neither open from the start, nor cleared with no thought.
	distance += 2 * max(p.openAtStart-safeCells*3/5, 0)
	return distance + 2*max(p.longestRun-max(14, safeCells/3), 0)
}

func cellsOf(marks []bool) (cells []int) {
	for cell, isMarked := range marks {
		if isMarked {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (s *puzzleSearch) layout() *game.Layout {
	layout, _ := game.NewLayout(s.size.Width, s.size.Height, cellsOf(s.isMine)) // The size and the cells are its own.
	return layout
}
