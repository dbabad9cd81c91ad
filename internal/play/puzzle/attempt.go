package puzzle

import (
	"context"
	"time"

	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/play/advice"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/text"
)

// progress is how far an attempt has come.
type progress int

const (
	// reading is a task that asks for no answer.
	reading progress = iota
	awaitingAnswer
	// solved waits for the player to go on, and the two after it do not.
	solved
	skipped
	playedOut
)

// attempt is a task on the board, and what its judge works with.
type attempt struct {
	Result
	*board
	task   coach.Task
	env    *mode.Env
	work   *background.Scope
	advice *advice.Advice
	// hasOneTry is set against the clock, where a miss ends the task.
	hasOneTry bool
	// isOver is set on a source's last attempt, once the conclusion is on show.
	isOver bool

	marks   frame.Marks
	clock   mode.Clock
	judging background.Job
	// changedAt is when the task was set or solved.
	changedAt         time.Time
	nudged, isCounted bool
	// objection words what was wrong with the last answer.
	objection func() string
	// proof says why the answer was right.
	proof *explain.Explanation
}

func (a *attempt) isOpen() bool { return !a.isOver && a.progress == awaitingAnswer }

func (a *attempt) tell(id string) { a.env.Out.Tell(text.Get(id)) }

func (a *attempt) apply(move game.Move) {
	out, score := a.env.Out, a.game.Score()
	if !a.game.Apply(move) {
		out.Announce(text.Get("game.nothing_changed"))
		return
	}
	out.ShowMove(a.game, move, a.game.Score()-score)
	if a.game.Status() == game.Won {
		out.Motion = frame.Motion{Kind: frame.Win, From: move.Cell}
	}
}

// needsJudging reports whether a move would open cells. Any other is made, or answered, at once.
func (a *attempt) needsJudging(move game.Move) bool {
	switch targets := a.game.Targets(move); {
	case move.Action == game.Open && a.game.Tile(move.Cell) == game.Flagged:
		a.tell("puzzle.how_to.unflag")
	case len(targets) == 0:
		a.apply(move)
	default:
		return !a.advice.RefusesToOpen(targets)
	}
	return false
}

// ask finds out in the background what the numbers say of a move.
func (a *attempt) ask(move game.Move, then func(coach.Answer)) {
	task, trial := a.task, a.game.Trial(move)
	a.work.Run(&a.judging, background.FullWait, func(ctx context.Context) func() {
		answer, _ := task.Judge(ctx, trial) // It fails only if it is cancelled, and is then dropped.
		return func() { then(answer) }
	})
}

// object counts a miss, and reports whether the player may try again.
func (a *attempt) object(answer coach.Answer) bool {
	if a.hasOneTry {
		a.skip()
		return false
	}
	a.missed, a.objection = true, answer.Objection
	a.env.Out.Announce(a.objection())
	return true
}

// refuse is object where only proof counts. It shows the proof of a mine, or mines that would fit with one in that cell.
func (a *attempt) refuse(answer coach.Answer) {
	switch {
	case !a.object(answer):
	case a.task.TouchesLookalike(answer.Cell):
		var marks frame.Marks
		marks.Mark(frame.Clue, a.task.Lookalike...)
		marks.Frame(answer.Cell)
		a.advice.Tell(func() advice.Saying { return advice.Saying{Words: explain.Plain(a.task.LookalikeWords())} }, marks)
	case answer.Reason.Level > 0:
		a.advice.ShowReason(answer.Reason)
	default:
		var marks frame.Marks
		marks.Mark(frame.SupposedMine, answer.Example...)
		marks.Frame(answer.Cell)
		a.advice.Tell(advice.Say("puzzle.wrong.unproved"), marks)
	}
}

func (a *attempt) solve(praise func() frame.Basics) {
	a.progress, a.Praise, a.objection, a.marks = solved, praise, nil, frame.Marks{}
}

// solveByProof keeps the proof, for the player who asks to see it.
func (a *attempt) solveByProof(proof *explain.Explanation) {
	a.proof = proof
	a.solve(func() frame.Basics {
		praise := frame.Basics{Headline: text.Get("puzzle.right"), Tone: frame.Good}
		switch {
		case a.missed:
			praise.Text = text.Get("puzzle.after_a_miss")
		case a.helped:
			praise.Text = text.Get("puzzle.with_help")
		default:
			praise.Text = text.Get("puzzle.found_in", "Time", text.Seconds(a.Took, 1))
		}
		praise.Text = text.Sentences(praise.Text, a.task.LookalikeWords())
		return praise
	})
	a.marks.Mark(frame.Clue, a.task.Lookalike...)
}

func (a *attempt) skip() { a.progress, a.missed = skipped, true }

func (a *attempt) nudge() {
	a.nudged, a.objection = true, nil
	a.advice.GiveNudge(a.task.Near)
}

// showProof takes the answer back, to show why it was safe.
func (a *attempt) showProof() {
	if a.game.Tile(a.proof.Cell).IsNumber() {
		a.game.Apply(game.Move{Action: game.Undo})
		a.undos++
	}
	a.advice.ShowProof(a.proof, a.proof.Cell)
}
