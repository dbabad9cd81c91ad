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
func Assess(ctx context.Context, layout *game.Layout, moves []game.Move, helped []int) (*Report, error) {
	return assessWithin(ctx, layout, moves, helped, workLimit)
}

// AssessRecording is [Assess] for a played game.
func AssessRecording(ctx context.Context, r *formats.Recording) (*Report, error) {
	return Assess(ctx, r.Game.Layout(), r.Game.Moves(), r.HelpedMoves)
}

func assessWithin(ctx context.Context, layout *game.Layout, moves []game.Move, helped []int, limit int) (*Report, error) {
	report := &Report{Summary: Summary{Patterns: map[solver.Pattern]Tally{}, Ending: Unfinished}}
	if layout == nil { // no cell was ever opened
		return report, nil
	}
	a := assessor{report: report, known: newKnowledge(layout), helped: helped, isBlind: true}
	a.known.workLeft = limit
	if slices.ContainsFunc(moves, func(m game.Move) bool { return m.Action == game.Undo }) {
		a.tried = map[uint64][][]int{}
	}
	for i, m := range moves {
		if err := a.play(ctx, i, m); err != nil {
			return nil, err
		}
	}
	report.longThinks = notablyLong(a.slow, a.thinks)
	clicks := a.known.game.Clicks()
	report.clicks, report.flags, report.bbbv = clicks.Total(), clicks.Right, layout.BBBV()
	report.Ending = a.ending()
	return report, nil
}

func (a *assessor) ending() Ending {
	switch status := a.known.game.Status(); {
	case status == game.Won:
		return Won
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
	helped []int

	// isBlind holds from the first click until an opening, or a move that is no guess.
	isBlind bool
	// lastLoss is how the latest move that hit a mine was judged, whether or not help gave it.
	lastLoss Ending
	thinks   []time.Duration
	// slow are the moves that may turn out to be long thinks.
	slow []Decision
	// tried has the targets of each move, by position. It is nil in a game with no undo, where none comes twice.
	tried map[uint64][][]int
}

func (a *assessor) play(ctx context.Context, index int, m game.Move) error {
	g, r := a.known.game, a.report
	targets := g.Targets(m)
	r.Partial = r.Partial || len(targets) > 0 && a.known.workLeft <= 0
	if r.Partial {
		g.Apply(m)
		return nil
	}
	if len(targets) > 0 {
		if err := a.rate(ctx, index, m, targets); err != nil {
			return err
		}
	}
	before := g.Score()
	a.known.apply(m)
	if len(targets) > 0 || g.Score() > before {
		r.Openings = append(r.Openings, m.At)
	}
	a.isBlind = a.isBlind && g.Score() <= before+1
	return ctx.Err()
}

// Speed players click on for a moment before they read the board, whether or not it has opened.
const firstBurst, burstPace = 1500 * time.Millisecond, 500 * time.Millisecond

func (a *assessor) rate(ctx context.Context, index int, m game.Move, targets []int) error {
	k, r := a.known, a.report
	earlier := a.tried[k.fingerprint]
	if slices.ContainsFunc(earlier, func(cells []int) bool { return slices.Equal(cells, targets) }) {
		return nil
	}
	if a.tried != nil {
		a.tried[k.fingerprint] = append(earlier, targets)
	}
	d := Decision{Move: index, At: m.At, Lost: slices.ContainsFunc(targets, k.layout.IsMine)}
	if len(r.Openings) > 0 {
		d.Think = max(m.At-r.Openings[len(r.Openings)-1], 0)
	}
	if k.game.Score() == 0 && !d.Lost {
		return nil
	}
	var err error
	if d.Verdict, d.Pattern, err = k.judge(ctx, m, targets); err != nil {
		return err
	}
	kind, isRated := kindOf(d.Verdict)
	if !isRated {
		r.Unrated = append(r.Unrated, Unrated{d.Move, d.At, d.Verdict})
		if d.Verdict.Finding == game.BlindStart {
			a.lastLoss = LostToForcedGuess
		} else if d.Lost {
			a.lastLoss = LostUnrated
		}
		return nil
	}
	a.isBlind = a.isBlind && kind != Proved && kind != Blunder
	isInFirstBurst := d.Think > 0 && d.Think <= burstPace && m.At-r.Openings[0] <= firstBurst && kind != Proved && !d.Lost
	d.Kind, d.Blind = kind, a.isBlind || isInFirstBurst
	if d.Lost {
		a.lastLoss = d.ending()
	}
	if _, isHelped := slices.BinarySearch(a.helped, index); isHelped && !kind.IsMistake() {
		r.Helped++
		return nil
	}
	isMetAgain := len(earlier) > 0
	r.AllCounts[kind]++
	if kind != Proved {
		r.Decisions = append(r.Decisions, d)
	}
	if !d.Blind {
		r.Counts[kind]++
	}
	if !d.Blind && !isMetAgain {
		a.tally(d)
	}
	return nil
}

func (a *assessor) tally(d Decision) {
	a.thinks = append(a.thinks, d.Think)
	if d.Think >= shortestLongThink && d.Kind == Proved {
		a.slow = append(a.slow, d)
	}
	if d.Pattern == "" {
		return
	}
	tally := a.report.Patterns[d.Pattern]
	tally.add(d)
	a.report.Patterns[d.Pattern] = tally
}
