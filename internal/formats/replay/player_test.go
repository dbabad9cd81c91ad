package replay

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"minesweeper/game"
	"minesweeper/internal/formats"
)

func TestAPlayerFindsTheMovesAndThePointerOfAMoment(t *testing.T) {
	layout, _ := game.NewLayout(5, 1, []int{1, 3})
	g := game.NewOn(layout)
	for _, move := range []game.Move{{Cell: 0}, {Cell: 2, At: 30}, {Cell: 2, At: 28}, {Action: game.Flag, Cell: 3, At: 50}} {
		g.Apply(move)
	}
	path := []game.Point{{X: 0.5}, {At: 10, X: -1}, {At: 20, X: 2}, {At: 30, X: 2.5}, {At: 40, X: 3}, {At: 50, X: 3.5}}
	p := NewPlayer(&formats.Recording{Game: g, Time: 70, Path: path})
	for at, want := range map[time.Duration]int{-1: 0, 0: 1, 29: 1, 30: 3, 50: 4, 99: 4} {
		if got := p.MovesBy(at); got != want {
			t.Errorf("%d moves by %v, not %d", got, at, want)
		}
	}
	if p.TimeOf(3) != 30 || p.Duration() != 70 {
		t.Errorf("got %v of %v", p.TimeOf(3), p.Duration())
	}
	if point, ok := pointerOf(p, 35); !ok || point != path[3] {
		t.Errorf("the pointer is at %v", point)
	}
	if point, ok := pointerOf(p, 15); ok {
		t.Errorf("the pointer is at %v, and not off the board", point)
	}
	if short, long := p.Trail(45, 10), p.Trail(45, 99); !slices.Equal(short, path[3:5]) || !slices.Equal(long, path[2:5]) {
		t.Errorf("the trails are %v and %v", short, long)
	}
	p.Seek(p.MovesBy(30))
	if c := p.Counters(30); c.Clicks != (game.Clicks{Left: 3}) || c.BBBVDone != 2 || c.Path != 32 {
		t.Errorf("got %+v", c)
	}
}

// longGame works through a large board, and takes back and makes again every tenth move.
func longGame(moves int) *formats.Recording {
	layout, _ := game.Deal(game.Size{Width: 700, Height: 700, Mines: 150_000}, game.FirstSafe, 0, 1)
	g := game.NewOn(layout)
	for cell := 0; len(g.Moves()) < moves; cell++ {
		move := game.Move{Cell: cell, At: time.Duration(cell) * time.Millisecond}
		if layout.IsMine(cell) {
			move.Action = game.Flag
		}
		g.Apply(move)
		if cell%10 == 0 {
			g.Apply(game.Move{Action: game.Undo, At: move.At})
			g.Apply(game.Move{Action: game.Redo, At: move.At})
		}
	}
	return &formats.Recording{Game: g}
}

// BenchmarkStep goes to and fro over a game's last thousand steps.
func BenchmarkStep(b *testing.B) {
	for _, moves := range []int{4_000, 284_000} {
		p := NewPlayer(longGame(moves))
		b.Run(fmt.Sprint(moves, " moves"), func(b *testing.B) {
			p.Seek(p.Len())
			for i := 0; b.Loop(); i++ {
				p.Step(i/1000%2*2 - 1)
			}
		})
	}
}

// pointerOf returns where the pointer was at a time, and false if it was off the board.
func pointerOf(p *Player, at time.Duration) (game.Point, bool) {
	trail := p.Trail(at, 0)
	if len(trail) == 0 {
		return game.Point{}, false
	}
	return trail[len(trail)-1], true
}
