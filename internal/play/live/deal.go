package live

import (
	"context"
	"errors"

	"minesweeper/game"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

// deal is the laying of the mines at the first click. A board that needs no guess takes a search.
type deal struct {
	search background.Job
	// start is the cell that was clicked.
	start int
	// failure is why no board was found.
	failure error
	// pauseAfter is set if the player looked away meanwhile.
	pauseAfter bool
}

func (m *Mode) dealAt(start int) {
	how, seed := m.match.record.Dealing, m.match.record.Seed
	m.deal = deal{start: start}
	work := func(ctx context.Context) func() {
		layout, err := how.Layout(ctx, start, seed, background.Reporter(ctx))
		return func() { m.openDealt(layout, err) }
	}
	if !how.NoGuess() { // That takes no time, and must not lose a fast second click.
		work(m.Runner.Context())()
		return
	}
	m.Work.Run(&m.deal.search, background.FullWait, func(ctx context.Context) func() {
		background.Name(ctx, "window.work.dealing")
		return work(ctx)
	})
	if m.deal.search.IsRunning() {
		m.Out.Announce(text.Get("game.dealing"))
	}
}

func (m *Mode) openDealt(layout *game.Layout, err error) {
	d, g := &m.deal, m.match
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
	m.applyOwn(game.Move{Action: game.Open, Cell: d.start})
	if d.pauseAfter {
		m.LookAway()
	}
}

// nearest is the grade to offer in place of the one that failed.
func (d *deal) nearest() game.Grade {
	if failure, ok := errors.AsType[*game.GradeError](d.failure); ok {
		return failure.Nearest
	}
	return game.Random
}

func (d *deal) failureText() string {
	if d.nearest() == game.Random {
		return text.Get("game.no_board")
	}
	return text.Get("game.no_such_grade")
}

func (m *Mode) dealNearestGrade() {
	if d := &m.deal; d.failure != nil {
		m.match.record.Grade, d.failure = d.nearest(), nil
		m.Move(game.Move{Action: game.Open, Cell: d.start})
	}
}

// dealingNotice is nil unless a search is under way, or has failed.
func (m *Mode) dealingNotice() *frame.Notice {
	d, n := &m.deal, new(frame.Notice)
	switch {
	case d.search.IsRunning():
		n.Headline = text.Get("game.dealing")
	case d.failure != nil:
		n.Headline, n.Text = text.Get("game.no_board_headline"), d.failureText()
		n.Main = frame.Action{Label: text.Get("offer.ordinary"), Do: m.dealNearestGrade}
		if d.nearest() != game.Random {
			n.Main.Label = text.Get("offer.nearest", "Grade", text.Grade(d.nearest()))
		}
	default:
		return nil
	}
	return n
}
