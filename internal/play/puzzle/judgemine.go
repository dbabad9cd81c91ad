package puzzle

import (
	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/text"
)

// findMine asks for a flag on the task's answer, and says of any other flag what the numbers say.
type findMine struct{ *attempt }

func (j findMine) headline() string { return text.Get("puzzle.headline.mine") }

func (j findMine) take(move game.Move) {
	isMark := move.Action == game.Flag || move.Action == game.FlagOrQuestion
	switch {
	case !isMark || j.game.Tile(move.Cell).IsNumber():
		j.tell("puzzle.how_to.find_mine")
	case j.game.Tile(move.Cell) == game.Flagged:
		j.apply(game.Move{Action: game.Flag, Cell: move.Cell})
	default:
		j.ask(game.Move{Action: game.Open, Cell: move.Cell}, j.takeFlag)
	}
}

func (j findMine) takeFlag(answer coach.Answer) {
	if answer.Risk < 1 {
		answer.Objection = func() string { return text.Get("puzzle.wrong.no_mine") }
		j.refuse(answer)
		return
	}
	j.apply(game.Move{Action: game.Flag, Cell: answer.Cell})
	if answer.Cell != *j.task.Answer {
		j.tell("puzzle.wrong.other_mine")
		return
	}
	j.solveByProof(answer.Reason)
}

func (j findMine) hint() int {
	j.attempt.hint()
	j.tell("puzzle.how_to.flag")
	return *j.task.Answer
}
