package records

import (
	"cmp"
	"errors"
	"slices"
)

// HistoryPage is how many games of the history are fetched at once.
const HistoryPage = 100

// Statistics is the records that pass a filter, beside the totals of every board.
type Statistics struct {
	All []Totals
	// Board is the one that the rest is about, or nil for all.
	Board    *Board
	Averages []Average
	// Best is the fastest wins, Wins the latest, and History the first page of all the games.
	Best, Wins, History []Result
}

// Page returns a page of the results that pass a filter, after skipping some.
func (g *Games) Page(filter Filter, order Order, skip int) ([]Result, error) {
	return flushed(g.db).Games(filter, order, skip, HistoryPage)
}

// Statistics takes the most played board in place of one that has no records.
func (g *Games) Statistics(filter Filter, bestOrder, order Order) (Statistics, error) {
	const mostPlotted = 200
	db := flushed(g.db)
	all, err := db.Totals()
	if err != nil || len(all) == 0 {
		return Statistics{}, err
	}
	if filter.Board != nil && !slices.ContainsFunc(all, func(t Totals) bool { return t.Board == *filter.Board }) {
		filter.Board = &all[0].Board
	}
	stats := Statistics{All: all, Board: filter.Board}
	var errs [4]error
	stats.Averages, errs[0] = db.Averages(filter)
	stats.Best, errs[1] = db.Fastest(filter)
	stats.Wins, errs[2] = db.RankedWins(filter, mostPlotted)
	stats.History, errs[3] = db.Games(filter, order, 0, HistoryPage)
	slices.SortStableFunc(stats.Best, func(a, b Result) int { return compareResults(a, b, bestOrder) })
	return stats, errors.Join(errs[:]...)
}

// compareResults sorts the few best times as the store sorts the history.
func compareResults(a, b Result, order Order) int {
	if !order.Ascending {
		a, b = b, a
	}
	speedA, _ := a.Speed()
	speedB, _ := b.Speed()
	switch order.By {
	case ByDate:
		return a.Ended.Compare(b.Ended)
	case ByTime:
		return cmp.Compare(a.Time, b.Time)
	case ByBBBV:
		return cmp.Compare(a.BBBV, b.BBBV)
	case BySpeed:
		return cmp.Compare(speedA, speedB)
	case ByEfficiency:
		return cmp.Compare(a.Efficiency(), b.Efficiency())
	}
	return cmp.Compare(ColumnText(order.By, a), ColumnText(order.By, b))
}
