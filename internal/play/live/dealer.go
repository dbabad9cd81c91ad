package live

import (
	"context"
	"errors"
	"sync/atomic"

	"minesweeper/game"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/text"
)

// dealer lays the mines at the first click. A board that needs no guess takes a search.
type dealer struct {
	mode   *Mode
	search stage.Job
	// start is the cell that was clicked, and percent how far the search has come.
	start   int
	percent *atomic.Int32
	// failure is why no board was found.
	failure error
	// pauseAfter is set if the player looked away meanwhile.
	pauseAfter bool
}

func (d *dealer) deal(start int) {
	m := d.mode
	how, seed, percent := m.match.record.Dealing, m.match.record.Seed, new(atomic.Int32)
	*d = dealer{mode: m, start: start, percent: percent}
	work := func(ctx context.Context) func() {
		layout, err := how.Layout(ctx, start, seed, func(share float64) { percent.Store(int32(100 * share)) })
		return func() { d.open(layout, err) }
	}
	if !how.NoGuess() { // That takes no time, and must not lose a fast second click.
		work(m.Runner.Context())()
		return
	}
	m.Background(&d.search, stage.FullWait, work)
	if d.search.IsRunning() {
		m.Out.Announce(text.Get("game.dealing"))
	}
}

func (d *dealer) open(layout *game.Layout, err error) {
	m, g := d.mode, d.mode.match
	if err == nil {
		err = g.game.SetLayout(layout)
	}
	if err != nil {
		d.failure = err
		m.Advice.ResetHintState()
		m.Out.Announce(d.failureText())
		return
	}
	if !g.record.FirstCanLose() {
		g.record.Start = d.start
	}
	m.mover.applyOwn(game.Move{Action: game.Open, Cell: d.start})
	if d.pauseAfter {
		m.LookAway()
	}
}

func (d *dealer) cancel() {
	if d.search.IsRunning() {
		d.search.Cancel()
		d.mode.Out.Tell(text.Get("game.dealing_cancelled"))
	}
}

// nearest is the grade to offer in place of the one that failed.
func (d *dealer) nearest() game.Grade {
	if failure, ok := errors.AsType[*game.GradeError](d.failure); ok {
		return failure.Nearest
	}
	return game.Random
}

func (d *dealer) failureText() string {
	if d.nearest() == game.Random {
		return text.Get("game.no_board")
	}
	return text.Get("game.no_such_grade")
}

func (d *dealer) playNearest() {
	if d.failure != nil {
		d.mode.match.record.Grade, d.failure = d.nearest(), nil
		d.mode.Move(game.Move{Action: game.Open, Cell: d.start})
	}
}

// notice is nil unless a search is under way, or has failed.
func (d *dealer) notice() *stage.Notice {
	n := new(stage.Notice)
	switch {
	case d.search.IsRunning():
		n.Headline, n.Main = text.Get("game.dealing"), d.mode.Offer(stage.Escape, "offer.cancel")
		n.Progress, n.ShowsProgress = float64(d.percent.Load())/100, true
	case d.failure != nil:
		n.Headline, n.Text = text.Get("game.no_board_headline"), d.failureText()
		n.Main = stage.Action{Label: text.Get("offer.ordinary"), Do: d.playNearest}
		if d.nearest() != game.Random {
			n.Main.Label = text.Get("offer.nearest", "Grade", text.Grade(d.nearest()))
		}
	default:
		return nil
	}
	return n
}
