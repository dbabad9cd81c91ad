// Package review judges the moves of a game, by what the player could know.
package review

import (
	"context"
	"slices"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/formats"
)

// Assess reviews the moves of a game. Helped has the indexes of those that help gave. It fails only if the context ends.
//
// A move that was undone still counts. Making it again in the same position, by redo or by hand, adds
// nothing, and a position that is met again is not solved again. The first click is not rated.
func Assess(ctx context.Context, layout *game.Layout, moves []game.Move, helped []int) (*Report, error) {
	report := &Report{Patterns: map[solver.Pattern]Tally{}}
	if layout == nil { // no cell was ever opened
		return report, nil
	}
	a := assessor{report: report, view: newView(layout), helped: helped}
	if slices.ContainsFunc(moves, func(m game.Move) bool { return m.Action == game.Undo }) {
		a.tried = map[uint64][][]int{}
	}
	for i, m := range moves {
		if err := a.play(ctx, i, m); err != nil {
			return nil, err
		}
	}
	report.Status = a.view.game.Status()
	report.longThinks = notablyLong(a.slow, a.thinks)
	return report, nil
}

// AssessRecording is [Assess] for a played game.
func AssessRecording(ctx context.Context, r *formats.Recording) (*Report, error) {
	return Assess(ctx, r.Game.Layout(), r.Game.Moves(), r.HelpedMoves)
}

// assessor rates each move just before it is made.
type assessor struct {
	report *Report
	view   *view
	helped []int

	lastOpening time.Duration
	thinks      []time.Duration
	// slow are the moves that may turn out to be long thinks.
	slow []Decision
	// tried has the targets of each move, by position. It is nil in a game with no undo, where none comes twice.
	tried map[uint64][][]int
}

func (a *assessor) play(ctx context.Context, index int, m game.Move) error {
	g := a.view.game
	targets := g.Targets(m)
	if len(targets) > 0 {
		if err := a.rate(ctx, index, m, targets); err != nil {
			return err
		}
	}
	before := g.Score()
	a.view.apply(m)
	if len(targets) > 0 || g.Score() > before {
		a.lastOpening = m.At
		a.report.Openings = append(a.report.Openings, m.At)
	}
	return ctx.Err()
}

func (a *assessor) rate(ctx context.Context, index int, m game.Move, targets []int) error {
	earlier := a.tried[a.view.fingerprint]
	if slices.ContainsFunc(earlier, func(cells []int) bool { return slices.Equal(cells, targets) }) {
		return nil
	}
	if a.tried != nil {
		a.tried[a.view.fingerprint] = append(earlier, targets)
	}
	d := Decision{Move: index, At: m.At, Think: max(m.At-a.lastOpening, 0), Lost: slices.ContainsFunc(targets, a.view.layout.IsMine)}
	if a.view.game.Score() == 0 && !d.Lost {
		return nil
	}
	var err error
	if d.Verdict, err = a.view.judge(ctx, m, targets); err != nil {
		return err
	}
	kind, isRated := kindOf(d.Verdict)
	if !isRated {
		a.report.Unrated = append(a.report.Unrated, Unrated{d.Move, d.At, d.Verdict})
		return nil
	}
	d.Kind = kind
	if nothingWasSafe := d.Verdict.LowestRisk > 0; !nothingWasSafe {
		d.Level, d.Pattern = a.view.easiest(ctx, d.Verdict.Cell)
	}
	a.record(d, len(earlier) > 0)
	return nil
}

func (a *assessor) record(d Decision, isMetAgain bool) {
	r := a.report
	if slices.Contains(a.helped, d.Move) {
		r.Helped++
		return
	}
	r.Counts[d.Kind]++
	if d.Kind != Proved || d.Level != 1 && !isMetAgain {
		r.Decisions = append(r.Decisions, d)
	}
	if isMetAgain {
		return
	}
	a.thinks = append(a.thinks, d.Think)
	if d.Think >= shortestLongThink && !d.wentWrong() {
		a.slow = append(a.slow, d)
	}
	// A coin toss, taken while a cell was safe, neither solves that cell's pattern nor misses it.
	if d.Pattern == "" || d.Kind == GoodGuess {
		return
	}
	tally := r.Patterns[d.Pattern]
	tally.Seen++
	if d.Kind == Proved {
		tally.Solved++
		tally.Time += d.Think
	}
	r.Patterns[d.Pattern] = tally
}
