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
	// dueAt is when the next round is, or zero.
	dueAt time.Time
	// playedAfter has, for each of the player's moves, how many were played after it.
	playedAfter []int
}

// takeBack stops the play, and returns how many moves were played after the player's last.
func (e *easyMoves) takeBack() int {
	e.search.Cancel()
	e.dueAt = time.Time{}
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
	covered := slices.DeleteFunc(g.Size().Neighbours(click.Cell, new([8]int)), func(cell int) bool { return g.Tile(cell).IsNumber() })
	if len(covered) != int(g.Tile(click.Cell)) {
		return false
	}
	unflagged := slices.DeleteFunc(covered, func(cell int) bool { return g.Tile(cell) == game.Flagged })
	if len(unflagged) == 0 {
		return false
	}
	m.easy.playedAfter = append(m.easy.playedAfter, -1) // The first flag counts as the player's own move, which Undo takes back anyway.
	m.playEasyMoves(game.EasyMoves{Flag: unflagged})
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
	p := m.Position()
	m.Work.Run(&m.easy.search, background.BriefWait, func(ctx context.Context) func() {
		moves, _ := game.FindEasyMoves(ctx, p.Position, p.Flags) // With no answer, there is nothing to play.
		return func() {
			if m.easyLevel() != mode.AllEasyMoves {
				moves.Open = nil
			}
			if m.isPlaying() {
				m.playEasyMoves(moves)
			}
			if len(moves.Open) > 0 {
				m.easy.dueAt = m.Now().Add(mode.EasyMovesPace)
			}
		}
	})
}

// playEasyMoves passes over the cells that the player has changed meanwhile.
func (m *Mode) playEasyMoves(moves game.EasyMoves) {
	said := m.Out.Announcement
	m.match.assist()
	for _, move := range moves.InOrder() {
		if tile := m.match.game.Tile(move.Cell); (tile == game.Covered || tile == game.Questioned) && !m.match.isOver() {
			m.Out.Announcement = said // Only the last is worth saying.
			m.easy.playedAfter[len(m.easy.playedAfter)-1]++
			m.apply(move, true)
		}
	}
}
