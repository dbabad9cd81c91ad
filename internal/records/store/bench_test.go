package store_test

import (
	"errors"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/dev/storetest"
	"minesweeper/internal/records/history"
	"minesweeper/internal/records/store"
)

func BenchmarkOn100000Games(b *testing.B) {
	dir := b.TempDir()
	if err := storetest.Fill(dir, 100_000); err != nil {
		b.Fatal(err)
	}
	db := store.OpenToWrite(dir, nil)
	b.Cleanup(func() { _ = db.Close() })
	board := history.Filter{Board: &history.Board{Dealing: game.Dealing{Size: game.Presets()[0].Size}}}
	measure := func(name string, work func() error) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := work(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	measure("open", func() error { return store.OpenToWrite(dir, nil).Close() })
	measure("statistics", func() error { return statistics(db, board) })
	measure("statistics of all boards", func() error { return statistics(db, history.Filter{}) })
	measure("statistics filtered", func() error {
		return statistics(db, history.Filter{Board: board.Board, From: time.Unix(1, 0), NoFlags: true, Pauses: history.NeverPaused})
	})
	measure("sort all by speed", func() error { return errorOf(db.Games(history.Filter{}, history.Order{By: history.BySpeed}, 0, 100)) })
	measure("standing", func() error { return errorOf(db.Standing(16)) })
}

func errorOf[T any](_ T, err error) error { return err }

// statistics reads what the dialog opens with.
func statistics(db *store.Store, filter history.Filter) error {
	return errors.Join(errorOf(db.Totals()), errorOf(db.Games(filter, history.Order{}, 0, 100)), errorOf(db.Fastest(filter)),
		errorOf(db.RankedWins(filter, 200)), errorOf(db.Averages(filter)))
}
