package study

import (
	"cmp"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/partial"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

// These are the ways in which the player says what the cells do not: the size, the mines and the edges.

func (m *Mode) shape() partial.Shape { return m.editor.draft.shape }

func (m *Mode) reshape(to partial.Shape) {
	from := m.shape()
	if to == from {
		return
	}
	// The cursor stays on its cell, as lines come and go before it.
	row, column := from.Wide().RowColumn(m.Cursor)
	row += to.Cut.Lines(game.TopEdge) - from.Cut.Lines(game.TopEdge)
	column += to.Cut.Lines(game.LeftEdge) - from.Cut.Lines(game.LeftEdge)
	wide := to.Wide()
	m.Cursor = wide.Cell(min(max(row, 0), wide.Height-1), min(max(column, 0), wide.Width-1))

	m.Out.ClearNews()
	m.editor.edit(m.editor.draft.reshaped(to))
	m.showEdited()
}

func (m *Mode) resize(size game.Size) {
	shape := m.shape()
	if size != shape.Size {
		shape.Size, shape.MinesInView = size, solver.UnknownMines
	}
	m.reshape(shape)
}

// switchEdge makes a cut edge real, or a real one cut. Either way it is no longer in doubt.
func (m *Mode) switchEdge(edge game.Edges) {
	shape := m.shape()
	shape.Cut, shape.InDoubt = shape.Cut^edge, shape.InDoubt&^edge
	m.reshape(shape)
	if shape.Cut&edge == 0 {
		m.Out.Tell(text.Get("study.edge_is_real", "Edges", partial.EdgeList(edge)))
	} else {
		m.Out.Tell(text.Get("study.edge_is_cut", "Edges", partial.EdgeList(edge)))
	}
}

// giveMinesLeft takes what the other game's counter shows. For a part, the player has said that the rest is finished.
func (m *Mode) giveMinesLeft(left int) {
	shape, position := m.shape(), m.editor.Partial()
	shape.Mines, shape.MinesInView = solver.UnknownMines, solver.UnknownMines
	if position.IsPart() {
		shape.MinesInView = left + position.FlagCount()
	} else {
		shape.Mines = left + position.FlagCount()
	}
	if shape == m.shape() {
		m.explain()
	}
	m.reshape(shape)
}

func (m *Mode) askForMinesLeft() {
	m.Advice.AskForMinesLeft("study.count_helps")
	m.focusAsked++
}

// assumed is what the answer on show takes for granted, or else what the odds do.
func (m *Mode) assumed() partial.Assumption { return cmp.Or(m.Advice.Assumes(), m.Advice.OddsAssume()) }

// addNextStep puts at the panel's foot what the player can tell that would make the answer better.
func (m *Mode) addNextStep(panel *frame.Study) {
	shape, assumed := m.shape(), m.assumed()
	isPart := m.editor.draft.isPart()
	switch {
	case m.Advice.AsksForMinesLeft():
		flags := m.editor.draft.flags()
		covered := m.editor.draft.count(func(c draftCell) bool { return c.tile == game.Covered && !c.unseen })
		panel.MinesLeft = &frame.MinesLeft{
			Label: text.Get("study.give_left"), Fewest: -flags, Most: min(covered, shape.Cells()-flags-1), FocusAsked: m.focusAsked, Give: m.giveMinesLeft,
		}
		if isPart {
			panel.MinesLeft.Label = text.Get("study.give_left_of_part")
		}
	case m.Advice.IsAsking():
	case assumed.Mines > 0:
		panel.Main = m.Out.Offer(frame.Confirm, "study.confirm_mines", "Mines", assumed.Mines)
		if assumed.Edges != 0 {
			panel.Main = m.Out.Offer(frame.Confirm, "study.confirm_whole", "Mines", assumed.Mines)
		}
		panel.Correction = frame.Action{Label: text.Get("study.deny_mines"), Do: m.askForMinesLeft}
	case assumed.Edges != 0:
		shape.InDoubt &^= assumed.Edges
		panel.Main = m.Out.Offer(frame.Confirm, "study.confirm_edges")
		panel.Correction = frame.Action{Label: text.Get("study.deny_edges"), Do: func() { m.reshape(shape) }}
	case isPart && m.HasOdds():
		panel.Correction = frame.Action{Label: text.Get("study.offer_left"), Do: m.askForMinesLeft}
	case shape.Mines == solver.UnknownMines:
		panel.Correction = m.Out.Offer(frame.EditShape, "offer.set_total")
		return
	}
	panel.Others = append(panel.Others, m.Out.Offer(frame.EditShape, "study.shape"))
}
