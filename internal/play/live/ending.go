package live

import (
	"context"
	"time"

	"github.com/sirupsen/logrus"

	"minesweeper/game"
	"minesweeper/game/route"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/review"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records"
	"minesweeper/internal/records/history"
)

// lookingTime keeps a key or a click that was meant for the board from starting the next game.
const lookingTime = 500 * time.Millisecond

// ending is what is known of a game that is over. Its parts arrive one after another.
type ending struct {
	env   *mode.Env
	match *match
	// committed closes once the result is on the disk, or saving has failed. Only then is it
	// shown, so that no kill can take back what the player has seen.
	committed <-chan struct{}
	isShown   bool
	shownAt   time.Time
	// isFirst is false for a game that went on after an undo, and so has its result already.
	isFirst bool
	// isFalseStart is a loss in the blind clicks, and leadsOn the win that ends a chapter of the path.
	isFalseStart, leadsOn bool
	figures               history.Figures

	// The player is shown the reviewing, and the judging of a loss. Other work is quick, or only adds a link.
	work, reviewing, judging background.Job

	standing *history.Standing
	// broken are the records that a win has set, and best holds them.
	broken  []history.Measure
	best    history.Values
	streak  int
	route   *route.Route
	verdict *game.Verdict
	proof   *explain.Explanation
	marks   frame.Marks
	report  *review.Report
}

// newEnding records the game.
func newEnding(env *mode.Env, g *match) *ending {
	e := &ending{env: env, match: g, isFirst: !g.record.Counted}
	e.committed = g.finish(e.outcome())
	e.figures = g.figures
	logrus.WithFields(logrus.Fields{"outcome": e.outcome(), "time": e.figures.Time}).Debug("game over")
	if e.isWin() && g.record.Chapter != "" {
		env.Learning.FinishStep(g.record.Chapter, coach.BoardStep)
	}
	e.assess()
	return e
}

func (e *ending) hasBeenSeen() bool { return e.env.Now().Sub(e.shownAt) >= lookingTime }

func (e *ending) isWin() bool { return e.match.game.Status() == game.Won }

func (e *ending) outcome() history.Outcome {
	if e.isWin() {
		return history.Won
	}
	return history.Lost
}

// assess reviews the game, and adds what it has shown to the player's skills. It goes on after the next game has begun.
// Cancel only ends the wait for it, as the skills would otherwise lack this game for good.
func (e *ending) assess() {
	env, played, now := e.env, e.match.snapshot(), e.env.Now()
	counts, inherited := e.isFirst && e.figures.Clicks > 1, e.match.inherited // A first click shows no skill.
	env.Runner.Run(&e.reviewing, background.NoWait, func(job context.Context) func() {
		ctx := env.Runner.Context()
		e.awaitCommit(ctx) // The result comes first: the player is waiting for it.
		background.Name(job, "viewer.reviewing")
		report, err := review.AssessWithProgress(ctx, played.Layout, played.Moves, played.HelpedMoves, played.Guesses, background.Reporter(job))
		if err != nil {
			return nil // The session has closed.
		}
		if counts {
			env.Learning.NoteGame(report, played.Ranked(), inherited, now)
		}
		return func() { e.report = report }
	})
}

func (e *ending) awaitCommit(ctx context.Context) {
	select {
	case <-e.committed:
	case <-ctx.Done():
	}
}

// judge finds the verdict on a loss.
func (e *ending) judge() background.Work {
	trial := e.match.game.LastTrial().Under(e.match.record.Guesses)
	return func(ctx context.Context) func() {
		background.Name(ctx, "viewer.reviewing")
		// Either fails only if it is cancelled, and is then dropped.
		verdict, _ := trial.Judge(ctx)
		proof, _ := explain.Loss(ctx, trial, verdict)
		return func() {
			e.verdict, e.proof = &verdict, proof
			e.marks.MarkEvidence(verdict)
		}
	}
}

// rank finds where a win stands among the others.
func (e *ending) rank() background.Work {
	games, learning, record, today := e.env.Games, e.env.Learning, e.match.record, e.env.Today()
	return func(context.Context) func() {
		var standing history.Standing
		if e.isFirst {
			standing = games.Standing(record.ID)
		}
		var career history.Career
		var broken []history.Measure
		if standing.Overall.Of > 1 {
			career = games.Career(record.Ranking(), record.ID)
			broken = career.Win(e.figures)
		}
		streak, isRanked := 0, games.IsRanked(record.ID) // Another window may have shown its mines.
		if record.Day == today {
			streak = learning.Progress().Streak(today)
		}
		return func() {
			e.standing, e.streak, e.broken, e.best = &standing, streak, broken, career.Best
			e.match.record.Assisted = record.Assisted || !isRanked
		}
	}
}

func (e *ending) findRoute() background.Work {
	layout := e.match.game.Layout()
	return func(ctx context.Context) func() {
		best, _ := route.Fewest(ctx, layout, route.DefaultLimit, func(float64) {}) // It fails only if it is cancelled.
		return func() { e.route = &best }
	}
}

func (e *ending) replay() mode.Replay { return replayOf(e.match.snapshot(), e.shownAt) }

func replayOf(played history.Game, ended time.Time) mode.Replay {
	recording := records.Recording(played)
	recording.Ended = ended
	return mode.Replay{Recording: recording, Dealing: played.Dealing}
}
