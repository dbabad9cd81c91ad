package review

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
)

func assess(t testing.TB, layout *game.Layout, moves ...game.Move) *Report {
	t.Helper()
	report, err := Assess(t.Context(), layout, moves, nil, game.ByLuck)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func pictured(rows ...string) *game.Layout {
	var mines []int
	for cell, sign := range strings.Join(rows, "") {
		if sign == '*' {
			mines = append(mines, cell)
		}
	}
	layout, _ := game.NewLayout(len(rows[0]), len(rows), mines)
	return layout
}

func moveAt(second int, action game.Action, cell int) game.Move {
	return game.Move{Action: action, Cell: cell, At: time.Duration(second) * time.Second}
}

func openAt(second, cell int) game.Move { return moveAt(second, game.Open, cell) }

func titles(decisions []Decision) (all []string) {
	for _, d := range decisions {
		all = append(all, d.Title())
	}
	return all
}

// After a click on cell 0, the wall shows 1-1-2-1-1 over cells 10 to 14, with two rows unseen behind it.
var wall = pictured(
	".....",
	".....",
	".*.*.",
	".....",
	"*...*")

func TestEachKindOfMove(t *testing.T) {
	start := openAt(0, 0)
	toss := pictured(".*....*", ".*.....") // The last column is a 50/50, and the first is safe behind two mines.
	for name, c := range map[string]struct {
		layout *game.Layout
		moves  []game.Move
		want   []string
	}{
		"a pattern":           {wall, []game.Move{start, openAt(1, 12)}, nil},
		"a lucky risk":        {wall, []game.Move{start, openAt(2, 22)}, []string{"Needless risk, and lucky"}},
		"an unlucky risk":     {wall, []game.Move{start, openAt(2, 20)}, []string{"Needless risk, and it lost"}},
		"a known mine":        {wall, []game.Move{start, openAt(1, 11)}, []string{"Blunder"}},
		"a wrong flag":        {wall, []game.Move{start, moveAt(1, game.Flag, 10), moveAt(2, game.Chord, 5)}, []string{"Blunder"}},
		"a proved flag":       {wall, []game.Move{start, moveAt(1, game.Flag, 11), moveAt(2, game.Chord, 6)}, nil},
		"an early coin toss":  {toss, []game.Move{openAt(0, 3), openAt(1, 6)}, []string{"Coin toss"}},
		"the last cells":      {pictured("..*.."), []game.Move{start, openAt(1, 4)}, nil},
		"a first click":       {wall, []game.Move{openAt(0, 11)}, nil},
		"another first click": {wall, []game.Move{start, moveAt(1, game.Undo, 0), openAt(2, 22)}, nil},
		"no layout":           {nil, []game.Move{moveAt(0, game.Flag, 0)}, nil},
	} {
		if got := titles(assess(t, c.layout, c.moves...).Decisions); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestAPatternsTimeRunsFromTheLastOpeningWithoutItsFlags(t *testing.T) {
	r := assess(t, wall, openAt(0, 0), moveAt(2, game.Flag, 24), openAt(3, 0), openAt(5, 12), openAt(7, 10))
	if !maps.Equal(r.Patterns, map[solver.Pattern]Tally{solver.OneOne: tallyOf(1, 3*time.Second), solver.Single: tallyOf(1, 2*time.Second)}) {
		t.Errorf("got %v", r.Patterns)
	}
}

func TestAnUndoneMistakeStaysAndItsPositionIsNotSolved(t *testing.T) {
	undo, redo := game.Move{Action: game.Undo}, game.Move{Action: game.Redo}
	r := assess(t, wall, openAt(0, 0), openAt(1, 11), undo, redo, undo, openAt(2, 12), undo, redo, undo, openAt(3, 12))
	if r.Counts != [5]int{Proved: 1, Blunder: 1} || len(r.Decisions) != 1 {
		t.Errorf("got %v, %v", r.Counts, r.Decisions)
	}
	if !maps.Equal(r.Patterns, map[solver.Pattern]Tally{solver.OneTwoOne: {Seen: 1}}) {
		t.Errorf("got %v", r.Patterns)
	}
}

func TestAGameWithFairGuessesIsRatedAsItWasPlayed(t *testing.T) {
	size, moved := game.Size{Width: 9, Height: 9, Mines: 20}, 0
	for seed := range uint64(10) {
		layout, _ := game.Deal(size, game.FirstSafe, 0, seed)
		g := game.NewOn(layout)
		g.Apply(openAt(0, 0))
		var want [5]int
		for !g.Status().Over() {
			a, _ := solver.Analyze(t.Context(), g.Position(), solver.DefaultLimit)
			guess, isGuess := a.BestGuess(t.Context())
			if !isGuess {
				want[Proved]++
				g.Apply(openAt(0, a.Safe[0]))
				continue
			}
			want[GoodGuess]++
			gamble, _ := g.Gamble(openAt(0, guess.Cell))
			ruling, _ := gamble.Rule(t.Context(), game.Fair, seed)
			if g.MoveMines(ruling.Layout) == nil {
				moved++
			}
			g.Apply(openAt(0, guess.Cell))
		}
		if got := assess(t, g.Layout(), g.Moves()...); got.Counts[Proved] != want[Proved] || got.Counts[GoodGuess]+len(got.Blind) != want[GoodGuess] || len(got.Mistakes()) > 0 {
			t.Errorf("seed %d: got %v, want %v", seed, got.Counts, want)
		}
	}
	if moved == 0 {
		t.Error("no mine was ever moved")
	}
}

func TestAMoveAtTheWorkLimitIsNotRated(t *testing.T) {
	size := game.Size{Width: 61, Height: 61, Mines: 900}
	layout, _ := game.Deal(size, game.FirstOpening, 0, 1)
	a := assessor{report: &Report{}, known: newKnowledge(layout)}
	a.known.apply(openAt(0, 0))
	for cell := range size.Cells() { // A lattice links the whole board into one part.
		if row, column := size.RowColumn(cell); row%2 == 1 && column%2 == 1 && !layout.IsMine(cell) && layout.Number(cell) > 1 {
			a.known.apply(openAt(0, cell))
		}
	}
	a.known.workLeft = workLimit
	mines := layout.Mines()
	a.report.Clicks = []Click{{Move: openAt(2, mines[len(mines)/2])}}
	if err := a.play(t.Context(), 0); err != nil {
		t.Fatal(err)
	}
	if r := a.report; r.Counts != [5]int{} || !strings.HasSuffix(r.Cost(), "1 move is not rated, as the solver reached its work limit.") {
		t.Errorf("got %v, %q", r.Counts, r.Cost())
	}
}

func TestAssessEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Assess(ctx, wall, []game.Move{openAt(0, 0)}, nil, game.ByLuck); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
