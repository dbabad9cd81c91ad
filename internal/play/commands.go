package play

import (
	"minesweeper/game"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/text"
)

// actionOf returns what a command does now, or nil.
func (n *navigator) actionOf(command stage.Command) func() {
	if n.overlay != stage.PlayTab && command == stage.Escape {
		return func() {} // Do takes the tab away.
	}
	return n.mode.Action(command)
}

func (n *navigator) Do(command stage.Command) {
	if action := n.actionOf(command); action != nil {
		n.session.env.Out.ClearNews()
		if command != stage.ShowProgress {
			n.overlay = stage.PlayTab
		}
		action()
	}
}

// Action is what the shell itself can do, in any mode that does not decide otherwise.
func (n *navigator) Action(command stage.Command) func() {
	s := n.session
	switch command {
	case stage.Restart:
		return func() { n.Play(n.live.NextDealing()) }
	case stage.Beginner, stage.Intermediate, stage.Expert:
		return func() { n.choosePreset(string(command)) }
	case stage.DailyBoard:
		return func() { n.playDaily(s.Today()) }
	case stage.Escape, stage.Return:
		return stage.When(n.mode != n.live, n.returnToGame)
	case stage.ShowPlay:
		return func() { n.Do(stage.Return) }
	case stage.ShowReview:
		return func() { n.Do(stage.ReviewGame) }
	case stage.ShowLearn:
		return func() { n.showTab(stage.LearnTab) }
	case stage.WatchLast:
		return func() { n.watchLast("") }
	case stage.ReviewGame, stage.Retry:
		return func() { n.watchLast(command) }
	case stage.StudyBoard:
		return func() { n.study(n.mode.Position(), nil) }
	case stage.NewPosition:
		return func() { n.study(game.CoveredPosition(n.live.Size()), nil) }
	case stage.CopyBoard:
		return s.Files.copyBoard
	case stage.CopyPosition:
		return s.Files.copyPosition
	case stage.Counters:
		return func() {
			shown := !s.Settings().Counters
			s.Change(func(settings *stage.Settings) { settings.Counters = shown })
		}
	case stage.FlagMode:
		return s.Controls.toggleFlagMode
	case stage.FrameBoard:
		return stage.When(s.Files.screenshot != nil, func() { s.env.Out.Dialog = command })
	case stage.NewGame, stage.ShowProgress, stage.ShowCalendar:
		return func() { s.env.Out.Dialog = command }
	}
	return n.guide.Action(command)
}

func (n *navigator) choosePreset(name string) {
	dealing := n.session.Settings().Dealing
	for _, preset := range game.Presets() {
		if preset.Name == name {
			dealing.Size = preset.Size
		}
	}
	n.Choose(dealing)
}

// showTab lays the path, or the notice that there is no game to review, over the mode's panel.
func (n *navigator) showTab(tab stage.Tab) {
	n.overlay = tab
	if tab == stage.LearnTab {
		n.guide.Refresh()
		n.session.env.Out.Announce(text.Get("path.shown"))
		return
	}
	n.session.env.Out.Announce(text.Get("viewer.nothing_yet"))
}
