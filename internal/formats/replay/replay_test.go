package replay

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/internal/dev/proptest"
	"minesweeper/internal/formats"
)

func init() { proptest.Seed(300) }

// referee follows the tournament's table of button rules to the letter, counters and all.
type referee struct {
	game                            *game.Game
	left, right, spent, idle, shift bool
	clicks                          game.Clicks
}

func (r *referee) chord(cell int) {
	if cell != game.Outside && r.game.Status() != game.Ready {
		r.clicks.Double++
		r.game.Apply(game.Move{Action: game.Chord, Cell: cell})
	}
}

func (r *referee) chordRelease(cell int) {
	if r.idle {
		r.clicks.Right--
	}
	r.idle = false
	r.chord(cell)
}

func (r *referee) event(kind input.EventKind, cell int) {
	switch {
	case kind == input.LeftDown || kind == input.ShiftLeftDown:
		r.left, r.shift = true, kind == input.ShiftLeftDown
	case kind == input.RightDown && (r.right || r.left):
		r.right = true
	case kind == input.RightDown:
		r.clicks.Right++
		r.right, r.idle = true, !r.game.Apply(game.Move{Action: game.Flag, Cell: cell})
	case kind == input.BothDown:
		r.left, r.right = true, true
	case kind == input.LeftUp && r.left && (r.right || r.shift):
		r.chordRelease(cell)
		r.left, r.spent, r.shift = false, false, false
	case kind == input.LeftUp && r.left && r.spent:
		r.left, r.spent = false, false
	case kind == input.LeftUp && r.left:
		r.left = false
		r.clicks.Left++
		r.game.Apply(game.Move{Action: game.Open, Cell: cell})
	case kind == input.RightUp && r.right && r.left:
		r.chordRelease(cell)
		r.right, r.spent = false, true
	case kind == input.RightUp && r.right:
		r.right, r.idle = false, false
	case kind == input.MiddleUp:
		r.chord(cell)
	}
}

func tiles(g *game.Game) (all []game.Tile) {
	for cell := range g.Size().Cells() {
		all = append(all, g.Tile(cell))
	}
	return all
}

func drawLayout(t *rapid.T) *game.Layout {
	size := game.Size{Width: rapid.IntRange(4, 7).Draw(t, "width"), Height: rapid.IntRange(1, 3).Draw(t, "height"), Mines: 2}
	layout, _ := game.Deal(size, game.FirstAnywhere, 0, rapid.Uint64().Draw(t, "seed"))
	return layout
}

func TestGesturesFollowTheTournamentTable(t *testing.T) {
	kinds := []input.EventKind{
		input.LeftDown, input.LeftUp, input.RightDown, input.RightUp, input.MiddleDown, input.MiddleUp, input.BothDown, input.ShiftLeftDown,
	}
	rapid.Check(t, func(t *rapid.T) {
		doc := &formats.Document{Layout: drawLayout(t), Replay: &formats.Replay{}}
		want := referee{game: game.NewOn(doc.Layout)}
		for range 60 {
			e := formats.Event{Kind: rapid.SampledFrom(kinds).Draw(t, "kind"), Cell: rapid.IntRange(-1, doc.Layout.Size().Cells()-1).Draw(t, "cell")}
			if doc.Replay.Events = append(doc.Replay.Events, e); !want.game.Status().Over() {
				want.event(e.Kind, e.Cell)
			}
		}
		if got := Perform(doc).Game; !slices.Equal(tiles(got), tiles(want.game)) || got.Clicks() != want.clicks {
			t.Fatalf("got %v with %+v, want %v with %+v", tiles(got), got.Clicks(), tiles(want.game), want.clicks)
		}
	})
}

func TestReplaysSurviveARoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := &formats.Recording{Game: game.NewOn(drawLayout(t)), Aids: rapid.SampledFrom([]formats.Aids{formats.AidsUnknown, formats.AidsUsed}).Draw(t, "aids")}
		g, actions := want.Game, rapid.SampledFrom([][]game.Action{
			{game.Open, game.Flag, game.Chord}, {game.Open, game.Flag, game.FlagOrQuestion, game.Chord, game.Undo, game.Redo},
		}).Draw(t, "actions")
		for moves := 0; moves < 40 && !g.Status().Over(); moves++ {
			if g.Status() == game.Playing {
				want.Time += time.Duration(rapid.IntRange(0, 70_000).Draw(t, "wait")) * time.Millisecond
			}
			cell := rapid.IntRange(0, g.Size().Cells()-1).Draw(t, "cell")
			g.Apply(game.Move{Action: rapid.SampledFrom(actions).Draw(t, "action"), Cell: cell, At: want.Time})
		}
		for _, format := range []string{"evf", "rawvf"} {
			data, _ := formats.Encode(format, formats.Contents{Recording: want})
			doc, err := formats.Read(bytes.NewReader(data), "a."+format)
			if err != nil {
				t.Fatal(err)
			}
			got, wantTiles := Perform(doc), tiles(g)
			for cell, tile := range wantTiles {
				if format == "evf" && tile == game.Questioned {
					wantTiles[cell] = game.Covered
				}
			}
			plain := len(actions) == 3
			if !slices.Equal(tiles(got.Game), wantTiles) || got.Aids != want.Aids || plain && (got.Time != want.Time || got.Game.Clicks() != g.Clicks()) {
				t.Fatalf("%s: got %v in %v, want %v in %v", format, tiles(got.Game), got.Time, wantTiles, want.Time)
			}
		}
	})
}

// longReplay wanders over an expert board as a recorded pointer does, opening a safe cell now and then.
func longReplay(events int) []byte {
	layout, _ := game.Deal(game.Presets()[4].Size, game.FirstOpening, 0, 1)
	data, _ := formats.Encode("rawvf", formats.Contents{Recording: &formats.Recording{Game: game.NewOn(layout)}})
	for i := range events {
		cell, kind := i*480/events, "mv"
		if step := i % (events / 480); step < 2 && !layout.IsMine(cell) {
			kind = []string{"lc", "lr"}[step]
		}
		data = fmt.Appendf(data, "%d.%02d %s %d %d (%d %d)\n", i/100, i%100, kind, cell%30+1, cell/30+1, cell%30*16+i%16, cell/30*16+8)
	}
	return data
}

func BenchmarkReadReplay(b *testing.B) {
	for _, events := range []int{14_400, 144_000} {
		data := longReplay(events)
		b.Run(fmt.Sprint(events, " events"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if doc, err := formats.Read(bytes.NewReader(data), "a.rawvf"); err != nil || Perform(doc).Game.Status() != game.Won {
					b.Fatal("not won", err)
				}
			}
		})
	}
}
