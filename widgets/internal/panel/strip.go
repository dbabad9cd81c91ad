//go:build cgo

package panel

import (
	"slices"
	"strconv"

	"minesweeper/game"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/qt"
	"minesweeper/internal/text"
	"minesweeper/widgets/internal/style"
)

// StripHeight is fixed, so that the board never moves.
const StripHeight = 44

// Strip is the row below the board.
type Strip struct {
	*style.Box
	host *Host
	row  *blockList
	// timeline is made for the first replay, and work when some first proves slow without the panel.
	timeline *timeline
	work     *workLine
	flagMode *style.Button
}

// NewStrip returns an empty one.
func NewStrip(host *Host) *Strip {
	s := &Strip{Box: style.Row(style.Gap), host: host, row: newBlockList(host)}
	s.AddWide(s.row)
	s.SetFixedHeight(style.Px(StripHeight))
	return s
}

// Show brings the strip in line with a frame. Without the panel, it carries that one's headline and work.
func (s *Strip) Show(f frame.Frame, hasPanel bool) {
	var b blocks
	shown := f.Strip
	if f.Tools != nil && f.Board.Type == nil { // A study keeps its keys until a tool is in use.
		shown = f.Tools
	}
	switch shown := shown.(type) {
	case *frame.Tools:
		b.addTools(*shown, s.host)
	case *frame.BoardName:
		if message := messageOf(f); !hasPanel && message != nil {
			s.addMessage(&b, message)
		} else {
			b.addBoardName(shown)
		}
	case *frame.Editor:
		b.addEditor(f.Board.Type)
	case *frame.Dots:
		b.addDots(shown)
	}
	s.row.show(b, nil)
	replay, _ := f.Strip.(*frame.Timeline)
	work := f.Status.Work
	if hasPanel {
		work = nil
	}
	s.row.SetVisible(replay == nil && work == nil)
	s.showTimeline(replay)
	s.showWork(work)
	s.showFlagMode(f.Switches)
}

func (s *Strip) showWork(work *frame.Work) {
	if s.work == nil && work != nil {
		s.work = newWorkLine(s.host, columnAtFoot)
		s.Items.InsertWidget(0, s.work, 1)
	}
	if s.work != nil {
		s.work.show(work)
	}
}

func columnAtFoot(parts ...qt.Widget) *style.Box {
	column := style.Column(style.Tight)
	column.AddSpace()
	column.Add(parts...)
	return column
}

func (s *Strip) showTimeline(replay *frame.Timeline) {
	if s.timeline == nil && replay == nil {
		return
	}
	if s.timeline == nil {
		s.timeline = newTimeline(s.host)
		s.Items.InsertWidget(0, s.timeline, 1)
	}
	s.timeline.show(replay)
}

func (s *Strip) showFlagMode(switches frame.Switches) {
	if s.flagMode == nil && switches.ShowsFlagButton {
		s.flagMode = style.PlainButton(text.Get("window.flag_mode"), func() { s.host.Do(frame.FlagMode) })
		s.flagMode.SetCheckable(true)
		s.Add(s.flagMode)
	}
	if s.flagMode != nil {
		s.flagMode.SetChecked(switches.FlagMode)
	}
}

// messageOf returns what the hidden panel would say, the fullest wording first. It is nil if that is nothing.
func messageOf(f frame.Frame) []string {
	basics, news := f.Panel.Common(), text.Sentences(f.Status.Trouble, f.Status.News)
	if f.Status.Trouble == f.Status.News {
		news = f.Status.News
	}
	headline := basics.Headline
	switch shown := f.Panel.(type) {
	case *frame.Result:
		headline = text.Labels(append([]string{headline, shown.Large}, shown.Honours...)...)
	case *frame.Today, *frame.Playing:
		headline = ""
	}
	if headline == "" && basics.Text != "" {
		headline = frame.PlainLetters(basics.Text)
	}
	switch {
	case news != "":
		return []string{news, text.Get("window.has_news")}
	case headline != "":
		return []string{headline, basics.Headline}
	}
	return nil
}

// addMessage takes the first wording that fits.
func (s *Strip) addMessage(b *blocks, wordings []string) {
	width := s.row.Width()
	b.add([]any{wordings, width}, func(presser) qt.Widget {
		link, label := style.ShortLink(text.Get("window.show_panel"), func() { s.host.Do(frame.TogglePanel) }), style.Body(" ")
		room := width - link.SizeHint().Width - style.Px(style.Gap)
		label.Set(wordings[1])
		if label.TextRect(wordings[0], room).Height <= style.Px(StripHeight) {
			label.Set(wordings[0])
		}
		return style.Spread(label, link)
	})
}

func (b *blocks) addBoardName(name *frame.BoardName) {
	b.add(*name, func(press presser) qt.Widget {
		button := style.PlainButton(name.Name.Label, press(0))
		button.Add(style.NewSign(style.Down, style.Muted, style.Pad))
		button.SetToolTip(text.Get("window.board_tip"))
		row := style.Row(style.Pad, button)
		row.AddWide(style.Note(" " + text.Labels(name.Traits...)))
		return row
	}, name.Name.Do)
}

func (b *blocks) addDots(dots *frame.Dots) {
	const mostDots = 8 // They leave room for the caption in the panel.
	b.add(*dots, func(presser) qt.Widget {
		// Of a long run, only the part around the one under way is shown.
		last := min(max(slices.Index(dots.Dots, frame.UnderWay)+2, mostDots), len(dots.Dots))
		if !slices.Contains(dots.Dots, frame.UnderWay) {
			last = len(dots.Dots)
		}
		row := style.Row(style.Gap, style.NewDots("", dots.Dots[max(last-mostDots, 0):last]))
		row.AddWide(style.Note(dots.Caption))
		return row
	})
}

// addEditor lets the mouse do what the keys do in a study.
func (b *blocks) addEditor(typeTile func(game.Tile)) {
	tiles := []game.Tile{game.Covered, game.Flagged, 0, 1, 2, 3, 4, 5, 6, 7, 8}
	var actions []func()
	for _, tile := range tiles {
		actions = append(actions, func() { typeTile(tile) })
	}
	b.add(tiles, func(press presser) qt.Widget {
		row := style.Row(style.Tight)
		row.AddSpace()
		for i, tile := range tiles {
			row.Add(style.TileButton(tile, tileTip(tile), press(i)))
		}
		row.AddSpace()
		return row
	}, actions...)
}

func tileTip(tile game.Tile) string {
	switch tile {
	case game.Covered:
		return text.Get("study.covered_tip")
	case game.Flagged:
		return text.Get("study.flag_tip")
	}
	return text.Get("study.number_tip", "Number", strconv.Itoa(int(tile)))
}
