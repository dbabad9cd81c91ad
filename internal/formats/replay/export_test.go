package replay

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minesweeper/game"
	"minesweeper/internal/formats"
)

func exported(t interface{ Fatal(...any) }, format string, r *formats.Recording) ([]byte, *formats.Recording) {
	data, err := formats.Encode(format, formats.Contents{Recording: r})
	if err != nil {
		t.Fatal(err)
	}
	doc, err := formats.Read(bytes.NewReader(data), "a."+format)
	if err != nil {
		t.Fatal(err)
	}
	return data, Perform(doc)
}

// A mouse that reports every millisecond moves by far less than a written pixel.
func TestExportsKeepAFinePathAndItsLength(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		layout, _ := game.Deal(game.Size{Width: 9, Height: 9, Mines: 30}, game.FirstSafe, 0, rapid.Uint64().Draw(t, "seed"))
		want := &formats.Recording{Game: game.NewOn(layout)}
		pointer := game.Point{X: 0.3, Y: 0.6}
		for range 8 {
			move := game.Move{Cell: pointer.Cell(layout.Size()), At: pointer.At}
			if move.Cell != game.Outside && layout.IsMine(move.Cell) {
				move.Action = game.Flag
			}
			want.Path = append(want.Path, pointer)
			want.Game.Apply(move)
			steps := rapid.IntRange(1, 300).Draw(t, "steps")
			dx := (float32(rapid.IntRange(-5, 95).Draw(t, "x"))/10 - pointer.X) / float32(steps)
			dy := (float32(rapid.IntRange(0, 89).Draw(t, "y"))/10 - pointer.Y) / float32(steps)
			for range steps {
				pointer = game.Point{At: pointer.At + time.Millisecond, X: pointer.X + dx, Y: pointer.Y + dy}
				want.Path = append(want.Path, pointer)
			}
		}
		want.Time = pointer.At
		for _, format := range []string{"evf", "rawvf"} {
			_, got := exported(t, format, want)
			length, wanted := got.Counters().Path, want.Counters().Path
			if math.Abs(length-wanted) > 4+wanted/100 || got.Time != want.Time || !slices.Equal(got.Game.Moves(), want.Game.Moves()) {
				t.Fatalf("%s: a path of %v, not %v; moves %v", format, length, wanted, got.Game.Moves())
			}
			at := time.Duration(rapid.Int64Range(0, int64(want.Time)).Draw(t, "at"))
			a, isShown := pointerOf(NewPlayer(got), at)
			b, wasShown := pointerOf(NewPlayer(want), at)
			if isShown != wasShown || math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) > 0.4 {
				t.Fatalf("%s: the pointer is at %v, not %v", format, a, b)
			}
		}
	})
}

func wonBeginner() *game.Game {
	layout, _ := game.NewLayout(8, 8, []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9})
	g := game.NewOn(layout)
	g.Apply(game.Move{Cell: 10})
	for cell := 11; !g.Status().Over(); cell++ {
		g.Apply(game.Move{Cell: cell, At: 1250 * time.Millisecond})
	}
	return g
}

func TestExportsSayTrulyHowAGameWasPlayed(t *testing.T) {
	const fair, official = 0x20, 0x40
	for i, c := range []struct {
		formats.Recording
		marks, mode byte
	}{
		{formats.Recording{}, 0, 0},
		{formats.Recording{Aids: formats.AidsNone}, fair, 0},
		{formats.Recording{Aids: formats.AidsNone, Official: true}, fair | official, 0},
		{formats.Recording{Aids: formats.AidsNone, Official: true, Paused: true}, 0, 0},
		{formats.Recording{Aids: formats.AidsUsed, Official: true}, 0, 2},
		{formats.Recording{Aids: formats.AidsNone, NoGuess: true}, fair, 5},
		{formats.Recording{Aids: formats.AidsNone, Guesses: game.Strict}, fair, 7},
		{formats.Recording{Aids: formats.AidsNone, Guesses: game.Fair}, fair, 8},
	} {
		want := &c.Recording
		want.Game, want.Time, want.Ended = wonBeginner(), 1250*time.Millisecond, time.UnixMilli(1_600_000_000_123)
		asText, fromText := exported(t, "rawvf", want)
		asEVF, fromEVF := exported(t, "evf", fromText)
		if asEVF[1]&(fair|official) != c.marks || asEVF[9] != c.mode || !strings.Contains(string(asText), "Level: Beginner\n") {
			t.Errorf("case %d: the files begin %v and %.200q", i, asEVF[:10], asText)
		}
		if fromEVF.Fair() != want.Fair() || !fromEVF.Ended.Equal(want.Ended) || fromEVF.Guesses != want.Guesses ||
			fromEVF.NoGuess != want.NoGuess || fromText.Paused != want.Paused {
			t.Errorf("case %d came back as %+v", i, fromEVF)
		}
	}
}

func TestAFileIsNamedByBoardTimeAnd3BV(t *testing.T) {
	layout, _ := game.NewLayout(3, 1, []int{1})
	lost := game.NewOn(layout)
	lost.Apply(game.Move{Cell: 1})
	for want, g := range map[string]*game.Game{"ranking_1.250s_3bv1": wonBeginner(), "3x1x1_1.250s_3bv2_lost": lost} {
		if got := (&formats.Recording{Game: g, Time: 1250 * time.Millisecond}).FileName(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
