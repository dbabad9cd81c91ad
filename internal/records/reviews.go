package records

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"math"
	"slices"

	"minesweeper/internal/coach/findings"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/parallel"
	"minesweeper/internal/records/history"
	"minesweeper/internal/records/store"
)

// batch is how many games are read at once for review.
const batch = 100

// Backlog is how far the reviewing of the stored games has come. Its zero value is the start.
type Backlog struct {
	Done, Total int
	IsFinished  bool
	// below is the number of the last game that was reviewed.
	below int64
}

// ReviewSome reviews the newest few games that have no summary yet, and keeps their summaries, even if the context ends.
func (g *Games) ReviewSome(ctx context.Context, b Backlog) (Backlog, error) {
	db := flushed(g.db)
	if b.below == 0 {
		total, err := db.CountUnreviewed()
		return Backlog{Total: total, IsFinished: total == 0, below: math.MaxInt64}, err
	}
	numbers, err := db.NextUnreviewed(b.below, batch)
	if err != nil {
		return b, err
	}
	made, err := g.review(ctx, numbers)
	if err != nil && ctx.Err() == nil {
		return b, err
	}
	for number := range made {
		b.below = min(b.below, number)
	}
	b.Done, b.IsFinished = min(b.Done+len(made), b.Total), len(numbers) == 0
	return b, g.saveReviews(made)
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

func (g *Games) latestStored(filter history.Filter) ([]store.Reviewed, error) {
	skipped, _ := json.Marshal(falseStart)
	return flushed(g.db).LatestUnaided(filter, findings.MostGames, string(skipped))
}

// latest returns the games that findings rest on. Unstored, which may be nil, has more summaries by the games' numbers.
func (g *Games) latest(filter history.Filter, unstored map[int64]reviewed) ([]findings.Game, error) {
	stored, err := g.latestStored(filter)
	games := make([]findings.Game, len(stored))
	for i, s := range stored {
		games[i] = findings.Game{Dealing: s.Dealing, Ended: s.Ended, Time: s.Time, BBBV: s.BBBV, IsWon: s.Outcome == history.Won, IsLoneReplay: s.IsLoneReplay}
		if json.Unmarshal([]byte(s.Summary), &games[i].Summary) != nil {
			games[i].Summary = unstored[s.Number].summary
		}
	}
	return slices.DeleteFunc(games, func(g findings.Game) bool { return g.Ending == review.FalseStart }), err
}

// reviewed is the summary of the game with an ID.
type reviewed struct {
	id      int64
	summary review.Summary
}

// ReviewLatest stores the summaries that findings need and lack, even if the context ends.
func (g *Games) ReviewLatest(ctx context.Context, progress func(done, total int)) error {
	made, err := g.reviewLatest(ctx, progress)
	return cmp.Or(g.saveReviews(made), err)
}

// reviewLatest reviews each board's latest games that have no summary, and returns those by their numbers. It stores nothing.
func (g *Games) reviewLatest(ctx context.Context, progress func(done, total int)) (map[int64]reviewed, error) {
	const largestReviewed = 1000 // In cells. A larger board can take seconds.
	all, err := flushed(g.db).Totals()
	if err != nil {
		return nil, err
	}
	var numbers []int64
	for _, totals := range all {
		if totals.Cells() > largestReviewed {
			continue
		}
		stored, err := g.latestStored(history.Filter{Board: &totals.Board})
		if err != nil {
			return nil, err
		}
		for _, s := range stored {
			if s.Summary == "" {
				numbers = append(numbers, s.Number)
			}
		}
	}
	made, batches := make(map[int64]reviewed), slices.Collect(slices.Chunk(numbers, batch))
	for some, failure := range parallel.InOrder(len(batches), func(i int) (map[int64]reviewed, error) { return g.review(ctx, batches[i]) }) {
		maps.Copy(made, some)
		progress(len(made), len(numbers))
		err = cmp.Or(err, failure) // Going on lets every goroutine end before the store can be closed.
	}
	return made, err
}

// review returns the summaries by the games' numbers, as far as it came.
func (g *Games) review(ctx context.Context, numbers []int64) (map[int64]reviewed, error) {
	made := make(map[int64]reviewed)
	games, err := g.db.ToReview(numbers)
	if err != nil {
		return made, err
	}
	for _, each := range games {
		summary, err := summarise(ctx, each.Game)
		if err != nil {
			return made, err
		}
		made[each.Number] = reviewed{each.ID, summary}
	}
	return made, nil
}

func (g *Games) saveReviews(made map[int64]reviewed) error {
	summaries := make(map[int64]string)
	for _, each := range made {
		stored, _ := json.Marshal(each.summary) // It holds only strings and finite numbers.
		summaries[each.id] = string(stored)
	}
	return g.db.SaveReviews(summaries)
}
