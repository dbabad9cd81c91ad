package replay

import (
	"slices"
	"testing"
	"time"

	"minesweeper/game"
)

func TestLiveReadingsAreTheSameOnLayoutsThatLookTheSame(t *testing.T) {
	readings := func(hideLayout bool, mines ...int) []Reading {
		layout, _ := game.NewLayout(7, 1, mines)
		g := game.NewOn(layout)
		g.Apply(game.Move{Action: game.Open, Cell: 1})
		g.Apply(game.Move{Action: game.Flag, Cell: 0})
		return Readings(g.Counters(2*time.Second, nil), Hidden{Layout: hideLayout})
	}
	if a, b := readings(true, 0, 6), readings(true, 2, 4); !slices.Equal(a, b) || a[1].Value != "2 (1 + 1 + 0)" {
		t.Errorf("got %v and %v", a, b)
	}
	all := readings(false, 2, 4)
	if all[4].Value != "0 of 3" || all[6].Value != "–" || slices.Equal(all, readings(false, 0, 6)) {
		t.Errorf("got %v", all)
	}
}
