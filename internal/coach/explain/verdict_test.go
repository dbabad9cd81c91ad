package explain

import (
	"slices"
	"strings"
	"testing"

	"minesweeper/game"
	"minesweeper/game/solver"
)

func TestAGoodGuessSaysWhyASaferCellWasNoBetter(t *testing.T) {
	size := game.Size{Width: 9, Height: 9, Mines: 10}
	for want, v := range map[string]game.Verdict{
		"20%. It was a good guess.": {Risk: 0.2, LowestRisk: 0.2},
		"too small to matter":       {Risk: 0.21, LowestRisk: 0.2, Best: solver.Guess{Reason: solver.Foresight}},
		"stood to tell more":        {Risk: 0.3, LowestRisk: 0.2, Best: solver.Guess{Reason: solver.Foresight}},
		"wins the game":             {Risk: 0.5, LowestRisk: 0.2, Best: solver.Guess{Reason: solver.Endgame}},
		"sooner or later":           {Risk: 0.5, Best: solver.Guess{Reason: solver.CoinToss}},
	} {
		v.Kind, v.Good = game.ForcedGuess, true
		if got := Verdict(size, v).Spoken; !strings.Contains(got, want) || strings.Contains(got, "avoidable") {
			t.Errorf("%+v: got %q, want %q in it", v, got, want)
		}
	}
}

func TestABlindClickOnAProvableMineQuotesNoRisk(t *testing.T) {
	if got := Verdict(game.Size{}, game.Verdict{Kind: game.BlindStart, Risk: 1}).Spoken; strings.Contains(got, "%") || !strings.Contains(got, "showed a mine") {
		t.Errorf("got %q", got)
	}
}

func TestNoSafeMoveIsNotGivingUp(t *testing.T) {
	size, guess := game.Size{Width: 2, Height: 2, Mines: 1}, &solver.Guess{Cell: 1, Risk: 0.5}
	if got := NoProof(size, guess, true).Spoken; !strings.HasPrefix(got, "No safe move") || !strings.Contains(got, "The best guess is row 1, column 2") {
		t.Errorf("got %q", got)
	}
	if got := NoProof(size, guess, false).Spoken; strings.Contains(got, "No safe move") || !strings.Contains(got, "estimates") {
		t.Errorf("at the work limit: got %q", got)
	}
}

func TestOnlySpokenWordsGiveRowsAndColumns(t *testing.T) {
	size := game.Size{Width: 9, Height: 9, Mines: 10}
	all := []Words{Guess(size, solver.Guess{Cell: 11}, true), NoProof(size, &solver.Guess{Cell: 11}, true)}
	for _, finding := range []game.VerdictKind{game.ForcedGuess, game.Avoidable, game.KnownMine, game.WrongChord} {
		all = append(all, Verdict(size, game.Verdict{Kind: finding, Evidence: 11, Clues: []int{11}}))
	}
	all = append(all, Verdict(size, game.Verdict{Kind: game.ForcedGuess, IsEarly: true, Evidence: 11}))
	for _, words := range all {
		if !strings.Contains(words.Spoken, "row 2, column 3") || strings.Contains(words.Shown, "row ") || !strings.Contains(words.Shown, "marked") && !strings.Contains(words.Shown, "framed") {
			t.Errorf("got %+v", words)
		}
	}
}

func TestALossShowsItsProof(t *testing.T) {
	size := game.Size{Width: 6, Height: 5, Mines: 4}
	layout, err := game.NewLayout(size.Width, size.Height, []int{9, 21, 23, 27})
	if err != nil {
		t.Fatal(err)
	}
	open := func(cell int) game.Move { return game.Move{Action: game.Open, Cell: cell} }
	for name, c := range map[string]struct {
		moves      []game.Move
		mine, safe int
	}{
		"first click": {[]game.Move{open(9)}, game.Outside, game.Outside},
		"known mine":  {[]game.Move{open(0), open(9)}, 9, game.Outside},
		"avoidable":   {[]game.Move{open(0), open(23)}, game.Outside, 15},
		"wrong chord": {[]game.Move{open(0), {Action: game.Flag, Cell: 3}, {Action: game.Chord, Cell: 2}}, game.Outside, 3},
	} {
		g := game.NewOn(layout)
		for _, move := range c.moves {
			g.Apply(move)
		}
		trial := g.LastTrial()
		v, _ := trial.Judge(t.Context())
		e, err := Loss(t.Context(), trial, v)
		if err != nil || (e == nil) != (c.mine == c.safe) {
			t.Fatalf("%s: got %+v, %v", name, e, err)
		}
		if e == nil {
			continue
		}
		if last := e.Pages[len(e.Pages)-1]; !slices.Contains(last.Mines, c.mine) && !slices.Contains(last.Safe, c.safe) {
			t.Errorf("%s: the proof ends with %+v", name, last)
		}
	}
}
