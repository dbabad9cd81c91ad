package live

import (
	"strconv"
	"time"

	"minesweeper/game"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

const (
	// longestBreak is the most that a player can rest within one sitting.
	longestBreak = time.Hour
	// fewestStarts is how many make a sitting worth showing.
	fewestStarts = 3
	// averagedWins is as many as speed players average.
	averagedWins = 12
)

// sitting is the games on one kind of board, since the program started or the player came back to it.
type sitting struct {
	began, latest time.Time
	starts, wins  int
	// seconds and best are of the ranked wins.
	seconds []float64
	best    history.Values
	last    *lastGame
}

// lastGame is one that was won, or came far enough for its pace to mean something.
type lastGame struct {
	record  history.Game
	outcome history.Outcome
	figures history.Figures
	ended   time.Time
	// ending is nil for a game that was abandoned. Its verdict arrives later.
	ending *ending
}

func (s *sitting) noteEnd(last lastGame) {
	if last.outcome == history.Won {
		s.wins++
	}
	if last.outcome == history.Won && last.record.Ranked() {
		s.seconds = append(s.seconds, last.figures.Time.Seconds())
		s.best.Improve(last.figures.Values())
	}
	if hasPace(last.figures) {
		s.last = &last
	}
	s.latest = last.ended
}

func hasPace(f history.Figures) bool { return f.Time > 0 && 10*f.BBBVDone >= f.BBBV }

func shareSolved(f history.Figures) string {
	return text.Share(float64(100*f.BBBVDone/f.BBBV)/100, 0) // Rounded down, as only a win is 100%.
}

func estimatedTime(f history.Figures) string {
	seconds, _ := game.Counters{Time: f.Time, BBBV: f.BBBV, BBBVDone: f.BBBVDone}.EstimatedSeconds()
	return secondsText(seconds, 0)
}

func secondsText(seconds float64, digits int) string {
	return text.Seconds(time.Duration(seconds*float64(time.Second)), digits)
}

// summary is the sitting's first line of figures.
func (s *sitting) summary() frame.Sitting {
	minutes := max(int(s.latest.Sub(s.began).Minutes()), 1)
	return frame.Sitting{Title: text.Get("sitting.title", "Number", minutes), Counts: []frame.Figure{
		{Value: strconv.Itoa(s.starts), Name: text.Get("sitting.starts", "Count", s.starts)},
		{Value: strconv.Itoa(s.wins), Name: text.Get("sitting.wins", "Count", s.wins)},
		{Value: records.ValueText(history.Time, s.best[history.Time]), Name: text.Get("sitting.best")},
	}}
}

// winningTimes draws the player's usual average, or for one who has none yet, the sitting's own.
func (s *sitting) winningTimes(usual time.Duration) frame.WinningTimes {
	const mostSpoken = 5
	if len(s.seconds) == 0 || len(s.seconds) == 1 && usual == 0 {
		return frame.WinningTimes{}
	}
	var sum float64
	var latest []string
	for i, seconds := range s.seconds {
		sum += seconds
		if i >= len(s.seconds)-mostSpoken {
			latest = append(latest, secondsText(seconds, 1))
		}
	}
	chart := frame.WinningTimes{Seconds: s.seconds, Average: sum / float64(len(s.seconds)), Spoken: text.Get("sitting.latest_wins", "Names", text.Series(latest...))}
	chart.Title = text.Get("sitting.average", "Time", secondsText(chart.Average, 1))
	if usual > 0 {
		chart.Title = text.Sentences(chart.Title, text.Get("sitting.usual", "Number", averagedWins, "Time", text.Seconds(usual, 1)))
		chart.Average = usual.Seconds()
	}
	return chart
}

func (s *sitting) form(career history.Career, isExpert bool) []frame.Figure {
	figure := func(m history.Measure, now history.Values, name string) frame.Figure {
		return frame.Figure{Value: records.ValueText(m, now[m]), Name: text.Get("sitting.form."+name, "Best", records.ValueText(m, career.Best[m]))}
	}
	form := []frame.Figure{figure(history.WinsInARow, career.Form(), "in_a_row"), figure(history.WinsInHundred, career.Form(), "in_hundred")}
	if isExpert && len(s.seconds) > 0 {
		form = append(form, figure(history.Speed, s.best, "speed"), figure(history.Efficiency, s.best, "efficiency"))
	}
	return form
}

func (l *lastGame) words(out *frame.Outbox) frame.LastGame {
	words := frame.LastGame{Review: frame.Action{Label: text.Get("offer.review"), Do: func() {
		out.Request(mode.Watch{Replay: replayOf(l.record, l.ended), Purpose: frame.ReviewGame})
	}}}
	if l.outcome == history.Won {
		words.Title = text.Get("sitting.won_in", "Time", text.Seconds(l.figures.Time, 2))
		if report := l.ending.report; report != nil {
			words.Text = frame.MovesOf(report).Headline
		}
		return words
	}
	words.Title = text.Get("sitting."+string(l.outcome), "Share", shareSolved(l.figures))
	if l.ending != nil && l.ending.verdict != nil {
		words.Text = frame.SpokenHeading(text.Get(lossName(*l.ending.verdict)))
	}
	words.Text = text.Sentences(words.Text, text.Get("sitting.on_course", "Time", estimatedTime(l.figures)))
	return words
}
