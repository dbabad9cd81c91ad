package records

import (
	"strconv"
	"strings"

	"minesweeper/internal/text"
)

// The words that the stats command and Progress share.

// CountingRules says how games enter the statistics.
func CountingRules() string { return text.Get("stats.counting_rules") }

// BoardName names a board and how it is dealt.
func BoardName(board Board) string {
	if board.Daily {
		return text.Get("stats.daily_board", "Size", text.Size(board.Size))
	}
	return text.Dealing(board.Dealing)
}

// TotalsText sums up a board's games in three lines.
func TotalsText(t Totals) string {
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
func AveragesText(averages []Average) string {
	var lines []string
	for _, a := range averages {
		lines = append(lines, text.Get("stats.average", "Wins", a.Wins, "Time", text.Seconds(a.Time, 3),
			"Speed", text.Decimal(a.Speed, 2), "Efficiency", text.Share(a.Efficiency, 0)))
	}
	return strings.Join(lines, "\n")
}

// ShownColumns are the columns of [ResultHeadings] and [ResultColumns], in order.
func ShownColumns() []Column {
	return []Column{ByTime, ByBBBV, BySpeed, ByEfficiency, ByDate, ByNotes}
}

// ResultHeadings are the headings of [ResultColumns].
func ResultHeadings() []string {
	var headings []string
	for _, column := range ShownColumns() {
		headings = append(headings, ColumnHeading(column))
	}
	return headings
}

// ResultColumns lays a result out for a table.
func ResultColumns(r Result) []string {
	var cells []string
	for _, column := range ShownColumns() {
		cells = append(cells, ColumnText(column, r))
	}
	return cells
}

var columnNames = [...]string{
	ByDate: "date", ByTime: "time", ByBBBV: "bbbv", BySpeed: "speed", ByEfficiency: "efficiency",
	ByNotes: "notes", ByOutcome: "outcome", ByBoard: "board",
}

// ColumnHeading is a column's name, as a label.
func ColumnHeading(c Column) string { return text.Get("stats.column." + columnNames[c]) }

// ColumnText is what a column shows of a result.
func ColumnText(c Column, r Result) string {
	switch c {
	case ByDate:
		return text.DateTime(r.Ended)
	case ByTime:
		return text.Seconds(r.Time, 3)
	case ByBBBV:
		if r.BBBVDone < r.BBBV {
			return strconv.Itoa(r.BBBVDone) + "/" + strconv.Itoa(r.BBBV)
		}
		return strconv.Itoa(r.BBBV)
	case BySpeed:
		if speed, ok := r.Speed(); ok {
			return text.Decimal(speed, 2)
		}
		return "–"
	case ByEfficiency:
		return text.Share(r.Efficiency(), 0)
	case ByOutcome:
		return text.Get("stats.outcome." + string(r.Outcome))
	case ByBoard:
		return BoardName(r.Board)
	default:
		return notes(r)
	}
}

func notes(r Result) string {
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
