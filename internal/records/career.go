package records

import (
	"slices"
	"strconv"

	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

// WinsOfANewcomer is how many it takes, here or imported, to meet 3BV and efficiency.
const WinsOfANewcomer = 10

// Career returns a board's records, as they stand without one game. That may be 0 for none.
func (g *Games) Career(board history.Board, without int64) history.Career {
	career, _ := flushed(g.db).Career(history.Filter{Board: &board, Without: without})
	return career
}

// AverageOf returns the mean of a board's last 5, 12 or 100 ranked wins. It is zero if there are fewer.
func (g *Games) AverageOf(board history.Board, wins int) history.Average {
	averages, _ := flushed(g.db).Averages(history.Filter{Board: &board})
	if i := slices.IndexFunc(averages, func(a history.Average) bool { return a.Wins == wins }); i >= 0 {
		return averages[i]
	}
	return history.Average{}
}

// Course returns a measure over all the games on some boards, in at most so many points. Each is the best of its stretch.
func (g *Games) Course(boards []history.Board, measure history.Measure, most int) (course []history.Point, err error) {
	points, err := flushed(g.db).Course(history.Filter{Among: boards}, measure)
	for stretch := range slices.Chunk(points, len(points)/most+1) {
		best := stretch[0]
		for _, point := range stretch {
			if measure.Better(best.Value, point.Value) != best.Value {
				best = point
			}
		}
		course = append(course, best)
	}
	return course, err
}

// Measures returns those that are shown. Speed and efficiency are for experts.
func Measures(isExpert bool) []history.Measure {
	if isExpert {
		return []history.Measure{history.Time, history.Speed, history.Efficiency, history.WinsInHundred, history.WinsInARow}
	}
	return []history.Measure{history.Time, history.WinsInHundred, history.WinsInARow}
}

var measureKeys = [...]string{"time", "speed", "efficiency", "in_hundred", "in_a_row"}

// RecordName names a measure's record, as a label.
func RecordName(m history.Measure) string { return text.Get("career.record." + measureKeys[m]) }

// RecordText gives a record with its name.
func RecordText(m history.Measure, value float64) string {
	return text.Get("career.named", "Name", RecordName(m), "Value", ValueText(m, value))
}

// ValueText writes a measure's figure.
func ValueText(m history.Measure, value float64) string {
	switch {
	case m >= history.WinsInHundred:
		return strconv.Itoa(int(value))
	case value == 0:
		return "–"
	case m == history.Time:
		return text.Get("common.seconds", "Seconds", text.Decimal(value, 2))
	case m == history.Efficiency:
		return text.Share(value, 0)
	}
	return text.Decimal(value, 2)
}

// ArchiveBoard returns the kind of board that most of the ranked imported games are on, if there are any.
func (g *Games) ArchiveBoard() (board history.Board, exists bool) {
	boards, _ := flushed(g.db).ImportedBoards()
	if i := slices.IndexFunc(boards, func(b history.Board) bool { return !b.Daily }); i >= 0 {
		return boards[i], true
	}
	return history.Board{}, false
}
