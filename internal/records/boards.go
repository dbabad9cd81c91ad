package records

import (
	"cmp"
	"context"
	"slices"

	"minesweeper/internal/coach/findings"
	"minesweeper/internal/records/history"
)

// OfBoard is the records of one kind of board.
type OfBoard struct {
	history.Totals
	Best     []history.Result
	Records  history.Values
	Averages []history.Average
	Findings []findings.Finding
}

// ByBoard returns the records of each kind of board that has games, the most played first.
// It works on records that are open only to read. Progress hears of the games that it has to review.
func (g *Games) ByBoard(ctx context.Context, progress func(done, total int)) ([]OfBoard, error) {
	unstored, err := g.reviewLatest(ctx, progress)
	if err != nil {
		return nil, err
	}
	db := flushed(g.db)
	all, err := db.Totals()
	if err != nil {
		return nil, err
	}
	var boards []OfBoard
	for _, totals := range all {
		filter := history.Filter{Board: &totals.Board}
		best, bestErr := db.Fastest(filter)
		records, recordsErr := db.Bests(filter)
		averages, averagesErr := db.Averages(filter)
		games, gamesErr := g.latest(filter, unstored)
		if err := cmp.Or(bestErr, recordsErr, averagesErr, gamesErr); err != nil {
			return nil, err
		}
		records.Improve(totals.Runs())
		found := findings.Find(games)
		supported := slices.DeleteFunc(append([]findings.Finding{found.Trend}, found.Costs...), func(f findings.Finding) bool { return f.Kind == "" })
		boards = append(boards, OfBoard{totals, best, records, averages, supported})
	}
	return boards, nil
}
