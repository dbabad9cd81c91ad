// Package study is the mode that explains a position, and edits it. Nothing opens in it, as its mines are not known.
package study

import (
	"image"
	"slices"
	"strings"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/formats"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/text"
)

// Mode is a study.
type Mode struct {
	mode.Base
	editor  *editor
	picture image.Image
	// chosen shows the cursor, once the mouse has put it somewhere or something has been typed.
	chosen bool
	// focusAsked is [frame.MinesLeft.FocusAsked]. A question takes the keys on arrival, but not from a player who is editing.
	focusAsked int
}

// New takes a document that has a position.
func New(env *mode.Env, doc *formats.Document) *Mode {
	m := &Mode{Base: mode.NewBase(env), editor: &editor{draft: draftOf(doc)}, focusAsked: 1}
	if doc.Picture != nil {
		m.picture = doc.Picture.Board
	}
	m.SetBoard(m.editor)
	m.Advice.SetOdds(true)
	return m
}

func (m *Mode) TakesMoves() bool { return true }
func (m *Mode) TakesNotes() bool { return true }
func (m *Mode) OffersWhy() bool  { return true }

func (m *Mode) Contents(formats.Kind) (formats.Contents, error) {
	return formats.Contents{Position: m.Position(), Start: game.Outside}, nil
}

func (m *Mode) Arrive() {
	m.Cursor = m.Size().Centre()
	m.explain()
}

// BeforeLeaving asks once something has been typed.
func (m *Mode) BeforeLeaving(leave func()) {
	if len(m.editor.earlier) == 0 {
		leave()
		return
	}
	m.Out.Ask("question.discard.", leave)
}

func (m *Mode) Action(command frame.Command) func() {
	switch command {
	case frame.GiveHint:
		return m.hint
	case frame.Nudge:
		return frame.When(m.HasOdds(), func() { m.Advice.GiveNudge(m.Cursor) })
	case frame.BestGuess:
		return frame.When(m.HasOdds() || m.Size().Mines != solver.UnknownMines, m.Advice.GiveBestGuess)
	case frame.Confirm:
		assumed := m.assumed()
		return frame.When(assumed.IsMade(), func() { m.reshape(m.shape().Confirmed(assumed)) })
	case frame.ShowOdds:
		return m.Advice.ToggleOdds
	case frame.Undo:
		return frame.When(len(m.editor.earlier) > 0, m.undo)
	case frame.Redo:
		return frame.When(len(m.editor.undone) > 0, m.redo)
	case frame.Escape:
		if m.Advice.IsAsking() {
			return m.explain
		}
		return m.Out.Requesting(frame.Return)
	case frame.EditShape:
		return func() { m.Out.Dialog = command }
	case frame.ShowPlay:
		return func() {} // A study stands under that tab.
	}
	if i := slices.Index(frame.EdgeCommands(), command); i >= 0 {
		return func() { m.switchEdge(1 << i) }
	}
	return nil
}

// Refuses the keys of the presets, as digits type numbers here.
func (m *Mode) Refuses(command frame.Command) bool {
	return slices.Contains([]frame.Command{frame.Beginner, frame.Intermediate, frame.Expert, frame.StudyBoard}, command)
}

// hint shows the hint, and on a second press goes to its cell, for its number to be typed.
func (m *Mode) hint() {
	if m.Advice.Hinted() == game.Outside {
		m.focusAsked++
		m.explain()
		return
	}
	m.ShowCursor(m.Advice.Hinted())
	m.Out.Tell(text.Get("study.type_the_number"))
}

func (m *Mode) Frame() frame.Frame {
	shape := m.shape()
	editor := &frame.Editor{Size: shape.Size, Resize: m.resize}
	header := frame.Header{MinesLeft: shape.Mines - m.editor.draft.flags(), Title: text.Size(m.Size())}
	if m.Size().Mines == solver.UnknownMines {
		header.Title = text.Get("study.size", "Width", shape.Width, "Height", shape.Height)
	}
	if shape.MinesInView != solver.UnknownMines {
		header.Title = text.Labels(header.Title, text.Get("window.mines_left", "Number", shape.MinesInView-m.editor.draft.flags()))
	}
	return frame.Frame{Header: header, Board: frame.Board{Type: m.typeAtCursor}, Strip: editor, Panel: m.panel()}
}

func (m *Mode) panel() *frame.Study {
	panel := &frame.Study{Picture: m.picture, Odds: m.Advice.OddsKey(), Cut: m.shape().Cut}
	if hint := m.Advice.Hint(true); hint != nil {
		panel.Hint = *hint
	} else {
		panel.Headline, panel.Text = text.Get("study.headline"), text.Get("study.blank")
		if m.editor.draft.hasNumbers() { // The solving was cancelled.
			panel.Main = m.Out.Offer(frame.GiveHint, "offer.full_hint")
		}
	}
	switch assumed := m.Advice.OddsAssume(); {
	case assumed.IsMade() && assumed == m.Advice.Assumes():
		panel.Odds.Note = assumed.OfOdds()
	case assumed.IsMade(), m.Advice.AsksForMinesLeft():
		panel.Odds.Note, panel.OddsAssume = "", assumed.OfOdds()
	case strings.Contains(panel.Text, panel.Odds.Note): // The best guess has said it.
		panel.Odds.Note = ""
	}
	m.addNextStep(panel)
	if m.picture != nil {
		panel.Others = append(panel.Others, m.Out.Offer(frame.FrameBoard, "frame.link"))
	}
	if doubtful := m.editor.draft.count(func(c draftCell) bool { return c.doubtful }); doubtful > 0 {
		panel.Doubt = text.Get("study.doubtful", "Count", doubtful)
		if m.Advice.RestsOnDoubt() {
			panel.Text = text.Sentences(text.Get("study.rests_on_doubt"), panel.Text)
		}
	}
	return panel
}

func (m *Mode) Decorate(look frame.Look, cell int) frame.Look {
	look.Cursor, look.Pressed = cell == m.Cursor && (look.Cursor || m.chosen), false
	look.Unseen = m.editor.draft.cells[cell].unseen
	if m.editor.draft.cells[cell].doubtful && look.Mark != frame.Clashing {
		look.Mark = frame.Doubtful
	}
	return look
}
