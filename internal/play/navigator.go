package play

import (
	"context"
	"slices"

	"minesweeper/game"
	"minesweeper/internal/coach/partial"
	"minesweeper/internal/formats"
	"minesweeper/internal/play/advice"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/guide"
	"minesweeper/internal/play/live"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/play/study"
	"minesweeper/internal/play/viewer"
	"minesweeper/internal/records"
	"minesweeper/internal/records/history"
	"minesweeper/internal/text"
)

// navigator holds the mode on show, and is the way from one to the next. It asks the player before anything is lost.
type navigator struct {
	env *mode.Env
	// mode is on show. The live game waits, untouched, while that is another.
	mode  mode.Mode
	live  *live.Mode
	guide *guide.Guide
	// overlay is the command whose page lies over the mode's own panel, or "".
	overlay frame.Command
}

func newNavigator(env *mode.Env, g *guide.Guide) *navigator {
	game := live.New(env)
	return &navigator{env: env, mode: game, live: game, guide: g}
}

func (n *navigator) advice() *advice.Advice { return n.mode.Common().Advice }

// enter puts a mode on show, with no news.
func (n *navigator) enter(next mode.Mode) {
	n.env.Out.ClearNews()
	n.switchTo(next)
}

// switchTo drops all that the last mode had under way.
func (n *navigator) switchTo(next mode.Mode) {
	n.env.Opening.Cancel()
	n.env.Input.Cancel()
	if next != n.mode {
		n.mode.Leave()
		n.mode.Common().Work.Drop()
		n.advice().StopAsking()
	}
	n.mode, n.overlay = next, ""
	if next == n.live {
		n.guide.Refresh()
	}
	next.Arrive()
}

func (n *navigator) show(next mode.Mode) { n.mode.BeforeLeaving(func() { n.enter(next) }) }

// showOver lays the path, the book, or the notice that there is no game to review, over the mode's panel.
func (n *navigator) showOver(page frame.Command) {
	spoken := map[frame.Command]string{frame.ShowLearn: "path.shown", frame.ShowBook: "book.shown", frame.ShowReview: "viewer.nothing_yet"}
	n.overlay = page
	n.guide.Refresh()
	n.env.Out.Announce(text.Get(spoken[page]))
}

func (n *navigator) returnToGame() {
	n.mode.BeforeLeaving(func() {
		n.env.Out.Announce(text.Get("game.back_to_game"))
		n.enter(n.live)
	})
}

// replaceGame asks nothing, as in the original, unless the game that would be abandoned is out of sight.
func (n *navigator) replaceGame(replace func()) {
	if n.mode == n.live {
		replace()
		return
	}
	n.askToReplaceGame(replace)
}

// askToReplaceGame asks about what the mode on show would lose, and then about the live game.
func (n *navigator) askToReplaceGame(replace func()) {
	n.mode.BeforeLeaving(func() { n.live.BeforeAbandoning(replace) })
}

func (n *navigator) playDaily(day string) {
	switch {
	case !n.live.IsPlayingDaily(day):
		n.replaceGame(func() { n.live.PlayDaily(day) })
	case n.mode != n.live:
		n.returnToGame()
	}
}

func (n *navigator) watch(replay mode.Replay, purpose frame.Command) {
	n.showMines(replay.Game.Layout(), viewer.New(n.env, replay, purpose))
}

func (n *navigator) watchRoute(layout *game.Layout) {
	n.env.Prepare(func(ctx context.Context) func() {
		route, err := viewer.FindRoute(ctx, layout)
		if err != nil {
			return nil // It was cancelled.
		}
		return func() { n.showMines(layout, viewer.NewOfRoute(n.env, route)) }
	})
}

func (n *navigator) showMines(layout *game.Layout, next mode.Mode) {
	n.mode.BeforeLeaving(func() { n.live.Exposure().BeforeShowingMines(layout, func() { n.enter(next) }) })
}

// watchLast opens the latest game that has a result, up to its first ending.
func (n *navigator) watchLast(purpose frame.Command) {
	n.env.Prepare(func(context.Context) func() {
		last, err := n.env.Games.Last()
		if err != nil {
			return func() { n.env.Out.Tell(text.Get("viewer.cannot_watch", "Cause", err)) }
		}
		if last == nil {
			return func() { n.showOver(frame.ShowReview) }
		}
		replay := mode.Replay{Recording: records.Recording(*last), Dealing: last.Dealing}
		return func() { n.watch(replay, purpose) }
	})
}

func (n *navigator) reviewStored(result history.Result) {
	n.env.Prepare(func(context.Context) func() {
		recording, err := n.env.Games.Recording(result)
		if err != nil {
			return func() { n.env.Out.Tell(text.Get("viewer.cannot_watch", "Cause", err)) }
		}
		replay := mode.Replay{Recording: recording, Dealing: result.Dealing, FromProgress: true}
		return func() { n.watch(replay, frame.ReviewGame) }
	})
}

// studyBoard takes the position from the mode's Contents, so that the mode can count it as help.
func (n *navigator) studyBoard() {
	contents, err := n.mode.Contents(formats.PositionFile)
	if err != nil {
		n.env.Out.Tell(text.Get("solving.cannot_edit", "Cause", err))
		return
	}
	n.study(formats.PositionDocument(contents.Position))
}

func (n *navigator) study(doc *formats.Document) {
	n.mode.BeforeLeaving(func() {
		n.live.Exposure().BeforeSolving(doc.Position.Position, func() {
			n.enter(study.New(n.env, doc))
			n.guide.NoteSolved(doc.Position.Position)
			if doc.Picture == nil {
				n.env.Out.Tell(doc.Notes...)
			} else { // The study shows all of this, and needs the room for its hint.
				n.env.Out.Announce(slices.Concat(doc.Notes, partial.DoubtNotes(doc))...)
			}
		})
	})
}

// explainCell answers Why?, which the mode may count as help.
func (n *navigator) explainCell(cell int) {
	if n.mode.Tile(cell).IsNumber() {
		n.advice().AskForACell()
		return
	}
	n.mode.WithHelp(func() { n.advice().ExplainCell(cell) })
}
