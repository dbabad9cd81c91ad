package play

import (
	"context"

	"minesweeper/internal/records"
	"minesweeper/internal/records/history"
)

// Query works on the records in the background, and calls done on the session's thread.
// No query displaces another. The context ends when the session closes.
func Query[T any](s *Session, work func(context.Context, *records.Records) (T, error), done func(T, error)) {
	s.env.Runner.RunToEnd(func(ctx context.Context) func() {
		value, err := work(ctx, s.records)
		return func() { done(value, err) }
	})
}

// Amend is Query for work that changes the records. What the panel shows of them is then read anew.
func Amend(s *Session, work func(context.Context, *records.Records) error, done func(error)) {
	Query(s, func(ctx context.Context, r *records.Records) (struct{}, error) { return struct{}{}, work(ctx, r) },
		func(_ struct{}, err error) {
			s.nav.live.Refresh()
			s.guide.Refresh()
			done(err)
		})
}

// RankedBoard returns the kind of board that the live game is ranked on.
func (s *Session) RankedBoard() history.Board { return s.nav.live.RankedBoard() }

// Share copies a line for the player to pass on.
func (s *Session) Share(line string) { s.env.Out.Share(line) }
