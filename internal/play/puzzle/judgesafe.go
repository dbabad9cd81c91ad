package puzzle

import (
	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/play/frame"
)

// findSafe asks for one cell that is provably safe.
type findSafe struct{ *attempt }

func (j findSafe) take(move game.Move) {
	if j.needsJudging(move) {
		j.ask(move, func(answer coach.Answer) { j.takeAnswer(move, answer) })
	}
}

func (j findSafe) takeAnswer(move game.Move, answer coach.Answer) {
	switch {
	case !answer.Right:
		j.refuse(answer)
	case !j.task.IsInPlace(answer.Cell):
		j.objection = nil
		j.tell("puzzle.wrong.look_here")
	default:
		j.apply(move)
		j.solveByProof(answer.Reason)
		if j.task.Lookalike == nil { // Its outline would be taken for one more of those.
			j.marks.Frame(answer.Cell)
		}
	}
}

// clearBoard asks for provably safe cells, up to the win.
type clearBoard struct{ *attempt }

func (j clearBoard) offers() []frame.Action { return j.offerOfHelp() }

func (j clearBoard) take(move game.Move) {
	if !j.needsJudging(move) {
		return
	}
	j.ask(move, func(answer coach.Answer) {
		if !answer.Right {
			j.refuse(answer)
			return
		}
		j.objection, j.nudged = nil, false
		j.apply(move)
		if j.game.Status() == game.Won {
			j.progress = playedOut
		}
	})
}
