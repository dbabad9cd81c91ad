package puzzle

import (
	"minesweeper/game"
	"minesweeper/internal/coach"
	"minesweeper/internal/coach/puzzles"
	"minesweeper/internal/play/advice"
	"minesweeper/internal/play/frame"
)

// board is a task's position: a whole puzzle's solving, or else a game.
type board struct {
	game     *game.Game
	solving  *puzzles.Solving
	undos    int
	progress progress
}

func boardOf(task coach.Task) *board {
	switch {
	case task.Puzzle != nil:
		return &board{solving: task.Puzzle.Begin(), progress: awaitingAnswer}
	case task.Goal == coach.Read:
		return &board{game: task.Game(), progress: reading}
	}
	return &board{game: task.Game(), progress: awaitingAnswer}
}

func (b *board) played() frame.Played {
	if b.solving != nil {
		return b.solving
	}
	return b.game
}

// Position is nil unless the board isClassic.
func (b *board) Position() *game.Position {
	if b.solving != nil {
		return b.solving.Position()
	}
	return b.game.Visible()
}

func (b *board) isClassic() bool           { return b.solving == nil || b.solving.Puzzle.Layout != nil }
func (b *board) Solving() *puzzles.Solving { return b.solving }
func (b *board) Size() game.Size           { return b.played().Size() }
func (b *board) Tile(cell int) game.Tile   { return b.played().Tile(cell) }
func (b *board) HasOdds() bool             { return b.progress <= awaitingAnswer && b.isClassic() }

func (b *board) Version() advice.Version {
	return advice.Version{Undos: b.undos, Openings: b.played().Score()}
}
