package review

import (
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/text"
)

// Kind rates a move that opens cells, by what the player could know.
type Kind int

const (
	// Proved opens only cells that were provably safe.
	Proved Kind = iota
	// GoodGuess is as good as the best when nothing was safe, or a coin toss that nothing could ever settle.
	GoodGuess
	// PoorGuess is clearly worse than the best, when nothing was safe.
	PoorGuess
	// NeedlessRisk is a guess while a safe cell existed, whether or not the player survived it.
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

// IsMistake reports whether the player could have done better.
func (k Kind) IsMistake() bool { return k >= PoorGuess }

// kindOf reports false for a move that cannot be rated: a first click, or one at the solver's work limit.
func kindOf(v game.Verdict) (Kind, bool) {
	switch v.Finding {
	case game.Proved:
		return Proved, true
	case game.ForcedGuess:
		if v.Good {
			return GoodGuess, true
		}
		return PoorGuess, true
	case game.Avoidable:
		return NeedlessRisk, true
	case game.KnownMine, game.WrongChord:
		return Blunder, true
	}
	return 0, false
}

// Decision is a rated move.
type Decision struct {
	// Move is its index in the game's moves.
	Move int
	// Think is the time since the last move that opened cells.
	At, Think time.Duration
	Kind      Kind
	// Verdict has its Cell even if the move was proved.
	Verdict game.Verdict
	// Pattern is the easiest that proves the cells that the move opened. For a mistake it is the one that
	// would have spared it at that place, if there was one. A guess has none.
	Pattern solver.Pattern
	Lost    bool
	// Blind marks a guess before the first opening or in the first burst of clicks, which speed players make on purpose.
	Blind bool
}

// IsMistake reports whether the player should have done better.
func (d Decision) IsMistake() bool { return d.Kind.IsMistake() && !d.Blind }

// Title says in a few words why the move is worth a look.
func (d Decision) Title() string {
	switch {
	case d.Blind:
		return text.Get("review.blind_start")
	case d.Verdict.IsCoinToss():
		return text.Get("review.coin_toss")
	case d.Kind == Blunder:
		return d.Kind.Name()
	case d.Lost:
		return text.Get("review.lost." + d.Kind.String())
	case d.Kind.IsMistake():
		return text.Get("review.lucky." + d.Kind.String())
	case d.Kind == Proved && d.Think >= shortestLongThink:
		return text.Get("review.long_think", "Time", text.Seconds(d.Think, 1))
	}
	return d.Kind.Name()
}
