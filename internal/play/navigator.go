package play

import (
	"context"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach"
	"minesweeper/internal/formats/picture"
	"minesweeper/internal/play/live"
	"minesweeper/internal/play/puzzle"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/play/study"
	"minesweeper/internal/play/viewer"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// navigator is the way from one mode to the next. It answers the modes' [stage.Requests].
type navigator struct {
	session *Session
	// mode is on show. The live game waits, untouched, while that is another.
	mode  stage.Mode
	live  *live.Mode
	guide *puzzle.Guide
	// opening is a file, a stored game or a puzzle on its way to being shown.
	opening stage.Job
	// overlay is a tab that lies over the mode's own panel, or the Play tab for none.
	overlay stage.Tab
}

// enter puts a mode on show. All that the last one had under way is dropped.
func (n *navigator) enter(next stage.Mode) {
	n.opening.Cancel()
	n.session.Controls.CancelGesture()
	n.session.env.Out.ClearNews()
	last := n.mode
	n.mode, n.overlay = next, stage.PlayTab
	stage.Switch(last, next)
}

func (n *navigator) Show(next stage.Mode) { n.mode.BeforeLeaving(func() { n.enter(next) }) }

func (n *navigator) Prepare(work stage.Work) {
	runner := n.session.env.Runner
	runner.Run(runner.Context(), &n.opening, stage.FullWait, work)
}

func (n *navigator) returnToGame() {
	n.mode.BeforeLeaving(func() {
		n.session.env.Out.Announce(text.Get("game.back_to_game"))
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

func (n *navigator) Play(dealing game.Dealing) { n.replaceGame(func() { n.live.Start(dealing) }) }

func (n *navigator) Choose(dealing game.Dealing) {
	n.replaceGame(func() {
		n.session.Change(func(settings *stage.Settings) { settings.Dealing = dealing })
		n.live.Start(dealing)
	})
}

func (n *navigator) playDaily(day string) {
	if n.live.Daily.IsPlaying(day) {
		n.Do(stage.Return)
		return
	}
	n.replaceGame(func() { n.live.Daily.Play(day) })
}

func (n *navigator) PlayOn(replay stage.Replay, moves int, at time.Duration) {
	n.askToReplaceGame(func() { n.live.PlayOn(replay, moves, at) })
}

func (n *navigator) PlayChapter(chapter string, board coach.Board) {
	n.askToReplaceGame(func() { n.live.StartChapter(chapter, board) })
}

func (n *navigator) Watch(replay stage.Replay, purpose stage.Command) {
	n.showMines(replay.Game.Layout(), viewer.New(n.session.env, replay, purpose))
}

func (n *navigator) WatchRoute(layout *game.Layout) {
	n.Prepare(func(ctx context.Context) func() {
		route, err := viewer.FindRoute(ctx, layout)
		if err != nil {
			return nil // It was cancelled.
		}
		return func() { n.showMines(layout, viewer.NewOfRoute(n.session.env, route)) }
	})
}

func (n *navigator) showMines(layout *game.Layout, next stage.Mode) {
	n.mode.BeforeLeaving(func() { n.live.Exposure.BeforeShowingMines(layout, func() { n.enter(next) }) })
}

// watchLast opens the latest game that has a result, up to its first ending.
func (n *navigator) watchLast(purpose stage.Command) {
	env := n.session.env
	n.Prepare(func(context.Context) func() {
		last, err := env.Games.Last()
		if err != nil {
			return func() { env.Out.Tell(text.Get("viewer.cannot_watch", "Cause", err)) }
		}
		if last == nil {
			return func() { n.showTab(stage.ReviewTab) }
		}
		replay := stage.Replay{Recording: records.Recording(*last), Dealing: last.Dealing}
		return func() { n.Watch(replay, purpose) }
	})
}

func (n *navigator) study(p *game.Position, reading *picture.Reading, notes ...string) {
	n.mode.BeforeLeaving(func() {
		n.live.Exposure.BeforeSolving(p.Position, func() {
			n.enter(study.New(n.session.env, p, reading, n.live.Exposure.NoteSolved))
			n.session.env.Out.Tell(notes...)
		})
	})
}

func (n *navigator) TakeLesson(name string)       { n.guide.TakeLesson(name) }
func (n *navigator) Drill(pattern solver.Pattern) { n.guide.Drill(pattern) }

func (n *navigator) Retry(tasks []coach.Task, onward func() []stage.Action) {
	n.guide.Retry(tasks, onward)
}
