//go:build cgo

package panel

import (
	"minesweeper/internal/play/stage"
	"minesweeper/widgets/internal/style"
)

// These are the views of the Learn tab.

func (b *blocks) addTask(t *stage.Task) {
	b.addHeading(t.Common())
	if t.Hint != nil {
		b.addLabel(t.Hint.Headline, style.StrongFont, style.Plain)
		b.addArgument(t.Hint)
	}
}

func (b *blocks) addPath(p *stage.Path) {
	b.addFigures(p.Figures)
	b.addCards(p.Chapters, true)
}
