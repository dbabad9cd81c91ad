//go:build cgo

package panel

import (
	"fmt"

	"minesweeper/game"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

func (b *blocks) addStudy(s *frame.Study, host *Host) {
	if picture := s.Picture; picture != nil {
		b.add(fmt.Sprintf("%p", picture), func(press presser) qt.Widget {
			return style.NewEntry(style.NewPhoto(picture), text.Get("window.picture"), text.Get("window.picture_tip"), style.NoSign, press(0))
		}, func() { host.LayOverBoard(picture) })
	}
	b.addLabel(s.Doubt, style.StrongFont, style.Warn)
	b.addHint(&s.Hint)
	b.addFigure(s.Odds.Untouched)
	b.addNote(s.Odds.Note)
	b.addEdges(s.Cut, host.Do)
}

func (b *blocks) addEdges(cut game.Edges, do func(frame.Command)) {
	b.add(cut, func(presser) qt.Widget {
		rows := [2]*style.Box{style.Row(style.Gap), style.Row(style.Gap)}
		for i, command := range frame.EdgeCommands() {
			box := qt.NewQCheckBox(text.Get("study.edge."+game.AllEdges.Names()[i]), nil)
			box.SetAccessibleName(text.Get("command." + string(command)))
			box.SetFocusPolicy(qt.TabFocus)
			box.SetChecked(cut&(1<<i) != 0)
			box.ConnectClicked(func() { do(command) })
			rows[i/2].AddWide(box)
		}
		return style.NewCard(style.Note(text.Get("study.cut_help")), rows[0], rows[1])
	})
}

// addStudyFoot goes above the main action. Typed holds the number in the field, which outlasts a frame.
func (b *blocks) addStudyFoot(s *frame.Study, host *Host, typed *int) {
	b.addNote(s.OddsAssume)
	b.addLinks([]frame.Action{s.Correction})
	ask := s.MinesLeft
	if ask == nil {
		return
	}
	b.add(*ask, func(press presser) qt.Widget {
		field := qt.NewQSpinBox(nil)
		field.SetAccessibleName(text.Get("study.mines_left"))
		blank := ask.Fewest - 1
		field.SetRange(blank, ask.Most)
		field.SetSpecialValueText("?")
		field.SetValue(blank)
		field.SetMinimumWidth(style.Px(style.ButtonHeight * 2))
		focus := func() {
			field.SetFocus()
			field.SelectAll()
		}
		give := func() {
			if field.Value() == blank {
				focus()
				return
			}
			*typed = field.Value()
			press(0)()
		}
		field.ConnectKeyPress(func(event qt.QKeyEvent) bool {
			if event.Key == qt.KeyReturn || event.Key == qt.KeyEnter {
				give()
				return true
			}
			return host.RunKey(event) // The field would swallow the paste of the next picture.
		})
		if ask.FocusAsked > 0 {
			qt.NewQTimer(field, focus).Start(layoutDelay)
		}
		return style.Column(style.Gap, style.Spread(style.Strong(text.Get("study.mines_left")), field), style.MainButton(ask.Label, "", give))
	}, func() { ask.Give(*typed) })
}
