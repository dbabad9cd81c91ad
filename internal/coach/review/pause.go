package review

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/text"
)

// Pause is a gap with no click, and what was there to be seen. Its spot is the click that ended it.
type Pause struct {
	Spot
	Length time.Duration
	// Safe is the easiest safe cell near the click before, and Pattern what proves it. With none, they are game.Outside and "".
	Safe    int
	Pattern solver.Pattern
	// IsStuck says that no cell was safe, anywhere.
	IsStuck bool
}

// longestPauses returns the moves that end them.
func longestPauses(clicks []Click) (moves []int) {
	for i, c := range clicks {
		if c.Pause > 0 && c.Cell != game.Outside && clicks[i-1].Cell != game.Outside {
			moves = append(moves, i)
		}
	}
	slices.SortStableFunc(moves, func(a, b int) int { return cmp.Compare(clicks[b].Pause, clicks[a].Pause) })
	return moves[:min(len(moves), mostPlaces)]
}

func (k *knowledge) lookAtPause(ctx context.Context, clicks []Click, move int) Pause {
	c, near := clicks[move], clicks[move-1].Cell
	pause := Pause{Spot: Spot{move, c.At, c.Cell}, Length: c.Time + c.Pause, Safe: game.Outside}
	if safe, isFound := k.plainlySafeNear(near); isFound { // Most pauses are like this, and need no solver.
		pause.Safe, pause.Pattern = safe, solver.Single
		return pause
	}
	p := k.patchAround(near)
	hint, err := solver.FindHint(ctx, p.position, p.known, p.inside(near), solver.DefaultLimit)
	if err != nil {
		pause.IsStuck = errors.Is(err, solver.ErrNoSafeCell) && !k.isLarge()
	} else if safe := p.onBoard(hint.Cell); !k.isOpen(safe) { // A patch covers the numbers along its cuts.
		pause.Safe = safe
		_, pause.Pattern = hardestToLastMine(hint, p.position.Mines)
	}
	return pause
}

// plainlySafeNear looks at ever larger squares around a cell.
func (k *knowledge) plainlySafeNear(near int) (safe int, isFound bool) {
	const farthest = 4
	for reach := 1; reach <= farthest; reach++ {
		area := k.areaAround(near, reach)
		for i := range area.Dx() * area.Dy() {
			cell := k.size.Cell(area.Min.Y+i/area.Dx(), area.Min.X+i%area.Dx())
			if !k.isOpen(cell) && !k.layout.IsMine(cell) && k.isPlainlySafe(cell) {
				return cell, true
			}
		}
	}
	return game.Outside, false
}

// Title gives its length.
func (p Pause) Title() string {
	return text.Get("speed.pause.title", "Time", text.Seconds(p.Length, 1))
}

// Words say what was there to be seen. The board has to mark the safe cell.
func (p Pause) Words(size game.Size) explain.Words {
	switch {
	case p.IsStuck:
		return explain.Plain(text.Get("speed.pause.stuck"))
	case p.Safe == game.Outside:
		return explain.Plain(text.Get("speed.pause.nothing_near"))
	}
	name := explain.PatternName(p.Pattern)
	return explain.Words{
		Shown:  text.Get("speed.pause.safe_shown", "Name", name),
		Spoken: text.Get("speed.pause.safe", "Name", name, "Place", text.Place(size, p.Safe)),
	}
}
