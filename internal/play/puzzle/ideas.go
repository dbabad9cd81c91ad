package puzzle

import (
	"time"

	"minesweeper/game"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/play/stage"
	"minesweeper/internal/records"
	"minesweeper/internal/text"
)

// ideas is an attempt at a whole puzzle: the player answers each idea, and the easy moves after it are played.
type ideas struct {
	attempt *attempt
	solving *puzzles.Solving
	// try has the marks and the answers so far, whether or not it is stored.
	try  records.PuzzleTry
	left int
	// dueAt is when the next round of easy moves is, or zero.
	dueAt time.Time
}

// newIdeas goes on from a stored attempt's answers.
func newIdeas(a *attempt, try records.PuzzleTry) *ideas {
	ctx := a.mode.Runner.Context()
	i := &ideas{attempt: a, solving: a.task.Puzzle.Begin(), try: try}
	for _, cell := range try.Opened {
		if int(cell) < len(a.task.Puzzle.Cells) && !a.task.Layout.IsMine(int(cell)) {
			i.solving.Open(ctx, int(cell))
		}
		i.solving.PlayEasyMoves(ctx)
	}
	i.left = i.solving.IdeasLeft(ctx)
	return i
}

// mark gives the idea that is under way a mark, unless it has one.
func (i *ideas) mark(letter rune) {
	if len(i.try.Marks) > len(i.try.Opened) {
		return
	}
	i.try.Marks += string(letter)
	if letter != records.CleanMark {
		i.try.RetryAt = records.RetryTime(i.attempt.mode.Now())
		i.save()
	}
}

func (i *ideas) save() {
	if save := i.attempt.mode.source.save; save != nil {
		save(i.try)
	}
}

// answer opens cells that are proved safe.
func (i *ideas) answer(cells []int) {
	m := i.attempt.mode
	ctx, score := m.Runner.Context(), i.solving.Game.Score()
	i.mark(records.CleanMark)
	i.try.Opened = append(i.try.Opened, byte(cells[0]))
	for _, cell := range cells {
		i.solving.Open(ctx, cell)
	}
	i.left = i.solving.IdeasLeft(ctx)
	i.try.Finished = i.left == 0
	i.try.OnShow = !i.try.Finished
	i.save()
	m.Out.ShowMove(i.solving.Game, game.Move{Action: game.Chord, Cell: cells[0]}, i.solving.Game.Score()-score)
	i.dueAt = m.Now().Add(2 * stage.EasyMovesPace)
}

func (i *ideas) isPlaying() bool { return i != nil && !i.dueAt.IsZero() }

func (i *ideas) tick() {
	a, m := i.attempt, i.attempt.mode
	if m.Now().Before(i.dueAt) {
		return
	}
	i.dueAt = time.Time{}
	switch {
	case i.solving.PlayEasyRound(m.Runner.Context()):
		i.dueAt = m.Now().Add(2 * stage.EasyMovesPace)
	case i.solving.Game.Status() == game.Won:
		m.Out.Motion = stage.Motion{Kind: stage.Win, From: m.Cursor}
		a.solve(a.praiseOfPuzzle)
	default:
		m.Out.Announce(text.Get("puzzle.spoken.played"), stage.SpokenHeading(i.dots().Caption))
	}
}

var markDots = map[rune]stage.Dot{records.CleanMark: stage.Passed, records.MissMark: stage.Failed, records.HelpedMark: stage.Helped}

func (i *ideas) dots() *stage.Dots {
	done := len(i.try.Opened)
	dots := make([]stage.Dot, done+i.left)
	if i.left > 0 {
		dots[done] = stage.UnderWay
	}
	for index, mark := range i.try.Marks[:min(len(i.try.Marks), len(dots))] {
		dots[index] = markDots[mark]
	}
	return &stage.Dots{Dots: dots, Caption: text.Get("puzzle.title.idea", "Number", min(done+1, len(dots)), "Of", len(dots))}
}

func (a *attempt) praiseOfPuzzle() stage.Basics {
	switch {
	case a.missed:
		return stage.Basics{Headline: text.Get("puzzle.cleared"), Text: text.Get("puzzle.comes_back")}
	case a.helped:
		return stage.Basics{Headline: text.Get("puzzle.cleared"), Text: text.Get("puzzle.cleared_with_help")}
	}
	return stage.Basics{Headline: text.Get("puzzle.solved"), Tone: stage.Good}
}

// giveUp counts as a miss, and shows the hint.
func (a *attempt) giveUp() {
	a.noteMiss()
	a.hint()
}
