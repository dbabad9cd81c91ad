package explain

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/game/logic"
	"minesweeper/game/solver"
)

// scattered is a covered board whose clues have no cell, any size, and often a range.
type scattered struct {
	size  game.Size
	clues []logic.Clue
}

func (s scattered) Size() game.Size    { return s.size }
func (s scattered) IsCovered(int) bool { return true }

func (s scattered) IsClassic() bool { return false }

func (s scattered) Rule(id int) string {
	switch c := s.Clue(id); c.Fewest {
	case c.Most:
		return "row"
	case 1:
		return "square"
	}
	return "three"
}

func (s scattered) Clue(id int) logic.Clue { return s.clues[id-s.size.Cells()] }
func (s scattered) Name(id int, _ bool) string {
	return "Clue " + strconv.Itoa(id)
}

func scatter(random *rand.Rand) (scattered, turn) {
	s, truth := scattered{size: game.Size{Width: 4, Height: 4, Mines: 6}}, turn{mines: make([]bool, 16)}
	for _, cell := range random.Perm(16)[:6] {
		truth.mines[cell] = true
	}
	for len(s.clues) < 9 {
		c := logic.Clue{ID: 16 + len(s.clues), Cells: random.Perm(16)[:2+random.IntN(7)]}
		c.Fewest, c.Most = truth.count(c.Cells), truth.count(c.Cells)
		switch {
		case len(c.Cells) == 3 && c.Most < 3:
			c.Fewest, c.Most = 0, 2
		case len(c.Cells) == 4 && c.Most > 0:
			c.Fewest, c.Most = 1, 4
		}
		s.clues = append(s.clues, c)
	}
	return s, truth
}

func TestCluesOfAnyKindAreToldTruly(t *testing.T) {
	random, met := rand.New(rand.NewPCG(1, 1)), map[solver.Pattern]bool{}
	var reasoner logic.Reasoner
	for range 150 {
		board, truth := scatter(random)
		reasoner.Reset(t.Context(), math.MaxInt)
		reasoner.SetTotal(logic.Total{Mines: 6, Cells: 16})
		for _, c := range board.clues {
			reasoner.Add(c)
		}
		for cell, isMine := range truth.mines {
			steps := reasoner.StepsTo(cell, isMine)
			if steps == nil || slices.ContainsFunc(steps, func(s logic.Step) bool { return len(s.Clues) > 5 }) {
				continue
			}
			e, _ := Answer(t.Context(), board, nil, solver.NewHint(cell, steps, nil))
			if met[e.Pattern] = true; fault(truth, e) != "" {
				t.Fatalf("%+v, cell %d: %s", board, cell, fault(truth, e))
			}
			for _, page := range append(e.Pages, e.Nudge()) {
				if words := page.Words().Shown + page.Words().Spoken; strings.Contains(words, "touch") || strings.Contains(words, "number") || strings.Contains(words, " -") {
					t.Fatalf("%+v, cell %d: %s", board, cell, words)
				}
			}
		}
	}
	if len(met) != 4 {
		t.Errorf("only these came up: %v", met)
	}
}
