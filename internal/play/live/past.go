package live

import (
	"context"
	"time"

	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

// past is what the panel shows of earlier games.
type past struct {
	env     *mode.Env
	reading background.Job
	// best is the best time on board, or 0.
	board history.Board
	best  time.Duration
	wins  int
	// bestText is best in a language. Every frame shows it.
	bestText, language string
	// sitting is the latest results of this run of the program.
	sitting frame.RecentResults
}

func (p *past) read(board history.Board) {
	p.env.Runner.Run(p.env.Runner.Context(), &p.reading, background.BriefWait, func(context.Context) func() {
		best, _ := p.env.Games.Best(board)
		wins := p.env.Games.Wins()
		return func() { p.board, p.best, p.wins, p.language = board, best, wins, "" }
	})
}

// showsExpertFigures reports whether the player is ready for 3BV, efficiency and the fewest clicks.
func (p *past) showsExpertFigures() bool {
	const winsOfANewcomer = 10
	return p.wins >= winsOfANewcomer || p.env.Settings().Counters
}

func (p *past) bestFigure(board history.Board, name string) frame.Figure {
	if p.best == 0 || p.board != board {
		return frame.Figure{}
	}
	if p.language != text.Language() {
		p.bestText, p.language = text.Seconds(p.best, 2), text.Language()
	}
	return frame.Figure{Name: text.Get(name), Value: p.bestText}
}
