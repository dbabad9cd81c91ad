package live

import (
	"context"
	"slices"

	"github.com/sirupsen/logrus"

	"minesweeper/game"
	"minesweeper/internal/play/background"
	"minesweeper/internal/text"
)

// makeUnderRule makes a move, once fair or strict guesses have put the mines where they want them.
func (m *Mode) makeUnderRule(move game.Move) {
	g := m.match
	guesses, seed := g.record.Guesses, g.record.Seed
	if guesses == game.ByLuck {
		m.applyOwn(move)
		return
	}
	gamble, inDoubt := g.game.Gamble(move)
	if !inDoubt {
		m.applyOwn(move)
		return
	}
	m.Work.Run(&m.ruling, background.FullWait, func(ctx context.Context) func() {
		ruling, _ := gamble.Rule(ctx, guesses, seed) // It fails only if it is cancelled, and is then dropped.
		return func() {
			news, mayMove := g.obey(ruling, move)
			if news != "" {
				m.Out.Tell(text.Get(news))
			}
			if mayMove {
				m.applyOwn(move)
			}
			m.makeQueuedMoves()
		}
	})
}

// dropRuling leaves the guess unmade, and with it the moves that came after.
func (m *Mode) dropRuling() {
	m.ruling.Cancel()
	m.queued = nil
}

// obey moves the mines. It returns the message that tells the player, if any, and whether the move may be made.
func (g *match) obey(ruling game.Ruling, move game.Move) (news string, mayMove bool) {
	if ruling.Layout != nil {
		if err := g.game.MoveMines(ruling.Layout); err != nil {
			logrus.WithError(err).Error("the mines could not be moved")
			return "", true
		}
	}
	switch ruling.Outcome {
	case game.LuckLent:
		g.record.Lent++
		return "game.luck_lent", true
	case game.RiskPunished:
		return "game.punished", true
	case game.PinnedByUndo:
		if slices.ContainsFunc(g.game.Targets(move), g.game.Layout().IsMine) { // A forced guess must not lose.
			return "game.pinned_mine", false
		}
		return "game.pinned", true
	case game.TooHardToRule:
		return "game.unjudged", true
	}
	return "", true
}

func (m *Mode) makeQueuedMoves() {
	queued := m.queued
	m.queued = nil
	for _, move := range queued {
		if m.TakesMoves() {
			m.Move(move)
		}
	}
}
