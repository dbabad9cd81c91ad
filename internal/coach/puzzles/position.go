package puzzles

import (
	"slices"

	"minesweeper/game/logic"
	"minesweeper/internal/coach/puzzles/rules"
)

// position is a board part of the way through: its open cells, and the mines that have been proved.
type position struct {
	board       *rules.Board
	open, known logic.Cells
	// live are the clues that still ask for something, less their open and known cells. The total is the first, until the end.
	live []rules.Clue
}

func positionOf(board *rules.Board, open, known logic.Cells) position {
	p := position{board, open, known, board.Clues(open)}
	p.settle(logic.Cells{}, logic.Cells{})
	return p
}

func (p *position) clone() position { return position{p.board, p.open, p.known, slices.Clone(p.live)} }

// without returns a copy that lacks one clue.
func (p *position) without(id int) position {
	less := p.clone()
	less.live = slices.DeleteFunc(less.live, func(c rules.Clue) bool { return c.ID == id })
	return less
}

func (p *position) unknown() logic.Cells { return p.board.Cells.Minus(p.open).Minus(p.known) }

// counted is the unknown cells that some number, line or colour counts.
func (p *position) counted() (cells logic.Cells) {
	for i := range p.live {
		if c := &p.live[i]; c.ID < rules.TotalID {
			cells = cells.Plus(c.Cells)
		}
	}
	return cells
}

func (p *position) isCleared() bool { return p.open.Plus(p.board.Mines) == p.board.Cells }

// settle marks some mines as known, and opens some safe cells.
func (p *position) settle(mines, safe logic.Cells) {
	for cell := range safe.Minus(p.open).Minus(p.board.Silent).All() {
		p.live = append(p.live, p.board.Number(cell))
	}
	p.open, p.known = p.open.Plus(safe), p.known.Plus(mines)
	settled, kept := p.open.Plus(p.known), 0
	for i := range p.live {
		c := &p.live[i]
		if c.Cells.Meets(settled) || c.Cells.IsEmpty() {
			found := c.Cells.Within(p.known).Count()
			c.Cells, c.Fewest, c.Most = c.Cells.Minus(settled), c.Fewest-found, c.Most-found
			if c.Fewest <= 0 && c.Most >= c.Cells.Count() {
				continue
			}
		}
		p.live[kept] = *c
		kept++
	}
	p.live = p.live[:kept]
}

// settleCells is settle for cells that are proved to be what they are.
func (p *position) settleCells(cells logic.Cells) {
	p.settle(cells.Within(p.board.Mines), cells.Minus(p.board.Mines))
}

// stepOf is the step in which some clues settle some cells.
func (p *position) stepOf(clues []int, cells logic.Cells) logic.Step {
	return logic.Step{Clues: clues, Mines: cells.Within(p.board.Mines).List(), Safe: cells.Minus(p.board.Mines).List()}
}

func isDecisive(c rules.Clue) bool { return c.Most == 0 || c.Fewest == c.Cells.Count() }

// easyCells returns those that single clues settle as the board stands. The total is such a clue.
func (p *position) easyCells() (cells logic.Cells) {
	for i := range p.live {
		if isDecisive(p.live[i]) {
			cells = cells.Plus(p.live[i].Cells)
		}
	}
	return cells
}

// pairs yields the clues of each step of two, in a position with no easy move. The first must put in the cells that they share
// all that the second allows. The logic finds the same, but a search asks so often that this halves its time.
func (p *position) pairs(yield func(full, sated *rules.Clue) bool) {
	limiting := make([]*rules.Clue, 0, rules.MostCells)
	for i := range p.live {
		if c := &p.live[i]; c.Most < c.Cells.Count() {
			limiting = append(limiting, c)
		}
	}
	for i := range p.live {
		full := &p.live[i]
		if full.Fewest <= 0 {
			continue
		}
		for _, sated := range limiting {
			if full.Cells.Meets(sated.Cells) && full.Fewest-full.Cells.Minus(sated.Cells).Count() == sated.Most && full.Cells != sated.Cells && !yield(full, sated) {
				return
			}
		}
	}
}

func (p *position) playEasyMoves() {
	for cells := p.easyCells(); !cells.IsEmpty(); cells = p.easyCells() {
		p.settleCells(cells)
	}
}
