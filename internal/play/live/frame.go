package live

import (
	"time"

	"minesweeper/game"
	"minesweeper/internal/formats/replay"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

func (m *Mode) Frame() frame.Frame {
	g := m.match
	f := frame.Frame{Header: m.header(), Board: frame.Board{IsLive: true}, Strip: m.boardName(), Panel: m.panel()}
	f.Switches.Paused = g.paused
	f.Status.Busy = m.isCommitting() || m.openingDaily.IsRunning()
	if m.Settings().Counters {
		hidden := replay.Hidden{Layout: m.hidesLayout(), Clock: f.Header.ClockFace == frame.NoClock}
		f.Panel.Common().Counters = frame.CounterFigures(g.game.Counters(f.Header.Clock, g.record.Path), hidden)
	}
	if g.clock.IsRunning() {
		f.TickWithin(time.Second - f.Header.Clock%time.Second)
	}
	m.ruling.Describe(&f, m.dropRuling)
	m.deal.search.Describe(&f, m.escape)
	m.easy.search.Describe(&f, m.easy.search.Cancel)
	if m.ending != nil {
		m.ending.reviewing.Describe(&f, m.stopReviewing)
		m.ending.judging.Describe(&f, m.stopReviewing)
	}
	f.TickWithin(m.untilEasyRound())
	return f
}

func (m *Mode) header() frame.Header {
	g := m.match
	h := frame.HeaderOf(g.game)
	h.Clock = g.clock.Read()
	switch {
	case m.isCommitting():
		h.MinesLeft, h.Game = m.Size().Mines-g.game.Flags(), game.Playing
	case g.isOver():
		h.ClockFace = frame.Tenths
		return h
	}
	if !m.Settings().HideClock {
		h.ClockFace = frame.WholeSeconds
	}
	return h
}

// hidesLayout reports whether the counters must keep quiet about the mines. A game that can come back may have the same ones.
func (m *Mode) hidesLayout() bool {
	g := m.match
	if g.isOver() {
		return m.isCommitting()
	}
	return g.record.Ranked() || g.isUnstartedDaily() || m.replaced != nil
}

func (m *Mode) boardName() *frame.BoardName {
	record := &m.match.record
	name := &frame.BoardName{Traits: text.Traits(record.Dealing)}
	name.Name = frame.Action{Label: text.SizeAndStart(record.Dealing), Command: frame.NewGame, Do: m.Out.Requesting(frame.NewGame)}
	if record.Daily {
		name.Name.Label = text.Get("daily.board", "Day", records.DayName(record.Day))
	}
	if !record.Ranked() {
		name.Traits = append(name.Traits, text.Get("game.trait.assisted"))
	}
	return name
}

func (m *Mode) panel() frame.Panel {
	g := m.match
	if g.paused {
		return &frame.Notice{Basics: frame.Basics{
			Headline: text.Get("game.paused_headline"), Text: text.Get("game.how_to_resume"), Main: m.Out.Offer(frame.Pause, "offer.resume"),
		}}
	}
	if notice := m.dealingNotice(); notice != nil {
		return notice
	}
	if hint := m.hint(); hint != nil {
		return hint
	}
	if odds := m.Advice.Odds(); odds != nil {
		return odds
	}
	switch {
	case m.showsEnding():
		return m.result()
	case g.waste != nil:
		return m.countedPanel()
	case g.game.Status() == game.Ready:
		return m.today()
	}
	playing := &frame.Playing{Best: m.past.bestFigure(m.RankedBoard(), "game.time_to_beat")}
	playing.Others = []frame.Action{m.Out.Offer(frame.Nudge, "offer.where_to_look"), m.Out.Offer(frame.Why, "offer.ask_why"), m.Out.Offer(frame.Pause, "offer.pause")}
	if g.record.Ranked() {
		playing.Others = append(playing.Others, frame.Action{Label: text.Get("game.help_costs")})
	}
	return playing
}

func (m *Mode) hint() *frame.Hint {
	hint := m.Advice.Hint(m.isPlaying())
	switch {
	case hint == nil || hint.Main.Label != "" || m.Advice.IsThinking():
	case m.match.isOver():
		hint.Main = m.Out.Offer(frame.Escape, "offer.back_to_result")
	case m.Advice.Hinted() != game.Outside:
		hint.Main = m.Out.Offer(frame.GiveHint, "offer.open_safe")
	case m.Advice.Proof() != nil:
		hint.Main = m.Out.Offer(frame.GiveHint, "offer.full_hint")
	}
	return hint
}

// today leaves the cards to the guide. It gives way to the sitting, once there is one.
func (m *Mode) today() *frame.Today {
	today := &frame.Today{Best: m.past.bestFigure(m.RankedBoard(), "game.best_here")}
	today.Sitting, today.Best.Link = m.past.describeSitting(m.RankedBoard()), m.Out.Offer(frame.ShowProgress, "offer.progress")
	if today.Sitting.Title == "" || !m.past.showsExpertFigures() { // A newcomer is not to lose sight of the path.
		today.Headline = text.Get("game.today")
	}
	if m.replaced != nil && !m.match.game.CanUndo() {
		today.Others = []frame.Action{m.Out.Offer(frame.Undo, "offer.bring_back")}
	}
	return today
}
