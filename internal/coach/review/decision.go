package review

import (
	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/text"
)

// Kind rates a move that opens cells, by what the player could know.
type Kind int

const (
	// Proved opens only cells that were provably safe.
	Proved Kind = iota
	// GoodGuess is as good as the best, of the board if nothing was safe and else of its region, or a coin toss that nothing could ever settle.
	GoodGuess
	// PoorGuess is clearly worse than that best.
	PoorGuess
	// NeedlessRisk is a guess that waiting would have settled, whether or not the player survived it.
	NeedlessRisk
	// Blunder opens a provable mine, or chords on a wrong flag, which always opens a mine.
	Blunder
)

var kindKeys = [...]string{"proved", "good_guess", "poor_guess", "needless_risk", "blunder"}

// Kinds returns every kind, the best first.
func Kinds() []Kind { return []Kind{Proved, GoodGuess, PoorGuess, NeedlessRisk, Blunder} }

// String is the kind's name for programs: "needless_risk".
func (k Kind) String() string { return kindKeys[k] }

// Name is a label: "Needless risk".
func (k Kind) Name() string { return text.Get("review.kind." + k.String()) }

// Counted is a label for n moves of the kind: "2 needless risks".
func (k Kind) Counted(n int) string { return text.Get("review.counted."+k.String(), "Count", n) }

// kindOf calls no mistake what cannot be rated: a blind click, or a move at the solver's work limit.
func kindOf(v game.Verdict) Kind {
	switch {
	case v.Kind == game.Proved:
		return Proved
	case v.Kind == game.ForcedGuess && !v.Good:
		return PoorGuess
	case v.Kind == game.Avoidable:
		return NeedlessRisk
	case v.Kind == game.KnownMine, v.Kind == game.WrongChord:
		return Blunder
	}
	return GoodGuess
}

// Decision is a rated move. Its spot is the riskiest cell that it opened.
type Decision struct {
	Spot
	Kind    Kind
	Verdict game.Verdict
	// Pattern is the easiest that proves the cells that the move opened. For a mistake it is the one that
	// would have spared it at that place, if there was one. A guess has none.
	Pattern solver.Pattern
	Lost    bool
}

// IsMistake reports whether the player should have done better.
func (d Decision) IsMistake() bool { return d.Kind >= PoorGuess }

// addedRisk is the chance of losing that the best move would not have had. A guess is poor only if it is some way behind that.
func (d Decision) addedRisk() float64 {
	const leastBehind = 0.02
	v := d.Verdict
	if d.Kind != PoorGuess {
		return v.Risk
	}
	risk := v.Risk
	if v.IsEarly {
		risk = v.LaterRisk
	}
	return min(max(1-(1-risk)/(1-v.Best.Risk), leastBehind), v.Risk) // What waiting would have shown adds nothing to the risk that was taken.
}

// Title says in a few words why the move is worth a look.
func (d Decision) Title() string {
	switch {
	case d.Verdict.IsCoinToss():
		return text.Get("review.coin_toss")
	case d.Kind == Blunder:
		return d.Kind.Name()
	case d.Lost:
		return text.Get("review.lost." + d.Kind.String())
	case d.IsMistake():
		return text.Get("review.lucky." + d.Kind.String())
	}
	return d.Kind.Name()
}

// Words give the verdict. The board has to mark its evidence.
func (d Decision) Words(size game.Size) explain.Words {
	words := explain.Verdict(size, d.Verdict)
	if d.Kind == NeedlessRisk && !size.IsCloseBy(d.Cell, d.Verdict.Evidence) {
		return words.Then(explain.Plain(text.Get("review.nothing_close_by")))
	}
	return words
}

func (d Decision) ending() Ending {
	switch {
	case d.Verdict.Kind == game.BlindStart:
		return FalseStart
	case d.Verdict.Kind == game.TooHard:
		return LostUnrated
	case d.Kind == Blunder:
		return LostToBlunder
	case d.Kind == NeedlessRisk:
		return LostToNeedlessRisk
	}
	return LostToForcedGuess
}
