package live

import (
	"context"
	"time"

	"minesweeper/game"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// Daily starts the board of a day. Only the first try, begun on the day itself, is ranked.
type Daily struct {
	mode *Mode
	// opening is not cancelled by a move, as it may have taken over a saved game.
	opening stage.Job
}

// IsPlaying reports whether the game on the board is a running one of that day.
func (d *Daily) IsPlaying(day string) bool {
	return d.mode.match.record.Day == day && !d.mode.match.isOver()
}

// Play goes on with the day's running try, wherever that waits, or else begins one.
func (d *Daily) Play(day string) {
	m := d.mode
	date, err := time.Parse(time.DateOnly, day)
	if err != nil || d.opening.IsRunning() {
		return
	}
	if m.replaced != nil && m.replaced.record.Day == day {
		m.bringBack()
		return
	}
	m.Runner.Run(m.Runner.Context(), &d.opening, stage.FullWait, func(ctx context.Context) func() {
		if saved := m.Games.ResumeDaily(day); saved != nil {
			return func() { m.Resume(saved) }
		}
		board := game.Daily(date.Date())
		layout, err := board.Layout(ctx, board.Start, board.Seed, nil)
		if err != nil {
			return func() { m.Out.Tell(text.Get("daily.failed", "Cause", err)) }
		}
		record := records.Game{
			Board: records.Board{Dealing: board.Dealing, Daily: true}, Origin: records.OriginDaily,
			Day: day, Seed: board.Seed, Start: board.Start, Layout: layout, Assisted: m.Games.DailyTried(day),
		}
		return func() { d.begin(record) }
	})
}

func (d *Daily) begin(record records.Game) {
	m := d.mode
	m.start(record)
	switch {
	case record.Day != m.Today():
		m.match.assist()
		m.Out.Tell(text.Get("daily.other_day"))
	case record.Assisted:
		m.Out.Tell(text.Get("daily.tried"))
	default:
		m.Out.Tell(text.Get("daily.first_try"))
	}
}

// checkDay comes before the first click, which may be after midnight.
func (d *Daily) checkDay() {
	if g := d.mode.match; g.record.Ranked() && g.record.Day != d.mode.Today() {
		g.assist()
		d.mode.Out.Tell(text.Get("daily.other_day"))
	}
}
