package live

import (
	"github.com/sirupsen/logrus"

	"minesweeper/game"
	"minesweeper/internal/text"
)

// mover makes the moves. The first to open a cell deals the board, and a guess may have to be ruled on.
type mover struct{ mode *Mode }

func (mv mover) make(move game.Move) {
	m, g := mv.mode, mv.mode.match
	if m.referee.holds(move) {
		return
	}
	if move.Cell != game.Outside {
		m.Cursor = move.Cell
	}
	targets := g.game.Targets(move)
	if m.Advice.RefusesToOpen(targets) || m.easy.flagAround(move) {
		return
	}
	if g.game.Status() == game.Ready && len(targets) > 0 {
		mv.makeFirst(move)
		return
	}
	m.referee.rule(move)
}

func (mv mover) makeFirst(move game.Move) {
	m, g := mv.mode, mv.mode.match
	switch {
	case g.game.Layout() == nil:
		m.dealer.deal(move.Cell)
		return
	case g.record.Daily && move.Cell != g.record.Start:
		m.helper.offerStart()
		return
	case g.record.Daily:
		m.Daily.checkDay()
	case move.Cell != g.record.Start:
		g.record.Grade = game.Random // A board needs no guess only from the cell that it was dealt for.
	}
	m.referee.rule(move)
}

// undo takes back a move, even one that lost, and the easy moves that were played after it.
func (mv mover) undo() {
	m := mv.mode
	m.helper.afterLosingRank(func() {
		for range m.easy.takeBack() + 1 {
			mv.apply(game.Move{Action: game.Undo}, false)
		}
		m.match.assist() // A game that was over had no rank to lose.
	})
}

// applyOwn applies a move of the player's.
func (mv mover) applyOwn(move game.Move) {
	m, g := mv.mode, mv.mode.match
	targets, score := g.game.Targets(move), g.game.Score()
	isHelped := len(targets) > 0 && g.game.Status() == game.Playing && m.Advice.Helps(targets)
	if mv.apply(move, isHelped) {
		m.easy.afterPlayerMove(g.game.Score() > score)
	}
}

// apply reports whether the move changed the board.
func (mv mover) apply(move game.Move, isHelped bool) bool {
	m, g := mv.mode, mv.mode.match
	move.At = g.clock.Read()
	score, wasOver := g.game.Score(), g.isOver()
	if isHelped {
		g.record.HelpedMoves = append(g.record.HelpedMoves, len(g.game.Moves()))
	}
	changed := g.game.Apply(move)
	logMove(g.game, move, changed)
	if !changed {
		m.Out.Announce(text.Get("game.nothing_changed"))
		g.save()
		return false
	}
	if g.game.Score() < score || g.isOver() != wasOver {
		g.undos++
	}
	if g.ending != nil {
		g.ending.work.Cancel()
		g.ending = nil
	}
	if g.game.Status() != game.Ready {
		m.abandonReplaced()
	}
	if g.isOver() {
		g.clock.StopAt(move.At)
		g.ending = newEnding(m)
		g.ending.advance()
		return true
	}
	m.Out.ShowMove(g.game, move, g.game.Score()-score)
	g.clock.Run(g.game.Status() == game.Playing || move.At > 0)
	g.save()
	return true
}

func logMove(g *game.Game, move game.Move, changed bool) {
	if !logrus.IsLevelEnabled(logrus.DebugLevel) {
		return
	}
	name := [...]string{"open", "flag", "flag or question", "chord", "undo", "redo"}[move.Action]
	if move.Action < game.Undo && move.Cell != game.Outside {
		name += " " + text.Place(g.Size(), move.Cell)
	}
	logrus.WithFields(logrus.Fields{"at": move.At, "changed": changed, "score": g.Score()}).Debug(name)
}
