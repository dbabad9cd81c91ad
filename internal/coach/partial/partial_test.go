package partial

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/formats"
)

func read(t *testing.T, cut, inDoubt game.Edges, rows ...string) *Position {
	t.Helper()
	doc, err := formats.Read(strings.NewReader(strings.Join(rows, "\n")), "in")
	if err != nil {
		t.Fatal(err)
	}
	doc.Cut, doc.InDoubt = cut, inDoubt
	return Read(doc)
}

// stuckGame plays a board by its true total, until the numbers alone give nothing or some moves have been made.
func stuckGame(t *testing.T, size game.Size, seed uint64, moves int) *game.Game {
	layout, err := game.Deal(size, game.FirstOpening, size.Centre(), seed)
	if err != nil {
		t.Fatal(err)
	}
	g := game.NewOn(layout)
	for safe := []int{size.Centre()}; len(safe) > 0 && moves > 0; moves-- {
		for _, cell := range safe {
			g.Apply(game.Move{Action: game.Open, Cell: cell})
		}
		numbers := g.Position()
		numbers.Mines = solver.UnknownMines
		certain, _ := solver.FindCertain(t.Context(), numbers, solver.DefaultLimit)
		safe = certain.Safe
	}
	return g
}

// crop returns a random part of a game, with some cells hidden, and the game's cell for each of its own that is in view.
func crop(g *game.Game, random *rand.Rand) (*Position, map[int]int) {
	size, numbers := g.Size(), g.Position()
	top, bottom, left, right := random.IntN(2), random.IntN(2), random.IntN(3), random.IntN(2)
	shape := ShapeOf(game.Size{Width: size.Width - left - right, Height: size.Height - top - bottom, Mines: solver.UnknownMines})
	for i, lines := range []int{top, bottom, left, right} {
		if random.IntN(3) == 0 {
			shape.InDoubt |= 1 << i
		}
		if lines > 0 {
			shape.Cut |= 1 << i
		}
	}
	shape.Cut |= shape.InDoubt
	p, origins, mines := &Position{Position: game.CoveredPosition(shape.Wide()), Shape: shape}, map[int]int{}, 0
	for cell := range shape.Cells() {
		row, column := shape.RowColumn(cell)
		from, to := size.Cell(row+top, column+left), shape.WidenedCell(shape.Cut, cell)
		if random.IntN(40) == 0 {
			p.Hidden = append(p.Hidden, to)
			continue
		}
		origins[to], p.Cells[to] = from, numbers.Cells[from]
		if g.Layout().IsMine(from) {
			mines++
			p.Flags[to] = random.IntN(3) > 0
		}
	}
	if random.IntN(3) > 0 {
		p.Shape.MinesInView = mines
	}
	return p, origins
}

func TestWhatIsClaimedOfAPartIsTrueOfItsBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	byCount, assumed := 0, 0
	for seed := range uint64(1500) {
		g := stuckGame(t, game.Size{Width: 9, Height: 9, Mines: 12 + random.IntN(8)}, seed, 1+random.IntN(60))
		p, origins := crop(g, random)
		expect := func(isMine bool, cells ...int) {
			for _, cell := range cells {
				if origin, isShown := origins[cell]; !isShown || g.Layout().IsMine(origin) != isMine {
					t.Fatalf("seed %d: cell %d of %+v %v: shown %v, called a mine %v", seed, cell, p.Shape, p.Rows(), isShown, isMine)
				}
			}
		}
		a, err := p.Analyze(t.Context())
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		expect(false, a.Safe...)
		expect(true, a.Mines...)
		for cell, chance := range a.Probability {
			if a.HasOdds(cell) && (chance == 0 || chance == 1) {
				expect(chance == 1, cell)
			}
		}
		if guess, ok := a.BestGuess(t.Context()); ok && !a.HasOdds(guess.Cell) {
			t.Fatalf("seed %d: the guess is out of view", seed)
		}
		hint, _ := p.Hint(t.Context(), 0)
		switch {
		case (hint != nil && !hint.Assumes.IsMade()) != (len(a.Safe) > 0), hint != nil && !p.Shows(hint.Cell):
			t.Fatalf("seed %d: safe are %v, and the hint is %+v", seed, a.Safe, hint)
		case hint == nil:
		case hint.Assumes.IsMade():
			assumed++
		default:
			expect(false, hint.Cell)
			if hint.Pattern == solver.Counting {
				byCount++
			}
		}
		if cell := random.IntN(len(p.Cells)); p.Shows(cell) && p.Cells[cell] == solver.Covered {
			if why, err := p.Why(t.Context(), cell); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			} else if why.Level > 0 && !why.Assumes.IsMade() {
				expect(why.ProvesMine(), cell)
			}
		}
	}
	if byCount < 10 || assumed < 10 {
		t.Errorf("only %d hints were by the mines left, and %d by an assumption", byCount, assumed)
	}
}

func TestAnAssumedTotalProvesNothingAndTicksNothing(t *testing.T) {
	// The numbers show ten mines, and an eleventh may lie behind them.
	p := read(t, 0, 0, "HH200002H", "HH200002H", "221000011", "000000000", "111011100", "1H101H100", "111011100", "122100011", "1HH10001H")
	a, err := p.Analyze(t.Context())
	if err != nil || len(a.Safe) > 0 || a.Assumes.Mines != 10 || a.Probability[0] == 0 || a.Probability[0] == 1 {
		t.Fatalf("got %+v, %v", a, err)
	}
	hint, err := p.Hint(t.Context(), 0)
	if err != nil || hint.Cell != 0 || hint.Conclusion() != "Safe if there are 10 mines" {
		t.Fatalf("got %+v, %v", hint, err)
	}
	for _, page := range hint.Pages {
		if len(page.Safe)+len(page.Mines) > 0 {
			t.Errorf("a page has the marks of a proof: %+v", page)
		}
	}
	if why, _ := p.Why(t.Context(), 0); !slices.Equal(why.Assumes.Names(), []string{"mines"}) {
		t.Errorf("Why? assumes %v", why.Assumes)
	}
}

func TestAHintAssumesOnlyTheEdgesThatItNeeds(t *testing.T) {
	p := read(t, game.AllEdges, game.AllEdges, "HHHH", "11HH", "HHHH")
	hint, err := p.Hint(t.Context(), 0)
	if err != nil || hint.Conclusion() != "Safe if the board ends at the left" {
		t.Fatalf("got %+v, %v", hint, err)
	}
	p.Shape.InDoubt &^= game.LeftEdge
	if hint, err = p.Hint(t.Context(), 0); !errors.Is(err, solver.ErrNoSafeCell) {
		t.Errorf("with the left edge seen to be cut, got %+v, %v", hint, err)
	}
}
