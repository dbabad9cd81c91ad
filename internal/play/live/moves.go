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
		undo, played := game.Move{Action: game.Undo}, m.easy.takeBack()
		first := m.match.makeMove(undo, false)
		for range played {
			m.match.makeMove(undo, false)
		}
		m.follow(first)
		m.match.assist() // A game that was over had no rank to lose.
	})
}

// applyOwn applies a move of the player's.
func (m *Mode) applyOwn(move game.Move) {
	g := m.match
	targets := g.game.Targets(move)
	isHelped := len(targets) > 0 && g.game.Status() == game.Playing && m.Advice.Helps(targets)
	if m.easyLevel() != mode.NoEasyMoves {
		g.assist() // Before the first click, so that the game never begins ranked, and ends no streak.
	}
	own := g.makeMove(move, isHelped)
	m.follow(own)
	if own.changed {
		m.afterOwnMove(g.game.Score() > own.scoreBefore)
	}
}

// madeMove is a move that the game has had, and the rest of the mode has yet to follow.
type madeMove struct {
	game.Move
	changed, wasOver, isBlind bool
	scoreBefore               int
}

func (g *match) makeMove(move game.Move, isHelped bool) madeMove {
	move.At = g.clock.Read()
	m := madeMove{Move: move, wasOver: g.isOver(), isBlind: g.game.IsBlind(move), scoreBefore: g.game.Score()}
	if isHelped {
		g.record.HelpedMoves = append(g.record.HelpedMoves, len(g.game.Moves()))
	}
	m.changed = g.game.Apply(move)
	logMove(g.game, move, m.changed)
	return m
}

// follow announces a move and saves the game, or ends it. Moves that are made together need it only once.
func (m *Mode) follow(move madeMove) {
	g := m.match
	defer m.countWaste()
	if !move.changed {
		m.Out.Announce(text.Get("game.nothing_changed"))
		g.save()
		return
	}
	if g.game.Score() < move.scoreBefore || g.isOver() != move.wasOver {
		g.undos++
	}
	if m.ending != nil {
		m.ending.work.Cancel()
		m.ending.judging.Cancel()
		m.ending = nil
	}
	if g.game.Status() != game.Ready {
		m.abandonReplaced()
		m.past.noteStart(g)
	}
	if g.isOver() {
		g.clock.StopAt(move.At)
		m.endGame(move.isBlind)
		return
	}
	m.Out.ShowMove(g.game, move.Move, g.game.Score()-move.scoreBefore)
	g.clock.Run(g.game.Status() == game.Playing || move.At > 0)
	g.save()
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
