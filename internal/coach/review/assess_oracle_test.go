package review

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"minesweeper/game"
)

// cellSet has a bit for each cell of a tiny board.
type cellSet uint32

func (s cellSet) has(cell int) bool { return s>>cell&1 != 0 }
func (s cellSet) count() int        { return bits.OnesCount32(uint32(s)) }

type tinyClue struct {
	around cellSet
	number int
}

// tinyPosition answers by trying every filling of its covered cells.
type tinyPosition struct {
	covered, flags cellSet
	clues          []tinyClue
	mines          int
}

func tiles(g *game.Game) (all []game.Tile) {
	for cell := range g.Size().Cells() {
		all = append(all, g.Tile(cell))
	}
	return all
}

func tinyPositionOf(g *game.Game) tinyPosition {
	p := tinyPosition{mines: g.Size().Mines}
	for cell, tile := range tiles(g) {
		if tile == game.Flagged {
			p.flags |= 1 << cell
		}
		if !tile.IsNumber() {
			p.covered |= 1 << cell
			continue
		}
		clue := tinyClue{number: int(tile)}
		for _, neighbour := range g.Size().Neighbours(cell, new([8]int)) {
			clue.around |= 1 << neighbour
		}
		p.clues = append(p.clues, clue)
	}
	p.clues = slices.DeleteFunc(p.clues, func(c tinyClue) bool { return c.around&p.covered == 0 })
	return p
}

// certain fills some cells every way that fits the clues, beside the known mines. A total of -1 is any.
func certain(cells, known cellSet, clues []tinyClue, total int) (safe, mines cellSet) {
	safe, mines = cells, cells
	for filling := cells; ; filling = (filling - 1) & cells {
		breaks := func(c tinyClue) bool { return (c.around & (filling | known)).count() != c.number }
		if (total < 0 || filling.count() == total) && !slices.ContainsFunc(clues, breaks) {
			safe, mines = safe&^filling, mines&filling
		}
		if filling == 0 {
			return safe, mines
		}
	}
}

// naivelySettles opens the safe cells of a copy of the game until one cell is certain, or none is safe.
func naivelySettles(g *game.Game, cell int) bool {
	waited := game.Rebuild(g.Layout(), (&game.Position{Position: g.Position(), Flags: make([]bool, g.Size().Cells())}).Moves())
	for {
		p := tinyPositionOf(waited)
		safe, mines := certain(p.covered, 0, p.clues, p.mines)
		if isSettled := !p.covered.has(cell) || (safe | mines).has(cell); isSettled || safe == 0 {
			return isSettled
		}
		waited.Apply(game.Move{Action: game.Open, Cell: bits.TrailingZeros32(uint32(safe))})
	}
}

// naiveRating takes from the solver only the riskiest cell, and how good a guess was.
func naiveRating(t *testing.T, g *game.Game, m game.Move) Kind {
	p := tinyPositionOf(g)
	safe, mines := certain(p.covered, 0, p.clues, p.mines)
	targets := g.Targets(m)
	verdict, _ := g.Trial(m).Judge(t.Context())
	isWrongFlag := func(cell int) bool { return p.flags.has(cell) && !g.Layout().IsMine(cell) }
	switch {
	case !slices.ContainsFunc(targets, func(cell int) bool { return !safe.has(cell) }):
		return Proved
	case slices.ContainsFunc(targets, mines.has),
		m.Action == game.Chord && slices.ContainsFunc(g.Size().Neighbours(m.Cell, new([8]int)), isWrongFlag):
		return Blunder
	case safe != 0 && naivelySettles(g, verdict.Cell):
		return NeedlessRisk
	case verdict.Good:
		return GoodGuess
	}
	return PoorGuess
}

// carelessMove mostly suits the layout, so that a game lasts.
func carelessMove(random *rand.Rand, g *game.Game) game.Move {
	cell := random.IntN(g.Size().Cells())
	switch roll := random.IntN(20); {
	case g.Status().Over() || roll == 0:
		return game.Move{Action: game.Undo}
	case roll == 1:
		return game.Move{Action: game.Redo}
	case g.Tile(cell).IsNumber():
		return game.Move{Action: game.Chord, Cell: cell}
	case g.Layout().IsMine(cell) == (roll > 4):
		return game.Move{Action: game.FlagOrQuestion, Cell: cell}
	}
	return game.Move{Action: game.Open, Cell: cell}
}

func TestAssessAgreesWithTryingEveryLayout(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	kinds := map[Kind]bool{}
	for seed := range uint64(500) {
		size := game.Size{Width: 4 + random.IntN(2), Height: 2 + random.IntN(2), Mines: 2 + random.IntN(4)}
		layout, _ := game.Deal(size, game.FirstSafe, 0, seed)
		g := game.NewOn(layout)
		var counts [5]int
		var want, got []string
		met, firstMet := map[string]bool{}, 0
		for i := range 40 {
			m := carelessMove(random, g)
			m.At = time.Duration(i) * time.Second
			position := fmt.Sprint(g.Position().Cells)
			attempt := fmt.Sprint(position, g.Targets(m))
			if len(g.Targets(m)) > 0 && g.Score() > 0 && !met[attempt] {
				kind := naiveRating(t, g, m)
				if kind != Proved && g.IsBlind(m) {
					met[position], met[attempt] = true, true
					g.Apply(m)
					continue
				}
				counts[kind]++
				kinds[kind] = true
				if kind != Proved {
					want = append(want, fmt.Sprint(i, kind))
				}
				if kind == Proved && !met[position] {
					firstMet++
				}
				met[position], met[attempt] = true, true
			}
			g.Apply(m)
		}
		report := assess(t, layout, g.Moves()...)
		for _, d := range report.Decisions {
			got = append(got, fmt.Sprint(d.Move, d.Kind))
		}
		seen := 0
		for _, tally := range report.Patterns {
			seen += tally.Solved
		}
		if !slices.Equal(got, want) || report.Counts != counts || seen != firstMet {
			t.Fatalf("seed %d: got %q, %v, %d; want %q, %v, %d", seed, got, report.Counts, seen, want, counts, firstMet)
		}
	}
	if len(kinds) != len(Kinds()) {
		t.Errorf("the games met only %v", kinds)
	}
}
