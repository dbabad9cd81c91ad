package review

import (
	"context"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/formats"
)

// Ending is how a game ended. Its values are stored, and must not change.
type Ending string

// The endings. A forced guess may have been a good or a poor one, or a blind click at the start.
const (
	Unfinished         Ending = "unfinished"
	Won                Ending = "won"
	LostToNeedlessRisk Ending = "needless_risk"
	LostToBlunder      Ending = "blunder"
	LostToForcedGuess  Ending = "forced_guess"
	// LostUnrated is a loss that the work limit kept from being judged.
	LostUnrated Ending = "unrated"
)

// Summary is what is worth keeping of a review.
type Summary struct {
	// Counts, Helped and Patterns are as in a [Report].
	Counts   [len(kindKeys)]int
	Helped   int
	Patterns map[solver.Pattern]Tally
	Ending   Ending
	// Beside is the pattern that would have spared the move that lost, if there was one.
	Beside solver.Pattern
}

// Summarize reviews a game for the records. It fails only if the context ends.
func Summarize(ctx context.Context, recording *formats.Recording) (Summary, error) {
	r, err := AssessRecording(ctx, recording)
	if err != nil {
		return Summary{}, err
	}
	s := Summary{Counts: r.Counts, Helped: r.Helped, Patterns: r.Patterns, Ending: Unfinished}
	switch r.Status {
	case game.Won:
		s.Ending = Won
	case game.Lost:
		s.Ending = LostToForcedGuess
		if n := len(r.Decisions); n > 0 && r.Decisions[n-1].Lost {
			s.Ending, s.Beside = lossEndings[r.Decisions[n-1].Kind], r.Decisions[n-1].Pattern
		}
	}
	return s, nil
}

var lossEndings = map[Kind]Ending{
	GoodGuess: LostToForcedGuess, PoorGuess: LostToForcedGuess, NeedlessRisk: LostToNeedlessRisk, Blunder: LostToBlunder,
}
