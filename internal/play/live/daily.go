package live

import (
	"context"
	"time"

	"minesweeper/game"
	"minesweeper/internal/play/background"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

// IsPlayingDaily reports whether the game on the board is a running one of that day.
func (m *Mode) IsPlayingDaily(day string) bool {
	return m.match.record.Day == day && !m.match.isOver()
}

// PlayDaily goes on with the day's running try, wherever that waits, or else begins one.
// Only the first try, begun on the day itself, is ranked.
func (m *Mode) PlayDaily(day string) {
	date, err := time.Parse(time.DateOnly, day)
	if err != nil || m.openingDaily.IsRunning() {
		return
	}
	if m.replaced != nil && m.replaced.record.Day == day {
		m.bringBack()
		return
	}
	m.Runner.Run(&m.openingDaily, background.FullWait, func(ctx context.Context) func() {
		if saved := m.Games.ResumeDaily(day); saved != nil {
			return func() { m.Resume(saved) }
		}
		board := game.Daily(date.Date())
		layout, err := board.Layout(ctx, board.Start, board.Seed, nil)
		if err != nil {
			return func() { m.Out.Tell(text.Get("daily.failed", "Cause", err)) }
		}
		record := history.Game{
			Board: history.Board{Dealing: board.Dealing, Daily: true}, Origin: history.OriginDaily,
			Day: day, Seed: board.Seed, Start: board.Start, Layout: layout, Assisted: m.Games.DailyTried(day),
		}
		return func() { m.beginDaily(record) }
	})
}

func (m *Mode) beginDaily(record history.Game) {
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
func (m *Mode) checkDay() {
	if g := m.match; g.record.Ranked() && g.record.Day != m.Today() {
		g.assist()
		m.Out.Tell(text.Get("daily.other_day"))
	}
}
