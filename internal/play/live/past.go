package live

import (
	"context"
	"time"

	"minesweeper/internal/play/stage"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// past is what the panel shows of earlier games.
type past struct {
	mode    *Mode
	reading stage.Job
	// best is the best time on board, or 0.
	board records.Board
	best  time.Duration
	wins  int
	// bestText is best in a language. Every frame shows it.
	bestText, language string
	// sitting is the latest results of this run of the program.
	sitting stage.RecentResults
}

func (p *past) read() {
	m, board := p.mode, p.mode.RankedBoard()
	m.Runner.Run(m.Runner.Context(), &p.reading, stage.BriefWait, func(context.Context) func() {
		best, _ := m.Games.Best(board)
		wins := m.Games.Wins()
		return func() { p.board, p.best, p.wins, p.language = board, best, wins, "" }
	})
}

// showsExpertFigures reports whether the player is ready for 3BV, efficiency and the fewest clicks.
func (p *past) showsExpertFigures() bool {
	const winsOfANewcomer = 10
	return p.wins >= winsOfANewcomer || p.mode.Settings().Counters
}

func (p *past) bestFigure(name string) stage.Figure {
	if p.best == 0 || p.board != p.mode.RankedBoard() {
		return stage.Figure{}
	}
	if p.language != text.Language() {
		p.bestText, p.language = text.Seconds(p.best, 2), text.Language()
	}
	return stage.Figure{Name: text.Get(name), Value: p.bestText}
}
