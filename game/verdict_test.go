package game_test

import (
	"math"
	"slices"
	"testing"

	"minesweeper/game"
)

var wall = []string{
	"......",
	"...*..",
	"......",
	"...*.*",
	"...*..",
}

func TestVerdictOnALoss(t *testing.T) {
	for name, c := range map[string]struct {
		layout   []string
		moves    []game.Move
		want     game.VerdictKind
		risk     float64
		evidence int
	}{
		"first click":  {wall, []game.Move{open(9)}, game.BlindStart, 4.0 / 30, game.Outside},
		"forced guess": {[]string{"...*", "...."}, []game.Move{open(0), open(3)}, game.ForcedGuess, 0.5, 3},
		"known mine":   {wall, []game.Move{open(0), open(9)}, game.KnownMine, 1, 3},
		"avoidable":    {wall, []game.Move{open(0), open(23)}, game.Avoidable, 0.1, 15},
		"wrong flag":   {wall, []game.Move{open(0), flagAt(3), chord(2)}, game.WrongChord, 1, 3},
	} {
		g := played(layoutOf(c.layout...), c.moves...)
		before := picture(g)
		v, err := g.LastTrial().Judge(t.Context())
		if err != nil || v.Kind != c.want || math.Abs(v.Risk-c.risk) > 1e-12 || v.Evidence != c.evidence {
			t.Errorf("%s: got %+v, %v", name, v, err)
		}
		if g.Status() != game.Lost || picture(g) != before || g.CanRedo() {
			t.Errorf("%s: judging changed the game", name)
		}
	}
}

func TestAGuessThatWaitingWouldNotSettleIsNoNeedlessRisk(t *testing.T) {
	// The mines in the middle seal off the right, where one mine lies in six cells. Cell 0 is safe.
	g := played(layoutOf(
		"....*.*",
		"*...*..",
		"....*.."), open(2), open(6))
	if v, err := g.LastTrial().Judge(t.Context()); err != nil || v.Kind != game.ForcedGuess || !v.IsEarly || !v.Good || math.Abs(v.LaterRisk-1.0/6) > 1e-9 {
		t.Errorf("got %+v, %v", v, err)
	}
	if v, _ := g.LastTrial().Under(game.Strict).Judge(t.Context()); v.Kind != game.Avoidable {
		t.Errorf("under strict guesses, got %+v", v)
	}
}

func TestAProvableMineIsShownByItsOwnNumbers(t *testing.T) {
	g := played(layoutOf(".*....", "....*.", "......", "......", "......", "...*.."), open(18), open(0), open(2), open(1))
	v, _ := g.LastTrial().Judge(t.Context())
	if v.Kind != game.KnownMine || len(v.Clues) == 0 || !slices.Contains(g.Size().Neighbours(1, new([8]int)), v.Clues[0]) ||
		v.Evidence != game.Outside && !g.Size().IsCloseBy(v.Evidence, 1) {
		t.Errorf("got %+v", v)
	}
}

func TestACoinTossIsNeverAnAvoidableRisk(t *testing.T) {
	// The last column is a 50/50, and the first is safe behind its two mines.
	layout := layoutOf(
		".*....*",
		".*.....")
	v, err := played(layout, open(3), open(6)).LastTrial().Judge(t.Context())
	if err != nil || v.Kind != game.ForcedGuess || !v.IsCoinToss() || !v.Good || v.LowestRisk != 0 {
		t.Errorf("got %+v, %v", v, err)
	}
}

func TestAForcedGuessUnderFairGuessesIsNeverPoor(t *testing.T) {
	// Cell 0 shows a 2, so its three neighbours are far riskier than the rest.
	g := played(layoutOf(".*....", "*.....", "......", "......", "......", ".....*"), open(0), flagAt(35), open(7))
	if v, _ := g.LastTrial().Judge(t.Context()); v.Kind != game.ForcedGuess || v.Good {
		t.Errorf("by luck, got %+v", v)
	}
	if v, _ := g.LastTrial().Under(game.Fair).Judge(t.Context()); !v.Good || !v.IsSpared {
		t.Errorf("got %+v", v)
	}
}
