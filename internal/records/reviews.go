package records

import (
	"context"
	"encoding/json"
	"math"
	"slices"

	"minesweeper/internal/coach/findings"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/records/history"
)

// Backlog is how far the reviewing of the stored games has come. Its zero value is the start.
type Backlog struct {
	Done, Total int
	IsFinished  bool
	// below is the number of the last game that was reviewed.
	below int64
}

// ReviewSome reviews the newest few games that have no summary yet, and keeps their summaries, even if the context ends.
func (g *Games) ReviewSome(ctx context.Context, b Backlog) (Backlog, error) {
	const batch = 100
	db := flushed(g.db)
	if b.below == 0 {
		total, err := db.CountUnreviewed()
		return Backlog{Total: total, IsFinished: total == 0, below: math.MaxInt64}, err
	}
	games, err := db.NextUnreviewed(b.below, batch)
	if err != nil {
		return b, err
	}
	summaries := make(map[int64]string)
	for _, each := range games {
		summary, err := summarise(ctx, each.Game)
		if err != nil {
			break
		}
		stored, _ := json.Marshal(summary) // It holds only strings and finite numbers.
		summaries[each.ID], b.below = string(stored), each.Number
	}
	b.Done, b.IsFinished = min(b.Done+len(summaries), b.Total), len(games) == 0
	return b, db.SaveReviews(summaries)
}

// falseStart is the summary of every false start, so that the store can pass over them without reading it.
var falseStart = review.Summary{Ending: review.FalseStart}

// summarise fails only if the context ends. A replay that was lost has an empty summary.
func summarise(ctx context.Context, g *history.Game) (review.Summary, error) {
	if g == nil || g.Layout == nil {
		return review.Summary{}, nil
	}
	report, err := review.Assess(ctx, g.Layout, g.Moves, g.HelpedMoves, g.Guesses)
	if err != nil {
		return review.Summary{}, ctx.Err()
	}
	if report.Ending == review.FalseStart {
		return falseStart, nil
	}
	return report.Summary, nil
}

// latest returns the games that findings rest on. If mayReview is set, it reviews those that have no summary, and stores nothing.
func (g *Games) latest(ctx context.Context, filter history.Filter, mayReview bool) ([]findings.Game, error) {
	const largestReviewed = 1000 // In cells. A larger board can take seconds.
	skipped, _ := json.Marshal(falseStart)
	stored, err := flushed(g.db).LatestUnaided(filter, findings.MostGames, string(skipped))
	games := make([]findings.Game, len(stored))
	for i, s := range stored {
		games[i] = findings.Game{Dealing: s.Dealing, Ended: s.Ended, Time: s.Time, BBBV: s.BBBV, IsWon: s.Outcome == history.Won, IsImported: s.Imported}
		if json.Unmarshal([]byte(s.Summary), &games[i].Summary) != nil && mayReview && s.Cells() <= largestReviewed {
			replay, _ := g.db.Replay(s.Number)
			if games[i].Summary, err = summarise(ctx, replay); err != nil {
				return nil, err
			}
		}
	}
	return slices.DeleteFunc(games, func(g findings.Game) bool { return g.Ending == review.FalseStart }), err
}

// Findings returns what the latest games on a board support. It works on records that are open only to read.
func (g *Games) Findings(ctx context.Context, board history.Board) (findings.Findings, error) {
	games, err := g.latest(ctx, history.Filter{Board: &board}, true)
	return findings.Find(games), err
}
