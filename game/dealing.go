package game

import (
	"cmp"
	"context"
)

// Grade says whether proof alone clears a board, and how hard its hardest step is.
type Grade int

const (
	// Random is a board left to chance, which may force a guess.
	Random Grade = iota
	// AnyGrade is a board that needs no guess, however hard it turns out.
	AnyGrade
	// Easy needs one number at a time.
	Easy
	// Medium needs two numbers at once.
	Medium
	// Hard needs three or four.
	Hard
	// Fiendish needs a longer chain or the mine total, and level 3 or more once for each 64 cells, up to seven times.
	Fiendish
)

var grades = choices[Grade]{"grade", []string{"random", "any", "easy", "medium", "hard", "fiendish"}}

// String returns the name that [ParseGrade] reads, or the number of a grade that does not exist.
func (g Grade) String() string { return grades.name(g) }

// ParseGrade is the inverse of [Grade.String]. Its error is a [*ChoiceError].
func ParseGrade(name string) (Grade, error) { return grades.parse(name) }

// Guesses is what becomes of a click that is not proved safe.
type Guesses int

const (
	// ByLuck leaves the mines where they were dealt.
	ByLuck Guesses = iota
	// Fair moves them so that a forced guess is never a mine.
	Fair
	// Strict is Fair, and also moves them so that a needless risk always is one.
	Strict
)

var guessRules = choices[Guesses]{"guesses", []string{"luck", "fair", "strict"}}

// String returns the name that [ParseGuesses] reads, or the number of a rule that does not exist.
func (g Guesses) String() string { return guessRules.name(g) }

// ParseGuesses is the inverse of [Guesses.String]. Its error is a [*ChoiceError].
func ParseGuesses(name string) (Guesses, error) { return guessRules.parse(name) }

// Dealing is how a board is dealt. With only its size set, it is a random board that starts with an opening.
type Dealing struct {
	Size
	FirstClick FirstClick
	Grade      Grade
	Guesses    Guesses
}

// NoGuess reports whether proof alone clears such a board. Its first click is then an opening, whatever the rule.
func (d Dealing) NoGuess() bool { return d.Grade != Random }

// Validate says what is wrong with a dealing, if anything: a [*SizeError], a [*ChoiceError] or [ErrNeedsRandom].
func (d Dealing) Validate() error {
	err := cmp.Or(d.Size.Validate(), firstClicks.check(d.FirstClick), grades.check(d.Grade), guessRules.check(d.Guesses))
	if err == nil && d.NoGuess() && d.Guesses != ByLuck {
		return ErrNeedsRandom
	}
	return err
}

// FirstCanLose reports whether the first click may be a mine. It is a forced guess, so with fair guesses it cannot.
func (d Dealing) FirstCanLose() bool {
	return d.FirstClick == FirstAnywhere && d.Guesses == ByLuck && !d.NoGuess()
}

// Layout deals the board of a seed, given that the cell start is opened first.
// It uses the context and progress, which may be nil, as [DealNoGuess] does.
// A size that gives no board of the grade is refused with a [*GradeError].
func (d Dealing) Layout(ctx context.Context, start int, seed uint64, progress func(float64)) (*Layout, error) {
	if err := d.Validate(); err != nil {
		return nil, err
	}
	switch {
	case d.Grade > AnyGrade:
		return dealGraded(ctx, d.Size, d.Grade, start, seed, progress)
	case d.NoGuess():
		return DealNoGuess(ctx, d.Size, start, seed, progress)
	case d.FirstClick == FirstAnywhere && !d.FirstCanLose():
		return Deal(d.Size, FirstSafe, start, seed)
	}
	return Deal(d.Size, d.FirstClick, start, seed)
}
