//go:build cgo

package widgets

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"minesweeper/game"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/panel"
	"minesweeper/widgets/internal/style"
)

// scoreRow is the row above the board: the mines left, the clock, the score, Restart and Hint.
type scoreRow struct {
	*style.Box
	mines, clock              *style.Counter
	scoreLabel                *style.Label
	restartButton, hintButton *style.Button
	backButton                *style.Button
	face                      *style.Canvas

	header frame.Header
	state  *rowState
}

// rowState is what seldom changes, and so is not sent to Qt at each move. A change of status redraws the face.
type rowState struct {
	back              string
	status            game.Status
	mines             int
	hasClock, canHint bool
}

func newScoreRow(host *panel.Host) *scoreRow {
	r := &scoreRow{mines: style.NewCounter(style.Flag), clock: style.NewCounter(style.Clock)}
	r.scoreLabel = style.Body(" ").OneLine()
	r.scoreLabel.SetSizePolicy(qt.Ignored, qt.Ignored)
	r.restartButton = style.PlainButton(text.Get("window.restart"), func() { host.Do(frame.Restart) })
	r.restartButton.SetToolTip(text.Get("window.restart_tip"))
	if style.Current().Bevelled {
		r.face = style.NewFace(func() game.Status { return r.header.Game })
		r.restartButton.Items.InsertWidget(0, r.face, 0)
	}
	r.backButton = style.PlainButton(" ", func() { host.Run(r.header.Back.Do) })
	r.hintButton = style.PlainButton(text.Get("window.hint"), func() { host.Do(frame.GiveHint) })
	r.hintButton.SetToolTip(text.Get("window.hint_tip"))

	r.clock.SetFixedWidth(r.clock.WidthFor("000.0")) // The row must not jump as it runs.
	r.Box = style.Row(style.Gap, r.mines, r.clock)
	r.Items.AddSpacing(style.Px(style.Pad)) // The score's word must not read as the clock's unit.
	r.AddWide(r.scoreLabel)
	r.Add(r.restartButton, r.backButton)
	r.Items.AddSpacing(style.Px(style.Gap)) // A slip from Hint must not land on Restart.
	r.Add(r.hintButton)
	r.SetFixedHeight(style.Px(style.ButtonHeight))
	r.scoreLabel.ConnectEvent(qt.ResizeEvent, r.updateScoreLabel)
	return r
}

func (r *scoreRow) show(f frame.Frame, canHint bool) {
	h, last := f.Header, r.header
	r.header = h
	r.mines.Set(strconv.Itoa(h.MinesLeft), func() string { return text.Get("window.mines_left", "Number", h.MinesLeft) })
	clock := strconv.Itoa(int(h.Clock / time.Second))
	if h.ClockFace == frame.Tenths && h.Clock < 1000*time.Second {
		clock = text.Decimal(h.Clock.Truncate(time.Second/10).Seconds(), 1)
	}
	r.clock.Set(clock, func() string { return text.Get("window.time", "Number", clock) })
	if r.state == nil || h.Score != last.Score || h.Title != last.Title {
		r.updateScoreLabel()
	}

	next := rowState{h.Back.Label, h.Game, f.Board.Size.Mines, h.ClockFace != frame.NoClock, canHint}
	if r.state != nil && next == *r.state {
		return
	}
	r.state = &next
	r.mines.SetFixedWidth(r.minesWidth(next.mines))
	r.mines.SetVisible(next.mines >= 0)
	r.clock.SetVisible(next.hasClock)
	r.backButton.Set(next.back)
	r.backButton.SetVisible(next.back != "")
	r.restartButton.SetVisible(next.back == "")
	r.hintButton.SetEnabled(next.canHint)
	if r.face != nil {
		r.face.UpdateAll()
	}
}

// updateScoreLabel shows a title in the score's place, if there is room.
func (r *scoreRow) updateScoreLabel() {
	switch title := r.header.Title; {
	case title == "":
		r.scoreLabel.Set(text.Get("window.score", "Number", r.header.Score))
	case r.scoreLabel.TextWidth(title) < r.scoreLabel.Width():
		r.scoreLabel.Set(title)
	default:
		r.scoreLabel.Set(cmp.Or(r.header.ShortTitle, " "))
	}
}

func (r *scoreRow) minesWidth(mines int) int {
	return r.mines.WidthFor(strings.Repeat("0", max(len(strconv.Itoa(mines)), 2)))
}

// leastWidth is what the row of a game on a board needs.
func (r *scoreRow) leastWidth(size game.Size) int {
	const gaps = 6*style.Gap + style.Pad
	score := r.scoreLabel.TextWidth(text.Get("window.score", "Number", max(size.Cells(), 888)))
	return style.Px(gaps) + r.minesWidth(size.Mines) + r.clock.Width() + score + r.restartButton.SizeHint().Width + r.hintButton.SizeHint().Width
}
