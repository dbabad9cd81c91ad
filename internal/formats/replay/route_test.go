package replay

import (
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/game/route"
)

func TestARoutePlaysToAWinWithThePointerOnEachClick(t *testing.T) {
	layout, _ := game.Deal(game.Size{Width: 16, Height: 16, Mines: 40}, game.FirstSafe, 0, 3)
	fewest, err := route.Fewest(t.Context(), layout, route.DefaultLimit, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	r := OfRoute(layout, fewest.Moves)
	if r.Game.Status() != game.Won || r.Game.Clicks().Total() != len(fewest.Moves) || r.Fair() {
		t.Fatalf("got %+v", r.Counters())
	}
	p := NewPlayer(r)
	for i, move := range r.Game.Moves() {
		if point, _ := pointerOf(p, move.At); point.Cell(layout.Size()) != move.Cell || move.At != time.Duration(i)*routePace {
			t.Errorf("the pointer is at %v for %v", point, move)
		}
	}
}
