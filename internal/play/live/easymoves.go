package live

import (
	"context"
	"slices"
	"time"

	"minesweeper/game"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/mode"
)

// easyMoves is the playing of what single numbers prove, as far as the player has asked for that.
type easyMoves struct {
	search background.Job
	// play is kept from one round to the next, so that a round costs only what it changes.
	play *game.EasyPlay
	// dueAt is when the next round is, or zero.
	dueAt time.Time
	// playedAfter has, for each of the player's moves, how many were played after it.
	playedAfter []int
}

// takeBack stops the play, and returns how many moves were played after the player's last.
func (e *easyMoves) takeBack() int {
	e.search.Cancel()
	e.play, e.dueAt = nil, time.Time{}
	if len(e.playedAfter) == 0 {
		return 0
	}
	last := e.playedAfter[len(e.playedAfter)-1]
	e.playedAfter = e.playedAfter[:len(e.playedAfter)-1]
	return last
}

// easyLevel is none on the day's ranked try, which a preference must not cost.
func (m *Mode) easyLevel() mode.EasyMoves {
	if m.match.isRankedDaily() {
		return mode.NoEasyMoves
	}
	return m.Settings().EasyMoves
}

// flagAround flags the neighbours of a number that was clicked, if all must be mines, and reports whether it did.
func (m *Mode) flagAround(click game.Move) bool {
	g := m.match.game
	isClick := click.Action == game.Open || click.Action == game.Chord
	if m.easyLevel() == mode.NoEasyMoves || !isClick || click.Cell == game.Outside || !g.Tile(click.Cell).IsNumber() {
		return false
	}
	covered := g.CoveredAround(click.Cell)
	if len(covered) != int(g.Tile(click.Cell)) {
		return false
	}
	var flags []game.Move
	for _, cell := range covered {
		if g.Tile(cell) != game.Flagged {
			flags = append(flags, game.Move{Action: game.Flag, Cell: cell})
		}
	}
	if len(flags) == 0 {
		return false
	}
	m.easy.playedAfter = append(m.easy.playedAfter, -1) // The first flag counts as the player's own move, which Undo takes back anyway.
	m.playEasyMoves(flags)
	return true
}

// afterOwnMove follows a move of the player's that changed the board.
func (m *Mode) afterOwnMove(openedCells bool) {
	m.easy.playedAfter = append(m.easy.playedAfter, 0)
	if openedCells && (m.easyLevel() == mode.AllEasyMoves || m.easyLevel() == mode.CertainFlags) {
		m.easy.dueAt = m.Now().Add(mode.EasyMovesPace)
	}
}

// untilEasyRound returns when to tick, or 0 for never.
func (m *Mode) untilEasyRound() time.Duration {
	if m.easy.dueAt.IsZero() || !m.TakesMoves() {
		return 0
	}
	return max(m.easy.dueAt.Sub(m.Now()), time.Millisecond)
}

// playEasyRound does nothing until one is due.
func (m *Mode) playEasyRound() {
	if m.easy.dueAt.IsZero() || m.Now().Before(m.easy.dueAt) || !m.TakesMoves() {
		return
	}
	m.easy.dueAt = time.Time{}
	if m.easy.play != nil {
		m.playNextRound(false)
		return
	}
	play := m.match.game.EasyPlay()
	m.Work.Run(&m.easy.search, background.BriefWait, func(ctx context.Context) func() {
		_ = play.Prepare(ctx) // It fails only if it is cancelled, and is then dropped.
		return func() {
			m.easy.play = play
			m.playNextRound(true)
		}
	})
}

// playNextRound looks afresh once the later rounds run dry, as more of the player's flags may be proved by then.
func (m *Mode) playNextRound(isFirst bool) {
	if m.isPlaying() {
		moves, score := m.easy.play.Next(m.match.game), m.match.game.Score()
		if m.easyLevel() != mode.AllEasyMoves {
			moves = slices.DeleteFunc(moves, func(move game.Move) bool { return move.Action == game.Open })
		}
		m.playEasyMoves(moves)
		if m.match.game.Score() == score {
			m.easy.play = nil
		}
	}
	if m.easy.play != nil || !isFirst {
		m.easy.dueAt = m.Now().Add(mode.EasyMovesPace)
	}
}

// playEasyMoves passes over the cells that an earlier one of the moves has opened. Only the last is announced.
func (m *Mode) playEasyMoves(moves []game.Move) {
	g := m.match
	g.assist()
	var last madeMove
	for _, move := range moves {
		if !g.Tile(move.Cell).IsNumber() && !g.isOver() {
			m.easy.playedAfter[len(m.easy.playedAfter)-1]++
			last = g.makeMove(move, true)
		}
	}
	if last.changed {
		m.follow(last)
	}
}
