package puzzle

import (
	"context"
	"slices"
	"strings"
	"time"

	"minesweeper/game"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// wholePuzzle asks for each idea of a puzzle, and plays the easy moves after it.
type wholePuzzle struct {
	*attempt
	solving *puzzles.Solving
	// try has the marks and the answers so far, and store hears of each change.
	try   *records.PuzzleTry
	store func(*records.PuzzleTry)
	// ideaBegan is the clock's reading when the idea that is under way was set.
	ideaBegan time.Duration
	// nextRound is when the next round of easy moves is, or zero.
	nextRound time.Time
	// lastAnswer is the cell that a win spreads from.
	lastAnswer int
}

// newWholePuzzle goes on from a stored try's answers and notes.
func newWholePuzzle(a *attempt, try *records.PuzzleTry, store func(*records.PuzzleTry)) *wholePuzzle {
	ctx := a.env.Runner.Context()
	j := &wholePuzzle{attempt: a, solving: a.task.Puzzle.Begin(), try: try, store: store}
	for _, cell := range try.Opened {
		if cell >= 0 && cell < a.Size().Cells() {
			j.solving.Open(ctx, cell)
		}
		j.solving.PlayEasyMoves()
	}
	j.show()
	for cell := range a.game.Size().Cells() {
		if a.game.Tile(cell) == game.Covered && slices.Contains(try.Flags, cell) {
			a.game.Apply(game.Move{Action: game.Flag, Cell: cell})
		} else if a.game.Tile(cell) == game.Covered && slices.Contains(try.Questions, cell) {
			a.game.Apply(game.Move{Action: game.Flag, Cell: cell})
			a.game.Apply(game.Move{Action: game.FlagOrQuestion, Cell: cell})
		}
	}
	a.missed, a.helped = strings.ContainsRune(try.Marks, records.MissMark), strings.ContainsRune(try.Marks, records.HelpedMark)
	return j
}

// show brings the board's game up to what has been solved.
func (j *wholePuzzle) show() {
	for cell := range j.Size().Cells() {
		tile := j.solving.Tile(cell)
		wantsFlag := tile == game.Flagged || tile == game.FlaggedMine
		for wantsFlag && j.game.Tile(cell) != game.Flagged && !j.game.Status().Over() || tile.IsNumber() && j.game.Tile(cell) == game.Flagged {
			j.game.Apply(game.Move{Action: game.Flag, Cell: cell})
		}
	}
	for cell := range j.Size().Cells() {
		if j.solving.Tile(cell).IsNumber() && !j.game.Tile(cell).IsNumber() {
			j.game.Apply(game.Move{Action: game.Open, Cell: cell})
		}
	}
}

func (j *wholePuzzle) save() {
	j.try.Flags, j.try.Questions = nil, nil
	for cell := range j.game.Size().Cells() {
		switch tile := j.game.Tile(cell); {
		case j.try.IsFinished():
		case tile == game.Flagged:
			j.try.Flags = append(j.try.Flags, cell)
		case tile == game.Questioned:
			j.try.Questions = append(j.try.Questions, cell)
		}
	}
	j.store(j.try)
}

func (j *wholePuzzle) begin() {
	j.try.OnShow = true
	j.save()
}

// leave notes that the puzzle was left by choice, and so is not to be shown at the next start.
func (j *wholePuzzle) leave() {
	if j.try.OnShow {
		j.try.OnShow = false
		j.save()
	}
}

func (j *wholePuzzle) mark(letter rune) {
	if j.try.Mark(letter, j.env.Now()) {
		j.save()
	}
}

func (j *wholePuzzle) noteHelp() {
	j.helped = true
	j.mark(records.HelpedMark)
}

// noteCopy counts as help, as a study would solve the puzzle.
func (j *wholePuzzle) noteCopy() { j.noteHelp() }

func (j *wholePuzzle) take(move game.Move) {
	if !j.needsJudging(move) {
		j.save() // It may have been a flag.
		return
	}
	task, trial, cells, after := j.task, j.game.Trial(move), j.game.Targets(move), j.solving.Clone()
	j.work.Run(&j.judging, background.FullWait, func(ctx context.Context) func() {
		idea, missed := after.Open(ctx, cells...)
		if missed != game.Outside {
			answer, _ := task.Judge(ctx, trial) // It fails only if it is cancelled, and is then dropped.
			return func() {
				j.mark(records.MissMark)
				j.refuse(answer)
			}
		}
		isCleared := after.IsCleared()
		return func() { j.accept(cells[0], idea, after, isCleared) }
	})
}

func (j *wholePuzzle) accept(cell int, idea *puzzles.Idea, after *puzzles.Solving, isCleared bool) {
	now := j.env.Now()
	isClean := j.try.Mark(records.CleanMark, now)
	if idea != nil && !j.try.IsFromMemory() {
		j.env.Learning.NoteDrill(idea.Pattern, isClean, j.clock.Read()-j.ideaBegan, now)
	}
	if j.try.Opened = append(j.try.Opened, cell); isCleared {
		j.try.Finish(now)
	}
	j.save()
	opened := after.Score() - j.solving.Score()
	j.solving, j.lastAnswer, j.objection, j.nudged = after, cell, nil, false
	j.show()
	j.env.Out.ShowMove(j.game, game.Move{Action: game.Chord, Cell: cell}, opened)
	j.nextRound = j.env.Now().Add(2 * mode.EasyMovesPace)
}

func (j *wholePuzzle) dueAt() time.Time { return j.nextRound }

func (j *wholePuzzle) tick() {
	j.nextRound = time.Time{}
	switch {
	case j.solving.PlayEasyRound():
		j.show()
		j.nextRound = j.env.Now().Add(2 * mode.EasyMovesPace)
	case j.game.Status() == game.Won:
		j.env.Out.Motion = frame.Motion{Kind: frame.Win, From: j.lastAnswer}
		j.solve(j.praise)
	default:
		j.ideaBegan = j.clock.Read()
		j.env.Out.Announce(text.Get("puzzle.spoken.played"), frame.SpokenHeading(j.dots().Caption))
	}
}

func (j *wholePuzzle) praise() frame.Basics {
	switch {
	case j.missed:
		return frame.Basics{Headline: text.Get("puzzle.cleared"), Text: text.Get("puzzle.comes_back")}
	case j.helped:
		return frame.Basics{Headline: text.Get("puzzle.cleared"), Text: text.Get("puzzle.cleared_with_help")}
	}
	return frame.Basics{Headline: text.Get("puzzle.solved"), Tone: frame.Good}
}

func (j *wholePuzzle) offers() []frame.Action {
	if j.advice.Hinted() != game.Outside {
		return nil
	}
	return append(j.offerOfHelp(), frame.Action{Label: text.Get("offer.give_up"), Do: j.giveUp})
}

// giveUp counts as a miss, and shows the hint.
func (j *wholePuzzle) giveUp() {
	j.missed = true
	j.mark(records.MissMark)
	j.env.Out.Request(frame.GiveHint)
}

var markDots = map[rune]frame.Dot{records.CleanMark: frame.Passed, records.MissMark: frame.Failed, records.HelpedMark: frame.Helped}

// dots gives no total until the end, as that depends on the way that the player takes.
func (j *wholePuzzle) dots() *frame.Dots {
	d, done := new(frame.Dots), len(j.try.Opened)
	for _, mark := range j.try.Marks {
		d.Dots = append(d.Dots, markDots[mark])
	}
	if j.try.IsFinished() {
		d.Caption = text.Get("puzzle.title.ideas", "Count", done)
		return d
	}
	if len(d.Dots) == done {
		d.Dots = append(d.Dots, frame.UnderWay)
	}
	d.Caption = text.Get("puzzle.title.idea", "Number", done+1)
	return d
}
