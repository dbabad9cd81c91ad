package records

import (
	"cmp"
	"context"
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"minesweeper/internal/records/history"
)

// The columns of stats --csv. Scripts may count them, so new ones go last.
var (
	resultHeadings = []string{
		"ended", "width", "height", "mines", "first_click", "no_guess", "result", "assisted", "paused",
		"time_seconds", "bbbv", "bbbv_done", "clicks", "bbbv_per_second", "efficiency",
		"grade", "guesses", "daily", "day", "helped", "imported", "no_flags", "luck_lent",
	}
	replayHeadings = []string{
		"left_clicks", "right_clicks", "double_clicks", "effective_left", "effective_right", "effective_double",
		"estimated_seconds", "openings", "islands", "correctness", "throughput", "path", "stnb",
	}
)

// CSVHeadings is the first line of what [Games.WriteCSVRows] writes.
func CSVHeadings() string {
	return strings.Join(slices.Concat(resultHeadings, replayHeadings), ",") + "\n"
}

// WriteCSVRows writes a row for each game that passes a filter.
// It writes only numbers, dates and words from fixed lists, so no field can be taken for a formula.
func (g *Games) WriteCSVRows(ctx context.Context, to io.Writer, filter history.Filter, progress func(done, total int)) error {
	out := csv.NewWriter(to)
	err := g.eachGame(ctx, filter, progress, func(result history.Result, replay *history.Game) error {
		return out.Write(append(resultFields(result), replayFields(replay)...))
	})
	out.Flush()
	return cmp.Or(out.Error(), err)
}

func resultFields(r history.Result) []string {
	count, mark := strconv.Itoa, strconv.FormatBool
	return []string{
		r.Ended.UTC().Format(time.RFC3339), count(r.Width), count(r.Height), count(r.Mines),
		r.FirstClick.String(), mark(r.NoGuess()), string(r.Outcome), mark(r.Assisted), mark(r.Paused),
		decimalField(r.Time.Seconds(), true), count(r.BBBV), count(r.BBBVDone), count(r.Clicks),
		decimalField(r.Speed()), decimalField(r.Efficiency(), true),
		r.Grade.String(), r.Guesses.String(), mark(r.Daily), r.Day, mark(r.Helped), mark(r.Imported), mark(r.NoFlags), count(r.Lent),
	}
}

// replayFields are empty for a game whose replay cannot be read.
func replayFields(replay *history.Game) []string {
	if replay == nil {
		return make([]string, len(replayHeadings))
	}
	c, count := replay.Played().Counters(replay.Time, replay.Path), strconv.Itoa
	return []string{
		count(c.Clicks.Left), count(c.Clicks.Right), count(c.Clicks.Double),
		count(c.Effective.Left), count(c.Effective.Right), count(c.Effective.Double),
		decimalField(c.EstimatedSeconds()), count(c.Openings), count(c.Islands),
		decimalField(c.Correctness()), decimalField(c.Throughput()), decimalField(c.Path, len(replay.Path) > 0), decimalField(c.STNB()),
	}
}

func decimalField(value float64, defined bool) string {
	if !defined {
		return ""
	}
	return strconv.FormatFloat(value, 'f', 3, 64)
}
