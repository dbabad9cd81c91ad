package records

import (
	"cmp"
	"slices"

	"minesweeper/internal/records/history"
)

// HistoryPage is how many games of the history are fetched at once.
const HistoryPage = 100

// History is the games that pass a filter, beside the totals of every board.
type History struct {
	All []history.Totals
	// Board is the one that the rest is about, or nil for all.
	Board    *history.Board
	Averages []history.Average
	// Games is the first page.
	Games []history.Result
}

// Page returns a page of the results that pass a filter, after skipping some.
func (g *Games) Page(filter history.Filter, order history.Order, skip int) ([]history.Result, error) {
	return flushed(g.db).Games(filter, order, skip, HistoryPage)
}

// History returns the first page. If the filter's board has no records, the most played one is shown.
func (g *Games) History(filter history.Filter, order history.Order) (History, error) {
	all, err := flushed(g.db).Totals()
	if err != nil || len(all) == 0 {
		return History{}, err
	}
	if filter.Board != nil && !slices.ContainsFunc(all, func(t history.Totals) bool { return t.Board == *filter.Board }) {
		filter.Board = &all[0].Board
	}
	averages, averagesErr := g.db.Averages(filter)
	games, err := g.Page(filter, order, 0)
	return History{all, filter.Board, averages, games}, cmp.Or(averagesErr, err)
}
