// Package puzzle is the mode that sets tasks, one after another: a lesson, a drill, a retry, a puzzle or a rush.
// A [Source] gives the tasks, and each kind of task has its judge. It touches neither the live game nor its records.
package puzzle

import (
	"context"
	"time"

	"minesweeper/game"
	"minesweeper/internal/formats"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/text"
)

// readingTime keeps the second half of a double click from turning the page.
const readingTime = 400 * time.Millisecond

// Mode plays the tasks of one source.
type Mode struct {
	mode.Base
	source *Source
	// results are those of the tasks that are done.
	results  []Result
	attempt  *attempt
	judge    judge
	notesKey string
	lit      []litClue
	// making is the next tasks of a source that has no end, and isWaiting is set if the player got there first.
	making    background.Job
	isWaiting bool
}

// New takes a source that has at least one task.
func New(env *mode.Env, s *Source) *Mode {
	m := &Mode{Base: mode.NewBase(env), source: s}
	m.setTask(0)
	return m
}

func (m *Mode) setTask(index int) {
	task := m.source.Tasks[index]
	b := boardOf(task)
	m.SetBoard(b)
	m.Advice.Only = task.Answer
	a := &attempt{Result: Result{index: index}, board: b, task: task, env: m.Env, work: m.Work, advice: m.Advice, clock: m.NewClock()}
	if task.Puzzle != nil {
		m.notesKey = task.Puzzle.Code()
	} else {
		m.notesKey = m.Base.NotesKey()
	}
	a.marks = frame.MarksOf(b.Size(), task.Marks)
	a.marks.Mark(frame.Guess, task.Guesses...)
	m.attempt, m.judge = a, judgeOf(a, m.source)
	if m.judge.showsTools() {
		m.Notes.ShowTools(m.Settings().CountDown)
	}
}

func (m *Mode) isOpen() bool     { return m.attempt.isOpen() }
func (m *Mode) mayHelp() bool    { return m.isOpen() && m.judge.allowsHint() }
func (m *Mode) TakesNotes() bool { return m.isOpen() && m.judge.allowsAdvice() }
func (m *Mode) OffersWhy() bool  { return m.mayHelp() && m.judge.allowsAdvice() }
func (m *Mode) LookAway()        { m.attempt.clock.Run(false) }

// NotesKey stays the same all through a task.
func (m *Mode) NotesKey() string { return m.notesKey }

func (m *Mode) Leave() {
	m.judge.leave()
	if m.source.Left != nil && !m.attempt.isOver {
		m.source.Left()
	}
}

func (m *Mode) Point(float32, float32, bool) { m.attempt.clock.Run(m.isOpen()) }

// Contents leaves the layout out: a task is about what can be seen.
func (m *Mode) Contents(kind formats.Kind) (formats.Contents, error) {
	switch {
	case !m.attempt.isClassic():
		return formats.Contents{}, text.Error("solving.not_classic")
	case kind != formats.PositionFile:
	case m.Refuses(frame.CopyPosition):
		return formats.Contents{}, text.Error("files.not_in_a_rush")
	case m.isOpen():
		m.judge.noteCopy()
	}
	return formats.Contents{Position: m.Position(), Start: game.Outside}, nil
}

func (m *Mode) WithHelp(give func()) {
	m.judge.noteHelp()
	give()
}

func (m *Mode) TakesMoves() bool {
	return !m.attempt.isOver && !m.isWaiting && !m.attempt.judging.IsRunning()
}

func (m *Mode) Move(move game.Move) {
	if move.Cell == game.Outside {
		return
	}
	m.Cursor = move.Cell
	m.attempt.clock.Run(m.isOpen())
	if m.isOpen() {
		m.judge.take(move)
	} else if m.Now().Sub(m.attempt.changedAt) >= readingTime {
		m.goOn()
	}
}

func (m *Mode) Tick() {
	m.judge.tick()
	if !m.attempt.isOver && m.judge.isOutOfTime() {
		m.attempt.judging.Cancel()
		m.conclude()
	}
}

func (m *Mode) Arrive() {
	m.Cursor = m.attempt.task.Near
	m.beginTask()
	m.makeMore()
}

func (m *Mode) beginTask() {
	a := m.attempt
	a.changedAt = m.Now()
	a.clock.Run(true)
	m.Spotlight(m.Cursor)
	m.Out.Announce(frame.SpokenHeading(m.caption()), frame.PlainLetters(a.task.Spoken()))
	m.judge.begin()
}

func (m *Mode) AfterAction() {
	m.takeUpEndedTask()
	m.judge.afterAction()
	m.findLitClues()
}

func (m *Mode) takeUpEndedTask() {
	a := m.attempt
	if a.progress < solved || a.isCounted {
		return
	}
	a.isCounted, a.changedAt = true, m.Now()
	m.wipeNotes()
	if a.progress != playedOut {
		m.count()
	}
	if a.progress != solved || m.judge.leadsStraightOn(m.source.Tasks[a.index+1:]) {
		m.goOn()
		return
	}
	m.Advice.ResetHintState()
	words := a.Praise()
	m.Out.Announce(frame.SpokenHeading(words.Headline), words.Text, text.Get("puzzle.spoken.go_on"))
}

// wipeNotes leaves none to give the task away when it comes back.
func (m *Mode) wipeNotes() {
	m.Notes.Clear()
	if stored, isChanged := m.Notes.TakeChange(); isChanged {
		m.Learning.SaveNotes(m.notesKey, stored, m.Now())
	}
}

// count adds the task to the results, and a drill to the player's skill at its pattern.
func (m *Mode) count() {
	a := m.attempt
	a.clock.Run(false)
	a.Took = a.clock.Read()
	m.results = append(m.results, a.Result)
	if m.source.Score != nil {
		m.source.Score(a.task, a.Result)
	}
	if a.task.Drilled != "" {
		m.Learning.NoteDrill(a.task.Drilled, a.IsClean(), a.Took, m.Now())
	}
}

// goOn sets the next task, or concludes.
func (m *Mode) goOn() {
	last := m.attempt
	last.judging.Cancel()
	m.Advice.ResetHintState()
	defer m.makeMore()
	isLast := last.index+1 == len(m.source.Tasks)
	m.isWaiting = isLast && m.source.More != nil
	if m.isWaiting {
		return
	}
	if isLast {
		m.conclude()
		return
	}
	m.setTask(last.index + 1)
	if !m.attempt.task.GoesOnFrom(last.game) {
		m.Cursor = m.attempt.task.Near
		m.Input.Cancel() // Otherwise a button may stay down, for a 1.5 click.
	}
	m.beginTask()
}

// makeMore keeps a few tasks ready, so that there is no pause between two.
func (m *Mode) makeMore() {
	const ahead = 4
	s, index := m.source, len(m.source.Tasks)
	if s.More == nil || m.attempt.isOver || m.making.IsRunning() || index > m.attempt.index+ahead {
		return
	}
	m.Work.Run(&m.making, background.NoWait, func(ctx context.Context) func() {
		task, _ := s.More(ctx, index) // It fails only if it is cancelled, and is then dropped.
		return func() {
			s.Tasks = append(s.Tasks, task)
			if m.isWaiting && !m.attempt.isOver {
				m.goOn()
			}
			m.makeMore()
		}
	})
}

func (m *Mode) conclude() {
	m.attempt.isOver = true
	m.Advice.SetOdds(false)
	if m.source.Finished != nil {
		m.source.Finished(m.results)
	}
	p := m.panel()
	m.Out.Announce(frame.SpokenHeading(p.Headline), p.Text)
	if s := p.Standing; s.Value != "" {
		m.Out.Announce(frame.SpokenHeading(text.Series(s.Name, s.Value)), frame.SpokenHeading(s.Change))
	}
}
