package live

import (
	"context"

	"minesweeper/game"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

// endGame is told whether the last move was a blind click.
func (m *Mode) endGame(isBlind bool) {
	m.lockAllCells()
	e := newEnding(m.Env, m.match)
	m.ending, e.isFalseStart = e, isBlind && !e.isWin()
	if e.isFirst {
		m.past.noteEnd(m.match, e.outcome(), e)
	}
	if e.isWin() && m.match.record.Chapter != "" {
		e.leadsOn, m.past.hasWonChapter = !m.past.hasWonChapter, true
	}
	m.advanceEnding()
}

// proceed is the result's main action.
func (m *Mode) proceed() {
	if m.ending.leadsOn {
		m.Out.Request(frame.GoOn)
	} else {
		m.restart()
	}
}

// lockAllCells clears what was under way on the board. From now on, [Mode.TakesMoves] refuses every move.
func (m *Mode) lockAllCells() {
	m.Input.Cancel()
	m.Advice.ResetHintState()
}

// advanceEnding works out the next part of the ending that is missing, and then the one after it.
func (m *Mode) advanceEnding() {
	e := m.ending
	thenAnnounce := func(work background.Work) background.Work {
		return func(ctx context.Context) func() {
			apply := work(ctx)
			return func() {
				apply()
				m.announceResult()
				m.advanceEnding()
			}
		}
	}
	switch {
	case !e.isShown:
		m.Work.Run(&e.work, patienceToCommit(m.Size()), func(ctx context.Context) func() {
			e.awaitCommit(ctx)
			return m.showEnding
		})
	case !e.isWin() && e.verdict == nil:
		m.Work.Run(&e.judging, background.BriefWait, thenAnnounce(e.judge()))
	case e.isWin() && e.standing == nil:
		m.Work.Run(&e.work, background.BriefWait, thenAnnounce(e.rank()))
	case e.isWin() && e.route == nil:
		m.Work.Run(&e.work, background.NoWait, e.findRoute())
	}
}

// stopReviewing leaves the result without its card of moves, and a loss without its verdict.
func (m *Mode) stopReviewing() {
	e := m.ending
	e.reviewing.Cancel()
	if e.judging.IsRunning() {
		e.judging.Cancel()
		m.announceResult()
	}
}

// patienceToCommit lets a huge board be drawn while it is written, as each takes as long as a frame.
func patienceToCommit(size game.Size) background.Patience {
	const mostCellsAwaited = 100_000
	if size.Cells() > mostCellsAwaited {
		return background.NoWait
	}
	return background.FullWait
}

func (m *Mode) showEnding() {
	e := m.ending
	e.isShown, e.shownAt = true, m.Now()
	if e.isFalseStart && m.Settings().RestartOnLoss && !m.match.record.Daily {
		m.restart()
		m.Out.Tell(text.Get("ending.lost_and_restarted"))
		return
	}
	m.Out.Motion = frame.Motion{Kind: frame.Loss, From: m.match.lastCell()}
	if e.isWin() {
		m.Out.Motion.Kind = frame.Win
	}
	m.advanceEnding()
}
