//go:build cgo

package dialogs

import (
	"minesweeper/game/solver"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// askForShape asks for a position's size and its mine total.
func askForShape(h *Host, editor *frame.Editor) {
	d := newDialog(text.Get("study.shape_title"), h.Window)
	d.layout.SetFixedSize()
	fields := newSizeFields(editor.Size, solver.UnknownMines, func() {})
	d.add(fields)
	d.addText(style.Note(text.Get("study.total_help")))
	d.addOKAndCancel(text.Get("dialog.ok"))
	fields.mines.SetFocus()
	fields.mines.SelectAll()
	d.open(h.then(func() { editor.Resize(fields.size()) }))
}
