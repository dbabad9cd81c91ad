package play

import (
	"minesweeper/game"
	"minesweeper/internal/formats"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
)

func (s *Session) doCommand(command frame.Command) {
	action := s.actionOf(command)
	if command == frame.Escape && s.nav.overlay == "" && !s.nav.advice().IsShown() { // With nothing to close, it is the key of Cancel.
		if work := s.Frame().Status.Work; work != nil {
			action = work.Stop
		}
	}
	if action != nil {
		s.env.Out.ClearNews()
		if command != frame.ShowProgress {
			s.nav.overlay = ""
		}
		action()
	}
}

// actionOf returns what a command does now, or nil. It asks the notes, the mode and its advice, in that order.
func (s *Session) actionOf(command frame.Command) func() {
	n := s.nav
	if s.env.Opening.IsRunning() && command == frame.Escape {
		return s.env.Opening.Cancel
	}
	if n.overlay != "" && command == frame.Escape {
		return func() {} // doCommand removes the overlay.
	}
	if n.mode.Refuses(command) {
		return nil
	}
	if action, isDecided := n.noteAction(command); isDecided {
		return action
	}
	if action := n.mode.Action(command); action != nil {
		return action
	}
	if action := n.advice().Action(command); action != nil {
		return action
	}
	return s.ownAction(command)
}

// ownAction is what a command does in any mode.
func (s *Session) ownAction(command frame.Command) func() {
	n, out := s.nav, s.env.Out
	switch command {
	case frame.Restart:
		return out.Requesting(mode.Play{Dealing: n.live.NextDealing()})
	case frame.Beginner, frame.Intermediate, frame.Expert:
		dealing := s.Settings().Dealing
		dealing.Size = game.PresetSize(string(command))
		return out.Requesting(mode.Play{Dealing: dealing, Keep: true})
	case frame.DailyBoard:
		return func() { n.playDaily(s.Today()) }
	case frame.Escape, frame.Return:
		return frame.When(n.mode != n.live, n.returnToGame)
	case frame.ShowPlay:
		return out.Requesting(frame.Return)
	case frame.ShowReview:
		return out.Requesting(frame.ReviewGame)
	case frame.ShowLearn, frame.ShowBook:
		return func() { n.showOver(command) }
	case frame.Why:
		return frame.When(n.mode.OffersWhy(), s.askWhy)
	case frame.LearnPattern:
		if proof := n.advice().Proof(); proof != nil && proof.Pattern != "" {
			return out.Requesting(mode.TakeLesson{Name: string(proof.Pattern)})
		}
	case frame.WatchLast:
		return func() { n.watchLast("") }
	case frame.ReviewGame, frame.Retry:
		return func() { n.watchLast(command) }
	case frame.StudyBoard:
		return n.studyBoard
	case frame.NewPosition:
		return func() { n.study(formats.PositionDocument(game.CoveredPosition(n.live.Size()))) }
	case frame.CopyBoard:
		return s.Files.copyBoard
	case frame.CopyPosition:
		return s.Files.copyPosition
	case frame.Counters:
		return func() {
			shown := !s.Settings().Counters
			s.Change(func(settings *mode.Settings) { settings.Counters = shown })
		}
	case frame.CountDown:
		return frame.When(n.mode.TakesNotes(), func() {
			n.notes().ToggleCountDown()
			s.Change(func(settings *mode.Settings) { settings.CountDown = n.notes().CountsDown() })
		})
	case frame.FlagMode:
		return s.Controls.toggleFlagMode
	case frame.FrameBoard:
		return frame.When(s.Files.screenshot != nil, func() { out.Dialog = command })
	case frame.NewGame, frame.ShowProgress, frame.ShowCalendar:
		return func() { out.Dialog = command }
	}
	return s.guide.Action(command)
}

func (s *Session) askWhy() {
	if cell := s.nav.mode.Common().PointedCell(); s.nav.advice().AskWhy(cell) {
		s.nav.explainCell(cell)
	}
}
