package live

import (
	"context"
	"slices"
	"time"

	"minesweeper/game"
	"minesweeper/internal/play/stage"
)

// easyPlayer plays what single numbers prove, as far as the player has asked for that.
type easyPlayer struct {
	mode    *Mode
	finding stage.Job
	// dueAt is when the next round is, or zero.
	dueAt time.Time
	// playedAfter has, for each of the player's moves, how many were played after it.
	playedAfter []int
}

// level is none on the day's ranked try, which a preference must not cost.
func (e *easyPlayer) level() stage.EasyMoves {
	if e.mode.match.isRankedDaily() {
		return stage.NoEasyMoves
	}
	return e.mode.Settings().EasyMoves
}

// flagAround flags the neighbours of a number that was clicked, if all must be mines, and reports whether it did.
func (e *easyPlayer) flagAround(click game.Move) bool {
	g := e.mode.match.game
	isClick := click.Action == game.Open || click.Action == game.Chord
	if e.level() == stage.NoEasyMoves || !isClick || click.Cell == game.Outside || !g.Tile(click.Cell).IsNumber() {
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
	e.playedAfter = append(e.playedAfter, -1) // The first flag counts as the player's own move, which Undo takes back anyway.
	e.play(game.EasyMoves{Flag: unflagged})
	return true
}

// afterPlayerMove hears of a move of the player's that changed the board.
func (e *easyPlayer) afterPlayerMove(openedCells bool) {
	e.playedAfter = append(e.playedAfter, 0)
	if e.level() != stage.NoEasyMoves {
		e.mode.match.assist()
	}
	if openedCells && e.level() == stage.AllEasyMoves {
		e.dueAt = e.mode.Now().Add(stage.EasyMovesPace)
	}
}

// takeBack stops the play, and returns how many moves were played after the player's last.
func (e *easyPlayer) takeBack() int {
	e.finding.Cancel()
	e.dueAt = time.Time{}
	if len(e.playedAfter) == 0 {
		return 0
	}
	last := e.playedAfter[len(e.playedAfter)-1]
	e.playedAfter = e.playedAfter[:len(e.playedAfter)-1]
	return last
}

// untilDue returns when to tick, or 0 for never.
func (e *easyPlayer) untilDue() time.Duration {
	if e.dueAt.IsZero() || !e.mode.TakesMoves() {
		return 0
	}
	return max(e.dueAt.Sub(e.mode.Now()), time.Millisecond)
}

func (e *easyPlayer) tick() {
	m := e.mode
	if e.dueAt.IsZero() || m.Now().Before(e.dueAt) || !m.TakesMoves() {
		return
	}
	e.dueAt = time.Time{}
	p := m.Position()
	m.Background(&e.finding, stage.BriefWait, func(ctx context.Context) func() {
		moves, _ := game.FindEasyMoves(ctx, p.Position, p.Flags) // With no answer, there is nothing to play.
		return func() {
			if m.TakesMoves() && !m.referee.ruling.IsRunning() {
				e.play(moves)
			}
			if len(moves.Open) > 0 {
				e.dueAt = m.Now().Add(stage.EasyMovesPace)
			}
		}
	})
}

// play passes over the cells that the player has changed meanwhile.
func (e *easyPlayer) play(moves game.EasyMoves) {
	m, said := e.mode, e.mode.Out.Announcement
	m.match.assist()
	for _, move := range moves.InOrder() {
		if tile := m.match.game.Tile(move.Cell); (tile == game.Covered || tile == game.Questioned) && !m.match.isOver() {
			m.Out.Announcement = said // Only the last is worth saying.
			e.playedAfter[len(e.playedAfter)-1]++
			m.mover.apply(move, move.Action == game.Open)
		}
	}
}
