package live

import (
	"time"

	"minesweeper/game"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

func (m *Mode) Frame() stage.Frame {
	const progressInterval = 100 * time.Millisecond
	g := m.match
	f := stage.Frame{Header: m.header(), Board: stage.Board{IsLive: true}, Strip: m.boardName(), Panel: m.panel()}
	f.Switches.Paused = g.paused
	f.Status.Busy = m.referee.ruling.IsRunning() || m.dealer.search.IsRunning() || g.isCommitting() || m.Daily.opening.IsRunning()
	if m.Settings().Counters {
		f.Panel.Common().Counters = stage.CounterFigures(g.game.Counters(f.Header.Clock, g.record.Path), m.hidesLayout())
	}
	if g.clock.IsRunning() {
		f.TickWithin(time.Second - f.Header.Clock%time.Second)
	}
	if m.dealer.search.IsRunning() {
		f.TickWithin(progressInterval)
	}
	f.TickWithin(m.easy.untilDue())
	return f
}

func (m *Mode) header() stage.Header {
	g := m.match
	h := stage.HeaderOf(g.game)
	h.Clock = g.clock.Read()
	switch {
	case g.isCommitting():
		h.MinesLeft, h.Game = m.Size().Mines-g.game.Flags(), game.Playing
	case g.isOver():
		h.ClockFace = stage.Tenths
		return h
	}
	if !m.Settings().HideClock {
		h.ClockFace = stage.WholeSeconds
	}
	return h
}

// hidesLayout reports whether the counters must keep quiet about the mines. A game that can come back may have the same ones.
func (m *Mode) hidesLayout() bool {
	g := m.match
	if g.isOver() {
		return g.isCommitting()
	}
	return g.record.Ranked() || g.isUnstartedDaily() || m.replaced != nil
}

func (m *Mode) boardName() *stage.BoardName {
	record := &m.match.record
	name := &stage.BoardName{Traits: text.Traits(record.Dealing)}
	name.Name = stage.Action{Label: text.NamedSize(record.Size), Command: stage.NewGame, Do: m.Action(stage.NewGame)}
	if record.Daily {
		name.Name.Label = text.Get("daily.board", "Day", records.DayName(record.Day))
	}
	if !record.Ranked() {
		name.Traits = append(name.Traits, text.Get("game.trait.assisted"))
	}
	return name
}

func (m *Mode) panel() stage.Panel {
	g := m.match
	if g.paused {
		return &stage.Notice{Basics: stage.Basics{
			Headline: text.Get("game.paused_headline"), Text: text.Get("game.how_to_resume"), Main: m.Offer(stage.Pause, "offer.resume"),
		}}
	}
	if notice := m.dealer.notice(); notice != nil {
		return notice
	}
	if hint := m.hint(); hint != nil {
		return hint
	}
	if odds := m.Advice.Odds(); odds != nil {
		return odds
	}
	switch {
	case g.ending != nil && g.ending.isShown:
		return g.ending.result()
	case g.game.Status() == game.Ready:
		return m.today()
	}
	playing := &stage.Playing{Best: m.past.bestFigure("game.time_to_beat")}
	playing.Others = []stage.Action{m.Offer(stage.Nudge, "offer.where_to_look"), m.Offer(stage.Why, "offer.ask_why"), m.Offer(stage.Pause, "offer.pause")}
	if g.record.Ranked() {
		playing.Others = append(playing.Others, stage.Action{Label: text.Get("game.help_costs")})
	}
	return playing
}

func (m *Mode) hint() *stage.Hint {
	hint := m.Advice.Hint()
	switch {
	case hint == nil || hint.Main.Label != "" || m.Advice.IsThinking():
	case m.match.isOver():
		hint.Main = m.Offer(stage.Escape, "offer.back_to_result")
	case m.Advice.Hinted() != game.Outside:
		hint.Main = m.Offer(stage.GiveHint, "offer.open_safe")
	case m.Advice.Proof() != nil:
		hint.Main = m.Offer(stage.GiveHint, "offer.full_hint")
	}
	return hint
}

func (m *Mode) today() *stage.Today {
	today := &stage.Today{Cards: m.guide.Cards(), Best: m.past.bestFigure("game.best_here")}
	today.Headline, today.Best.Link = text.Get("game.today"), m.Offer(stage.ShowProgress, "offer.progress")
	if m.replaced != nil && !m.match.game.CanUndo() {
		today.Others = []stage.Action{m.Offer(stage.Undo, "offer.bring_back")}
	}
	return today
}
