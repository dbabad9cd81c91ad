package play

import (
	"context"

	"github.com/sirupsen/logrus"

	"minesweeper/internal/play/background"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records"
)

// Backlog reviews the stored games that have no summary yet, a few at a time. It rests while a ranked game's clock runs.
type Backlog struct {
	env      *mode.Env
	job      background.Job
	state    records.Backlog
	isWanted bool
	// Changed, unless it is nil, hears of each step.
	Changed func(records.Backlog)
}

// Start looks for such games anew.
func (b *Backlog) Start() {
	b.job.Cancel()
	b.state, b.isWanted = records.Backlog{}, true
}

// Rest stops the reviewing until the next Start.
func (b *Backlog) Rest() {
	b.job.Cancel()
	b.isWanted = false
}

// startOrPause is called after every action of the session.
func (b *Backlog) startOrPause(isRankedClockRunning bool) {
	if isRankedClockRunning {
		b.job.Cancel()
		b.state, b.isWanted = records.Backlog{}, true // This game will need its own.
		return
	}
	if !b.isWanted || b.job.IsRunning() {
		return
	}
	before := b.state
	b.env.Runner.Run(&b.job, background.NoWait, func(ctx context.Context) func() {
		after, err := b.env.Games.ReviewSome(ctx, before)
		return func() {
			if err != nil {
				logrus.WithError(err).Warn("stored games could not be reviewed")
				after.IsFinished = true
			}
			b.state, b.isWanted = after, !after.IsFinished
			if b.Changed != nil {
				b.Changed(after)
			}
		}
	})
}
