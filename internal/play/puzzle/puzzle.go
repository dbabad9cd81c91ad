// Package puzzle is the mode that sets tasks, one after another: a lesson, a drill, a retry, a puzzle or a rush.
// It is one player, fed by different sources. It touches neither the live game nor its records.
package puzzle

import (
	"context"
	"slices"
	"time"

	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/formats"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/text"
)

// Mode plays the tasks of one source.
type Mode struct {
	stage.Base
	source *source
	// results are those of the tasks that are done.
	results []result
	attempt *attempt
	// isOver is set after the last task.
	isOver bool
	// making is the next tasks of a source that has no end, and isWaiting is set if the player got there first.
	making    stage.Job
	isWaiting bool
}

func newMode(env *stage.Env, s *source) *Mode {
	m := &Mode{source: s}
	m.SetUp(env, m)
	m.attempt = newAttempt(m, 0)
	return m
}

func (m *Mode) Size() game.Size          { return m.attempt.game.Size() }
func (m *Mode) Tile(cell int) game.Tile  { return m.attempt.game.Tile(cell) }
func (m *Mode) Position() *game.Position { return m.attempt.game.Visible() }
func (m *Mode) HasOdds() bool            { return m.isOpen() || !m.isOver && m.attempt.task.Goal == coach.Read }
func (m *Mode) isTimed() bool            { return m.source.timeLeft != nil }
func (m *Mode) Move(move game.Move)      { m.attempt.move(move) }
func (m *Mode) LookAway()                { m.attempt.clock.Run(false) }

func (m *Mode) Point(float32, float32, bool) { m.attempt.clock.Run(m.isOpen()) }

func (m *Mode) Version() stage.Version {
	return stage.Version{Board: m.attempt, Undos: m.attempt.undos, Openings: m.attempt.game.Score()}
}

// Contents leaves the layout out: a task is about what can be seen. To copy or save an open puzzle is help, as a study would solve it.
func (m *Mode) Contents(kind formats.Kind) (formats.Contents, error) {
	switch {
	case kind != formats.PositionFile:
	case m.isTimed() && !m.isOver:
		return formats.Contents{}, text.Error("files.not_in_a_rush")
	case m.attempt.ideas != nil && m.isOpen():
		m.attempt.noteHelp()
	}
	return formats.Contents{Position: m.Position(), Start: game.Outside}, nil
}

func (m *Mode) WithHelp(give func()) {
	m.attempt.noteHelp()
	give()
}

func (m *Mode) TakesMoves() bool {
	return !m.isOver && !m.isWaiting && !m.attempt.judging.IsRunning() && !m.attempt.ideas.isPlaying()
}

func (m *Mode) Tick() {
	if m.attempt.ideas.isPlaying() {
		m.attempt.ideas.tick()
	}
	if m.isTimed() && !m.isOver {
		if left, _ := m.source.timeLeft(); left == 0 {
			m.attempt.judging.Cancel()
			m.conclude()
		}
	}
}

// Leave notes that a puzzle was left by choice, and so is not to be shown at the next start.
func (m *Mode) Leave() {
	if i := m.attempt.ideas; i != nil && i.try.OnShow {
		i.try.OnShow = false
		i.save()
	}
}

// makeMore keeps a few tasks ready, so that there is no pause between two.
func (m *Mode) makeMore() {
	const ahead = 4
	s, index := m.source, len(m.source.tasks)
	if s.more == nil || m.isOver || m.making.IsRunning() || index > m.attempt.index+ahead {
		return
	}
	m.Background(&m.making, stage.NoWait, func(ctx context.Context) func() {
		task, _ := s.more(ctx, index) // It fails only if it is cancelled, and is then dropped.
		return func() {
			s.tasks = append(s.tasks, task)
			if m.isWaiting && !m.isOver {
				m.goOn()
			}
			m.makeMore()
		}
	})
}

// isOpen reports whether the task waits for an answer.
func (m *Mode) isOpen() bool {
	return !m.isOver && m.attempt.praise == nil && m.attempt.task.Goal != coach.Read
}

func (m *Mode) Arrive() {
	m.Cursor = m.attempt.task.Near
	m.attempt.begin()
	m.makeMore()
}

// goOn sets the next task, or concludes.
func (m *Mode) goOn() {
	last := m.attempt
	last.judging.Cancel()
	m.Advice.ResetHintState()
	defer m.makeMore()
	isLast := last.index+1 == len(m.source.tasks)
	if m.isWaiting = isLast && m.source.more != nil; m.isWaiting {
		return
	}
	if isLast {
		m.conclude()
		return
	}
	m.attempt = newAttempt(m, last.index+1)
	if !m.attempt.task.GoesOnFrom(last.game) {
		m.Cursor = m.attempt.task.Near
		m.Input.CancelGesture() // Otherwise a button may stay down, for a 1.5 click.
	}
	m.attempt.begin()
}

func (m *Mode) conclude() {
	m.isOver, m.attempt.changedAt = true, m.Now()
	if m.source.finished != nil {
		m.source.finished(m.results)
	}
	p := m.panel()
	m.Out.Announce(stage.SpokenHeading(p.Headline), p.Text)
	if s := p.Standing; s.Value != "" {
		m.Out.Announce(stage.SpokenHeading(text.Series(s.Name, s.Value)), stage.SpokenHeading(s.Change))
	}
}

func (m *Mode) Action(command stage.Command) func() {
	a := m.attempt
	mayHelp := m.isOpen() && !m.isTimed() && !a.ideas.isPlaying()
	isFree := mayHelp && len(a.task.Targets) == 0
	switch command {
	case stage.Restart:
		if m.source.again != nil {
			return m.source.again
		}
	case stage.Proceed:
		if !m.isOver {
			return stage.When(!m.isOpen() && !m.isTimed(), m.goOn)
		}
	case stage.StudyBoard, stage.CopyPosition:
		if m.isTimed() && !m.isOver {
			return nil
		}
		if do := m.Base.Action(command); command == stage.StudyBoard && a.ideas != nil && m.isOpen() {
			return func() { m.WithHelp(do) }
		}
	case stage.Next:
		if m.Base.Action(stage.Next) == nil && !m.isOver {
			return m.Action(stage.Proceed)
		}
	case stage.GiveHint:
		return stage.When(mayHelp, a.hint)
	case stage.Nudge:
		return stage.When(isFree, a.nudge)
	case stage.Why:
		return stage.When(isFree, m.Advice.AskWhy)
	case stage.BestGuess:
		return stage.When(isFree, m.Advice.GiveBestGuess)
	case stage.ShowOdds:
		return stage.When(isFree, m.Advice.ToggleOdds)
	case stage.LearnPattern:
		if m.source.isLesson { // It would be lost.
			return nil
		}
		if a.proof != nil && !m.isOver {
			return func() { m.Requests.TakeLesson(string(a.proof.Pattern)) }
		}
	}
	if action := m.onwardAction(command); action != nil {
		return action
	}
	return m.Base.Action(command)
}

// onwardAction lets the keys of the conclusion's buttons press them.
func (m *Mode) onwardAction(command stage.Command) func() {
	if !m.isOver || command != stage.Proceed && command != stage.ReviewGame {
		return nil
	}
	conclusion := m.source.conclusion(m.results)
	actions := append([]stage.Action{conclusion.Main}, conclusion.Others...)
	if i := slices.IndexFunc(actions, func(a stage.Action) bool { return a.Command == command }); i >= 0 {
		return actions[i].Do
	}
	return nil
}

func (m *Mode) Frame() stage.Frame {
	f := stage.Frame{Header: stage.HeaderOf(m.attempt.game), Strip: m.dots(), Tab: stage.LearnTab}
	f.Header.Title = m.source.title()
	f.Status.Busy = m.attempt.judging.IsRunning()
	f.Panel = m.panel()
	if i := m.attempt.ideas; i.isPlaying() {
		f.Status.Busy = true
		f.TickWithin(max(i.dueAt.Sub(m.Now()), time.Millisecond))
	}
	if m.isTimed() {
		left, runs := m.source.timeLeft()
		f.Header.Clock, f.Header.ClockFace = left+time.Second-1, stage.WholeSeconds // It shows 1 for all of the last second.
		if runs && !m.isOver {
			f.TickWithin(max(left%time.Second, time.Millisecond))
		}
	}
	return f
}

func (m *Mode) panel() *stage.Task {
	p := m.attempt.panel()
	if m.isOver {
		p = &stage.Task{Basics: m.source.conclusion(m.results)}
	}
	if m.source.describe != nil {
		m.source.describe(p)
	}
	return p
}

func (m *Mode) caption() string {
	if m.source.caption == "" {
		return m.source.title()
	}
	return text.Get(m.source.caption, "Number", m.attempt.index+1, "Of", len(m.source.tasks))
}

func (m *Mode) dots() *stage.Dots {
	if m.attempt.ideas != nil && (!m.isOver || len(m.source.tasks) == 1) {
		return m.attempt.ideas.dots()
	}
	dots := make([]stage.Dot, len(m.source.tasks))
	if m.source.more != nil {
		dots = dots[:m.attempt.index+1]
	}
	for i := range m.attempt.index {
		dots[i] = stage.Passed
	}
	dots[m.attempt.index] = stage.UnderWay
	if m.isOver && !m.isTimed() {
		dots[m.attempt.index] = stage.Passed
	}
	for _, r := range m.results {
		if dots[r.index] = r.dot(); m.source.isLesson {
			dots[r.index] = stage.Passed
		}
	}
	return &stage.Dots{Dots: dots, Caption: m.caption()}
}

// Decorate lays the task's own marks on the board, and takes the tick off a cell that has been opened.
func (m *Mode) Decorate(look stage.Look, cell int) stage.Look {
	if !m.isOver {
		look = m.attempt.marks.Decorate(look, cell, &m.Advice)
	}
	if m.isOpen() && look.Pointer == (stage.Pointer{}) && !look.Hinted && !m.attempt.task.IsInPlace(cell) {
		look.Mark = stage.Elsewhere
	}
	look.Calm = stage.IsCalm(m.attempt.game, look.Tile)
	if look.Mark == stage.ProvedSafe && look.Tile.IsNumber() {
		look.Mark = stage.NoMark
	}
	return look
}
