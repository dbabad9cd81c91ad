package play

import (
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
)

// answer does what a mode, the guide or a dialog has asked for.
func (s *Session) answer(request frame.Request) {
	n := s.nav
	switch r := request.(type) {
	case frame.Command:
		s.doCommand(r)
	case mode.Show:
		n.show(r.Mode)
	case mode.GameBegun:
		n.switchTo(n.live)
	case mode.Play:
		n.replaceGame(func() {
			if r.Keep {
				s.Change(func(settings *mode.Settings) { settings.Dealing = r.Dealing })
			}
			n.live.Start(r.Dealing)
		})
	case mode.PlayOn:
		n.askToReplaceGame(func() { n.live.PlayOn(r.Replay, r.Moves, r.At) })
	case mode.PlayChapter:
		n.askToReplaceGame(func() { n.live.StartChapter(r.Chapter, r.Board) })
	case mode.PlayCounted:
		n.askToReplaceGame(n.live.StartCounted)
	case mode.PlayDaily:
		n.playDaily(r.Day)
	case mode.Watch:
		n.watch(r.Replay, r.Purpose)
	case mode.WatchRoute:
		n.watchRoute(r.Layout)
	case mode.ReviewStored:
		n.reviewStored(r.Result)
	case mode.Solved:
		n.live.Exposure().NoteSolved(r.Position)
		s.guide.NoteSolved(r.Position)
	default:
		s.guide.Answer(request)
	}
}
