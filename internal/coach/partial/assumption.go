package partial

import (
	"context"
	"iter"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/text"
)

// Assumption is what an answer takes for granted. The zero value takes nothing.
type Assumption struct {
	// Mines is a total that was not given, or 0.
	Mines int
	// Edges are those in doubt at which the board has to end.
	Edges game.Edges
}

// IsMade reports whether anything is assumed.
func (a Assumption) IsMade() bool { return a != Assumption{} }

// Names lists "mines" and the edges.
func (a Assumption) Names() []string {
	if a.Mines > 0 {
		return append([]string{"mines"}, a.Edges.Names()...)
	}
	return a.Edges.Names()
}

// Condition is a sentence that says what an answer rests on. It is empty if that is nothing.
func (a Assumption) Condition() string { return a.word("condition") }

// OfOdds is Condition for the odds on a board.
func (a Assumption) OfOdds() string { return a.word("odds") }

func (a Assumption) word(form string) string {
	switch {
	case !a.IsMade():
		return ""
	case a.Edges == 0:
		return text.Get("partial.if_mines."+form, "Mines", a.Mines)
	case a.Mines == 0:
		return text.Get("partial.if_edges."+form, "Edges", EdgeList(a.Edges))
	}
	return text.Get("partial.if_whole."+form, "Mines", a.Mines)
}

// Confirmed returns the shape in which an assumption is a fact.
func (s Shape) Confirmed(a Assumption) Shape {
	s.Cut, s.InDoubt = s.Cut&^a.Edges, s.InDoubt&^a.Edges
	if a.Mines > 0 {
		s.Mines = a.Mines
	}
	return s
}

// usualTotals holds the mines of each standard board, by its longer and its shorter side.
var usualTotals = map[[2]int]int{{8, 8}: 10, {9, 9}: 10, {16, 16}: 40, {30, 16}: 99, {10, 8}: 10, {24, 20}: 99}

// edgeSets has every set of edges, the smaller first.
var edgeSets = [...]game.Edges{0, 1, 2, 4, 8, 3, 5, 6, 9, 10, 12, 7, 11, 13, 14, 15}

// cases yields the position for the solver under each assumption, from none to the boldest. All have the same cells.
func (p *Position) cases(ctx context.Context) iter.Seq2[Assumption, solver.Position] {
	return func(yield func(Assumption, solver.Position) bool) {
		s := p.Shape
		for _, ends := range edgeSets {
			if ends&^s.InDoubt != 0 {
				continue
			}
			assumed, position := Assumption{Edges: ends}, p.endingAt(ends)
			if !yield(assumed, position) || position.Mines != solver.UnknownMines {
				return
			}
			more := true
			usual := usualTotals[[2]int{max(s.Width, s.Height), min(s.Width, s.Height)}]
			if s.MinesInView != solver.UnknownMines {
				more = yield(assumed, p.countedInView(ctx, position))
			} else if ends == s.Cut && usual > 0 {
				assumed.Mines, position.Mines = usual, usual
				more = yield(assumed, position)
			}
			if !more {
				return
			}
		}
	}
}

// endingAt returns the position of a board that ends at some of its cut edges. The total applies if it ends at all of them.
func (p *Position) endingAt(ends game.Edges) solver.Position {
	position := p.Position.Position
	if ends == p.Shape.Cut {
		position.Mines = p.Shape.Mines
	}
	if ends != 0 {
		position.Cells = slices.Clone(position.Cells)
		for cell := range position.Cells {
			if p.Shape.Beyond(cell)&ends != 0 {
				position.Cells[cell] = solver.Silent
			}
		}
	}
	return position
}
