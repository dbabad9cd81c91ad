package puzzle

import (
	"slices"

	"minesweeper/game"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/coach/puzzles/rules"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

// litClue is one whose cells are outlined, as advice or the notes point at it.
type litClue struct {
	frame.Pointer
	kind  rules.Kind
	cells []int
}

// pointerAt goes by whichever has the board, the notes or the advice.
func (m *Mode) pointerAt(id int) frame.Pointer {
	if m.TakesNotes() && (m.Notes.Tool() != frame.OpenCells || !m.Advice.IsShown()) {
		return m.Notes.PointerAt(id)
	}
	return m.Advice.PointerAt(id)
}

func (m *Mode) findLitClues() {
	m.lit = nil
	if m.attempt.isClassic() {
		return
	}
	for _, clue := range m.attempt.solving.Clues() {
		pointer, cells := m.pointerAt(clue.ID), clue.Cells.List()
		switch {
		case pointer.LightsCells:
			cells = slices.DeleteFunc(cells, func(cell int) bool {
				return m.Tile(cell).IsNumber() || m.pointerAt(cell).Shade.Letter == pointer.Letter
			})
		case clue.Kind() == rules.Number || clue.Kind() == rules.Total || pointer == (frame.Pointer{}):
			continue
		}
		m.lit = append(m.lit, litClue{pointer, clue.Kind(), cells})
	}
}

func (m *Mode) ruleLook(cell int) (look frame.RuleLook) {
	s := m.attempt.solving
	board := s.Puzzle.Board
	look.IsMissing, look.IsSilent = s.IsMissing(cell), s.IsSilent(cell)
	look.Colour = uint8(board.ColourOf(cell))
	if s.Tile(cell).IsNumber() && !look.IsMissing && !look.IsSilent {
		look.Reach = board.Rules.RuleOf(cell)
	}
	if look.IsMissing {
		row, column := s.Size().RowColumn(cell)
		leadsTo := func(kind rules.Kind, index int) bool {
			return slices.ContainsFunc(board.Counts(), func(c rules.Clue) bool { return c.Kind() == kind && c.Index() == index && cell < c.Cells.List()[0] })
		}
		look.LeadsAcross, look.LeadsDown = leadsTo(rules.Row, row), leadsTo(rules.Column, column)
	}
	slot := 0
	for _, clue := range m.lit {
		if slot < len(look.Lit) && slices.Contains(clue.cells, cell) {
			joined := frame.JoinedSides(s.Size(), clue.cells, cell)
			look.Lit[slot] = frame.Lit{Mark: max(clue.Mark, frame.Clue), Letter: clue.Letter, Order: clue.Order, Joined: joined, HasTag: m.hasTag(clue, cell, joined)}
			slot++
		}
	}
	return look
}

// hasTag reports whether one of a lit clue's cells shows its letter.
func (m *Mode) hasTag(clue litClue, cell int, joined frame.Sides) bool {
	isShadedForIt := func(cell int) bool { return clue.Letter != 0 && m.pointerAt(cell).Shade.Letter == clue.Letter }
	if slices.ContainsFunc(clue.cells, isShadedForIt) { // The letter is on those, and any other cell with it would pass for one.
		return false
	}
	switch clue.kind {
	case rules.Row, rules.Column: // It is in the margin.
		return false
	case rules.Number:
		return true
	case rules.Colour: // Each patch has it, unless it would seem to name a number.
		return joined&(frame.Top|frame.Left) == 0 && !m.Tile(cell).IsNumber()
	}
	crowding := func(cell int) int {
		if m.Tile(cell).IsNumber() {
			return 2
		}
		return int(min(m.pointerAt(cell).Shade.Letter, 1))
	}
	return cell == slices.MinFunc(clue.cells, func(a, b int) int { return crowding(a) - crowding(b) })
}

func (m *Mode) Counts() (counts []frame.Count) {
	if m.attempt.isClassic() {
		return nil
	}
	s := m.attempt.solving
	for _, clue := range s.Puzzle.Board.Counts() {
		count := frame.Count{Clue: clue, Spoken: s.SpokenCount(clue), Look: frame.Look{Pointer: m.pointerAt(clue.ID)}}
		if m.TakesNotes() && count.Look.Mark == frame.NoMark {
			count.Look.Note.Found = m.Notes.Found(clue.ID)
		}
		counts = append(counts, count)
	}
	return counts
}

func describeRules(p *frame.Task, s *puzzles.Solving) {
	board := s.Puzzle.Board
	for _, rule := range board.Rules.Each() {
		p.Rules = append(p.Rules, frame.Rule{Title: rule.Title(), Statement: rule.Statement(), Picture: rule.Picture()})
	}
	var notes []string
	if slices.ContainsFunc(board.Silent.List(), s.IsSilent) {
		notes = append(notes, text.Get("solving.dot"))
	}
	hasGaps := hasGapBetweenCells(board)
	if hasGaps && board.Rules&rules.Cross != 0 {
		notes = append(notes, text.Get("solving.cross_over_gaps"))
	}
	if hasGaps && board.Rules&rules.Triplet != 0 {
		notes = append(notes, text.Get("solving.gap_ends_three"))
	}
	p.RuleNote = text.Sentences(notes...)
}

// hasGapBetweenCells is false of a board that only has its corners or edges cut away.
func hasGapBetweenCells(board *rules.Board) bool {
	size := board.Size()
	has := func(row, column int) bool {
		cell := size.Cell(row, column)
		return cell != game.Outside && board.Cells.Has(cell)
	}
	for cell := range size.Cells() {
		row, column := size.RowColumn(cell)
		if !has(row, column) && (has(row-1, column) && has(row+1, column) || has(row, column-1) && has(row, column+1)) {
			return true
		}
	}
	return false
}
