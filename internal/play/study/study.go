// Package study is the mode that explains a position, and edits it. Nothing opens in it, as its mines are not known.
package study

import (
	"image"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/formats"
	"minesweeper/internal/formats/picture"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/text"
)

// Mode is a study.
type Mode struct {
	stage.Base
	draft draft
	// earlier and undone are the drafts that Undo and Redo go to.
	earlier, undone []draft
	edits           int
	picture         image.Image
	// chosen shows the cursor, once the mouse has put it somewhere or something has been typed.
	chosen bool
	// solving hears of each position that an edit brings.
	solving func(solver.Position)
}

// New takes the reading of the picture that the position is from, or nil.
func New(env *stage.Env, p *game.Position, reading *picture.Reading, solving func(solver.Position)) *Mode {
	m := &Mode{draft: draftOf(p, reading), solving: solving}
	if reading != nil {
		m.picture = reading.Board
	}
	m.SetUp(env, m)
	m.Advice.SetOdds(true)
	return m
}

func (m *Mode) Size() game.Size          { return m.draft.shape.whole() }
func (m *Mode) Tile(cell int) game.Tile  { return m.draft.cells[cell].tile }
func (m *Mode) Position() *game.Position { return m.draft.position() }
func (m *Mode) Version() stage.Version   { return stage.Version{Board: m, Undos: m.edits} }
func (m *Mode) TakesMoves() bool         { return true }
func (m *Mode) HasOdds() bool            { return m.draft.hasNumbers() }
func (m *Mode) knowsTotal() bool         { return m.Size().Mines != solver.UnknownMines }

func (m *Mode) Contents(formats.Kind) (formats.Contents, error) {
	return formats.Contents{Position: m.Position(), Start: game.Outside}, nil
}

func (m *Mode) Arrive() {
	m.Cursor = m.Size().Centre()
	m.explain()
}

// BeforeLeaving asks once something has been typed.
func (m *Mode) BeforeLeaving(leave func()) {
	if len(m.earlier) == 0 {
		leave()
		return
	}
	m.Out.Ask("question.discard.", leave)
}

func (m *Mode) Action(command stage.Command) func() {
	switch command {
	case stage.GiveHint:
		return m.hint
	case stage.Nudge:
		return stage.When(m.HasOdds(), func() { m.Advice.GiveNudge(m.Cursor) })
	case stage.Why:
		return m.Advice.AskWhy
	case stage.BestGuess:
		return stage.When(m.knowsTotal(), m.Advice.GiveBestGuess)
	case stage.ShowOdds:
		return m.Advice.ToggleOdds
	case stage.Undo:
		return stage.When(len(m.earlier) > 0, func() { m.stepHistory(&m.earlier, &m.undone, text.Get("game.undone")) })
	case stage.Redo:
		return stage.When(len(m.undone) > 0, func() { m.stepHistory(&m.undone, &m.earlier, text.Get("game.redone")) })
	case stage.Escape:
		if m.Advice.IsAsking() {
			return m.explain
		}
		return m.Requests.Action(stage.Return)
	case stage.EditShape:
		return func() { m.Out.Dialog = command }
	case stage.ShowPlay:
		return func() {} // A study stands under that tab.
	case stage.Beginner, stage.Intermediate, stage.Expert, stage.StudyBoard: // The digits type numbers here.
		return nil
	}
	return m.Base.Action(command)
}

// hint shows the hint, and on a second press goes to its cell, for its number to be typed.
func (m *Mode) hint() {
	if m.Advice.Hinted() == game.Outside {
		m.explain()
		return
	}
	m.Input.PlaceCursor(m.Advice.Hinted())
	m.Out.Tell(text.Get("study.type_the_number"))
}

func (m *Mode) Frame() stage.Frame {
	shape := m.draft.shape
	flags := m.draft.count(func(c draftCell) bool { return c.tile == game.Flagged })
	editor := &stage.Editor{Shape: stage.Shape(shape), Reshape: m.reshape}
	header := stage.Header{MinesLeft: shape.Mines - flags, Title: text.Size(m.Size())}
	if !m.knowsTotal() {
		header.Title = text.Get("study.size", "Width", shape.Width, "Height", shape.Height)
	}
	return stage.Frame{Header: header, Board: stage.Board{Type: m.typeAtCursor}, Strip: editor, Panel: m.panel()}
}

func (m *Mode) panel() *stage.Study {
	panel := &stage.Study{Picture: m.picture, Odds: m.Advice.OddsKey()}
	if hint := m.Advice.Hint(); hint != nil {
		panel.Hint = *hint
	} else {
		panel.Headline, panel.Text = text.Get("study.headline"), text.Get("study.blank")
	}
	if shape := m.draft.shape; shape.Mines == solver.UnknownMines && shape.Cut == [4]bool{} {
		panel.Others = append(panel.Others, m.Offer(stage.EditShape, "offer.set_total"))
	} else {
		panel.Others = append(panel.Others, m.Offer(stage.EditShape, "study.shape"))
	}
	if m.picture != nil && m.Action(stage.FrameBoard) != nil {
		panel.Others = append(panel.Others, m.Offer(stage.FrameBoard, "frame.link"))
	}
	if doubtful := m.draft.count(func(c draftCell) bool { return c.doubtful }); doubtful > 0 {
		panel.Doubt = text.Get("study.doubtful", "Count", doubtful)
		if m.hintRestsOnDoubt() {
			panel.Text = text.Sentences(text.Get("study.rests_on_doubt"), panel.Text)
		}
	}
	return panel
}

func (m *Mode) hintRestsOnDoubt() bool {
	proof := m.Advice.Proof()
	for cell, c := range m.draft.cells {
		if c.doubtful && proof != nil && proof.RestsOn(cell) {
			return true
		}
	}
	return false
}

func (m *Mode) Decorate(look stage.Look, cell int) stage.Look {
	look.Cursor, look.Pressed = cell == m.Cursor && (look.Cursor || m.chosen), false
	switch {
	case m.draft.cells[cell].doubtful && look.Mark != stage.Clashing:
		look.Mark = stage.Doubtful
	case look.Pointer == (stage.Pointer{}) && !look.Hinted && m.draft.shape.isBeyondCut(cell):
		look.Mark = stage.BeyondCut
	}
	return look
}
