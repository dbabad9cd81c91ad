// Package replay shows a recorded game at any moment.
package replay

import (
	"time"

	"minesweeper/game"
	"minesweeper/game/input"
	"minesweeper/internal/formats"
)

// Perform plays a replay's events through the window's own gestures and rules.
// Its result, time and clicks come from that, and not from the file's header.
func Perform(doc *formats.Document) *formats.Recording {
	replay := doc.Replay
	r := &formats.Recording{
		Game: game.NewOn(doc.Layout), Ended: replay.Ended,
		Aids: replay.Aids, NoGuess: replay.NoGuess, Paused: replay.Paused, Guesses: replay.Guesses, Official: replay.Official,
		Dealt: replay.Dealt,
	}
	first, last := playEvents(r.Game, replay)
	r.Time = max(last.At-first.At, 0)
	if r.Game.Status() != game.Ready && len(replay.Path) > 0 {
		r.Path = onTheClock(replay.Path[first.Point:last.Point+1], first.At, r.Time)
	}
	if r.Ended.IsZero() && !replay.Started.IsZero() {
		r.Ended = replay.Started.Add(r.Time)
	}
	return r
}

// playEvents makes a replay's moves, and returns the events at which the clock started and stopped.
func playEvents(g *game.Game, replay *formats.Replay) (first, last formats.Event) {
	mouse := input.Gesture{QuestionMarks: replay.QuestionMarks, ChordOnClick: replay.ChordOnClick}
	apply := func(move game.Move, isMove bool) {
		if isMove {
			move.At = max(last.At-first.At, 0)
			g.Apply(move)
		}
	}
	for _, last = range replay.Events {
		if g.Status() == game.Ready {
			first = last
		}
		apply(mouse.Feed(g, last.Kind, last.Cell))
		if g.Status().Over() {
			return first, last
		}
	}
	apply(mouse.IdleClick())
	return first, last
}

// onTheClock copies a file's path, with times that run from 0 to the game's time and never go back.
func onTheClock(path []game.Point, started, gameTime time.Duration) []game.Point {
	timed := make([]game.Point, len(path))
	var latest time.Duration
	for i, point := range path {
		latest = min(max(latest, point.At-started), gameTime)
		timed[i] = game.Point{At: latest, X: point.X, Y: point.Y}
	}
	return timed
}

// ContentsOf returns all that can be written of a document.
func ContentsOf(doc *formats.Document) formats.Contents {
	c := formats.Contents{Layout: doc.Layout, Start: doc.Start, Position: doc.Position}
	switch {
	case doc.Replay != nil:
		c.Recording = Perform(doc)
		c.Position, c.Start = c.Recording.Game.Visible(), FirstOpened(c.Recording.Game)
	case doc.Position == nil && doc.Start != game.Outside:
		g := game.NewOn(doc.Layout)
		g.Apply(game.Move{Action: game.Open, Cell: doc.Start})
		c.Position = g.Visible()
	}
	return c
}

// FirstOpened returns the cell that a game began with, if that was safe.
func FirstOpened(g *game.Game) int {
	replayed := game.NewOn(g.Layout())
	for _, move := range g.Moves() {
		replayed.Apply(move)
		if replayed.Score() > 0 {
			return move.Cell
		}
	}
	return game.Outside
}
