package live

import (
	"github.com/sirupsen/logrus"

	"minesweeper/game"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/text"
)

// Move deals the board if it is the first to open a cell, and may have to wait for a guess to be ruled on.
func (m *Mode) Move(move game.Move) {
	g := m.match
	if m.ruling.IsRunning() {
		m.queued = append(m.queued, move)
		return
	}
	if move.Cell != game.Outside {
		m.Cursor = move.Cell
	}
	targets := g.game.Targets(move)
	if m.Advice.RefusesToOpen(targets) || m.flagAround(move) {
		return
	}
	if g.game.Status() == game.Ready && len(targets) > 0 {
		m.makeFirst(move)
		return
	}
	m.makeUnderRule(move)
}

func (m *Mode) makeFirst(move game.Move) {
	g := m.match
	switch {
	case g.game.Layout() == nil:
		m.dealAt(move.Cell)
		return
	case g.record.Daily && move.Cell != g.record.Start:
		m.offerStart()
		return
	case g.record.Daily:
		m.checkDay()
	case move.Cell != g.record.Start:
		g.record.Grade = game.Random // A board needs no guess only from the cell that it was dealt for.
	}
	m.makeUnderRule(move)
}

// undo takes back a move, even one that lost, and the easy moves that were played after it.
func (m *Mode) undo() {
	m.afterLosingRank(func() {
		for range m.easy.takeBack() + 1 {
			m.apply(game.Move{Action: game.Undo}, false)
		}
		m.match.assist() // A game that was over had no rank to lose.
	})
}

// applyOwn applies a move of the player's.
func (m *Mode) applyOwn(move game.Move) {
	g := m.match
	targets, score := g.game.Targets(move), g.game.Score()
	isHelped := len(targets) > 0 && g.game.Status() == game.Playing && m.Advice.Helps(targets)
	if m.easyLevel() != mode.NoEasyMoves {
		g.assist() // Before the first click, so that the game never begins ranked, and ends no streak.
	}
	if m.apply(move, isHelped) {
		m.afterOwnMove(g.game.Score() > score)
	}
}

// apply reports whether the move changed the board.
func (m *Mode) apply(move game.Move, isHelped bool) bool {
	g := m.match
	move.At = g.clock.Read()
	score, wasOver := g.game.Score(), g.isOver()
	if isHelped {
		g.record.HelpedMoves = append(g.record.HelpedMoves, len(g.game.Moves()))
	}
	isBlind := g.game.IsBlind(move)
	changed := g.game.Apply(move)
	logMove(g.game, move, changed)
	defer m.countWaste()
	if !changed {
		m.Out.Announce(text.Get("game.nothing_changed"))
		g.save()
		return false
	}
	if g.game.Score() < score || g.isOver() != wasOver {
		g.undos++
	}
	if m.ending != nil {
		m.ending.work.Cancel()
		m.ending = nil
	}
	if g.game.Status() != game.Ready {
		m.abandonReplaced()
		m.past.noteStart(g)
	}
	if g.isOver() {
		g.clock.StopAt(move.At)
		m.endGame(isBlind)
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
