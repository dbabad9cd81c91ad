//go:build cgo

package panel

import (
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// workLine shows how far slow work has come. It is no block, as one that is rebuilt ten times a second would lose a click.
type workLine struct {
	*style.Box
	name, figure *style.Label
	bar          *qt.QProgressBar
	work         *frame.Work
}

// newWorkLine takes what makes the box around its parts.
func newWorkLine(host *Host, newBox func(...qt.Widget) *style.Box) *workLine {
	l := &workLine{name: style.NewLabel(" ", style.SmallFont, style.Plain), figure: style.NewLabel(" ", style.SmallFont, style.Plain).OneLine(), bar: qt.NewQProgressBar(nil)}
	l.bar.SetFixedHeight(style.Px(style.Gap))
	cancel := style.ShortLink(text.Get("offer.cancel"), func() { host.Run(l.work.Stop) })
	l.Box = newBox(l.bar, style.Spread(l.name, l.figure, cancel)) // The link stays in its place when the bar comes.
	return l
}

func (l *workLine) show(work *frame.Work) {
	if l.SetVisible(work != nil); work == nil {
		return
	}
	l.work = work
	l.name.Set(work.Name)
	l.figure.Set(work.Figure)
	l.bar.SetAccessibleName(work.Name)
	l.bar.SetVisible(work.Percent > 0)
	l.bar.SetValue(work.Percent)
}
