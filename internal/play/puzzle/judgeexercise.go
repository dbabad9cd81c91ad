package puzzle

import (
	"slices"

	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

// exercise allows only the moves that a lesson asks for, and says how to make them.
type exercise struct{ *attempt }

var wantedActions = map[coach.Goal]game.Action{coach.Open: game.Open, coach.Flag: game.Flag, coach.Chord: game.Chord}

func (j exercise) allowsAdvice() bool      { return false }
func (j exercise) offers() []frame.Action  { return nil }
func (j exercise) howTo() string           { return "puzzle.how_to." + string(j.task.Goal) }
func (j exercise) isCovered(cell int) bool { return j.game.Tile(cell) == game.Covered }

// leadsStraightOn is true of the first half of an exercise.
func (j exercise) leadsStraightOn(rest []coach.Task) bool {
	return len(rest) > 0 && rest[0].GoesOnFrom(j.game)
}

func (j exercise) take(move game.Move) {
	if move.Action == game.FlagOrQuestion {
		move.Action = game.Flag
	}
	switch task := j.task; {
	case task.Goal == coach.Chord && slices.Contains(task.Marks.Safe, move.Cell):
		j.tell("puzzle.wrong.no_chord")
	case !slices.Contains(task.Targets, move.Cell):
		j.tell("puzzle.wrong.cell")
	case move.Action != wantedActions[task.Goal]:
		j.tell(j.howTo())
	default:
		j.apply(move)
		if !slices.ContainsFunc(task.Targets, j.isCovered) {
			j.solve(func() frame.Basics { return frame.Basics{Headline: text.Get("puzzle.right"), Tone: frame.Good} })
		}
	}
}

// hint goes to the next cell that is asked for. A chord's is open already.
func (j exercise) hint() int {
	j.env.Out.Tell(text.Get("puzzle.at_cursor"), text.Get(j.howTo()))
	return j.task.Targets[max(slices.IndexFunc(j.task.Targets, j.isCovered), 0)]
}
