//go:build cgo

package dialogs

import (
	"minesweeper/game/solver"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// askForShape asks for a position's size, its mine total, and the edges at which it is cut.
func askForShape(h *Host, editor *frame.Editor) {
	shape := editor.Shape
	d := newDialog(text.Get("study.shape_title"), h.Window)
	d.layout.SetFixedSize()
	fields := newSizeFields(shape.Size, solver.UnknownMines, func() {})
	d.add(fields)
	d.addText(style.Note(text.Get("study.total_help")))
	d.addText(style.Body(text.Get("study.cut_help")))
	row := style.Row(style.Gap)
	for edge, id := range []string{"study.edge.top", "study.edge.bottom", "study.edge.left", "study.edge.right"} {
		box := qt.NewQCheckBox(text.Get(id), nil)
		box.SetChecked(shape.Cut[edge])
		box.ConnectClicked(func() { shape.Cut[edge] = box.IsChecked() })
		row.Add(box)
	}
	d.add(row)
	d.addOKAndCancel(text.Get("dialog.ok"))
	fields.mines.SetFocus()
	fields.mines.SelectAll()
	d.open(h.then(func() {
		shape.Size = fields.size()
		editor.Reshape(shape)
	}))
}
