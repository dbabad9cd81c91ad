//go:build cgo

package dialogs

import (
	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// sizeFields asks for a width, a height and the mines.
type sizeFields struct {
	*style.Box
	width, height, mines *qt.QSpinBox
	fewestMines          int
}

// newSizeFields takes fewestMines of [solver.UnknownMines] where the total may be left open.
func newSizeFields(size game.Size, fewestMines int, changed func()) *sizeFields {
	f := &sizeFields{Box: style.Row(style.Margin), fewestMines: fewestMines}
	add := func(id string) *qt.QSpinBox {
		box := qt.NewQSpinBox(nil)
		box.SetRange(1, game.MaxSide)
		box.SetAccessibleName(withoutMnemonic(text.Get(id))) // Qt 6.8 would take the label's, with its "&".
		f.AddWide(labelled(text.Get(id), box))
		return box
	}
	f.width, f.height, f.mines = add("dialog.width"), add("dialog.height"), add("dialog.mines")
	if fewestMines == solver.UnknownMines {
		f.mines.SetSpecialValueText(text.Get("dialog.unknown"))
	}
	f.set(size)
	for _, box := range []*qt.QSpinBox{f.width, f.height, f.mines} {
		box.ConnectValueChanged(func(int) { changed() })
	}
	// The most mines are not known while a side is being typed.
	f.mines.ConnectEvent(qt.FocusInEvent, func() { f.mines.SetRange(fewestMines, f.size().Cells()-1) })
	return f
}

func (f *sizeFields) set(size game.Size) {
	f.width.SetValue(size.Width)
	f.height.SetValue(size.Height)
	f.mines.SetRange(f.fewestMines, size.Cells()-1)
	f.mines.SetValue(size.Mines)
}

func (f *sizeFields) size() game.Size {
	width, height := f.width.Value(), f.height.Value()
	return game.Size{Width: width, Height: height, Mines: min(f.mines.Value(), width*height-1)}
}
