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
	"minesweeper/internal/play/stage"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// lookingTime keeps a key or a click that was meant for the board from starting the next game.
const lookingTime = 500 * time.Millisecond

// ending is what is known of a game that is over. Its parts arrive one after another.
type ending struct {
	mode  *Mode
	match *match
	// committed closes once the result is on the disk, or saving has failed. Only then is it
	// shown, so that no kill can take back what the player has seen.
	committed <-chan struct{}
	isShown   bool
	shownAt   time.Time
	// isFirst is false for a game that went on after an undo, and so has its result already.
	isFirst bool
	figures records.Figures

	work     stage.Job
	standing *records.Standing
	streak   int
	route    *route.Route
	verdict  *game.Verdict
	proof    *explain.Explanation
	marks    stage.Marks
	report   *review.Report
}

// newEnding records the game.
func newEnding(m *Mode) *ending {
	g := m.match
	e := &ending{mode: m, match: g, isFirst: !g.record.Counted, figures: g.figures()}
	e.lockAllCells()
	logrus.WithFields(logrus.Fields{"outcome": e.outcome(), "time": e.figures.Time}).Debug("game over")
	e.committed = g.finish(e.outcome())
	if e.isFirst {
		m.past.sitting.Add(stage.DotOf(e.isWin()))
	}
	if e.isWin() && g.record.Chapter != "" {
		m.Learning.FinishStep(g.record.Chapter, coach.BoardStep)
	}
	e.assess()
	return e
}

// lockAllCells clears what was under way on the board. From now on, [Mode.TakesMoves] refuses every move.
func (e *ending) lockAllCells() {
	e.mode.Input.CancelGesture()
	e.mode.Advice.ResetHintState()
}

func (e *ending) isWin() bool { return e.match.game.Status() == game.Won }

func (e *ending) outcome() records.Outcome {
	if e.isWin() {
		return records.Won
	}
	return records.Lost
}

// assess reviews the game, and adds what it has shown to the player's skills. It goes on after the next game has begun.
func (e *ending) assess() {
	env, played, now := e.mode.Env, e.match.snapshot(), e.mode.Now()
	counts, inherited := e.isFirst && e.figures.Clicks > 1, e.match.inherited // A first click shows no skill.
	env.Runner.RunToEnd(func(ctx context.Context) func() {
		e.awaitCommit(ctx) // The result comes first: the player is waiting for it.
		report, err := review.Assess(ctx, played.Layout, played.Moves, played.HelpedMoves)
		if err != nil {
			return nil // It was cancelled.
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

// advance works out the next part that is missing, which in turn calls it again.
func (e *ending) advance() {
	switch {
	case !e.isShown:
		e.mode.Background(&e.work, stage.FullWait, func(ctx context.Context) func() {
			e.awaitCommit(ctx)
			return e.show
		})
	case !e.isWin() && e.verdict == nil:
		e.judge()
	case e.isWin() && e.standing == nil:
		e.rank()
	case e.isWin() && e.route == nil:
		e.findRoute()
	}
}

func (e *ending) show() {
	m := e.mode
	e.isShown, e.shownAt = true, m.Now()
	if !e.isWin() && m.Settings().RestartOnLoss && !e.match.record.Daily {
		m.Requests.Do(stage.Restart)
		m.Out.Tell(text.Get("ending.lost_and_restarted"))
		return
	}
	m.Out.Motion = stage.Motion{Kind: stage.Loss, From: e.match.lastCell()}
	if e.isWin() {
		m.Out.Motion.Kind = stage.Win
	}
	e.advance()
}

func (e *ending) judge() {
	trial := e.match.game.LastTrial()
	e.mode.Background(&e.work, stage.BriefWait, func(ctx context.Context) func() {
		// Either fails only if it is cancelled, and is then dropped.
		verdict, _ := trial.Judge(ctx)
		proof, _ := explain.Loss(ctx, trial, verdict)
		return func() {
			e.verdict, e.proof = &verdict, proof
			e.marks.MarkEvidence(verdict)
			e.announce()
		}
	})
}

func (e *ending) rank() {
	games, learning, record, today := e.mode.Games, e.mode.Learning, e.match.record, e.mode.Today()
	e.mode.Background(&e.work, stage.BriefWait, func(context.Context) func() {
		var standing records.Standing
		if e.isFirst {
			standing = games.Standing(record.ID)
		}
		streak, isRanked := 0, games.IsRanked(record.ID) // Another window may have shown its mines.
		if record.Day == today {
			streak = learning.Streak(today)
		}
		return func() {
			e.standing, e.streak = &standing, streak
			e.match.record.Assisted = record.Assisted || !isRanked
			e.announce()
			e.advance()
		}
	})
}

func (e *ending) findRoute() {
	layout := e.match.game.Layout()
	e.mode.Background(&e.work, stage.NoWait, func(ctx context.Context) func() {
		best, _ := route.Fewest(ctx, layout, route.DefaultLimit) // It fails only if it is cancelled.
		return func() { e.route = &best }
	})
}

func (e *ending) action(command stage.Command) func() {
	m := e.mode
	switch command {
	case stage.Proceed:
		hasLooked := m.Now().Sub(e.shownAt) >= lookingTime
		return stage.When(hasLooked && !m.Advice.IsShown(), m.Action(stage.Restart))
	case stage.WatchRoute:
		return func() { m.Requests.WatchRoute(e.match.game.Layout()) }
	}
	return func() {
		recording := records.Recording(e.match.snapshot())
		recording.Ended = e.shownAt
		m.Requests.Watch(stage.Replay{Recording: recording, Dealing: e.match.record.Dealing}, command)
	}
}
