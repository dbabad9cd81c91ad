package records

import (
	"strconv"
	"strings"

	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

// The words that the stats command and Progress share.

// CountingRules says how games enter the statistics.
func CountingRules() string { return text.Get("stats.counting_rules") }

// BoardName names a board and how it is dealt.
func BoardName(board history.Board) string {
	if board.Daily {
		return text.Get("stats.daily_board", "Size", text.Size(board.Size))
	}
	return text.Dealing(board.Dealing)
}

// TotalsText sums up a board's games in three lines.
func TotalsText(t history.Totals) string {
	played := text.Get("stats.none_played")
	if rate, ok := t.WinRate(); ok {
		played = text.Get("stats.played", "Played", t.Played, "Won", t.Won, "Lost", t.Lost,
			"Abandoned", t.Abandoned, "Helped", t.Helped, "Rate", text.Share(rate, 1))
	}
	return strings.Join([]string{
		played,
		text.Get("stats.streak", "Streak", t.Streak, "Best", t.BestStreak),
		text.Get("stats.unranked", "Played", t.AssistedPlayed, "Won", t.AssistedWon, "Imported", t.Imported),
	}, "\n")
}

// AveragesText gives each average a line. It is empty if there are none.
func AveragesText(averages []history.Average) string {
	var lines []string
	for _, a := range averages {
		lines = append(lines, text.Get("stats.average", "Wins", a.Wins, "Time", text.Seconds(a.Time, 3),
			"Speed", text.Decimal(a.Speed, 2), "Efficiency", text.Share(a.Efficiency, 0)))
	}
	return strings.Join(lines, "\n")
}

// ShownColumns are those of every table of results, in order.
func ShownColumns() []history.Column {
	return []history.Column{history.ByTime, history.ByBBBV, history.BySpeed, history.ByEfficiency, history.ByDate, history.ByNotes}
}

var columnNames = [...]string{
	history.ByDate: "date", history.ByTime: "time", history.ByBBBV: "bbbv", history.BySpeed: "speed", history.ByEfficiency: "efficiency",
	history.ByNotes: "notes", history.ByOutcome: "outcome", history.ByBoard: "board",
}

// ColumnHeading is a column's name, as a label.
func ColumnHeading(c history.Column) string { return text.Get("stats.column." + columnNames[c]) }

// ColumnText is what a column shows of a result.
func ColumnText(c history.Column, r history.Result) string {
	switch c {
	case history.ByDate:
		return text.DateTime(r.Ended)
	case history.ByTime:
		return text.Seconds(r.Time, 3)
	case history.ByBBBV:
		if r.BBBVDone < r.BBBV {
			return strconv.Itoa(r.BBBVDone) + "/" + strconv.Itoa(r.BBBV)
		}
		return strconv.Itoa(r.BBBV)
	case history.BySpeed:
		if speed, ok := r.Speed(); ok {
			return text.Decimal(speed, 2)
		}
		return "–"
	case history.ByEfficiency:
		return text.Share(r.Efficiency(), 0)
	case history.ByOutcome:
		return text.Get("stats.outcome." + string(r.Outcome))
	case history.ByBoard:
		return BoardName(r.Board)
	default:
		return notes(r)
	}
}

func notes(r history.Result) string {
	var labels []string
	add := func(applies bool, id string, values ...any) {
		if applies {
			labels = append(labels, text.Get(id, values...))
		}
	}
	add(r.Helped, "stats.note.helped")
	add(r.Assisted && !r.Helped, "stats.note.assisted")
	add(r.Imported, "stats.note.imported")
	add(r.Paused, "stats.note.paused")
	add(r.NoFlags, "stats.note.no_flags")
	add(r.Lent > 0, "stats.note.lent", "Count", r.Lent)
	return text.Series(labels...)
}
