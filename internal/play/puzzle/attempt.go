package puzzle

import (
	"context"
	"slices"
	"strings"
	"time"

	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// readingTime keeps the second half of a double click from turning the page.
const readingTime = 400 * time.Millisecond

// result is how a task went.
type result struct {
	index          int
	missed, helped bool
	took           time.Duration
	// praise is set once the task is solved.
	praise func() stage.Basics
}

func (r result) dot() stage.Dot {
	if r.helped && !r.missed {
		return stage.Helped
	}
	return stage.DotOf(r.isClean())
}

// isClean is true of a task that was solved at the first try, and with no help.
func (r result) isClean() bool { return !r.missed && !r.helped }

// attempt is a task on the board.
type attempt struct {
	result
	mode  *Mode
	task  coach.Task
	game  *game.Game
	undos int
	marks stage.Marks

	clock   stage.Clock
	judging stage.Job
	// changedAt is when the task was set or solved.
	changedAt time.Time
	nudged    bool
	// objection words what was wrong with the last answer.
	objection func() string
	// proof says why the answer was safe.
	proof *explain.Explanation
	// ideas is set for a whole puzzle.
	ideas *ideas
}

func newAttempt(m *Mode, index int) *attempt {
	task := m.source.tasks[index]
	a := &attempt{result: result{index: index}, mode: m, task: task, game: task.Game(), clock: m.NewClock()}
	a.marks = stage.MarksOf(a.game.Size(), task.Marks)
	a.marks.Mark(stage.Guess, task.Guesses...)
	if task.Goal == coach.Solve {
		a.ideas = newIdeas(a, m.source.resumed)
		a.game = a.ideas.solving.Game
		a.missed = strings.ContainsRune(a.ideas.try.Marks, records.MissMark)
		a.helped = strings.ContainsRune(a.ideas.try.Marks, records.HelpedMark)
	}
	return a
}

func (a *attempt) noteMiss() {
	if a.missed = true; a.ideas != nil {
		a.ideas.mark(records.MissMark)
	}
}

func (a *attempt) noteHelp() {
	if a.helped = true; a.ideas != nil {
		a.ideas.mark(records.HelpedMark)
	}
}

func (a *attempt) begin() {
	m := a.mode
	m.Advice.Only = a.task.Answer
	a.changedAt = m.Now()
	a.clock.Run(true)
	m.Spotlight(m.Cursor)
	m.Out.Announce(stage.SpokenHeading(m.caption()), stage.PlainLetters(a.task.Spoken()))
	if a.ideas != nil {
		a.ideas.try.OnShow = true
		a.ideas.save()
		return
	}
	switch a.task.Help {
	case coach.WithOdds:
		m.Advice.SetOdds(true)
	case coach.WithNudge:
		a.nudge()
	case coach.WithHint:
		m.Advice.GiveHint(a.task.Near, nil)
	}
	a.helped = false // The player did not ask for it.
}

func (a *attempt) move(move game.Move) {
	m := a.mode
	if move.Cell == game.Outside {
		return
	}
	m.Cursor = move.Cell
	a.clock.Run(m.isOpen())
	switch targets := a.game.Targets(move); {
	case !m.isOpen():
		if m.Now().Sub(a.changedAt) >= readingTime {
			m.goOn()
		}
	case len(a.task.Targets) > 0:
		a.moveOnTarget(move)
	case a.task.Goal == coach.FindMine:
		a.findMine(move)
	case move.Action == game.Open && a.game.Tile(move.Cell) == game.Flagged:
		m.Out.Tell(text.Get("puzzle.how_to.unflag"))
	case len(targets) == 0:
		a.apply(move)
	case !m.Advice.RefusesToOpen(targets):
		a.judge(move)
	}
}

var wantedActions = map[coach.Goal]game.Action{coach.Open: game.Open, coach.Flag: game.Flag, coach.Chord: game.Chord}

// moveOnTarget allows only the moves that a lesson asks for, and says how to make them.
func (a *attempt) moveOnTarget(move game.Move) {
	task, out := a.task, a.mode.Out
	if move.Action == game.FlagOrQuestion {
		move.Action = game.Flag
	}
	switch {
	case task.Goal == coach.Chord && slices.Contains(task.Marks.Safe, move.Cell):
		out.Tell(text.Get("puzzle.wrong.no_chord"))
	case !slices.Contains(task.Targets, move.Cell):
		out.Tell(text.Get("puzzle.wrong.cell"))
	case move.Action != wantedActions[task.Goal]:
		out.Tell(text.Get("puzzle.how_to." + string(task.Goal)))
	default:
		a.apply(move)
		if !slices.ContainsFunc(task.Targets, func(cell int) bool { return a.game.Tile(cell) == game.Covered }) {
			a.solve(func() stage.Basics { return stage.Basics{Headline: text.Get("puzzle.right"), Tone: stage.Good} })
		}
	}
}

// findMine takes a flag on the task's answer, and says of any other flag what the numbers say.
func (a *attempt) findMine(move game.Move) {
	m := a.mode
	isMark := move.Action == game.Flag || move.Action == game.FlagOrQuestion
	switch {
	case !isMark || a.game.Tile(move.Cell).IsNumber():
		m.Out.Tell(text.Get("puzzle.how_to.find_mine"))
	case a.game.Tile(move.Cell) == game.Flagged:
		a.apply(game.Move{Action: game.Flag, Cell: move.Cell})
	default:
		task, trial := a.task, a.game.Trial(game.Move{Action: game.Open, Cell: move.Cell})
		m.Background(&a.judging, stage.FullWait, func(ctx context.Context) func() {
			answer, _ := task.Judge(ctx, trial) // It fails only if it is cancelled, and is then dropped.
			return func() { a.takeFlag(answer) }
		})
	}
}

func (a *attempt) takeFlag(answer coach.Answer) {
	if answer.Risk < 1 {
		answer.Objection = func() string { return text.Get("puzzle.wrong.no_mine") }
		a.refuse(answer)
		return
	}
	a.apply(game.Move{Action: game.Flag, Cell: answer.Cell})
	if answer.Cell != *a.task.Answer {
		a.mode.Out.Tell(text.Get("puzzle.wrong.other_mine"))
		return
	}
	a.objection, a.proof = nil, answer.Reason
	a.solve(a.praiseOfProof)
}

func (a *attempt) apply(move game.Move) {
	out, score := a.mode.Out, a.game.Score()
	if !a.game.Apply(move) {
		out.Announce(text.Get("game.nothing_changed"))
		return
	}
	out.ShowMove(a.game, move, a.game.Score()-score)
	if a.game.Status() == game.Won {
		out.Motion = stage.Motion{Kind: stage.Win, From: move.Cell}
	}
}

// judge lets a move open cells only if it is proved safe.
func (a *attempt) judge(move game.Move) {
	task, trial := a.task, a.game.Trial(move)
	a.mode.Background(&a.judging, stage.FullWait, func(ctx context.Context) func() {
		answer, _ := task.Judge(ctx, trial) // It fails only if it is cancelled, and is then dropped.
		if answer.Right {
			return func() { a.accept(move, answer) }
		}
		return func() { a.refuse(answer) }
	})
}

func (a *attempt) refuse(answer coach.Answer) {
	a.noteMiss()
	if a.mode.isTimed() {
		a.skip()
		return
	}
	a.objection = answer.Objection
	a.mode.Out.Announce(a.objection())
	if answer.Reason.Level == 0 && a.task.Goal != coach.Guess { // Its odds are beside the point.
		var marks stage.Marks
		marks.Mark(stage.SupposedMine, answer.Example...)
		marks.Frame(answer.Cell)
		a.mode.Advice.Tell(stage.Say("puzzle.wrong.unproved"), marks)
		return
	}
	a.mode.Advice.ShowProof(answer.Reason, answer.Cell)
}

func (a *attempt) accept(move game.Move, answer coach.Answer) {
	a.objection = nil
	if !a.task.IsInPlace(answer.Cell) {
		a.mode.Out.Tell(text.Get("puzzle.wrong.look_here"))
		return
	}
	if answer.Risk > 0 {
		a.solve(func() stage.Basics {
			return stage.Basics{Headline: text.Get("puzzle.good_guess"), Tone: stage.Good, Text: text.Get("puzzle.by_odds", "Risk", text.Percent(answer.Risk))}
		})
		a.marks.Mark(stage.Guess, answer.Cell)
		return
	}
	if a.ideas != nil {
		a.nudged = false
		a.ideas.answer(a.game.Targets(move))
		return
	}
	a.apply(move)
	switch {
	case a.task.Goal != coach.Clear:
		a.proof = answer.Reason
		a.solve(a.praiseOfProof)
		a.marks.Frame(answer.Cell)
	case a.game.Status() == game.Won:
		a.mode.goOn()
	default:
		a.nudged = false
	}
}

// solve ends the task. If the next one goes on from the position that it has reached, that comes at once.
func (a *attempt) solve(praise func() stage.Basics) {
	m := a.mode
	a.praise, a.changedAt, a.marks = praise, m.Now(), stage.Marks{}
	a.count()
	next := m.source.tasks[a.index+1:]
	isOnlyPuzzle := a.ideas != nil && len(m.source.tasks) == 1
	if m.isTimed() || isOnlyPuzzle || len(a.task.Targets) > 0 && len(next) > 0 && next[0].GoesOnFrom(a.game) {
		m.goOn()
		return
	}
	m.Advice.ResetHintState()
	words := praise()
	m.Out.Announce(stage.SpokenHeading(words.Headline), words.Text, text.Get("puzzle.spoken.go_on"))
}

func (a *attempt) skip() {
	a.missed = true
	a.count()
	a.mode.goOn()
}

// count adds the task to the results, and a drill to the player's skill at its pattern.
func (a *attempt) count() {
	m := a.mode
	a.clock.Run(false)
	a.took = a.clock.Read()
	m.results = append(m.results, a.result)
	if m.source.score != nil {
		m.source.score(a.task, a.result)
	}
	if a.task.Drilled != "" {
		m.Learning.NoteDrill(a.task.Drilled, a.isClean(), a.took, m.Now())
	}
}
