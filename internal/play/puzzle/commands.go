package puzzle

import (
	"minesweeper/game"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
)

func (m *Mode) Refuses(command frame.Command) bool { return m.judge.refuses(command) }

func (m *Mode) Action(command frame.Command) func() {
	a := m.attempt
	asHelp := func(give func()) func() { return frame.When(m.OffersWhy(), func() { m.WithHelp(give) }) }
	switch command {
	case frame.Restart:
		return m.source.Again
	case frame.Proceed, frame.ReviewGame:
		if a.isOver {
			return m.onwardAction(command)
		}
		return frame.When(command == frame.Proceed && !m.isOpen() && !m.isWaiting, m.goOn)
	case frame.Next:
		if m.Advice.Action(frame.Next) == nil && !a.isOver {
			return m.Action(frame.Proceed)
		}
	case frame.GiveHint:
		return frame.When(m.mayHelp(), m.hint)
	case frame.Nudge:
		return asHelp(a.nudge)
	case frame.BestGuess:
		return asHelp(m.Advice.GiveBestGuess)
	case frame.ShowOdds:
		if m.Advice.ShowsOdds() {
			return frame.When(m.OffersWhy(), m.Advice.ToggleOdds)
		}
		return asHelp(m.Advice.ToggleOdds)
	case frame.LearnPattern:
		if a.proof != nil && !a.isOver {
			return m.Out.Requesting(mode.TakeLesson{Name: string(a.proof.Pattern)})
		}
	}
	return nil
}

// onwardAction lets the keys of the conclusion's buttons press them.
func (m *Mode) onwardAction(command frame.Command) func() {
	conclusion := m.source.Conclusion(m.results)
	for _, action := range append([]frame.Action{conclusion.Main}, conclusion.Others...) {
		if action.Command == command {
			return action.Do
		}
	}
	return nil
}

// hint marks a safe cell and then opens it, as in a game.
func (m *Mode) hint() {
	m.judge.noteHelp()
	m.attempt.objection = nil
	if m.Advice.Hinted() != game.Outside {
		m.OpenHinted(m.Move)
	} else if cell := m.judge.hint(); cell != game.Outside {
		m.ShowCursor(cell)
	}
}
