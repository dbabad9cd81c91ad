package game

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"minesweeper/game/solver"
)

// Outcome is what fair or strict guesses make of a move.
type Outcome int

const (
	// Untouched is a move that is left to the mines as they lie: it is proved, it
	// is bound to lose, or it is a needless risk that the rule does not punish.
	Untouched Outcome = iota
	// GuessHeld is a forced guess that was safe by itself.
	GuessHeld
	// LuckLent is a forced guess that would have hit a mine.
	LuckLent
	// RiskPunished is a needless risk under [Strict]. It hits a mine.
	RiskPunished
	// PinnedByUndo means that the mines are left alone, as moving them would change what an undone move showed.
	PinnedByUndo
	// TooHardToRule means that the mines are left alone, as the solver reached its work limit.
	TooHardToRule
)

// Ruling is the answer to a [Gamble].
type Ruling struct {
	Outcome Outcome
	// Layout is for [Game.MoveMines], before the move is made. It is nil if the mines stay.
	Layout *Layout
}

// Gamble is a move that may be a guess, and the game that it is to be made in.
// It shares nothing that changes with its game, so any goroutine can rule on it.
type Gamble struct {
	position solver.Position
	targets  []int
	layout   *Layout
	undone   []bool
}

// Gamble returns what is needed to rule on a move that has yet to be made. It reports false, at
// almost no cost, if the move opens nothing, is the game's first click, or is plainly safe.
func (g *Game) Gamble(m Move) (Gamble, bool) {
	isFirst := g.score == 0 && g.openedAndUndone == nil
	targets := g.Targets(m)
	if isFirst || !slices.ContainsFunc(targets, g.isInDoubt) {
		return Gamble{}, false
	}
	return Gamble{g.Position(), targets, g.layout, slices.Clone(g.openedAndUndone)}, true
}

// GambleOn is [Game.Gamble] for a player with no game, who opens some cells as one move. The position must not change meanwhile.
func GambleOn(p solver.Position, layout *Layout, cells []int) Gamble {
	return Gamble{position: p, targets: cells, layout: layout}
}

// isInDoubt is false for a cell beside a number whose mines are all plain to see.
func (g *Game) isInDoubt(cell int) bool {
	return !g.touchesNumber(cell, func(number int) bool { return g.countAround(number, g.isPlainMine) == int(g.tiles[number]) })
}

// isPlainMine is true for a cell beside a number that has no covered cell to spare.
func (g *Game) isPlainMine(cell int) bool {
	return g.isCovered(cell) &&
		g.touchesNumber(cell, func(number int) bool { return g.countAround(number, g.isCovered) == int(g.tiles[number]) })
}

func (g *Game) isCovered(cell int) bool { return !g.tiles[cell].IsNumber() }

func (g *Game) touchesNumber(cell int, suchThat func(number int) bool) bool {
	return slices.ContainsFunc(g.size.Neighbours(cell, new([8]int)), func(n int) bool { return !g.isCovered(n) && suchThat(n) })
}

func (g *Game) countAround(cell int, counts func(int) bool) (count int) {
	for _, neighbour := range g.size.Neighbours(cell, new([8]int)) {
		if counts(neighbour) {
			count++
		}
	}
	return count
}

// Rule judges the move by what the player sees, and draws the mines anew if the rule needs them
// elsewhere. Every layout that would do has the same chance. The game's own seed will serve for
// all its moves. Rule fails only if the rule does not exist, or the context ends.
func (b Gamble) Rule(ctx context.Context, rule Guesses, seed uint64) (Ruling, error) {
	if err := guessRules.check(rule); err != nil {
		return Ruling{}, err
	}
	if rule == ByLuck || len(b.targets) == 0 {
		return Ruling{}, nil
	}
	a, err := solver.Analyze(ctx, b.position, solver.DefaultLimit)
	if err != nil {
		return Ruling{}, err
	}
	risky := slices.DeleteFunc(slices.Clone(b.targets), func(cell int) bool { return a.Probability[cell] == 0 })
	if len(risky) == 0 || slices.ContainsFunc(risky, func(cell int) bool { return a.Probability[cell] == 1 }) {
		return Ruling{}, nil
	}
	if !a.Exact {
		return Ruling{Outcome: TooHardToRule}, nil
	}
	isForced := len(a.Safe) == 0 || !slices.ContainsFunc(risky, func(cell int) bool { return !a.IsCoinToss(ctx, cell) })
	hitsMine := slices.ContainsFunc(risky, b.layout.IsMine)
	switch {
	case ctx.Err() != nil:
		return Ruling{}, ctx.Err()
	case isForced && hitsMine:
		return b.redraw(ctx, solver.Wish{Safe: risky}, seed, LuckLent)
	case isForced:
		return Ruling{Outcome: GuessHeld}, nil
	case rule != Strict:
		return Ruling{}, nil
	case hitsMine:
		return Ruling{Outcome: RiskPunished}, nil
	}
	return b.redraw(ctx, solver.Wish{AnyMine: risky}, seed, RiskPunished)
}

// redraw keeps true all that undone moves showed as well, so that the new layout replays them.
func (b Gamble) redraw(ctx context.Context, wish solver.Wish, seed uint64, outcome Outcome) (Ruling, error) {
	shown := b.position
	shown.Cells = slices.Clone(shown.Cells)
	for cell, undone := range b.undone {
		if undone && b.layout.IsMine(cell) {
			wish.Mines = append(wish.Mines, cell)
		} else if undone {
			shown.Cells[cell] = int8(b.layout.Number(cell))
		}
	}
	// Mines are drawn at most once for a cell, which therefore tells a game's draws apart.
	random := rand.New(rand.NewPCG(newDice(^seed).source.Uint64(), uint64(b.targets[0])))
	mines, err := solver.Sample(ctx, shown, wish, random, solver.DefaultLimit)
	switch {
	case errors.Is(err, solver.ErrWorkLimit):
		return Ruling{Outcome: TooHardToRule}, nil
	case errors.Is(err, solver.ErrNoLayout) && b.undone != nil:
		return Ruling{Outcome: PinnedByUndo}, nil
	case errors.Is(err, solver.ErrNoLayout): // a chord on flags that cannot all be right
		return Ruling{}, nil
	case err != nil:
		return Ruling{}, err
	}
	layout, err := NewLayout(shown.Width, shown.Height, mines)
	return Ruling{outcome, layout}, err
}

// MoveMines puts another layout in place of the game's. It fails with [ErrLayoutMisfit], and changes
// nothing, unless that agrees with every cell that was ever opened, and so replays every move alike.
func (g *Game) MoveMines(layout *Layout) error {
	if g.layout == nil || layout == nil || layout.size != g.size {
		return ErrLayoutMisfit
	}
	for cell, tile := range g.tiles {
		wasOpened := tile.isOpen() || g.openedAndUndone != nil && g.openedAndUndone[cell]
		if wasOpened && layout.opened(cell) != g.layout.opened(cell) {
			return ErrLayoutMisfit
		}
	}
	g.layout = layout
	return nil
}

// noteUndo remembers the cells that an undo is about to cover again.
func (g *Game) noteUndo() {
	if !g.CanUndo() {
		return
	}
	for _, c := range g.changes[g.turns[len(g.turns)-1].firstChange:] {
		if !g.tiles[c.cell()].isOpen() {
			continue
		}
		if g.openedAndUndone == nil {
			g.openedAndUndone = make([]bool, len(g.tiles))
		}
		g.openedAndUndone[c.cell()] = true
	}
}
