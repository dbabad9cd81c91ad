//go:build cgo

package style

import (
	"strconv"

	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
)

// paintSupposing fades a cell that a click would only suppose, and gives it a supposition's dashes.
func (p tilePainter) paintSupposing(look frame.Look) {
	switch {
	case look.Note.IsFirst:
		p.DrawOutline(Inset(p.face, p.line/2), p.radius, 2*p.line, p.skin.OnGold)
	case look.Mark == frame.NoMark && !look.Shade.Shaded:
		p.FillRoundedRect(p.face, p.radius, Translucent(p.skin.Window, 0x80))
		p.DrawDashedOutline(p.face, p.radius, max(p.line/2, 1), p.skin.Muted)
	}
}

// paintCountDown shows what a number still needs, with the number itself small in the corner.
func (p tilePainter) paintCountDown(look frame.Look, place qt.QRect) {
	switch need := int(look.Tile) - int(look.Note.Found); {
	case need > 0:
		p.image(place, strconv.Itoa(need))
	case need == 0:
		p.image(place, "0")
		p.DrawText(place, qt.AlignCenter, "0", place.Height/2, false, p.skin.Muted)
	default:
		p.image(place, "0")
		p.DrawText(place, qt.AlignCenter, "−"+strconv.Itoa(-need), place.Height/2, true, p.skin.Bad)
	}
	if p.roomy {
		side := p.face.Width * 7 / 20
		p.DrawText(corner(p.face, side), qt.AlignCenter, strconv.Itoa(int(look.Tile)), side*4/5, false, p.skin.Muted)
	}
}
