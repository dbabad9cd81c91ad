//go:build cgo

package widgets

import (
	"context"
	"math/rand/v2"
	"time"

	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/game/solver"
	"minesweeper/internal/formats"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
)

// raceOn plays as a racer does who chords on many a number that has nothing to open.
func raceOn(layout *game.Layout, random *rand.Rand) *formats.Recording {
	g, at := game.NewOn(layout), time.Duration(0)
	click := func(action game.Action, cell int) {
		g.Apply(game.Move{Action: action, Cell: cell, At: at})
		at += time.Duration(120+random.IntN(200)+1500*(random.IntN(101)/100)) * time.Millisecond
	}
	for click(game.Open, layout.Size().Centre()); !g.Status().Over(); {
		last, _ := g.LastMove()
		hint, _ := solver.FindHint(context.Background(), g.Position(), g.Visible().Flags, last.Cell, solver.DefaultLimit)
		if step := hint.Steps[len(hint.Steps)-1]; len(step.Clues) == 1 && len(hint.Steps) <= 2 && random.IntN(3) > 0 {
			for _, mine := range hint.Steps[0].Mines {
				click(game.Flag, mine)
			}
			click(game.Chord, step.Clues[0])
		} else {
			click(game.Open, hint.Cell)
		}
		if random.IntN(4) > 0 {
			click(game.Chord, hint.Cell)
		}
	}
	return &formats.Recording{Game: g, Time: g.Moves()[len(g.Moves())-1].At}
}

func (g *guide) tourSpeed() {
	size := game.Presets()[4].Size
	layout, _ := game.DealNoGuess(g.Context(), size, size.Centre(), 1, nil)
	race := mode.Replay{Recording: raceOn(layout, g.random), Dealing: game.Dealing{Size: size}}
	g.act(func() { g.session.Do(mode.Watch{Replay: race, Purpose: frame.ReviewGame}) })
	g.look("time-split")
	parts := func() []frame.PartCard { return g.session.Frame().Panel.(*frame.Review).Split.Parts }
	for part, state := range []string{0: "detour", 2: "pause"} {
		if state != "" {
			g.act(func() { parts()[part].Toggle() })
			g.act(func() { parts()[part].Moments[0].Show() })
			g.look(state)
		}
	}
	g.act(func() { g.session.Do(mode.PractisePar{}) })
	g.look("par")
	g.open(g.safeOnShow()...)
	g.look("over-par")
	g.act(func() { g.session.Do(mode.PlayCounted{}) })
	g.open(136, 136)
	g.act(func() {
		g.session.Controls.Press(input.Right, 0, input.Modifiers{})
		g.session.Controls.Release(input.Right, 0)
	})
	g.look("every-click-counts")
	g.open(read(func() []int { return g.session.Game().Layout().Mines()[10:11] })...)
	g.act(func() { g.session.Do(mode.Play{Dealing: g.session.Settings().Dealing}) })
}
