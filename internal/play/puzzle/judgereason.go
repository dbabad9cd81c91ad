package puzzle

import (
	"slices"

	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/text"
)

// findReason asks for a number that shows the task's answer to be a mine.
type findReason struct{ *attempt }

func (j findReason) headline() string { return text.Get("puzzle.headline.reason") }

func (j findReason) take(move game.Move) {
	switch {
	case !j.game.Tile(move.Cell).IsNumber():
		j.tell("puzzle.how_to.find_reason")
	case !slices.Contains(j.task.Reasons, move.Cell):
		j.missed = true
		j.tell("puzzle.wrong.no_reason")
	default:
		j.ask(game.Move{Action: game.Open, Cell: *j.task.Answer}, func(answer coach.Answer) { j.solveByProof(answer.Reason) })
	}
}

func (j findReason) hint() int {
	j.advice.GiveHint(j.task.Near, nil)
	j.tell("puzzle.at_cursor")
	return j.task.Reasons[0]
}
