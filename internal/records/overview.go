package records

import (
	"errors"
	"slices"
	"time"

	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/findings"
	"minesweeper/internal/records/history"
)

// Scope chooses the games of the overview. A nil field takes every kind.
type Scope struct {
	// Size is shown if it has games or IsChosen is set. Otherwise the most played size is.
	Size       game.Size
	IsChosen   bool
	FirstClick *game.FirstClick
	Grade      *game.Grade
	Guesses    *game.Guesses
}

func (s Scope) takes(board history.Board) bool {
	return (s.FirstClick == nil || *s.FirstClick == board.FirstClick) &&
		(s.Grade == nil || *s.Grade == board.Grade) && (s.Guesses == nil || *s.Guesses == board.Guesses)
}

// SizeTotals sum up all the kinds of board of one size.
type SizeTotals struct {
	Size game.Size
	// Best and Wins are of the ranked wins, imported ones too. Won and Played are of the games that were played here.
	Best              time.Duration
	Wins, Won, Played int
	Boards            []history.Board
	// runs are the records of wins in 100 games and in a row, on any one of them.
	runs history.Values
}

// Overview is the first page of Progress.
type Overview struct {
	// Sizes are the standard ones, and one more if the player has games on another.
	Sizes []SizeTotals
	// Size is the one that the fields below it are of, and Boards its kinds within the scope.
	Size       game.Size
	Latest     []findings.Game
	Best       []history.Result
	Boards     []history.Board
	Records    history.Values
	IsNewcomer bool

	Puzzles  Puzzles
	BestRush int
}

// Overview reads only the summaries that are stored.
func (r *Records) Overview(scope Scope) (Overview, error) {
	db := flushed(r.db)
	all, err := db.Totals()
	o := Overview{Size: scope.Size, Puzzles: r.Learning.Puzzles(), BestRush: r.Learning.BestRush()}
	hasGames := slices.ContainsFunc(all, func(t history.Totals) bool { return t.Size == scope.Size })
	if !scope.IsChosen && !hasGames && len(all) > 0 {
		o.Size = all[0].Size
	}
	o.IsNewcomer = r.Games.Wins() < WinsOfANewcomer
	errs := []error{err}
	for _, size := range shownSizes(all, o.Size) {
		totals := SizeTotals{Size: size, Boards: []history.Board{}}
		for _, t := range all {
			if t.Size == size && scope.takes(t.Board) {
				totals.Won, totals.Played, totals.Boards = totals.Won+t.Won, totals.Played+t.Played, append(totals.Boards, t.Board)
				totals.runs.Improve(t.Runs())
			}
		}
		filter := history.Filter{Among: totals.Boards}
		totals.Best, totals.Wins, err = db.Best(filter)
		o.Sizes, errs = append(o.Sizes, totals), append(errs, err)
		if size == o.Size {
			o.Latest, err = r.Games.latest(filter, nil)
			errs = append(errs, err)
			o.Best, err = db.Fastest(filter)
			errs = append(errs, err)
			o.Records, err = db.Bests(filter)
			o.Boards, errs = totals.Boards, append(errs, err)
			o.Records.Improve(totals.runs)
		}
	}
	return o, errors.Join(errs...)
}

// shownSizes takes the totals with the most played first.
func shownSizes(all []history.Totals, chosen game.Size) []game.Size {
	sizes := coach.StandardSizes()
	if !slices.Contains(sizes, chosen) {
		return append(sizes, chosen)
	}
	if i := slices.IndexFunc(all, func(t history.Totals) bool { return !slices.Contains(sizes, t.Size) }); i >= 0 {
		return append(sizes, all[i].Size)
	}
	return sizes
}

// Patterns returns how the player does at each pattern, over the latest games of any size and in practice.
func (r *Records) Patterns(now time.Time) ([]findings.Pattern, error) {
	games, err := r.Games.latest(history.Filter{}, nil)
	return findings.Patterns(games, r.Learning.Skills(), now), err
}
