package puzzles

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/game/logic"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/text"
)

func checkPages(t *testing.T, p *Puzzle, e *explain.Explanation) {
	for _, page := range e.Pages {
		words := page.Words().Shown + page.Words().Spoken + e.Title()
		if !logic.CellsOf(page.Mines...).Minus(p.Board.Mines).IsEmpty() || logic.CellsOf(page.Safe...).Meets(p.Board.Mines) || strings.Contains(words, "<nil>") {
			t.Fatalf("%s, cell %d: %s", p.Code(), e.Cell, words)
		}
	}
}

// It clicks at random, in every language, and makes the easy moves itself in every other puzzle.
func TestJustTheProvableCellsOpenAndEachClickIsExplained(t *testing.T) {
	defer text.Use(text.English)
	random := rand.New(rand.NewPCG(1, 1))
	for i, set := range slices.Concat(someRules, []rules.Set{rules.Classic, rules.Classic}) {
		text.Use(text.Languages()[i%len(text.Languages())])
		p, _ := New(t.Context(), Wish{Rating: 1350, Rules: set}, uint64(i))
		for s := p.Begin(); s.Status() != game.Won; {
			covered := s.covered().List()
			cell, open := covered[random.IntN(len(covered))], s.at.open
			why, err := s.Why(t.Context(), cell)
			if err != nil {
				t.Fatalf("%s, cell %d: %v", p.Code(), cell, err)
			}
			checkPages(t, p, why)
			isSafe := isSafeByOracle(p.Board, open, cell)
			if example := logic.CellsOf(why.Pages[0].SupposedMines...); why.Level == 0 && (isSafe || !example.Has(cell) || !fits(s.Clues(), example.Plus(s.flags), logic.Cells{})) {
				t.Fatalf("%s, cell %d: the example is false", p.Code(), cell)
			}
			hint, _ := s.Hint(t.Context(), cell)
			idea, missed := s.Open(t.Context(), cell)
			if (missed == game.Outside) != isSafe || !isSafe && s.at.open != open || !isSafeByOracle(p.Board, open, hint.Cell) {
				t.Fatalf("%s, cell %d: it is judged or hinted wrongly", p.Code(), cell)
			}
			if checkPages(t, p, hint); idea != nil {
				proof, _ := idea.Proof(t.Context())
				checkPages(t, p, proof)
			}
			if i%2 == 0 {
				s.PlayEasyMoves()
			}
		}
	}
}

func TestAnIdeaIsThePlayersOwn(t *testing.T) {
	for _, c := range []struct {
		code, name string
		cell       int
	}{
		{oldCode, "1-1 along the edge", 2*7 + 2},
		{Book()[0].Codes[1], "A 2-4 that works like a 1-2", 1*6 + 2},
		{"MSP1-3YN3428809ZYXJSVEXF9W4KR5YKY2FKM", "A chain of five numbers", 3*9 + 3},
	} {
		p, _ := Parse(t.Context(), c.code)
		if idea, _ := p.Begin().Open(t.Context(), c.cell); idea == nil || idea.Name() != c.name || len(idea.Steps) != 1 {
			t.Errorf("%s, cell %d took %+v", c.code, c.cell, idea)
		}
	}
}

func TestAChordGoesByTheCellsThatItsNumberCounts(t *testing.T) {
	p, _ := New(t.Context(), Wish{Rating: 1000, Rules: rules.Knight}, 1)
	s, number := p.Begin(), p.Board.Number(p.open.Minus(p.Board.Silent).List()[0])
	chord := game.Move{Action: game.Chord, Cell: number.ID}
	if len(s.Targets(chord)) > 0 {
		t.Error("it chords with no flag")
	}
	for cell := range number.Cells.Within(p.Board.Mines).All() {
		s.Mark(game.Move{Action: game.Flag, Cell: cell})
	}
	if got, want := s.Targets(chord), number.Cells.Minus(p.Board.Mines).Minus(p.open).List(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// A hint may take several steps, so a pattern that says nothing at first may be its last.
func TestNoHintTakesMoreCluesThanTheEasiestWay(t *testing.T) {
	for _, set := range someRules {
		for seed := range uint64(6) {
			p, _ := New(t.Context(), Wish{Rating: 1100 + 100*int(seed), Rules: set}, seed)
			for s := p.Begin(); s.Status() != game.Won; s.PlayEasyMoves() {
				hint, _ := s.Hint(t.Context(), 0)
				idea, _ := s.Open(t.Context(), hint.Cell)
				if idea != nil && slices.ContainsFunc(idea.Steps, func(step solver.Deduction) bool { return len(withTotal(step.Step).Clues) > mostCluesOf(p) }) {
					t.Errorf("%s, cell %d: %+v", p.Code(), hint.Cell, idea.Steps)
				}
			}
		}
	}
}

func TestALongProofSettlesAllThatItsCluesProve(t *testing.T) {
	p, _ := Parse(t.Context(), "MSP2-TFPV220820C17PWV4SNTF0BKDWHQ3STF1MPS4JDMDAMG")
	isLong := func(step ratedStep) bool { return len(step.Clues) > mostInTeam }
	if long := slices.DeleteFunc(slices.Clone(p.steps), func(step ratedStep) bool { return !isLong(step) }); len(long) != 2 {
		t.Errorf("the two long counts are taken as %+v", long)
	}
	counts := 0
	for s := p.Begin(); s.Status() != game.Won; s.PlayEasyMoves() {
		hint, _ := s.Hint(t.Context(), 0)
		if s.Open(t.Context(), hint.Cell); hint.Pattern == solver.Counting {
			counts++
		}
	}
	if counts > 2 {
		t.Errorf("it takes %d hints that count", counts)
	}
}
