package live

import (
	"context"
	"time"

	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records"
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

	// hasWonChapter is set once the latest chapter's board has been won.
	hasWonChapter bool

	sittings map[history.Board]*sitting
	// career takes a pass over all of a board's games, so a restart keeps it. It is nil until it is read.
	career        *career
	readingCareer background.Job
}

type career struct {
	history.Career
	board   history.Board
	average time.Duration
}

func (p *past) read(board history.Board) {
	p.env.Runner.Run(&p.reading, background.BriefWait, func(context.Context) func() {
		best, wins := p.env.Games.Best(board), p.env.Games.Wins()
		return func() { p.board, p.best, p.wins = board, best, wins }
	})
	if p.career == nil || p.career.board != board {
		p.readCareer(board)
	}
}

// readCareer does nothing until a sitting has begun, so it costs nothing at launch.
func (p *past) readCareer(board history.Board) {
	if p.sittings[board] == nil {
		return
	}
	games := p.env.Games
	p.env.Runner.Run(&p.readingCareer, background.NoWait, func(context.Context) func() {
		read := &career{games.Career(board, 0), board, games.AverageOf(board, averagedWins).Time}
		return func() { p.career = read }
	})
}

// noteStart counts a game once, at its first move that opens cells in this run.
func (p *past) noteStart(g *match) {
	if g.sitting != nil {
		return
	}
	if p.sittings == nil {
		p.sittings = make(map[history.Board]*sitting)
	}
	board, now := g.record.Ranking(), p.env.Now()
	if s := p.sittings[board]; s == nil || now.Sub(s.latest) > longestBreak {
		p.sittings[board] = &sitting{began: now}
	}
	g.sitting = p.sittings[board]
	g.sitting.starts++
	g.sitting.latest = now
}

// noteEnd follows a game's first ending. That is nil if it was abandoned.
func (p *past) noteEnd(g *match, outcome history.Outcome, e *ending) {
	if g.sitting != nil {
		g.sitting.noteEnd(lastGame{g.snapshot(), outcome, g.figures, p.env.Now(), e})
	}
	switch board := g.record.Ranking(); {
	case outcome == history.Won || p.readingCareer.IsRunning():
		p.readCareer(board)
	case p.career != nil && p.career.board == board && (g.record.Ranked() || g.record.Helped):
		p.career.Count(false)
	}
}

// sittingOn returns nil if there is none worth showing.
func (p *past) sittingOn(board history.Board) *sitting {
	if s := p.sittings[board]; s != nil && s.starts >= fewestStarts && p.env.Now().Sub(s.latest) <= longestBreak {
		return s
	}
	return nil
}

func (p *past) describeSitting(board history.Board) frame.Sitting {
	s := p.sittingOn(board)
	if s == nil {
		return frame.Sitting{}
	}
	shown, usual := s.summary(), time.Duration(0)
	if c := p.career; c != nil && c.board == board {
		shown.Form, usual = s.form(c.Career, p.showsExpertFigures()), c.average
	}
	shown.Wins = s.winningTimes(usual)
	if s.last != nil {
		shown.Last = s.last.words(p.env.Out)
	}
	return shown
}

// showsExpertFigures reports whether the player is ready for 3BV, efficiency and the fewest clicks.
func (p *past) showsExpertFigures() bool {
	return p.wins >= records.WinsOfANewcomer || p.env.Settings().Counters
}

func (p *past) bestFigure(board history.Board, name string) frame.Figure {
	if p.best == 0 || p.board != board {
		return frame.Figure{}
	}
	return frame.Figure{Name: text.Get(name), Value: text.Seconds(p.best, 2)}
}
