package puzzles

import (
	"context"
	"slices"

	"minesweeper/game"
	"minesweeper/game/logic"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/puzzles/rules"
)

// Solving is a puzzle in play. The player's flags and question marks are only notes: it goes by what it has proved itself.
type Solving struct {
	Puzzle *Puzzle

	at               position
	flags, questions logic.Cells
	// proved is the safe cells that the answers' proofs have settled, open or not.
	proved logic.Cells
}

// SolvingOn returns the puzzle that a board on show has, or nil. A board that can have one has a method Solving.
func SolvingOn(board any) *Solving {
	if b, mayHaveOne := board.(interface{ Solving() *Solving }); mayHaveOne {
		return b.Solving()
	}
	return nil
}

// Clone returns a copy that can be played on by itself.
func (s *Solving) Clone() *Solving {
	copied := *s
	copied.at = s.at.clone()
	return &copied
}

// Size has the mine total.
func (s *Solving) Size() game.Size { return s.at.board.Size() }

// Score is the number of open cells.
func (s *Solving) Score() int { return s.at.open.Count() }

// Flags is the number of flags. A win flags every mine.
func (s *Solving) Flags() int {
	if s.at.isCleared() {
		return s.Size().Mines
	}
	return s.flags.Count()
}

// Status is Playing, or Won once every safe cell is open.
func (s *Solving) Status() game.Status {
	if s.at.isCleared() {
		return game.Won
	}
	return game.Playing
}

// IsMissing reports whether the board has no such cell.
func (s *Solving) IsMissing(cell int) bool { return !s.at.board.Cells.Has(cell) }

// IsSilent reports whether a cell is open, and shows no number.
func (s *Solving) IsSilent(cell int) bool { return s.at.open.Within(s.at.board.Silent).Has(cell) }

// Tile is what a cell shows. That of a missing or a silent one is 0.
func (s *Solving) Tile(cell int) game.Tile {
	switch {
	case s.IsMissing(cell) || s.IsSilent(cell):
		return 0
	case s.at.open.Has(cell):
		return game.Tile(s.at.board.Number(cell).Most)
	case s.at.isCleared():
		return game.FlaggedMine
	case s.flags.Has(cell):
		return game.Flagged
	case s.questions.Has(cell):
		return game.Questioned
	}
	return game.Covered
}

// Clues returns every clue in force, whole, as on the empty board.
func (s *Solving) Clues() []rules.Clue { return s.at.board.Clues(s.at.open) }

// Position is what the player sees. It is nil unless the puzzle has a Layout.
func (s *Solving) Position() *game.Position {
	if s.Puzzle.Layout == nil {
		return nil
	}
	p := game.CoveredPosition(s.Size())
	for cell := range s.at.open.All() {
		p.Cells[cell] = int8(s.Tile(cell))
	}
	p.Flags = s.byCell(s.flags)
	return p
}

func (s *Solving) byCell(cells logic.Cells) []bool {
	marks := make([]bool, s.Size().Cells())
	for cell := range cells.All() {
		marks[cell] = true
	}
	return marks
}

func (s *Solving) covered() logic.Cells { return s.at.board.Cells.Minus(s.at.open) }

// Mark makes a Flag or a FlagOrQuestion move, as a game would, and reports whether it changed anything.
func (s *Solving) Mark(m game.Move) bool {
	cell := logic.CellsOf(m.Cell).Within(s.covered())
	switch {
	case cell.IsEmpty() || s.at.isCleared() || !m.Action.IsMark():
		return false
	case s.questions.Meets(cell):
		s.questions = s.questions.Minus(cell)
	case s.flags.Meets(cell) && m.Action == game.FlagOrQuestion:
		s.flags, s.questions = s.flags.Minus(cell), s.questions.Plus(cell)
	default:
		s.flags = s.flags.Toggled(cell)
	}
	return true
}

// Targets returns the cells that a move would open. A chord goes by the cells that its number counts.
func (s *Solving) Targets(m game.Move) []int {
	var cells logic.Cells
	switch {
	case s.at.isCleared():
	case m.Action == game.Open:
		cells = logic.CellsOf(m.Cell)
	case m.Action == game.Chord && s.at.open.Has(m.Cell) && !s.IsSilent(m.Cell):
		if number := s.at.board.Number(m.Cell); number.Holds(s.flags) {
			cells = number.Cells
		}
	}
	return cells.Within(s.covered()).Minus(s.flags).List()
}

// Open opens cells if every one is provably safe. If not, it changes nothing, and missed is one that is not; else that is game.Outside.
// The idea is the hardest that they took, or nil if they took only easy moves and earlier ideas.
// Whatever else the proofs settle is left for the next round of easy moves.
func (s *Solving) Open(ctx context.Context, cells ...int) (idea *Idea, missed int) {
	f, wanted := finder{ctx: ctx}, logic.CellsOf(cells...).Minus(s.at.open)
	unproved := wanted.Minus(s.proved)
	if missed := unproved.Minus(f.provable(&s.at, unproved)).List(); len(missed) > 0 {
		return nil, missed[0]
	}
	var mines logic.Cells
	for cell := range unproved.All() {
		hint := s.reasonFor(ctx, s.at, cell)
		if hint == nil {
			continue
		}
		ahead := s.at.clone()
		for _, step := range hint.Steps {
			cells := provedBy(&ahead, step.Step)
			ahead.settleCells(cells)
			mines, s.proved = mines.Plus(cells.Within(ahead.known)), s.proved.Plus(cells.Within(ahead.open))
		}
		isHard := slices.ContainsFunc(hint.Steps, func(step solver.Deduction) bool { return len(withTotal(step.Step).Clues) > 1 })
		if isHard && (idea == nil || hint.Level > idea.Level) {
			idea = &Idea{Hint: hint, Before: s.Clone()}
		}
	}
	s.at.settle(mines, logic.Cells{})
	s.open(wanted)
	return idea, game.Outside
}

// open goes on from each 0 to the cells that it counts.
func (s *Solving) open(cells logic.Cells) {
	for !cells.IsEmpty() {
		s.at.settleCells(cells)
		var next logic.Cells
		for cell := range cells.Minus(s.at.board.Silent).All() {
			if number := s.at.board.Number(cell); number.Most == 0 {
				next = next.Plus(number.Cells)
			}
		}
		cells = next.Minus(s.at.open)
	}
	s.flags, s.questions = s.flags.Minus(s.at.open), s.questions.Minus(s.at.open)
}

// PlayEasyRound makes the moves that single clues give as the board stands, and reports whether there were any.
func (s *Solving) PlayEasyRound() bool {
	if s.at.isCleared() {
		return false
	}
	cells := s.at.easyCells().Plus(s.proved.Minus(s.at.open)).Plus(s.at.known.Minus(s.flags))
	s.at.settle(cells.Within(s.at.board.Mines), logic.Cells{})
	s.open(cells.Minus(s.at.board.Mines))
	s.flags, s.questions = s.flags.Plus(s.at.known), s.questions.Minus(s.at.known)
	return !cells.IsEmpty()
}

// PlayEasyMoves plays round after round.
func (s *Solving) PlayEasyMoves() {
	for s.PlayEasyRound() {
		// Each round's numbers give the next.
	}
}

// HasOnlyEasyMovesLeft is also true once the board is cleared.
func (s *Solving) HasOnlyEasyMovesLeft() bool {
	ahead := s.Clone()
	ahead.PlayEasyMoves()
	return ahead.at.isCleared()
}

// Rows has the signs of a .mine file, and also '-' for a silent open cell and '_' for a missing one.
func (s *Solving) Rows() []string {
	rows := make([]string, s.at.board.Height)
	for cell := range s.Size().Cells() {
		sign := 'H'
		switch {
		case s.IsMissing(cell):
			sign = '_'
		case s.IsSilent(cell):
			sign = '-'
		case s.at.open.Has(cell):
			sign = '0' + rune(s.Tile(cell))
		case s.flags.Has(cell):
			sign = 'F'
		}
		rows[cell/s.at.board.Width] += string(sign)
	}
	return rows
}
