package live

import (
	"context"
	"slices"

	"github.com/sirupsen/logrus"

	"minesweeper/game"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/text"
)

// referee lets fair or strict guesses move the mines before a move is made.
type referee struct {
	mode   *Mode
	ruling stage.Job
	// queued are the moves that came during a ruling.
	queued []game.Move
}

// holds queues a move, if it must wait.
func (r *referee) holds(move game.Move) bool {
	if r.ruling.IsRunning() {
		r.queued = append(r.queued, move)
	}
	return r.ruling.IsRunning()
}

func (r *referee) cancel() {
	r.ruling.Cancel()
	r.queued = nil
}

// rule makes a move, once the mines are where the game's rule wants them.
func (r *referee) rule(move game.Move) {
	m, g := r.mode, r.mode.match
	guesses, seed := g.record.Guesses, g.record.Seed
	if guesses == game.ByLuck {
		m.mover.applyOwn(move)
		return
	}
	gamble, inDoubt := g.game.Gamble(move)
	if !inDoubt {
		m.mover.applyOwn(move)
		return
	}
	m.Background(&r.ruling, stage.FullWait, func(ctx context.Context) func() {
		ruling, _ := gamble.Rule(ctx, guesses, seed) // It fails only if it is cancelled, and is then dropped.
		return func() {
			if r.obey(ruling, move) {
				m.mover.applyOwn(move)
			}
			r.makeQueuedMoves()
		}
	})
}

// obey reports whether the move may be made.
func (r *referee) obey(ruling game.Ruling, move game.Move) bool {
	g, out := r.mode.match, r.mode.Out
	if ruling.Layout != nil {
		if err := g.game.MoveMines(ruling.Layout); err != nil {
			logrus.WithError(err).Error("the mines could not be moved")
			return true
		}
	}
	switch ruling.Outcome {
	case game.LuckLent:
		g.record.Lent++
		out.Tell(text.Get("game.luck_lent"))
	case game.RiskPunished:
		out.Tell(text.Get("game.punished"))
	case game.PinnedByUndo:
		if slices.ContainsFunc(g.game.Targets(move), g.game.Layout().IsMine) { // A forced guess must not lose.
			out.Tell(text.Get("game.pinned_mine"))
			return false
		}
		out.Tell(text.Get("game.pinned"))
	case game.TooHardToRule:
		out.Tell(text.Get("game.unjudged"))
	}
	return true
}

func (r *referee) makeQueuedMoves() {
	queued := r.queued
	r.queued = nil
	for _, move := range queued {
		if r.mode.TakesMoves() {
			r.mode.Move(move)
		}
	}
}
