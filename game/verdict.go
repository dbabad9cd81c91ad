package game

import (
	"cmp"
	"context"
	"slices"

	"minesweeper/game/solver"
)

// VerdictKind is what a [Verdict] finds.
type VerdictKind int

const (
	// Proved is a move that could not have lost.
	Proved VerdictKind = iota
	// BlindStart is one of the clicks that start a game without reading it. See [Game.IsBlind].
	BlindStart
	// ForcedGuess is a risk taken when no cell was safe, or one that opening the safe cells would not have settled.
	ForcedGuess
	// Avoidable is a risk that opening the safe cells first would have spared.
	Avoidable
	// KnownMine is a click on a cell that was provably a mine.
	KnownMine
	// WrongChord is a chord that trusted a flag on a safe cell.
	WrongChord
	// TooHard is a move in a position that the solver gave up on.
	TooHard
)

// Verdict judges a move by what the player could know when making it.
type Verdict struct {
	Kind VerdictKind
	// Cell is the riskiest cell that the move opened, and Risk its chance of being a mine.
	Cell int
	Risk float64
	// Evidence is a cell that was provably safe (Avoidable; KnownMine, if one is close by), the wrong
	// flag (WrongChord), the best guess (ForcedGuess), or else Outside.
	Evidence int
	// Clues are the numbers that prove a KnownMine, the nearest first. There are none if the mines left prove it alone.
	Clues []int
	// For a ForcedGuess: the lowest risk on offer, the best guess, and whether the move was about as good.
	LowestRisk float64
	Best       solver.Guess
	Good       bool
	// IsSpared marks a ForcedGuess that the game's rule kept from losing, and which is therefore good.
	IsSpared bool
	// IsEarly marks a ForcedGuess that was taken while other cells were safe. It is rated as it would have stood with
	// those open: LaterRisk is its risk then, and LowestRisk and Best are of its own region.
	IsEarly   bool
	LaterRisk float64
}

// IsCoinToss reports whether the move was a 50/50 that nothing could ever settle. That is
// a good ForcedGuess even if some other cell was safe, in which case LowestRisk is 0.
func (v Verdict) IsCoinToss() bool {
	return v.Kind == ForcedGuess && v.Best.Reason == solver.CoinToss && v.Best.Cell == v.Cell
}

// IsNearlyAsSafe reports whether a risk is so near to the lowest that it needs no other excuse.
func IsNearlyAsSafe(risk, lowest float64) bool {
	const shareOfSurvival = 0.98
	return 1-risk >= shareOfSurvival*(1-lowest)
}

// Trial is a move and the position that it was made in. It shares nothing that changes with its game, so any goroutine can judge it.
type Trial struct {
	position  solver.Position
	flags     []bool
	targets   []int
	wrongFlag int
	isBlind   bool
	layout    *Layout
	rule      Guesses
	// isSet is true of a position that was set as a task, and not reached in play.
	isSet bool
}

// Trial returns what is needed to judge a move that has yet to be made.
func (g *Game) Trial(m Move) Trial {
	shown := g.Visible()
	t := Trial{position: shown.Position, flags: shown.Flags, targets: g.Targets(m), wrongFlag: Outside, isBlind: g.IsBlind(m), layout: g.layout}
	if m.Action != Chord || len(t.targets) == 0 {
		return t
	}
	for _, neighbour := range g.size.Neighbours(m.Cell, new([8]int)) {
		if g.tiles[neighbour] == Flagged && !g.layout.IsMine(neighbour) {
			t.wrongFlag = neighbour
			break
		}
	}
	return t
}

// LastTrial returns what is needed to judge [Game.LastMove], such as the move that lost.
func (g *Game) LastTrial() Trial {
	move, ok := g.LastMove()
	if !ok {
		return Trial{}
	}
	g.undo()
	defer g.redo()
	return g.Trial(move)
}

// Position is what the player saw before the move. Its cells must not be changed.
func (t Trial) Position() solver.Position { return t.position }

// Flags says which cells had a flag before the move. It must not be changed.
func (t Trial) Flags() []bool { return t.flags }

// Under returns the trial of the same move in a game with a rule for guesses. Fair and strict guesses
// spare a guess only once no cell is safe, so under them every guess that is taken sooner is avoidable.
func (t Trial) Under(rule Guesses) Trial {
	t.rule = rule
	return t
}

// JudgePosition is [Trial.Judge] for a position that was set, as a puzzle's is: no click is blind, and no guess early.
func (t Trial) JudgePosition(ctx context.Context) (Verdict, error) {
	t.isBlind, t.isSet = false, true
	return t.Judge(ctx)
}

// Judge gives the verdict. It fails only if the context ends.
func (t Trial) Judge(ctx context.Context) (Verdict, error) {
	if len(t.targets) == 0 {
		return Verdict{Cell: Outside, Evidence: Outside}, nil
	}
	a, err := solver.Analyze(ctx, t.position, solver.DefaultLimit)
	if err != nil {
		return Verdict{}, err
	}
	v := Verdict{Cell: t.targets[0], Evidence: Outside}
	for _, cell := range t.targets {
		if a.Probability[cell] > v.Risk {
			v.Cell, v.Risk = cell, a.Probability[cell]
		}
	}
	switch {
	case v.Risk == 0:
		v.Kind = Proved
	case t.isBlind:
		v.Kind = BlindStart
	case t.wrongFlag != Outside:
		v.Kind, v.Evidence = WrongChord, t.wrongFlag
	case v.Risk == 1:
		v.Kind, v.Clues = KnownMine, t.cluesOf(ctx, v.Cell)
		if safe := t.position.Nearest(a.Safe, v.Cell); safe != Outside && SizeOf(t.position).IsCloseBy(safe, v.Cell) {
			v.Evidence = safe
		}
	case !a.Exact: // Even if another cell is safe, this one may be too.
		v.Kind = TooHard
	case t.risksOnlyCoinTosses(ctx, a):
		v.Kind, v.Evidence, v.LowestRisk = ForcedGuess, v.Cell, t.lowestRisk(a)
		v.Best, v.Good = solver.Guess{Cell: v.Cell, Risk: v.Risk, Reason: solver.CoinToss}, true
	case len(a.Safe) > 0:
		if t.rule == ByLuck && !t.isSet {
			if w := t.Waiting(); !w.Settles(ctx, v.Cell) {
				return w.RateEarlyGuess(ctx, v)
			}
		}
		v.Kind, v.Evidence = Avoidable, t.plainlySafe(ctx, a, v.Cell)
	default:
		v.Kind, v.LowestRisk = ForcedGuess, t.lowestRisk(a)
		v.Best, v.Good, _ = a.RateGuess(ctx, v.Cell)
		// The safest cell is poor only where every way to finish was searched: an estimate does not make another clearly better.
		isSafest := v.Risk <= v.LowestRisk+1e-9 && v.Best.Reason != solver.Endgame
		v.Evidence, v.IsSpared = v.Best.Cell, t.rule != ByLuck
		v.Good = v.Good || isSafest || v.IsSpared
	}
	return v, ctx.Err()
}

func (t Trial) risksOnlyCoinTosses(ctx context.Context, a *solver.Analysis) bool {
	return !slices.ContainsFunc(t.targets, func(cell int) bool { return a.Probability[cell] > 0 && !a.IsCoinToss(ctx, cell) })
}

func (t Trial) cluesOf(ctx context.Context, mine int) (clues []int) {
	reason, err := solver.FindReason(ctx, t.position, t.flags, mine, solver.DefaultLimit)
	if err != nil {
		return nil
	}
	for _, step := range reason.Steps {
		clues = append(clues, step.Clues...)
	}
	slices.SortFunc(clues, func(a, b int) int { return cmp.Or(t.position.Distance(a, mine)-t.position.Distance(b, mine), a-b) })
	return slices.Compact(clues)
}

// plainlySafe returns the easiest safe cell close by, and where there is none short of the top level, the easiest anywhere.
func (t Trial) plainlySafe(ctx context.Context, a *solver.Analysis, near int) int {
	nearest := t.position.Nearest(a.Safe, near)
	reason, err := solver.FindReason(ctx, t.position, t.flags, nearest, solver.DefaultLimit)
	if err != nil || reason.Level == 1 {
		return nearest
	}
	hint, err := solver.FindHint(ctx, t.position, t.flags, near, solver.DefaultLimit)
	if err != nil || hint.Level >= reason.Level {
		return nearest
	}
	size := SizeOf(t.position)
	if reason.Level < solver.TopLevel && size.IsCloseBy(near, nearest) && !size.IsCloseBy(near, hint.Cell) {
		return nearest
	}
	return hint.Cell
}

func (t Trial) lowestRisk(a *solver.Analysis) float64 {
	lowest := 1.0
	for cell, risk := range a.Probability {
		if t.position.Cells[cell] == solver.Covered {
			lowest = min(lowest, risk)
		}
	}
	return lowest
}
