package guide

import (
	"context"
	"strconv"
	"time"

	"minesweeper/internal/coach"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/play/puzzle"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// rush is the clock and the scoring rule of three minutes of one-idea puzzles.
type rush struct {
	env *mode.Env
	records.Rush
	// clock starts at the first answer. It runs on if the player looks away.
	clock      mode.Clock
	allowed    time.Duration
	run        int
	bestBefore int
	lastChange time.Duration
	missed     []coach.Task
}

func (g *Guide) startRush() {
	seed := g.env.Seed()
	r := &rush{env: g.env, clock: g.env.NewClock(), allowed: puzzles.RushTime}
	more := func(ctx context.Context, index int) (coach.Task, error) {
		p, err := puzzles.New(ctx, puzzles.RushWish(index), seed+uint64(index))
		if err != nil {
			return coach.Task{}, err
		}
		task := coach.FirstIdea(p)
		hint, err := p.Begin().Hint(ctx, task.Near)
		if err != nil {
			return task, err
		}
		task.Drilled = hint.Pattern
		return task, nil
	}
	g.start(&puzzle.Source{
		Title: func() string { return text.Get("rush.name") }, Caption: "rush.caption", More: more, Again: g.startRush,
		TimeLeft: r.timeLeft, Score: r.count, Describe: r.describe, Conclusion: r.conclusion,
		Finished: func([]puzzle.Result) { r.save(false) }, Left: r.leave,
	}, func(ctx context.Context) ([]coach.Task, error) {
		r.bestBefore = g.env.Learning.BestRush()
		first, err := more(ctx, 0)
		return []coach.Task{first}, err
	})
}

func (r *rush) timeLeft() (left time.Duration, runs bool) {
	return max(r.allowed-r.clock.Read(), 0), r.clock.IsRunning()
}

func (r *rush) count(task coach.Task, result puzzle.Result) {
	r.clock.Run(true)
	if result.IsClean() {
		r.Score, r.run = r.Score+1, r.run+1
		r.lastChange = puzzles.RushBonus(r.run)
	} else {
		r.run, r.lastChange, r.missed = 0, -puzzles.RushPenalty, append(r.missed, task)
	}
	r.allowed += r.lastChange
	r.save(true)
	r.env.Out.Announce(frame.SpokenHeading(r.standing().Change))
}

func (r *rush) save(isRunning bool) {
	r.IsRunning = isRunning
	r.env.Learning.SaveRush(&r.Rush)
}

func (r *rush) leave() {
	if r.IsRunning {
		r.save(false)
		r.env.Out.Tell(text.Get("rush.left", "Number", r.Score))
	}
}

func (g *Guide) tellOfUnfinishedRush() {
	env := g.env
	env.Runner.RunToEnd(func(context.Context) func() {
		score, isThere := env.Learning.TakeUnfinishedRush()
		return func() {
			if isThere {
				env.Out.Tell(text.Get("rush.left", "Number", score))
			}
		}
	})
}

func (r *rush) standing() frame.Standing {
	s := frame.Standing{Name: text.Get("rush.solved"), Value: strconv.Itoa(r.Score)}
	switch seconds := text.Seconds(r.lastChange.Abs(), 0); {
	case r.lastChange > 0:
		s.Change, s.Tone = text.Get("rush.bonus", "Count", r.run, "Time", seconds), frame.Good
	case r.lastChange < 0:
		s.Change, s.Tone = text.Get("rush.penalty", "Time", seconds), frame.Bad
	case r.run > 1:
		s.Change = text.Get("rush.run", "Count", r.run)
	}
	return s
}

func (r *rush) describe(p *frame.Task) {
	p.Standing = r.standing()
	switch left, runs := r.timeLeft(); {
	case !runs:
		p.Text = text.Get("rush.rules")
	case left > 0:
		p.Text = ""
	default:
		p.Standing.Change = ""
		if r.Score > r.bestBefore {
			p.Honours = []string{text.Get("rush.new_best")}
		}
	}
}

func (r *rush) conclusion([]puzzle.Result) frame.Basics {
	b := frame.Basics{Headline: text.Get("rush.over"), Main: r.env.Out.Offer(frame.Rush, "rush.again")}
	if r.Score <= r.bestBefore {
		b.Text = text.Get("rush.best", "Number", r.bestBefore)
	}
	if len(r.missed) > 0 {
		onward := func() []frame.Action { return []frame.Action{b.Main} }
		b.Others = []frame.Action{r.env.Out.Offer(mode.Retry{Tasks: r.missed, Onward: onward}, "rush.look_over", "Count", len(r.missed))}
	}
	return b
}
