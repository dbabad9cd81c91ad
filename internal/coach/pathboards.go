package coach

import (
	"context"
	"slices"

	"minesweeper/game"
	"minesweeper/game/solver"
	"minesweeper/internal/coach/puzzles"
)

// hintsUse reports whether a puzzle's hints use only what has been taught up to the lesson, and whether they use its own pattern.
func (l Lesson) hintsUse(ctx context.Context, p *puzzles.Puzzle) (onlyTaught, ownPattern bool) {
	taught := solver.Patterns()[:slices.Index(solver.Patterns(), l.Pattern())+1]
	isUntaught := func(step solver.Deduction) bool {
		return len(step.Clues) > puzzles.MostClues || !slices.Contains(taught, step.Pattern)
	}
	for s := p.Begin(); s.Status() != game.Won; s.PlayEasyMoves() {
		seen := s.Position()
		hint, err := solver.FindHint(ctx, seen.Position, seen.Flags, s.Size().Centre(), solver.DefaultLimit)
		if err != nil || slices.ContainsFunc(hint.Steps, isUntaught) {
			return false, false
		}
		if _, missed := s.Open(ctx, hint.Cell); missed != game.Outside {
			return false, false
		}
		ownPattern = ownPattern || hint.Pattern == l.Pattern()
	}
	return true, ownPattern
}

// Puzzle returns one that begins with the lesson's pattern, and needs nothing that comes later. It fails only if the context ends.
func (l Lesson) Puzzle(ctx context.Context, seed uint64) (*puzzles.Puzzle, error) {
	const triesForTwoIdeas = 40
	for try := uint64(0); ; try++ {
		drill, err := NewDrill(ctx, l.Pattern(), seed+try)
		if err != nil {
			return nil, err
		}
		p := puzzles.From(ctx, drill.Layout, drill.Moves())
		if p == nil || p.Ideas == 1 && try < triesForTwoIdeas && p.Key <= puzzles.Overlap {
			continue
		}
		if onlyTaught, ownPattern := l.hintsUse(ctx, p); onlyTaught && ownPattern {
			return p, nil
		}
	}
}

// ChapterBoard is a real game to end a chapter with. Its layout is nil if it is to be dealt at the first click.
type ChapterBoard struct {
	game.Dealing
	Layout *game.Layout
	Start  int
}

// Board returns one that needs the lesson's pattern, and nothing that comes later. It fails only if the context ends.
func (l Lesson) Board(ctx context.Context, seed uint64) (ChapterBoard, error) {
	const triesForOwnPattern = 1000
	b := ChapterBoard{Dealing: game.Dealing{Size: game.Size{Width: 9, Height: 9, Mines: 14}, Grade: game.AnyGrade}}
	switch l.Name {
	case FirstLesson, string(solver.Single):
		return ChapterBoard{Dealing: game.Dealing{Size: game.PresetSize("beginner"), Grade: game.Easy}}, nil
	case GuessingLesson:
		return ChapterBoard{Dealing: game.Dealing{Size: game.Size{Width: 9, Height: 9, Mines: 18}, Guesses: game.Fair}}, nil
	case SpeedLesson:
		return ChapterBoard{Dealing: game.Dealing{Size: game.PresetSize("intermediate"), Grade: game.Easy}}, nil
	case string(solver.Chain), string(solver.Counting):
		b.Mines = 18
	case string(solver.LongChain):
		b.Size = game.Size{Width: 12, Height: 12, Mines: 38}
	}
	b.Start = b.Centre()
	for try := uint64(0); ; try++ {
		var err error
		if b.Layout, err = b.Dealing.Layout(ctx, b.Start, seed+try, nil); err != nil {
			return b, err
		}
		if p := puzzles.From(ctx, b.Layout, []game.Move{{Cell: b.Start}}); p != nil {
			if onlyTaught, ownPattern := l.hintsUse(ctx, p); onlyTaught && (ownPattern || try > triesForOwnPattern) {
				return b, nil
			}
		}
	}
}
