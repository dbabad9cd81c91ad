//go:build cgo

package dialogs

import (
	"context"
	"strconv"
	"strings"
	"time"

	"minesweeper/internal/play"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/qt"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// calendar is a month of the dailies. A click on a day opens its board, or its puzzle.
type calendar struct {
	dialog
	host           *Host
	today, month   time.Time
	title, summary *style.Label
	days           [6 * 7]*qt.QPushButton
	later, copy    *qt.QPushButton
	found          records.Month
	opensPuzzle    bool
}

func showCalendar(h *Host) {
	h.Session.LookAway()
	c := &calendar{dialog: newDialog(text.Get("daily.calendar"), h.Window), host: h}
	c.today, _ = time.Parse(time.DateOnly, h.Session.Today()) // The session wrote it so.
	c.month = c.today.AddDate(0, 0, 1-c.today.Day())
	c.layout.SetFixedSize()
	c.addText(style.Note(text.Get("daily.about")))
	c.addDays()
	c.addChoice()
	c.summary = c.addText(style.Strong(" "))
	c.addText(style.Note(text.Get("daily.legend")))

	// Today is asked for again at the press, as the dialog may have been left open over midnight.
	c.buttons.AddButton(text.Get("daily.play"), qt.AcceptRole, c.Accept).SetDefault(true)
	c.buttons.AddButton(text.Get("daily.solve"), qt.ActionRole, func() { h.leave(c.dialog, frame.DailyPuzzle) })
	c.copy = c.buttons.AddButton(text.Get("daily.copy"), qt.ActionRole, h.then(func() { h.Session.Share(c.dayOf(c.today).ShareLines()) }))
	c.copy.SetEnabled(false)
	c.buttons.AddButton(text.Get("dialog.close"), qt.RejectRole, c.Reject)
	c.turn(0)
	c.open(h.then(func() { h.Session.Do(frame.DailyBoard) }))
}

func (c *calendar) addDays() {
	days, grid := style.Grid(style.Tight)
	addTurn := func(label, name string, months, column int) *qt.QPushButton {
		button := style.PlainButton(label, func() { c.turn(months) })
		button.SetAccessibleName(text.Get(name))
		grid.AddWidget(button, 0, column)
		return button.QPushButton
	}
	addTurn("‹", "daily.earlier", -1, 0)
	c.later = addTurn("›", "daily.later", 1, 6)
	c.title = style.Title(" ")
	c.title.SetAlignment(qt.AlignCenter)
	grid.AddSpanningWidget(c.title, 0, 1, 1, 5)
	for column, name := range strings.Fields(text.Get("daily.weekdays")) {
		label := style.Note(name)
		label.SetAlignment(qt.AlignCenter)
		grid.AddWidget(label, 1, column)
		grid.SetColumnStretch(column, 1)
	}
	for i := range c.days {
		c.days[i] = style.PaintedButton(func() { c.play(c.dateAt(i)) }, func(p *qt.QPainter) { c.paintDay(p, i) })
		c.days[i].SetFixedHeight(style.Px(style.ButtonHeight))
		grid.AddWidget(c.days[i], 2+i/7, i%7)
	}
	c.add(days)
}

func (c *calendar) addChoice() {
	label := text.Get("daily.click_opens")
	c.add(labelled(label, newList(label, []string{text.Get("daily.its_board"), text.Get("daily.its_puzzle")}, 0, func(i int) { c.opensPuzzle = i == 1 })))
}

// dateAt is the day at a place in the calendar. Its weeks begin on Monday, as the grades do.
func (c *calendar) dateAt(index int) time.Time {
	daysSinceMonday := (int(c.month.Weekday()) + 6) % 7
	return c.month.AddDate(0, 0, index-daysSinceMonday)
}

func (c *calendar) dayOf(date time.Time) records.Day { return c.found.Days[date.Format(time.DateOnly)] }

func (c *calendar) play(date time.Time) {
	day := date.Format(time.DateOnly)
	request := frame.Request(mode.PlayDaily{Day: day})
	if c.opensPuzzle {
		request = mode.SolveDaily{Day: day}
	}
	c.host.leave(c.dialog, request)
}

func (c *calendar) turn(months int) {
	c.month = c.month.AddDate(0, months, 0)
	month, today := c.month, c.today.Format(time.DateOnly)
	name := strings.Fields(text.Get("daily.months"))[month.Month()-1]
	c.title.Set(text.Get("daily.month", "Month", name, "Year", month.Year()))
	c.later.SetEnabled(!month.AddDate(0, 1, 0).After(c.today))
	c.showDays()
	play.Query(c.host.Session, func(_ context.Context, r *records.Records) (records.Month, error) { return r.Month(month, today) },
		func(found records.Month, err error) {
			switch {
			case c.IsFinished() || !month.Equal(c.month):
			case err != nil:
				c.summary.Set(text.Get("records.failed", "Cause", err))
			default:
				c.found = found
				c.summary.Set(text.Get("daily.streak", "Count", found.Streak))
				c.showDays()
			}
		})
}

func (c *calendar) showDays() {
	for i, button := range c.days {
		date := c.dateAt(i)
		state := c.dayOf(date).Words()
		button.SetEnabled(date.Month() == c.month.Month() && !date.After(c.today))
		button.SetAccessibleName(text.Series(text.Date(date), state))
		button.SetToolTip(state)
		button.UpdateAll()
	}
	c.copy.SetEnabled(c.dayOf(c.today).Grade() != records.NotTried)
}

func (c *calendar) paintDay(p *qt.QPainter, index int) {
	date, button, skin := c.dateAt(index), c.days[index], style.Current()
	if date.Month() != c.month.Month() {
		return
	}
	fill, ink, sign := skin.Card, skin.Text, style.NoSign
	switch grade := c.dayOf(date).Grade(); {
	case grade == records.Unaided:
		fill, ink, sign = skin.Gold, skin.OnGold, style.Star
	case grade == records.Finished:
		fill, ink, sign = skin.Good, skin.OnFill, style.Tick
	case grade == records.ClearedLater:
		ink, sign = skin.Good, style.Tick
	case grade == records.Missed:
		ink, sign = skin.Bad, style.Cross
	case date.After(c.today):
		fill, ink = skin.Window, skin.Muted
	}
	area, side := button.Rect(), style.Px(14)
	p.FillRoundedRect(area, style.Gap, fill)
	switch {
	case button.HoldsFocus():
		p.DrawOutline(area, style.Gap, 2, skin.Text)
	case date.Equal(c.today):
		p.DrawOutline(area, style.Gap, 2, skin.Accent)
	default:
		p.DrawOutline(area, style.Gap, 1, skin.Line)
	}
	if sign != style.NoSign {
		area.Width -= side + style.Tight
		style.PaintSign(p, sign, qt.QRect{X: area.Width - style.Tight, Y: (area.Height - side) / 2, Width: side, Height: side}, ink)
	}
	p.DrawText(area, qt.AlignCenter, strconv.Itoa(date.Day()), style.BodyFont.Pixels(), date.Equal(c.today), ink)
}
