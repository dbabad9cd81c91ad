package game

import (
	"errors"
	"fmt"
)

// Package text words these errors for people. Their own messages only name them.
var (
	// ErrNeedsRandom refuses a [Dealing] of no-guess boards with fair or strict guesses.
	ErrNeedsRandom = errors.New("needs a random board")
	// ErrLayoutMisfit refuses a layout that a game cannot take.
	ErrLayoutMisfit = errors.New("layout misfit")
)

// SizeError reports a size that no board can have.
type SizeError struct {
	Size Size
}

func (e *SizeError) Error() string { return fmt.Sprintf("bad size: %+v", *e) }

// CellError reports a cell that is not on the board, or a mine that is given twice.
type CellError struct {
	Size  Size
	Cell  int
	Twice bool
}

func (e *CellError) Error() string { return fmt.Sprintf("bad cell: %+v", *e) }

// ChoiceError reports a [FirstClick], [Grade] or [Guesses] that does not exist.
type ChoiceError struct {
	// Of is "first-click", "grade" or "guesses".
	Of   string
	Name string
}

func (e *ChoiceError) Error() string { return fmt.Sprintf("unknown %s %q", e.Of, e.Name) }

// Obstacle is why a size gave no board that needs no guess.
type Obstacle int

const (
	// TooCrowded means that there are too many mines.
	TooCrowded Obstacle = iota
	// TooNarrow means one or two rows or columns, where nearly every mine blocks the way or is a 50/50.
	TooNarrow
	// NoOpening means that the mines leave no room for the first cell to be empty.
	NoOpening
)

// NoBoardError reports that no board was found that can be cleared without a guess.
type NoBoardError struct {
	Size     Size
	Obstacle Obstacle
}

func (e *NoBoardError) Error() string { return fmt.Sprintf("no board: %+v", *e) }

// GradeError reports a size that has no-guess boards, but gave none of the grade asked for.
type GradeError struct {
	Size  Size
	Grade Grade
	// Nearest is the closest grade that the same first cell and seed do give. It may be [AnyGrade].
	Nearest Grade
}

func (e *GradeError) Error() string { return fmt.Sprintf("no such grade: %+v", *e) }
