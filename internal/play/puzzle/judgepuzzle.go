package puzzle

import (
	"context"
	"slices"
	"strings"
	"time"

	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/explain"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/play/advice"
	"minesweeper/internal/play/background"
	"minesweeper/internal/play/frame"
	"minesweeper/internal/play/mode"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// wholePuzzle asks for each idea of a puzzle, and plays the easy moves after it, unless the player would rather.
type wholePuzzle struct {
	*attempt
	// try has the marks and the answers so far, and store hears of each change.
	try      *records.PuzzleTry
	store    func(*records.PuzzleTry)
	isByHand bool
	// isOnlyTask is set if the source has no other, so that its conclusion is the puzzle's praise.
	isOnlyTask bool
	// found has the idea of each of the try's answers, and ideaBegan is the clock's reading at the last.
	found     []*puzzles.Idea
	ideaBegan time.Duration
	// nextRound is when the next round of easy moves is, or zero.
	nextRound time.Time
	// lastAnswer is the cell that a win spreads from.
	lastAnswer int
	// cleared is the board at its end, while it has gone back to the idea of index revisited.
	cleared   *puzzles.Solving
	revisited int
}

// newWholePuzzle goes on from a stored try's answers and flags.
func newWholePuzzle(a *attempt, s *Source) *wholePuzzle {
	try := s.BeginTry(a.task.Puzzle)
	j := &wholePuzzle{attempt: a, try: try, store: s.SaveTry, isOnlyTask: len(s.Tasks) == 1}
	j.isByHand = len(try.ByHand) > 0 || len(try.Opened) == 0 && a.env.Settings().OwnEasyMoves
	answers := try.Opened
	if j.isByHand {
		answers = try.ByHand
	}
	for _, cell := range answers {
		idea, _ := j.solving.Open(a.env.Runner.Context(), min(max(cell, 0), a.Size().Cells()-1))
		if slices.Contains(try.Opened, cell) {
			j.found = append(j.found, idea)
		}
		if !j.isByHand {
			j.solving.PlayEasyMoves()
		}
	}
	for cell := range a.Size().Cells() {
		isQuestion := slices.Contains(try.Questions, cell)
		if a.Tile(cell) == game.Covered && (isQuestion || slices.Contains(try.Flags, cell)) {
			j.solving.Mark(game.Move{Action: game.Flag, Cell: cell})
		}
		if a.Tile(cell) == game.Flagged && isQuestion {
			j.solving.Mark(game.Move{Action: game.FlagOrQuestion, Cell: cell})
		}
	}
	a.missed, a.helped = strings.ContainsRune(try.Marks, records.MissMark), strings.ContainsRune(try.Marks, records.HelpedMark)
	if j.isByHand && a.task.Prompt == "puzzle.solve" {
		a.task.Prompt = "solving.by_hand"
	}
	return j
}

func (j *wholePuzzle) headline() string                  { return text.Get("solving.headline") }
func (j *wholePuzzle) allowsHint() bool                  { return j.nextRound.IsZero() }
func (j *wholePuzzle) leadsStraightOn([]coach.Task) bool { return j.isOnlyTask }

func (j *wholePuzzle) refuses(command frame.Command) bool {
	return !j.isClassic() && (command == frame.BestGuess || command == frame.ShowOdds)
}

func (j *wholePuzzle) describe(p *frame.Task) {
	j.attempt.describe(p)
	if j.isOpen() {
		describeRules(p, j.solving)
	}
}

func (j *wholePuzzle) save() {
	j.try.Flags, j.try.Questions = nil, nil
	for cell := range j.Size().Cells() {
		switch tile := j.Tile(cell); {
		case j.try.IsFinished():
		case tile == game.Flagged:
			j.try.Flags = append(j.try.Flags, cell)
		case tile == game.Questioned:
			j.try.Questions = append(j.try.Questions, cell)
		}
	}
	j.store(j.try)
}

func (j *wholePuzzle) take(move game.Move) {
	if !j.nextRound.IsZero() { // A quick player need not wait for the easy moves.
		j.solving.PlayEasyMoves()
	}
	switch cells := j.solving.Targets(move); {
	case move.Action == game.Open && j.Tile(move.Cell) == game.Flagged:
		j.tell("puzzle.how_to.unflag")
	case j.solving.Mark(move):
		j.env.Out.ShowMove(j.solving, move, 0)
		j.save()
	case len(cells) == 0:
		j.env.Out.Announce(text.Get("game.nothing_changed"))
	case !j.advice.RefusesToOpen(cells):
		j.open(cells)
	}
}

func (j *wholePuzzle) open(cells []int) {
	after := j.solving.Clone()
	j.work.Run(&j.judging, background.FullWait, func(ctx context.Context) func() {
		idea, missed := after.Open(ctx, cells...)
		if missed == game.Outside {
			return func() { j.accept(cells, idea, after) }
		}
		reason, _ := after.Why(ctx, missed) // Without one, the objection must do.
		return func() { j.refuseCell(reason) }
	})
}

func (j *wholePuzzle) refuseCell(reason *explain.Explanation) {
	objection := "puzzle.wrong.unlucky" // The words must not tell what lies under a cell that is still to be solved.
	if reason != nil && reason.ProvesMine() {
		objection = "puzzle.wrong.mine"
	}
	j.mark(records.MissMark)
	j.object(coach.Answer{Objection: func() string { return text.Get(objection) }})
	switch {
	case reason == nil:
	case reason.Level > 0:
		j.advice.ShowReason(reason)
	default:
		page := reason.Pages[0]
		j.advice.Tell(func() advice.Saying { return advice.Saying{Words: page.Words()} }, frame.MarksOf(j.Size(), page))
	}
}

func (j *wholePuzzle) accept(cells []int, idea *puzzles.Idea, after *puzzles.Solving) {
	if idea != nil || !j.isByHand {
		j.noteIdea(cells[0], idea)
	}
	opening := game.Move{Action: game.Open, Cell: cells[0]}
	if after.IsSilent(cells[0]) { // It has no number to announce.
		opening.Action = game.Chord
	}
	j.env.Out.ShowMove(after, opening, after.Score()-j.solving.Score())
	j.solving, j.lastAnswer, j.objection, j.nudged = after, cells[0], nil, false
	isWon := after.Status() == game.Won
	if j.isByHand {
		j.try.ByHand = append(j.try.ByHand, cells...)
	}
	if isWon || !j.isByHand {
		j.nextRound = j.env.Now().Add(2 * mode.EasyMovesPace)
	}
	if isWon || !j.isByHand && after.HasOnlyEasyMovesLeft() {
		j.try.Finish(j.env.Now())
	}
	j.save()
}

// noteIdea credits a pattern only on a classic board, where it is what it is in a game.
func (j *wholePuzzle) noteIdea(cell int, idea *puzzles.Idea) {
	now, took := j.env.Now(), j.clock.Read()-j.ideaBegan
	isClean := j.try.Mark(records.CleanMark, now)
	if idea != nil && idea.Pattern != "" && j.isClassic() && !j.try.IsFromMemory() {
		j.env.Learning.NoteDrill(idea.Pattern, isClean, took, now)
	}
	j.try.Opened, j.try.Times = append(j.try.Opened, cell), append(j.try.Times, took.Milliseconds())
	j.found, j.ideaBegan = append(j.found, idea), j.clock.Read()
}

func (j *wholePuzzle) tick() {
	if j.nextRound.IsZero() || j.env.Now().Before(j.nextRound) {
		return
	}
	j.nextRound = time.Time{}
	switch {
	case j.solving.PlayEasyRound():
		j.nextRound = j.env.Now().Add(2 * mode.EasyMovesPace)
	case j.solving.Status() == game.Won:
		j.env.Out.Motion = frame.Motion{Kind: frame.Win, From: j.lastAnswer}
		j.solve(j.praise)
	default:
		j.env.Out.Announce(text.Get("puzzle.spoken.played"), frame.SpokenHeading(j.ideaDots().Caption))
	}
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

func (j *wholePuzzle) describeTime(f *frame.Frame) {
	if !j.nextRound.IsZero() {
		f.Status.Busy = true
		f.TickWithin(max(j.nextRound.Sub(j.env.Now()), time.Millisecond))
	}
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
