package records

import (
	"cmp"
	"strings"
	"time"

	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

// Words says how the day went.
func (d Day) Words() string {
	var parts []string
	switch {
	case d.Board == nil && d.Cleared: // Its result was deleted.
		parts = append(parts, text.Get("daily.cleared_deleted"))
	case d.Board == nil:
	case d.Board.Outcome == history.Won && d.Board.Ranked:
		parts = append(parts, text.Get("daily.cleared", "Time", text.Seconds(d.Board.Time, 1)))
	case d.Board.Outcome == history.Won:
		parts = append(parts, text.Get("daily.cleared_unranked", "Time", text.Seconds(d.Board.Time, 1)))
	case d.Cleared:
		parts = append(parts, text.Get("daily.cleared_at_last"))
	default:
		parts = append(parts, text.Get("daily.not_cleared"))
	}
	if d.Puzzle.IsFinished() {
		parts = append(parts, text.Get("daily.puzzle_solved"))
	}
	return cmp.Or(text.Series(parts...), text.Get("daily.not_tried"))
}

// ShareLines is the day's results, to pass on.
func (d Day) ShareLines() string {
	var lines []string
	if d.Board != nil {
		lines = append(lines, ShareLine(*d.Board))
	}
	if d.Puzzle.IsFinished() {
		lines = append(lines, PuzzleShareLine(d.Puzzle))
	}
	return strings.Join(lines, "\n")
}

// DayName words a day, which is as [time.DateOnly] writes it.
func DayName(day string) string {
	date, _ := time.Parse(time.DateOnly, day) // Every stored day has this form.
	return text.Date(date)
}

// ShareLine is one line about a day's result. It has nothing in it about the board.
func ShareLine(result history.DailyResult) string {
	switch {
	case result.Outcome != history.Won:
		return text.Get("daily.share_lost", "Day", result.Day)
	case result.Ranked:
		return text.Get("daily.share_won", "Day", result.Day, "Time", text.Seconds(result.Time, 1))
	}
	return text.Get("daily.share_unranked", "Day", result.Day, "Time", text.Seconds(result.Time, 1))
}

// PuzzleShareLine has a mark for each idea of a daily puzzle, and nothing about the board.
func PuzzleShareLine(p Puzzle) string {
	signs := strings.NewReplacer(string(CleanMark), "🟩", string(MissMark), "🟥", string(HelpedMark), "🟨")
	return text.Get("daily.share_puzzle", "Day", p.Day(), "Marks", signs.Replace(p.Marks()))
}
