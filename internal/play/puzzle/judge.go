package puzzle

import (
	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/text"
)

// judge is the rule of one kind of task. Each embeds the attempt, which has the usual answer to most of these.
// In a lesson or against the clock, another judge wraps it and changes some of its answers.
type judge interface {
	// take makes a move, or says what is wrong with it.
	take(game.Move)
	// hint gives Hint's first press. It returns a cell for the cursor, or game.Outside.
	hint() int
	allowsHint() bool
	// allowsAdvice reports whether the player may take notes, and ask for more than the hint.
	allowsAdvice() bool
	refuses(frame.Command) bool
	noteHelp()
	// noteCopy hears that the position is leaving the task, for a file or a study.
	noteCopy()

	// begin and leave are called as the task comes on show, and as the player goes elsewhere.
	begin()
	leave()
	tick()
	isOutOfTime() bool
	afterAction()
	// leadsStraightOn reports whether the solved task has no praise to stop for, given the tasks that follow it.
	leadsStraightOn(rest []coach.Task) bool

	showsTools() bool
	headline() string
	// describe changes a panel that has the headline, the prompt and any hint.
	describe(*frame.Task)
	// offers are the links to help, from the lighter to the heavier.
	offers() []frame.Action
	// ideas are the cards at its end.
	ideas() []frame.Idea
	// dots returns what to show for the row of tasks.
	dots(row *frame.Dots) *frame.Dots
	// describeTime sets the frame's clock, and asks for the next tick.
	describeTime(*frame.Frame)
}

func judgeOf(a *attempt, s *Source) judge {
	j := judgeOfTask(a, s)
	switch {
	case s.IsLesson:
		return inLesson{j, a, s.Title}
	case s.TimeLeft != nil:
		a.hasOneTry = true
		return againstClock{j, a, s.TimeLeft}
	}
	return j
}

func judgeOfTask(a *attempt, s *Source) judge {
	if len(a.task.Targets) > 0 {
		return exercise{a}
	}
	switch a.task.Goal {
	case coach.FindReason:
		return findReason{a}
	case coach.Guess:
		return findGuess{findSafe{a}}
	case coach.Par:
		return &withinPar{attempt: a}
	case coach.Clear:
		return clearBoard{a}
	case coach.Solve:
		return newWholePuzzle(a, s)
	}
	return findSafe{a}
}

func (a *attempt) allowsHint() bool                  { return true }
func (a *attempt) allowsAdvice() bool                { return true }
func (a *attempt) refuses(frame.Command) bool        { return false }
func (a *attempt) noteHelp()                         { a.helped = true }
func (a *attempt) noteCopy()                         {}
func (a *attempt) leave()                            {}
func (a *attempt) tick()                             {}
func (a *attempt) isOutOfTime() bool                 { return false }
func (a *attempt) afterAction()                      {}
func (a *attempt) leadsStraightOn([]coach.Task) bool { return false }
func (a *attempt) showsTools() bool                  { return true }
func (a *attempt) headline() string                  { return text.Get("puzzle.headline.safe") }
func (a *attempt) ideas() []frame.Idea               { return nil }
func (a *attempt) dots(row *frame.Dots) *frame.Dots  { return row }
func (a *attempt) describeTime(*frame.Frame)         {}

func (a *attempt) describe(p *frame.Task) {
	if p.Hint != nil { // The task is known by now, and the hint needs the room.
		p.Text = ""
	}
}

func (a *attempt) hint() int {
	a.advice.GiveHint(a.task.Near, nil)
	return game.Outside
}

// begin gives the help that a lesson starts with. It is free, as the player did not ask for it.
func (a *attempt) begin() {
	switch a.task.Help {
	case coach.WithOdds:
		a.advice.SetOdds(true)
	case coach.WithNudge:
		a.nudge()
	case coach.WithHint:
		a.advice.GiveHint(a.task.Near, nil)
	}
}

func (a *attempt) offers() []frame.Action { return append(a.offerOfHelp(), a.offerToSkip()) }

func (a *attempt) offerOfHelp() []frame.Action {
	switch {
	case a.advice.Hinted() != game.Outside:
		return nil
	case a.nudged:
		return []frame.Action{a.env.Out.Offer(frame.GiveHint, "offer.full_hint")}
	}
	return []frame.Action{a.env.Out.Offer(frame.Nudge, "offer.nudge")}
}

func (a *attempt) offerToSkip() frame.Action {
	return frame.Action{Label: text.Get("offer.skip"), Do: a.skip}
}
