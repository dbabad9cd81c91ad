//go:build cgo

package panel

import (
	"time"

	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// timeline is a replay's controls. Its slider is drawn as a bar for each move: the longer the move took, the higher its bar.
type timeline struct {
	*style.Box
	play     *qt.QPushButton
	slider   *qt.QAbstractSlider
	speed    *qt.QComboBox
	shown    frame.Timeline
	updating bool
}

func newTimeline(host *Host) *timeline {
	t := &timeline{slider: qt.NewQSlider(nil), speed: qt.NewQComboBox(nil)}
	t.play = style.SignButton(text.Get("viewer.play"), t.playSign, func() { host.Do(frame.Pause) })
	t.play.SetToolTip(text.Get("viewer.play_tip"))

	t.slider.SetAccessibleName(text.Get("viewer.slider"))
	t.slider.SetToolTip(text.Get("viewer.slider_tip"))
	t.slider.SetFocusPolicy(qt.TabFocus)
	t.slider.SetFixedHeight(style.Px(StripHeight))
	t.slider.SetSingleStep(500)
	t.slider.SetPageStep(5000)
	t.slider.ConnectPaint(t.paint)
	t.slider.ConnectValueChanged(func(milliseconds int) {
		if !t.updating {
			host.Run(func() { t.shown.Seek(time.Duration(milliseconds) * time.Millisecond) })
		}
	})

	t.speed.SetAccessibleName(text.Get("viewer.speed"))
	t.speed.SetFocusPolicy(qt.TabFocus)
	for _, speed := range frame.Speeds() {
		t.speed.AddItem(text.Number(speed) + "×")
	}
	t.speed.ConnectActivated(func(i int) { host.Run(func() { t.shown.SetSpeed(i) }) })

	t.Box = style.Row(style.Gap, t.play)
	t.AddWide(t.slider)
	t.Add(t.speed)
	return t
}

func (t *timeline) playSign() style.Sign {
	if t.shown.Playing {
		return style.Pause
	}
	return style.Play
}

func (t *timeline) show(replay *frame.Timeline) {
	t.SetVisible(replay != nil)
	if replay == nil {
		return
	}
	t.shown, t.updating = *replay, true
	t.slider.SetMaximum(int(replay.Duration.Milliseconds()))
	t.slider.SetValue(int(replay.At.Milliseconds()))
	t.updating = false
	t.speed.SetCurrentIndex(replay.Speed)
	if replay.Playing {
		t.play.SetAccessibleName(text.Get("viewer.pause"))
	} else {
		t.play.SetAccessibleName(text.Get("viewer.play"))
	}
	t.UpdateAll()
}

func (t *timeline) paint(p *qt.QPainter) {
	const pitch, markSide = 4, 14
	skin, area, mark := style.Current(), t.slider.Rect(), style.Px(markSide)
	left, width, floor := mark/2, area.Width-mark, area.Height-2
	xOf := func(at time.Duration) int {
		return left + int(float64(width)*at.Seconds()/max(t.shown.Duration.Seconds(), 0.001))
	}

	// Moves that fall on one bar share it, and it shows the longest.
	thinks, longest, last := make([]time.Duration, area.Width/pitch+1), time.Second, time.Duration(0)
	for _, at := range t.shown.Moves {
		bar := min(xOf(at)/pitch, len(thinks)-1)
		thinks[bar], longest, last = max(thinks[bar], at-last, 1), max(longest, at-last), at
	}
	now := xOf(t.shown.At)
	p.FillRoundedRect(qt.QRect{X: left, Y: floor, Width: width, Height: 2}, 1, skin.Track)
	isMarked := make([]bool, len(thinks))
	for _, at := range t.shown.PartClicks {
		isMarked[min(xOf(at)/pitch, len(thinks)-1)] = true
	}
	for bar, think := range thinks {
		height, color := 2+int(float64(floor-mark-4)*think.Seconds()/longest.Seconds()), skin.Track
		switch {
		case isMarked[bar]:
			height, color = max(height, mark/2), skin.PartColor(t.shown.Part)
		case think == 0:
			continue
		case bar*pitch <= now:
			color = skin.Soft
		}
		p.FillRoundedRect(qt.QRect{X: bar * pitch, Y: floor - height, Width: pitch - 1, Height: height}, 1, color)
	}
	thumb := skin.Text
	if t.slider.HoldsFocus() {
		thumb = skin.Accent
		p.DrawOutline(area, style.Tight, 1, thumb)
	}
	p.FillRoundedRect(qt.QRect{X: now - 1, Y: mark / 2, Width: 2, Height: area.Height - mark/2}, 1, thumb)
	for _, m := range t.shown.Moments {
		style.PaintBadge(p, momentSigns[m.Sign], qt.QRect{X: xOf(m.At) - mark/2, Width: mark, Height: mark}, signInk(m.Tone).Color())
	}
}
