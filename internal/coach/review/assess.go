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

// Assess reviews the moves of a game. Helped has the indexes of those that help gave, in order. It fails only if the context ends.
//
// A move that was undone still counts. Making it again in the same position, by redo or by hand, adds
// nothing, and a position that is met again is not solved again. The first click is not rated.
func Assess(ctx context.Context, layout *game.Layout, moves []game.Move, helped []int, rule game.Guesses) (*Report, error) {
	return AssessWithProgress(ctx, layout, moves, helped, rule, func(float64) {})
}

// AssessWithProgress is [Assess] that tells the share that is done.
func AssessWithProgress(ctx context.Context, layout *game.Layout, moves []game.Move, helped []int, rule game.Guesses, progress func(share float64)) (*Report, error) {
	return assessWithin(ctx, layout, moves, helped, rule, workLimit, progress)
}

// AssessRecording is [AssessWithProgress] for a played game.
func AssessRecording(ctx context.Context, r *formats.Recording, progress func(share float64)) (*Report, error) {
	return AssessWithProgress(ctx, r.Game.Layout(), r.Game.Moves(), r.HelpedMoves, r.Guesses, progress)
}

func assessWithin(ctx context.Context, layout *game.Layout, moves []game.Move, helped []int, rule game.Guesses, limit int, progress func(float64)) (*Report, error) {
	r := &Report{Summary: Summary{Patterns: map[solver.Pattern]Tally{}, Ending: FalseStart}}
	if layout == nil { // no cell was ever opened
		return r, nil
	}
	r.Size, r.Clicks = layout.Size(), SortClicks(layout, moves)
	r.Effort, r.hadHelp = effortOf(r.Size, r.Clicks), len(helped) > 0
	a := assessor{report: r, known: newKnowledge(layout), helped: helped, pauses: longestPauses(r.Clicks)}
	a.known.rule, a.known.workLeft = rule, limit
	if slices.ContainsFunc(moves, func(m game.Move) bool { return m.Action >= game.Undo }) {
		a.tried = map[uint64][][]int{}
	} else if len(helped) == 0 {
		a.detours = newDetourFinder(layout.Size(), r.Clicks)
	}
	percent := 0
	for i := range moves {
		if err := a.play(ctx, i); err != nil {
			return nil, err
		}
		// The judging ends with the moves or with the work, whichever runs out first.
		if now := min(max(100*(i+1)/len(moves), 100-a.known.workLeft/(limit/100)), 100); now > percent {
			percent = now
			progress(float64(percent) / 100)
		}
	}
	if a.detours != nil {
		r.Detours, r.Savable = a.detours.worst(layout.Size())
	}
	counters := a.known.game.Counters(0, nil)
	r.Solved, r.Ending = counters.BBBVDone, a.ending(counters)
	return r, nil
}

func (a *assessor) ending(c game.Counters) Ending {
	switch status := a.known.game.Status(); {
	case status == game.Won:
		return Won
	case status != game.Lost && 10*c.BBBVDone < c.BBBV:
		return FalseStart
	case status != game.Lost:
		return Unfinished
	case a.report.Partial:
		return LostUnrated
	}
	return a.lastLoss
}

// assessor rates each move just before it is made.
type assessor struct {
	report *Report
	known  *knowledge
	// helped and pauses are indexes of moves: those that help gave, and those that end the longest pauses.
	helped, pauses []int
	// detours is nil in a game with help or an undo, where the clicks are not all the player's own way.
	detours *detourFinder

	// think is the time since the last move that opened cells, without that of setting marks.
	think time.Duration
	// lastLoss is how the latest move that hit a mine was judged, whether or not help gave it.
	lastLoss Ending
	// tried has the targets of each move, by position. It is nil in a game with no undo, where none comes twice.
	tried map[uint64][][]int
}

func (a *assessor) play(ctx context.Context, index int) error {
	g, r := a.known.game, a.report
	click := r.Clicks[index]
	targets := g.Targets(click.Move)
	r.Partial = r.Partial || len(targets) > 0 && a.known.workLeft <= 0
	if r.Partial {
		g.Apply(click.Move)
		return nil
	}
	if a.think += click.Pause; !click.Action.IsMark() || click.Part == Empty {
		a.think += click.Time
	}
	if slices.Contains(a.pauses, index) {
		r.Pauses = append(r.Pauses, a.known.lookAtPause(ctx, r.Clicks, index))
	}
	proved := r.Counts[Proved]
	if len(targets) > 0 {
		if err := a.rate(ctx, index, targets); err != nil {
			return err
		}
	}
	mayBeDetour, before := a.detours != nil && len(targets) > 0, g.Score()
	if mayBeDetour && click.Action == game.Open {
		a.detours.beforeOpening(a.known, index)
	}
	a.known.apply(click.Move)
	if mayBeDetour && click.Action == game.Chord && r.Counts[Proved] > proved {
		a.detours.afterChord(g, index, targets)
	}
	if len(targets) > 0 || g.Score() > before {
		r.Openings, a.think = append(r.Openings, click.At), 0
	}
	return ctx.Err()
}

func (a *assessor) rate(ctx context.Context, index int, targets []int) error {
	k, r, m := a.known, a.report, a.report.Clicks[index].Move
	earlier := a.tried[k.fingerprint]
	if slices.ContainsFunc(earlier, func(cells []int) bool { return slices.Equal(cells, targets) }) {
		return nil
	}
	if a.tried != nil {
		a.tried[k.fingerprint] = append(earlier, targets)
	}
	d := Decision{Lost: slices.ContainsFunc(targets, k.layout.IsMine)}
	if k.game.Score() == 0 && !d.Lost {
		return nil
	}
	var err error
	if d.Verdict, d.Pattern, err = k.judge(ctx, m, targets); err != nil {
		return err
	}
	d.Spot, d.Kind = Spot{index, m.At, d.Verdict.Cell}, kindOf(d.Verdict)
	if d.Lost {
		a.lastLoss = d.ending()
	}
	_, isHelped := slices.BinarySearch(a.helped, index)
	switch {
	case d.Verdict.Kind == game.BlindStart:
		r.Blind = append(r.Blind, d)
	case d.Verdict.Kind == game.TooHard:
		r.TooHard = append(r.TooHard, d)
	case isHelped && !d.IsMistake():
		r.Helped++
	default:
		a.count(d, len(earlier) > 0)
	}
	return nil
}

func (a *assessor) count(d Decision, isMetAgain bool) {
	r := a.report
	r.Counts[d.Kind]++
	if d.Kind != Proved {
		r.Decisions = append(r.Decisions, d)
	}
	if d.Pattern != "" && !isMetAgain {
		r.Patterns[d.Pattern] = r.Patterns[d.Pattern].Plus(tallyOfMove(d.Kind, a.think))
	}
}
