//go:build cgo

package widgets

import "minesweeper/internal/play/frame"

// scrolled moves the pixels that stay in view, as repainting thousands of cells takes many times as long.
func (b *BoardWidget) scrolled(top, left int) {
	if b.held {
		return
	}
	b.finishMotion()
	b.grid.Scroll((b.left-left)*b.view.cell, (b.top-top)*b.view.cell)
	b.top, b.left = top, left
	for _, cell := range b.cells {
		cell.updateImage()
	}
	b.followCursor()
	b.showOverlays()
}

func (b *BoardWidget) finishMotion() {
	if b.motion.kind != frame.NoMotion {
		b.motion.stop()
		b.updateImages()
	}
}

// scrollTo moves both bars, and leaves the drawing to its caller.
func (b *BoardWidget) scrollTo(top, left int) {
	b.held = true
	b.down.SetValue(top)
	b.across.SetValue(left)
	if b.top != b.down.Value() || b.left != b.across.Value() {
		b.motion.stop()
	}
	b.top, b.left, b.held = b.down.Value(), b.across.Value(), false
}

// bringIntoView returns where a range of the given length must start to show a
// place and its surroundings. It moves little for a place nearby, and centres a far one.
func bringIntoView(place, first, length int) int {
	context := min(2, (length-1)/2)
	if place < first-1 || place > first+length {
		return place - length/2
	}
	return min(max(first, place+context+1-length), place-context)
}
