package puzzle

import (
	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

// findGuess asks for the best guess. It opens none, so that luck has no say. A cell that is safe after all does as well.
type findGuess struct{ findSafe }

func (j findGuess) headline() string { return text.Get("puzzle.headline.guess") }

func (j findGuess) take(move game.Move) {
	if !j.needsJudging(move) {
		return
	}
	j.ask(move, func(answer coach.Answer) {
		switch {
		case !answer.Right:
			j.object(answer)
			j.advice.ShowReason(answer.Reason)
		case answer.Risk == 0:
			j.takeAnswer(move, answer)
		default:
			j.solve(func() frame.Basics {
				return frame.Basics{Headline: text.Get("puzzle.good_guess"), Tone: frame.Good, Text: text.Get("puzzle.by_odds", "Risk", text.Percent(answer.Risk))}
			})
			j.marks.Mark(frame.Guess, answer.Cell)
		}
	})
}

func (j findGuess) offers() []frame.Action {
	if j.advice.ShowsOdds() {
		return []frame.Action{j.env.Out.Offer(frame.BestGuess, "offer.best_guess"), j.offerToSkip()}
	}
	return []frame.Action{j.env.Out.Offer(frame.ShowOdds, "offer.odds"), j.offerToSkip()}
}
